// Hex Stack with real input: by finger in the browser, by mouse in the native window.

import assert from "node:assert/strict";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openGame } from "./support/browser.js";
import { findProgram, scratchFolder, until } from "./support/common.js";
import { travel } from "./support/journey.js";
import { openWindow, placesAfter, startDisplay } from "./support/window.js";

const STEPS = [-2, -1, 0, 1, 2];
const distance = (q, r) => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
const CELLS = STEPS.flatMap((q) => STEPS.map((r) => [q, r])).filter((at) => distance(...at) <= 2);

const current = (save) => save.stack.games[save.stack.recent[0]];
const isWon = (run) => run.cleared >= run.mode.levels.quota;
const played = (run) => 3 * run.trays_dealt - run.tray.filter(Boolean).length;

/** The labels of the stack and the empty cell that touch the most matching tops. */
function chooseMove({ board, tray }) {
  const moves = tray.flatMap((stack, slot) =>
    CELLS.filter((cell) => stack && !board[cell]).map(([q, r]) => ({
      stack: `Stack ${slot + 1}`,
      cell: `${"abcde"[q + 2]}${r + 3 + Math.min(q, 0)}`,
      matches: CELLS.filter(
        ([x, y]) => distance(x - q, y - r) === 1 && board[[x, y]]?.endsWith(stack.at(-1)),
      ).length,
    })),
  );
  return moves.reduce((best, move) => (move.matches > best.matches ? move : best));
}

async function dragByFinger(game) {
  const before = current(await game.saved());
  const { stack, cell } = chooseMove(before);
  const { x, y, height } = await game.locate(cell);
  // The stack floats one cell above the fingertip.
  await game.drag(await game.locate(stack), { x, y: y + height });
  await until(async () => played(current(await game.saved())) > played(before));
}

test("a finger wins a level, which resumes after a reload on the way", async (t) => {
  const game = await openGame(t, { touch: true, reducedMotion: "no-preference" });
  await game.tap("Play Hex Stack", "Play: Levels");
  await game.sees("Drag a stack onto the board");
  for (let move = 0; move < 5; move++) await dragByFinger(game);

  const places = async () => (await game.labels()).filter((l) => /^([a-e]|Stack )\d,/.test(l));
  const before = await places();
  assert.equal(before.length, 22);
  // Software frames are slow, so only the first moves are animated.
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  await game.reload();
  await game.sees("Level 1");
  assert.deepEqual(await places(), before);

  while (!isWon(current(await game.saved()))) await dragByFinger(game);
  await game.sees("Level 1 complete");
  assert.match((await game.announcements()).join(" "), /merged from .* cleared for/);
  await game.tap("Next level");
  await game.sees("0 of 60 tiles");
});

test("a finger wins the Journey's first level, and the phone buzzes", async (t) => {
  const before = () => (navigator.vibrate = (length) => (window.buzzed = length));
  const game = await openGame(t, { touch: true, before });
  await travel(game, 1);
  await game.sees("Top colours merge first");
  assert.ok((await game.page.evaluate(() => window.buzzed)) > 0);
});

test("the mouse wins a level in the native window", async (t) => {
  const table = placesAfter("tap Play Hex Stack|Play: Levels; settle");
  const window = await openWindow(t);
  window.tapFromHome(["Play Hex Stack", "Play: Levels"]);
  let run = await window.untilSaved(current);
  while (!isWon(run)) {
    const { stack, cell } = chooseMove(run);
    const moveTo = ({ x, y }) => ["mousemove", "--window", window.id, x, y];
    window.xdotool(...moveTo(table(stack)), "mousedown", 1, ...moveTo(table(cell)), "mouseup", 1);
    const before = played(run);
    run = await window.untilSaved((save) => played(current(save)) > before && current(save));
  }
  await until(() => {
    window.keys("Return");
    return current(window.saved()).mode.levels.level === 2;
  });
  assert.equal(current(window.saved()).score, run.score);
});

/** A display with no file dialog within reach, so that exports go to the data folder. */
async function displayWithoutDialogs(t) {
  const PATH = scratchFolder();
  symlinkSync(findProgram("xdotool"), join(PATH, "xdotool"));
  const display = await startDisplay(t);
  return { ...display, env: { ...display.env, PATH, DBUS_SESSION_BUS_ADDRESS: "disabled:" } };
}

test("a backup travels from the web to the native game and back", async (t) => {
  const game = await openGame(t, { touch: true });
  await game.tap("Play Hex Stack", "Play: Levels");
  await game.sees("Level 1");
  await dragByFinger(game);
  await game.tap("Back");
  await game.sees("Relaxed endless");
  await game.tap("Back", "Settings", "Backup");
  const download = game.page.waitForEvent("download");
  await game.tap("Export a backup");
  const fromWeb = join(scratchFolder(), "backup.json");
  await (await download).saveAs(fromWeb);

  const window = await openWindow(t, { display: await displayWithoutDialogs(t), args: [fromWeb] });
  window.click(placesAfter(`open ${fromWeb}; settle`)("Replace"));
  await window.untilSaved(current);
  assert.deepEqual(window.saved().stack, (await game.saved()).stack);
  let script = `open ${fromWeb}; settle; tap Replace; settle`;
  const tap = (label) => {
    window.click(placesAfter(script)(label));
    script += `; tap ${label}; settle`;
  };
  ["Settings", "Theme: Dark"].forEach(tap);
  window.keys("End");
  script += "; key End; settle";
  ["Backup", "Export a backup"].forEach(tap);
  const findExport = () =>
    readdirSync(window.folder, { recursive: true }).find((path) => /sixfold-.*json$/.test(path));
  const fromNative = join(window.folder, await until(findExport));

  const chooser = game.page.waitForEvent("filechooser");
  await game.tap("Import a backup");
  await (await chooser).setFiles(fromNative);
  await game.tap("Replace");
  await game.sees("Continue Hex Stack");
  assert.equal(window.saved().settings.dark, true);
  assert.deepEqual(await game.saved(), window.saved());
});

test("a screen reader plays a stack and hears it, and keys play the next", async (t) => {
  const game = await openGame(t);
  await game.activate("Play Hex Stack");
  await game.activate("Play: Levels");
  await game.activate("Stack 2");
  await game.activate("a1");
  await game.sees("Stack 2, played");
  assert.match((await game.announcements()).join(" "), /Placed \d \w+.* at a1/);
  await game.keys("1", "ArrowRight", "ArrowRight", "Enter");
  await game.sees(/^c2, \d/);
});
