/** @import { Brain, BrainNode } from "./types.js" */

/** Roles that never finish by themselves. */
const ENDLESS = ["stack", "fuzzy", "network"];

/**
 * Says why a breakpoint on a node could not stop the game, or gives the empty text if it could.
 * @param {Brain["nodes"]} nodes
 * @param {BrainNode} node
 */
export function whyUnbreakable(nodes, node) {
  return startsOnce(nodes, node) ? "it starts with the brain and never ends." : "";
}

/**
 * @param {Brain["nodes"]} nodes
 * @param {BrainNode} node
 * @returns {boolean}
 */
function startsOnce(nodes, node) {
  const parent = nodes[node.parent];
  if (!isEndless(nodes, node)) return false;
  if (!parent) return true;
  // A layer has a breakpoint of its own sort, and so is passed over.
  const around = parent.role === "layer" ? nodes[parent.parent] : parent;
  return (parent.role === "layer" || passesOn(parent, node)) && startsOnce(nodes, around);
}

/**
 * Whether a parent runs a child for as long as it runs itself.
 * @param {BrainNode} parent
 * @param {BrainNode} child
 */
function passesOn({ role, kind }, child) {
  return role === "regions" || kind === "forever" || kind === "parallel" || (role === "plan" && child.role !== "goal");
}

/**
 * @param {Brain["nodes"]} nodes
 * @param {BrainNode} node
 * @returns {boolean}
 */
function isEndless(nodes, { role, kind, children }) {
  const inside = children.map((id) => nodes[id]);
  if (role === "machine") return inside.every((state) => state.kind !== "final");
  if (role === "plan") return inside.slice(-1).every((body) => isEndless(nodes, body));
  if (role === "regions" || kind === "parallel") return inside.every((child) => isEndless(nodes, child));
  return ENDLESS.includes(role) || ["forever", "keepDoing", "idle", "workOn"].includes(kind);
}
