/** @import { History } from "./history.js" */
/** @import { Brain, LiveNode } from "./types.js" */
import { brainsOf, isActing, liveOf, networksOf } from "./minds.js";

/** @typedef {{ticks: number, runs: number, last: number}} Share How long and how often, and its latest frame. */

/**
 * How much of the kept time each node of an agent has run, by its path, so that an edit loses nothing. A node counts in
 * each tick that it runs or finishes in.
 * @param {History} history
 * @param {number} agent
 */
export function sharesOf(history, agent) {
  const brains = brainsOf(history, agent);
  const running = history.trace(`state:${agent}`, "running", (state, frame) => {
    const name = brains[frame - history.first];
    return name ? pathsThatRan(history.part(frame, name), state) : [];
  });
  /** @type {Map<string, Share>} */
  const shares = new Map();
  let total = 0;
  running.forEach((paths = [], i) => {
    const frame = history.first + i;
    if (!brains[i] || history.tick(frame) === 0) return;
    const ticks = brains[i - 1] ? Math.max(1, history.tick(frame) - history.tick(frame - 1)) : 1;
    total += ticks;
    for (const path of paths) {
      const share = shares.get(path) ?? { ticks: 0, runs: 0, last: -Infinity };
      share.ticks += ticks;
      share.runs += Number(share.last !== frame - 1);
      share.last = frame;
      shares.set(path, share);
    }
  });
  return { total, shares };
}

/**
 * @param {Brain} brain
 * @param {(Partial<LiveNode> & {id: number})[]} state
 */
function pathsThatRan(brain, state) {
  const nodes = networksOf(brain).length > 0 ? liveOf(brain, 0, state, { exits: [], moves: [] }).nodes : null;
  return state
    .filter((node) => isActing(nodes?.[node.id] ?? node) || node.exit === "success" || node.exit === "failure")
    .map(({ id }) => brain.nodes[id].path);
}
