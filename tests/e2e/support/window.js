// Runs the native game under Xvfb and sends it real input.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { BINARIES, matches, scratchFolder, until } from "./common.js";

const SIZE = [480, 720];

/** Starts an X server that stops with the test `t`, and returns an environment that uses it. */
export async function startDisplay(t) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const [number] = await once(server.stdout, "data");
  return { ...process.env, DISPLAY: `:${`${number}`.trim()}` };
}

/**
 * The window has no DOM, so this plays a `sixfold-lab shoot` script at the window's size, and
 * returns a function from a label on the last screen to its place.
 */
export function placesAfter(script) {
  const steps = `size ${SIZE.join("x")}; ${script}; places`;
  const places = JSON.parse(execFileSync(join(BINARIES, "sixfold-lab"), ["shoot", steps]));
  return (wanted) => {
    const place =
      places.find(([label]) => label === wanted) ??
      places.find(([label]) => matches(label, wanted));
    if (!place) throw new Error(`no ${wanted} among ${JSON.stringify(places.map(([l]) => l))}`);
    return { x: Math.round(place[1][0]), y: Math.round(place[1][1]) };
  };
}

class Window {
  constructor(env, folder) {
    Object.assign(this, { env, folder });
  }

  xdotool(...words) {
    return `${spawnSync("xdotool", words.map(String), { env: this.env }).stdout}`.trim();
  }

  click({ x, y }) {
    this.xdotool("mousemove", "--window", this.id, x, y, "click", "--delay", 0, 1);
  }

  /** Keys by their X11 names, such as Return, Escape, Left or h. */
  keys(...keys) {
    this.xdotool("windowfocus", "--sync", this.id, "key", ...keys);
  }

  /** A stored document, parsed. */
  saved(name = "save") {
    const path = join(this.folder, `${name}.json`);
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  }

  /** Waits until `probe` returns something truthy for the saved document. */
  untilSaved(probe) {
    const check = () => this.saved() && probe(this.saved());
    return until(check, () => `${probe} in ${JSON.stringify(this.saved())}`);
  }

  async kill() {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }
}

/** Starts the game. Pass another window's `env` and `folder` to share its display and saves. */
export async function openWindow(t, { env, folder = scratchFolder(), program, args = [] } = {}) {
  env ??= await startDisplay(t);
  const window = new Window(env, folder);
  const list = () => window.xdotool("search", "--onlyvisible", "--name", "^Sixfold$").split("\n");
  const others = list();
  const options = { env, cwd: folder, stdio: "ignore" };
  window.child = spawn(
    program ?? join(BINARIES, "sixfold"),
    ["--data-dir", folder, ...args],
    options,
  );
  t.after(() => window.kill());
  window.id = await until(() => list().find((id) => id && !others.includes(id)));
  window.xdotool("windowsize", "--sync", window.id, ...SIZE);
  return window;
}
