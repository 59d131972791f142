// The page's language and its own sentences. `pack.sh` embeds them from each `page.ftl`, as lines
// such as `de page-reload = Neu laden`.

/**
 * @param {string} language
 * @param {string} key
 */
function messageIn(language, key) {
  const lines = document.getElementById("words")?.textContent?.split("\n");
  const opening = `${language} ${key} = `;
  return lines?.find((line) => line.startsWith(opening))?.slice(opening.length);
}

/** @param {string} language */
export function speak(language) {
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
}

/** For until the game, which knows the player's choice, has started. */
export function speakAsBrowser() {
  const languages = navigator.languages.map((locale) => locale.split("-")[0]);
  speak(languages.find((language) => messageIn(language, "page-reload")) ?? "en");
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} variables
 */
export function say(key, variables = {}) {
  const message = messageIn(document.documentElement.lang, key) ?? messageIn("en", key) ?? key;
  return message.replace(/\{ \$(\w+) \}/g, (_, name) => String(variables[name]));
}
