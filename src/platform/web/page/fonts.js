// Measures and draws words in the browser's fonts, for scripts that the game's own font lacks.

import { pack, unpack } from "./parcels.js";
import { speak } from "./words.js";

const MEASURING_SIZE = 100;
/** @type {CanvasRenderingContext2D | undefined} */
let wordPen;

/**
 * @param {number} bold
 * @param {number} size
 */
function penFor(bold, size, width = 1, height = 1) {
  wordPen ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  // Setting the size also clears the canvas.
  Object.assign(wordPen.canvas, { width, height, lang: document.documentElement.lang });
  wordPen.font = `${bold ? 700 : 500} ${size}px system-ui, sans-serif`;
  return wordPen;
}

/** @param {number} parcel */
function wordIn(parcel) {
  return new TextDecoder().decode(unpack(parcel));
}

/** @type {Imports} */
export const fontImports = {
  sixfold_word_width: (word, bold) =>
    penFor(bold, MEASURING_SIZE).measureText(wordIn(word)).width / MEASURING_SIZE,
  sixfold_word_draw: (word, language, bold, size, width, height, x, y) => {
    // The browser picks a font for the page's language, which this frame may have changed.
    speak(wordIn(language));
    const pen = penFor(bold, size, width, height);
    pen.fillText(wordIn(word), x, y);
    const { data } = pen.getImageData(0, 0, width, height);
    // Text is black. An emoji has colours, whose lighter parts take less ink, so its lines show.
    const ink = (/** @type {number} */ at) => data[at + 3] * (1 - data[at + 1] / 400);
    return pack(new Uint8Array(width * height).map((_, pixel) => ink(4 * pixel)));
  },
};
