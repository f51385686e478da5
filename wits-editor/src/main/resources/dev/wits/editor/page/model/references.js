/** @import { Field } from "./fields.js" */
/** @import { Item } from "./item.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Type } from "./types.js" */
import { isBlank } from "../text/values.js";
import { Refusal } from "../text/yaml-file.js";
import { fieldsFor, settingOf, shown, valuesOf, withField } from "./fields.js";
import { argumentsOf } from "./reading.js";

/**
 * @typedef {{item: Item, field: Field, index: number, text: string}} Mention One text in some item's form.
 * @typedef {(mention: Mention) => string} Respelling Gives the text that a mention is to have.
 */

const EXPRESSIONS = ["condition", "formula", "quantity", "assignments", "effect"];
const VARIABLES = ["traits", "memory", "events"];
const LETTER = String.raw`[\p{L}\p{M}\p{N}\p{So}_]`;
const LOGIC = `(?:and|or|not|AND|OR|NOT)`;

/**
 * The state that a name means at some place: the nearest machine's own, one below it, or one further out.
 * @param {Sketch} sketch
 * @param {Item} from
 * @param {string} name
 */
export function stateNamed(sketch, from, name) {
  const known =
    REACH.get(from) ??
    new Map(
      statesInReach(sketch, from)
        .reverse()
        .map((state) => [state.name, state]),
    );
  REACH.set(from, known);
  return known.get(name);
}

/** @type {WeakMap<Item, Map<string, Item>>} A picture asks once for each transition. */
const REACH = new WeakMap();

/**
 * @param {Sketch} sketch
 * @param {Item} from
 * @param {Set<Item>} seen the parts whose users have been looked at
 * @returns {Item[]} the nearest first
 */
export function statesInReach(sketch, from, seen = new Set()) {
  const machines = from.lineage.filter(({ kind }) => kind?.key === "machine");
  const own = machines.flatMap((machine) => [...(machine.slotOf("states")?.filled ?? []), ...below(sketch, machine)]);
  const part = from.sheet;
  if (part?.sort !== "entry" || seen.has(part)) return own;
  seen.add(part);
  return [...own, ...usesOf(sketch, part.name).flatMap((use) => statesInReach(sketch, use, seen))];
}

/**
 * @param {Sketch} sketch
 * @param {Item} item
 * @returns {Item[]}
 */
function below(sketch, item, seen = new Set()) {
  return item.all.flatMap((each) => {
    const part = each.usesPart && !seen.has(each.name) && seen.add(each.name) ? sketch.part(each.name) : undefined;
    return part ? below(sketch, part, seen) : each.sort === "entry" && each.noun === "state" ? [each] : [];
  });
}

/**
 * @param {Sketch} sketch
 * @param {string} part
 */
function usesOf(sketch, part) {
  return sketch.items.filter(({ usesPart, name }) => usesPart && name === part);
}

/**
 * The texts that are nothing but the name of a state, a layer, a fact or the like.
 * @param {Sketch} sketch
 * @param {Item} entry
 */
export function mentionsOf(sketch, entry) {
  const sorts = NAMED_AS.get(entry.noun) ?? [];
  const scope = entry.noun === "state" ? sketch.items : sorts.length > 0 ? (entry.parent?.all ?? []) : [];
  const ownerOf = (/** @type {Item} */ item) => item.lineage.find(({ sort }) => sort === "node");
  return mentionsIn(sketch, scope).filter(
    ({ item, field: { type }, text }) =>
      text === entry.name &&
      type.is === "name" &&
      sorts.includes(type.of ?? "") &&
      (entry.noun === "state" ? stateNamed(sketch, item, text) === entry : ownerOf(item) === entry.parent),
  );
}

/** The types of name under which each sort of entry is mentioned. */
const NAMED_AS = new Map([
  ["state", ["state"]],
  ["task", ["task"]],
  ["layer", ["layer"]],
  ["fact", ["fact", "need"]],
  ["network step", ["subtask"]],
  ["network task", ["subtask"]],
]);

/**
 * @param {Sketch} sketch
 * @param {Item[]} items
 * @returns {Mention[]}
 */
function mentionsIn(sketch, items) {
  return items.flatMap((item) =>
    fieldsFor(sketch, item).flatMap((field) =>
      valuesOf(field).map((value, index) => ({ item, field, index, text: shown(value, field) ?? "" })),
    ),
  );
}

