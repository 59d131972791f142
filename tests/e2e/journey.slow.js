// The Journey's first world, from end to end, by real drags on a phone's screen.

import { test } from "node:test";

import { openGame } from "./support/browser.js";
import { travel } from "./support/journey.js";

test("a finger wins every star of the first world", async (t) => {
  const game = await openGame(t, { touch: true });
  await travel(game, 20);
  await game.sees("A clear beside a crate breaks it");
  await game.tap("Back");
  await game.sees("60 of 360 stars");
});
