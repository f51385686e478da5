/** @import { Path, Value } from "../text/values.js" */
/** @import { Kind, Mapping, Setting, Type, Word } from "./types.js" */

/** Something in a file that can be selected: a node, an entry such as a state, a hole where one is wanted, or the file. */
export class Item {
  /** @type {Slot[]} */
  slots = [];
  /** What a node's mapping is headed by, a bare node's text, or an entry's name. */
  name = "";
  /** @type {Mapping | undefined} The keys that it takes. */
  mapping;
  /** @type {Kind | undefined} */
  kind;
  /** @type {Word | undefined} */
  word;
  /** Whether the node is a use of a part. */
  usesPart = false;
  /** @type {Value | undefined} What holds its settings, past any alias. */
  value;
  /** @type {Value | undefined} The mapping that holds a node's name, hooks and weight. */
  common;
  /** @type {Value | undefined} Where its name is written: this scalar, or else this value's key. */
  naming;
  isNamedByKey = false;
  /** Whether its value stands in place of the whole mapping, as in `doze: snore`. */
  isShort = false;
  /** @type {string[]} A node's keys in a mapping, with those of the nodes that are stacked inside it. */
  keys = [];

  /**
   * @param {"file" | "entry" | "node" | "hole"} sort
   * @param {string} file
   * @param {Slot | null} slot
   * @param {Value | undefined} written all that moves or goes with it; nothing for the hole of an empty slot
   */
  constructor(sort, file, slot, written) {
    this.sort = sort;
    this.file = file;
    this.slot = slot;
    this.written = written;
    /** @type {number} */
    this.depth = slot ? slot.owner.depth + 1 : 0;
    this.index = slot?.items.length ?? 0;
    /** @type {string} It stays the same when the item is respelt or renamed. */
    this.key = slot ? slot.keyOf(this.index) : file;
    slot?.items.push(this);
  }

  /** @returns {Item | null} */
  get parent() {
    return this.slot?.owner ?? null;
  }

  /** What it is, such as "state", "sequence" or "part". */
  get noun() {
    if (this.sort === "node") return this.kind?.key ?? (this.usesPart ? "part" : (this.word?.kind ?? "node"));
    return this.slot?.noun ?? "file";
  }

  /** The item, and then all those around it. */
  get lineage() {
    const items = [];
    for (let item = /** @type {Item | null} */ (this); item; item = item.parent) items.push(item);
    return items;
  }

  /** The brain or the part that it belongs to, each of which has a picture. */
  get sheet() {
    return this.lineage.find(({ slot }) => slot?.owner.sort === "file" && ["brain", "parts"].includes(slot.key));
  }

  /** @returns {Item[]} the item and all within it, parents first */
  get all() {
    return [this, ...this.slots.flatMap(({ items }) => items.flatMap((item) => item.all))];
  }

  /** The slot for the nodes that run inside it. */
  get body() {
    return this.slots.find(({ takesNodes }) => takesNodes);
  }

  /** @param {string} key */
  slotOf(key) {
    return this.slots.find((slot) => slot.key === key);
  }

  /** @returns {Path} */
  get path() {
    return this.written?.path ?? [];
  }
}

/** A setting that holds items. */
export class Slot {
  /** @type {Item[]} */
  items = [];
  /** Whether it holds the next head of its owner's mapping, as `when` holds `cooldown` in {when, cooldown, do}. */
  isStacked = false;

  /**
   * @param {Item} owner
   * @param {Setting} setting
   * @param {Value | undefined} value
   */
  constructor(owner, setting, value) {
    this.owner = owner;
    this.setting = setting;
    this.key = setting.key;
    this.value = value;
    owner.slots.push(this);
  }

  get takesNodes() {
    return this.holdsOne || this.setting.type.is === "children";
  }

  get holdsOne() {
    return this.setting.type.is === "node";
  }

  /** The type of each entry. */
  get type() {
    return this.setting.type.item ?? this.setting.type;
  }

  /** Whether its entries have names. */
  get isNamed() {
    return this.setting.type.is === "byName" || this.type.is === "named";
  }

  get noun() {
    if (this.takesNodes) return "node";
    return this.type.mapping?.noun ?? NOUNS.get(this.key) ?? this.key.replace(/s$/, "");
  }

  /** The items, without the hole that stands for none. */
  get filled() {
    return this.items.filter(({ written }) => written);
  }

  /** @param {number} index */
  keyOf(index) {
    return `${this.owner.key}\n${this.key}\n${index}`;
  }

  /** @param {Type} type */
  static isFor({ is, item }) {
    return ["node", "children", "byName"].includes(is) || (is === "listOf" && Boolean(item?.mapping));
  }
}

const NOUNS = new Map([
  ["memory", "memory entry"],
  ["aliases", "alias"],
]);

/**
 * A mapping's settings, with those that only its variant has.
 * @param {Mapping | undefined} mapping
 */
export function settingsOf(mapping) {
  const all = [...(mapping?.settings ?? []), ...(mapping?.variant?.settings ?? [])];
  return all.filter(({ key }, i) => all.findIndex((other) => other.key === key) === i);
}