/**
 * Renames an entry, and all that refers to it in any of the files.
 * @param {Sketch} sketch
 * @param {Item} entry
 * @param {string} name
 */
export function renamed(sketch, entry, name) {
  const { slot, name: old } = entry;
  if (!slot || name === old) return sketch;
  if (name === "") throw new Refusal("A name cannot be empty.");
  const isShared = slot.owner.sort === "file";
  const sections = VARIABLES.includes(slot.key) ? VARIABLES : [slot.key];
  const fellows = isShared ? sections.flatMap((section) => sketch.declared(section)) : slot.filled;
  const isTaken = fellows.some((other) => other.name === name) || (slot.key === "parts" && sketch.nodeWords.has(name));
  if (isTaken && slot.setting.type.is === "byName") throw new Refusal(`The name “${name}” is taken. Choose another.`);

  let next = respell(sketch, mentionsOf(sketch, entry), () => name);
  next = respell(next, mentionsIn(next, next.items), respellingFor(next.again(entry), name));
  // With nothing after it, a fact or a number is the condition of the same name, which it must go on being.
  for (const item of sketch.items.filter((each) => isImplied(each) && each.name === old)) {
    const meant = item === entry ? old : isShared && VARIABLES.includes(slot.key) ? name : "";
    if (meant) next = withField(next, next.again(item), fieldsFor(next, next.again(item))[0], inExpression(meant));
  }
  if (slot.key === "parameters") next = withParameterRenamed(next, entry, name);
  const namesakes = isShared ? sketch.declared(slot.key).filter((other) => other.name === old) : [entry];
  const uses = slot.key === "parts" ? usesOf(sketch, old) : [];
  return [...uses, ...namesakes].reduce((rest, item) => withName(rest, rest.again(item), name), next);
}

/**
 * Renames a plan's goal wherever it is read.
 * @param {Sketch} sketch
 * @param {string} old
 * @param {string} name
 */
export function withGoalRenamed(sketch, old, name) {
  return respell(sketch, mentionsIn(sketch, sketch.items), ({ field, text }) => variable(field.type, text, old, name));
}

/** @param {Item} item */
function isImplied({ sort, noun, value }) {
  return sort === "entry" && ["fact", "number"].includes(noun) && isBlank(value);
}

/**
 * @param {Item} entry
 * @param {string} name
 * @returns {Respelling}
 */
function respellingFor(entry, name) {
  const { name: old, parent } = entry;
  const section = entry.slot?.key ?? "";
  const isWithin = (/** @type {Item} */ item) => item.lineage.some(({ key }) => key === parent?.key);
  const goal = parent && entry.mapping?.settings.some(({ key }) => key === "value") ? settingOf(parent, "goal") : "";
  return ({ item, field: { type, key }, text }) => {
    if (VARIABLES.includes(section)) return variable(type, text, old, name);
    if (section === "parts") return type.is === "nodeName" && text === old ? name : text;
    if (section === "parameters") return isWithin(item) ? inParameters(text, old, name) : text;
    if (section === "numbers") {
      const [subject, rest] = clauseOf(type, text);
      return isWithin(item) && subject.trim() === old ? subject.replace(old, () => name) + rest : text;
    }
    // Without a value of its own, a step or an option is offered under its name.
    if (!goal || !text.includes(old) || settingOf(entry, "value")) return text;
    if (key === "is") return text === old && settingOf(item, "workOn") === goal ? name : text;
    const compared = new RegExp(`(?<=(?<!${LETTER})${literally(goal)}\\s*[=!]=\\s*)(['"])${literally(old)}\\1`, "gu");
    return EXPRESSIONS.includes(type.is) ? text.replace(compared, (_, quote) => quote + name + quote) : text;
  };
}

/**
 * @param {Type} type
 * @param {string} text
 * @param {string} old
 * @param {string} name
 */
function variable(type, text, old, name) {
  const { is, of = "" } = type;
  const [subject, rest] = clauseOf(type, text);
  if (subject) return subject + inExpressions(rest, old, name);
  if (is === "destination" || (is === "name" && ["event", "goal"].includes(of))) {
    return text === old ? name : text === `{${old}}` ? `{${name}}` : text;
  }
  if (is === "effect" && text.startsWith("send: ")) return text === `send: ${old}` ? `send: ${name}` : text;
  const isInBraces = ["argument", "output"].includes(is) && /^\{.*\}$/s.test(text);
  return EXPRESSIONS.includes(is) || isInBraces ? inExpressions(text, old, name) : text;
}

