/** @import { Comment, Entry, Value } from "./values.js" */
/** @import { Data, Writer } from "./writing.js" */
import { Inline, newLine, scalar } from "./writing.js";

/**
 * Works out which characters an edit must replace, and no more.
 * @typedef {[from: number, to: number, text: string]} Splice
 */

/**
 * @param {string} text
 * @param {Writer} writer
 * @param {Value} value
 * @param {Data} data
 * @returns {Splice[]}
 */
export function replacing(text, writer, value, data) {
  const { entry } = value;
  if (!entry) {
    const top = [...(data instanceof Map ? data : [])].map(([key, each]) => `${writer.entry(key, each, 0, true)}\n`);
    return [[text.length, text.length, (/[^\n]$/.test(text) ? "\n" : "") + top.join("")]];
  }
  const isInFlow = entry.owner.style !== "block";
  const afterDash = entry.owner.type === "list";
  if (typeof data === "string" && value.type === "scalar" && value.style !== "lines") {
    return [[value.start, value.end, scalar(data, isInFlow)]];
  }
  const from = value.type === "blank" && value.start === value.end ? value.end : entry.after;
  if (isInFlow) {
    const written = writer.flow(data, entry.column);
    const to = value.end + Number(text[value.end] === " " && value.start === value.end);
    return [[from, to, afterDash ? written || "~" : `${entry.lacksColon ? ":" : ""} ${written}`]];
  }
  const written = writer.block(data, entry.column, afterDash && (from === entry.after || data instanceof Inline));
  const isBelow = value.start === value.end && written.startsWith("\n");
  return [isBelow ? [lineEnd(text, from), lineEnd(text, from), written] : [from, value.end, written]];
}

/**
 * @param {string} text
 * @param {Writer} writer
 * @param {Comment[]} comments
 * @param {Value} owner a list or a mapping
 * @param {number} index
 * @param {string | null} key
 * @param {Data} data
 * @returns {Splice[]}
 */
export function inserting(text, writer, comments, owner, index, key, data) {
  const [next, last] = [owner.entries[index], owner.entries.at(-1)];
  const beside = next ?? last;
  if (owner.style === "block") {
    const { column } = beside;
    const isOnOwnLine = !next || startsLine(text, next.start);
    const written = writer.entry(key, data, column, isOnOwnLine);
    if (!next) return [insertion(lineEnd(text, owner.end), newLine(column) + written)];
    if (!isOnOwnLine) return [insertion(next.start, written + newLine(column))];
    const top = commentsAbove(text, comments, next)[0]?.start ?? next.start;
    return [insertion(lineStart(text, top), `${" ".repeat(column)}${written}\n`)];
  }
  const column = Math.max(0, owner.entry?.column ?? 0);
  const written = key === null ? writer.flow(data, column) : writer.pair(key, data, column);
  if (!beside) return [insertion(owner.start + 1, written)];
  const isSpread = owner.style === "flow" && startsLine(text, beside.start);
  const comma = isSpread ? `,${newLine(beside.start - lineStart(text, beside.start))}` : ", ";
  const [open, close] = owner.style === "pair" ? ["{", "}"] : ["", ""];
  if (next) return [insertion(next.start, open + written + comma), insertion(owner.end, close)];
  const { end } = beside.value;
  const gap = text[end - 1] === ":" ? " " : "";
  const [, own, remark] = /^( *,?)( +#.*)?/.exec(text.slice(end, lineEnd(text, end))) ?? [];
  if (!isSpread || !remark) return [insertion(owner.start, open), insertion(end, gap + comma + written + close)];
  // The comment stays with the entry that it was written beside.
  return [insertion(end, own.includes(",") ? "" : `${gap},`), insertion(lineEnd(text, end), comma.slice(1) + written)];
}

/**
 * @param {string} text
 * @param {Comment[]} comments
 * @param {Entry} entry
 * @param {boolean} withComments whether the comments above it go too
 * @returns {Splice[]}
 */
export function removing(text, comments, entry, withComments) {
  const { owner, start } = entry;
  const { end } = entry.value;
  const index = owner.entries.indexOf(entry);
  const [previous, next] = [owner.entries[index - 1], owner.entries[index + 1]];
  if (owner.style === "pair") return [[start, end, "{}"]];
  if (owner.style === "flow") {
    if (next && /^[\s,]*$/.test(text.slice(end, next.start))) return [[start, next.start, ""]];
    if (previous && !next && /^[\s,]*$/.test(text.slice(previous.value.end, start))) {
      return [[previous.value.end, end, text[previous.value.end - 1] === ":" ? " " : ""]];
    }
    const comma = end + (/^(?:\s|#.*\n)*,/.exec(text.slice(end, owner.end))?.[0].length ?? 0);
    return [[start, end, ""], ...(comma > end ? [/** @type {Splice} */ ([comma - 1, comma, ""])] : [])];
  }
  const to = lineEnd(text, end);
  if (startsLine(text, start)) {
    const from = lineStart(text, (withComments && commentsAbove(text, comments, entry)[0]?.start) || start);
    return [to < text.length ? [from, to + 1, ""] : [Math.max(0, from - 1), to, ""]];
  }
  const isAdjacent = next && text.slice(to, next.start).trim() === "";
  return [isAdjacent ? [start, next.start, ""] : [text.slice(0, start).trimEnd().length, to, ""]];
}

/**
 * Gives comments that have lost their place a line each, above the block entry that holds a value.
 * @param {string} text
 * @param {Value} value
 * @param {string[]} strays
 * @returns {Splice}
 */
export function commenting(text, value, strays) {
  let { entry } = value;
  while (entry && entry.owner.style !== "block") entry = entry.owner.entry;
  const at = lineStart(text, entry?.start ?? 0);
  const indent = /^ */.exec(text.slice(at, lineEnd(text, at)))?.[0];
  return insertion(at, strays.map((comment) => `${indent}${comment}\n`).join(""));
}

/**
 * The lines of comment right above an entry of a block, and level with it.
 * @param {string} text
 * @param {Comment[]} comments
 * @param {Entry} entry
 */
export function commentsAbove(text, comments, { start, column, owner }) {
  const above = [];
  for (let at = start; owner.entry && startsLine(text, at) && lineStart(text, at) > 0;) {
    const wanted = lineStart(text, lineStart(text, at) - 1) + column;
    const comment = comments.find((each) => each.start === wanted);
    if (!comment || !startsLine(text, wanted) || wanted >= lineStart(text, at)) break;
    above.unshift(comment);
    at = wanted;
  }
  return above;
}

/**
 * @param {number} at
 * @param {string} text
 * @returns {Splice}
 */
function insertion(at, text) {
  return [at, at, text];
}

/**
 * @param {string} text
 * @param {number} at
 */
function startsLine(text, at) {
  return text.slice(lineStart(text, at), at).trim() === "";
}

/**
 * @param {string} text
 * @param {number} at
 */
function lineStart(text, at) {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

/**
 * @param {string} text
 * @param {number} at
 */
export function lineEnd(text, at) {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}
