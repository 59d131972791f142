// What the page does for every screen: layout, history, access, storage and faults.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { PAGE_URL, openGame } from "./support/browser.js";
import { DIST, until } from "./support/common.js";
import { Game } from "./support/game.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const START_HEX = ["Play Hex", "Small", "Easy", "Start game"];

const focused = ({ page }) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const stones = (labels) => labels.filter((label) => /^[a-z]\d+, (?!empty)/.test(label)).length;

test("the file is at most 2.5 MB, with the net and every language", () => {
  assert.ok(statSync(join(DIST, "sixfold.html")).size <= 2_500_000);
});

test("it is sharp, follows the window and the system's theme, and idles", async (t) => {
  const game = await openGame(t, { deviceScaleFactor: 2 });
  const { page } = game;
  const pixels = () => page.evaluate(() => `${canvas.width}x${canvas.height}`);
  assert.equal(await page.title(), "Sixfold");
  assert.equal(await pixels(), "720x1280");

  await page.setViewportSize({ width: 640, height: 360 });
  await until(async () => (await pixels()) === "1280x720");
  assert.ok((await game.locate("Settings")).x > 500);

  await page.emulateMedia({ colorScheme: "dark" });
  await until(async () => (await page.getAttribute("#theme-color", "content")) < "#40");

  const framesInASecond = () =>
    page.evaluate(async () => {
      let frames = 0;
      const real = wasm_exports;
      wasm_exports = { ...real, frame: () => real.frame(frames++) };
      await new Promise((resolve) => setTimeout(resolve, 1000));
      wasm_exports = real;
      return frames;
    });
  await until(async () => (await framesInASecond()) === 0);
});

test("Back goes up one screen, and shortcuts and Tab stay the browser's", async (t) => {
  const game = await openGame(t);
  await game.tap("Settings", "Backup");
  await game.page.evaluate(() => history.back());
  await game.locate("Theme: Dark");
  await game.tap("Back");
  await game.locate("Play Hex");
  await until(() => game.page.evaluate(() => !history.state?.depth));

  await game.page.evaluate(() => {
    window.swallowed = [];
    addEventListener(
      "keydown",
      (event) => event.defaultPrevented && window.swallowed.push(event.key),
    );
  });
  await game.keys("Control+f", "F6", "Alt+d", "Tab", "ArrowDown");
  assert.deepEqual(await game.page.evaluate(() => window.swallowed), ["ArrowDown"]);

  while ((await focused(game)) !== "Settings") await game.keys("Shift+Tab");
  await game.keys("Enter");
  assert.equal(await focused(game), "Settings");
  await game.keys("Tab", "Tab", "Tab", "ArrowRight", "Space");
  assert.equal((await game.saved()).settings.dark, false);
});

test("Back out of a mode adds no history, and neither a double click nor a held key runs on", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  await game.tap("Analysis", "Panel: Edit", "Set up");
  await game.locate("Done");
  await page.evaluate(() => {
    history.pushState = () => (window.pushed = true);
    history.back();
  });
  await game.until((labels) => !labels.includes("Done"));
  await page.evaluate(() => history.back());
  await game.locate("Settings");
  assert.equal(await page.evaluate(() => delete history.pushState && window.pushed), undefined);

  await game.tap("Settings", "Backup");
  const back = await game.locate("Back");
  // Both clicks come in one task, so that a slow frame cannot part them.
  await page.evaluate(({ x: clientX, y: clientY }) => {
    for (const type of ["pointerdown", "pointerup", "pointerdown", "pointerup"]) {
      canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 1 }));
    }
  }, back);
  await game.locate("Theme: Dark");

  await page.getByRole("switch", { name: "Sound" }).focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal((await game.saved()).settings.sound, false);
});

test("a screen reader can play and hears the moves, and axe finds nothing", async (t) => {
  const game = await openGame(t);
  await game.page.addScriptTag({ path: AXE });
  const audit = async () => {
    const { violations } = await game.page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  };
  const areas = ["Settings", "Learn Hex", "Puzzles", "Analysis", "Daily Hex Stack", "Shop"];
  const importing = ["Library", "Import a game", "Close", "Back"];
  for (const label of [
    ...areas.flatMap((area) => [area, "Back"]),
    ...importing,
    ...START_HEX,
    "a1",
  ]) {
    await audit();
    await game.activate(label);
  }
  await game.until((labels) => stones(labels) === 2);
  assert.match((await game.announcements()).join(" "), /\ba1\b/);
  await audit();
});

