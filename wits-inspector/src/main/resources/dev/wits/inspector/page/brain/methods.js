/** @import { BrainNode, Method } from "../data/types.js" */
/** @import { Block } from "./types.js" */
import { add, addText, attributeSetter, onChange } from "./dom.js";
import { NAME, NOTE, fit, measure, textSetter } from "./text.js";

const PADDING = 10;
const INDENT = 12;
const LINE = 17;
const WIDEST_NAME = 130;
const NOTE_WIDTH = 230;

/**
 * The tasks of a task network. Beside each method is why it was refused, or else what it needs and does.
 * @param {BrainNode} node
 * @returns {Block}
 */
export function methodList(node) {
  const methods = node.settings.methods ?? [];
  const tasks = d3.groups(methods, ({ task }) => task);
  const nameWidth = Math.min(WIDEST_NAME, d3.max(methods, ({ name }) => measure(name, NOTE)) ?? 0);
  const noteLeft = PADDING + INDENT + nameWidth + PADDING;
  const width = noteLeft + NOTE_WIDTH + PADDING;
  const height = 2 * PADDING + LINE * (tasks.length + methods.length);
  return {
    width,
    height,
    draw(group, stage) {
      add(group, "rect", "bv-sheet", { width, height, rx: 10 });
      let y = PADDING - LINE / 2;
      for (const [task, ways] of tasks) {
        addText(group, "bv-name", PADDING, (y += LINE), fit(task, NAME, width - 2 * PADDING));
        for (const method of ways) {
          const row = add(group, "g", "bv-method", { "data-method": methods.indexOf(method) });
          const tip = add(row, "title");
          addText(row, "bv-way", PADDING + INDENT, (y += LINE), fit(method.name, NOTE, nameWidth));
          const setNote = textSetter(addText(row, "bv-note", noteLeft, y), NOTE_WIDTH);
          const setState = attributeSetter(row, "data-state");
          const recipe = recipeOf(method);
          const setTip = onChange((/** @type {string} */ text) => (tip.textContent = text));
          stage.watch((live) => {
            const { readings } = live.nodes[node.id];
            const refusal = readings[`refused ${task}: ${method.name}`];
            setState(readings[`method ${task}`] === method.name ? "running" : refusal ? "refused" : "idle");
            setNote(refusal ? `✕ ${refusal}` : recipe);
            setTip(`${method.name}: ${recipe}${refusal ? `\nRefused: it ${refusal}` : ""}`);
          });
        }
      }
    },
  };
}

/** @param {Method} method */
function recipeOf({ needs, needsThat, does, later }) {
  const conditions = [...Object.entries(needs).map(([fact, truth]) => (truth ? fact : `not ${fact}`)), ...needsThat];
  const parts = [...does, ...later.map((part, i) => (i === 0 ? `later ${part}` : part))];
  return (parts.join(", ") || "nothing") + (conditions.length > 0 ? `, if ${conditions.join(" and ")}` : "");
}
