// Games by link between two browsers, each with a profile of its own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame, serveSite } from "./support/browser.js";
import { until } from "./support/common.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Sends the game on from the screen that offers it, and returns what was copied. */
async function copyLink(game) {
  await game.page.evaluate(() => navigator.clipboard.writeText(""));
  await game.tap("Copy link");
  return until(() => game.page.evaluate(() => navigator.clipboard.readText()));
}

/** Types into a field, as a phone's keyboard would. */
function fill({ page }, name, text) {
  return page.getByRole("textbox", { name, exact: true }).fill(text);
}

test("two browsers finish a game by links alone, with a swap and reloads between moves", async (t) => {
  const { url } = await serveSite(t);
  const ann = await openGame(t, { url, ...CLIPBOARD });
  await ann.tap("Play a friend", "Start a game by link", "Custom");
  await ann.page.getByRole("slider").fill("5");
  await ann.tap("Swap rule", "Start game", "c3", "Send move");
  await fill(ann, "Your name", "Ann");
  const invitation = await copyLink(ann);
  assert.match(invitation, new RegExp(`^${url}#play1[0-9a-v]{1,30}$`));

  const bo = await openGame(t, { url, hash: new URL(invitation).hash, ...CLIPBOARD });
  await bo.sees("Ann");
  await bo.reload();
  await bo.tap("Swap", "Send move");
  await fill(bo, "Your name", "<i>Bo</i>");

  // Bo is Red now, and joins the top to the bottom along column c.
  let [sender, receiver] = [bo, ann];
  for (const cell of ["a1", "c1", "a2", "c2", "a3", "c4", "a4", "c5"]) {
    const link = await copyLink(sender);
    await sender.reload();
    await sender.locate("Copy link");
    await receiver.page.goto(link);
    await receiver.locate(cell);
    await receiver.reload();
    await receiver.tap(cell, "Send move");
    [sender, receiver] = [receiver, sender];
  }
  await ann.page.goto(await copyLink(bo));
  await ann.sees("<i>Bo</i> wins");
  await ann.reload();
  await ann.sees("<i>Bo</i> wins");
  const [hers, his] = [await ann.saved(), await bo.saved()];
  assert.deepEqual(hers.game.moves, his.game.moves);
  assert.deepEqual([hers.game.moves.length, hers.game.moves[1]], [10, "swap-sides"]);
  assert.deepEqual([hers.library.length, his.library.length], [1, 1]);

  await ann.page.goto(invitation);
  await ann.sees("This is your own link");
});

test("a page on disk shares a message, and opens one that a chat has wrapped", async (t) => {
  const before = () => (navigator.share = async ({ text }) => (window.shared = text));
  const ann = await openGame(t, { before, touch: true });
  await ann.tap("Play a friend", "Start a game by link", "No swap", "Start game", "f6");
  await ann.tap("Place here", "Send move");
  await ann.locate("Link");
  assert.equal(await ann.page.evaluate(() => document.activeElement.matches(".field")), false);
  await ann.tap("Share");
  const message = await until(() => ann.page.evaluate(() => window.shared));

  const bo = await openGame(t);
  await bo.tap("Play a friend");
  await fill(bo, "Link", `${message.replace(/.{12}/g, "$&\n> ")}.`);
  await bo.sees("f6, red");
  assert.ok(!(await bo.labels()).includes("Swap"));
  await bo.page.evaluate(() => history.back());
  await bo.sees(/^Continue Hex, Your move/);
});

test("names in other scripts are drawn in the browser's fonts", async (t) => {
  const before = () => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (word, x, y) {
      window.drawn.push(word);
      fillText.call(this, word, x, y);
    };
  };
  const game = await openGame(t, { before });
  await game.tap("Settings", "Profiles", "Add a profile");
  await fill(game, "Name", "Άννα 棋");
  await game.tap("Add", "Άννα 棋");
  await game.sees("Playing now");
  const drawn = new Set(await game.page.evaluate(() => window.drawn));
  assert.ok(drawn.has("Άννα") && drawn.has("棋"), `${[...drawn]}`);
});
