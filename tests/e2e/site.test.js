import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame, serveSite } from "./support/browser.js";

test("the site installs, takes a new version, reopens offline and keeps its saves", async (t) => {
  let title = "Sixfold";
  const retitle = (page) => page.replace("<title>Sixfold", `<title>${title}`);
  const { url, stop } = await serveSite(t, retitle);
  const before = () =>
    (StorageManager.prototype.persist = async () => (window.askedToPersist = true));
  const game = await openGame(t, { url, before, expectErrors: true });
  const { page } = game;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await game.tap("Settings", "Theme: Dark");
  assert.equal(await page.evaluate(() => window.askedToPersist), true);

  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.map(({ errorId }) => errorId);
  assert.deepEqual(
    obstacles.filter((id) => id !== "in-incognito"),
    [],
  );

  title = "Sixfold 2";
  await game.reload();
  stop();
  await game.reload();
  assert.equal(await page.title(), "Sixfold 2");
  assert.equal((await game.saved()).settings.dark, true);
});
