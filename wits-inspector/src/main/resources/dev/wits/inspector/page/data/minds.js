/** @import { Brain, BrainNode, Live, LiveNode, Mind } from "./types.js" */
/** @import { History } from "./history.js" */
import { heardIn } from "../brain/wiring.js";

/** @type {LiveNode} */
const NEVER_RUN = { activity: "idle", since: null, reason: "", exit: null, exitedAt: null, readings: {} };

/** @type {WeakMap<Brain, BrainNode[]>} */
const networks = new WeakMap();

/**
 * An agent's mind in a frame, if it was followed then.
 * @param {History} history
 * @param {number} frame
 * @param {number} id
 * @returns {Mind | null}
 */
export function mindAt(history, frame, id) {
  const followed = history.part(frame, "minds")?.[id];
  if (!followed) return null;
  const own = (/** @type {string} */ name) => history.part(frame, `${name}:${id}`);
  const brain = history.part(frame, followed.brain);
  const live = liveOf(brain, followed.time, own("state"), own("exits"));
  const [explanation, traits, memory, values] = ["explanation", "traits", "memory", "values"].map(own);
  return { id, brain, live, explanation, traits, memory, values: values ?? [] };
}

/**
 * @param {Brain} brain
 * @param {number} time
 * @param {(Partial<LiveNode> & {id: number})[]} state
 * @param {{exits: [number, LiveNode["exit"], number][], moves: Live["moves"]}} past
 * @returns {Live}
 */
export function liveOf(brain, time, state, { exits, moves }) {
  const nodes = brain.nodes.map(() => NEVER_RUN);
  for (const [node, exit, exitedAt] of exits) nodes[node] = { ...NEVER_RUN, exit, exitedAt };
  for (const node of state) nodes[node.id] = { ...nodes[node.id], ...node, ...(node.exit && { exitedAt: time }) };
  const live = { time, nodes, moves };
  for (const network of networksOf(brain)) markQuiet(brain, network, live);
  return live;
}

/** @param {Brain} brain */
export function networksOf(brain) {
  const found = networks.get(brain) ?? brain.nodes.filter(({ role }) => role === "network");
  networks.set(brain, found);
  return found;
}

/**
 * All of a network runs all the time, so its members that have no effect must say so.
 * @param {Brain} brain
 * @param {BrainNode} network
 * @param {Live} live
 */
function markQuiet(brain, { id, children, links }, live) {
  if (live.nodes[id].activity !== "running") return;
  const members = children.map((child) => brain.nodes[child]);
  const actuators = members.filter(({ role }) => role === "actuator");
  const heard = heardIn(
    actuators,
    d3.group(links, ({ to }) => to),
    live,
  );
  for (const { id, role } of members) {
    const { blocking, message } = live.nodes[id].readings;
    const flow = message === undefined ? "silent" : heard.has(id) ? undefined : "lost";
    live.nodes[id] = { ...live.nodes[id], quiet: role !== "junction" ? flow : blocking ? undefined : "open" };
  }
}

/**
 * Whether a node runs, and in a network whether it also has an effect.
 * @param {Partial<LiveNode>} node
 */
export function isActing({ activity, quiet }) {
  return activity === "running" && !quiet;
}

/**
 * The name of the part that holds an agent's brain, in each frame that is kept and in which it was followed.
 * @param {History} history
 * @param {number} agent
 * @returns {(string | undefined)[]}
 */
export function brainsOf(history, agent) {
  return history.trace("minds", `brain of ${agent}`, (minds) => minds[agent]?.brain);
}
