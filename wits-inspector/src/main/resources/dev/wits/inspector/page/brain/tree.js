/** @import { BrainNode } from "../data/types.js" */
/** @import { Block, Sheet } from "./types.js" */
import { box, card } from "./card.js";
import { add, attributeSetter, place } from "./dom.js";
import { iconOf, isArchitecture, isPlain, nameOf, titleOf } from "./kinds.js";
import { rounded } from "./lines.js";
import { readingsText } from "./text.js";

/**
 * Depth runs from the root to the leaves, and breadth from sibling to sibling.
 * @typedef {{depth: number, breadth: number, deep: number, broad: number}} Patch
 * @typedef {Patch & {node: BrainNode, block: Block, parent?: Twig}} Twig
 * @typedef {{twigs: Twig[], patches: Patch[]}} Branch The first twig is the root. Patches cover twigs and lines.
 */

/** A parent stays in the middle of its children while they span no more than this, and else beside the first. */
const CENTERED_SPAN = 330;
const TRAY_RIM = 12;

/**
 * A behaviour tree, from the top down or from left to right. An architecture within it is a box among the leaves.
 * @param {BrainNode} root
 * @param {Sheet} sheet
 * @returns {Block}
 */
export function tree(root, sheet) {
  const isDown = !sheet.turns(root.parent < 0 ? "tree" : "inner tree");
  const { twigs } = grow(root, sheet, isDown, 0);
  const start = Math.min(...twigs.map(({ breadth }) => breadth));
  const point = (/** @type {number} */ depth, /** @type {number} */ breadth) =>
    isDown ? { x: breadth - start, y: depth } : { x: depth, y: breadth - start };
  const corner = point(
    Math.max(...twigs.map(({ depth, deep }) => depth + deep)),
    Math.max(...twigs.map(({ breadth, broad }) => breadth + broad)),
  );
  return {
    width: corner.x,
    height: corner.y,
    draw(group, stage) {
      const [lines, litLines] = [add(group, "g"), add(group, "g")];
      for (const twig of twigs) {
        const { x, y } = point(twig.depth, twig.breadth);
        place(twig.block, group, stage, x, y);
        if (!twig.parent) continue;
        const [from, to] = [twig.parent.depth + twig.parent.deep, twig.depth];
        const [stem, tip, fork] = [middle(twig.parent), middle(twig), (from + to) / 2];
        const d = rounded([point(from, stem), point(fork, stem), point(fork, tip), point(to, tip)]);
        add(lines, "path", "bv-branch", { d });
        const setActivity = attributeSetter(add(litLines, "path", "bv-sap", { d }), "data-status");
        stage.watch((live) => setActivity(live.nodes[twig.node.id].activity));
      }
    },
  };
}

/**
 * Lays out a branch, each child as close to the earlier ones as their outlines allow.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @param {boolean} isDown
 * @param {number} depth
 * @returns {Branch}
 */
function grow(node, sheet, isDown, depth) {
  const isBox = isArchitecture(node);
  const twin = twinOf(node, sheet);
  const block = isBox ? framed(node, sheet) : treeCard(node, sheet, twin);
  const [deep, broad] = isDown ? [block.height, block.width] : [block.width, block.height];
  /** @type {Twig} */
  const twig = { node, block, depth, breadth: 0, deep, broad };
  /** @type {Branch} */
  const branch = { twigs: [twig], patches: [] };
  const children = isBox ? [] : sheet.outline.children(twin ?? node);
  const gap = children.length === 1 ? 16 : 28;
  const heads = children.map((child) => {
    const { twigs, patches } = grow(child, sheet, isDown, depth + deep + gap);
    const shift = clearance(branch.patches, patches) + (isDown ? 12 : 10);
    patches.forEach((patch) => (patch.breadth += shift));
    branch.twigs.push(...twigs);
    branch.patches.push(...patches);
    return Object.assign(twigs[0], { parent: twig });
  });
  if (heads.length > 0) {
    const [first, last] = [middle(heads[0]), middle(heads[heads.length - 1])];
    twig.breadth = (isDown || last - first <= CENTERED_SPAN ? (first + last) / 2 : first) - broad / 2;
    branch.patches.push({ depth: depth + deep, deep: gap, breadth: first, broad: last - first });
  }
  branch.patches.push(twig);
  return branch;
}

/**
 * How far the later patches must move to clear the earlier ones.
 * @param {Patch[]} earlier
 * @param {Patch[]} later
 */
function clearance(earlier, later) {
  let shift = earlier.length === 0 ? 0 : -Infinity;
  for (const a of earlier) {
    for (const b of later) {
      const isLevel = a.depth < b.depth + b.deep + 8 && b.depth < a.depth + a.deep + 8;
      if (isLevel) shift = Math.max(shift, a.breadth + a.broad - b.breadth);
    }
  }
  return shift;
}

/** @param {Patch} patch */
function middle({ breadth, broad }) {
  return breadth + broad / 2;
}

/**
 * A plan's workOn is one step to its user, but a guard and a decorator in the brain. They share the guard's card.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 */
function twinOf(node, { outline }) {
  return outline
    .children(node)
    .find((child) => node.kind === "when" && child.kind === "workOn" && !outline.isFolded(child));
}

/**
 * An architecture in a box of its own, or as a card while it is folded.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 */
function framed(node, sheet) {
  if (sheet.outline.isFolded(node)) return card(node, sheet, { folds: true });
  const note = [titleOf(node), node.detail].filter(Boolean).join(", ");
  return box(node, sheet, sheet.block(node), { note });
}

/**
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @param {BrainNode | undefined} twin
 */
function treeCard(node, sheet, twin) {
  const icon = iconOf(node);
  const showsKind = node.name !== node.kind && (node.children.length > 0 ? node.kind !== "when" : !isPlain(node));
  const { type, label } = node.settings;
  const name = typeof label === "string" ? label : undefined;
  const note =
    [name && typeof type === "string" && type, node.detail].filter(Boolean).join(", ") ||
    (showsKind && node.kind !== "waitFor" ? nameOf({ ...node, name: node.kind }) : "");
  const mayReport = note !== "" || !isPlain(node);
  return card(node, sheet, {
    icon,
    body: twin?.id,
    name,
    note,
    shape: icon === "condition" ? "bv-round" : "",
    folds: node.children.length > 0 && node.parent >= 0,
    room: isPlain(node) ? 0 : 60,
    liveNote: mayReport ? (live) => readingsText(live.nodes[node.id].readings) : undefined,
  });
}

/**
 * A behaviour as one rectangle that an arrow can meet: a tree lies on a tray, and a leaf or a box needs none.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @returns {Block}
 */
export function parcel(node, sheet) {
  const contents = tree(node, sheet);
  if (isArchitecture(node) || sheet.outline.children(node).length === 0) return contents;
  const size = { width: contents.width + 2 * TRAY_RIM, height: contents.height + 2 * TRAY_RIM };
  return {
    ...size,
    draw(group, stage) {
      add(group, "rect", "bv-tray", { ...size, rx: 10 });
      place(contents, group, stage, TRAY_RIM, TRAY_RIM);
    },
  };
}
