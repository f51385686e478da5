/** @import { Session } from "../data/session.js" */
/** @import { Mind, Value } from "../data/types.js" */
/** @import { Quantity } from "../data/quantities.js" */
import { h } from "preact";
import { useState } from "preact/hooks";
import { ANY_MEMORY, holds, isNumeric, keyOf, quantitiesOf, TESTS, titleOf, watchOf } from "../data/quantities.js";
import { hint, IconButton, shown } from "./widgets.js";

const MOST_WATCHES = 50;
const MOST_OFFERED = 300;
const GROUPS = { memory: "Memory", value: "Read by the brain", reading: "Nodes", trait: "Traits", readout: "The game" };

/**
 * The breakpoints that are set, and a form for one on a value.
 * @param {{session: Session, mind: Mind}} props
 */
export function Breakpoints({ session, mind }) {
  const { breakpoints, watches } = session.status;
  const quantities = quantitiesOf(mind);
  /** @type {(text: string, note: string | false, remove: () => void) => any} */
  const row = (text, note, remove) =>
    h(
      "div",
      { class: "row set" },
      h("span", { class: "detail" }, text, note && h("i", null, ` (${note})`)),
      h(IconButton, { name: "close", label: `Remove the breakpoint: ${text}`, onClick: remove }),
    );
  const onNodes = breakpoints.map((path) => {
    const node = mind.brain.nodes.find((each) => each.path === path);
    return row(`${node?.name ?? path} starts`, !node && "not in this brain", () => session.toggleBreakpoint(path));
  });
  const onValues = watches.map((key) => {
    const watch = watchOf(key);
    const value = quantities.find((each) => keyOf(each) === keyOf({ ...watch, test: "", operand: "" }))?.value;
    const note = value === undefined ? "no value now" : `${holds(watch, value) ? "already" : "now"} ${shown(value)}`;
    const text = `${titleOf(watch)} ${TESTS.get(watch.test)} ${watch.operand}`.trim();
    return row(text, watch.name !== "" && note, () => session.toggleWatch(key));
  });
  return [
    h(Form, { session, quantities }),
    onNodes,
    onValues,
    onNodes.length + onValues.length === 0 && hint("To stop when a node starts, select it in the picture."),
  ];
}

/**
 * The options of a list of quantities, by their source.
 * @param {Quantity[]} quantities
 */
export function optionsOf(quantities) {
  return [...d3.group(quantities, ({ source }) => source)].map(([source, group]) =>
    h(
      "optgroup",
      { key: source, label: GROUPS[source] },
      group.slice(0, MOST_OFFERED).map((each) => h("option", { key: keyOf(each), value: keyOf(each) }, titleOf(each))),
    ),
  );
}

/** @param {{session: Session, quantities: (Quantity & {value?: Value})[]}} props */
function Form({ session, quantities }) {
  const [chosen, choose] = useState(/** @type {Quantity & {value?: Value}} */ (ANY_MEMORY));
  const [wanted, setTest] = useState("changes");
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  // A reading comes and goes with its node, and must not vanish from under the viewer's hand.
  const offered = [ANY_MEMORY, ...quantities];
  if (!offered.some((each) => keyOf(each) === keyOf(chosen))) offered.push(chosen);
  const isTruth = typeof chosen.value === "boolean";
  const isNumber = !isTruth && isNumeric(chosen.value);
  const tests = [...TESTS].slice(0, chosen === ANY_MEMORY ? 1 : isNumber ? TESTS.size : 3);
  const test = tests.some(([each]) => each === wanted) ? wanted : "changes";
  const valueOf = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target).value;

  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    const text = isNumber
      ? typed
          .trim()
          .replace(",", ".")
          .replace(/^(-?)\./, "$10.")
      : isTruth
        ? typed.trim().toLowerCase()
        : typed;
    const key = keyOf({ ...chosen, test, operand: test === "changes" ? "" : text });
    const refusal =
      session.status.watches.length >= MOST_WATCHES
        ? `At most ${MOST_WATCHES} can be set. Remove one.`
        : test === "changes"
          ? ""
          : isNumber && !isNumeric(text)
            ? `${titleOf(chosen)} is a number. Give one, such as 2.5.`
            : isTruth && text !== "true" && text !== "false"
              ? `${titleOf(chosen)} is a condition. Give true or false.`
              : "";
    setProblem(refusal);
    if (!refusal && !session.status.watches.includes(key)) session.toggleWatch(key);
  }
  return h(
    "form",
    { class: "watch", onSubmit: add },
    h(
      "select",
      {
        "aria-label": "Value to break on",
        value: keyOf(chosen),
        onChange: (/** @type {Event} */ event) => {
          const next = offered.find((each) => keyOf(each) === valueOf(event)) ?? ANY_MEMORY;
          choose(next);
          setTyped("value" in next && typeof next.value === "boolean" ? "true" : "");
        },
      },
      optionsOf(offered),
    ),
    h(
      "select",
      { "aria-label": "Test", value: test, onChange: (/** @type {Event} */ event) => setTest(valueOf(event)) },
      tests.map(([value, words]) => h("option", { value }, words)),
    ),
    test !== "changes" &&
      h("input", { "aria-label": "Compared with", value: typed, onInput: (event) => setTyped(valueOf(event)) }),
    h("button", { type: "submit" }, "Break"),
    problem && h("p", { role: "alert" }, problem),
  );
}
