/** @import { Value } from "./values.js" */

/**
 * What an edit writes. A list or a mapping is written as a block, unless it is within brackets or marked as Inline.
 * @typedef {string | null | DataList | DataMap | Inline | Fragment} Data
 * @typedef {Array<Data>} DataList
 * @typedef {Map<string, Data>} DataMap
 */

/** A list or a mapping that is to be written on one line. */
export class Inline {
  /** @param {DataList | DataMap} data */
  constructor(data) {
    this.data = data;
  }
}

/** A value of a file, to be written elsewhere as it stands. */
export class Fragment {
  /** @type {string[]} The lines of comment above it, if it is being moved. */
  above = [];
  /** The comment at the end of its last line, with the space before it, if it is being moved. */
  tail = "";

  /**
   * @param {Value} value
   * @param {string} source the text from just past its colon or dash
   * @param {string[]} comments those within the source
   */
  constructor(value, source, comments) {
    this.value = value;
    this.source = source;
    this.comments = comments;
  }
}

/** Turns data into text. */
export class Writer {
  /** @type {string[]} Comments that had no place in what was written, and need one. */
  strays = [];
  #step;

  /** @param {number} step by how many spaces the file indents */
  constructor(step) {
    this.#step = step;
  }

  /**
   * An entry of a block, from its key or dash on.
   * @param {string | null} key null in a list
   * @param {Data} data
   * @param {number} column
   * @param {boolean} startsLine
   * @returns {string}
   */
  entry(key, data, column, startsLine) {
    const { above = [], tail = "" } = data instanceof Fragment ? data : {};
    if (!startsLine) this.strays.push(...above);
    const comments = startsLine ? above.map((line) => line + newLine(column)).join("") : "";
    return `${comments}${key === null ? "-" : `${scalar(key, false)}:`}${this.#block(data, column, key === null)}${tail}`;
  }

  /**
   * What follows the colon or the dash of an entry that exists.
   * @param {Data} data
   * @param {number} column
   * @param {boolean} afterDash
   */
  block(data, column, afterDash) {
    this.#dropComments(data);
    return this.#block(data, column, afterDash);
  }

  /**
   * A value within brackets, or on one line.
   * @param {Data} data
   * @param {number} column of the block entry around it
   * @returns {string}
   */
  flow(data, column) {
    if (data === null) return "";
    if (typeof data === "string") return scalar(data, true);
    if (data instanceof Inline) return this.flow(data.data, column);
    if (Array.isArray(data)) return `[${data.map((item) => this.flow(item, column)).join(", ")}]`;
    if (data instanceof Map) return `{${[...data].map(([key, value]) => this.pair(key, value, column)).join(", ")}}`;
    this.#dropComments(data);
    const { value, source, comments } = data;
    const fits = ["flow", "quoted", "pair"].includes(value.style) || value.type === "alias";
    if (fits && !source.slice(0, source.length - (value.end - value.start)).includes("#")) {
      return value.style === "pair" ? inBraces(moved(data, column)) : moved(data, column).trim();
    }
    this.strays.push(...comments);
    return inFlow(value);
  }

  /**
   * @param {string} key
   * @param {Data} data
   * @param {number} column
   */
  pair(key, data, column) {
    return `${scalar(key, true)}: ${this.flow(data, column)}`;
  }

  /**
   * @param {Data} data
   * @param {number} column
   * @param {boolean} afterDash
   * @returns {string}
   */
  #block(data, column, afterDash) {
    if (data === null) return "";
    if (typeof data === "string") return ` ${scalar(data, false)}`;
    if (data instanceof Inline) return ` ${this.flow(data, column)}`;
    const inner = column + (afterDash ? 2 : this.#step);
    const opening = afterDash ? " " : newLine(inner);
    if (data instanceof Fragment) {
      const { value, source } = data;
      if (value.type === "blank" && source.trim() === "") return "";
      if (value.style === "pair") return ` ${inBraces(moved(data, column))}`;
      if (value.style !== "block") return moved(data, column).replace(/^(?=\S)/, " ");
      const own = source.slice(source.length - (value.end - value.start));
      const hasHeader = source.trimStart() !== own;
      return (hasHeader ? "" : opening) + shift(hasHeader ? source : own, inner - value.entries[0].column);
    }
    const entries = Array.isArray(data) ? data.map((item) => /** @type {const} */ ([null, item])) : [...data];
    const lines = entries.map(([key, each], i) => this.entry(key, each, inner, i > 0 || !afterDash));
    return lines.length === 0 ? "" : opening + lines.join(newLine(inner));
  }

  /** @param {Data} data */
  #dropComments(data) {
    if (data instanceof Fragment) this.strays.push(...data.above, ...(data.tail ? [data.tail.trim()] : []));
  }
}

/**
 * Writes a value afresh, within brackets.
 * @param {Value} value
 * @returns {string}
 */
function inFlow({ type, text, props, entries, entry }) {
  const inner = entries.map(({ key, value, lacksColon }) =>
    type === "list" ? inFlow(value) : lacksColon ? scalar(key, true) : `${keyInFlow(key)}: ${inFlow(value)}`,
  );
  const written = {
    blank: entry?.owner.type === "list" ? "~" : "",
    scalar: scalar(text, true),
    alias: `*${text}`,
    list: `[${inner.join(", ")}]`,
    map: `{${inner.join(", ")}}`,
  }[type];
  return [...props, written].join(" ");
}

/** @param {string} pair */
function inBraces(pair) {
  return `{${pair.trim().replace(/:$/, ": ")}}`;
}

/** @param {string} key */
function keyInFlow(key) {
  return key === "<<" ? key : scalar(key, true);
}

/**
 * @param {Fragment} fragment
 * @param {number} column of the entry that it now belongs to
 */
function moved({ source, value }, column) {
  return shift(source, column - (value.entry?.column ?? 0));
}

/**
 * Moves every line but the first sideways.
 * @param {string} text
 * @param {number} spaces
 */
function shift(text, spaces) {
  return text.replace(/\n( *)(?=[^\n])/g, (_, indent) => newLine(Math.max(0, indent.length + spaces)));
}

/** @param {number} column */
export function newLine(column) {
  return `\n${" ".repeat(column)}`;
}

/**
 * A text, in quotes only if YAML would otherwise read something else.
 * @param {string} text
 * @param {boolean} isInFlow
 */
export function scalar(text, isInFlow) {
  const misread = /^$|^[\s?:,[\]{}#&*!|>'"%@`]|^-(\s|$)|^(---|\.\.\.)|[\s:]$|:\s|\s#|^(~|null|Null|NULL|<<)$/;
  const unprintable = /[\p{Cc}\u2028\u2029\ufeff]/gu;
  if (!misread.test(text) && !(isInFlow && /[,[\]{}:?]/.test(text)) && !unprintable.test(text)) return text;
  return JSON.stringify(text).replace(unprintable, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
