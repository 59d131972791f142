// Pointers, keys and the player's presence. This replaces the loader's own listeners, which trap
// Tab, swallow the browser's shortcuts and miss a release outside the canvas.

import { isField, notify, runFrame } from "./loop.js";
import { pack } from "./parcels.js";

const NAMED_KEYS = /^(Arrow.+|Home|End|Page.+|Enter|Escape|Backspace)$/;
/** CSS pixels for a wheel that reports in pixels, lines or pages. */
const WHEEL_UNITS = [1, 20, 400];

/** @param {PointerEvent} event */
function onPointer(event) {
  const { type, clientX: x, clientY: y } = event;
  if (type === "pointerdown") {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
  const touch = event.pointerType !== "mouse";
  notify("Pointer", { id: event.pointerId >>> 0, touch, phase: type, x, y });
  if (type === "pointerup") runFrame();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (event.ctrlKey) return;
  event.preventDefault();
  const down = event.deltaY * WHEEL_UNITS[event.deltaMode];
  notify("Wheel", { x: event.clientX, y: event.clientY, down });
}

/** The game's name for a key, or nothing if the browser should have it. @param {KeyboardEvent} event */
function gameKey({ key, target, ctrlKey, metaKey, altKey, shiftKey, isComposing, repeat }) {
  if (isField(target)) {
    const leaves = key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement);
    return leaves && !isComposing ? key : undefined;
  }
  // The browser would press a button for each repeat of a held key.
  const presses = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (presses && !repeat) return undefined;
  if (ctrlKey || metaKey) return key === "z" && !shiftKey && !altKey ? "Undo" : undefined;
  return !altKey && (key.length === 1 || NAMED_KEYS.test(key)) ? key : undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = gameKey(event);
  if (key === undefined) return;
  event.preventDefault();
  // "Done" puts a phone's keyboard away.
  if (isField(event.target) && matchMedia("(pointer: coarse)").matches) event.target.blur();
  notify("Key", { parcel: pack(key), held: event.repeat });
  // The key may move the focus, which decides where the next key goes.
  runFrame();
}

function onPresence() {
  notify("Presence", { present: document.hasFocus() && !document.hidden });
  if (document.hidden) runFrame();
}

export function listenToPlayer() {
  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
  ])) {
    canvas.addEventListener(type, onPointer);
  }
  canvas.addEventListener("pointerleave", () => notify("PointerGone", {}));
  // The click that follows a tap would land on a field of the next screen, and raise the keyboard.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  canvas.addEventListener("wheel", onWheel, { passive: false });
  addEventListener("keydown", onKey);
  addEventListener("focus", onPresence);
  addEventListener("blur", onPresence);
  document.addEventListener("visibilitychange", onPresence);
}
