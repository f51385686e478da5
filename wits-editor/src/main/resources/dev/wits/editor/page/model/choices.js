/** @import { Data } from "../text/writing.js" */
/** @import { Item, Slot } from "./item.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Kind, Setting, Word } from "./types.js" */
import { Inline } from "../text/writing.js";
import { isComparison, settingOf } from "./fields.js";
import { isMapping } from "./forms.js";

/**
 * A node that the palette offers, and what it starts as.
 * @typedef {{name: string, group: string, description: string, kind?: Kind, word?: Word}} Choice
 */

const FAMILIES = new Map([
  ["composite", "Trees"],
  ["architecture", "Architectures"],
  ["decorator", "Decorators"],
  ["leaf", "Leaves"],
  ["plan", "Plans"],
]);

const BARE = new Map([
  ["succeed", "Succeeds at once."],
  ["fail", "Fails at once."],
  ["idle", "Runs for ever, and does nothing."],
]);

/**
 * The game's words, the files' parts, and every kind in the table, by group.
 * @param {Sketch} sketch
 * @returns {Choice[]}
 */
export function choicesOf(sketch) {
  const words = [...sketch.nodeWords.values()].map((word) => ({
    name: word.name,
    group: word.library ? "Motion and tactics" : word.kind === "condition" ? "The game's tests" : "The game's actions",
    description: word.description ?? "",
    word,
  }));
  const used = sketch.names ? [] : unknownWords(sketch);
  const builtIn = [...FAMILIES].flatMap(([family, group]) => [
    ...sketch.grammar.kinds
      .filter((kind) => kind.family === family && sketch.kindOf(kind.key))
      .map((kind) => ({ name: kind.key, group, description: aboutKind(kind), kind })),
    ...(family === "leaf" ? sketch.grammar.bare : []).map((name) => ({
      ...{ name, group },
      description: BARE.get(name) ?? "",
    })),
  ]);
  return [
    ...words.filter(({ word }) => !word.library).sort((a, b) => a.group.localeCompare(b.group)),
    ...used.map((name) => ({ name, group: "Words in use", description: "A word that the game must supply." })),
    ...[...sketch.parts.keys()].map((name) => ({ name, group: "Parts", description: "A use of this part." })),
    ...builtIn,
    ...words.filter(({ word }) => word.library),
  ];
}

/**
 * The table's first sentence on a kind. Any more is about how a file spells it.
 * @param {Kind} kind
 */
export function aboutKind({ mapping }) {
  return mapping.settings[0].description.replace(/\. .*/, ".");
}

/**
 * The names of nodes that neither Wits nor the files define.
 * @param {Sketch} sketch
 */
export function unknownWords({ items, grammar }) {
  const unknown = items.filter((item) => item.noun === "node" && item.sort === "node" && !isComparison(item));
  return [...new Set(unknown.map(({ name }) => name))].filter(
    (name) => !grammar.bare.includes(name) && !/[$*]/.test(name),
  );
}

/**
 * Whether another node can be put inside it.
 * @param {Choice} choice
 */
export function canWrap({ kind, word }) {
  return kind ? kind.mapping.settings.some(holdsNodes) : word?.kind === "decorator" || word?.kind === "control";
}

/**
 * Whether a setting holds nodes, by themselves or each in a state, a task or a layer.
 * @param {Setting} setting
 */
export function holdsNodes({ type }) {
  return ["node", "children"].includes(type.is) || type.item?.mapping?.short === "do";
}

/**
 * A new node, with every key that it needs. Those that only the user can fill are blank.
 * @param {Sketch} sketch
 * @param {Choice} choice
 * @param {Item} place the item that it goes in
 * @param {{data: Data, name: string}} [child]
 * @returns {Data}
 */
