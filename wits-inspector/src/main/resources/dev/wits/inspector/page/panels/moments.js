/** @import { Session } from "../data/session.js" */
/** @import { Mark } from "../data/types.js" */
/** @import { BrainPane } from "./brain-pane.js" */
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isTrouble, lastAtOrBefore } from "../data/history.js";
import { hint, Icon, useStored } from "./widgets.js";

const PAGE = 60;

/**
 * The selected agent's decisions or everyone's, with a search through all that are kept.
 * @param {{session: Session, brain: BrainPane}} props
 */
export function Decisions({ session, brain }) {
  const [query, setQuery] = useStored("decisions", "");
  const [ofAll, setOfAll] = useStored("decisions of all", false);
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const names = namesOf(session);
  const all = session.history.marks.filter(
    ({ agent, kind }) => kind !== "warning" && (ofAll || agent === session.status.selected),
  );
  const marks = all.filter(({ agent, text }) => {
    const searched = words.length > 0 ? `${ofAll ? names(agent) : ""} ${text}`.toLowerCase() : "";
    return words.every((word) => searched.includes(word));
  });
  const otherwise = all.length > 0 ? "No decision has all of those words." : "No decision in the ticks that are kept.";
  return [
    h(
      "div",
      { class: "bar" },
      h("input", {
        type: "search",
        placeholder: `Search ${all.length.toLocaleString("en")} decisions`,
        "aria-label": "Search the decisions",
        value: query,
        onInput: (event) => setQuery(/** @type {HTMLInputElement} */ (event.target).value),
      }),
      words.length > 0 && h("small", { role: "status" }, `${marks.length} of ${all.length}`),
      session.roster.ids.length > 1 &&
        h("button", { role: "switch", "aria-checked": ofAll, onClick: () => setOfAll(!ofAll) }, "Everyone"),
    ),
    h(Moments, { key: `${query} ${ofAll}`, session, brain, marks, otherwise, namesAgents: ofAll }),
  ];
}

/** @param {Session} session */
function namesOf({ roster: { ids, names } }) {
  /** @type {Map<number, string>} */
  const known = new Map();
  return (/** @type {number} */ agent) => {
    if (!known.has(agent)) known.set(agent, names[ids.indexOf(agent)] ?? "");
    return known.get(agent);
  };
}

/**
 * Marks, newest first: a page of those around the tick on show, and the way to the rest.
 * @param {{session: Session, brain: BrainPane, marks: Mark[], otherwise: string, namesAgents: boolean}} props
 */
export function Moments({ session, brain, marks, otherwise, namesAgents }) {
  // The page that the viewer has turned to or clicked in holds still, until the timeline moves on.
  const [held, hold] = useState({ frame: -1, end: 0 });
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const current = lastAtOrBefore(marks, session.frame);
  const isHeld = held.frame === session.frame;
  const end = Math.min(marks.length, Math.max(PAGE, isHeld ? held.end : current + PAGE / 2));
  const start = Math.max(0, end - PAGE);
  useLayoutEffect(() => {
    const [row, box] = [list.current?.querySelector("[aria-current=true]"), list.current?.parentElement];
    if (isHeld || !session.status.paused || !row || !box) return;
    box.scrollTop += row.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2;
  }, [marks[current]]);
  if (marks.length === 0) return hint(otherwise);

  const names = namesOf(session);
  /** @type {(count: number, word: string, to: number) => any} */
  const turn = (count, word, to) => {
    const onClick = () => {
      session.seek(session.frame);
      hold({ frame: session.frame, end: to });
    };
    return count > 0 && h("button", { class: "row more", onClick }, `${count.toLocaleString("en")} ${word}`);
  };
  const rows = marks.slice(start, end).map((mark, i) => {
    function visit() {
      hold({ frame: mark.frame, end });
      session.seek(mark.frame);
      if (mark.agent >= 0) session.select(mark.agent);
      brain.draw();
      if (mark.node >= 0) brain.reveal(mark.node);
    }
    const lead = mark.kind === "breakpoint" ? "Stopped" : (namesAgents || isTrouble(mark)) && names(mark.agent);
    return h(
      "button",
      {
        key: `${mark.frame} ${mark.agent} ${mark.kind} ${mark.text}`,
        class: `row moment ${mark.kind}${start + i > current ? " ahead" : ""}`,
        "aria-current": start + i === current,
        onClick: visit,
      },
      isTrouble(mark) && h(Icon, { name: "warning" }),
      h("span", { class: "detail" }, lead && h("b", null, lead, " "), mark.text),
      h("time", null, `tick ${mark.tick}`),
    );
  });
  return h(
    "div",
    { ref: list },
    turn(marks.length - end, "later", end + PAGE),
    rows.reverse(),
    turn(start, "earlier", start),
  );
}
