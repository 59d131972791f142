import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, scratchFolder } from "./support/common.js";
import { openWindow, placesAfter, startDisplay } from "./support/window.js";

const KILLS = 200;
const START = ["Play Hex", "Grand", "Two players", "Start game"];

test("every kill during saving resumes at the last action or the one before", async (t) => {
  const [display, folder] = [await startDisplay(t), scratchFolder()];
  const first = await openWindow(t, { display, folder });
  first.tapFromHome(START);
  await first.untilSaved((save) => save.game);
  await first.kill();

  const resume = placesAfter(`tap ${START.join("|")}; restart`)("Continue Hex");
  const board = placesAfter(`tap ${START.join("|")}`);
  // Most even rows stay empty, and colours alternate along the others, so nobody wins.
  const cells = [..."abcdefghijklmnopqrs"].flatMap((letter) =>
    [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 2].map((row) => letter + row),
  );
  const outcomes = { last: 0, previous: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    const window = await openWindow(t, { display, folder });
    const before = window.saved().game.moves;
    const watcher = watch(folder);
    window.click(resume);
    window.clickSoon(board(cells[before.length]));
    // The folder changes as soon as a save begins. Kills land from 0 to 2 ms into it.
    await once(watcher, "change");
    for (const until = performance.now() + (kill % 5) / 2; performance.now() < until;);
    await window.kill();
    watcher.close();
    const after = window.saved().game.moves;
    assert.deepEqual(after.slice(0, before.length), before);
    assert.ok(after.length - before.length <= 1);
    outcomes[after.length > before.length ? "last" : "previous"]++;
  }
  await openWindow(t, { display, folder });
  t.diagnostic(JSON.stringify(outcomes));
  assert.ok(outcomes.last > 0);
  assert.deepEqual(
    readdirSync(folder).filter((name) => /set-aside|\.json\./.test(name)),
    [],
  );
});

test("a kill during an import leaves the old profile or the new one", async (t) => {
  const [display, backup] = [await startDisplay(t), join(ROOT, "tests/data/backup-2.json")];
  const replace = placesAfter(`open ${backup}`)("Replace");
  const whole = await openWindow(t, { display, args: [backup] });
  whole.click(replace);
  await whole.untilSaved((save) => save.shop && !existsSync(join(whole.folder, "journal.json")));
  await whole.kill();

  let undone = 0;
  for (let kill = 0; kill < 12; kill++) {
    const window = await openWindow(t, { display, args: [backup] });
    const { folder } = window;
    const watcher = watch(folder);
    window.clickSoon(replace);
    while (!(await once(watcher, "change"))[1].startsWith("player1-"));
    for (const until = performance.now() + kill; performance.now() < until;);
    await window.kill();
    watcher.close();
    const isCutShort = existsSync(join(folder, "journal.json"));
    await (await openWindow(t, { display, folder })).kill();
    assert.deepEqual(window.saved(), isCutShort ? { library: [] } : whole.saved());
    undone += isCutShort;
  }
  t.diagnostic(`${undone} undone`);
  assert.ok(undone > 0);
});
