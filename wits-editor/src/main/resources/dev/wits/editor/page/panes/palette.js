/** @import { Bench } from "../bench.js" */
/** @import { Choice } from "../model/choices.js" */
/** @import { Slot } from "../model/item.js" */
import { h } from "preact";
import { useState } from "preact/hooks";
import { canWrap, choicesOf } from "../model/choices.js";
import { added, withNewEntry } from "../model/edits.js";
import { drag } from "./dragging.js";

/** @typedef {Choice & {slot?: Slot}} Offer With a slot, it is a new entry of that, such as a state. */

/** @param {{bench: Bench}} props */
export function Palette({ bench }) {
  const [query, setQuery] = useState("");
  const [cursor, setCursor] = useState(0);
  const offers = offersOf(bench, query.trim());
  const active = query || cursor > 0 ? offers[Math.min(cursor, offers.length - 1)] : undefined;
  const search = (/** @type {string} */ text) => (setQuery(text), setCursor(0));
  const take = (/** @type {Offer} */ offer) => {
    const { slot } = offer;
    search("");
    if (slot) bench.build((sketch) => withNewEntry(sketch, slot));
    else bench.choose(offer);
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // Keys may come faster than the list is drawn.
    const now = offersOf(bench, /** @type {HTMLInputElement} */ (event.target).value.trim());
    if (step) setCursor((at) => (at + step + now.length) % Math.max(1, now.length));
    else if (event.key === "Enter" && now.length > 0) take(now[Math.min(cursor, now.length - 1)]);
    else return;
    event.preventDefault();
  };
  const chip = (/** @type {Offer} */ offer) =>
    h(
      "button",
      {
        class: `ed-chip ed-${offer.slot ? "entry" : (offer.kind?.family ?? offer.word?.kind ?? "leaf")}`,
        role: "option",
        tabIndex: -1,
        id: offer === active ? "ed-active" : undefined,
        "aria-selected": offer === active,
        title: offer.description,
        ref: (element) => void (offer === active && element?.scrollIntoView({ block: "nearest" })),
        onClick: () => take(offer),
        onPointerDown: (event) =>
          !offer.slot &&
          drag(event, offer.name, (at) =>
            bench.picture.landingAt(at, null, (spot) => bench.build((sketch) => added(sketch, spot, offer))),
          ),
      },
      offer.name,
    );
  const { name, noun } = bench.desk.selected;
  const title = { add: "Add", wrap: `Wrap ${name || noun} in`, change: `Change ${name || noun} to` }[bench.mode];
  const groups = [...new Set(offers.map(({ group }) => group))];
  return h(
    "section",
    { class: `panel ed-palette ${bench.mode === "add" ? "" : "ed-asking"}`, "aria-label": "Palette" },
    h(
      "header",
      null,
      h("h2", null, title),
      bench.mode !== "add" && h("button", { onClick: () => bench.rest() }, "Cancel"),
      h("input", {
        ...{ type: "search", role: "combobox", placeholder: "Find a word", "aria-label": "Find a word", value: query },
        ...{ "aria-expanded": true, "aria-controls": "ed-offers", "aria-activedescendant": active && "ed-active" },
        onInput: (/** @type {Event} */ event) => search(/** @type {HTMLInputElement} */ (event.target).value),
        onrevert: () => search(""),
        onKeyDown,
      }),
    ),
    h(
      "div",
      { class: "ed-scroll", id: "ed-offers", role: "listbox", "aria-label": title, tabIndex: -1 },
      !bench.desk.sketch.names &&
        !query &&
        bench.mode === "add" &&
        h("p", { class: "ed-hint" }, "Type any word of your game's above."),
      groups.map((group) =>
        h(
          "div",
          { role: "group", "aria-label": group, key: group },
          h("h3", null, group),
          offers.filter((offer) => offer.group === group).map(chip),
        ),
      ),
      offers.length === 0 && h("p", { class: "ed-hint" }, "Neither Wits nor the game has such a word."),
    ),
    active?.description && h("p", { class: "ed-about" }, active.description),
  );
}

/**
 * @param {Bench} bench
 * @param {string} query
 * @returns {Offer[]} the best match first
 */
function offersOf({ desk: { sketch, selected }, mode }, query) {
  const slots = selected.lineage.flatMap(({ slots, sort }) =>
    sort === "file" && selected.sort !== "file" ? [] : slots,
  );
  const entries = slots
    .filter(({ takesNodes, noun }, i) => !takesNodes && slots.findIndex((other) => other.noun === noun) === i)
    .filter(({ key, owner }) => !["needs", "aliases", "parameters"].includes(key) || owner.sort === "node")
    .map((slot) => ({ name: slot.noun, group: "Here", description: slot.setting.description, slot }));
  const all = [
    ...(mode === "add" ? entries : []),
    ...choicesOf(sketch).filter((choice) => mode !== "wrap" || canWrap(choice)),
  ];
  if (!query) return all;
  const wanted = query.toLowerCase();
  const rank = (/** @type {Offer} */ { name, description }) =>
    [
      name === query,
      name.toLowerCase().startsWith(wanted),
      name.toLowerCase().includes(wanted),
      description.toLowerCase().includes(wanted),
    ].indexOf(true);
  const found = all.filter((offer) => rank(offer) >= 0).sort((a, b) => rank(a) - rank(b));
  const isOpen = !sketch.names && mode !== "wrap" && found[0]?.name !== query;
  const novel = { name: query, group: "", description: "A new word, which the game must supply." };
  const named = found.filter((offer) => rank(offer) < 3).length;
  return (isOpen ? found.toSpliced(named, 0, novel) : found).map((offer) => ({ ...offer, group: "Found" }));
}
