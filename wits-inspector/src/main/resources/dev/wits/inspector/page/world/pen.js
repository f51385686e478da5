/** @import { Roster, Shape } from "../data/types.js" */
import { drawCells, drawDots, drawHeat } from "./bulk.js";
import { cssColor } from "./color.js";

/**
 * @typedef {{part: (name: string) => any, showsOverlay: (label: string) => boolean, roster: Roster,
 *   status: {selected: number, overlays: object}}} Source What a picture refers to.
 * @typedef {{ids: ArrayLike<number>, lefts: ArrayLike<number>, tops: ArrayLike<number>,
 *   radius: (index: number) => number}} Targets Agents that can be clicked, in the canvas's pixels.
 * @typedef {{key: string, canvas: OffscreenCanvas, shapes: Shape[], targets: Targets[]}} Layer
 */

export const FONT = '-apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif';
const TURN = 2 * Math.PI;
/** In CSS pixels. */
const [THIN_LINE, WIDEST_LINE] = [2, 5];
const PLAIN = { fill: "", stroke: "", width: 0, dash: 0, glow: 0, bold: false, anchor: 0 };

/** Draws the shapes that Canvas.java writes, through the context's current transform. */
export class Pen {
  /** @type {Targets[]} */
  targets = [];
  /** @type {Map<string, Layer>} the cached layers that this picture used */
  layers = new Map();
  #style = PLAIN;
  #oldLayers;

  /**
   * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
   * @param {Source} source
   * @param {number} density canvas pixels to a CSS pixel
   * @param {number} zoom how many times larger the world is drawn than it would be to fit
   * @param {Map<string, Layer>} oldLayers those of the picture before
   */
  constructor(context, source, density, zoom, oldLayers = new Map()) {
    this.context = context;
    this.source = source;
    this.density = density;
    this.zoom = zoom;
    this.#oldLayers = oldLayers;
    const { a, b } = context.getTransform();
    /** Canvas pixels to a world unit. */
    this.scale = Math.hypot(a, b);
    context.lineCap = "round";
    context.lineJoin = "round";
  }

  /**
   * @param {number} pixels
   * @param {boolean} bold
   */
  font(pixels, bold) {
    return `${bold ? 700 : 400} ${pixels.toFixed(1)}px ${FONT}`;
  }

  /**
   * Whether a pixel is on the canvas or within a margin of it.
   * @param {number} left
   * @param {number} top
   * @param {number} margin
   */
  isNear(left, top, margin) {
    const { width, height } = this.context.canvas;
    return left > -margin && top > -margin && left < width + margin && top < height + margin;
  }

  /** @param {Shape[] | string} shapes or the name of the part that holds them */
  draw(shapes) {
    for (const shape of (typeof shapes === "string" ? this.source.part(shapes) : shapes) ?? []) {
      // A number that was not finite arrives as null.
      if (!shape.includes(null)) this.#shape(shape);
    }
  }

