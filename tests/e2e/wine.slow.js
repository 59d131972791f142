// The Windows programs, cross-built by `./build.sh test --full`, under Wine.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, TARGET, scratchFolder, until } from "./support/common.js";
import { openWindow, startDisplay } from "./support/window.js";

const programs = join(TARGET, "x86_64-pc-windows-gnu/debug");
const program = join(programs, "sixfold.exe");
const [WINEPREFIX, WINEPATH] = [scratchFolder(), scratchFolder()];

// Rust takes its random numbers from a library of Windows 10 that Debian 12's Wine lacks.
execFileSync(
  "x86_64-w64-mingw32-gcc",
  ["-shared", "-o", join(WINEPATH, "bcryptprimitives.dll"), "-x", "c", "-"],
  {
    input: `#include <windows.h>
      #include <ntsecapi.h>
      BOOL ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }`,
  },
);

/** A display whose Wine has this many dots to the inch. */
async function startWine(t, dots = 96) {
  // On a small screen the game asks to be maximised, and there is no window manager to do that.
  const display = await startDisplay(t, [3200, 2000]);
  // The overrides stop Wine from offering to download its .NET and its browser.
  Object.assign(display.env, { WINEPREFIX, WINEPATH, WINEDLLOVERRIDES: "mscoree,mshtml=" });
  const options = { env: display.env, stdio: "ignore" };
  const setting = ["HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD"];
  execFileSync("wine", ["reg", "add", ...setting, "/d", `${dots}`, "/f"], options);
  execFileSync("wineserver", ["--wait"], options);
  t.after(() => spawnSync("wineserver", ["--kill"], options));
  return display;
}

test("the game has its icon, and opens no console", () => {
  const file = readFileSync(program);
  const WINDOWED = 2;
  assert.equal(file.readUInt16LE(file.readUInt32LE(0x3c) + 92), WINDOWED);
  assert.ok(file.includes(readFileSync(join(ROOT, "assets/icon/sixfold.ico")).subarray(-500)));
});

test("a game against the CPU is played, with a move taken back by Ctrl+Z", async (t) => {
  const window = await openWindow(t, { display: await startWine(t), runner: "wine", program });
  window.tapFromHome(["Play Hex", "Small", "Easy", "Start game", "a1"]);
  await window.untilSaved(({ game }) => game.moves.length === 2);
  window.keys("ctrl+z");
  await window.untilSaved(({ game }) => game.moves.length === 0);
  window.keys("Up", "Return");
  await window.finishGame();
  assert.equal(window.saved().library.length, 1);
});

test("at 200% the window is twice as large", async (t) => {
  const { env } = await startWine(t, 192);
  spawn("wine", [program, "--data-dir", scratchFolder()], { env, stdio: "ignore" });
  const search = ["search", "--onlyvisible", "--name", "^Sixfold$", "getwindowgeometry"];
  const geometry = () => `${spawnSync("xdotool", search, { env }).stdout}`;
  await until(() => geometry().includes("2200x1520"), geometry);
});

test("the console program plays", async (t) => {
  const { env } = await startWine(t);
  const input = "boardsize 5\r\nplay black c3\r\ngenmove white\r\n";
  const replies = execFileSync("wine", [join(programs, "sixfold-htp.exe")], { env, input });
  assert.match(`${replies}`, /= [a-e][1-5]\s*$/);
});
