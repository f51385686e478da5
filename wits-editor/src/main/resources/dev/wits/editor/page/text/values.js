import { CST, Composer, Parser } from "yaml";

/**
 * YAML as it is written: every value knows where it lies. Offsets count in a text whose lines end in \n.
 *
 * @typedef {(string | number)[]} Path Keys and indexes, from the top of a file.
 *
 * @typedef {object} Value
 * @property {"blank" | "scalar" | "map" | "list" | "alias"} type
 * @property {Path} path
 * @property {number} start after any anchor or tag
 * @property {number} end
 * @property {string} text of a scalar, or the anchor that an alias names
 * @property {string[]} props its anchor and tag, as written
 * @property {Entry[]} entries
 * @property {"plain" | "quoted" | "lines" | "block" | "flow" | "pair"} style A pair is a mapping with no braces in a
 *   flow list, as in [wait: 1].
 * @property {Entry | null} entry the one whose value it is
 * @property {Value} [target] of an alias
 *
 * @typedef {object} Entry A key with its value, or an item of a list.
 * @property {Value} owner
 * @property {string} key empty in a list
 * @property {number} start of the key or the dash
 * @property {[number, number]} keySpan
 * @property {number} after just past the colon or the dash
 * @property {boolean} lacksColon as in {speed}
 * @property {number} column of the entry, or within brackets that of the block entry around them
 * @property {Value} value
 *
 * @typedef {{start: number, text: string}} Comment
 * @typedef {{root: Value, comments: Comment[], aliases: Value[], error: {at: number, message: string} | null}} Parsed
 */

const NULLS = new Set(["~", "null", "Null", "NULL"]);
const DEEPEST = 256;

/**
 * Reads as much as can be read, even past a fault of syntax.
 * @param {string} text
 * @returns {Parsed}
 */
export function parse(text) {
  const reader = new Reader(text);
  try {
    const tokens = [...new Parser().parse(text)];
    const documents = tokens.filter((token) => token.type === "document");
    const root = reader.value(documents[0]?.value, documents[0]?.start ?? [], [], -1, text.length);
    const [fault] = [...new Composer({ schema: "failsafe" }).compose(tokens)].flatMap(({ errors }) => errors);
    const second = documents[1] && { at: documents[1].offset, message: "A brain file holds one document" };
    const error = fault ? { at: fault.pos[0], message: fault.message } : (second ?? null);
    return { root, comments: text.includes("#") ? commentsIn(tokens) : [], aliases: reader.aliases, error };
  } catch (tooDeep) {
    if (!(tooDeep instanceof Error) || !["RangeError", "InternalError"].includes(tooDeep.name)) throw tooDeep;
    const error = { at: 0, message: `The file is nested over ${DEEPEST} deep` };
    return { root: reader.value(undefined, [], [], -1, 0), comments: [], aliases: [], error };
  }
}

class Reader {
  /** @type {Value[]} */
  aliases = [];
  /** @type {Map<string, Value>} */
  #anchors = new Map();
  #text;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  /**
   * @param {CST.Token | null | undefined} token
   * @param {CST.SourceToken[]} before the tokens that may hold its anchor and tag
   * @param {Path} path
   * @param {number} column of the block entry around it
   * @param {number} at where it lies if it is blank
   */
  value(token, before, path, column, at) {
    if (path.length > 2 * DEEPEST) throw new RangeError();
    if (token?.type === "scalar" && token.source === "") token = null;
    const props = before.filter(isProp);
    const start = token?.offset ?? (props.length > 0 ? endOf(props[props.length - 1]) : at);
    /** @type {Value} */
    const value = {
      ...{ type: "blank", style: "plain", text: "", entries: [], entry: null },
      ...{ path, start, end: start, props: props.map(({ source }) => source) },
    };
    if (token?.type === "alias") {
      const text = token.source.slice(1);
      this.aliases.push(Object.assign(value, { type: "alias", text, end: endOf(token) }));
      value.target = this.#anchors.get(text);
    } else if (CST.isScalar(token)) {
      this.#scalar(value, token);
    } else if (CST.isCollection(token)) {
      this.#collection(value, token, column);
    }
    // Only now, so that an alias can never lead into a value around itself.
    for (const { type, source } of props) if (type === "anchor") this.#anchors.set(source.slice(1), value);
    return value;
  }

