// The JavaScript half of quad-storage, which the crate leaves to us.

import { notify } from "./loop.js";

const STORAGE_STATUS = { fine: 0, full: 1, blocked: 2 };
let storageStatus = STORAGE_STATUS.fine;
/** The keys when they were last counted, since another tab may shift them. @type {string[]} */
let listed = [];

/**
 * @template T
 * @param {() => T} access
 */
function guarded(access) {
  try {
    storageStatus = STORAGE_STATUS.fine;
    return access();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    storageStatus = isFull ? STORAGE_STATUS.full : STORAGE_STATUS.blocked;
    return null;
  }
}

/** @param {number} key */
function storedText(key) {
  return guarded(() => localStorage.getItem(get_js_object(key)));
}

/** @type {Imports} */
export const storageImports = {
  quad_storage_length: () => (listed = guarded(() => Object.keys(localStorage)) ?? []).length,
  quad_storage_has_key: (index) => index < listed.length,
  quad_storage_key: (index) => js_object(listed[index]),
  quad_storage_remove: (key) => guarded(() => localStorage.removeItem(get_js_object(key))),
  quad_storage_has_value: (key) => storedText(key) !== null,
  quad_storage_get: (key) => js_object(storedText(key) ?? ""),
  quad_storage_set: (key, value) =>
    guarded(() => localStorage.setItem(get_js_object(key), get_js_object(value))),
  sixfold_storage_status: () => storageStatus,
  // The loader's own versions of these go letter by letter, and the first stops at a zero byte.
  js_create_string: (from, length) =>
    js_object(new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, from, length))),
  js_string_length: (text) => new TextEncoder().encode(get_js_object(text)).length,
  js_unwrap_to_str: (text, into, length) =>
    new TextEncoder().encodeInto(
      get_js_object(text),
      new Uint8Array(wasm_memory.buffer, into, length),
    ),
};

/** @param {Promise<boolean> | undefined} answer */
async function tellPersistence(answer) {
  notify("Persistence", { granted: (await answer?.catch(() => false)) ?? false });
}

export function listenToStorage() {
  tellPersistence(navigator.storage?.persisted?.());
  // Firefox puts the question to the player, so it waits until they have done something.
  const ask = () => tellPersistence(navigator.storage?.persist?.());
  addEventListener("pointerup", ask, { once: true });
  addEventListener("storage", () => notify("StorageChanged", {}));
  // A page that comes back from the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && notify("StorageChanged", {}));
}
