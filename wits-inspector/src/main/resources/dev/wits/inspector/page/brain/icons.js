/** @import { LiveNode } from "../data/types.js" */
import { add, addGroup, attributeSetter, onChange } from "./dom.js";

/** Strokes within 6 units of the origin. They are drawn, since fonts differ in the symbols that they have. */
const ICONS = new Map([
  ["sequence", "M-5.5 0h11M1.5-4l4 4-4 4"],
  ["selector", "M-3.2-2.6a3.2 3.2 0 1 1 4.7 2.8Q0 1 0 2.4M0 5.3v.1"],
  ["priority", "M-5-4h10M-5 0h6.5M-5 4h3"],
  ["parallel", "M-5.5-3h11M3-5.5l2.5 2.5M-5.5 3h11M3 5.5l2.5-2.5"],
  ["random", "M-5-5h10v10h-10zM-2-2v.1M2 2v.1"],
  ["loop", "M4.8 1.5a5 5 0 1 1-.8-4.5M5-5.5v3.3h-3.3"],
  ["clock", "M0-5.3a5.3 5.3 0 1 0 .01 0M0-2.5v2.8l2 1.2"],
  ["condition", "M0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z"],
  ["action", "M1.5-5.5l-5.5 6.5h4l-1.5 4.5 5.5-6.5h-4z"],
  ["goal", "M-4 5.5v-11M-4-5h8.5l-2 3 2 3h-8.5"],
  ["branch", "M0-5v4M-4.5 5v-3l4.5-3 4.5 3v3"],
  ["running", "M-1.6-2.8l4.4 2.8-4.4 2.8z"],
  ["paused", "M-1.8-2.8v5.6M1.8-2.8v5.6"],
  ["success", "M-3.2 .2l2.2 2.3 4.2-4.8"],
  ["failure", "M-2.6-2.6l5.2 5.2M2.6-2.6l-5.2 5.2"],
  ["interrupted", "M-3.2 0h6.4"],
]);

/** What each status is called. */
export const STATUS_WORDS = new Map([
  ["running", "running"],
  ["paused", "paused"],
  ["success", "succeeded"],
  ["failure", "failed"],
  ["interrupted", "interrupted"],
]);

/**
 * What a node does now, or else how it last ended.
 * @param {LiveNode} node
 * @returns {string}
 */
export function statusOf({ activity, exit, quiet }) {
  return quiet ?? (activity === "idle" ? (exit ?? "idle") : activity);
}

/**
 * @param {Element} parent
 * @param {string} name
 * @param {number} x
 * @param {number} y
 */
export function addIcon(parent, name, x, y) {
  add(parent, "path", `bv-icon bv-icon-${name}`, { d: ICONS.get(name) ?? "", transform: `translate(${x} ${y})` });
}

/**
 * Adds the disc that shows a status by its shape, and returns the function that sets it.
 * @param {Element} parent
 * @param {number} x
 * @param {number} y
 */
export function addBadge(parent, x, y) {
  const badge = addGroup(parent, x, y, "bv-badge");
  add(badge, "circle", "", { r: 7.5 });
  const setShape = attributeSetter(add(badge, "path"), "d");
  return onChange((/** @type {string} */ status) => {
    badge.dataset.status = status;
    setShape(ICONS.get(status) ?? "");
  });
}
