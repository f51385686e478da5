/** @import { BrainNode } from "../data/types.js" */
/** @import { Block, Sheet } from "./types.js" */
import { FIGURE, addBar } from "./bar.js";
import { add, addGroup, addText, attributeSetter, place } from "./dom.js";
import { holderCard } from "./holder.js";
import { isLeaf } from "./kinds.js";
import { parcel } from "./tree.js";

const GAP = 12;
const CAPTION = 20;

/**
 * A fuzzy machine: a bar for the degree of each state, with the thresholds marked.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @returns {Block}
 */
export function fuzzy(node, sheet) {
  const { outline } = sheet;
  const states = outline.children(node);
  const cardWidth = Math.max(...states.map((state) => holderCard(state, sheet).width));
  const rows = states.map((state) => {
    const card = holderCard(state, sheet, { width: cardWidth });
    const [child] = outline.children(state);
    const body = child && !isLeaf(child) ? parcel(child, sheet) : null;
    return { state, card, body, height: Math.max(card.height, body?.height ?? 0) };
  });
  const bodyWidth = Math.max(0, ...rows.map(({ body }) => (body ? body.width + 8 : 0)));
  const length = node.parent < 0 && bodyWidth === 0 ? 320 : 150;
  const left = cardWidth + 14;
  // Thresholds apply before normalising, so they say nothing about the bar of an active state.
  const { enter = 0, exit = 0, normalize: isScaled } = node.settings;
  const rowsHeight = d3.sum(rows, ({ height }) => height + GAP) - GAP;
  return {
    width: left + length + FIGURE + bodyWidth,
    height: CAPTION + rowsHeight + (enter ? CAPTION : 0),
    draw(group, stage) {
      addText(group, "bv-caption bv-middle", cardWidth / 2, 6, "state");
      addText(group, "bv-caption", left, 6, "degree");
      let top = CAPTION;
      for (const { state, card, body, height } of rows) {
        place(card, group, stage, 0, top + (height - card.height) / 2);
        const line = addGroup(group, left, top + height / 2);
        const setBar = addBar(line, length);
        const marks = add(line, "g");
        if (enter) add(marks, "path", "bv-enter", { d: `M${length * enter} -13v26` });
        if (enter) add(marks, "path", "bv-exit", { d: `M${length * exit} -13v26` });
        const setMarks = attributeSetter(marks, "visibility");
        stage.watch((live) => {
          const { activity, readings } = live.nodes[state.id];
          const degree = Number(readings.degree ?? 0);
          setBar(degree, "degree" in readings ? `${Math.round(100 * degree)}%` : "", activity);
          setMarks(isScaled && activity !== "idle" ? "hidden" : "visible");
        });
        if (body) place(body, group, stage, left + length + FIGURE + 8, top + (height - body.height) / 2);
        top += height + GAP;
      }
      if (enter) drawKey(addGroup(group, left, top));
    },
  };
}

/** @param {SVGGElement} group */
function drawKey(group) {
  add(group, "path", "bv-exit", { d: "M1 -7v14" });
  addText(group, "bv-note", 8, 0, "exits below");
  add(group, "path", "bv-enter", { d: "M90 -7v14" });
  addText(group, "bv-note", 97, 0, "enters at");
}
