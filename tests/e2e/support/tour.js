import assert from "node:assert/strict";

/** A short visit that needs drawing, pointers, the Worker, storage and the history to work. */
export async function tour(game) {
  const stones = (labels) => labels.filter((label) => /^[a-z]\d+, (?!empty)/.test(label)).length;
  await game.tap("Play Hex", "Small", "Expert", "Start game", "a1");
  await game.until((labels) => stones(labels) === 2);
  await game.reload();
  await game.tap("Continue Hex");
  await game.until((labels) => stones(labels) === 2);
  await game.page.evaluate(() => history.back());

  await game.tap("Play Hex Stack", "Play: Relaxed endless");
  await game.drag(await game.locate("Stack 1"), await game.locate("c3"));
  await game.sees("Stack 1, played");
  assert.match((await game.announcements()).join(" "), /c3/);
}
