/** Unpacks and draws the shapes that have thousands of elements. Bulk.java packs them. */

/** @import { Shape } from "../data/types.js" */
/** @import { Pen } from "./pen.js" */
import { cssColor } from "./color.js";

const DOT_STEPS = 65534;
const SMALLEST_NUMBERED_CELL = 13;

/** From near to far, with a steady fall in lightness so that the order needs no colour vision. */
const RAMP = [
  [255, 224, 130],
  [251, 146, 84],
  [214, 76, 122],
  [128, 58, 168],
  [44, 52, 132],
];

/** @type {WeakMap<Shape, any>} */
const unpacked = new WeakMap();

/**
 * @template T
 * @param {Shape} shape
 * @param {() => T} unpack
 * @returns {T}
 */
function once(shape, unpack) {
  if (!unpacked.has(shape)) unpacked.set(shape, unpack());
  return unpacked.get(shape);
}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {number} columns
 * @param {number} rows
 * @param {(pixels: Uint32Array) => void} fill writes 0xAABBGGRR
 */
function bitmap(columns, rows, fill) {
  const image = new ImageData(columns, rows);
  fill(new Uint32Array(image.data.buffer));
  const canvas = new OffscreenCanvas(columns, rows);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 * @param {OffscreenCanvas} image
 * @param {number} opacity
 */
function stretch(pen, [, x, y, size], image, opacity) {
  const { context } = pen;
  context.save();
  context.globalAlpha = opacity;
  context.imageSmoothingEnabled = size * pen.scale < 1;
  context.drawImage(image, x, y, image.width * size, image.height * size);
  context.restore();
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 */
export function drawCells(pen, shape) {
  const [, , , , columns, rows, runs] = shape;
  const image = once(shape, () =>
    bitmap(columns, rows, (pixels) => {
      for (let i = 0, at = 0; i < runs.length; at += runs[i + 1], i += 2) {
        const argb = runs[i];
        pixels.fill((argb & 0xff00ff00) | ((argb >> 16) & 255) | ((argb & 255) << 16), at, at + runs[i + 1]);
      }
    }),
  );
  stretch(pen, shape, image, 1);
}

/** @param {number} fraction from 0 to 1 */
function shade(fraction) {
  const position = Math.max(0, Math.min(0.9999, fraction)) * (RAMP.length - 1);
  const low = Math.floor(position);
  const [red, green, blue] = RAMP[low].map((from, i) => from + (RAMP[low + 1][i] - from) * (position - low));
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

const SHADES = Array.from({ length: 256 }, (_, step) => (step === 0 ? 0 : shade((step - 1) / 254)));

/**
 * @param {Pen} pen
 * @param {Shape} shape
 */
export function drawHeat(pen, shape) {
  const [, , , size, columns, rows, opacity, numbered, least, span, data] = shape;
  const { values, image } = once(shape, () => {
    const bytes = bytesOf(data);
    const values = numbered ? new Float32Array(bytes.buffer) : null;
    /** @type {(value: number) => number} */
    const step = (value) =>
      Number.isFinite(value) ? Math.max(1, Math.min(255, Math.round(1 + (254 * (value - least)) / (span || 1)))) : 0;
    const image = bitmap(columns, rows, (pixels) => {
      for (let i = 0; i < pixels.length; i++) pixels[i] = SHADES[values ? step(values[i]) : bytes[i]];
    });
    return { values, image };
  });
  stretch(pen, shape, image, opacity);
  if (values && size * pen.scale >= SMALLEST_NUMBERED_CELL * pen.density) drawNumbers(pen, shape, values);
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 * @param {Float32Array} values
 */
function drawNumbers(pen, [, x, y, size, columns, , opacity, , least, span], values) {
  const { context } = pen;
  const { a, b, c, d, e, f } = context.getTransform();
  const cell = size * pen.scale;
  const roomy = cell >= 26 * pen.density;
  context.save();
  context.resetTransform();
  context.font = pen.font(Math.min(cell * (roomy ? 0.36 : 0.55), 16 * pen.density), false);
  context.textAlign = "center";
  context.textBaseline = "middle";
  values.forEach((value, i) => {
    const worldX = x + ((i % columns) + 0.5) * size;
    const worldY = y + (Math.floor(i / columns) + 0.5) * size;
    const left = a * worldX + c * worldY + e;
    const top = b * worldX + d * worldY + f;
    if (!Number.isFinite(value) || !pen.isNear(left, top, cell)) return;
    context.fillStyle = opacity > 0.6 && value - least < 0.35 * span ? "#1b1220" : "#f4f6ffe0";
    context.fillText(String(Number(value.toFixed(roomy && Math.abs(value) < 100 ? 1 : 0))), left, top, cell * 0.92);
  });
  context.restore();
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 */
export function drawDots(pen, shape) {
  const [, areAgents, leastX, spanX, leastY, spanY, looks, data] = shape;
  const bytes = once(shape, () => bytesOf(data));
  const count = bytes.length / 5;
  const steps = new Uint16Array(bytes.buffer, 0, 2 * count);
  const { context } = pen;
  const { a, b, c, d, e, f } = context.getTransform();
  const lefts = new Float32Array(count).fill(NaN);
  const tops = new Float32Array(count);
  /** @type {number[][]} */
  const byLook = Array.from({ length: looks.length / 2 }, () => []);
  for (let i = 0; i < count; i++) {
    const isClear = looks[2 * bytes[4 * count + i]] >>> 24 === 0;
    if (isClear || steps[i] === 0 || steps[count + i] === 0) continue;
    const x = leastX + ((steps[i] - 1) / DOT_STEPS) * spanX;
    const y = leastY + ((steps[count + i] - 1) / DOT_STEPS) * spanY;
    lefts[i] = a * x + c * y + e;
    tops[i] = b * x + d * y + f;
    byLook[bytes[4 * count + i]].push(i);
  }
  /** @type {(look: number) => number} */
  const radiusOf = (look) => Math.max(looks[2 * look + 1] * pen.scale, 0.75 * pen.density);
  context.save();
  context.resetTransform();
  byLook.forEach((dots, look) => {
    const radius = radiusOf(look);
    context.fillStyle = cssColor(looks[2 * look]);
    for (const i of dots) {
      if (!pen.isNear(lefts[i], tops[i], radius)) continue;
      // At this size a square looks the same, and costs a tenth.
      if (radius < 2) {
        context.fillRect(lefts[i] - 0.9 * radius, tops[i] - 0.9 * radius, 1.8 * radius, 1.8 * radius);
      } else {
        context.beginPath();
        context.arc(lefts[i], tops[i], radius, 0, 2 * Math.PI);
        context.fill();
      }
    }
  });
  context.restore();
  if (areAgents) {
    pen.targets.push({ ids: pen.source.roster.ids, lefts, tops, radius: (i) => radiusOf(bytes[4 * count + i]) });
  }
}
