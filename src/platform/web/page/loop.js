// Queues notices for the game and runs its frames, only when there is a reason to.

import { say } from "./words.js";

/** @type {object[]} */
let notices = [];
/** @type {"starting" | "idle" | "drawing" | "stopped"} */
let state = "starting";
let frameRequest = 0;
let frameTimer = 0;
/** @type {{ size: number[], insets: number[] } | undefined} */
let measured;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Whether something is a text field, which the browser edits.
 * @param {EventTarget | null} node
 * @returns {node is HTMLInputElement | HTMLTextAreaElement}
 */
export function isField(node) {
  return node instanceof HTMLElement && node.matches(".field");
}

/**
 * @template {keyof Notices} Kind
 * @param {Kind} kind
 * @param {Notices[Kind]} details
 */
export function notify(kind, details) {
  if (state !== "stopped") notices.push({ [kind]: details });
  requestFrame();
}

export function takeNotices() {
  const taken = notices;
  notices = [];
  return taken;
}

export function requestFrame() {
  frameRequest ||= requestAnimationFrame(runFrame);
}

/** @param {number} time Seconds on the page's clock. */
export function requestFrameAt(time) {
  const delay = time * 1000 - performance.now();
  if (delay > 0) frameTimer = setTimeout(requestFrame, Math.ceil(delay));
  else requestFrame();
}

export function startFrames() {
  addEventListener("resize", onResize);
  // A phone may change its safe area, or the page's size, some time after that event.
  const observer = new ResizeObserver(onResize);
  for (const node of [canvas, element("insets")]) observer.observe(node, { box: "border-box" });
  state = "idle";
  runFrame();
}

/** Runs a frame now: a hidden tab gets no animation frames, and some effects need a gesture. */
export function runFrame() {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (state === "drawing") requestFrame();
  if (state !== "idle") return;
  clearTimeout(frameTimer);
  state = "drawing";
  try {
    fitCanvas();
    wasm_exports.frame();
    state = "idle";
  } catch (error) {
    console.error(error);
    stopWith(say("page-fault"));
  }
}

/** The canvas's size and safe area. They are measured only on a change, since that forces a layout. */
export function measureScreen() {
  if (!measured) {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(
      element("insets"),
    );
    const insets = [paddingTop, paddingRight, paddingBottom, paddingLeft].map(parseFloat);
    measured = { size: [canvas.clientWidth, canvas.clientHeight], insets };
  }
  return measured;
}

function onResize() {
  measured = undefined;
  requestFrame();
}

function fitCanvas() {
  const [width, height] = measureScreen().size.map((side) =>
    Math.max(1, Math.round(side * devicePixelRatio)),
  );
  if (width !== canvas.width || height !== canvas.height) {
    [canvas.width, canvas.height] = [width, height];
    wasm_exports.resize(width, height);
  }
}

/** Ends the game on this page, and offers to load it again. @param {string} reason */
export function stopWith(reason) {
  state = "stopped";
  // The open screen may be the cause, so the reload leads home.
  history.replaceState({ depth: history.state?.depth }, "");
  element("mirror").replaceChildren();
  element("reason").textContent = reason;
  element("fault").hidden = false;
  element("reload").textContent = say("page-reload");
  element("reload").onclick = () => location.reload();
  element("reload").focus();
}
