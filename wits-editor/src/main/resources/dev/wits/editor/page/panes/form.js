/** @import { Bench } from "../bench.js" */
/** @import { Field } from "../model/fields.js" */
/** @import { Item, Slot } from "../model/item.js" */
/** @import { Sketch } from "../model/sketch.js" */
import { h } from "preact";
import { aboutKind } from "../model/choices.js";
import { triggerOf } from "../model/drawing.js";
import { added, withNewEntry } from "../model/edits.js";
import { fieldsFor, isComparison, settingOf, shown, valuesOf, withField, withPort } from "../model/fields.js";
import { renamed, withGoalRenamed, withName } from "../model/references.js";
import { suggestionsFor } from "../model/suggestions.js";
import { Input } from "./inputs.js";

/** Settings that are seldom wanted, and are folded away while they are empty. */
const RARE = /^(on[A-Z].*|leadsTo|history|into|restart|keepFresh|retryAfter|serves)$/;

const PLACEHOLDERS = new Map(
  Object.entries({
    condition: "a condition",
    "quantity seconds": "seconds",
    formula: "an expression",
    assignments: "such as count += 1",
    effect: "an effect",
  }),
);

/**
 * The settings of the selected item, each in a control of its type, and the entries that it holds.
 * @param {{bench: Bench}} props
 */
export function Form({ bench }) {
  const { sketch, selected: item, faults } = bench.desk;
  const fields = fieldsFor(sketch, item);
  const slots = item.slots.filter(({ takesNodes }) => !takesNodes);
  const isTitled = item.kind?.mapping.settings[0].type.is === "text";
  const isBottom = item.noun === "task" && item.index === 0;
  const isRare = (/** @type {Field} */ field) =>
    field.home !== "port" &&
    (RARE.test(field.key) || isBottom || (isTitled && field.key === "name")) &&
    valuesOf(field).length === 0;
  // What a machine or a plan is made of matters more than its options.
  const isFirst = (/** @type {Field} */ { required, key }) => !isTitled || required || key === item.name;
  const isRareSlot = (/** @type {Slot} */ { key, filled }) =>
    /^(needs|aliases|parameters)$/.test(key) && filled.length === 0;
  const row = (/** @type {Field} */ field) => h(FieldRow, { key: `${field.home} ${field.key}`, bench, item, field });
  const list = (/** @type {Slot} */ slot) => h(SlotRow, { key: `slot ${slot.key}`, bench, slot });
  const more = [...fields.filter(isRare).map(row), ...slots.filter(isRareSlot).map(list)];
  const anchor = item.lineage.flatMap(({ value }) => value?.props ?? []).find((prop) => prop.startsWith("&"));
  const about = item.kind ? aboutKind(item.kind) : item.word?.description;
  const trail = item.lineage.slice(1, 3).reverse();
  return h(
    "section",
    { class: "panel ed-form", "aria-label": "Settings" },
    h(
      "header",
      null,
      h(
        "nav",
        { "aria-label": "Around it" },
        trail.map((each) => h("button", { onClick: () => bench.desk.select(each.key) }, titleOf(bench, each))),
      ),
      h("h2", null, titleOf(bench, item)),
      item.noun !== titleOf(bench, item) && h("span", { class: "ed-noun" }, item.noun),
    ),
    h(
      "div",
      { class: "ed-scroll ed-rows", key: item.key },
      about && h("p", { class: "ed-hint" }, about),
      item.kind?.family === "import" && h("p", { class: "ed-hint" }, "What is inside it is edited in the text."),
      anchor &&
        h("p", { class: "ed-hint" }, `It is written under ${anchor}, so a change reaches each *${anchor.slice(1)}.`),
      item.sort === "hole" && h(Hole, { bench, hole: item }),
      h(NameRows, { bench, item }),
      fields.filter((field) => !isRare(field) && isFirst(field)).map(row),
      item.sort === "entry" && item.body?.items.length === 0 && h(BodyRow, { bench, slot: item.body }),
      slots.filter((slot) => !isRareSlot(slot)).map(list),
      fields.filter((field) => !isRare(field) && !isFirst(field)).map(row),
      item.usesPart && h("button", { class: "ed-wide", onClick: () => bench.openPart(item) }, `Open ${item.name}`),
      more.length > 0 &&
        h("details", { key: "more" }, h("summary", null, "More"), h("div", { class: "ed-rows" }, more)),
    ),
    // Below the fields, so that none of them moves as a fault comes and goes.
    h(
      "footer",
      null,
      faults
        .filter(({ key }) => key === item.key)
        .map(({ text, isWarning }) => h("p", { class: `ed-note ed-${isWarning ? "warning" : "fault"}` }, text)),
    ),
  );
}

/**
 * @param {Bench} bench
 * @param {Item} item
 */
function titleOf({ desk }, item) {
  if (item.sort === "file") return desk.drafts.disk.get(item.file)?.label ?? "";
  if (item.sort === "hole") return "Nothing yet";
  if (item.noun.startsWith("transition")) return `${triggerOf(item)} → ${settingOf(item, "to") || "?"}`;
  if (item.mapping?.settings[0].type.is === "text" && item.kind) return settingOf(item, item.name) || item.name;
  if (item.noun !== "junction") return item.name || item.noun;
  const verb = settingOf(item, "inhibit") ? "inhibit" : "suppress";
  return `${settingOf(item, "by") || "?"} ${verb === "inhibit" ? "inhibits" : "suppresses"} ${settingOf(item, verb) || "?"}`;
}

