/** @import { Live } from "../data/types.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Stage, Transition } from "./types.js" */
import { add, attributeSetter } from "./dom.js";

/** For this many seconds an arrow that was taken stands out more than the last one usually does. */
const FRESH = 0.8;

/**
 * Gives each transition to the machine that draws it. One that crosses levels is drawn by the machine around both of its
 * ends, between the states that hold them, and its label names the ends.
 * @param {Outline} outline
 */
export function transitionsByMachine(outline) {
  const { nodes } = outline;
  /** @type {Map<number, Transition[]>} */
  const machines = new Map();
  for (const owner of nodes) {
    if (owner.role !== "machine") continue;
    owner.links.forEach((link, index) => {
      let host = owner;
      while (host.role !== "machine" || !outline.isWithin(link.to, host.id)) host = nodes[host.parent];
      const lift = (/** @type {number} */ id) => {
        while (nodes[id].parent !== host.id) id = nodes[id].parent;
        return id;
      };
      const to = lift(link.to);
      const from = link.from === null && host === owner ? null : lift(link.from ?? owner.id);
      const ends = [
        link.from !== null && from !== link.from ? `from ${nodes[link.from].name}` : "",
        to === link.to ? "" : `to ${nodes[link.to].name}`,
      ].filter(Boolean);
      const label = ends.length > 0 ? `${link.label} (${ends.join(" ")})` : link.label;
      if (!machines.has(host.id)) machines.set(host.id, []);
      machines.get(host.id)?.push({ from, to, kind: link.kind, label, owner: owner.id, index });
    });
  }
  return machines;
}

/**
 * Adds the group for one link's arrow and label, which lights up while it is the last that its owner took.
 * @param {Element} parent
 * @param {Stage} stage
 * @param {Transition} link
 */
export function addLink(parent, stage, link) {
  const group = add(parent, "g", `bv-link bv-${link.kind}`, { "data-link": `${link.owner} ${link.index}` });
  const setTaken = attributeSetter(group, "data-taken");
  stage.watch((live) => setTaken(howTaken(link, live)));
  return group;
}

/**
 * @param {Transition} link
 * @param {Live} live
 */
function howTaken({ owner, index, to }, live) {
  const move = live.moves.find(({ node }) => node === owner);
  if (move?.link !== index || move.at > live.time) return "no";
  if (live.time - move.at < FRESH) return "now";
  const { activity, since } = live.nodes[to];
  return activity !== "idle" && (since ?? 0) <= move.at + 1e-6 ? "last" : "no";
}
