/** @import { BrainNode } from "../data/types.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Block, Sheet, Size } from "./types.js" */
import { OVERVIEW, READABLE } from "./camera.js";
import { fuzzy } from "./fuzzy.js";
import { isArchitecture } from "./kinds.js";
import { LISTS, machine } from "./machine.js";
import { network } from "./network.js";
import { plan } from "./plan.js";
import { regions } from "./regions.js";
import { stack } from "./stack.js";
import { transitionsByMachine } from "./transitions.js";
import { tree } from "./tree.js";

/** @type {Record<string, (node: BrainNode, sheet: Sheet) => Block>} */
const PICTURES = { machine, stack, fuzzy, network, regions, plan };

/** Larger brains are not worth trying in every direction: none would fit. */
const MOST_NODES_TRIED = 120;
/** How many times larger folding must make a picture, if it leaves it too small to read all the same. */
const WORTH_FOLDING = 1.2;

/** The directions for a brain that must be scrolled: trees grow sideways, so that they scroll like a page. */
const SCROLLING = ["tree", "inner tree"];

/**
 * Chooses how a brain opens: whole if that is readable, or else with its trees folded if that helps to take in all of
 * its architectures at once. A folded tree still names the leaf that runs.
 * @param {Outline} outline
 * @param {Size} pane
 * @param {Map<string, any>} cache
 */
export function chooseFolds(outline, pane, cache) {
  outline.unfoldAll();
  if (outline.nodes.length > MOST_NODES_TRIED) return;
  const whole = chooseTurns(outline, pane, cache).scale;
  if (whole >= READABLE) return;
  outline.foldTrees();
  const folded = chooseTurns(outline, pane, cache).scale;
  if (folded < READABLE && folded < WORTH_FOLDING * whole) outline.unfoldAll();
}

/**
 * Finds the directions in which a brain's machines and trees come out largest in the pane.
 * @param {Outline} outline
 * @param {Size} pane
 * @param {Map<string, any>} cache
 * @returns {{turns: Set<string>, scale: number}}
 */
export function chooseTurns(outline, pane, cache) {
  if (outline.nodes.length > MOST_NODES_TRIED) return { turns: new Set(SCROLLING), scale: 0 };
  /** @type {Set<string>} */
  const choices = new Set();
  layOut(outline, (choice) => !choices.add(choice), cache);
  const mayList = choices.delete(LISTS);
  const best = bestOf(choices, [], outline, pane, cache);
  const listed = mayList && best.scale < OVERVIEW ? bestOf(choices, [LISTS], outline, pane, cache) : best;
  return listed.scale >= READABLE ? listed : best;
}

/**
 * @param {Set<string>} choices
 * @param {string[]} settled
 * @param {Outline} outline
 * @param {Size} pane
 * @param {Map<string, any>} cache
 */
function bestOf(choices, settled, outline, pane, cache) {
  let best = { score: -Infinity, turns: new Set(SCROLLING), scale: 0 };
  for (let bits = 0; bits < 2 ** choices.size; bits++) {
    const turns = new Set([...settled, ...[...choices].filter((_, i) => bits & (1 << i))]);
    const { width, height } = layOut(outline, (choice) => turns.has(choice), cache);
    // Past full size, and between near equals, the usual direction wins.
    const scale = Math.min(1.05, pane.width / width, pane.height / height);
    const score = scale * 0.96 ** turns.size + Number(scale >= READABLE);
    if (score > best.score) best = { score, turns, scale };
  }
  return best;
}

/**
 * @param {Outline} outline
 * @param {(choice: string) => boolean} turns
 * @param {Map<string, any>} cache
 */
export function layOut(outline, turns, cache) {
  /** @type {Map<BrainNode, Block>} Columns measure their blocks twice, which must not double at each level. */
  const blocks = new Map();
  /** @type {Sheet} */
  const sheet = {
    outline,
    turns,
    cache,
    transitions: transitionsByMachine(outline),
    block(node) {
      const hasPicture = isArchitecture(node) && !outline.isFolded(node);
      const block = blocks.get(node) ?? (hasPicture ? PICTURES[node.role] : tree)(node, sheet);
      blocks.set(node, block);
      return block;
    },
  };
  const [root] = outline.nodes;
  return root.isApart ? tree(root, sheet) : sheet.block(root);
}
