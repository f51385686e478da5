/** @import { Splice } from "./splices.js" */
/** @import { Entry, Parsed, Path, Value } from "./values.js" */
/** @import { Data } from "./writing.js" */
import { commenting, commentsAbove, inserting, lineEnd, removing, replacing } from "./splices.js";
import { fieldsOf, parse, resolve } from "./values.js";
import { Fragment, Inline, Writer, scalar } from "./writing.js";

/** An edit that cannot be made. Its message is for the user. */
export class Refusal extends Error {}

/**
 * @typedef {string | null | {alias: string} | PlainEntry[]} Plain A value without its style.
 * @typedef {{0: string | null, 1: Plain}} PlainEntry A key, which is null in a list, and its value.
 */

/**
 * One version of a file. Each edit gives another, in which only the edit's own characters differ. The result is read
 * back, and refused unless it says exactly what was meant.
 */
export class YamlFile {
  /** @type {Parsed | undefined} */
  #parsed;

  /** @param {string} raw as on disk, with any byte order mark and any line endings */
  constructor(raw) {
    this.raw = raw;
    this.text = raw.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  }

  get parsed() {
    return (this.#parsed ??= parse(this.text));
  }

  /**
   * Finds a value, through any aliases on the way. A key that is only merged in is not found.
   * @param {Path} path
   */
  at(path) {
    /** @type {Value | undefined} */
    let value = this.parsed.root;
    for (const step of path) {
      /** @type {Entry[]} */
      const entries = resolve(value)?.entries ?? [];
      value = (typeof step === "number" ? entries[step] : entries.find(({ key }) => key === step))?.value;
    }
    return value;
  }

  /**
   * Takes a text that the user has typed. The line endings outside the change stay as they were.
   * @param {string} text
   */
  retyped(text) {
    return this.#spliced([[0, this.text.length, text]]);
  }

  /**
   * A value as it is written, for a new value that takes its place to hold.
   * @param {Path} path
   */
  copy(path) {
    const value = this.#needed(path);
    const from = value.entry?.after ?? 0;
    const inside = this.parsed.comments.filter(({ start }) => start >= from && start < value.end);
    const comments = inside.sort((a, b) => a.start - b.start).map(({ text }) => text);
    return new Fragment(value, this.text.slice(from, value.end), comments);
  }

  /**
   * Removes an entry along with its comments, to be put elsewhere.
   * @param {Path} path
   * @returns {[YamlFile, Fragment]}
   */
  cut(path) {
    const fragment = this.copy(path);
    const { entry, end } = fragment.value;
    if (entry?.owner.style === "block") {
      fragment.above = commentsAbove(this.text, this.parsed.comments, entry).map(({ text }) => text);
      fragment.tail = this.text.slice(end, lineEnd(this.text, end)).trimEnd();
    }
    return [this.#remove(path, true), fragment];
  }

  /**
   * @param {Path} path
   * @param {Data} data
   */
  replace(path, data) {
    const value = this.#needed(path);
    return this.#change(value, (writer) => replacing(this.text, writer, value, data), plainOf(data));
  }

  /**
   * Adds to a list or a mapping, or makes one where the value is blank.
   * @param {Path} path
   * @param {number} index
   * @param {string | null} key null in a list
   * @param {Data} data
   */
  insert(path, index, key, data) {
    const owner = resolve(this.#needed(path));
    if (owner.type === "blank") return this.replace(owner.path, key === null ? [data] : new Map([[key, data]]));
    if (owner.type !== (key === null ? "list" : "map")) {
      throw new Refusal(`A ${key === null ? "list" : "mapping"} should be at ${this.#where(owner)}. Mend the text.`);
    }
    const splices = (/** @type {Writer} */ writer) =>
      inserting(this.text, writer, this.parsed.comments, owner, index, key, data);
    return this.#change(owner, splices, entriesOf(owner).toSpliced(index, 0, [key, plainOf(data)]));
  }

  /**
   * Gives a mapping's key a value. A new key goes before the first of some others that is there, or else last.
   * @param {Path} path
   * @param {string} key
   * @param {Data} data
   * @param {string[]} later
   */
  set(path, key, data, later = []) {
    if (this.at([...path, key])) return this.replace([...path, key], data);
    const { entries } = resolve(this.#needed(path));
    const index = entries.findIndex((entry) => later.includes(entry.key));
    return this.insert(path, index < 0 ? entries.length : index, key, data);
  }

  /** @param {Path} path */
  remove(path) {
    return this.#remove(path, false);
  }

  /**
   * @param {Path} path
   * @param {string} key
   */
  rename(path, key) {
    const { owner, keySpan, value } = /** @type {Entry} */ (this.#needed(path).entry);
    const entries = entriesOf(owner);
    entries[owner.entries.findIndex((entry) => entry.value === value)][0] = key;
    return this.#change(owner, () => [[...keySpan, scalar(key, owner.style !== "block")]], entries);
  }

  /**
   * @param {Path} path
   * @param {boolean} withComments
   */
  #remove(path, withComments) {
    const entry = /** @type {Entry} */ (this.#needed(path).entry);
    const rest = entriesOf(entry.owner).toSpliced(entry.owner.entries.indexOf(entry), 1);
    return this.#change(entry.owner, () => removing(this.text, this.parsed.comments, entry, withComments), rest);
  }

  /** @param {Path} path */
  #needed(path) {
    const { error } = this.parsed;
    if (error) throw new Refusal(`Mend the text first. At line ${this.lineOf(error.at)}: ${error.message}.`);
    const value = this.at(path);
    if (value) return value;
    const merged = fieldsOf(this.at(path.slice(0, -1))).get(String(path.at(-1)));
    throw new Refusal(`That is merged in with <<${merged ? ` from ${this.#where(merged)}` : ""}. Change it there.`);
  }

  /**
   * @param {Value} value the one that changes
   * @param {(writer: Writer) => Splice[]} splicesOf
   * @param {Plain} meant what it is to become
   */
  #change(value, splicesOf, meant) {
    const { root } = this.parsed;
    const nested = root.entries.find((entry) => entry.value.type === "map" && entry.value.style === "block");
    const writer = new Writer(nested ? nested.value.entries[0].column - nested.column : 2);
    const splices = splicesOf(writer);
    const next = this.#spliced([commenting(this.text, value, writer.strays), ...splices]);
    if (next.parsed.error || digest(plain(next.parsed.root)) !== digest(plain(root, value, meant))) {
      throw new Refusal(`That would disturb the YAML around ${this.#where(value)}. Make this edit in the text.`);
    }
    return next;
  }

  /** @param {Splice[]} splices in order, and apart */
  #spliced(splices) {
    const ending = /\r\n?|\n/.exec(this.raw)?.[0] ?? "\n";
    let [raw, rawAt, at] = ["", Number(this.raw.startsWith("\ufeff")), 0];
    let kept = 0;
    const advance = (/** @type {number} */ to) => {
      for (; at < to; at++) rawAt += this.raw.startsWith("\r\n", rawAt) ? 2 : 1;
      return rawAt;
    };
    for (let [from, to, text] of splices) {
      let [start, end] = [0, text.length];
      while (from < to && start < end && this.text[from] === text[start]) [from, start] = [from + 1, start + 1];
      while (from < to && start < end && this.text[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
      if (from === to && start === end) continue;
      text = text.slice(start, end).replaceAll("\n", ending);
      raw += this.raw.slice(kept, advance(from)) + text;
      kept = advance(to);
    }
    return new YamlFile(raw + this.raw.slice(kept));
  }

  /** @param {number} offset */
  lineOf(offset) {
    return this.text.slice(0, offset).split("\n").length;
  }

  /** @param {Value} value */
  #where({ start }) {
    return `line ${this.lineOf(start)}`;
  }
}

/**
 * @param {Value} value
 * @param {Value} [changed]
 * @param {Plain} [meant] what stands for the changed value
 * @returns {Plain}
 */
function plain(value, changed, meant = null) {
  if (value === changed) return meant;
  if (value.type === "blank") return null;
  if (value.type === "alias") return { alias: value.text };
  if (value.type === "scalar") return value.text;
  return value.entries.map((entry) => [value.type === "list" ? null : entry.key, plain(entry.value, changed, meant)]);
}

/** @param {Value} collection */
function entriesOf(collection) {
  return /** @type {PlainEntry[]} */ (plain(collection));
}

/**
 * @param {Data} data
 * @returns {Plain}
 */
function plainOf(data) {
  if (data === null || typeof data === "string") return data;
  if (data instanceof Inline) return plainOf(data.data);
  if (data instanceof Fragment) return plain(data.value);
  return Array.isArray(data)
    ? data.map((item) => [null, plainOf(item)])
    : [...data].map(([key, value]) => [key, plainOf(value)]);
}

/**
 * A block with no entries is blank, and the last line of a file's last text may or may not end.
 * @param {Plain} value
 */
function digest(value) {
  return JSON.stringify(value, (_, each) =>
    typeof each === "string" ? each.replace(/\n+$/, "") : each?.length === 0 ? null : each,
  );
}
