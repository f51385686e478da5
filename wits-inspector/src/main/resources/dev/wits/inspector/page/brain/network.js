/** @import { BrainNode, Link, Live } from "../data/types.js" */
/** @import { Block, Point, Sheet, Stage } from "./types.js" */
import { addItem } from "./card.js";
import { add, addGroup, addText, attributeSetter, place } from "./dom.js";
import { holder } from "./holder.js";
import { addArrow } from "./lines.js";
import { NOTE, fit, textSetter } from "./text.js";
import { heardIn, tracksOf } from "./wiring.js";

/** @typedef {{left: number, right: number, y: number, track: BrainNode[]}} Seat */

const RADIUS = 14;
const COLUMN = 74;
const MESSAGE = 88;
/** The room before and after a message on its wire. */
const LEAD = 14;
const JUNCTION_TRACK = 92;

/**
 * A subsumption network: layers on the left, the lowest at the bottom, and wires through junctions to the actuators.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @returns {Block}
 */
export function network(node, sheet) {
  const parts = sheet.outline.children(node);
  const links = node.links.filter((link) => [link.from, link.to].every((end) => parts.some(({ id }) => id === end)));
  const inputs = d3.group(links, ({ to }) => to);
  const [layers, actuators] = ["layer", "actuator"].map((role) => parts.filter((part) => part.role === role));
  const junctions = parts.filter(({ kind }) => kind === "suppressor" || kind === "inhibitor");

  /** @type {Set<number | Link>} */
  let heard = new Set();
  const flow = (/** @type {Live} */ live, /** @type {number} */ source, /** @type {number | Link} */ carrier) =>
    live.nodes[source].readings.message === undefined ? "silent" : heard.has(carrier) ? "heard" : "lost";
  const status = (/** @type {number} */ id) => (/** @type {Live} */ live) =>
    flow(live, id, id) === "heard" ? live.nodes[id].activity : flow(live, id, id);
  const layerWidth = Math.max(0, ...layers.map((layer) => holder(layer, sheet).width));
  const blocks = new Map([
    ...layers.map(
      (part) => /** @type {const} */ ([part, holder(part, sheet, { status: status(part.id), width: layerWidth })]),
    ),
    ...actuators.map((part) => /** @type {const} */ ([part, holder(part, sheet, { status: status(part.id) })])),
  ]);

  const firstColumn = layerWidth + MESSAGE + 2 * LEAD;
  const lastColumn = firstColumn + COLUMN * junctions.length;
  const actuatorsLeft = junctions.length > 0 ? lastColumn + MESSAGE + LEAD + 4 : lastColumn + 4;
  /** @type {Map<number | null, Seat>} */
  const seats = new Map();
  let top = 0;
  for (const track of tracksOf(parts, links)) {
    const height = Math.max(...track.map((part) => blocks.get(part)?.height ?? JUNCTION_TRACK));
    for (const part of track) {
      const middle = firstColumn + COLUMN * (junctions.indexOf(part) + 0.5);
      const left = part.role === "layer" ? 0 : part.role === "actuator" ? actuatorsLeft : middle - RADIUS;
      seats.set(part.id, { left, right: left + (blocks.get(part)?.width ?? 2 * RADIUS), y: top + height / 2, track });
    }
    top += height + 12;
  }
  const seat = (/** @type {number | null} */ id) => /** @type {Seat} */ (seats.get(id));

  return {
    width: Math.max(firstColumn, ...[...seats.values()].map(({ right }) => right + LEAD * Number(!actuators.length))),
    height: top - 12,
    draw(group, stage) {
      stage.watch((live) => (heard = heardIn(actuators, inputs, live)));
      /** @param {SVGGElement} element @param {number} source @param {number | Link} carrier */
      const follow = (element, source, carrier) => {
        const setFlow = attributeSetter(element, "data-flow");
        stage.watch((live) => setFlow(flow(live, source, carrier)));
        return element;
      };
      for (const link of links) {
        const wire = follow(add(group, "g", "bv-link"), link.from ?? link.to, link);
        const start = layers.some(({ id }) => id === link.from) ? firstColumn - LEAD : seat(link.from).right;
        addArrow(wire, route(link, seat(link.from), seat(link.to), start));
      }
      blocks.forEach((block, { id, kind }) => {
        place(block, group, stage, seat(id).left, seat(id).y - block.height / 2);
        if (kind === "actuator" && junctions.length === 0) return;
        const x = kind === "layer" ? layerWidth + LEAD : actuatorsLeft - LEAD - 4 - MESSAGE;
        drawMessage(follow(addGroup(group, x, seat(id).y, "bv-message"), id, id), stage, id);
      });
      for (const junction of junctions) {
        const control = inputs.get(junction.id)?.find(({ kind }) => kind === "control");
        const { left, y } = seat(junction.id);
        drawJunction(addGroup(group, left, y - RADIUS), stage, junction, Boolean(control && seat(control.from).y > y));
      }
    },
  };
}

