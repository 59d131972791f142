// Runs the native game under Xvfb and sends it real input.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { BINARIES, Pace, matches, profileOf, scratchFolder, until } from "./common.js";

// Taller than the window opens, so that only a frame drawn at this size paints the last row.
// Elsewhere a new window shows whatever it covered, and looks ready before it is.
const SIZE = [480, 780];

/** Starts an X server that stops with the test `t`. `env` is an environment that uses it. */
export async function startDisplay(t, [width, height] = [1280, 800]) {
  const folder = scratchFolder();
  const screen = ["-screen", "0", `${width}x${height}x24`, "-fbdir", folder];
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", ...screen], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const [number] = await once(server.stdout, "data");
  return {
    // The empty settings hide a dark theme on the developer's own desktop.
    env: {
      ...process.env,
      DISPLAY: `:${`${number}`.trim()}`,
      GSETTINGS_BACKEND: "memory",
      LANGUAGE: "en",
    },
    /** The colour of a pixel, as 0xRRGGBB. */
    pixel(x, y) {
      const pixels = readFileSync(join(folder, "Xvfb_screen0")).subarray(-4 * width * height);
      return pixels.readUIntLE(4 * (y * width + x), 3);
    },
  };
}

/** What a data folder holds, as `profileOf` gives it. */
export function savedIn(folder) {
  const files = readdirSync(folder).filter((name) => /^player1-.*\.json$/.test(name));
  return profileOf(files.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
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
  constructor(display, folder) {
    Object.assign(this, { display, folder, pace: new Pace() });
  }

  xdotool(...words) {
    return `${spawnSync("xdotool", words.map(String), { env: this.display.env }).stdout}`.trim();
  }

  click(place) {
    this.xdotool("sleep", this.pace.delay(place) / 1000, ...this.#clicking(place));
    this.pace.note(place);
  }

  /** Clicks through these labels, from the home screen of a first start. */
  tapFromHome(labels) {
    const script = (count) =>
      labels
        .slice(0, count)
        .map((label) => `tap ${label}`)
        .join(";");
    labels.forEach((label, count) => this.click(placesAfter(script(count))(label)));
  }

  /** Like `click`, but returns before the click is made. */
  clickSoon(place) {
    spawn("xdotool", this.#clicking(place).map(String), { env: this.display.env });
  }

  #clicking({ x, y }) {
    return ["mousemove", "--window", this.id, x, y, "click", "--delay", 0, 1];
  }

  /** Keys by their X11 names, such as Return, Escape, Left or h. */
  keys(...keys) {
    this.xdotool("windowfocus", "--sync", this.id, "key", ...keys);
  }

  saved() {
    return savedIn(this.folder);
  }

  /** Waits until `probe` returns something truthy for what is stored. A part may be missing. */
  untilSaved(probe) {
    const check = () => {
      try {
        return probe(this.saved());
      } catch {
        return false;
      }
    };
    return until(check, () => `${probe} in ${JSON.stringify(this.saved())}`);
  }

  /** Answers the CPU in the first free cell of a 7x7 game until it ends. */
  async finishGame() {
    const board = placesAfter("tap Play Hex|Small|Easy|Start game");
    const cells = [..."abcdefg"].flatMap((column) => [..."1234567"].map((row) => column + row));
    for (let played = 2; ; played += 2) {
      const isReady = ({ game }) => (game.has_ended || game.moves.length === played) && game;
      const { has_ended, moves } = await this.untilSaved(isReady);
      if (has_ended) return;
      const taken = moves.map((move) => move.red ?? move.blue);
      this.click(board(cells.find((cell) => !taken.includes(cell))));
    }
  }

  async kill() {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }
}

/**
 * Starts the game. Pass another window's `display` and `folder` to share its screen and saves.
 * `runner` is a program to start it with, such as Wine.
 */
export async function openWindow(
  t,
  { display, folder = scratchFolder(), program, runner, args = [], uid } = {},
) {
  const window = new Window(display ?? (await startDisplay(t)), folder);
  const list = () =>
    window.xdotool("search", "--onlyvisible", "--name", "^Sixfold$").split("\n").filter(Boolean);
  const others = list();
  const options = { env: window.display.env, cwd: folder, stdio: "ignore", uid };
  const command = [program ?? join(BINARIES, "sixfold"), "--data-dir", folder, ...args];
  window.child = spawn(runner ?? command.shift(), command, options);
  t.after(() => window.kill());
  window.id = await until(() => list().find((id) => !others.includes(id)));
  const left = others.length * SIZE[0];
  window.xdotool("windowmove", window.id, left, 0, "windowsize", "--sync", window.id, ...SIZE);
  // Input is heard from the first frame on.
  const corner = () => window.display.pixel(left + SIZE[0] - 1, SIZE[1] - 1);
  await until(corner, () => "the first frame");
  /** Whether the table is dark, by its theme or under a dialog. */
  window.isDim = () => corner() > 0 && corner() >> 16 < 0xc0;
  return window;
}
