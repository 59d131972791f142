// What the native program does for every screen: its command line and its data folder.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BINARIES, scratchFolder, until } from "./support/common.js";
import { openWindow, savedIn, startDisplay } from "./support/window.js";

test("the command line needs no display, and names what is wrong", () => {
  const run = (DISPLAY, ...args) =>
    spawnSync(join(BINARIES, "sixfold"), args, {
      env: { HOME: scratchFolder(), DISPLAY },
      encoding: "utf8",
    });
  assert.match(run("", "--help").stdout, /--data-dir/);
  assert.match(run("", "--version").stdout, /^sixfold \d/);
  for (const [{ status, stderr }, message] of [
    [run(""), /^sixfold: no display/],
    [run("not a display"), /^sixfold: no display/],
    [run("", "missing.sgf"), /^sixfold: cannot read missing.sgf/],
  ]) {
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});

test("a damaged file is set aside byte for byte", async (t) => {
  const [folder, damaged] = [scratchFolder(), Buffer.from([0x7b, 0xff, 0x00])];
  writeFileSync(join(folder, "save.json"), damaged);
  await openWindow(t, { folder });
  await until(() => !existsSync(join(folder, "save.json")));
  assert.deepEqual(readFileSync(join(folder, "save-set-aside-1.json")), damaged);
});

test("two windows keep what each of them changed", async (t) => {
  const first = await openWindow(t);
  const second = await openWindow(t, first);
  first.tapFromHome(["Settings", "Theme: Dark"]);
  await first.untilSaved((save) => save.settings.dark);
  second.tapFromHome(["Settings", "Sound"]);
  await second.untilSaved((save) => !save.settings.sound);
  assert.equal(second.saved().settings.dark, true);
});

test("two windows started together each keep their file", async (t) => {
  const [display, folder, files] = [await startDisplay(t), scratchFolder(), scratchFolder()];
  const start = (cell) => {
    writeFileSync(join(files, cell), `5x5 ${cell}`);
    const args = ["--data-dir", folder, join(files, cell)];
    const child = spawn(join(BINARIES, "sixfold"), args, { env: display.env, stdio: "ignore" });
    t.after(() => child.kill());
  };
  ["a1", "b2"].forEach(start);
  await until(() => savedIn(folder).library.length === 2);
});
