/** @import { BrainNode } from "../data/types.js" */
/** @import { Evidence, Finding, Test } from "./evidence.js" */
import { seconds } from "../brain/text.js";

const MOST_CULPRITS = 8;

/**
 * The innermost nodes that decided how a node last ended.
 * @param {Evidence} facts
 * @param {BrainNode} node
 * @returns {Test[]}
 */
export function culprits(facts, node) {
  const { exit, exitedAt } = facts.state(node);
  if (exit !== "success" && exit !== "failure") return [];
  const ended = facts.children(node).filter((child) => {
    const state = facts.state(child);
    return state.exitedAt === exitedAt && state.exit !== "interrupted";
  });
  const alike = ended.filter((child) => facts.state(child).exit === exit);
  if (ended.length > 0) {
    return (alike.length > 0 ? alike : ended).flatMap((child) => culprits(facts, child)).slice(0, MOST_CULPRITS);
  }
  if (node.role === "condition" || (node.kind === "when" && exit === "failure")) {
    return [facts.ownTest(node, exit === "success")];
  }
  const left = coolingFor(facts, node);
  const verdict = left
    ? `cools down for ${left} more`
    : node.kind === "timeout"
      ? "ran out of time"
      : facts.ending(node);
  return [facts.readBy(node, node.name, verdict)];
}

/**
 * @param {Evidence} facts
 * @param {BrainNode | undefined} node
 */
function coolingFor(facts, node) {
  const left = node?.kind.startsWith("cooldown") ? Number(facts.state(node).readings["seconds left"]) : 0;
  return left > 0 ? seconds(left) : "";
}

/**
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} child
 * @returns {Finding | undefined}
 */
export function priority(facts, parent, child) {
  const chosen = facts.children(parent).findLast((each) => facts.wasReached(each));
  const isGuard = (/** @type {BrainNode} */ node) => node.kind === "when";
  if (chosen && chosen.id < child.id) {
    const tests = [
      ...(isGuard(chosen) ? [facts.ownTest(chosen, true)] : []),
      ...(isGuard(child) ? [facts.ownTest(child, "not asked")] : []),
    ];
    return { node: chosen.id, text: `${facts.name(chosen)} ranks higher, and has the turn.`, tests };
  }
  const left = coolingFor(facts, isGuard(child) ? facts.children(child)[0] : child);
  if (left) return { node: child.id, text: `${facts.name(child)} cools down for ${left} more.` };
  if (!isGuard(child)) return undefined;
  return { node: child.id, text: `The guard of ${facts.name(child)} is shut.`, tests: [facts.ownTest(child, false)] };
}

/**
 * A sequence or a selector.
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} child
 * @returns {Finding | undefined}
 */
export function inTurn(facts, parent, child) {
  const siblings = facts.children(parent);
  const current = siblings.find((each) => facts.runs(each)) ?? siblings.findLast((each) => facts.wasReached(each));
  if (!current) return undefined;
  const [own, other] = [facts.name(child), facts.name(current)];
  if (current.id > child.id) {
    const text = `${own} ${facts.ending(child)}, and the ${parent.role} has gone on to ${other}.`;
    return { node: child.id, text: `${text} It gets a new turn when that starts over.`, tests: culprits(facts, child) };
  }
  if (!facts.runs(current)) {
    const text = `${other} comes before ${own} and ${facts.ending(current)}, which ended the ${parent.role}.`;
    return { node: current.id, text, tests: culprits(facts, current) };
  }
  const text = `${other} comes first and still runs. ${own} waits for it to ${parent.role === "sequence" ? "succeed" : "fail"}.`;
  const holds = current.kind === "when" ? true : current.kind === "waitUntil" ? false : undefined;
  return { node: current.id, text, tests: holds === undefined ? [] : [facts.ownTest(current, holds)] };
}

/**
 * A guard, a timer, a loop or another decorator.
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} child
 * @returns {Finding | undefined}
 */
export function decorator(facts, parent, child) {
  const [node, own] = [parent.id, facts.name(child)];
  const left = facts.state(parent).readings["seconds left"];
  if (parent.kind === "when")
    return { node, text: `The guard of ${own} is shut.`, tests: [facts.ownTest(parent, false)] };
  if (coolingFor(facts, parent)) return { node, text: `${own} cools down for ${coolingFor(facts, parent)} more.` };
  if (parent.kind === "delay") return { node, text: `A delay holds ${own} back for ${seconds(Number(left))} more.` };
  if (parent.kind === "once") return { node, text: `${own} may run only once, and has.` };
  if (parent.kind === "timeout") return { node, text: `${own} ran out of time.` };
  if (parent.kind === "until" && !facts.runs(parent)) {
    return { node, text: `The loop around ${own} has ended.`, tests: [facts.ownTest(parent, true)] };
  }
  return undefined;
}

/**
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} child
 * @returns {Finding | undefined}
 */
export function random(facts, parent, child) {
  const drawn = facts.children(parent).find((each) => facts.wasReached(each));
  const text = drawn ? `The draw fell on ${facts.name(drawn)}, and not on ${facts.name(child)}.` : "Every weight is 0.";
  const weights = facts.readBy(parent, "the weights", "");
  return { node: drawn?.id ?? parent.id, text, tests: weights.values.length > 0 ? [weights] : [] };
}
