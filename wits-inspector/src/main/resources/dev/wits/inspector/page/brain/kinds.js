/** @import { BrainNode, Role } from "../data/types.js" */

/** @type {Map<Role, string>} The roles that have a picture of their own, and what they are called. */
const ARCHITECTURES = new Map([
  ["machine", "state machine"],
  ["stack", "stack machine"],
  ["fuzzy", "fuzzy machine"],
  ["network", "subsumption network"],
  ["regions", "parallel regions"],
  ["plan", "plan"],
]);

/** @type {Map<Role, string>} */
const ICONS = new Map([
  ["condition", "condition"],
  ["guard", "condition"],
  ["wait", "clock"],
  ["timer", "clock"],
  ["sequence", "sequence"],
  ["selector", "selector"],
  ["priority", "priority"],
  ["parallel", "parallel"],
  ["random", "random"],
  ["loop", "loop"],
]);

/** In lower case, since imported trees have many of them in capitals. */
const PLAIN_KINDS = new Set(
  [
    "action perform keepdoing condition succeed fail idle send",
    "when priority race invert forcesuccess forcefailure forever once",
    "sequence rememberingsequence reactivesequence selector rememberingselector reactiveselector",
  ].flatMap((kinds) => kinds.split(" ")),
);

/** @param {BrainNode} node */
export function isArchitecture({ role }) {
  return ARCHITECTURES.has(role);
}

/**
 * Whether a node can be named on the card of the state that holds it.
 * @param {BrainNode} node
 */
export function isLeaf({ children, isApart }) {
  return children.length === 0 && !isApart;
}

/** @param {BrainNode} node */
export function titleOf({ role, kind }) {
  if (kind === "taskNetwork") return "task network";
  return role === "plan" ? `${kind} plan` : (ARCHITECTURES.get(role) ?? "behaviour tree");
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
export function iconOf({ role, children }) {
  return ICONS.get(role) ?? (children.length > 0 ? "branch" : "action");
}

/**
 * Whether the kind says nothing that the node's icon does not, and never has readings.
 * @param {BrainNode} node
 */
export function isPlain({ kind }) {
  return PLAIN_KINDS.has(kind.toLowerCase());
}
