/** @import { BrainNode, LiveNode } from "../data/types.js" */
/** @import { Block, Sheet, Stage } from "./types.js" */
import { FIGURE, addBar } from "./bar.js";
import { card } from "./card.js";
import { add, addGroup, addText, attributeSetter, onChange, place } from "./dom.js";
import { addArrow } from "./lines.js";
import { methodList } from "./methods.js";
import { NAME, NOTE, fit, seconds, textSetter, valueText } from "./text.js";
import { parcel } from "./tree.js";

const PADDING = 10;
const BANNER = 34;
const LINE = 16;
const BAR = 50;
const NUMBERS = 30;
const ARROW = 26;
const NOTE_LINES = new Map(Object.entries({ scoring: 0, search: 3, taskNetwork: 4 }));

/**
 * A plan: its goals with their scores or their places among the steps, and the behaviour that is given the chosen one.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @returns {Block}
 */
export function plan(node, sheet) {
  const { outline } = sheet;
  const goals = goalList(
    node,
    outline.children(node).filter(({ id }) => id !== node.children.at(-1)),
    sheet,
  );
  const list = node.kind === "taskNetwork" ? beside(methodList(node), goals) : goals;
  const body = parcel(outline.nodes[node.children[node.children.length - 1]], sheet);
  const isDown = sheet.turns(`plan ${outline.nodes[node.parent] ? node.kind : "root"}`);
  const width = isDown ? Math.max(list.width, body.width) : list.width + ARROW + body.width;
  const height = isDown ? list.height + ARROW + body.height : Math.max(list.height, body.height);
  return {
    width,
    height,
    draw(group, stage) {
      const x = isDown ? (width - body.width) / 2 : width - body.width;
      const y = isDown ? height - body.height : (height - body.height) / 2;
      const arrow = add(group, "g", "bv-link");
      const along = (/** @type {number} */ at) => (isDown ? { x: width / 2, y: at } : { x: at, y: height / 2 });
      addArrow(arrow, [along(isDown ? list.height : list.width), along(isDown ? y : x)]);
      const setFlow = attributeSetter(arrow, "data-flow");
      stage.watch((live) => setFlow("goal" in live.nodes[node.id].readings ? "heard" : "silent"));
      place(list, group, stage, isDown ? (width - list.width) / 2 : 0, isDown ? 0 : (height - list.height) / 2);
      place(body, group, stage, x, y);
    },
  };
}

/**
 * @param {Block} left
 * @param {Block} right
 * @returns {Block}
 */
function beside(left, right) {
  const height = Math.max(left.height, right.height);
  return {
    width: left.width + ARROW + right.width,
    height,
    draw(group, stage) {
      const along = (/** @type {number} */ x) => ({ x, y: height / 2 });
      addArrow(add(group, "g", "bv-link"), [along(left.width), along(left.width + ARROW)]);
      place(left, group, stage, 0, (height - left.height) / 2);
      place(right, group, stage, left.width + ARROW, (height - right.height) / 2);
    },
  };
}

/**
 * @param {BrainNode} node
 * @param {BrainNode[]} goals
 * @param {Sheet} sheet
 * @returns {Block}
 */
