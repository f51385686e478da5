/**
 * Where edges meet a vertex. `along` runs with the flow of the graph, and `across` at right angles to it.
 *
 * @typedef {{along: number, across: number}} Spot
 * @typedef {Spot & {isOnFlank: boolean}} Port
 * @typedef {{start: Spot, size: Spot, low: number, high: number}} Berth A vertex's outline, and the free room across.
 */

const GAP = 13;
const CORNER = 9;
const FLANK_INSET = 20;

/**
 * Gives a port to each edge that leaves one end of a vertex. Edges that head well past it leave by a flank, in an arc.
 * @param {Berth} berth
 * @param {boolean} isAfter whether this is the end that faces the later ranks
 * @param {number[]} headings where each edge crosses the next rank
 * @returns {Port[]} in the order of the headings
 */
export function portsOf({ start, size, low, high }, isAfter, headings) {
  const end = start.along + (isAfter ? size.along : 0);
  const ports = headings.map((across) => ({ along: end, across, isOnFlank: false }));
  for (const [flank, outward] of [
    [start.across, -1],
    [start.across + size.across, 1],
  ]) {
    const past = ports.filter((port) => !port.isOnFlank && outward * (port.across - flank) > GAP);
    const fits = FLANK_INSET + GAP * (past.length - 1) < size.along / 2 - 4;
    if (!fits || past.some(({ across }) => across < low || across > high)) continue;
    past
      .sort((a, b) => outward * (a.across - b.across))
      .forEach((port, i) => {
        const along = end + (isAfter ? -1 : 1) * (FLANK_INSET + GAP * i);
        Object.assign(port, { along, across: flank, isOnFlank: true });
      });
  }
  spread(
    ports.filter(({ isOnFlank }) => !isOnFlank),
    start.across + CORNER,
    start.across + size.across - CORNER,
  );
  return ports;
}

/**
 * Moves ports into a range, apart and in order, each as near to where its edge heads as it can be.
 * @param {Spot[]} ports
 * @param {number} low
 * @param {number} high
 */
function spread(ports, low, high) {
  const gap = Math.min(GAP, (high - low) / Math.max(1, ports.length - 1));
  ports.sort((a, b) => a.across - b.across);
  let floor = low;
  ports.forEach((port, i) => {
    port.across = Math.min(Math.max(port.across, floor), high - gap * (ports.length - 1 - i));
    floor = port.across + gap;
  });
}
