// The ways to get the game other than build.sh. They install what is committed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { ROOT, TARGET, scratchFolder } from "./support/common.js";
import { openWindow } from "./support/window.js";

const START = ["Play Hex", "Small", "Expert", "Start game", "a1"];
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });

async function installAndPlay(t, ...source) {
  const root = scratchFolder();
  run(
    "cargo",
    "install",
    "--locked",
    "--debug",
    "--target-dir",
    join(TARGET, "install"),
    "--root",
    root,
    ...source,
  );
  assert.deepEqual(readdirSync(join(root, "bin")), ["sixfold", "sixfold-htp"]);
  const window = await openWindow(t, { program: join(root, "bin/sixfold") });
  window.tapFromHome(START);
  await window.untilSaved((save) => save.game?.moves.length === 2);
}

test("the packaged crate plays outside the checkout", async (t) => {
  const folder = scratchFolder();
  run("cargo", "package", "--locked", "--no-verify", "--allow-dirty", "--target-dir", folder);
  const crate = readdirSync(join(folder, "package")).find((name) => name.endsWith(".crate"));
  run("tar", "-xzf", join(folder, "package", crate), "-C", folder);
  await installAndPlay(t, "--path", join(folder, crate.replace(".crate", "")));
});

test("an install from git plays outside the checkout", (t) =>
  installAndPlay(t, "--git", pathToFileURL(ROOT).href, "sixfold"));

test("the licences in the app are those of today's dependencies", () => {
  assert.equal(
    readFileSync(join(ROOT, "assets/licenses.txt"), "utf8"),
    run("node", "tests/e2e/tools/licenses.js"),
  );
});
