// The page in other languages than English.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openGame } from "./support/browser.js";
import { ROOT } from "./support/common.js";
import { dragStack, solution } from "./support/journey.js";

/**
 * Makes patterns for labels that hold a language's one-line messages. A variable that is not given
 * may be anything.
 * @param {string} language
 * @returns {(key: string, variables?: Record<string, string>) => RegExp}
 */
function patternsOf(language) {
  const read = (name) => {
    const folder = join(ROOT, "assets/words", name);
    return readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  };
  const catalogue = [language, "en"].flatMap(read).join("\n");
  return (key, variables = {}) => {
    const [, message] = catalogue.match(new RegExp(`^${key} = (.*)`, "m"));
    const literal = message.replace(/[.*+?()[\]|]/g, "\\$&");
    return new RegExp(literal.replace(/\{ \$?([\w-]+) \}/g, (_, name) => variables[name] ?? ".*"));
  };
}

const cell = (name) => new RegExp(`\\b${name}\\b`);
const languageOf = ({ page }) => page.getAttribute("html", "lang");

for (const locale of ["de-AT", "ja-JP"]) {
  test(`a game, an exercise and a level are played in a browser set to ${locale}`, async (t) => {
    const said = patternsOf(locale.slice(0, 2));
    const game = await openGame(t, { locale, touch: true });
    assert.equal(await languageOf(game), locale.slice(0, 2));

    await game.tap(said("home-choose-label"), said("setup-two-players"), said("setup-start"));
    for (const name of "d1 a1 d2 a2 d3 a3 d4 a4 d5 a5 d6 a6 d7".split(" ")) {
      await game.activate(cell(name));
      await game.sees(new RegExp(`${cell(name).source}.*${said("board-last-move").source}`));
    }
    await game.locate(said("result-rematch"));

    await game.page.evaluate(() => (location.hash = "lesson=connecting"));
    await game.sees(said("lesson-connecting-title"));
    await game.activate(cell("c3"));
    await game.sees(said("exercise-solved"));

    await game.restart();
    const journey = { action: said("stack-play").source, mode: said("stack-journey").source };
    await game.tap(said("home-play-label", { game: said("stack").source }));
    await game.tap(said("stack-mode-button", journey));
    for (const [index, move] of solution(1).entries()) {
      const stack = said("stack-slot", { slot: move.stack.at(-1) });
      await dragStack(game, { stack, cell: cell(move.cell) }, index + 1);
    }
    await game.locate(said("stack-next-level"));
  });
}

test("a chosen language overrules the browser's, on the page's own notices too", async (t) => {
  const [game, said] = [await openGame(t), patternsOf("ja")];
  await game.tap("Settings", "Language", "日本語");
  await game.sees(said("language-note"));
  await game.reload();
  await game.sees(said("language-note"));
  assert.equal(await languageOf(game), "ja");

  await game.page.evaluate(() => {
    canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  });
  await game.page.getByRole("button", { name: said("page-reload") }).waitFor();
});

test("a page that cannot start says so in the browser's language", async (t) => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const { page } = await openGame(t, { locale: "ja-JP", before });
  assert.match(await page.textContent("#reason"), patternsOf("ja")("page-no-webgl"));
});