export function newNode(sketch, { name, kind, word }, place, child) {
  if (!kind) {
    const needed = (word?.ports ?? []).filter((port) => port.required && port.default === undefined);
    const ports = needed.length > 0 ? new Inline(new Map(needed.map((port) => [port.name, null]))) : null;
    const node = new Map(/** @type {[string, Data][]} */ ([[name, ports]]));
    return canWrap({ name, word, group: "", description: "" })
      ? node.set("do", child?.data ?? null)
      : ports
        ? node
        : name;
  }
  const settings = kind.mapping.settings.filter(({ required }, i) => required || i === 0);
  const last = (/** @type {Setting} */ { key }) => Number(key === "do");
  return new Map(
    settings
      .toSorted((a, b) => last(a) - last(b))
      .map((setting) => {
        if (!child || !holdsNodes(setting)) return [setting.key, firstValue(sketch, setting, place)];
        if (setting.type.is === "byName") return [setting.key, new Map([[child.name, holding(setting, child.data)]])];
        return [setting.key, setting.type.is === "children" ? [child.data] : child.data];
      }),
  );
}

/**
 * @param {Sketch} sketch
 * @param {Setting} setting
 * @param {Item} place
 */
function firstValue(sketch, { key, type }, place) {
  if (type.is === "quantity") return "1";
  if (type.is === "range") return type.whole ? "3" : "1";
  const goalsOf = (/** @type {Item[]} */ items) => items.map((item) => settingOf(item, "goal")).filter(Boolean);
  if (key === "goal") return unusedName("goal", goalsOf(sketch.items));
  return type.of === "goal" ? (goalsOf(place.lineage)[0] ?? null) : null;
}

/**
 * A state, a task or a layer around a node.
 * @param {Setting} setting
 * @param {Data} node
 * @returns {Data}
 */
export function holding({ type }, node) {
  const noun = type.item?.mapping?.noun;
  if (noun === "state" && !isMapping(node)) return node;
  return new Map(noun === "fuzzy state" ? [["degree", "1"]] : []).set("do", /** @type {any} */ (node));
}

/**
 * A new entry of a slot, and its name if it has one.
 * @param {Sketch} sketch
 * @param {Slot} slot
 * @returns {{name: string | null, data: Data}}
 */
export function newEntry(sketch, slot) {
  const { owner, type, noun } = slot;
  const namesIn = (/** @type {Item | null} */ item, /** @type {string} */ key) =>
    item?.slotOf(key)?.filled.map(({ name }) => name) ?? [];
  const [states, layers] = [namesIn(owner.kind ? owner : owner.parent, "states"), namesIn(owner, "layers")];
  const inline = (/** @type {Record<string, string | undefined>} */ keys) => ({
    name: null,
    data: new Inline(new Map(Object.entries(keys).map(([key, text]) => [key, text ?? null]))),
  });
  if (noun === "transition") return inline({ after: "1", to: states[(owner.index + 1) % states.length] });
  if (noun === "transition from any state") return inline({ when: undefined, to: states[0] });
  if (noun === "junction") return inline({ suppress: layers[0], by: layers.at(-1) });
  const taken = (owner.sort === "file" ? sketch.declared(slot.key) : slot.filled).map(({ name }) => name);
  const name = unusedName(noun.replace(/^(fuzzy|network) | entry$/, ""), taken);
  if (noun === "actuator") {
    const free = sketch.words.find((word) => word.kind === "actuator" && !taken.includes(word.name));
    return { name: free?.name ?? name, data: layers[0] ?? null };
  }
  if (noun === "trait") return { name, data: "1" };
  const needed = (type.mapping?.settings ?? []).filter(({ required }) => required);
  const valueOf = (/** @type {Setting} */ { key }) => (key === "degree" ? "1" : null);
  return { name, data: needed.length > 0 ? new Map(needed.map((each) => [each.key, valueOf(each)])) : null };
}

/**
 * @param {string} wanted
 * @param {string[]} taken
 */
export function unusedName(wanted, taken) {
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted}${count}`;
  return name;
}
