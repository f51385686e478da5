/** @import { Block } from "./types.js" */
import { place } from "./dom.js";

const GAP = 18;

/**
 * Blocks side by side, wrapped into rows. By default the whole is about twice as wide as it is high.
 * @param {Block[]} blocks
 * @param {number} [widest]
 * @returns {Block}
 */
export function shelves(blocks, widest) {
  widest ??= Math.sqrt(2 * blocks.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0));
  let [x, top, width, height] = [0, 0, 0, 0];
  const corners = blocks.map((block) => {
    if (x > 0 && x + block.width > widest) [x, top] = [0, height + GAP];
    const corner = { x, y: top };
    [width, height] = [Math.max(width, x + block.width), Math.max(height, top + block.height)];
    x += block.width + GAP;
    return corner;
  });
  return {
    width,
    height,
    draw: (group, stage) => blocks.forEach((block, i) => place(block, group, stage, corners[i].x, corners[i].y)),
  };
}
