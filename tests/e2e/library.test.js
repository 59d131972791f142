// A collection of games, and the files that are not text, in the built page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { openGame } from "./support/browser.js";

const GAMES = "(;GM[11]SZ[5]PB[Ann]PW[Bo];B[c2];W[c3])\n(;GM[11]SZ[5]PB[Cy]PW[Zoë];B[c4];W[b4])";

test("a list of games is searched, and one is saved as a picture", async (t) => {
  const game = await openGame(t);
  await game.tap("Library", "Import a game");
  await game.page.fill("textarea", GAMES);
  await game.tap("Import");
  await game.sees("2 games");
  await game.page.getByLabel("Search games").fill("zoë");
  await game.sees("1 game");

  const download = game.page.waitForEvent("download");
  await game.tap("Cy vs Zoë", "Share", "Diagram", "Save PNG");
  const bytes = [...readFileSync(await (await download).path())];
  const width = await game.page.evaluate(async (file) => {
    return (await createImageBitmap(new Blob([new Uint8Array(file)]))).width;
  }, bytes);
  assert.equal(width, 789);
});

test("files in UTF-16 and in the encoding that they declare keep their names", async (t) => {
  const game = await openGame(t);
  const record = (name) => `(;GM[11]CA[Shift_JIS]SZ[5]PB[${name}]PW[Bo];B[c2])`;
  await game.tap("Library");
  for (const [name, buffer] of [
    ["代表", Buffer.from(record("\x91\xe3\x95\x5c"), "latin1")],
    ["Zoë", Buffer.from(`\ufeff${record("Zoë")}`, "utf16le")],
  ]) {
    const chooser = game.page.waitForEvent("filechooser");
    await game.tap("Import a game", "Choose a file");
    await (await chooser).setFiles({ name: "game.sgf", mimeType: "text/plain", buffer });
    await game.locate("c2");
    await game.tap("Back");
    await game.locate(`${name} vs Bo`);
  }
});
