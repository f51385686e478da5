/** @import { Value } from "../text/values.js" */
/** @import { Data } from "../text/writing.js" */
/** @import { Item } from "./item.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Port, Setting, Type } from "./types.js" */
import { fieldsOf, isBlank, isInBraces, itemsOf, resolve, textOf } from "../text/values.js";
import { Inline } from "../text/writing.js";
import { respelt, withKey, withRoomAt } from "./forms.js";
import { Slot, settingsOf } from "./item.js";
import { argumentsOf } from "./reading.js";

/**
 * One row of an item's form: a setting that holds text, or a list of texts.
 * @typedef {Setting & {home: "own" | "common" | "port" | "self", isList: boolean, value: Value | undefined}} Field
 */

/**
 * @param {Sketch} sketch
 * @param {Item} item
 * @returns {Field[]}
 */
export function fieldsFor(sketch, item) {
  const { sort, slot, mapping, value, common } = item;
  if (sort === "hole") return [];
  if (sort === "entry" && slot && !mapping) {
    const setting = { key: slot.key === "actuators" ? "layer" : "value", type: slot.type, description: "" };
    return slot.key === "events" ? [] : [field({ ...setting, description: slot.setting.description }, "self", value)];
  }
  if (sort !== "node") return ownFields(item);
  const shared = slot?.isStacked ? [] : sketch.grammar.common;
  const isWeighted = item.parent?.kind?.key === "random" || fieldsOf(common).has("weight");
  return [
    ...(item.kind ? ownFields(item) : wordFields(sketch, item)),
    ...shared
      .filter(({ key }) => key !== "weight" || isWeighted)
      .map((setting) => field(setting, "common", fieldsOf(common).get(setting.key))),
  ];
}

/** @param {Item} item */
function ownFields({ mapping, value, isShort }) {
  const given = isShort ? new Map([[mapping?.short, value]]) : fieldsOf(value);
  return settingsOf(mapping)
    .filter(({ key, type }) => !Slot.isFor(type) && !["version", "imported"].includes(type.is) && key !== "$schema")
    .map((setting) => field(setting, "own", given.get(setting.key)));
}

/**
 * @param {Sketch} sketch
 * @param {Item} node
 */
function wordFields(sketch, node) {
  if (isComparison(node)) {
    const description = "Succeeds if the condition holds, and otherwise fails.";
    return [field({ key: "condition", type: { is: "condition" }, required: true, description }, "self", node.value)];
  }
  const ports = node.usesPart ? parametersOf(sketch, node.name) : (node.word?.ports ?? []).map((p) => port(sketch, p));
  const given = argumentsOf(node, ports[0]?.key);
  const others = [...given.keys()].filter((key) => !ports.some((each) => each.key === key));
  return [...ports, ...others.map((key) => ({ key, type: { is: "argument" }, description: "" }))].map((setting) =>
    field(setting, "port", given.get(setting.key)),
  );
}

/** @param {Item} node */
export function isComparison({ value, word, usesPart, name }) {
  return value?.type === "scalar" && !word && !usesPart && /[<>=]/.test(name);
}

/**
 * A parameter has the type of the first setting for which it stands.
 * @param {Sketch} sketch
 * @param {string} name
 * @returns {Setting[]}
 */
function parametersOf(sketch, name) {
  const part = sketch.part(name);
  const parameters = part?.slotOf("parameters")?.filled ?? [];
  const inside = parameters.length > 0 ? (part?.all ?? []) : [];
  return parameters.map(({ name: key, value }) => {
    const use = inside.flatMap(ownFields).find((each) => textOf(each.value) === `$${key}`);
    const isNode = inside.some((item) => item.sort === "node" && item.name === `$${key}`);
    const type = use?.type ?? { is: isNode ? "nodeName" : "argument" };
    return { key, type, required: isBlank(value), otherwise: textOf(value), description: "" };
  });
}

/**
 * @param {Sketch} sketch
 * @param {Port} port
 * @returns {Setting}
 */
function port(sketch, { name, direction, type = "", choices, examples, min, max, description = "", ...rest }) {
  const words = choices ?? constantsOf(sketch, type) ?? examples;
  return {
    key: name,
    type: { is: direction === "input" ? "argument" : "output", of: type, words, least: min, most: max },
    required: rest.required && rest.default === undefined,
    otherwise: rest.default,
    description,
  };
}

/**
 * All the values of a class that has few.
 * @param {Sketch} sketch
 * @param {string | undefined} type
 */
export function constantsOf({ names }, type) {
  return type === "boolean" ? ["true", "false"] : names?.classes?.find(({ name }) => name === type)?.constants;
}

/**
 * @param {Setting} setting
 * @param {Field["home"]} home
 * @param {Value | undefined} value
 * @returns {Field}
 */
function field(setting, home, value) {
  const isList = setting.type.is === "listOf";
  return { ...setting, type: /** @type {Type} */ (isList ? setting.type.item : setting.type), home, isList, value };
}

/** @param {Field} field */
export function valuesOf({ isList, value }) {
  return isList ? itemsOf(value) : !value || isBlank(value) ? [] : [value];
}

