// Plays the stored wins of Hex Stack's Journey with a finger.

import { readFileSync } from "node:fs";

const DEALS = new URL("../../../assets/stack/deals.txt", import.meta.url);

/**
 * A level's stored win, as the labels of each stack and its cell.
 * @param {number} level
 * @returns {{ stack: string, cell: string }[]}
 */
export function solution(level) {
  const [, moves] = readFileSync(DEALS, "utf8").split("\n")[level - 1].split("par ");
  return moves.split(" ").map((move) => ({ stack: `Stack ${move[0]}`, cell: move.slice(1) }));
}

/**
 * Drags a stack to a cell, and waits until the game has saved it as its `count`th move.
 * @param {import("./game.js").Game} game
 * @param {{ stack: string, cell: string }} move
 * @param {number} count
 */
export async function dragStack(game, { stack, cell }, count) {
  const { x, y, height } = await game.locate(cell);
  // The stack floats above the fingertip.
  await game.drag(await game.locate(stack), { x, y: y + 0.8 * height });
  const made = async () => (await game.saved()).stack.games.journey.moves?.split(" ").length;
  await game.until(async () => (await made()) === count, `${stack} on ${cell}`);
}

/**
 * Wins the levels from the first to `last` with three stars each, from the home screen.
 * @param {import("./game.js").Game} game
 * @param {number} last
 */
export async function travel(game, last) {
  await game.tap("Play Hex Stack", "Play: Journey");
  for (let level = 1; level <= last; level++) {
    await game.sees(new RegExp(`^Level ${level}$`));
    for (const [index, move] of solution(level).entries()) await dragStack(game, move, index + 1);
    await game.sees("3 stars: ");
    await game.tap("Next level");
  }
}
