// The benchmarks that need a browser or a window; `./build.sh bench` builds what they need. Names
// on the command line choose among them. Times of frames are the main thread's processor time.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { PAGE_URL, launchChromium, openGame } from "../support/browser.js";
import { BINARIES, DIST, TARGET, scratchFolder } from "../support/common.js";
import { dragStack, solution } from "../support/journey.js";
import { openWindow } from "../support/window.js";

const STARTS = 7;
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Runs `measure` on what `open` starts, and then closes it as a test would. */
async function using(open, measure) {
  const cleanups = [];
  try {
    await measure(await open({ after: (cleanup) => cleanups.unshift(cleanup) }));
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}

const withGame = (options, measure) =>
  using((t) => openGame(t, { reducedMotion: "no-preference", ...options }), measure);

/** Packed like the game, with the same loader. */
function buildEmptyPage() {
  const wasm = readFileSync(join(TARGET, "wasm32-unknown-unknown/release/examples/empty.wasm"));
  const [loader] = readFileSync(join(DIST, "sixfold.html"), "utf8").match(
    /<script>[^]*?<\/script>/,
  );
  const path = join(scratchFolder(), "empty.html");
  writeFileSync(
    path,
    `<!doctype html><canvas id="glcanvas" style="position:fixed;inset:0;width:100%;height:100%"></canvas>${loader}
    <script type="module">
      const { body } = await fetch("data:;base64,${gzipSync(wasm).toString("base64")}");
      const headers = { "content-type": "application/wasm" };
      const module = await WebAssembly.compileStreaming(new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers }));
      wasm_exports = (await WebAssembly.instantiate(module, importObject)).exports;
      wasm_memory = wasm_exports.memory;
      wasm_exports.main();
    </script>`,
  );
  return pathToFileURL(path).href;
}

/** Runs in the page: notes when the first frame's pixels exist. */
function timeFirstFrame() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const { exports } = await instantiate(...args);
    const frame = () => {
      exports.frame();
      if (window.firstFrame) return;
      const gl = canvas.getContext("webgl");
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      window.firstFrame = performance.now();
    };
    return { exports: { ...exports, frame } };
  };
}

async function startUp() {
  const pages = { game: PAGE_URL, empty: buildEmptyPage() };
  const times = { game: [], empty: [] };
  for (let start = 0; start < STARTS; start++) {
    for (const [name, url] of Object.entries(pages)) {
      const browser = await launchChromium();
      const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
      await page.addInitScript(timeFirstFrame);
      await page.goto(url);
      times[name].push(
        await (
          await page.waitForFunction(() => window.firstFrame, null, { polling: 200 })
        ).jsonValue(),
      );
      await browser.close();
    }
  }
  const [game, empty] = [quantile(times.game, 0.5), quantile(times.empty, 0.5)];
  console.log(
    `First frame: ${game.toFixed(0)} ms against ${empty.toFixed(0)} ms, ${(game / empty).toFixed(2)} times`,
  );
}

/** Prints the processor time of the main thread's tasks that ran a frame while `act` ran. */
async function trace(scene, { page }, act) {
  const browser = page.context().browser();
  await page.evaluate(() => {
    const real = (window.realExports ??= wasm_exports);
    wasm_exports = { ...real, frame: () => real.frame(console.timeStamp("frame")) };
  });
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const marks = traceEvents.filter(({ name }) => name === "TimeStamp");
  const calls = traceEvents.filter(({ name, tdur }) => name === "FunctionCall" && tdur);
  const around = (mark) =>
    calls.find(({ tid, ts, dur }) => tid === mark.tid && ts <= mark.ts && mark.ts <= ts + dur);
  const times = marks
    .map(around)
    .filter(Boolean)
    .map(({ tdur }) => tdur / 1000);
  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => quantile(times, share)?.toFixed(2));
  console.log(
    `${scene}: ${times.length} frames, median ${median} ms, 99th percentile ${p99} ms, worst ${worst} ms`,
  );
}

/** All but the centre, with Red in its column and Blue in its row so that nobody wins. */
function fullBoardTurns() {
  const [red, blue] = [[], []];
  for (const [x, letter] of [..."abcdefghijklmnopqrs"].entries()) {
    for (let y = 0; y < 19; y++) {
      if (x !== 9 || y !== 9)
        (x === 9 || (x - 9) * (y - 9) > 0 ? red : blue).push(`${letter}${y + 1}`);
    }
  }
  return red.flatMap((cell, turn) => [cell, blue[turn]]);
}