/**
 * A value as its form shows it, or null if it is more than a text.
 * @param {Value} value
 * @param {Field} field
 */
export function shown(value, { type }) {
  const own = resolve(value);
  if (own.entries.length === 0 || isInBraces(own)) return textOf(own);
  return type.is === "effect" && own.type === "map" ? `${own.entries[0].key}: ${textOf(own.entries[0].value)}` : null;
}

/**
 * Sets a field, or one text of a list. The empty text removes it.
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {Field} field
 * @param {string} text
 * @param {number} index in a list; past its end adds one
 * @returns {Sketch}
 */
export function withField(sketch, item, field, text, index = 0) {
  const [, verb, object] = (field.type.is === "effect" && /^(send|set): (.*)/s.exec(text)) || [];
  const data = verb ? new Inline(new Map([[verb, object]])) : text || null;
  const { value } = field;
  if (!text && index >= valuesOf(field).length && field.isList) return sketch;
  const list = field.isList ? resolve(value) : undefined;
  if (list?.type === "list" && (text || list.entries.length > 1)) {
    const path = [...list.path, index];
    if (index >= list.entries.length) return sketch.edit(item, (file) => file.insert(list.path, index, null, data));
    return sketch.edit(item, (file) => (text ? file.replace(path, data) : file.remove(path)));
  }
  if (value && !isBlank(value) && index > 0) {
    return sketch.edit(item, (file) => file.replace(value.path, new Inline([file.copy(value.path), data])));
  }
  return data === null ? cleared(sketch, item, field) : withValue(sketch, item, field, data);
}

/**
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {Field} field
 */
function cleared(sketch, item, { value, key, home, required }) {
  if (!value) return sketch;
  const isOwnKey = value.entry?.key === key && home !== "self" && !(home === "own" && item.isShort);
  const mustStay = !isOwnKey || (home === "own" && (required || (item.sort === "node" && key === item.name)));
  const holder = home === "common" ? item.common : home === "own" && isOwnKey ? item.value : undefined;
  const path = holder ? [...holder.path, key] : value.path;
  return sketch.edit(item, (file) => (mustStay ? file.replace(path, null) : file.remove(path)));
}

/**
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {Field} field
 * @param {Data} data
 */
function withValue(sketch, item, { key, home, value }, data) {
  const { common } = item;
  if (home === "own") {
    const next = withKey(sketch, item, key, data);
    return withoutRivals(next, next.again(item), key);
  }
  if (home === "common" && common) return sketch.edit(item, (file) => file.set(common.path, key, data, ["do"]));
  if (home === "common") {
    const roomy = withRoomAt(sketch, item);
    const { path } = roomy.again(item);
    const keys = (/** @type {Data} */ node) => new Map([[key, data]]).set("do", node);
    return roomy.edit(item, (file) => file.replace(path, keys(file.copy(path))));
  }
  return value ? sketch.edit(item, (file) => file.replace(value.path, data)) : withPort(sketch, item, key, data);
}

/**
 * @param {Sketch} sketch
 * @param {Item} node
 * @param {string} key
 * @param {Data} data
 */
export function withPort(sketch, node, key, data) {
  const { naming, name } = node;
  const ports = new Map([[key, data]]);
  if (!naming || !node.isNamedByKey) return respelt(sketch, node, () => new Map([[name, new Inline(ports)]]));
  const given = resolve(naming);
  if (given.type === "map" && !isInBraces(given)) return sketch.edit(node, (file) => file.set(given.path, key, data));
  return sketch.edit(node, (file) => {
    /** @type {[string, Data][]} */
    const first = isBlank(naming) ? [] : [[fieldsFor(sketch, node)[0].key, file.copy(naming.path)]];
    return file.replace(naming.path, new Inline(new Map([...first, ...ports])));
  });
}

/**
 * Removes the keys that cannot stand beside one that has been set, as `after` cannot beside `when`.
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {string} key
 */
export function withoutRivals(sketch, item, key) {
  const { mapping, value } = item;
  const forms = [mapping?.settings, mapping?.variant?.settings].map((all = []) => all.map((each) => each.key));
  const rivals = [mapping?.oneOf ?? [], mapping?.variant ? forms : []].flatMap((groups) => {
    const own = groups.filter((group) => group.includes(key));
    return own.length === 1 ? groups.flat().filter((other) => !own[0].includes(other)) : [];
  });
  const present = item.isShort ? [] : (value?.entries ?? []).filter((entry) => rivals.includes(entry.key));
  if (present.length === 0) return sketch;
  return sketch.edit(item, (file) => present.reduce((rest, entry) => rest.remove(entry.value.path), file));
}

/**
 * The text of one of an item's own settings.
 * @param {Item} item
 * @param {string} key
 */
export function settingOf({ value, isShort, mapping }, key) {
  return textOf(isShort ? (key === mapping?.short ? value : undefined) : fieldsOf(value).get(key));
}

/**
 * The texts of one of an item's own settings that takes a list.
 * @param {Item} item
 * @param {string} key
 */
export function listOf({ value, isShort, mapping }, key) {
  return itemsOf(isShort ? (key === mapping?.short ? value : undefined) : fieldsOf(value).get(key)).map(textOf);
}
