/** @import { Data } from "../text/writing.js" */
/** @import { Item } from "./item.js" */
/** @import { Sketch } from "./sketch.js" */
import { resolve } from "../text/values.js";
import { Fragment, Inline } from "../text/writing.js";
import { settingsOf } from "./item.js";

// Brain files have short forms, which leave no room for some edits. These functions spell one out, only when an edit
// needs that. The items keep their keys.

/**
 * Makes an item a mapping, so that it can take more keys.
 * @param {Sketch} sketch
 * @param {Item} item
 * @returns {Sketch}
 */
export function lengthened(sketch, item) {
  const { value, naming, name, mapping } = item;
  if (item.sort === "entry" && !value && naming) {
    return sketch.edit(item, (file) => file.replace(naming.path, new Map([[name, null]])));
  }
  if (!value || (!item.isShort && value.type !== "scalar")) return sketch;
  const file = sketch.fileOf(item);
  /** @type {[string, Data][]} */
  const keys = item.isShort ? [[mapping?.short ?? "do", file.copy(value.path)]] : [[name, null]];
  if (item.sort === "entry" && item.noun === "part") keys.unshift(["parameters", null]);
  return respelt(sketch, item, () => new Map(keys));
}

/**
 * Replaces the value that holds an item's settings.
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {(item: Item, sketch: Sketch) => Data} dataOf
 */
export function respelt(sketch, item, dataOf) {
  const roomy = item.sort === "node" && !item.common ? withRoomAt(sketch, item) : sketch;
  const same = roomy.again(item);
  return roomy.edit(same, (file) => file.replace(same.value?.path ?? same.path, dataOf(same, roomy)));
}

/**
 * Lets a mapping stand where a node is. In `doze: snore`, one would be taken for the state's own.
 * @param {Sketch} sketch
 * @param {Item} node
 */
export function withRoomAt(sketch, node) {
  const owner = /** @type {Item} */ (node.parent);
  return owner.sort === "entry" && owner.isShort && owner.noun !== "part" ? lengthened(sketch, owner) : sketch;
}

/**
 * Gives a node that is stacked in another's mapping one of its own, under `do`.
 * @param {Sketch} sketch
 * @param {Item} node
 * @returns {Sketch}
 */
export function unstacked(sketch, node) {
  if (!node.slot?.isStacked) return sketch;
  const outer = unstacked(sketch, node.slot.owner);
  const { keys, path } = outer.again(node);
  return outer.edit(node, (file) => {
    const inner = new Map();
    const index = resolve(file.at(path))?.entries.findIndex(({ key }) => keys.includes(key)) ?? 0;
    // A stand-in keeps the mapping from being read in another way while its keys are taken out.
    file = file.insert(path, index, PENDING, null);
    for (const key of keys) {
      const [rest, fragment] = file.cut([...path, key]);
      inner.set(key, fragment);
      file = rest;
    }
    return file.replace([...path, PENDING], inner).rename([...path, PENDING], "do");
  });
}

const PENDING = "pending do";

/**
 * Gives one of an item's own keys a value, in its place among the others.
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {string} key
 * @param {Data} data
 */
export function withKey(sketch, item, key, data) {
  const staysShort = key === item.mapping?.short && (item.isShort || item.value?.type === "blank") && !isMapping(data);
  if (item.value && (staysShort || (item.isShort && item.noun === "part" && key === "do"))) {
    const { path } = item.value;
    if (item.isShort || item.noun === "state") return sketch.edit(item, (file) => file.replace(path, data));
  }
  const long = lengthened(withVersion(sketch, item), item);
  const { value, mapping, sort } = long.again(item);
  const order = settingsOf(mapping).map((setting) => setting.key);
  const later =
    sort === "file" ? order.slice(order.indexOf(key) + 1) : key === "do" ? ["transitions"] : ["do", "to", "states"];
  return long.edit(item, (file) => file.set(value?.path ?? [], key, data, key === "transitions" ? [] : later));
}

/**
 * The first edit of an empty file also says which version of the format it is.
 * @param {Sketch} sketch
 * @param {Item} item
 */
function withVersion(sketch, item) {
  const isEmpty = item.sort === "file" && item.value?.type === "blank";
  return isEmpty ? sketch.edit(item, (file) => file.set([], "wits", "1")) : sketch;
}

/**
 * @param {Data} data
 * @returns {boolean}
 */
export function isMapping(data) {
  if (data instanceof Inline) return isMapping(data.data);
  return data instanceof Map || (data instanceof Fragment && resolve(data.value).type === "map");
}