async function fullBoard(game) {
  const moves = fullBoardTurns();
  const timed = moves.splice(-40);
  const path = join(scratchFolder(), "save.json");
  const script = `tap Play Hex|Grand|Two players|Start game|${moves.join("|")}; store ${path}`;
  execFileSync(join(BINARIES, "sixfold-lab"), ["shoot", script]);
  await game.page.evaluate(
    (entries) => entries.forEach(([name, text]) => (localStorage[`sixfold.${name}`] = text)),
    Object.entries(JSON.parse(readFileSync(path, "utf8"))),
  );
  await game.reload();
  await game.tap("Continue Hex");
  await sleep(2000);
  const places = [];
  for (const cell of timed) places.push(await game.locate(cell));
  await trace("Full 19x19 board", game, async () => {
    for (const place of places) {
      await game.tapAt(place);
      await sleep(300);
    }
  });
}

async function cascades(game) {
  await game.tap("Play Hex Stack", "Play: Relaxed endless");
  await game.locate("Stack 1");
  await trace("Hex Stack cascades", game, async () => {
    for (let turn = 0; turn < 30; turn++) {
      await game.keys(`${(turn % 3) + 1}`);
      await game.tap(/^[b-d]\d, empty|^[ae]1, empty/);
      await sleep(900);
    }
  });
  await sleep(4000);
  await trace("Hex Stack, idle for 10 s with its timer", game, () => sleep(10_000));
}

/** The Journey's largest board, and then others of seven columns. */
const LARGE_LEVELS = [120, 10, 18, 20, 28, 37, 48, 57, 60, 68, 77, 80, 88, 97, 108, 117];

/** Opens the choice of modes with every level open. */
async function unlockJourney(game) {
  const stack = { version: 2, journey: { 119: { stars: 1, placements: 99 } } };
  await game.page.evaluate(
    (text) => (localStorage["sixfold.player1-stack"] = text),
    JSON.stringify(stack),
  );
  await game.restart();
  await game.tap("Play Hex Stack");
}

async function largestLevel(game) {
  await unlockJourney(game);
  await game.tap("Play: Journey");
  await game.locate("Stack 1");
  await sleep(1000);
  await trace("The Journey's largest board, dragged to a win", game, async () => {
    for (const [index, move] of solution(LARGE_LEVELS[0]).entries()) {
      await dragStack(game, move, index + 1);
      await sleep(1200);
    }
    await sleep(5000);
  });
}

/** A hint is worked out inside the frame that takes the key, so the worst frame bounds it. */
async function hints(game) {
  const pressFor = async (...keys) => {
    await game.locate("Stack 1");
    await game.keys(...keys);
    await game.tap("Back");
  };
  await unlockJourney(game);
  await game.tap("Map");
  await trace("Journey hints on the largest boards, while emptiest", game, async () => {
    for (const [index, level] of LARGE_LEVELS.entries()) {
      await game.activate(`Level ${level}`);
      if (index > 0) await game.activate("New game");
      await pressFor("h", "Enter", "h", "Enter", "h");
    }
  });
  await game.tap("Back", "Play: Stack puzzles");
  // Off its stored solution, a puzzle's hint searches every line.
  await trace("Hints in the longest puzzles, after a guess", game, async () => {
    for (let number = 8; number <= 60; number += number % 10 ? 1 : 8) {
      await game.activate(`Puzzle ${number}`);
      await game.activate("Stack 1");
      await game.activate(/^[a-g]\d, empty/);
      await pressFor("h");
    }
  });
}

/** 5,000 different games on 13x13 as one file, of 60 moves unless they are won sooner. */
function manyGames() {
  const cell = (index) => `${"abcdefghijklm"[index % 13]}${1 + Math.floor(index / 13)}`;
  const games = [...Array(5000).keys()].map((number) => {
    // Any stride that shares no factor with 169 visits each cell once.
    const stride = 13 * (1 + (number % 11)) + 2 + (number % 10);
    const moves = Array.from({ length: 60 }, (_, turn) => {
      return `;${"BW"[turn % 2]}[${cell((number + turn * stride) % 169)}]`;
    });
    return `(;GM[11]SZ[13]PB[Player ${number % 50}]PW[Rival ${number % 70}]${moves.join("")})`;
  });
  return Buffer.from(games.join("\n"));
}

