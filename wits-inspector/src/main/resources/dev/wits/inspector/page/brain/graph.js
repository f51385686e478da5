/** @import { Berth, Port, Spot } from "./ports.js" */
/** @import { Point, Rectangle, Size } from "./types.js" */
import { union } from "./lines.js";
import { portsOf } from "./ports.js";

/**
 * Vertices are ranked along the flow, by dagre. An edge crosses each rank in a straight line and bends only between
 * ranks, so it never runs over a vertex or another edge's label.
 *
 * @typedef {Size & {key: string, core: Rectangle, hasLoops: boolean}} Vertex Edges meet its core.
 * @typedef {{from: string, to: string, label: Size}} Edge
 * @typedef {{path: string, beforeTip: Point, tip: Point, label: Point}} Route
 * @typedef {Rectangle & {corners: Map<string, Point>, routes: Route[]}} Graph
 * @typedef {Spot & {half: Spot}} Item A vertex, a label or an edge's crossing, by its middle and half of its size.
 * @typedef {{key: string, rank: number, heading: Spot, port: Port}} End
 */

const HEAD = 7;

/**
 * @param {Vertex[]} vertices the start first
 * @param {Edge[]} edges none from a vertex to itself
 * @param {boolean} isDown
 * @returns {Graph}
 */
export function layOutGraph(vertices, edges, isDown) {
  const graph = rank(vertices, edges, isDown);
  const spot = (/** @type {Point} */ { x, y }) => (isDown ? { along: y, across: x } : { along: x, across: y });
  const point = (/** @type {Spot} */ { along, across }) => (isDown ? { x: across, y: along } : { x: along, y: across });
  /** @type {(centered: Point & Partial<Size>) => Item} */
  const item = (centered) => ({
    ...spot(centered),
    half: spot({ x: (centered.width ?? 0) / 2, y: (centered.height ?? 0) / 2 }),
  });
  const placed = edges.map(
    ({ from, to }, i) => /** @type {Rectangle & {points: Point[]}} */ (graph.edge({ v: from, w: to, name: String(i) })),
  );
  const bends = placed.map(({ points }) => points.slice(1, -1).map(item));
  const items = new Map(vertices.map(({ key }) => [key, item(graph.node(key))]));
  const ranks = d3.group([...items.values(), ...placed.map(item), ...bends.flat()], ({ along }) => Math.round(along));
  const rankAt = (/** @type {number} */ along) => ranks.get(Math.round(along)) ?? [];
  const outlines = vertices.map(({ key, width, height, core }) => {
    const { x, y } = cornerOf({ ...graph.node(key), width: core.width, height: core.height });
    return { x: x - core.x, y: y - core.y, width, height };
  });

  const endAt = (/** @type {string} */ key, /** @type {Spot} */ heading) =>
    /** @type {End} */ ({ key, heading, rank: spot(graph.node(key)).along });
  const ends = edges.map(({ from, to }, i) => [endAt(from, bends[i][0]), endAt(to, bends[i][bends[i].length - 1])]);
  for (const { key, core, hasLoops } of vertices) {
    const { x, y } = cornerOf({ ...graph.node(key), width: core.width, height: core.height });
    const [start, size] = [spot({ x, y }), spot({ x: core.width, y: core.height })];
    const berth = {
      start,
      size,
      ...roomAround(/** @type {Item} */ (items.get(key)), rankAt(spot(graph.node(key)).along)),
    };
    if (hasLoops) berth.high = -Infinity;
    for (const isAfter of [false, true]) {
      const here = ends.flat().filter((end) => end.key === key && end.heading.along > end.rank === isAfter);
      portsOf(
        berth,
        isAfter,
        here.map(({ heading }) => heading.across),
      ).forEach((port, i) => (here[i].port = port));
    }
  }

  const half = (/** @type {number} */ along) => Math.max(0, ...rankAt(along).map((each) => each.half.along));
  const routes = ends.map(([from, to], i) => ({
    ...route(from, to, bends[i], half, point),
    label: cornerOf(placed[i]),
  }));
  const crossings = bends.flat().map((bend) => ({ ...point(bend), width: 0, height: 0 }));
  const labels = placed.map((label) => ({ ...label, ...cornerOf(label) }));
  const corners = new Map(vertices.map(({ key }, i) => [key, outlines[i]]));
  return { ...union([...outlines, ...labels, ...crossings]), corners, routes };
}

/**
 * @param {Vertex[]} vertices
 * @param {Edge[]} edges
 * @param {boolean} isDown
 */
function rank(vertices, edges, isDown) {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: isDown ? "TB" : "LR", ranksep: isDown ? 44 : 52, nodesep: 26, edgesep: isDown ? 12 : 18 });
  // Dagre lines up middles, so each vertex is padded until its core is in the middle.
  for (const { key, width, height, core } of vertices) {
    graph.setNode(key, {
      width: core.width + 2 * Math.max(core.x, width - core.x - core.width),
      height: core.height + 2 * Math.max(core.y, height - core.y - core.height),
    });
  }
  // Every edge gets a label, however small, so that dagre says where the label is.
  edges.forEach(({ from, to, label }, i) =>
    graph.setEdge(from, to, { width: label.width || 1, height: label.height || 1, labelpos: "c" }, String(i)),
  );
  dagre.layout(graph);
  return graph;
}

/**
 * How far an edge may stray to either side of a vertex before it meets something else in the same rank.
 * @param {Item} vertex
 * @param {Item[]} rank
 * @returns {Pick<Berth, "low" | "high">}
 */
function roomAround(vertex, rank) {
  return {
    low: Math.max(
      ...rank.filter(({ across }) => across < vertex.across).map(({ across, half }) => across + half.across + 8),
    ),
    high: Math.min(
      ...rank.filter(({ across }) => across > vertex.across).map(({ across, half }) => across - half.across - 8),
    ),
  };
}

/**
 * @param {End} from
 * @param {End} to
 * @param {Spot[]} bends
 * @param {(along: number) => number} half half the thickness of a rank
 * @param {(spot: Spot) => Point} point
 */
function route(from, to, bends, half, point) {
  const sign = Math.sign(to.rank - from.rank);
  let path = "";
  /** @type {Spot} */
  let pen = from.port;
  const draw = (/** @type {string} */ command, /** @type {[number, number][]} */ ...spots) => {
    for (const [along, across] of spots) {
      const { x, y } = point((pen = { along, across }));
      path += `${command} ${x} ${y}`;
      command = "";
    }
  };
  const swerve = (/** @type {number} */ along, /** @type {number} */ across) =>
    draw("C", [(pen.along + along) / 2, pen.across], [(pen.along + along) / 2, across], [along, across]);

  draw("M", [pen.along, pen.across]);
  if (!from.port.isOnFlank) draw("L", [from.rank + sign * half(from.rank), pen.across]);
  bends.forEach(({ along, across }, i) => {
    if (i === 0 && from.port.isOnFlank) draw("Q", [pen.along, across], [along - sign * half(along), across]);
    else swerve(along - sign * half(along), across);
    draw("L", [along + sign * half(along), across]);
  });
  const { along, across, isOnFlank } = to.port;
  if (isOnFlank) {
    draw("Q", [along, pen.across], [along, across + HEAD * Math.sign(pen.across - across)]);
  } else {
    swerve(to.rank - sign * (half(to.rank) + HEAD), across);
    draw("L", [along - sign * HEAD, across]);
  }
  return { path, beforeTip: point(pen), tip: point(to.port) };
}

/** @param {Rectangle} centered */
function cornerOf({ x, y, width, height }) {
  return { x: x - width / 2, y: y - height / 2 };
}
