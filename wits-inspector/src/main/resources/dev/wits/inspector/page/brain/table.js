/** @import { BrainNode } from "../data/types.js" */
/** @import { Block, Sheet, Transition } from "./types.js" */
import { add, addText, place } from "./dom.js";
import { holder } from "./holder.js";
import { addArrow } from "./lines.js";
import { shelves } from "./shelves.js";
import { NOTE, fit, measure } from "./text.js";
import { addLink } from "./transitions.js";

const ROW = 19;
const MOST_ROWS = 24;

/** @type {Block} */
export const ANY_STATE = {
  width: 76,
  height: 30,
  draw(group) {
    add(group, "rect", "bv-slot", { width: 76, height: 30, rx: 15 });
    addText(group, "bv-note bv-middle", 38, 15, "any state");
  },
};

/**
 * A machine too large for arrows: each state lists its ways out.
 * @param {BrainNode[]} states
 * @param {Transition[]} links
 * @param {Sheet} sheet
 */
export function transitionTable(states, links, sheet) {
  const bySource = d3.group(links, ({ from, kind }) => (kind === "initial" ? -1 : from));
  const entries = states.map((state) => entry(holder(state, sheet), bySource.get(state.id) ?? [], sheet));
  const fromAny = bySource.get(null);
  return shelves(fromAny ? [entry(ANY_STATE, fromAny, sheet), ...entries] : entries);
}

/**
 * @param {Block} state
 * @param {Transition[]} links
 * @param {Sheet} sheet
 * @returns {Block}
 */
function entry(state, links, { outline: { nodes } }) {
  const rows = links
    .slice(0, MOST_ROWS)
    .map(({ label, to }) => [fit(nodes[to].name, NOTE, 110), fit(label, NOTE, 150)].filter(Boolean).join(": "));
  if (links.length > MOST_ROWS) rows.push(`and ${links.length - MOST_ROWS} more`);
  return {
    width: Math.max(state.width, ...rows.map((row) => 32 + measure(row, NOTE))),
    height: state.height + ROW * rows.length + 4,
    draw(group, stage) {
      rows.forEach((row, i) => {
        const y = state.height + 4 + ROW * (i + 0.5);
        const link = i < MOST_ROWS ? addLink(group, stage, links[i]) : add(group, "g", "bv-link");
        addArrow(link, [
          { x: 12, y: state.height },
          { x: 12, y },
          { x: 29, y },
        ]);
        addText(link, "bv-label", 32, y, row);
      });
      place(state, group, stage, 0, 0);
    },
  };
}
