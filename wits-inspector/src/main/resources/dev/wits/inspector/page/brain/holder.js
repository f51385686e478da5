/** @import { BrainNode, Live } from "../data/types.js" */
/** @import { Look } from "./card.js" */
/** @import { Block, Sheet } from "./types.js" */
import { box, card } from "./card.js";
import { isArchitecture, isLeaf, isPlain, nameOf, titleOf } from "./kinds.js";
import { readingsText } from "./text.js";
import { tree } from "./tree.js";

/**
 * A state, task or layer: one card if its body is a leaf, and otherwise a box around the body.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @param {Look} look
 * @returns {Block}
 */
export function holder(node, sheet, look = {}) {
  const { nodes } = sheet.outline;
  const body = nodes[node.children[0]];
  if (!body || isLeaf(body) || sheet.outline.isFolded(node)) return holderCard(node, sheet, look);
  const isMerged = isArchitecture(body) && !sheet.outline.isFolded(body) && !body.isApart;
  const about = isMerged ? [body.role === "machine" ? "" : titleOf(body), body.detail] : [];
  return box(node, sheet, body.isApart ? tree(body, sheet) : sheet.block(body), {
    status: activityOf(node),
    note: [node.detail, ...about].filter(Boolean).join(", "),
    body: isMerged ? body.id : undefined,
    ...look,
  });
}

/**
 * A holder's card, which names the body if that is a leaf.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @param {Look} look
 */
export function holderCard(node, sheet, look = {}) {
  const body = sheet.outline.nodes[node.children[0]];
  const common = { status: activityOf(node), note: node.detail, width: 76 };
  if (!body || !isLeaf(body)) return card(node, sheet, { ...common, folds: Boolean(body), ...look });
  const simplified = (/** @type {string} */ name) => name.toLowerCase().replaceAll("_", " ");
  const deed = `${simplified(body.name) === simplified(node.name) ? "" : nameOf(body)} ${body.detail}`.trim();
  return card(node, sheet, {
    ...common,
    note: [deed, node.detail].filter(Boolean).join(", "),
    body: body.id,
    ...(isPlain(body) ? {} : { room: 72, liveNote: (live) => readingsText(live.nodes[body.id].readings) }),
    ...look,
  });
}

/**
 * Being left is the normal end of a state, so how it ended is no news.
 * @param {BrainNode} node
 * @returns {(live: Live) => string}
 */
function activityOf({ id }) {
  return (live) => live.nodes[id].activity;
}
