/** @import { BrainNode } from "../data/types.js" */
/** @import { Evidence, Finding } from "./evidence.js" */

/**
 * Why a layer, a junction or an actuator has no effect.
 * @param {Evidence} facts
 * @param {BrainNode} member
 * @returns {Finding[]}
 */
export function quiet(facts, member) {
  const { links } = facts.nodes[member.parent];
  const blocks = (/** @type {number} */ id) => Boolean(facts.state(facts.nodes[id]).readings.blocking);
  /** @type {(node: BrainNode, kind: string) => BrainNode} */
  const input = (node, kind) => facts.nodes[links.find((link) => link.to === node.id && link.kind === kind)?.from ?? 0];
  /** @type {(node: BrainNode) => BrainNode} The layer whose turn it is on a node's output. */
  const sender = (node) => (node.role === "layer" ? node : sender(input(node, blocks(node.id) ? "control" : "wire")));
  /** @type {(layer: BrainNode) => Finding} */
  const silent = (layer) => {
    const read = facts.readBy(layer, "it has read", "");
    return {
      node: layer.id,
      text: `${facts.name(layer)} sends no message.`,
      tests: read.values.length > 0 ? [read] : [],
    };
  };
  /** @type {(junction: BrainNode, victim: string) => Finding} */
  const blocked = (junction, victim) => {
    const winner = sender(input(junction, "control"));
    const { message } = facts.state(winner).readings;
    const how = message === undefined ? `, and that still ${junction.detail || "holds"}` : `, by sending ${message}`;
    const verb = junction.kind === "suppressor" ? "suppresses" : "inhibits";
    const read = facts.readBy(winner, `${winner.name} has read`, "");
    return {
      node: junction.id,
      text: `${facts.name(winner)} ${verb} ${victim}${how}.`,
      tests: read.values.length > 0 ? [read] : [],
    };
  };
  /** @type {(node: BrainNode) => Finding} */
  const empty = (node) => {
    if (node.role === "layer") return silent(node);
    return blocks(node.id) ? blocked(node, facts.name(sender(input(node, "wire")))) : empty(input(node, "wire"));
  };
  if (member.role === "junction") return [empty(input(member, "control"))];
  if (facts.state(member).quiet === "silent") return [empty(member)];
  /** @type {(id: number) => Finding[]} */
  const losses = (id) =>
    links
      .filter(({ from }) => from === id)
      .flatMap(({ to, kind }) =>
        kind === "wire" && blocks(to) ? blocked(facts.nodes[to], facts.name(member)) : losses(to),
      );
  return losses(member.id);
}
