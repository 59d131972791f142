// Unpacks the embedded game, gives it what it imports, and starts it.

import { fontImports } from "./fonts.js";
import { listenToHistory, updateHistory } from "./history.js";
import { listenToPlayer } from "./input.js";
import {
  element,
  measureScreen,
  requestFrame,
  requestFrameAt,
  startFrames,
  stopWith,
  takeNotices,
} from "./loop.js";
import { updateMirror } from "./mirror.js";
import { pack, parcelImports, unpack } from "./parcels.js";
import { play } from "./sound.js";
import { listenToStorage, storageImports } from "./storage.js";
import { stopThinking, think } from "./thinkers.js";
import {
  copyText,
  listenToTransfers,
  pasteText,
  pickFile,
  saveFile,
  shareText,
} from "./transfer.js";
import { say, speak, speakAsBrowser } from "./words.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let paintedTable = "";

function landing() {
  return {
    random: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
    site: location.protocol.startsWith("http") ? location.origin + location.pathname : "",
    has_sheet: "share" in navigator,
    bookmark: history.state?.bookmark ?? "",
  };
}

function situation() {
  const date = new Date();
  return {
    ...measureScreen(),
    density: devicePixelRatio,
    now: performance.now() / 1000,
    today: [date.getFullYear(), date.getMonth() + 1, date.getDate()],
    locales: navigator.languages,
    dark: prefersDark.matches,
    reduced_motion: prefersReducedMotion.matches,
  };
}

/** @param {Presentation["palette"]} palette */
function applyPalette(palette) {
  if (palette.table === paintedTable) return;
  paintedTable = palette.table;
  for (const [name, color] of Object.entries(palette)) {
    document.documentElement.style.setProperty(`--${name}`, color);
  }
  element("theme-color").setAttribute("content", palette.table);
}

/**
 * @param {WebAssembly.Module} module
 * @param {Presentation} presentation
 */
function present(module, presentation) {
  for (const command of presentation.commands) {
    if (command.Think) think(module, command.Think);
    if (command.StopThinking) stopThinking(command.StopThinking.thinker);
    if (command.Play) play(command.Play);
    if (command.Buzz) navigator.vibrate?.(command.Buzz.milliseconds);
    if (command.Copy) copyText(command.Copy.text);
    if (command.Share) shareText(command.Share.text);
    if (command.Paste) pasteText();
    if (command.PickFile) pickFile();
    if (command.SaveFile) saveFile(command.SaveFile);
  }
  speak(presentation.language);
  updateMirror(presentation);
  updateHistory(presentation);
  applyPalette(presentation.palette);
  canvas.style.cursor = presentation.clickable ? "pointer" : "";
  if (presentation.wake_at !== undefined) requestFrameAt(presentation.wake_at);
}

/** The built-in decoder starts the game sooner, but older browsers lack it. @param {string} text */
function decodeBase64(text) {
  return Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

function compileGame() {
  const packed = decodeBase64(element("game").textContent ?? "");
  const wasm = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(wasm, { headers: { "content-type": "application/wasm" } }),
  );
}

/** @param {WebAssembly.Module} module */
async function instantiateGame(module) {
  // The loader raises alerts about WebGL extensions that the game does not need.
  window.alert = console.warn;
  register_plugins(plugins);
  /** @type {Imports} */
  const env = {
    ...importObject.env,
    ...parcelImports(() => wasm_memory),
    ...storageImports,
    ...fontImports,
    sixfold_landing: () => pack(JSON.stringify(landing())),
    sixfold_situation: () => pack(JSON.stringify(situation())),
    sixfold_notices: () => pack(JSON.stringify(takeNotices())),
    sixfold_present: (parcel) =>
      present(module, JSON.parse(new TextDecoder().decode(unpack(parcel)))),
    // The page runs the frames and hears the player itself. Workers alone use the last two.
    run_animation_loop: () => {},
    sapp_schedule_update: () => {},
    sixfold_elapsed: () => {},
    sixfold_report: () => {},
  };
  const { exports } = await WebAssembly.instantiate(module, { env });
  wasm_exports = /** @type {GameExports} */ (/** @type {unknown} */ (exports));
  wasm_memory = wasm_exports.memory;
}

/** Only the installable site has a manifest. It works offline. */
function install() {
  if (!document.querySelector("link[rel=manifest]")) return;
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

async function start() {
  speakAsBrowser();
  const compiling = compileGame();
  // Shapes smooth their own edges, and the loader will be handed this same context.
  if (!canvas.getContext("webgl", { antialias: false, alpha: false, depth: false })) {
    stopWith(say("page-no-webgl"));
    return;
  }
  canvas.addEventListener("webglcontextlost", () => {
    stopWith(say("page-graphics-lost"));
  });
  await instantiateGame(await compiling);
  wasm_exports.main();
  listenToPlayer();
  listenToHistory();
  listenToStorage();
  listenToTransfers();
  prefersDark.onchange = prefersReducedMotion.onchange = requestFrame;
  addEventListener("languagechange", requestFrame);
  startFrames();
  install();
}

start().catch((error) => {
  console.error(error);
  stopWith(say("page-no-start", { error }));
});