/** @param {{bench: Bench, hole: Item}} props */
function Hole({ bench, hole }) {
  const slot = /** @type {Slot} */ (hole.slot);
  return slot.takesNodes
    ? h(
        "p",
        { class: "ed-hint" },
        "A node goes here. Click one in the palette, drag one in, or press A and type its name.",
      )
    : h(
        "button",
        { class: "ed-wide", onClick: () => bench.build((sketch) => withNewEntry(sketch, slot)) },
        `Add a ${slot.noun}`,
      );
}

/**
 * An entry's name, or for a word that nothing defines, its spelling and a way to give it a port.
 * @param {{bench: Bench, item: Item}} props
 */
function NameRows({ bench, item }) {
  const { sketch } = bench.desk;
  /** @type {(label: string, text: string, suggestions: string[], edit: (sketch: Sketch, text: string) => Sketch) => any} */
  const row = (label, text, suggestions, edit) =>
    h(
      Row,
      { label, key: label },
      h(Input, {
        ...{ label, text, suggestions, field: label, type: { is: "text" }, placeholder: "" },
        onCommit: (typed) => bench.desk.apply((version) => edit(version, typed)),
        onDone: () => bench.picture.focus(),
      }),
    );
  if (item.sort === "entry" && item.naming) {
    const sort = { actuator: "actuator", fact: "condition", number: "number", trait: "trait" }[item.noun];
    const words = sketch.words.filter(({ kind }) => kind === sort).map(({ name }) => name);
    return row("name", item.name, words, (version, name) => renamed(version, item, name));
  }
  if (item.sort !== "node" || item.noun !== "node" || isComparison(item) || sketch.grammar.bare.includes(item.name))
    return null;
  return [
    row("word", item.name, [...sketch.nodeWords.keys()], (version, name) =>
      name ? withName(version, item, name) : version,
    ),
    !sketch.names && row("new port", "", [], (version, port) => withPort(version, item, port, null)),
  ];
}

/** @param {{label: string, description?: string, required?: boolean, children?: any}} props */
function Row({ label, description, required, children }) {
  return h(
    "div",
    { class: "ed-row", title: description },
    h("span", { class: required ? "ed-label ed-required" : "ed-label" }, label),
    h("div", null, children),
  );
}

/** @param {{bench: Bench, item: Item, field: Field}} props */
function FieldRow({ bench, item, field }) {
  const { key, type, isList, otherwise, description, required } = field;
  const label = key === item.kind?.key && type.is === "text" ? "title" : key || "value";
  const texts = valuesOf(field).map((value) => shown(value, field));
  const suggestions = suggestionsFor(bench.desk.sketch, item, field);
  const hint =
    PLACEHOLDERS.get(`${type.is} ${type.of}`) ?? PLACEHOLDERS.get(type.is) ?? (field.home === "port" ? type.of : "");
  const commit = (/** @type {string} */ text, /** @type {number} */ index) =>
    bench.desk.apply((sketch) => {
      const isGoalRenamed = key === "goal" && field.home === "own" && texts[0] && text;
      return isGoalRenamed
        ? withGoalRenamed(sketch, texts[0] ?? "", text)
        : withField(sketch, item, field, text, index);
    });
  return h(
    Row,
    { label, description, required },
    (isList || texts.length === 0 ? [...texts, ""] : texts).map((text, index) =>
      text === null
        ? h("button", { onClick: () => bench.text.focus() }, "Edit in the text")
        : h(Input, {
            ...{ key: index, text, type, suggestions, field: key },
            label: index === 0 ? label : `${label} ${index + 1}`,
            placeholder: index > 0 ? "and…" : otherwise || (hint ?? "").replace(/.*[.$]/, ""),
            onCommit: (typed) => commit(typed, index),
            onDone: () => bench.picture.focus(),
          }),
    ),
  );
}

/**
 * For a state or a layer that runs no node.
 * @param {{bench: Bench, slot: Slot}} props
 */
function BodyRow({ bench, slot }) {
  const idle = { name: "idle", group: "", description: "" };
  const onClick = () => {
    if (bench.desk.apply((sketch) => added(sketch, { slot, index: 0 }, idle))) bench.pick("change");
  };
  return h(
    Row,
    { label: "do", description: slot.setting.description },
    h("button", { class: "ed-add", onClick }, "+ node"),
  );
}

/** @param {{bench: Bench, slot: Slot}} props */
function SlotRow({ bench, slot }) {
  const { key, setting, filled, noun } = slot;
  const open = (/** @type {Item} */ item) => {
    bench.desk.select(item.key);
    bench.picture.focus();
  };
  return h(
    Row,
    { label: key, description: setting.description, required: setting.required },
    filled.map((item) => h("button", { class: "ed-chip", onClick: () => open(item) }, titleOf(bench, item))),
    h(
      "button",
      {
        class: "ed-add",
        "aria-label": `Add ${noun}`,
        onClick: () => bench.build((sketch) => withNewEntry(sketch, slot)),
      },
      "+",
    ),
  );
}
