// An invisible element over each widget, for screen readers, the Tab key and tests.

import { element, isField, notify, runFrame } from "./loop.js";
import { pack } from "./parcels.js";

const TYPING = { class: "field", spellcheck: "false", autocomplete: "off" };
/** Each role's tag and fixed attributes. @type {Record<Widget["role"], [string, Record<string, string>]>} */
const ELEMENTS = {
  heading: ["h2", { tabindex: "-1" }],
  text: ["p", {}],
  image: ["div", { role: "img" }],
  button: ["button", {}],
  switch: ["button", { role: "switch" }],
  slider: ["input", { type: "range" }],
  field: ["input", { ...TYPING, type: "text", enterkeyhint: "done" }],
  textarea: ["textarea", TYPING],
  surface: ["div", { role: "application", tabindex: "0" }],
  cell: ["button", { tabindex: "-1" }],
};
const MOST_ANNOUNCEMENTS = 8;

/** @typedef {{ node: HTMLElement, widget: Widget }} Mirrored */
/** @type {Map<number, Mirrored>} */
const mirrored = new Map();
/** @type {number | undefined} */
let gameFocus;
let mirrorZoom = 1;
let movingFocus = false;

/** @param {Widget} widget */
function createNode({ id, role }) {
  const [tag, attributes] = ELEMENTS[role];
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  if (node instanceof HTMLButtonElement) {
    node.onclick = () => {
      notify("Activate", { id });
      runFrame();
    };
  } else if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    node.oninput = () => notify("Edit", { id, parcel: pack(node.value) });
  }
  if (node.tabIndex >= 0) node.onfocus = () => movingFocus || notify("Focus", { id });
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {Widget} widget
 */
function describe(node, { role, label, enabled, on, range, text, most }) {
  if (role === "heading" || role === "text" || node instanceof HTMLButtonElement)
    node.textContent = label;
  else node.setAttribute("aria-label", label);
  if (node instanceof HTMLButtonElement) {
    node.ariaDisabled = enabled ? null : "true";
    node.tabIndex = enabled && role !== "cell" ? 0 : -1;
    node[role === "switch" ? "ariaChecked" : "ariaPressed"] = on?.toString() ?? null;
  } else if (node instanceof HTMLInputElement && range) {
    const [min, value, max] = range.map(String);
    Object.assign(node, { min, max, value });
  } else if (isField(node)) {
    node.placeholder = label;
    if (most !== undefined) node.maxLength = most;
    if (node.value !== text) node.value = text ?? "";
  }
}

/**
 * @param {HTMLElement} node
 * @param {Widget} widget
 */
function place(node, { rect: [x, y, width, height], clip }) {
  let style = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  // Only a field can be seen, so only it has to slide under a header.
  if (isField(node) && clip) {
    style += `;clip-path:inset(${clip[1] - y}px 0 ${y + height - clip[1] - clip[3]}px)`;
  }
  node.style.cssText = style;
}

/** @param {Widget} widget */
function mirrorOne(widget) {
  const known = mirrored.get(widget.id);
  const before = known?.widget.role === widget.role ? known : undefined;
  if (!before) known?.node.remove();
  const node = before?.node ?? createNode(widget);
  /** @param {(keyof Widget)[]} fields */
  const differs = (...fields) =>
    !before || fields.some((field) => `${before.widget[field]}` !== `${widget[field]}`);
  if (differs("label", "enabled", "on", "range", "text")) describe(node, widget);
  if (differs("rect", "clip")) place(node, widget);
  mirrored.set(widget.id, { node, widget });
}

/**
 * Leaves alone the elements that stay, so that the focus and a screen reader's place survive.
 * @param {NonNullable<Presentation["splice"]>} splice
 */
function arrange({ follows, old, new: order }) {
  const [root, wanted] = [element("mirror"), new Set(order)];
  for (const id of old.filter((other) => !wanted.has(other))) {
    mirrored.get(id)?.node.remove();
    mirrored.delete(id);
  }
  let cursor =
    follows === undefined ? root.firstChild : (mirrored.get(follows)?.node.nextSibling ?? null);
  for (const id of order) {
    const { node } = /** @type {Mirrored} */ (mirrored.get(id));
    if (node === cursor) cursor = node.nextSibling;
    else root.insertBefore(node, cursor);
  }
}

/** @param {HTMLElement | null | undefined} node */
function focusQuietly(node) {
  movingFocus = true;
  node?.focus({ preventScroll: true });
  movingFocus = false;
}

/** @param {Presentation} presentation */
export function updateMirror({ splice, changed, focus, zoom, announcements }) {
  const root = element("mirror");
  const hadFocus = root.contains(document.activeElement);
  if (zoom !== mirrorZoom) root.style.setProperty("--zoom", `${(mirrorZoom = zoom)}`);
  changed.forEach(mirrorOne);
  if (splice) arrange(splice);
  if (focus !== undefined && focus !== gameFocus) focusQuietly(mirrored.get(focus)?.node);
  gameFocus = focus;
  // When the focused element goes, a screen reader starts again from the new heading or board.
  if (hadFocus && !root.contains(document.activeElement))
    focusQuietly(/** @type {HTMLElement | null} */ (root.querySelector("h2, [role=application]")));

  const log = element("announcements");
  for (const textContent of announcements) {
    log.append(Object.assign(document.createElement("p"), { textContent }));
    if (log.childElementCount > MOST_ANNOUNCEMENTS) log.firstChild?.remove();
  }
}
