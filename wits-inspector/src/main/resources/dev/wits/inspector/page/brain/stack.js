/** @import { BrainNode } from "../data/types.js" */
/** @import { Block, Sheet, Stage } from "./types.js" */
import { add, addGroup, addText, attributeSetter, onChange, place } from "./dom.js";
import { holder } from "./holder.js";
import { addBadge } from "./icons.js";
import { addArrow, label, rounded } from "./lines.js";
import { NAME, fit, measure, seconds, textSetter } from "./text.js";
import { addLink } from "./transitions.js";

const SLAB = 42;
const STEP = SLAB + 6;
const RIM = 8;
const CAPTION = 22;
const GAP = 12;
const WIDE = 400;

/**
 * A stack machine: the stack as it stands, and beside it every task with the rules that push it.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @returns {Block}
 */
export function stack(node, sheet) {
  const tasks = sheet.outline.children(node);
  const base = holder(tasks[0], sheet);
  const isBaseLarge = tasks[0].id === node.children[0] && base.width > WIDE;
  if (!isBaseLarge || !sheet.turns("stack")) return wellAndRules(node, tasks, tasks, sheet);
  // The bottom task needs no rule, so a large one can lie under the rest.
  const rest = wellAndRules(node, tasks, tasks.slice(1), sheet);
  const top = rest.height + 16;
  return {
    width: Math.max(rest.width, base.width),
    height: top + base.height,
    draw(group, stage) {
      addArrow(add(group, "g", "bv-link"), [
        { x: 60, y: top },
        { x: 60, y: rest.height + 2 },
      ]);
      place(rest, group, stage, 0, 0);
      place(base, group, stage, 0, top);
    },
  };
}

/**
 * @param {BrainNode} node
 * @param {BrainNode[]} tasks
 * @param {BrainNode[]} listed those that are drawn beside the stack
 * @param {Sheet} sheet
 * @returns {Block}
 */
function wellAndRules(node, tasks, listed, sheet) {
  const links = node.links.map((link, index) => ({ ...link, owner: node.id, index }));
  const cards = listed.map((task) => holder(task, sheet));
  const cardWidth = Math.max(0, ...cards.filter(({ height }) => height <= SLAB).map(({ width }) => width));
  const rows = listed.map((task, i) => {
    const rules = links.filter(({ to }) => to === task.id).slice(0, 12);
    const labels = rules.map((rule) => label(rule.kind === "push" ? rule.label : "always", 110));
    const block = cards[i].height <= SLAB ? holder(task, sheet, { width: cardWidth }) : cards[i];
    const listHeight = d3.sum(labels, ({ height }) => height + 4);
    return { rules, labels, block, listHeight, height: Math.max(block.height, listHeight) };
  });
  const slabWidth = Math.max(104, ...tasks.map(({ name }) => measure(fit(name, NAME, 150), NAME) + 44));
  const wellWidth = slabWidth + 2 * RIM;
  const left = wellWidth + Math.max(84, ...rows.flatMap(({ labels }) => labels.map(({ width }) => width))) + 34;
  const rowsHeight = d3.sum(rows, ({ height }) => height + GAP) - GAP;
  const height = CAPTION + Math.max(rowsHeight, STEP * tasks.length + RIM + 4);
  return {
    width: left + Math.max(40, ...rows.map(({ block }) => block.width)),
    height,
    draw(group, stage) {
      addText(group, "bv-caption bv-middle", wellWidth / 2, 6, "stack");
      addText(group, "bv-caption bv-middle", (wellWidth + left) / 2, 6, "pushed when");
      addText(group, "bv-caption", left + 2, 6, "task");
      drawWell(addGroup(group, 0, CAPTION), stage, tasks, slabWidth, height - CAPTION);
      let bottom = height;
      for (const row of rows) {
        const middle = bottom - row.height / 2;
        let top = middle - row.listHeight / 2 + 2;
        row.rules.forEach((rule, i) => {
          const [arrow, text] = [addLink(group, stage, rule), row.labels[i]];
          const y = top + text.height / 2;
          addArrow(arrow, [
            { x: left, y: middle },
            { x: left - 8, y: middle },
            { x: left - 8, y },
            { x: wellWidth + 3, y },
          ]);
          place(text, arrow, stage, (wellWidth + left + 6 - text.width) / 2, top);
          top += text.height + 4;
        });
        place(row.block, group, stage, left, middle - row.block.height / 2);
        bottom -= row.height + GAP;
      }
    },
  };
}

/**
 * @param {SVGGElement} group
 * @param {Stage} stage
 * @param {BrainNode[]} tasks
 * @param {number} slabWidth
 * @param {number} height
 */
function drawWell(group, stage, tasks, slabWidth, height) {
  const right = slabWidth + 2 * RIM;
  const corners = [
    { x: 0, y: 0 },
    { x: 0, y: height },
    { x: right, y: height },
    { x: right, y: 0 },
  ];
  add(group, "path", "bv-well", { d: rounded(corners, 12) });
  const topOf = (/** @type {number} */ depth) => height - RIM - SLAB - STEP * depth;
  const size = { width: slabWidth, height: SLAB, rx: 6 };
  tasks.forEach((_, depth) => add(group, "rect", "bv-slot", { x: RIM, y: topOf(depth), ...size }));
  for (const task of tasks) {
    const slab = add(group, "g", "bv-node bv-slab", { "data-node": task.id, "aria-hidden": "true" });
    add(slab, "rect", "bv-face", size);
    addText(slab, "bv-name", 32, 13.5, fit(task.name, NAME, slabWidth - 44));
    const setNote = textSetter(addText(slab, "bv-note", 32, 29), slabWidth - 36);
    const setBadge = addBadge(slab, 17, SLAB / 2);
    const setStatus = attributeSetter(slab, "data-status");
    const setTop = onChange((/** @type {number} */ y) => (slab.style.transform = `translate(${RIM}px, ${y}px)`));
    stage.watch((live) => {
      const { activity, since, readings } = live.nodes[task.id];
      setStatus(activity);
      setBadge(activity);
      setNote(activity === "running" ? `top, ${seconds(live.time - (since ?? live.time))}` : activity);
      setTop(activity === "idle" ? 0 : Math.max(0, topOf(Number(readings.depth ?? 0))));
    });
  }
}
