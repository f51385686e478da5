/** @import { BrainNode } from "../data/types.js" */
/** @import { Block, Sheet } from "./types.js" */
import { add, place } from "./dom.js";
import { tree } from "./tree.js";

const GAP = 28;

/**
 * Parallel regions, parted by dashed lines as in a statechart.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @returns {Block}
 */
export function regions(node, sheet) {
  const isDown = sheet.turns("regions");
  const blocks = sheet.outline.children(node).map((child) => tree(child, sheet));
  const length = d3.sum(blocks, (block) => GAP + (isDown ? block.height : block.width)) - GAP;
  const breadth = Math.max(...blocks.map((block) => (isDown ? block.width : block.height)));
  return {
    width: isDown ? breadth : length,
    height: isDown ? length : breadth,
    draw(group, stage) {
      let at = 0;
      for (const block of blocks) {
        const d = isDown ? `M0 ${at - GAP / 2}h${breadth}` : `M${at - GAP / 2} 0v${breadth}`;
        if (at > 0) add(group, "path", "bv-divider", { d });
        place(block, group, stage, isDown ? (breadth - block.width) / 2 : at, isDown ? at : 0);
        at += GAP + (isDown ? block.height : block.width);
      }
    },
  };
}
