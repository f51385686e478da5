/** @import { Session } from "../data/session.js" */
/** @import { Entry, Mark, Mind } from "../data/types.js" */
/** @import { BrainPane } from "./brain-pane.js" */
import { h } from "preact";
import { useState } from "preact/hooks";
import { isTrouble } from "../data/history.js";
import { duration, Icon, number } from "./widgets.js";

const MOST_ROWS = 60;

/**
 * What runs, since when and why; then the decisions and warnings that led here.
 * @param {{session: Session, mind: Mind | null, brain: BrainPane}} props
 */
export function Why({ session, mind, brain }) {
  const [tab, setTab] = useState("Why?");
  const { marks } = session.history;
  const warnings = marks.filter(isTrouble);
  const agent = session.status.selected;
  /** @type {(mark: Mark) => any} */
  const moment = (mark) =>
    h(Moment, { key: `${mark.frame} ${mark.agent} ${mark.kind} ${mark.text}`, session, mark, brain });
  /** @type {(list: Mark[], otherwise: string) => any} */
  const latest = (list, otherwise) =>
    list.length > 0 ? list.slice(-MOST_ROWS).reverse().map(moment) : h("p", { class: "hint" }, otherwise);
  /** @type {Record<string, () => any>} */
  const tabs = {
    "Why?": () => mind && [explanation(mind.explanation), activeNodes(mind, brain)],
    Decisions: () =>
      latest(
        marks.filter((mark) => mark.agent === agent && mark.kind !== "warning"),
        "No decision in the ticks that are kept.",
      ),
    Warnings: () => latest(warnings, "None. An agent that flips quickly between two choices is flagged here."),
  };
  const buttons = Object.keys(tabs).map((name) =>
    h(
      "button",
      { role: "tab", "aria-selected": name === tab, onClick: () => setTab(name) },
      name,
      name === "Warnings" && warnings.length > 0 && h("span", { class: "count" }, warnings.length),
    ),
  );
  return h(
    "section",
    { class: "panel why" },
    h("div", { class: "tabs", role: "tablist" }, buttons),
    h("div", { class: "scroll", role: "tabpanel" }, tabs[tab]()),
  );
}

/** @param {Entry[]} entries */
function explanation(entries) {
  const lines = entries.map((entry) => {
    const [stressed, rest] = wordsOf(entry);
    const isAround = entry.kind === "within" || entry.kind === "paused";
    return h("p", { class: isAround ? "around" : "" }, h("b", null, stressed), rest);
  });
  return h("div", { class: "explanation" }, lines);
}

/**
 * An entry in words: what is being done, if it names that, and the rest.
 * @param {Entry} entry
 */
function wordsOf({ kind, subject, time, reason, related }) {
  const when = `${(Math.round(10 * time) / 10).toFixed(1)} s${reason === null ? "" : `, because ${reason}`}`;
  const needs = related.length > 0 ? `, which needs ${related.join(" or ")}` : "";
  return {
    running: [subject, `, since ${when}`],
    actuator: [`${subject}: ${related[0] ?? "no message"}`, `, since ${when}`],
    finished: [subject, ` ran last, at ${when}`],
    within: ["", `in ${subject}, since ${when}`],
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
    const { activity, since, readings } = live.nodes[id];
    if (activity === "idle" || rows.length === MOST_ROWS) continue;
    // A state and its body often share a name, and one row says it all.
    const isEcho = name === brain.nodes[parent]?.name && Object.keys(readings).length === 0;
    const depth = (depths.get(parent) ?? -1) + (isEcho ? 0 : 1);
    depths.set(id, depth);
    if (isEcho) continue;
    const figures = Object.entries(readings).map(
      ([key, value]) => `${key} ${typeof value === "string" ? value : number(value)}`,
    );
    const detail = figures.join(" · ");
    rows.push(
      h(
        "button",
        {
          key: id,
          class: `row ${activity}`,
          style: { paddingLeft: `${8 + 10 * Math.min(depth, 10)}px` },
          title: live.nodes[id].reason,
          onClick: () => pane.reveal(id),
        },
        h(Icon, { name: activity === "paused" ? "pause" : "play" }),
        h("b", null, name),
        h("span", { class: "detail" }, detail || (kind !== name && h("i", null, kind))),
        h("time", null, since === null ? "" : duration(live.time - since)),
      ),
    );
  }
  return rows;
}

/** @param {{session: Session, mark: Mark, brain: BrainPane}} props */
function Moment({ session, mark, brain }) {
  const { ids, names } = session.roster;
  function visit() {
    session.seek(mark.frame);
    if (mark.agent >= 0) session.select(mark.agent);
    brain.draw();
    if (mark.node >= 0) brain.reveal(mark.node);
  }
  return h(
    "button",
    { class: `row moment ${mark.kind}`, "aria-current": mark.frame === session.frame, onClick: visit },
    isTrouble(mark) && h(Icon, { name: "warning" }),
    h("span", { class: "detail" }, isTrouble(mark) && h("b", null, names[ids.indexOf(mark.agent)], " "), mark.text),
    h("time", null, `tick ${mark.tick}`),
  );
}
