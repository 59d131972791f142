// One history entry for each open screen or dialog, so that Back goes up one. The current entry
// holds the game's bookmark, for a reload. The address's fragment may bring a game.

import { notify, requestFrame } from "./loop.js";
import { pack } from "./parcels.js";

/** The depth of the current history entry. */
let entryDepth = history.state?.depth ?? 0;
/** Whether a jump of our own is under way. */
let rewinding = false;
/**
 * Whether the browser's Back is the last thing that the player did. Chrome punishes a page that adds
 * an entry then, by skipping all of its entries at the next Back.
 */
let wentBack = false;

/** Hands over the fragment and removes it, so that a reload does not open the record again. */
function takeFragment() {
  notify("Incoming", { source: "address", parcel: pack(location.hash) });
  history.replaceState({ depth: entryDepth }, "", location.pathname + location.search);
}

function onPopState() {
  if (location.hash) {
    entryDepth += 1;
    takeFragment();
    return;
  }
  const depth = history.state?.depth ?? 0;
  for (let step = depth; step < entryDepth && !rewinding; step++) notify("Back", {});
  wentBack ||= !rewinding;
  [entryDepth, rewinding] = [depth, false];
  requestFrame();
}

export function listenToHistory() {
  addEventListener("popstate", onPopState);
  for (const gesture of ["pointerup", "keydown", "click"]) {
    addEventListener(gesture, () => (wentBack = false), { capture: true });
  }
  if (location.hash) takeFragment();
}

/** @param {Presentation} presentation */
export function updateHistory({ depth, bookmark }) {
  if (rewinding) return;
  while (entryDepth < depth && !wentBack) history.pushState({ depth: ++entryDepth, bookmark }, "");
  if (history.state?.bookmark !== bookmark)
    history.replaceState({ depth: entryDepth, bookmark }, "");
  if (entryDepth > depth) {
    rewinding = true;
    history.go(depth - entryDepth);
  }
}
