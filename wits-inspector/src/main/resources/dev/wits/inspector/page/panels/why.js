/** @import { Session } from "../data/session.js" */
/** @import { Entry, Mind } from "../data/types.js" */
/** @import { BrainPane } from "./brain-pane.js" */
import { h } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isTrouble } from "../data/history.js";
import { isActing } from "../data/minds.js";
import { Decisions, Moments } from "./moments.js";
import { WhyNot } from "./why-not.js";
import { duration, Icon, number, Tabs, useStored } from "./widgets.js";

const MOST_ROWS = 60;

/**
 * What runs, since when and why, and what does not; then the decisions and warnings that led here.
 * @param {{session: Session, mind: Mind | null, brain: BrainPane}} props
 */
export function Why({ session, mind, brain }) {
  const [tab, onTab] = useStored("why", "Why?");
  const warnings = session.history.marks.filter(isTrouble);
  useLayoutEffect(() => {
    const picked = mind?.live.nodes[brain.selected ?? -1];
    if (picked && !isActing(picked) && tab === "Why?" && brain.wasPicked) onTab("Why not?");
  }, [brain.selected]);
  const otherwise = "None. An agent that flips quickly between two choices is flagged here.";
  const tabs = {
    "Why?": () => mind && [explanation(session, mind), activeNodes(mind, brain)],
    "Why not?": () => mind && h(WhyNot, { session, mind, brain }),
    Decisions: () => h(Decisions, { session, brain }),
    Warnings: () => h(Moments, { session, brain, marks: warnings, otherwise, namesAgents: true }),
  };
  return h(Tabs, { class: "why", tab, onTab, tabs, counts: { Warnings: warnings.length } });
}

/**
 * @param {Session} session
 * @param {Mind} mind
 */
function explanation(session, mind) {
  const lines = mind.explanation.map((entry) => {
    const [stressed, ...rest] = wordsOf(entry, moment(session, mind, entry));
    const isAround = entry.kind === "within" || entry.kind === "paused";
    return h("p", { class: isAround ? "around" : "" }, h("b", null, stressed), ...rest);
  });
  return h("div", { class: "explanation" }, lines);
}

/**
 * A time on the mind's clock, as a tick that leads there, or as an age if the timeline does not go back so far.
 * @param {Session} session
 * @param {Mind} mind
 * @param {Entry} entry
 */
function moment(session, { id, live }, { kind, time }) {
  const frame = kind === "finished" ? session.frame : session.history.frameAt(id, time, session.frame);
  if (frame === null) return `for ${duration(live.time - time)}`;
  const link = h(
    "button",
    { class: "link", onClick: () => session.seek(frame) },
    `tick ${session.history.tick(frame)}`,
  );
  return [kind === "finished" ? "at " : "since ", link];
}

/**
 * An entry in words: what is being done, if it names that, and the rest.
 * @param {Entry} entry
 * @param {any} when
 * @returns {any[]}
 */
function wordsOf({ kind, subject, reason, related }, when) {
  const because = reason === null ? "" : `, because ${reason}`;
  const needs = related.length > 0 ? `, which needs ${related.join(" or ")}` : "";
  return {
    running: [subject, ", ", when, because],
    actuator: [`${subject}: ${related[0] ?? "no message"}`, ", ", when, because],
    finished: [subject, " ran last, ", when, because],
    within: ["", `in ${subject}, `, when, because],
    paused: ["", `paused below it: ${related.join(", ")}`],
    idle: ["", `nothing runs; the next tick starts at the root${needs}`],
    words: ["", subject],
  }[kind];
}

/**
 * @param {Mind} mind
 * @param {BrainPane} pane
 */
function activeNodes({ brain, live }, pane) {
  /** @type {Map<number, number>} */
  const depths = new Map();
  const rows = [];
  for (const { id, parent, kind, name } of brain.nodes) {
    const { activity, since, readings, quiet } = live.nodes[id];
    if (activity === "idle" || rows.length === MOST_ROWS) continue;
    // A state and its body often share a name, and one row says it all.
    const isEcho = name === brain.nodes[parent]?.name && Object.keys(readings).length === 0;
    const depth = (depths.get(parent) ?? -1) + (isEcho ? 0 : 1);
    depths.set(id, depth);
    if (isEcho) continue;
    const figures = Object.entries(readings).map(
      ([key, value]) => `${key} ${typeof value === "string" ? value : number(value)}`,
    );
    const detail = [...(quiet ? [quiet] : []), ...figures].join(" · ");
    rows.push(
      h(
        "button",
        {
          key: id,
          class: `row ${quiet ? "quiet" : activity}`,
          style: { paddingLeft: `${8 + 10 * Math.min(depth, 10)}px` },
          title: live.nodes[id].reason,
          onClick: () => pane.reveal(id),
        },
        h(Icon, { name: quiet ? "quiet" : activity === "paused" ? "pause" : "play" }),
        h("b", null, name),
        h("span", { class: "detail" }, detail || (kind !== name && h("i", null, kind))),
        h("time", null, since === null || brain.nodes[parent]?.role === "network" ? "" : duration(live.time - since)),
      ),
    );
  }
  return rows;
}
