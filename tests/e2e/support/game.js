// Plays a page: finds a rectangle in the DOM mirror, then sends real input to the canvas.

import { setTimeout as sleep } from "node:timers/promises";

import { Pace, matches, profileOf, until } from "./common.js";

function readMirror() {
  return [...document.querySelectorAll("#mirror > *")].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return {
      label: node.ariaLabel ?? node.textContent,
      operable: node.matches("button, input, textarea, [role=application]"),
      enabled: node.ariaDisabled !== "true",
      x: x + width / 2,
      y: y + height / 2,
      width,
      height,
      overflow: Math.max(y + height / 2 - innerHeight + 8, 0) + Math.min(y + height / 2 - 8, 0),
    };
  });
}

/** `page` is Playwright's or Puppeteer's. */
export class Game {
  constructor(page, touch = false) {
    this.page = page;
    this.touch = touch;
    this.pace = new Pace();
  }

  widgets() {
    return this.page.evaluate(readMirror);
  }

  async labels() {
    return (await this.widgets()).map(({ label }) => label);
  }

  /** Waits until `probe` returns something truthy for the labels on screen. */
  until(probe, what = probe) {
    const describe = async () => `${what} among ${JSON.stringify(await this.labels())}`;
    return until(async () => probe(await this.labels()), describe);
  }

  /** Waits for a label that contains a text or matches a pattern, and returns it. */
  sees(wanted) {
    // Numbers count whole, so "10 of 60" does not contain "0 of 60".
    const marked = (text) => text.replace(/\d+/g, "<$&>");
    const fits = (label) =>
      wanted instanceof RegExp ? wanted.test(label) : marked(label).includes(marked(wanted));
    return this.until((labels) => labels.find(fits), wanted);
  }

  /** Waits for an enabled control or cell, scrolls to it, and returns its centre and size. */
  locate(wanted) {
    const find = async () => {
      const usable = (await this.widgets()).filter((w) => w.operable && w.enabled);
      const widget =
        usable.find((w) => w.label === wanted) ?? usable.find((w) => matches(w.label, wanted));
      if (!widget?.overflow) return widget;
      await this.scroll(widget.overflow + Math.sign(widget.overflow) * 2 * widget.height);
    };
    return until(find, async () => `${wanted} among ${JSON.stringify(await this.labels())}`);
  }

  async scroll(deltaY) {
    await this.page.evaluate((down) => {
      const middle = { clientX: innerWidth / 2, clientY: innerHeight / 2 };
      canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: down, ...middle }));
      return new Promise(requestAnimationFrame);
    }, deltaY);
  }

  async tapAt({ x, y }) {
    await sleep(this.pace.delay({ x, y }));
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.pace.note({ x, y });
  }

  async tap(...labels) {
    for (const label of labels) await this.tapAt(await this.locate(label));
  }

  /** Drags between two points, with a finger if the game was opened for touch (Chromium only). */
  async drag(from, to) {
    await sleep(this.pace.delay(from));
    const path = [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to];
    if (this.touch) {
      await this.fingers("touchStart", from);
      for (const point of path) await this.fingers("touchMove", point);
      await this.fingers("touchEnd");
    } else {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      for (const { x, y } of path) await this.page.mouse.move(x, y);
      await this.page.mouse.up();
    }
  }

  /** Sends touchStart, touchMove, touchEnd or touchCancel with the fingers that are down. */
  async fingers(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Activates a control or cell as a screen reader does. */
  async activate(wanted) {
    const { label } = await this.locate(wanted);
    await this.page.evaluate((text) => {
      [...document.querySelectorAll("#mirror button")].find((b) => b.textContent === text).click();
    }, label);
  }

  /** The latest things said to a screen reader. */
  announcements() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("#announcements p")].map((node) => node.textContent),
    );
  }

  /** What is stored, as `profileOf` gives it. */
  async saved() {
    return profileOf(await this.page.evaluate(() => Object.entries(localStorage)));
  }

  /** Visits the page afresh, which starts at home. */
  async restart() {
    const url = this.page.url();
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.sees("Sixfold");
  }

  /** Loads the page again, which returns to the screen that was open. */
  async reload() {
    await this.page.reload();
    await this.until((labels) => labels.length > 0, "anything");
  }
}
