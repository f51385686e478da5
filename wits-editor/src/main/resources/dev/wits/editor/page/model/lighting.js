/** @import { Brain, BrainNode, Live, LiveNode } from "wits/data/types.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Item } from "./item.js" */
/** @import { Sketch } from "./sketch.js" */
import { childrenOf } from "./drawing.js";
import { settingOf } from "./fields.js";

/** @type {LiveNode} */
const IDLE = { activity: "idle", since: null, reason: "", exit: null, exitedAt: null, readings: {} };

/**
 * Finds the nodes of a running brain that were built from each item. Where the two differ, as under a parameter that
 * stands for a node, it stops, since nothing is better shown than something wrong.
 * @param {Sketch} sketch
 * @param {Brain} brain
 */
export function matchesOf(sketch, { name, nodes }) {
  /** @type {Map<Item, number[]>} */
  const matches = new Map();
  /** @type {(item: Item | undefined, node: BrainNode, depth: number) => void} */
  const match = (item, node, depth) => {
    if (!item || item.sort === "hole" || depth > 512) return;
    if (item.sort === "entry" && item.slot?.isNamed && item.noun !== "actuator" && item.name !== node.name) return;
    matches.set(item, [...(matches.get(item) ?? []), node.id]);
    const children = childrenOf(item);
    if (item.usesPart) return match(sketch.part(item.name)?.body?.items[0], node, depth + 1);
    if (item.isShort && item.kind && children.length === 1) return match(children[0], node, depth + 1);
    const holder = item.kind?.key === "workOn" ? (nodes[node.children[0]] ?? node) : node;
    if (holder.children.length !== children.length) return;
    children.forEach((child, i) => match(child, nodes[holder.children[i]], depth + 1));
  };
  const [top] = sketch.tops;
  const own = settingOf(top, "name") || top.file.replace(/^.*\//, "").replace(/\..*/, "");
  if (own === name) match(sketch.sheets[0], nodes[0], 0);
  return matches;
}

/**
 * What a drawing's nodes are doing. Of several uses of a part, one that runs is shown.
 * @param {Drawing} drawing
 * @param {Map<Item, number[]>} [matches]
 * @param {Live} [live]
 * @returns {Live}
 */
export function lit({ items }, matches, live) {
  const nodes = items.map((item) => {
    const uses = (item && live && matches?.get(item)?.map((id) => live.nodes[id])) || [];
    const node = uses.find(({ activity }) => activity !== "idle") ?? uses[0] ?? IDLE;
    // On a card, readings would take the place of the settings that are being edited.
    return item?.sort === "node" && !item.slots.some(({ isNamed }) => isNamed) ? { ...node, readings: {} } : node;
  });
  return { time: live?.time ?? 0, nodes, moves: [] };
}
