/** @import { Value } from "../text/values.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Mapping, Setting } from "./types.js" */
import { fieldsOf, isBlank, isInBraces, itemsOf, resolve, textOf } from "../text/values.js";
import { Item, Slot, settingsOf } from "./item.js";

/** More than the reader takes, so it reports what is left out here. Aliases can make millions of a few lines. */
const MOST_ITEMS = 60_000;
const DEEPEST = 520;

/** Finds the items of a file by the reader's rules, and never gives up: what is missing is a hole. */
export class Reading {
  #sketch;
  #file;
  #count = 0;

  /**
   * @param {Sketch} sketch
   * @param {string} file
   */
  constructor(sketch, file) {
    this.#sketch = sketch;
    this.#file = file;
  }

  /** @param {Value} root */
  top(root) {
    const item = new Item("file", this.#file, null, root);
    this.#open(item, this.#sketch.grammar.file, root);
    return item;
  }

  /**
   * @param {Item} item
   * @param {Mapping} mapping
   * @param {Value | undefined} value
   */
  #open(item, mapping, value) {
    Object.assign(item, { mapping, value: resolve(value) });
    const fields = item.isShort && value ? new Map([[mapping.short, value]]) : fieldsOf(value);
    for (const setting of settingsOf(mapping)) {
      if (!Slot.isFor(setting.type)) continue;
      const slot = new Slot(item, setting, fields.get(setting.key));
      const isWanted =
        setting.required ||
        (slot.takesNodes && (slot.value !== undefined || ["brain", item.kind?.key].includes(slot.key))) ||
        (slot.takesNodes && ["decorator", "control"].includes(item.word?.kind ?? ""));
      this.#fill(slot, isWanted);
    }
  }

  /**
   * @param {Slot} slot
   * @param {boolean} isWanted
   */
  #fill(slot, isWanted) {
    const { value } = slot;
    if (slot.setting.type.is === "byName" && resolve(value)?.type === "map") {
      fieldsOf(value).forEach((each, name) => this.#entry(slot, each, name));
    } else if (slot.setting.type.is !== "byName" || slot.setting.type.listed) {
      const all = slot.holdsOne && value && !isBlank(value) ? [value] : itemsOf(value);
      all.forEach((each) => (slot.takesNodes ? this.#node(slot, each) : this.#entry(slot, each)));
    }
    if (slot.items.length === 0 && isWanted) new Item("hole", this.#file, slot, undefined);
  }

  /**
   * @param {Slot} slot
   * @param {Value} written
   * @param {string} [name] its key, unless it is in a list
   */
  #entry(slot, written, name) {
    if (this.#count++ > MOST_ITEMS || slot.owner.depth > DEEPEST) return;
    const item = new Item("entry", this.#file, slot, written);
    /** @type {Value | undefined} */
    let value = written;
    if (name === undefined && slot.isNamed) [name, value] = [...fieldsOf(written)][0] ?? [textOf(written), undefined];
    if (name !== undefined) Object.assign(item, { name, naming: value ?? resolve(written), isNamedByKey: !!value });
    const isPart = slot.type.is === "part";
    const mapping = isPart ? this.#sketch.grammar.part : slot.type.mapping;
    if (!mapping) return void (item.value = resolve(value));
    const isLong = isPart ? fieldsOf(value).has("parameters") : isBlank(value) || resolve(value)?.type === "map";
    item.isShort = Boolean(mapping.short ?? isPart) && !isLong;
    this.#open(item, isPart ? { ...mapping, short: "do" } : mapping, value);
  }

  /**
   * @param {Slot} slot
   * @param {Value} written
   */
  #node(slot, written) {
    if (this.#count++ > MOST_ITEMS || slot.owner.depth > DEEPEST) return;
    let value = resolve(written);
    const common = value.type === "map" ? value : undefined;
    // A mapping with no head only gives a name, hooks or a weight to what is inside.
    while (value.type === "map" && !this.#headOf([...fieldsOf(value).keys()])) {
      const inner = resolve(fieldsOf(value).get("do"));
      if (!inner) return void new Item("hole", this.#file, slot, written);
      value = inner;
    }
    const item = new Item(value.type === "blank" ? "hole" : "node", this.#file, slot, written);
    Object.assign(item, { value, common });
    if (value.type === "map") {
      this.#headed(item, value, [...fieldsOf(value).keys()]);
    } else if (value.type === "list") {
      Object.assign(item, { name: "sequence", kind: this.#sketch.kinds.get("sequence"), isShort: true });
      this.#open(item, { .../** @type {Mapping} */ (item.kind?.mapping), short: "sequence" }, value);
    } else if (value.type !== "blank") {
      Object.assign(item, { name: value.type === "alias" ? `*${value.text}` : value.text, naming: value });
      this.#named(item, value);
    }
  }

  /**
   * @param {Item} item
   * @param {Value} map
   * @param {string[]} keys those of the mapping that no node around this one has taken
   */
  #headed(item, map, keys) {
    const heads = keys.filter((key) => this.#sketch.kindOf(key));
    const wrapper = heads.length > 1 ? heads.find((key) => this.#sketch.kindOf(key)?.stacks) : undefined;
    const name = wrapper ?? this.#headOf(keys) ?? "";
    const kind = this.#sketch.kindOf(name);
    Object.assign(item, { name, kind, keys, value: map, naming: fieldsOf(map).get(name), isNamedByKey: true });
    if (!kind) return this.#named(item, map);
    if (!wrapper) return this.#open(item, kind.mapping, map);
    item.mapping = kind.mapping;
    const slot = new Slot(item, /** @type {Setting} */ (kind.mapping.settings.at(-1)), undefined);
    slot.isStacked = true;
    const inner = keys.filter((key) => key !== wrapper && !this.#isCommon(key));
    this.#headed(new Item("node", this.#file, slot, map), map, inner);
  }

  /**
   * A use of a part, or one of the game's words.
   * @param {Item} item
   * @param {Value} value
   */
  #named(item, value) {
    item.usesPart = this.#sketch.parts.has(item.name);
    item.word = item.usesPart ? undefined : this.#sketch.nodeWords.get(item.name);
    const takesChildren = ["decorator", "control"].includes(item.word?.kind ?? "") || fieldsOf(value).has("do");
    if (takesChildren) this.#open(item, this.#sketch.grammar.use, value);
  }

  /** @param {string[]} keys */
  #headOf(keys) {
    const candidates = keys.filter((key) => key !== "do" && !this.#isCommon(key));
    return candidates.find((key) => this.#sketch.kindOf(key)) ?? candidates[0];
  }

  /** @param {string} key */
  #isCommon(key) {
    return this.#sketch.grammar.common.some((setting) => setting.key === key);
  }
}

/**
 * What a part or one of the game's nodes is given, by port. One value alone is for the first.
 * @param {Item} node
 * @param {string | undefined} first
 */
export function argumentsOf({ naming, isNamedByKey }, first) {
  const given = isNamedByKey ? naming : undefined;
  if (!given || isBlank(given)) return new Map();
  const isAlone = resolve(given).type !== "map" || isInBraces(resolve(given));
  return isAlone ? new Map([[first ?? "", given]]) : fieldsOf(given);
}
