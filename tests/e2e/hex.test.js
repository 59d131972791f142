// Whole games of Hex with real input, in the browser and in the native window.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame } from "./support/browser.js";
import { openWindow, placesAfter } from "./support/window.js";

/** The cells of the small board, column by column, so that playing them in order makes a threat. */
const CELLS = [..."dcebfag"].flatMap((column) => [..."1234567"].map((row) => column + row));
const VERDICT = /^(You win!|Easy wins)$/;

const stones = (labels) => labels.filter((label) => /^[a-z]\d+, (red|blue)/.test(label));

/** Waits for the player's turn and returns an empty cell, or for the result and returns nothing. */
async function nextCell(game) {
  const isReady = (label) => /^You, \w+, to move$/.test(label) || VERDICT.test(label);
  const labels = await game.until((all) => all.some(isReady) && all);
  if (labels.some((label) => VERDICT.test(label))) return undefined;
  return CELLS.find((cell) => labels.includes(`${cell}, empty`));
}

const placed = (game, cell) => game.sees(new RegExp(`^${cell}, (red|blue)`));

test("a game against the CPU is played by touch, across a reload", async (t) => {
  const game = await openGame(t, { touch: true });
  await game.tap("Play Hex", "Small", "Easy", "Start game", "a1", "Place here");
  await placed(game, "a1");
  await game.reload();

  for (let cell; (cell = await nextCell(game));) {
    await game.tap(cell);
    await game.sees(`Place here, ${cell}`);
    await game.tap(cell);
    await placed(game, cell);
  }
  const [{ wins, losses }] = Object.values((await game.saved()).play.scores);
  assert.equal(wins + losses, 1);
  assert.equal(await game.sees(VERDICT), wins ? "You win!" : "Easy wins");

  await game.tap("Rematch");
  await game.locate("Swap");
});

test("two people finish a game by mouse, keyboard and screen reader", async (t) => {
  const game = await openGame(t, { viewport: { width: 800, height: 500 } });
  await game.tap("Play Hex", "Small");
  await game.activate("Two players");
  await game.tap("Start game", "d1");
  for (let row = 1; row < 7; row++) {
    await placed(game, `d${row}`);
    await game.activate(`a${row}`);
    await placed(game, `a${row}`);
    await game.keys("ArrowDown", "Enter");
  }
  await game.sees("Player 1 wins");
  assert.deepEqual((await game.announcements()).slice(-2), [
    "Red played d7.",
    "Red joined top to bottom. Player 1 wins",
  ]);
});

test("a pinch enlarges the grand board and places nothing", async (t) => {
  const game = await openGame(t, { touch: true });
  await game.tap("Play Hex", "Grand", "Two players", "Start game");
  const { x, y, width } = await game.locate("j10");
  const apart = (reach) => [-reach, reach].map((offset) => ({ x: x + offset, y }));
  await game.fingers("touchStart", ...apart(30));
  await game.fingers("touchMove", ...apart(90));
  await game.fingers("touchEnd");
  await game.locate("Show the whole board");
  assert.ok((await game.locate("j10")).width > 2.5 * width);

  await game.tap("k10", "Place here");
  await placed(game, "k10");
  assert.deepEqual(stones(await game.labels()), ["k10, red, last move"]);
});

test("a game against the CPU is played in the native window, across a kill", async (t) => {
  let window = await openWindow(t);
  window.tapFromHome(["Play Hex", "Small", "Easy", "Start game", "a1"]);
  await window.untilSaved(({ game }) => game?.moves.length > 0);
  await window.kill();

  window = await openWindow(t, window);
  window.click(placesAfter("tap Play Hex|Start game|Back")("Continue Hex"));
  await window.finishGame();
  const [{ wins, losses }] = Object.values(window.saved().play.scores);
  assert.equal(wins + losses, 1);
});
