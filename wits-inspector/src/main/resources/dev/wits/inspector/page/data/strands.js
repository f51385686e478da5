/** @import { Strand } from "./types.js" */

/**
 * The names in what an agent is doing, each with what joins it to the one before.
 * @param {Strand[]} strands
 */
function piecesOf(strands) {
  return strands.flatMap(({ trail, source }, strand) => [
    ...trail.map((name, i) => ({ strand, joint: i > 0 ? " › " : " + ", name })),
    ...(source === undefined ? [] : [{ strand, joint: ": ", name: source }]),
  ]);
}

/**
 * What an agent is doing, in words: `fight › aim + steer: dodge`.
 * @param {Strand[]} strands
 * @param {number} from how many names to leave out at the start
 */
export function labelOf(strands, from = 0) {
  return piecesOf(strands)
    .slice(from)
    .map(({ joint, name }, i) => (i > 0 ? joint : "") + name)
    .join("");
}

/**
 * The label, then ever shorter ends of it. One that leaves out something done at the same time says so.
 * @param {Strand[]} strands
 */
export function shortenings(strands) {
  return piecesOf(strands).map(({ strand }, i) => (strand > 0 ? "… " : "") + labelOf(strands, i));
}