  /**
   * @param {Value} value
   * @param {CST.FlowScalar | CST.BlockScalar} token
   */
  #scalar(value, token) {
    const written = token.type === "block-scalar" ? CST.stringify(token).trimEnd() : token.source;
    value.style = token.type === "scalar" ? "plain" : token.type === "block-scalar" ? "lines" : "quoted";
    value.end = token.offset + written.length;
    if (value.style === "plain" && NULLS.has(written)) return;
    value.type = "scalar";
    value.text = CST.resolveAsScalar(token, false, () => {})?.value ?? "";
  }

  /**
   * @param {Value} value
   * @param {CST.BlockMap | CST.BlockSequence | CST.FlowCollection} token
   * @param {number} column
   */
  #collection(value, token, column) {
    const isFlow = token.type === "flow-collection";
    const isList = isFlow ? token.start.source === "[" : token.type === "block-seq";
    Object.assign(value, { type: isList ? "list" : "map", style: isFlow ? "flow" : "block" });
    for (const item of /** @type {CST.CollectionItem[]} */ (token.items)) {
      const colon = item.sep?.find(({ type }) => type === "map-value-ind");
      const first = item.start.find((each) => isProp(each) || each.type.endsWith("-ind"));
      const start = (first ?? item.key ?? colon ?? item.value)?.offset;
      if (start === undefined) continue;
      const own = isFlow ? column : start - this.#text.lastIndexOf("\n", start - 1) - 1;
      if (!isList) {
        this.#pair(value, item, start, own);
        continue;
      }
      const path = [...value.path, value.entries.length];
      const after = isFlow ? start : start + 1;
      const inner = this.value(colon ? null : (item.value ?? item.key), colon ? [] : item.start, path, own, after);
      if (colon) {
        this.#pair(Object.assign(inner, { type: "map", style: "pair" }), item, start, own);
        inner.end = inner.entries[0].value.end;
      }
      add(value, { key: "", start, keySpan: [start, start], after, lacksColon: false, column: own, value: inner });
    }
    if (!isFlow) value.start = value.entries[0]?.start ?? value.start;
    const bracket = isFlow ? token.end.find(({ type }) => type.startsWith("flow-")) : undefined;
    value.end = bracket ? endOf(bracket) : (value.entries.at(-1)?.value.end ?? value.start);
  }

  /**
   * @param {Value} map
   * @param {CST.CollectionItem} item
   * @param {number} start
   * @param {number} column
   */
  #pair(map, item, start, column) {
    const colon = item.sep?.find(({ type }) => type === "map-value-ind");
    const name = this.value(item.key, item.start, map.path, column, start);
    // The library takes the colon of {key:} for a part of the key.
    const isJoined = !colon && name.style === "plain" && name.text.endsWith(":");
    if (isJoined) Object.assign(name, { text: name.text.slice(0, -1), end: name.end - 1 });
    const key = name.type === "blank" ? this.#text.slice(name.start, name.end) : resolve(name).text;
    const after = colon ? endOf(colon) : name.end + Number(isJoined);
    const value = this.value(item.value, item.sep ?? [], [...map.path, key], column, after);
    add(map, { key, start, keySpan: [name.start, name.end], after, lacksColon: !colon && !isJoined, column, value });
  }
}

/**
 * @param {Value} owner
 * @param {Omit<Entry, "owner">} entry
 */
function add(owner, entry) {
  owner.entries.push((entry.value.entry = { ...entry, owner }));
}

/** @param {CST.SourceToken} token */
function isProp({ type }) {
  return type === "anchor" || type === "tag";
}

/** @param {{offset: number, source: string}} token */
function endOf({ offset, source }) {
  return offset + source.length;
}

/**
 * @param {any} tokens
 * @param {Comment[]} found
 */
function commentsIn(tokens, found = []) {
  if (tokens?.type === "comment") found.push({ start: tokens.offset, text: tokens.source });
  else for (const key in tokens) if (typeof tokens[key] === "object") commentsIn(tokens[key], found);
  return found;
}

/**
 * What an alias stands for, or else the value itself.
 * @template {Value | undefined} V
 * @param {V} value
 * @returns {V}
 */
export function resolve(value) {
  return /** @type {V} */ (value?.target ?? value);
}

/**
 * A mapping's values by key, with those that `<<` merges in after its own.
 * @param {Value | undefined} value
 * @returns {Map<string, Value>}
 */
export function fieldsOf(value) {
  const map = resolve(value);
  if (map?.type !== "map") return new Map();
  const known = FIELDS.get(map);
  if (known) return known;
  const fields = new Map(map.entries.map(({ key, value }) => [key, value]));
  const merged = itemsOf(fields.get("<<"));
  fields.delete("<<");
  for (const source of merged) fieldsOf(source).forEach((each, key) => fields.has(key) || fields.set(key, each));
  FIELDS.set(map, fields);
  return fields;
}

/** @type {WeakMap<Value, Map<string, Value>>} Merges of merges would otherwise take exponential time. */
const FIELDS = new WeakMap();

/**
 * The items of a list. One item may stand without it.
 * @param {Value | undefined} value
 */
export function itemsOf(value) {
  const list = resolve(value);
  if (!value || !list || list.type === "blank") return [];
  return list.type === "list" ? list.entries.map((entry) => entry.value) : [value];
}

/**
 * A scalar's text. YAML reads {speed} as a mapping, and brain files as a name in braces.
 * @param {Value | undefined} value
 */
export function textOf(value) {
  const own = resolve(value);
  return own && isInBraces(own) ? `{${own.entries[0].key}}` : own?.type === "scalar" ? own.text : "";
}

/** @param {Value} value */
export function isInBraces({ type, entries }) {
  return type === "map" && entries.length === 1 && entries[0].lacksColon;
}

/** @param {Value | undefined} value */
export function isBlank(value) {
  return !value || resolve(value).type === "blank";
}