/**
 * Parts a task network's `gold >= price` into the network's own number and the expression after it.
 * @param {Type} type
 * @param {string} text
 */
function clauseOf({ of }, text) {
  const at = of === "need" || of === "change" ? text.search(/[-+!<>=]=|[<>=]/) : -1;
  return at < 0 ? ["", ""] : [text.slice(0, at), text.slice(at)];
}

/**
 * Words in a row are one name, so `range` is not in `sight range`; and no name is in quotes.
 * @param {string} text
 * @param {string} old
 * @param {string} name
 */
function inExpressions(text, old, name) {
  if (!text.includes(old)) return text;
  const before = `(?<!${LETTER}|[$]|${LETTER}\\s+(?<!(?<!${LETTER})${LOGIC}\\s+))`;
  const after = `(?!${LETTER}|[?(]|\\s+(?!${LOGIC}(?!${LETTER}))${LETTER})`;
  const pattern = new RegExp(`'[^']*'|"[^"]*"|\`[^\`]*\`|${before}${literally(old)}${after}`, "gu");
  return text.replace(pattern, (found) => (found === old || found === `\`${old}\`` ? inExpression(name) : found));
}

/**
 * A name as an expression must write it.
 * @param {string} name
 */
export function inExpression(name) {
  const word = `(?!${LOGIC}(?!${LETTER})|\\d)${LETTER}+`;
  return new RegExp(`^${word}( ${word})*\\??$`, "u").test(name) ? name : `\`${name}\``;
}

/**
 * @param {string} text
 * @param {string} old
 * @param {string} name
 */
function inParameters(text, old, name) {
  return text.replace(new RegExp(`[$]${literally(old)}(?!${LETTER})`, "gu"), () => `$${name}`);
}

/** @param {string} text */
function literally(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/**
 * A parameter also stands for whole nodes, and is a key in each use of its part.
 * @param {Sketch} sketch
 * @param {Item} parameter
 * @param {string} name
 */
function withParameterRenamed(sketch, parameter, name) {
  const part = sketch.again(/** @type {Item} */ (parameter.parent));
  for (const node of part.all.filter(({ sort, kind }) => sort === "node" && !kind)) {
    const respelt = inParameters(node.name, parameter.name, name);
    if (respelt !== sketch.again(node).name) sketch = withName(sketch, sketch.again(node), respelt);
  }
  for (const use of usesOf(sketch, part.name)) {
    const given = argumentsOf(sketch.again(use), undefined).get(parameter.name);
    if (given) sketch = sketch.edit(use, (file) => file.rename(given.path, name));
  }
  return sketch;
}

/**
 * @param {Sketch} sketch
 * @param {Mention[]} mentions
 * @param {Respelling} respelling
 */
function respell(sketch, mentions, respelling) {
  for (const mention of mentions) {
    const text = respelling(mention);
    if (text === mention.text) continue;
    const item = sketch.again(mention.item);
    const { key, home } = mention.field;
    const field = /** @type {Field} */ (fieldsFor(sketch, item).find((each) => each.key === key && each.home === home));
    const value = valuesOf(field)[mention.index];
    if (shown(value, field) === text) continue;
    // What an alias or a merge shares is changed where it is written, and so stays shared.
    const inner = (value.target ?? value).entries[0];
    const isEffect = field.type.is === "effect" && inner;
    const [path, data] = isEffect
      ? [inner.value.path, text.slice(inner.key.length + 2)]
      : [(value.target ?? value).path, text];
    sketch = sketch.edit(item, (file) =>
      inner?.lacksColon ? file.rename(inner.value.path, text.slice(1, -1)) : file.replace(path, data),
    );
  }
  return sketch;
}

/**
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {string} name
 */
export function withName(sketch, item, name) {
  const { naming, isNamedByKey } = item;
  if (!naming || item.name === name) return sketch;
  return sketch.edit(item, (file) => (isNamedByKey ? file.rename(naming.path, name) : file.replace(naming.path, name)));
}
