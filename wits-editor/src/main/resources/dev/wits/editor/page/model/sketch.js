/** @import { Value } from "../text/values.js" */
/** @import { YamlFile } from "../text/yaml-file.js" */
/** @import { Item } from "./item.js" */
/** @import { Grammar, Names } from "./types.js" */
import { fieldsOf } from "../text/values.js";
import { Reading } from "./reading.js";

const NODE_WORDS = ["leaf", "condition", "effect", "decorator", "control"];

/** One version of a brain's files, as items. Unlike a brain, it may be half built. Immutable. */
export class Sketch {
  /** @type {Map<string, Value>} */
  parts = new Map();

  /**
   * @param {Grammar} grammar
   * @param {Names | null} names null if the game's are not known
   * @param {Map<string, YamlFile>} files the main one first
   */
  constructor(grammar, names, files) {
    this.grammar = grammar;
    this.names = names;
    this.files = files;
    this.kinds = new Map(grammar.kinds.map((kind) => [kind.key, kind]));
    this.words = names?.words ?? [];
    this.nodeWords = new Map(this.words.filter(({ kind }) => NODE_WORDS.includes(kind)).map((w) => [w.name, w]));
    for (const { parsed } of [...files.values()].reverse()) {
      fieldsOf(fieldsOf(parsed.root).get("parts")).forEach((value, name) => this.parts.set(name, value));
    }
    this.tops = [...files].map(([name, { parsed }]) => new Reading(this, name).top(parsed.root));
    this.items = this.tops.flatMap((top) => top.all);
    this.byKey = new Map(this.items.map((item) => [item.key, item]));
  }

  /**
   * The kind that a key names. The file's parts and the game's nodes come first, if they take arguments.
   * @param {string} key
   */
  kindOf(key) {
    const word = this.nodeWords.get(key);
    const isTaken = word?.ports?.length || word?.kind === "decorator" || word?.kind === "control";
    return isTaken || fieldsOf(this.parts.get(key)).has("parameters") ? undefined : this.kinds.get(key);
  }

  /** The main file's brain, and then every part. */
  get sheets() {
    return [...(this.tops[0].slotOf("brain")?.items ?? []), ...this.declared("parts")];
  }

  /**
   * The entries of a section, such as the traits, in all the files.
   * @param {string} section
   */
  declared(section) {
    return this.tops.flatMap((top) => top.slotOf(section)?.filled ?? []);
  }

  /** @param {string} name */
  part(name) {
    return this.declared("parts").find((part) => part.name === name);
  }

  /**
   * This version's item for one of another version that had the same shape.
   * @param {Item} item
   */
  again(item) {
    return /** @type {Item} */ (this.byKey.get(item.key));
  }

  /** @param {Item} item */
  fileOf({ file }) {
    return /** @type {YamlFile} */ (this.files.get(file));
  }

  /**
   * @param {Item} item in the file to change
   * @param {(file: YamlFile) => YamlFile} change
   */
  edit(item, change) {
    return new Sketch(this.grammar, this.names, new Map(this.files).set(item.file, change(this.fileOf(item))));
  }
}

/**
 * The characters that an item is written in.
 * @param {Item} item
 * @returns {[number, number]}
 */
export function spanOf({ written, slot, keys, sort }) {
  if (!written) {
    const { start = 0, end = 0 } = slot?.value?.entry ? { ...slot.value, start: slot.value.entry.start } : {};
    return end === 0 && slot ? [spanOf(slot.owner)[1], spanOf(slot.owner)[1]] : [start, end];
  }
  const own = slot?.isStacked ? written.entries.filter(({ key }) => keys.includes(key)) : [];
  if (own.length > 0) return [own[0].start, own[own.length - 1].value.end];
  return [sort === "entry" && written.entry?.key ? written.entry.start : written.start, written.end];
}
