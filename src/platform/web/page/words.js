// The page's own sentences. `pack.sh` embeds them from the catalogue's `page.ftl`.

/**
 * @param {string} key
 * @param {Record<string, unknown>} variables
 */
export function say(key, variables = {}) {
  const catalogue = document.getElementById("words")?.textContent ?? "";
  const message = catalogue.match(new RegExp(`^${key} = (.*)`, "m"))?.[1] ?? key;
  return message.replace(/\{ \$(\w+) \}/g, (_, name) => String(variables[name]));
}
