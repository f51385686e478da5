/** @import { Session } from "../data/session.js" */
/** @import { Mind, Trait } from "../data/types.js" */
import { h } from "preact";
import { useState } from "preact/hooks";
import { Icon, number, Slider } from "./widgets.js";

/**
 * The selected agent's traits, then its memory and goals.
 * @param {{session: Session, mind: Mind | null}} props
 */
export function Personality({ session, mind }) {
  const [forAll, setForAll] = useState(false);
  const { traits = [], memory = [] } = mind ?? {};
  const disabled = !session.canEdit;
  const rows = traits.map((trait) => {
    const { name, value, initial } = trait;
    /** @type {(x: number) => void} */
    const onChange = (x) => session.send(forAll ? "trait-for-all" : "trait", { name, x });
    const reset = `Reset ${name} to ${number(initial)}`;
    return h(
      "div",
      { class: "trait", key: name },
      h("span", { class: "name", title: name }, name),
      h(Slider, { label: name, value, ...travel(trait), disabled, onChange }),
      h(
        "button",
        {
          title: reset,
          "aria-label": reset,
          disabled: disabled || value === initial,
          onClick: () => onChange(initial),
        },
        h(Icon, { name: "reset" }),
      ),
    );
  });
  const everyone = h(
    "button",
    { role: "switch", "aria-checked": forAll, onClick: () => setForAll(!forAll) },
    "All agents",
  );
  return h(
    "section",
    { class: "panel personality" },
    h(
      "div",
      { class: "scroll" },
      h("h2", null, "Traits", traits.length > 0 && session.isLive && session.roster.ids.length > 1 && everyone),
      traits.length > 0 ? rows : h("p", { class: "hint" }, "None."),
      h("h2", null, "Memory and goals"),
      memory.length > 0
        ? h(
            "dl",
            { class: "memory" },
            memory.map(([key, value]) => [h("dt", null, key), h("dd", null, value)]),
          )
        : h("p", { class: "hint" }, "Empty."),
    ),
  );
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
