/** @import { Point, Rectangle, Size } from "./types.js" */

/**
 * Vertices are ranked along the flow, by dagre. An edge crosses each rank in a straight line and bends only between
 * ranks, so it never runs over a vertex or another edge's label.
 *
 * @typedef {Size & {key: string, core: Rectangle}} Vertex Edges meet its core, which leaves out its loops.
 * @typedef {{from: string, to: string, label: Size}} Edge
 * @typedef {{path: string, beforeTip: Point, tip: Point, label: Point}} Route
 * @typedef {Size & {corners: Map<string, Point>, routes: Route[]}} Graph
 * @typedef {{along: number, across: number}} Spot
 */

const PORT_GAP = 13;

/**
 * @param {Vertex[]} vertices the start first
 * @param {Edge[]} edges none from a vertex to itself
 * @param {boolean} isDown
 * @returns {Graph}
 */
export function layOutGraph(vertices, edges, isDown) {
  const graph = rank(vertices, edges, isDown);
  const spot = (/** @type {Point} */ { x, y }) => (isDown ? { along: y, across: x } : { along: x, across: y });
  const extent = (/** @type {Size} */ { width, height }) => spot({ x: width, y: height });
  const point = (/** @type {number} */ along, /** @type {number} */ across) =>
    isDown ? { x: across, y: along } : { x: along, y: across };
  const placed = edges.map(({ from, to }, i) => graph.edge({ v: from, w: to, name: String(i) }));

  /** @type {Map<number, number>} Half the thickness of each rank, by its middle. */
  const halves = new Map();
  for (const item of [...vertices.map(({ key }) => graph.node(key)), ...placed.filter(({ width }) => width)]) {
    const along = Math.round(spot(/** @type {Point} */ (item)).along);
    halves.set(along, Math.max(halves.get(along) ?? 0, extent(/** @type {Size} */ (item)).along / 2));
  }
  const half = (/** @type {number} */ along) => halves.get(Math.round(along)) ?? 0;

  const corners = new Map(vertices.map(({ key }) => [key, cornerOf(graph.node(key))]));
  const bends = placed.map(({ points }) => points.slice(1, -1).map(spot));
  /** @type {Map<string, {low: number, high: number, ports: Spot[]}>} */
  const sides = new Map();
  const portOf = (/** @type {string} */ key, /** @type {Spot} */ bend) => {
    const { core } = /** @type {Vertex} */ (vertices.find((vertex) => vertex.key === key));
    const corner = cornerOf(graph.node(key));
    const [start, size] = [spot({ x: corner.x + core.x, y: corner.y + core.y }), extent(core)];
    const isAfter = bend.along > start.along;
    const port = { along: start.along + (isAfter ? size.along : 0), across: bend.across };
    const side = sides.get(key + isAfter) ?? { low: start.across + 9, high: start.across + size.across - 9, ports: [] };
    sides
      .set(key + isAfter, side)
      .get(key + isAfter)
      ?.ports.push(port);
    return { port, rank: spot(graph.node(key)).along };
  };
  const ends = edges.map(({ from, to }, i) => [portOf(from, bends[i][0]), portOf(to, bends[i][bends[i].length - 1])]);
  sides.forEach(({ low, high, ports }) => spread(ports, low, high));

  const routes = ends.map(([start, end], i) => {
    const sign = Math.sign(end.rank - start.rank);
    const at = (/** @type {number} */ along, /** @type {number} */ across) => Object.values(point(along, across));
    const stops = [...bends[i], { along: end.rank, across: end.port.across }];
    let last = { along: start.rank + sign * half(start.rank), across: start.port.across };
    let path = `M${at(start.port.along, last.across)}L${at(last.along, last.across)}`;
    stops.forEach(({ along, across }, step) => {
      const isEnd = step === stops.length - 1;
      const entry = along - sign * (half(along) + (isEnd ? 7 : 0));
      const between = (last.along + entry) / 2;
      path += `C${at(between, last.across)} ${at(between, across)} ${at(entry, across)}`;
      last = { along: isEnd ? end.port.along - 4 * sign : along + sign * half(along), across };
      path += `L${at(last.along, across)}`;
    });
    const label = placed[i].width ? cornerOf(/** @type {any} */ (placed[i])) : { x: 0, y: 0 };
    return { path, beforeTip: point(last.along, last.across), tip: point(end.port.along, last.across), label };
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, corners, routes };
}

/**
 * @param {Vertex[]} vertices
 * @param {Edge[]} edges
 * @param {boolean} isDown
 */
function rank(vertices, edges, isDown) {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: isDown ? "TB" : "LR", ranksep: isDown ? 44 : 52, nodesep: 26, edgesep: 12 });
  vertices.forEach(({ key, width, height }) => graph.setNode(key, { width, height }));
  // Every edge gets a label, however small, so that dagre counts it in the graph's size.
  edges.forEach(({ from, to, label }, i) =>
    graph.setEdge(from, to, { width: label.width || 1, height: label.height || 1, labelpos: "c" }, String(i)),
  );
  dagre.layout(graph);
  return graph;
}

/** @param {Rectangle} centered */
function cornerOf({ x, y, width, height }) {
  return { x: x - width / 2, y: y - height / 2 };
}

/**
 * Moves the ports of one side onto it, apart and in order, each as near to where its edge heads as it can be.
 * @param {Spot[]} ports
 * @param {number} low
 * @param {number} high
 */
function spread(ports, low, high) {
  const gap = Math.min(PORT_GAP, (high - low) / Math.max(1, ports.length - 1));
  ports.sort((a, b) => a.across - b.across);
  let floor = low;
  ports.forEach((port, i) => {
    port.across = Math.min(Math.max(port.across, floor), high - gap * (ports.length - 1 - i));
    floor = port.across + gap;
  });
}
