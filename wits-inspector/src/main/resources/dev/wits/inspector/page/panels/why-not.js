/** @import { Session } from "../data/session.js" */
/** @import { Mind } from "../data/types.js" */
/** @import { Finding, Test } from "../why-not/evidence.js" */
/** @import { BrainPane } from "./brain-pane.js" */
import { h } from "preact";
import { isActing } from "../data/minds.js";
import { whyNot } from "../why-not/why-not.js";
import { useShares } from "./shares.js";
import { duration, hint, shown } from "./widgets.js";

const MOST_LISTED = 12;

/**
 * What keeps the node that is selected in the picture from running.
 * @param {{session: Session, mind: Mind, brain: BrainPane}} props
 */
export function WhyNot({ session, mind, brain }) {
  const { total, shares } = useShares(session);
  const node = mind.brain.nodes[brain.selected ?? -1];
  if (!node)
    return [
      hint("Select a node in the picture, or one of these, to see what keeps it from running."),
      nextInLine(mind, brain),
    ];
  const { now, then } = whyNot(mind, node.id);
  const { reason } = mind.live.nodes[node.id];
  /** @type {(finding: Finding) => any} */
  const told = ({ text, tests = [] }) => [
    h("p", null, text[0].toUpperCase() + text.slice(1)),
    tests.length > 0 && h("ul", null, tests.slice(0, MOST_LISTED).map(tested)),
    tests.length > MOST_LISTED && h("p", { class: "around" }, `And ${tests.length - MOST_LISTED} more.`),
  ];
  const share = shares.get(node.path);
  const past = share
    ? [
        `It ran for ${Math.ceil((100 * share.ticks) / total)}% of the timeline, last at `,
        h(
          "button",
          { class: "link", onClick: () => session.seek(share.last) },
          `tick ${session.history.tick(share.last)}`,
        ),
        ".",
      ]
    : "It has not run in the ticks that are kept.";
  return [
    h(
      "div",
      { class: `verdict${now.length > 0 ? "" : " runs"}` },
      h("b", null, node.name),
      now.length > 0 ? now.map(told) : h("p", null, `It runs${reason ? `, because ${reason}` : ""}.`),
    ),
    then.length > 0 && h("div", { class: "verdict then" }, h("b", null, "After that"), then.map(told)),
    h("p", { class: "hint" }, past),
  ];
}

/** @param {Test} test */
function tested({ label, verdict, values }) {
  const figures = values.map(({ name, value, age }) =>
    h(
      "span",
      { class: "figure" },
      name,
      " ",
      h("b", null, shown(value)),
      age > 0 && h("i", null, ` ${duration(age)} ago`),
    ),
  );
  return h(
    "li",
    null,
    h("code", null, label),
    verdict !== "" && h("span", { class: `answer ${typeof verdict === "boolean" ? verdict : ""}` }, String(verdict)),
    figures.length > 0 && h("span", { class: "figures" }, figures),
  );
}

/**
 * The nodes that do not run though their parents do.
 * @param {Mind} mind
 * @param {BrainPane} pane
 */
function nextInLine({ brain: { nodes }, live }, pane) {
  const waiting = nodes.filter(
    ({ id, parent }) => !isActing(live.nodes[id]) && (parent === 0 || live.nodes[parent]?.activity === "running"),
  );
  const buttons = waiting
    .slice(0, 2 * MOST_LISTED)
    .map(({ id, name }) => h("button", { key: id, onClick: () => pane.reveal(id) }, name));
  return h("div", { class: "chips" }, buttons);
}
