/** @import { BrainNode, Link, Live } from "../data/types.js" */

/**
 * Puts a network's nodes on tracks, from the top down. Each layer starts a track, later layers above earlier ones, and
 * whatever first takes its output goes on along it. A second taker starts a spur below.
 * @param {BrainNode[]} parts layers, then junctions, then actuators
 * @param {Link[]} links
 * @returns {BrainNode[][]}
 */
export function tracksOf(parts, links) {
  /** @type {BrainNode[][]} */
  const tracks = [];
  for (const part of parts) {
    const source = links.find(({ to, kind }) => to === part.id && kind === "wire")?.from;
    const index = tracks.findIndex((track) => track.some(({ id }) => id === source));
    if (index < 0) tracks.unshift([part]);
    else if (tracks[index].at(-1)?.id === source) tracks[index].push(part);
    else tracks.splice(index + 1, 0, [part]);
  }
  return tracks;
}

/**
 * Follows the messages back from the actuators, and returns the nodes and links whose message has an effect. Any other
 * message is lost.
 * @param {BrainNode[]} actuators
 * @param {Map<number, Link[]>} inputs by the node that they lead to
 * @param {Live} live
 * @returns {Set<number | Link>}
 */
export function heardIn(actuators, inputs, live) {
  /** @type {Set<number | Link>} */
  const heard = new Set();
  for (const actuator of actuators) {
    /** @type {number | null} */
    let id = actuator.id;
    while (id !== null) {
      heard.add(id);
      /** @type {string} */
      const wanted = live.nodes[id].readings.blocking ? "control" : "wire";
      /** @type {Link | undefined} */
      const link = inputs.get(id)?.find(({ kind }) => kind === wanted);
      if (link) heard.add(link);
      id = link?.from ?? null;
    }
  }
  return heard;
}
