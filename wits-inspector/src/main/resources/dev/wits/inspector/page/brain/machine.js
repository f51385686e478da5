/** @import { BrainNode } from "../data/types.js" */
/** @import { Graph, Vertex } from "./graph.js" */
/** @import { Block, Sheet, Transition } from "./types.js" */
import { add, addGroup, place } from "./dom.js";
import { layOutGraph } from "./graph.js";
import { holder } from "./holder.js";
import { addArrow, addHead, label } from "./lines.js";
import { ANY_STATE, transitionTable } from "./table.js";
import { addLink } from "./transitions.js";

/** With more arrows than this a diagram is a tangle, and slow to lay out. */
const MOST_ARROWS = 48;
const FEW_ARROWS = 10;
/** The choice of listing each state's ways out, which takes less room than arrows. */
export const LISTS = "lists";
const START = 24;
const LOOP = 20;

/**
 * A state machine: states, and labelled arrows between them.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @returns {Block}
 */
export function machine(node, sheet) {
  const states = sheet.outline.children(node);
  const all = sheet.transitions.get(node.id) ?? [];
  const isTangle = all.length > MOST_ARROWS || node.children.length > MOST_ARROWS;
  if (isTangle || (all.length > FEW_ARROWS && sheet.turns(LISTS))) return transitionTable(states, all, sheet);

  const isDown = sheet.turns(`machine ${nesting(node, sheet) % 3}`);
  const initial = all.find(({ kind }) => kind === "initial");
  const links = all.filter((link) => link !== initial && link.from !== link.to);
  const vertices = states
    .toSorted((a, b) => Number(b.id === initial?.to) - Number(a.id === initial?.to))
    .map((state) => {
      const loops = all.filter(({ from, to }) => from === state.id && to === state.id);
      return adorned(`n${state.id}`, holder(state, sheet), loops, state.id === initial?.to, isDown);
    });
  if (links.some(({ from }) => from === null)) vertices.push(adorned("any", ANY_STATE, [], false, isDown));
  const edges = links.map((link) => ({
    from: link.from === null ? "any" : `n${link.from}`,
    to: `n${link.to}`,
    label: label(link.label),
  }));

  const key = [node.id, isDown, ...vertices.flatMap(({ width, height }) => [width, height])].join();
  /** @type {Graph} */
  const graph = sheet.cache.get(key) ?? layOutGraph(vertices, edges, isDown);
  sheet.cache.set(key, graph);
  return {
    width: graph.width,
    height: graph.height,
    draw(parent, stage) {
      const group = addGroup(parent, -graph.x, -graph.y);
      graph.routes.forEach((route, i) => {
        const arrow = addLink(group, stage, links[i]);
        add(arrow, "path", "bv-line", { d: route.path });
        addHead(arrow, route.beforeTip, route.tip);
        place(edges[i].label, arrow, stage, route.label.x, route.label.y);
      });
      for (const vertex of vertices) {
        const { x = 0, y = 0 } = graph.corners.get(vertex.key) ?? {};
        place(vertex, group, stage, x, y);
      }
    },
  };
}

/**
 * A state with its start mark and its arrows to itself, on the sides that the other arrows leave free.
 * @param {string} key
 * @param {Block} state
 * @param {Transition[]} loops
 * @param {boolean} isInitial
 * @param {boolean} isDown
 * @returns {Vertex & Block}
 */
function adorned(key, state, loops, isInitial, isDown) {
  const labels = loops.map((loop) => label(loop.label));
  const listWidth = Math.max(0, ...labels.map(({ width }) => width));
  const listHeight = labels.reduce((sum, { height }) => sum + height + 2, 0);
  const [before, after] = [isInitial ? START : 0, loops.length > 0 ? LOOP : 0];
  const width = isDown ? before + state.width + after + listWidth : Math.max(state.width, listWidth);
  const height = isDown ? Math.max(state.height, listHeight) : before + state.height + after + listHeight;
  const corner = isDown ? { x: before, y: (height - state.height) / 2 } : { x: (width - state.width) / 2, y: before };
  /** A point at a distance from the first free side, and to one side of its middle. */
  const beside = (/** @type {number} */ out, aside = 0) =>
    isDown ? { x: before + out, y: height / 2 + aside } : { x: width / 2 + aside, y: before + out };
  return {
    key,
    width,
    height,
    hasLoops: loops.length > 0,
    core: { ...corner, width: state.width, height: state.height },
    draw(group, stage) {
      if (isInitial) {
        const start = add(group, "g", "bv-link");
        // Near the corner, since arcs leave by the rest of this side.
        const aside = isDown ? 0 : 16 - state.width / 2;
        const { x, y } = beside(4 - START, aside);
        addArrow(start, [{ x, y }, beside(0, aside)]);
        add(start, "circle", "bv-head", { cx: x, cy: y, r: 4 });
      }
      const far = isDown ? state.width : state.height;
      let y = isDown ? (height - listHeight) / 2 + 1 : height - listHeight + 2;
      loops.forEach((loop, i) => {
        const arrow = addLink(group, stage, loop);
        addArrow(arrow, [beside(far, -9), beside(far + LOOP - 2, -9), beside(far + LOOP - 2, 9), beside(far, 9)]);
        place(labels[i], arrow, stage, isDown ? width - listWidth : (width - labels[i].width) / 2, y);
        y += labels[i].height + 2;
      });
      place(state, group, stage, corner.x, corner.y);
    },
  };
}

/**
 * How many machines lie around this one.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 */
function nesting(node, { outline: { nodes } }) {
  let count = 0;
  for (let at = nodes[node.parent]; at; at = nodes[at.parent]) count += Number(at.role === "machine");
  return count;
}
