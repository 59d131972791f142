import assert from "node:assert/strict";
import { chmodSync, copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BINARIES, scratchFolder, until } from "./support/common.js";
import { openWindow } from "./support/window.js";

const NOBODY = 65534;

test("a read-only data folder is reported, and the window plays on", async (t) => {
  // Permissions do not bind root, so then the game runs as somebody else, from where they can see it.
  const folder = scratchFolder();
  const program = join(folder, "sixfold");
  copyFileSync(join(BINARIES, "sixfold"), program);
  chmodSync(folder, 0o555);
  t.after(() => chmodSync(folder, 0o700));
  const window = await openWindow(t, { folder, program, uid: process.getuid() || NOBODY });

  await until(() => !window.isDim());
  window.tapFromHome(["Settings", "Sound"]);
  await until(window.isDim);
  window.keys("Escape");
  await until(() => !window.isDim());
  assert.deepEqual(readdirSync(folder), ["sixfold"]);
});
