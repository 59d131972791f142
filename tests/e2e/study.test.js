// Reviews, puzzles and records, in the built page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { openGame } from "./support/browser.js";

const PUZZLES = new URL("../../assets/puzzles.txt", import.meta.url);
const ANNOTATED = new URL("../data/annotated-game.sgf", import.meta.url);

test("a finished game is reviewed and its mistake retried", async (t) => {
  // Red ignores the last gap in its chain, which is a mistake whatever the net thinks.
  const game = await openGame(t, { hash: "#5c1,c1a3c2b3c4d3c5e3" });
  await game.tap("Play on", "Opponent: A friend", "Start", "a1", "c3", "Review");
  await game.sees(/^Player 1: .*blunder/);
  await game.tap("Previous move");
  await game.sees("Missed the win: c3 joins both edges.");
  await game.sees("c3, empty, good move");

  await game.tap("Try again", "e5");
  await game.sees("Not this one");
  await game.tap("Another try", "c3");
  await game.sees("Well found");
  assert.equal((await game.saved()).library.length, 2);
});

test("a puzzle is solved by touch, and stays solved", async (t) => {
  const solution = readFileSync(PUZZLES, "utf8").split("\n")[0].split(" ")[5];
  const game = await openGame(t, { touch: true });
  await game.tap("Puzzles", "Start");
  await game.tap(solution, "Place here");
  await game.sees("Flawless");
  await game.restart();
  await game.tap("Puzzles", "The last stone");
  await game.sees(/^Puzzle 1, .*solved flawlessly$/);
});

test("a pasted record is exported again", async (t) => {
  const tree = ";B[c2]C[<img src=x onerror=alert(1)> \\] é];W[swap-sides](;W[d4])(;W[c3]))";
  const game = await openGame(t);
  await game.tap("Library", "Import a game");
  await game.page.fill("textarea", `(;GM[11]SZ[5]${tree}`);
  await game.tap("Import", "Panel: Moves", "Go to 1. Red c2", "Panel: Review");
  await game.sees("<img src=x onerror=alert(1)> ] é");
  assert.equal(await game.page.locator("img").count(), 0);

  const download = game.page.waitForEvent("download");
  await game.tap("Share", "In the form that PlayHex reads");
  if ((await game.labels()).includes("With the review")) await game.tap("With the review");
  await game.tap("Save SGF file");
  const sgf = readFileSync(await (await download).path(), "utf8");
  assert.equal(sgf.replaceAll("\n", "").split("SZ[5]")[1], tree);
});

for (const [width, height, touch] of [
  [1280, 800, false],
  [360, 640, true],
]) {
  test(`an annotated game is extended, commented and exported at ${width}x${height}`, async (t) => {
    const game = await openGame(t, { touch });
    await game.page.setViewportSize({ width, height });
    await game.tap("Library", "Import a game");
    await game.page.fill("textarea", readFileSync(ANNOTATED, "utf8"));
    await game.tap("Import", "Previous move", "a1", touch ? "Panel: Edit" : "Comment");
    await game.tap("Comment on this move");
    await game.page.keyboard.insertText("Trop tôt ]");
    await game.tap("Mark", "b2", "Done");

    const download = game.page.waitForEvent("download");
    await game.tap("Share", "In the form that PlayHex reads", "Save SGF file");
    const sgf = readFileSync(await (await download).path(), "utf8");
    assert.match(sgf, /\(;W\[a1\]C\[Trop tôt \\\]\]LB\[b2:A\]\)/);
    assert.match(sgf, /A ladder starts/);
  });
}