async function fullLibrary(game) {
  const chooser = game.page.waitForEvent("filechooser");
  await game.tap("Library", "Import a game", "Choose a file");
  await trace("Importing 5,000 games", game, async () => {
    await (
      await chooser
    ).setFiles({ name: "all.sgf", mimeType: "text/plain", buffer: manyGames() });
    await game.sees("5,000 games added");
    await sleep(1000);
  });
  await game.restart();
  await game.tap("Library");
  await game.sees("5,000 games");
  await trace("Scrolling them", game, async () => {
    await game.page.mouse.move(180, 400);
    for (let notch = 0; notch < 100; notch++) await game.page.mouse.wheel(0, 60);
  });
  await trace("The first search of them", game, async () => {
    await game.page.getByLabel("Search games").pressSequentially("player 1", { delay: 200 });
    await sleep(3000);
  });
}

async function masterThinks(game) {
  await game.tap("Play Hex", "Standard", "Master", "Start game", "a2");
  const isMyTurn = (labels) => labels.some((label) => /^You, .*to move/.test(label));
  await game.until(isMyTurn);
  await trace("While Master thinks", game, async () => {
    for (let turn = 0; turn < 5; turn++) {
      await game.tap(/^[c-i][4-8], empty/);
      await game.until(isMyTurn);
    }
  });
}

async function memory(game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  await game.tap("Play Hex", "Small", "Two players", "Start game");
  for (let played = 1; played <= 100; played++) {
    await game.page.evaluate((shift) => {
      const press = (start) =>
        [...document.querySelectorAll("#mirror button")]
          .find((b) => b.textContent.startsWith(start))
          ?.click();
      const column = "abcdefg"[shift % 7];
      const other = "abcdefg"[(shift + 1 + (Math.floor(shift / 7) % 6)) % 7];
      for (let row = 1; row <= 7; row++)
        [column, other].forEach((letter) => press(`${letter}${row}, empty`));
    }, played);
    await game.tap("Rematch");
    if (played === 10 || played === 100) {
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const wasm = await game.page.evaluate(() => wasm_memory.buffer.byteLength);
      console.log(
        `After ${played} games: wasm ${(wasm / 1e6).toFixed(2)} MB, JavaScript ${(usedSize / 1e6).toFixed(2)} MB`,
      );
    }
  }
}

/** The analysis board is read after 15 s; `engine-bench` gets the same position and time. */
async function engine(game) {
  const SECONDS = 15;
  const lab = (...args) => `${execFileSync(join(BINARIES, "sixfold-lab"), args)}`;
  const native = +lab("engine-bench", "--seconds", SECONDS).match(/one thread: (\d+)/)[1];
  await game.tap("Analysis", "a4", "f6", "d7", "e5", "h5", "h7", "c4");
  const search = async () => {
    await game.sees("so far");
    await sleep(SECONDS * 1000);
    const visits = parseInt((await game.sees("so far")).replaceAll(",", ""));
    return visits / SECONDS;
  };
  const web = await search();
  console.log(
    `Search: ${web.toFixed(0)} visits a second against ${native} natively, ${((100 * web) / native).toFixed(0)}%`,
  );
  // The search goes on, and its graph is pruned when it is full.
  for (let searches = 2; searches <= 5; searches++) {
    await search();
    const [worker] = game.page.workers().slice(-1);
    const bytes = await worker.evaluate("game.memory.buffer.byteLength");
    console.log(`Worker's memory after ${searches * SECONDS} s: ${(bytes / 1e6).toFixed(0)} MB`);
  }
}

async function nativeIdle(window) {
  const SECONDS = 20;
  // User and system time in hundredths of a second, software rendering included.
  const ticks = () =>
    readFileSync(`/proc/${window.child.pid}/stat`, "utf8")
      .split(" ")
      .slice(13, 15)
      .reduce((a, b) => +a + +b);
  for (const [scene, labels] of [
    ["home", []],
    ["Hex Stack with its timer", ["Play Hex Stack", "Play: Daily puzzle"]],
  ]) {
    window.tapFromHome(labels);
    await sleep(4000);
    const before = ticks();
    await sleep(SECONDS * 1000);
    console.log(
      `Native window idle, ${scene}: ${((ticks() - before) / SECONDS).toFixed(2)}% of a core`,
    );
  }
}

const benchmarks = {
  idle: () => using(openWindow, nativeIdle),
  start: startUp,
  board: () => withGame({}, fullBoard),
  cascades: () => withGame({}, cascades),
  journey: () => withGame({ touch: true }, largestLevel),
  hints: () => withGame({ reducedMotion: "reduce" }, hints),
  library: () => withGame({}, fullLibrary),
  thinking: () => withGame({}, masterThinks),
  engine: () => withGame({ reducedMotion: "reduce" }, engine),
  memory: () => withGame({ reducedMotion: "reduce" }, memory),
};
const chosen = process.argv.slice(2);
for (const name of chosen.length ? chosen : Object.keys(benchmarks)) await benchmarks[name]();
