import { add, addText, attributeSetter } from "./dom.js";
import { NAME, textSetter } from "./text.js";

/** The room after a bar for its figure. */
export const FIGURE = 48;

/**
 * Adds a bar, centred on the group's origin line, and returns the function that sets it.
 * @param {SVGGElement} group
 * @param {number} length
 * @returns {(share: number, figure: string, status: string) => void}
 */
export function addBar(group, length) {
  const bar = add(group, "g", "bv-bar");
  add(bar, "rect", "bv-track", { y: -8, width: length, height: 16, rx: 4 });
  const setWidth = attributeSetter(add(bar, "rect", "bv-level", { y: -8, height: 16, rx: 4 }), "width");
  const setFigure = textSetter(addText(bar, "bv-name bv-end", length + FIGURE - 4, 0), FIGURE - 8, NAME);
  const setStatus = attributeSetter(bar, "data-status");
  return (share, figure, status) => {
    setWidth(Math.round(length * Math.min(1, Math.max(0, share || 0))));
    setFigure(figure);
    setStatus(status);
  };
}
