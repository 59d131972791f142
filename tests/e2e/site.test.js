import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";

import { openGame } from "./support/browser.js";
import { DIST } from "./support/common.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

test("the site installs, takes a new version, reopens offline and keeps its saves", async (t) => {
  let title = "Sixfold";
  const server = createServer(({ url }, response) => {
    const name = url.replace("/games/", "") || "index.html";
    const content = readFileSync(join(DIST, "site", name));
    response.setHeader("content-type", TYPES[extname(name)]);
    response.end(
      name === "index.html" ? `${content}`.replace("<title>Sixfold", `<title>${title}`) : content,
    );
  });
  const stop = () => server.close().closeAllConnections();
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(stop);

  const before = () => (StorageManager.prototype.persist = () => (window.askedToPersist = true));
  const url = `http://127.0.0.1:${server.address().port}/games/`;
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