/**
 * A plain wire comes into a junction from the left, and a controlling one from above or below.
 * @param {Link} link
 * @param {Seat} from
 * @param {Seat} to
 * @param {number} start where the wire may first branch
 * @returns {Point[]}
 */
function route(link, from, to, start) {
  const origin = { x: from.right, y: from.y };
  const tap = (/** @type {number} */ y) => [origin, { x: start + 8, y: from.y }, { x: start + 8, y }];
  if (link.kind === "wire") return [...(from.y === to.y ? [origin] : tap(to.y)), { x: to.left, y: to.y }];
  const x = to.left + RADIUS;
  const side = from.y > to.y ? 1 : -1;
  const tip = { x, y: to.y + side * RADIUS };
  // Junctions are in columns by id. The wire must go round any that stands in its way.
  const isBarred = from.track.some(({ id, kind }) => id > (link.from ?? 0) && id <= link.to && kind !== "actuator");
  if (!isBarred) return [origin, { x, y: from.y }, tip];
  const lane = from.y + (from.y < to.y ? 1 : -1) * (JUNCTION_TRACK / 2 + 2);
  return [...tap(lane), { x, y: lane }, tip];
}

/**
 * @param {SVGGElement} group
 * @param {Stage} stage
 * @param {number} id
 */
function drawMessage(group, stage, id) {
  add(group, "rect", "bv-tag", { y: -10, width: MESSAGE, height: 20, rx: 10 });
  const setText = textSetter(addText(group, "bv-label bv-middle", MESSAGE / 2, 0), MESSAGE - 10);
  stage.watch((live) => setText(String(live.nodes[id].readings.message ?? "")));
}

/**
 * @param {SVGGElement} group
 * @param {Stage} stage
 * @param {BrainNode} node
 * @param {boolean} writesAbove whether the controlling wire takes the room below
 */
function drawJunction(group, stage, node, writesAbove) {
  const status = (/** @type {Live} */ live) => (live.nodes[node.id].readings.blocking ? "blocking" : "open");
  const item = addItem(
    group,
    stage,
    node,
    { width: 2 * RADIUS, height: 2 * RADIUS },
    { shape: "bv-round", status },
    false,
  );
  addText(item, "bv-name bv-middle", RADIUS, RADIUS + 0.5, node.kind === "suppressor" ? "S" : "I");
  const y = writesAbove ? -24 : 2 * RADIUS + 10;
  const setCaption = textSetter(addText(item, "bv-note bv-middle", RADIUS, y), COLUMN - 4);
  const setLost = textSetter(addText(item, "bv-lost bv-middle", RADIUS, y + 15), COLUMN - 4);
  const hold = fit(node.detail, NOTE, COLUMN - 4);
  stage.watch((live) => {
    const { lost } = live.nodes[node.id].readings;
    setCaption(lost === undefined ? hold : "lost");
    setLost(String(lost ?? ""));
  });
}
