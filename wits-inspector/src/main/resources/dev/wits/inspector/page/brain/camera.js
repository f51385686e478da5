/** @import { Rectangle, Size } from "./types.js" */
import { union } from "./lines.js";

export const MARGIN = 16;
/** Smaller text than at this scale is hard to read, so a larger brain opens in part. */
export const READABLE = 0.72;
/** Down to this scale, seeing all of a brain at once is worth the smaller text. */
export const OVERVIEW = 0.5;
/** Below this scale, text and icons are left out. */
const ILLEGIBLE = 0.3;
const LARGEST_FIT = 1.4;

/** Pans and zooms the picture. */
export class Camera {
  /** @type {Size} */
  pane = { width: 0, height: 0 };
  /** @type {Size} */
  picture = { width: 1, height: 1 };
  #surface;
  /** @type {d3.ZoomBehavior<SVGSVGElement, unknown>} */
  #zoom = d3.zoom();
  #now = d3.zoomIdentity;
  /** Where the view will be once it has stopped gliding. */
  #goal = d3.zoomIdentity;

  /**
   * @param {SVGSVGElement} svg
   * @param {SVGGElement} layer
   * @param {(byUser: boolean) => void} onMove
   */
  constructor(svg, layer, onMove) {
    this.#surface = d3.select(svg);
    this.#zoom
      .extent(() => [
        [0, 0],
        [this.pane.width, this.pane.height],
      ])
      .scaleExtent([0.01, 3])
      .clickDistance(4)
      .on("zoom", ({ transform, sourceEvent }) => {
        this.#now = transform;
        if (sourceEvent) this.#goal = transform;
        layer.setAttribute("transform", String(transform));
        layer.classList.toggle("bv-far", transform.k < ILLEGIBLE);
        onMove(Boolean(sourceEvent));
      });
    this.#surface.call(this.#zoom).on("dblclick.zoom", null);
  }

  /** The part of the picture that is in view. */
  get view() {
    const { x, y, k } = this.#now;
    return { x: -x / k, y: -y / k, width: this.pane.width / k, height: this.pane.height / k };
  }

  /** Whether none of the picture is out of view. */
  get seesAll() {
    const { view, picture } = this;
    return view.x <= 0 && view.y <= 0 && view.x + view.width >= picture.width && view.y + view.height >= picture.height;
  }

  get pose() {
    const { x, y, k } = this.#goal;
    return { x, y, k };
  }

  set pose({ x, y, k }) {
    this.#go(x, y, k, false);
  }

  /**
   * Where an element lies in the picture.
   * @param {Element} element
   * @returns {Rectangle}
   */
  locate(element) {
    const [inner, outer] = [element, /** @type {Element} */ (this.#surface.node())].map((each) =>
      each.getBoundingClientRect(),
    );
    const [x, y] = this.#now.invert([inner.x - outer.x, inner.y - outer.y]);
    return { x, y, width: inner.width / this.#now.k, height: inner.height / this.#now.k };
  }

  /** Shows all of the picture if it stays readable, and else its start. */
  open() {
    const scale = this.#fittingScale();
    this.#go(0, 0, scale < OVERVIEW ? 0.88 : scale, false, true);
  }

  fit() {
    this.#go(0, 0, this.#fittingScale(), true, true);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { width, height } = this.pane;
    const [x, y] = this.#goal.invert([width / 2, height / 2]);
    const scale = Math.min(3, Math.max(0.01, this.#goal.k * factor));
    this.#go(width / 2 - x * scale, height / 2 - y * scale, scale, true);
  }

  /**
   * Moves the picture at once.
   * @param {number} right in pixels
   * @param {number} down in pixels
   */
  panBy(right, down) {
    this.#go(this.#now.x + right, this.#now.y + down, this.#now.k, false);
  }

  /**
   * Moves the picture so that what lay at one place in it is now at another, on the same pixel.
   * @param {Rectangle} before
   * @param {Rectangle} after
   */
  hold(before, after) {
    this.panBy((before.x - after.x) * this.#now.k, (before.y - after.y) * this.#now.k);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  centerOn(x, y) {
    const { k } = this.#now;
    this.#go(this.pane.width / 2 - x * k, this.pane.height / 2 - y * k, k, false, true);
  }

  /**
   * Brings a place into view at a readable size, unless it is there already. Of a large place, its corner is enough.
   * @param {Rectangle} place
   * @param {number} covered how many pixels at the bottom of the pane are hidden
   * @returns whether the view had to move
   */
  show(place, covered = 0) {
    const scale = this.#goal.k < READABLE ? 0.88 : this.#goal.k;
    const [room, drop] = [this.pane.width, this.pane.height - covered];
    const [width, height] = [Math.min(place.width * scale, room - 32), Math.min(place.height * scale, drop - 32)];
    const [left, top] = this.#goal.apply([place.x, place.y]);
    if (scale === this.#goal.k && left >= 0 && top >= 0 && left + width <= room && top + height <= drop) return false;
    this.#go((room - width) / 2 - place.x * scale, (drop - height) / 2 - place.y * scale, scale, true, true, covered);
    return true;
  }

  /**
   * Shows a place, and as many of some others with it as there is room for.
   * @param {Rectangle[]} places the most wanted first
   */
  showMost([first, ...others]) {
    if (this.#goal.k <= this.#fittingScale() && this.#goal.k >= OVERVIEW) return this.fit();
    const { width, height } = this.view;
    let all = first;
    for (const other of others) {
      const more = union([all, other]);
      if (more.width > width - 2 * MARGIN || more.height > height - 2 * MARGIN) break;
      all = more;
    }
    this.show(all);
  }

  #fittingScale() {
    const { pane, picture } = this;
    const scales = [(pane.width - 2 * MARGIN) / picture.width, (pane.height - 2 * MARGIN) / picture.height];
    return Math.max(0.01, Math.min(LARGEST_FIT, ...scales));
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   * @param {boolean} glides
   * @param {boolean} isSnug whether to leave no empty room beside a large picture, and to centre a small one
   */
  #go(x, y, scale, glides, isSnug = false, covered = 0) {
    if (isSnug) {
      x = snug(x, this.pane.width, this.picture.width * scale);
      y = snug(y, this.pane.height - covered, this.picture.height * scale);
    }
    this.#goal = d3.zoomIdentity.translate(x, y).scale(scale);
    if (glides && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#zoom.interpolate(d3.interpolate).transform(this.#surface.transition().duration(220), this.#goal);
    } else {
      this.#zoom.transform(this.#surface, this.#goal);
    }
  }
}

/**
 * @param {number} offset
 * @param {number} room
 * @param {number} length
 */
function snug(offset, room, length) {
  const spare = room - length;
  return spare >= MARGIN ? spare / 2 : Math.max(spare - MARGIN, Math.min(MARGIN, offset || MARGIN));
}
