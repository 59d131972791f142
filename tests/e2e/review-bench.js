// Times the review of a 60-move game in Chromium. `sixfold-lab review` does the same natively.

import { readFileSync } from "node:fs";

import { openGame } from "./support/browser.js";

const LONGEST_MS = 300_000;
const GAME = readFileSync(new URL("../data/review-60.txt", import.meta.url), "utf8");

const cleanups = [];
const game = await openGame({ after: (cleanup) => cleanups.push(cleanup) });
await game.tap("Library", "Import a game");
await game.page.fill("textarea", GAME);
const button = await game.locate("Import");

const start = performance.now();
await game.tapAt(button);
for (const [stage, sign] of [
  ["rough graph", "% done"],
  ["whole review", "Review complete"],
]) {
  const shows = (text) =>
    [...document.querySelectorAll("#mirror > *, #announcements")].some((node) =>
      node.textContent.includes(text),
    );
  await game.page.waitForFunction(shows, sign, { polling: 100, timeout: LONGEST_MS });
  console.log(`${stage}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}
for (const cleanup of cleanups) await cleanup();
