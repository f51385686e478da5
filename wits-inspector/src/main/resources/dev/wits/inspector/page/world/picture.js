/** @import { Shape } from "../data/types.js" */
/** @import { Layer, Source } from "./pen.js" */
import { cssColor } from "./color.js";
import { Pen } from "./pen.js";

/** @typedef {{zoom: number, x: number, y: number}} Camera A zoom, then a shift in CSS pixels from the centre. */

/** @type {Camera} */
export const WHOLE = { zoom: 1, x: 0, y: 0 };

/** @type {Shape} */
const DEFAULT_VIEW = ["view", 0, 0, 100, 100, 0xff0b0e17, 0];

/**
 * Sizes a canvas to its place on the page, and draws a picture to fit.
 * @param {HTMLCanvasElement} canvas
 * @param {Shape[]} shapes
 * @param {Source} source
 * @param {Camera} camera
 * @param {Map<string, Layer>} [layers]
 */
export function drawPicture(canvas, shapes, source, camera, layers) {
  const density = window.devicePixelRatio;
  const pixelsWide = Math.max(1, Math.round(canvas.clientWidth * density));
  const pixelsHigh = Math.max(1, Math.round(canvas.clientHeight * density));
  if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
    Object.assign(canvas, { width: pixelsWide, height: pixelsHigh });
  }
  const [, x, y, width, height, background, yUp] = shapes.find((shape) => shape[0] === "view") ?? DEFAULT_VIEW;
  const scale = Math.min(pixelsWide / width, pixelsHigh / height) * camera.zoom;
  const transform = new DOMMatrix()
    .translate(pixelsWide / 2 + camera.x * density, pixelsHigh / 2 + camera.y * density)
    .scale(scale, yUp ? -scale : scale)
    .translate(-x - width / 2, -y - height / 2);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  context.resetTransform();
  context.fillStyle = cssColor(background | 0xff000000);
  context.fillRect(0, 0, pixelsWide, pixelsHigh);
  context.setTransform(transform);
  const pen = new Pen(context, source, density, camera.zoom, layers);
  context.save();
  try {
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    pen.draw(shapes);
  } finally {
    context.restore();
  }
  return { pen, transform };
}