test("tabs merge what each changed, and only the same game interrupts", async (t) => {
  const first = await openGame(t);
  await first.tap("Play Hex", "Small", "Two players", "Start game", "a1");
  const second = new Game(await first.page.context().newPage());
  await second.page.goto(`${PAGE_URL}#5c1,c3b4`);
  await second.tap("Back", "Settings", "Theme: Dark", "Back");
  await first.page.bringToFront();
  await first.tap("b2");
  await first.sees("b2, blue");
  const { settings, library, game } = await first.saved();
  assert.deepEqual([settings.dark, library.length, game.moves.length], [true, 1, 2]);

  await second.page.bringToFront();
  await second.tap("Continue Hex", "c3");
  await second.sees("c3, red");
  await first.page.bringToFront();
  await first.sees("Open in another window");
});

test("damaged data is set aside, and full storage is reported and tried again", async (t) => {
  const before = () =>
    location.protocol === "file:" && localStorage.setItem("sixfold.save", '{"version":1,"é€🐝\0');
  const game = await openGame(t, { before });
  await game.sees("Saved data set aside");
  const kept = await game.page.evaluate(() => localStorage["sixfold.save-set-aside-1"]);
  assert.equal(kept, '{"version":1,"é€🐝\0');

  await game.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
      } catch {
        // Try less.
      }
    }
  });
  await game.tap("OK", ...START_HEX.slice(0, 2));
  await game.sees("storage for this page is full");
  await game.tap("OK", ...START_HEX.slice(2), "a1");
  await game.until((labels) => stones(labels) === 2);

  await game.tap("Back", "Settings", "Backup");
  const chooser = game.page.waitForEvent("filechooser");
  await game.tap("Import a backup");
  await (await chooser).setFiles(fileURLToPath(new URL("../data/backup-1.json", import.meta.url)));
  await game.tap("Replace");
  await game.sees("is full. Nothing has changed");

  await game.page.evaluate(() => localStorage.removeItem("ballast"));
  await game.tap("OK", "Back", "Sound");
  await until(async () => (await game.saved()).game?.moves.length === 2);
});

test("blocked storage is reported and leaves the game playable", async (t) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const game = await openGame(t, { before });
  await game.sees("blocks storage");
  await game.tap("OK", ...START_HEX, "a1");
  await game.until((labels) => stones(labels) === 2);
});

test("a dead thinker, a lost context and a panic each lead back to the game", async (t) => {
  const before = () => {
    const Real = Worker;
    window.Worker = function (url) {
      const broken = sessionStorage.failures++ < sessionStorage.mostFailures;
      return new Real(broken ? "data:text/javascript,onmessage=()=>{throw 1}" : url);
    };
  };
  const game = await openGame(t, { before, expectErrors: true });
  const { page } = game;
  const breakWorkers = (most) => Object.assign(sessionStorage, { failures: 0, mostFailures: most });
  await page.evaluate(breakWorkers, 9);
  await game.tap(...START_HEX, "a1");
  await game.sees("The engine stopped");
  await page.evaluate(breakWorkers, 1);
  await game.tap("OK", "Continue Hex");
  await game.until((labels) => stones(labels) === 2);

  const loseContext = () =>
    canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  const trap = () => {
    wasm_exports = { frame: () => new WebAssembly.Module(new Uint8Array()) };
    dispatchEvent(new Event("resize"));
  };
  for (const fault of [loseContext, trap]) {
    await page.evaluate(fault);
    await Promise.all([page.waitForEvent("load"), page.click("#reload")]);
    await game.tap("Continue Hex");
    await game.until((labels) => stones(labels) === 2);
  }
});

test("without WebGL the page says so", async (t) => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const { page } = await openGame(t, { before });
  assert.match(await page.textContent("#reason"), /needs WebGL/);
});