  /** @param {Shape} shape */
  #shape(shape) {
    const { context } = this;
    const [name, x, y, third, fourth, fifth, sixth, seventh] = shape;
    switch (name) {
      case "s": {
        const [fill, stroke] = [x, y].map((color) => (color >>> 24 ? cssColor(color) : ""));
        this.#style = { fill, stroke, width: third, dash: fourth, glow: fifth, bold: sixth === 1, anchor: seventh };
        return;
      }
      case "t":
        return this.#text(shape);
      case "cells":
        return drawCells(this, shape);
      case "heat":
        return drawHeat(this, shape);
      case "dots":
        return drawDots(this, shape);
      case "layer":
        return this.#layer(shape[1]);
      case "overlay":
        return this.source.showsOverlay(shape[1]) ? this.draw(shape[2]) : undefined;
      case "selected":
        return this.source.status.selected === shape[1] ? this.draw(shape[2]) : undefined;
      case "agent": {
        const point = context.getTransform().transformPoint({ x, y });
        this.targets.push({ ids: [fourth], lefts: [point.x], tops: [point.y], radius: () => third * this.scale });
        return;
      }
      case "at":
        context.save();
        context.translate(x, y);
        context.rotate(third);
        this.draw(fourth);
        return context.restore();
      default:
        context.beginPath();
        this.#trace(shape);
        return this.#ink(name === "l" || name === "a" || name === "v");
    }
  }

  /** @param {Shape} shape */
  #trace(shape) {
    const { context } = this;
    const [name, x, y, third, fourth, fifth] = shape;
    switch (name) {
      case "r":
        return fifth > 0 ? context.roundRect(x, y, third, fourth, fifth) : context.rect(x, y, third, fourth);
      case "c":
        return context.arc(x, y, Math.abs(third), 0, TURN);
      case "e":
        return context.ellipse(x, y, Math.abs(third), Math.abs(fourth), 0, 0, TURN);
      case "a":
        return context.arc(x, y, Math.abs(third), fourth, fifth);
      case "p":
        context.moveTo(x, y);
        context.arc(x, y, Math.abs(third), fourth, fifth);
        return context.closePath();
      case "v": {
        const angle = Math.atan2(fourth - y, third - x);
        const head = Math.min(
          Math.max(4 * this.#style.width * this.#thinning(), 6 / this.scale),
          Math.hypot(third - x, fourth - y) / 2,
        );
        for (const [length, turn] of [
          [0, 0],
          [head, 0.5],
          [head, -0.5],
        ]) {
          context.moveTo(third, fourth);
          if (length === 0) context.lineTo(x, y);
          else context.lineTo(third - length * Math.cos(angle + turn), fourth - length * Math.sin(angle + turn));
        }
        return;
      }
      case "l":
      case "g":
        for (let i = 1; i < shape.length; i += 2) context.lineTo(shape[i], shape[i + 1]);
        if (name === "g") context.closePath();
    }
  }

  /** A line grows no wider than a few pixels as the view zooms in. A stroke that starts out wider is a shape, and does. */
  #thinning() {
    const pixels = (this.#style.width * this.scale) / this.density;
    const unzoomed = pixels / this.zoom;
    return unzoomed > WIDEST_LINE ? 1 : Math.min(1, Math.max(unzoomed, THIN_LINE) / pixels);
  }

  /** @param {boolean} isLine then a fill colour serves as the line's, so that no line is invisible */
  #ink(isLine) {
    const { context } = this;
    const { fill, stroke, width, dash, glow } = this.#style;
    if (glow > 0) {
      context.shadowColor = fill || stroke;
      context.shadowBlur = Math.min(glow * this.scale, 80);
    }
    if (fill && !isLine) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke || (isLine && fill)) {
      context.strokeStyle = stroke || fill;
      const thinning = this.#thinning();
      context.lineWidth = Math.max(width * thinning, 1 / this.scale);
      context.setLineDash(dash * thinning * this.scale >= 0.5 ? [dash * thinning, dash * thinning] : []);
      context.stroke();
    }
    context.shadowBlur = 0;
  }

  /** @param {Shape} shape */
  #text([, text, x, y, size]) {
    const { context } = this;
    const { fill, stroke, width, glow, bold, anchor } = this.#style;
    const point = context.getTransform().transformPoint({ x, y });
    context.save();
    context.resetTransform();
    context.font = this.font(size * this.scale, bold);
    context.textAlign = anchor < 0 ? "left" : anchor > 0 ? "right" : "center";
    context.textBaseline = "middle";
    if (fill && stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = 2 * width * this.scale;
      context.setLineDash([]);
      context.strokeText(text, point.x, point.y);
    }
    context.fillStyle = context.shadowColor = fill || stroke || "transparent";
    context.shadowBlur = Math.min(glow * this.scale, 80);
    context.fillText(text, point.x, point.y);
    context.restore();
  }

  /** @param {string} name */
  #layer(name) {
    const { context, source } = this;
    const { width, height } = context.canvas;
    const transform = context.getTransform();
    const shapes = source.part(name);
    const key = [transform, width, height, source.status.selected, JSON.stringify(source.status.overlays)].join();
    let layer = this.layers.get(name) ?? this.#oldLayers.get(name);
    if (!layer || layer.key !== key || layer.shapes !== shapes) {
      const canvas = layer?.canvas ?? new OffscreenCanvas(width, height);
      Object.assign(canvas, { width, height });
      const inner = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
      inner.setTransform(transform);
      const pen = new Pen(inner, source, this.density, this.zoom);
      pen.draw(shapes);
      layer = { key, canvas, shapes, targets: pen.targets };
    }
    this.layers.set(name, layer);
    this.targets.push(...layer.targets);
    context.resetTransform();
    context.drawImage(layer.canvas, 0, 0);
    context.setTransform(transform);
  }
}
