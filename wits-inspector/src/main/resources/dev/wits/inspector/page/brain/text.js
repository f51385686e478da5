import { onChange } from "./dom.js";

/** The two sizes of text, which brain.css repeats. */
export const NAME = "600 13px";
export const NOTE = "400 12px";

/** No label has room for more characters than this, however narrow they are. */
const LONGEST = 120;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** @type {Map<string, number>} */
const widths = new Map();
let family = "";

/**
 * @param {string} text
 * @param {string} font
 */
export function measure(text, font) {
  let width = widths.get(font + text);
  if (width === undefined) {
    family ||= getComputedStyle(document.body).fontFamily;
    ruler.textRendering = "geometricPrecision";
    ruler.font = `${font} ${family}`;
    width = Math.ceil(ruler.measureText(text).width);
    if (widths.size > 20_000) widths.clear();
    widths.set(font + text, width);
  }
  return width;
}

/**
 * Makes one line of any text, without the characters that would reorder it or pile up over its neighbours.
 * @param {string} text
 */
export function oneLine(text) {
  return text
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .replace(/(\p{M}{2})\p{M}+/gu, "$1")
    .trim();
}

/**
 * Shortens a text to a width, with an ellipsis.
 * @param {string} text
 * @param {string} font
 * @param {number} width
 */
export function fit(text, font, width) {
  const line = oneLine(text.slice(0, 4 * LONGEST));
  if (line.length <= LONGEST && measure(line, font) <= width) return line;
  const letters = [...line].slice(0, LONGEST);
  const cut = (/** @type {number} */ count) => letters.slice(0, count).join("").trimEnd() + "…";
  let [low, high] = [0, letters.length];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (measure(cut(middle), font) <= width) low = middle;
    else high = middle - 1;
  }
  return cut(low);
}

/**
 * Breaks a note between words into at most three lines.
 * @param {string} text
 * @param {number} width
 */
export function wrap(text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of oneLine(text.slice(0, 4 * LONGEST)).split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === 3 || (lines.length > 0 && measure(longer, NOTE) <= width)) lines[lines.length - 1] = longer;
    else if (word) lines.push(word);
  }
  return lines.map((line) => fit(line, NOTE, 1.5 * width));
}

/**
 * Returns a function that shows a changing text within a width.
 * @param {Element} element
 * @param {number} width
 */
export function textSetter(element, width, font = NOTE) {
  return onChange((/** @type {string} */ text) => (element.textContent = fit(text, font, width)));
}

/** @param {number} value */
export function seconds(value) {
  return `${value.toFixed(value < 100 ? 1 : 0)} s`;
}

/** @param {number | string} value */
export function valueText(value) {
  return typeof value === "number" ? String(Number(value.toFixed(2))) : value;
}

/** @param {Record<string, number | string>} readings */
export function readingsText(readings) {
  let text = "";
  for (const name in readings) {
    const value = readings[name];
    const isTimer = name === "seconds left" && typeof value === "number";
    text += (text ? ", " : "") + (isTimer ? `${seconds(value)} left` : `${name}: ${valueText(value)}`);
  }
  return text;
}
