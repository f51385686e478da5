/** Seeded dice. */
export function dice(seed) {
  let state = seed * 2654435761;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, oneIn: (odds) => below(odds) === 0, pick: (items) => items[below(items.length)] };
}

/**
 * Writes data as people do: in blocks and brackets, with comments, anchors, quotes, blank lines and odd indentation.
 * `spans` has, by path, the characters that each entry owns: from its key or dash to its end.
 */
export function inSomeStyle(data, random) {
  const step = random.pick([2, 2, 3, 4]);
  const spans = new Map();
  let [text, count] = ["", 0];
  const remark = (odds) => (random.oneIn(odds) ? `${random.pick([" ", "  "])}# c${count++}: [it's]` : "");
  const anchor = () => (random.oneIn(12) ? `&x${count++} ` : "");
  const entriesOf = (value) => (Array.isArray(value) ? [...value.entries()] : Object.entries(value));
  const isScalar = (value) => value === null || typeof value === "string";
  const scalar = (value) => (value === null ? "" : random.oneIn(6) ? random.pick([`"${value}"`, `'${value}'`]) : value);

  function flow(value, path, column) {
    if (isScalar(value)) return void (text += value === null ? "" : anchor() + scalar(value));
    const [isList, entries] = [Array.isArray(value), entriesOf(value)];
    const isPair =
      typeof path.at(-1) === "number" && !isList && entries.length === 1 && column.inFlow && random.oneIn(2);
    const isSpread = !isPair && random.oneIn(5);
    const indent = `\n${" ".repeat(column.at + 2)}`;
    text += isPair ? "" : isList ? "[" : random.pick(["{", "{ "]);
    entries.forEach(([key, each], i) => {
      text += isSpread ? indent : "";
      const start = text.length;
      text += isList ? "" : `${key}: `;
      flow(each, [...path, key], { at: column.at, inFlow: true });
      spans.set([...path, key].join("/"), [start, text.length]);
      text += (i + 1 < entries.length || (isSpread && random.oneIn(2)) ? "," : "") + (isSpread ? remark(3) : "");
      text += i + 1 < entries.length && !isSpread ? " " : "";
    });
    text += isPair ? "" : (isSpread ? indent : "") + (isList ? "]" : "}");
  }

  function block(value, path, column, isCompact) {
    entriesOf(value).forEach(([key, each], i) => {
      const indent = `\n${" ".repeat(column)}`;
      if (i > 0 || !isCompact)
        text += (random.oneIn(10) ? "\n" : "") + (random.oneIn(6) ? indent + remark(1).trim() : "") + indent;
      const [start, own, isItem] = [text.length, [...path, key], Array.isArray(value)];
      text += isItem ? "-" : `${key}:`;
      if (typeof each === "string" && random.oneIn(25)) {
        text += ` >-${indent}  ${each}`;
      } else if (isScalar(each) || entriesOf(each).length === 0 || random.oneIn(4)) {
        text += each === null ? "" : random.pick([" ", " ", "  "]);
        flow(each, own, { at: column, inFlow: false });
        text += remark(4);
      } else if (isItem && !random.oneIn(6)) {
        text += " ";
        block(each, own, column + 2, true);
      } else {
        text += ` ${anchor()}`.trimEnd() + remark(6);
        block(each, own, column + (!isItem && Array.isArray(each) && random.oneIn(3) ? 0 : step), false);
      }
      spans.set(own.join("/"), [start, text.length]);
    });
  }

  text = "# The first line.";
  block(data, [], 0, false);
  text += random.pick(["\n", "\n", "", "\n\n# The last line.\n"]);
  const endings = random.pick([["\n"], ["\r\n"], ["\r\n", "\n"]]);
  return { text, spans, raw: (random.oneIn(3) ? "\ufeff" : "") + text.replaceAll("\n", () => random.pick(endings)) };
}

/** The part of one text that another does not keep, as the length of what they share at each end. */
export function difference(before, after) {
  let [head, tail] = [0, 0];
  while (head < before.length && before[head] === after[head]) head++;
  while (tail < Math.min(before.length, after.length) - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { head, tail, lost: before.slice(head, before.length - tail) };
}

export function commentsOf(text) {
  return (text.match(/# c\d+/g) ?? []).sort();
}
