/** @import { BrainNode, Mind, Role } from "../data/types.js" */
/** @import { Finding } from "./evidence.js" */
import { Evidence } from "./evidence.js";
import { fuzzy, machine, paused, pushRules, stack, waysInto } from "./machines.js";
import { quiet } from "./networks.js";
import { plan } from "./plans.js";
import { culprits, decorator, inTurn, priority, random } from "./trees.js";

/** @type {Partial<Record<Role, (facts: Evidence, parent: BrainNode, child: BrainNode) => Finding | undefined>>} */
const BY_PARENT = { machine, stack, fuzzy, plan, priority, random, sequence: inTurn, selector: inTurn };

/**
 * Finds what keeps a node from running. It reasons from what the mind did in its latest tick, and asks the game
 * nothing, so it works on a recording too.
 * @param {Mind} mind
 * @param {number} id
 * @returns {{now: Finding[], then: Finding[]}} what stands in the way now, and what the node would need after that
 */
export function whyNot(mind, id) {
  const facts = new Evidence(mind);
  const node = facts.nodes[id];
  if (facts.wasReached(node)) return { now: reached(facts, node), then: [] };
  const way = [node];
  while (way[0].parent >= 0 && !facts.wasReached(facts.nodes[way[0].parent])) way.unshift(facts.nodes[way[0].parent]);
  const parent = facts.nodes[way[0].parent];
  const now = parent
    ? obstacle(facts, parent, way[0])
    : { node: 0, text: "The brain has not been seen to tick, or was stopped." };
  // A priority has asked its child's guard already.
  const rest = way.slice(parent?.role === "priority" && way[0].kind === "when" ? 1 : 0);
  return { now: [now], then: rest.flatMap((each) => requirement(facts, each, each === way[0]) ?? []) };
}

/**
 * @param {Evidence} facts
 * @param {BrainNode} node
 * @returns {Finding[]}
 */
function reached(facts, node) {
  const state = facts.state(node);
  if (state.activity === "paused") return [paused(facts, node)];
  if (state.quiet) return quiet(facts, node);
  if (state.activity === "running") return [];
  return [
    {
      node: node.id,
      text: `${facts.name(node)} has its turn, and ${facts.ending(node)}.`,
      tests: culprits(facts, node),
    },
  ];
}

/**
 * Why a parent that the tick reached did not pass it to a child.
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} child
 * @returns {Finding}
 */
function obstacle(facts, parent, child) {
  if (facts.state(parent).activity === "paused") return paused(facts, parent);
  const known = (BY_PARENT[parent.role] ?? decorator)(facts, parent, child);
  if (known) return known;
  const other = facts.children(parent).find((each) => facts.runs(each) && each.role !== "goal");
  const { reason } = facts.state(other ?? parent);
  const past = facts.state(child).exit
    ? `${facts.name(child)} ${facts.ending(child)}`
    : `${facts.name(child)} has not been started`;
  const present = other
    ? `runs ${facts.name(other)}${reason ? `, because ${reason}` : ""}`
    : facts.runs(parent)
      ? "has not started it since"
      : facts.ending(parent);
  return {
    node: other?.id ?? parent.id,
    text: `${past}. The ${parent.kind} around it ${present}.`,
    tests: culprits(facts, child),
  };
}

/**
 * What a node on the way down needs, once all above it runs.
 * @param {Evidence} facts
 * @param {BrainNode} node
 * @param {boolean} isFirst then its parent's part has been told
 * @returns {Finding | undefined}
 */
function requirement(facts, node, isFirst) {
  const parent = facts.nodes[node.parent];
  const [id, name] = [node.id, facts.name(node)];
  if (node.kind === "when")
    return { node: id, text: `The guard of ${name} must open.`, tests: [facts.ownTest(node, "not asked")] };
  if (isFirst) return undefined;
  const isInitial = parent.links.some(({ kind, to }) => kind === "initial" && to === id);
  const before = facts.children(parent).filter((sibling) => sibling.id < id);
  if (isInitial || (before.length === 0 && !["machine", "fuzzy", "plan", "random"].includes(parent.role)))
    return undefined;
  if (parent.role === "machine")
    return { node: id, text: `A transition must lead to ${name}.`, tests: waysInto(facts, node) };
  if (parent.role === "stack")
    return { node: id, text: `${name} must be pushed.`, tests: pushRules(facts, node, false) };
  if (parent.role === "fuzzy") return fuzzy(facts, parent, node);
  if (node.role === "goal") return { node: id, text: `The plan must give ${name} its turn.` };
  if (parent.role === "random") return { node: id, text: `The draw must fall on ${name}.` };
  if (parent.role !== "sequence" && parent.role !== "selector") return undefined;
  const tests = before.filter(({ role }) => role === "condition").map((each) => facts.ownTest(each, "not asked"));
  const earlier = before.length === 1 ? facts.name(before[0]) : `All ${before.length} before ${name}`;
  return { node: id, text: `${earlier} must ${parent.role === "sequence" ? "succeed" : "fail"}.`, tests };
}
