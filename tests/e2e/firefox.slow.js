import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { PAGE_URL } from "./support/browser.js";
import { findProgram } from "./support/common.js";
import { Game } from "./support/game.js";
import { tour } from "./support/tour.js";
import { startDisplay } from "./support/window.js";

test("both games play in Firefox", async (t) => {
  // Headless, Firefox has no WebGL.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    headless: false,
    env: (await startDisplay(t)).env,
    timeout: 120_000,
    defaultViewport: { width: 480, height: 640 },
    extraPrefsFirefox: {
      "app.update.enabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "ui.prefersReducedMotion": 1,
    },
  });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(PAGE_URL);
    await tour(new Game(page));
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
});
