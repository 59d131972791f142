import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = resolve(ROOT, process.env.SIXFOLD_DIST ?? "dist");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const BINARIES = join(TARGET, process.env.SIXFOLD_PROFILE ?? "debug");

// Software rendering on a busy machine is slow, so tests wait on state and give up late.
export const PATIENCE_MS = 60_000;

/** Polls until `probe` returns something truthy, and returns that. */
export async function until(probe, describe = () => `${probe}`) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const result = await probe();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${await describe()}`);
}

/** Spaces out taps on one spot, which the game would otherwise take for a double tap. */
export class Pace {
  static PAUSE_MS = 450;
  static SPREAD = 60;

  /** How many milliseconds to wait before pressing here. */
  delay({ x, y }) {
    const isNear = this.last && Math.hypot(x - this.last.x, y - this.last.y) < Pace.SPREAD;
    return isNear ? Math.max(0, this.last.time + Pace.PAUSE_MS - Date.now()) : 0;
  }

  note({ x, y }) {
    this.last = { x, y, time: Date.now() };
  }
}

/** Whether a label is `wanted`, goes on from it with a comma, or matches it as a pattern. */
export function matches(label, wanted) {
  if (wanted instanceof RegExp) return wanted.test(label);
  return label === wanted || label.startsWith(`${wanted},`);
}

/** The first of these programs on the search path. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not installed`);
  return path;
}

const scratch = [];
process.on("exit", () => scratch.forEach((it) => rmSync(it, { recursive: true, force: true })));

/** A folder that is removed when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sixfold-"));
  scratch.push(folder);
  return folder;
}

/**
 * Parses stored entries, given as names and texts: each section by its name, the `game` that was
 * played last, and the games of the `library`.
 */
export function profileOf(entries) {
  const profile = { library: [] };
  for (const [key, text] of entries) {
    const kind = /player1-([a-z]+)(-[0-9a-f]+)?(\.json)?$/.exec(key)?.[1];
    if (!kind) continue;
    const entry = JSON.parse(text);
    if (kind === "library") profile.library.push(...Object.values(entry.games));
    else if (!(profile[kind]?.order > entry.order)) profile[kind] = entry;
  }
  profile.library.sort((one, other) => one.order - other.order);
  return profile;
}
