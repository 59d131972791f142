// Text and files, in and out: the clipboard, the file picker, drops and downloads.

import { element, isField, notify } from "./loop.js";
import { pack, unpack } from "./parcels.js";
import { say } from "./words.js";

/** One more than `Incoming::MOST_BYTES`. */
const BYTES_TO_READ = (64 << 20) + 1;
const DOWNLOAD_PATIENCE_MS = 60_000;

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  try {
    const bytes = new Uint8Array(await file.slice(0, BYTES_TO_READ).arrayBuffer());
    notify("Incoming", { source: "file", parcel: pack(bytes) });
  } catch {
    notify("Message", { text: say("page-unreadable-file") });
  }
}

/** @param {string | undefined} text */
function openPasted(text) {
  if (text) notify("Incoming", { source: "paste", parcel: pack(text) });
  else notify("Message", { text: say("clipboard-empty") });
}

export function pickFile() {
  // iOS reports no choice from an input that is not in the document.
  const input = /** @type {HTMLInputElement} */ (element("picker"));
  input.value = "";
  input.onchange = () => openFile(input.files?.[0]);
  input.click();
}

/** @param {NonNullable<Command["SaveFile"]>} file */
export function saveFile({ name, parcel }) {
  const file = new Blob([unpack(parcel)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
  notify("Message", { text: say("page-downloading", { name }) });
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied", { taken: true });
  } catch {
    // A page served over plain HTTP has only the old way.
    document.oncopy = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    notify("Copied", { taken: document.execCommand("copy") });
    document.oncopy = null;
  }
}

/** @param {string} text */
export async function shareText(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) notify("Message", { text: say("page-share-refused") });
  }
}

export async function pasteText() {
  try {
    openPasted(await navigator.clipboard.readText());
  } catch {
    notify("Message", { text: say("page-clipboard-private") });
  }
}

export function listenToTransfers() {
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!isField(target)) openPasted(clipboardData?.getData("text/plain"));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text/plain")];
    if (file) openFile(file);
    else if (text) openPasted(text);
  });
}
