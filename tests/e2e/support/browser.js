// Opens the built page from disk in headless Chromium, with no network.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { DIST, PATIENCE_MS, findProgram } from "./common.js";
import { Game } from "./game.js";

export const PAGE_URL = pathToFileURL(join(DIST, "sixfold.html")).href;

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

/** Hosts the built site on this machine until the test `t` ends. `edit` may change its page. */
export async function serveSite(t, edit = (page) => page) {
  const server = createServer(({ url }, response) => {
    const name = url.replace("/games/", "") || "index.html";
    const content = readFileSync(join(DIST, "site", name));
    response.setHeader("content-type", TYPES[extname(name)]);
    response.end(name === "index.html" ? edit(`${content}`) : content);
  });
  const stop = () => server.close().closeAllConnections();
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}/games/`, stop };
}

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "google-chrome"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
    ],
  });
}

/**
 * Starts a fresh browser that closes with the test `t`, which fails on any error in the page.
 * `before` runs in the page ahead of the game; other options go to Playwright's context.
 * Motion is reduced unless asked for, since software frames are slow.
 */
export async function openGame(t, options = {}) {
  const { touch = false, url = PAGE_URL, hash = "", before, expectErrors, ...rest } = options;
  const browser = await launchChromium();
  const errors = [];
  t.after(async () => {
    await browser.close();
    if (!expectErrors) assert.deepEqual(errors, []);
  });
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    locale: "en-US",
    reducedMotion: "reduce",
    offline: url === PAGE_URL,
    hasTouch: touch,
    ...rest,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => errors.push(`${error.error()}`));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("request", (request) => {
    const isOwn = request.url().startsWith(url) || /^(blob|data):/.test(request.url());
    if (!isOwn) errors.push(`requested ${request.url()}`);
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(url + hash);
  await page.waitForSelector("#mirror > *, #fault:not([hidden])", { state: "attached" });
  return new Game(page, touch);
}
