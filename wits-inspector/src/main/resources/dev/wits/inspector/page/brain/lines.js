/** @import { Block, Point, Rectangle } from "./types.js" */
import { add, addText } from "./dom.js";
import { NOTE, measure, wrap } from "./text.js";

const LINE_HEIGHT = 15;

/**
 * The least rectangle around some others.
 * @param {Rectangle[]} rectangles
 * @returns {Rectangle}
 */
export function union(rectangles) {
  const x = Math.min(...rectangles.map((each) => each.x));
  const y = Math.min(...rectangles.map((each) => each.y));
  const right = Math.max(...rectangles.map((each) => each.x + each.width));
  const bottom = Math.max(...rectangles.map((each) => each.y + each.height));
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * A path through the points, with its corners rounded.
 * @param {Point[]} points
 */
export function rounded(points, radius = 7) {
  let path = `M${points[0].x} ${points[0].y}`;
  points.slice(1).forEach((corner, i) => {
    const next = points[i + 2];
    const [before, after] = [towards(corner, points[i], radius), towards(corner, next ?? corner, radius)];
    path += next
      ? `L${before.x} ${before.y}Q${corner.x} ${corner.y} ${after.x} ${after.y}`
      : `L${corner.x} ${corner.y}`;
  });
  return path;
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance cut to half of the way
 */
function towards(from, to, distance) {
  const share = Math.min(0.5, distance / Math.hypot(to.x - from.x, to.y - from.y));
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/**
 * Adds an arrowhead whose tip is at the second point.
 * @param {Element} parent
 * @param {Point} from
 * @param {Point} tip
 */
export function addHead(parent, from, tip) {
  const degrees = (180 / Math.PI) * Math.atan2(tip.y - from.y, tip.x - from.x);
  add(parent, "path", "bv-head", {
    d: "M-1 0l-7-3.6v7.2z",
    transform: `translate(${tip.x} ${tip.y})rotate(${degrees})`,
  });
}

/**
 * Adds a line with rounded corners and an arrowhead.
 * @param {Element} parent
 * @param {Point[]} points
 */
export function addArrow(parent, points) {
  const [from, tip] = points.slice(-2);
  add(parent, "path", "bv-line", { d: rounded([...points.slice(0, -1), towards(tip, from, 4)]) });
  addHead(parent, from, tip);
}

/**
 * The text on an arrow. An empty text takes no room.
 * @param {string} text
 * @returns {Block}
 */
export function label(text, wrapAt = 96) {
  const lines = wrap(text, wrapAt);
  if (lines.length === 0) return { width: 0, height: 0, draw() {} };
  const width = Math.max(...lines.map((line) => measure(line, NOTE))) + 12;
  const height = LINE_HEIGHT * lines.length + 4;
  return {
    width,
    height,
    draw(group) {
      add(group, "rect", "bv-tag", { width, height, rx: 9 });
      lines.forEach((line, i) => addText(group, "bv-label bv-middle", width / 2, 2 + LINE_HEIGHT * (i + 0.5), line));
      add(group, "title").textContent = text.slice(0, 1000);
    },
  };
}
