/** @import { BrainNode } from "../data/types.js" */

/** The kinds that have a picture of their own: what they are called, and the kinds that they hold. */
const ARCHITECTURES = new Map([
  ["machine", { title: "state machine", parts: ["state", "final"] }],
  ["stack", { title: "stack machine", parts: ["task"] }],
  ["fuzzy", { title: "fuzzy machine", parts: ["degree"] }],
  ["subsumption", { title: "subsumption network", parts: ["layer", "suppressor", "inhibitor", "actuator"] }],
  ["regions", { title: "parallel regions", parts: null }],
  ["timetable", { title: "timetable plan", parts: ["goal"] }],
  ["scoring", { title: "scoring plan", parts: ["goal"] }],
  ["search", { title: "search plan", parts: ["goal"] }],
]);

const PLAIN_LEAVES = new Set(["action", "perform", "keepDoing", "condition", "succeed", "fail", "idle", "send"]);
const SILENT = /^(when|(remembering|reactive)?(sequence|selector)|priority|race|invert|force\w+|forever|once)$/i;

/**
 * Icons go by what a kind is called, so that imported kinds such as PipelineSequence get the right one too.
 * @type {[RegExp, string][]}
 */
const BRANCH_ICONS = [
  [/^when$|guard|condition/i, "condition"],
  [/random/i, "random"],
  [/sequence/i, "sequence"],
  [/selector|fallback|recovery/i, "selector"],
  [/priority/i, "priority"],
  [/parallel|race/i, "parallel"],
  [/repeat|retry|forever|until|loop|robin/i, "loop"],
  [/timeout|delay|cooldown|rate/i, "clock"],
];

/**
 * Whether a node is a built-in architecture. A user's own kind may share the name, but then has other children.
 * @param {BrainNode} node
 * @param {BrainNode[]} nodes
 */
export function isArchitecture(node, nodes) {
  const known = ARCHITECTURES.get(node.kind);
  if (!known || node.children.length === 0) return false;
  const { parts } = known;
  // The last child of a plan is its body, which may be anything.
  const held = parts?.includes("goal") ? node.children.slice(0, -1) : node.children;
  return (
    !parts || (held.length > 0 && held.every((id) => parts.includes(nodes[id].kind) && nodes[id].children.length < 2))
  );
}

/**
 * @param {BrainNode} node
 * @param {BrainNode[]} nodes
 */
export function titleOf(node, nodes) {
  return (isArchitecture(node, nodes) && ARCHITECTURES.get(node.kind)?.title) || "behaviour tree";
}

/**
 * The user's name for a node, or else its kind in words.
 * @param {BrainNode} node
 */
export function nameOf({ name, kind }) {
  const isDefault = name === kind && /^[a-z]+([A-Z][a-z]+)+$/.test(kind);
  return isDefault ? kind.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : name;
}

/** @param {BrainNode} node */
export function iconOf({ kind, children }) {
  if (children.length > 0) return BRANCH_ICONS.find(([pattern]) => pattern.test(kind))?.[1] ?? "branch";
  return /condition/i.test(kind) ? "condition" : /^(wait|sleep)/i.test(kind) ? "clock" : "action";
}

/**
 * Whether the kind says nothing that the node's icon does not, and never has readings.
 * @param {BrainNode} node
 */
export function isPlain({ kind }) {
  return PLAIN_LEAVES.has(kind) || SILENT.test(kind);
}
