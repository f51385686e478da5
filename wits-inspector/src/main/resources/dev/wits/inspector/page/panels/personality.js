/** @import { Session } from "../data/session.js" */
/** @import { Mind, Trait } from "../data/types.js" */
/** @import { BrainPane } from "./brain-pane.js" */
import { h } from "preact";
import { useMemo } from "preact/hooks";
import { isNumeric, keyOf, latestOf, quantitiesOf } from "../data/quantities.js";
import { mentions } from "../why-not/evidence.js";
import { Breakpoints } from "./breakpoints.js";
import { Shares } from "./shares.js";
import { duration, hint, Icon, IconButton, number, shown, Slider, Tabs, useStored } from "./widgets.js";

/**
 * The selected agent's traits, memory and what it has read; where its time goes; and the breakpoints on it.
 * @param {{session: Session, mind: Mind | null, brain: BrainPane}} props
 */
export function Personality({ session, mind, brain }) {
  const [tab, onTab] = useStored("personality", "Values");
  const { breakpoints, watches } = session.status;
  const tabs = {
    Values: () => mind && [h(Traits, { session, mind }), memoryOf(session, mind)],
    Time: () => mind && h(Shares, { session, mind, brain }),
    Breakpoints: () => mind && h(Breakpoints, { session, mind }),
  };
  return h(Tabs, {
    class: "personality",
    tab,
    onTab,
    tabs,
    counts: { Breakpoints: breakpoints.length + watches.length },
  });
}

/** @param {{session: Session, mind: Mind}} props */
function Traits({ session, mind: { traits, brain } }) {
  const [forAll, setForAll] = useStored("traits for all", false);
  const written = useMemo(
    () =>
      brain.nodes
        .map(({ name, detail, links, settings }) =>
          JSON.stringify([name, detail, links.map(({ label }) => label), Object.values(settings)]),
        )
        .join(),
    [brain],
  );
  const isUsed = (/** @type {Trait} */ { name, read }) => read !== false || mentions(written, name);
  const unused = traits.filter((trait) => !isUsed(trait));
  const row = (/** @type {Trait} */ trait) => traitRow(session, trait, forAll);
  const everyone = h(
    "button",
    { role: "switch", "aria-checked": forAll, onClick: () => setForAll(!forAll) },
    "All agents",
  );
  return [
    h("h2", null, "Traits", traits.length > 0 && session.isLive && session.roster.ids.length > 1 && everyone),
    traits.length > 0 ? traits.filter(isUsed).map(row) : hint("None."),
    unused.length > 0 &&
      h("details", null, h("summary", null, `${unused.length} not read with this brain so far`), unused.map(row)),
  ];
}

/**
 * @param {Session} session
 * @param {Trait} trait
 * @param {boolean} forAll
 */
function traitRow(session, trait, forAll) {
  const { name, value, initial } = trait;
  const disabled = !session.canEdit;
  const action = forAll ? "trait-for-all" : "trait";
  const reset = forAll ? `Reset ${name} for all agents` : `Reset ${name} to ${number(initial)}`;
  const differs = value !== initial || (forAll && differsForAnyone(session, name));
  return h(
    "div",
    { class: "trait", key: name },
    h(
      "span",
      { class: "name", title: name },
      // A long name breaks between its words, as in memorySeconds.
      name.split(/(?<=[a-z])(?=[A-Z])/).flatMap((word) => [word, h("wbr", null)]),
    ),
    h(Slider, { label: name, value, ...travel(trait), disabled, onChange: (x) => session.send(action, { name, x }) }),
    h(
      "button",
      {
        title: reset,
        "aria-label": reset,
        disabled: disabled || !differs,
        onClick: () => session.send(action, { name, text: "reset" }),
      },
      h(Icon, { name: "reset" }),
    ),
  );
}

/**
 * An agent that is not followed may differ too.
 * @param {Session} session
 * @param {string} name
 */
function differsForAnyone(session, name) {
  const followed = session.part("minds");
  const differs = (/** @type {Trait} */ trait) => trait.name === name && trait.value !== trait.initial;
  return session.roster.ids.some((id) => !followed?.[id] || session.part(`traits:${id}`)?.some(differs));
}

/**
 * @param {Session} session
 * @param {Mind} mind
 */
function memoryOf(session, mind) {
  const quantities = quantitiesOf(mind);
  const latest = latestOf(mind.values);
  /** @param {string} wanted */
  function list(wanted) {
    const rows = quantities
      .filter(({ source }) => source === wanted)
      .map((quantity) => {
        const { name, value } = quantity;
        const [plot, watch] = [keyOf(quantity), keyOf({ ...quantity, test: "changes" })];
        const time = wanted === "value" ? latest.get(name)?.[3] : undefined;
        return h(
          "div",
          {
            key: name,
            class: time === undefined ? "" : "stale",
            title: time === undefined ? undefined : `Last read ${duration(mind.live.time - time)} ago`,
          },
          h("dt", null, name),
          h("dd", null, shown(value)),
          h(
            "dd",
            { class: "actions" },
            isNumeric(value) &&
              h(IconButton, {
                name: "chart",
                label: `Plot ${name}`,
                pressed: session.plots.includes(plot),
                onClick: () => session.togglePlot(plot),
              }),
            h(IconButton, {
              name: "stop",
              label: `Break when ${name} changes`,
              pressed: session.status.watches.includes(watch),
              onClick: () => session.toggleWatch(watch),
            }),
          ),
        );
      });
    return rows.length > 0 && h("dl", { class: `pairs ${wanted}` }, rows);
  }
  const read = list("value");
  return [
    h("h2", null, "Memory and goals"),
    list("memory") || hint("Empty."),
    read && [h("h2", null, "Read by the brain"), read],
  ];
}

/**
 * The slider's ends and step. An open end is placed by the default, so that it holds still during a drag.
 * @param {Trait} trait
 */
function travel({ initial, min, max }) {
  const reach = 3 * Math.abs(initial) || 10;
  const low = min ?? (initial < 0 ? initial - reach : 0);
  const high = max ?? initial + reach;
  return { min: low, max: high, step: 10 ** Math.floor(Math.log10((high - low) / 50 || 1)) };
}