function goalList(node, goals, sheet) {
  const [left, right] = node.kind === "scoring" ? [PADDING, 10 + BAR + FIGURE] : [PADDING + NUMBERS, PADDING];
  // What a goal needs and gives is too long for a list. The footer has it.
  const cardOf = (/** @type {BrainNode} */ goal, /** @type {number} */ width) =>
    card(goal, sheet, { icon: "goal", width });
  const cardWidth = Math.max(190 - left - right, ...goals.map((goal) => cardOf(goal, 0).width));
  const cards = goals.map((goal) => cardOf(goal, cardWidth));
  const step = (cards[0]?.height ?? 0) + 9;
  const width = left + cardWidth + right;
  const bottom = BANNER + step * goals.length;
  const lines = NOTE_LINES.get(node.kind) ?? 1;
  const height = bottom + (lines === 0 ? 2 : lines * LINE + 4);
  return {
    width,
    height,
    draw(group, stage) {
      add(group, "rect", "bv-sheet", { width, height, rx: 10 });
      const room = width - 2 * PADDING;
      const setGoal = textSetter(addText(group, "bv-name", PADDING, BANNER / 2 - 1), room, NAME);
      const setNotes = d3
        .range(lines)
        .map((i) => textSetter(addText(group, "bv-note", PADDING, bottom + 5 + LINE * i), room));
      stage.watch((live) => {
        const { readings } = live.nodes[node.id];
        setGoal("goal" in readings ? `Goal: ${readings.goal}` : node.isApart ? "Goals" : "No goal");
        const notes = notesOf(node, readings);
        setNotes.forEach((setNote, i) => setNote(notes[i] ?? ""));
      });
      goals.forEach((goal, i) => {
        const middle = BANNER + step * i + cards[i].height / 2;
        place(cards[i], group, stage, left, BANNER + step * i);
        if (node.kind === "scoring")
          drawScore(addGroup(group, left + cardWidth + 10, middle), stage, node, goal, goals);
        else drawPlace(addText(group, "bv-name bv-middle", left / 2, middle), stage, node, goal);
      });
    },
  };
}

/**
 * @param {SVGGElement} group
 * @param {Stage} stage
 * @param {BrainNode} node
 * @param {BrainNode} goal
 * @param {BrainNode[]} rivals
 */
function drawScore(group, stage, node, goal, rivals) {
  const setBar = addBar(group, BAR - 4);
  stage.watch((live) => {
    const { readings } = live.nodes[node.id];
    const score = readings[`score ${goal.name}`];
    const highest = Math.max(1, ...rivals.map(({ name }) => Number(readings[`score ${name}`]) || 0));
    const figure = typeof score === "number" ? score.toFixed(score < 10 ? 2 : 0) : "";
    setBar(Number(score) / highest, figure, live.nodes[goal.id].activity);
  });
}

/**
 * Numbers a goal by its place in the timetable, or by its next place among the steps that were planned.
 * @param {SVGTextElement} text
 * @param {Stage} stage
 * @param {BrainNode} node
 * @param {BrainNode} goal
 */
function drawPlace(text, stage, node, goal) {
  const setPlace = onChange(
    (/** @type {number} */ place) => (text.textContent = fit(String(place || ""), NOTE, NUMBERS)),
  );
  if (node.kind === "timetable") return setPlace(node.children.indexOf(goal.id) + 1);
  stage.watch((live) => {
    const { readings } = live.nodes[node.id];
    const places = stepsOf(readings).flatMap((name, i) => (name === goal.name ? [i + 1] : []));
    setPlace(places.find((place) => place >= Number(readings["at step"])) ?? places.at(-1) ?? 0);
  });
}

/**
 * @param {BrainNode} node
 * @param {LiveNode["readings"]} readings
 */
function notesOf({ settings }, readings) {
  const [steps, left] = [stepsOf(readings).length, readings["seconds left"]];
  const progress = [
    readings["no goal"],
    steps > 0 && "at step" in readings && `step ${readings["at step"]} of ${steps}`,
    "later 1" in readings && `later ${readings["later 1"]}`,
    "cost" in readings && `cost ${valueText(readings.cost)}`,
    typeof left === "number" && `${seconds(left)} left`,
  ];
  const facts = [true, false].map((holds) => {
    const names = (settings.facts ?? []).filter((fact) => readings[`fact ${fact}`] === Number(holds));
    return names.length > 0 ? `${holds}: ${names.join(", ")}` : "";
  });
  const numbers = (settings.numbers ?? [])
    .filter((name) => `number ${name}` in readings)
    .map((name) => `${name} ${valueText(readings[`number ${name}`])}`);
  return [progress.filter(Boolean).join(", "), ...facts, numbers.join(", ")].filter(Boolean);
}

/**
 * The names of the steps that were planned, in order.
 * @param {LiveNode["readings"]} readings
 */
export function stepsOf(readings) {
  const steps = [];
  while (`step ${steps.length + 1}` in readings) steps.push(readings[`step ${steps.length + 1}`]);
  return steps;
}
