import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "yaml";
import { Inline } from "../../main/resources/dev/wits/editor/page/text/writing.js";
import { YamlFile } from "../../main/resources/dev/wits/editor/page/text/yaml-file.js";
import { commentsOf, dice, inSomeStyle } from "./styles.js";

const SEEDS = Number(process.env.SEEDS ?? 400);
const AWKWARD = [
  "a: b",
  "x # y",
  "'quoted'",
  "f(1, 2)",
  "!not",
  "{key}",
  "null",
  "- x",
  "near?",
  "é 🐔",
  "a\nb",
  "*x",
  " ",
];

function someData(random, depth, text) {
  const size = 1 + random.below(3);
  if (depth === 0 || random.oneIn(4)) return text();
  if (random.oneIn(2)) return Array.from({ length: size }, () => someData(random, depth - 1, text));
  const value = () => (random.oneIn(8) ? null : someData(random, depth - 1, text));
  return Object.fromEntries(Array.from({ length: size }, (_, i) => [`k${i}`, value()]));
}

function asData(value) {
  if (value === null || typeof value === "string") return value;
  return Array.isArray(value) ? value.map(asData) : new Map(Object.entries(value).map(([k, v]) => [k, asData(v)]));
}

/** With its keys in order, and no difference between nothing and an empty list or mapping. */
function plain(value) {
  if (value === null || typeof value === "string") return value || null;
  const entries = Object.entries(value).map(([key, each]) => [key, plain(each)]);
  return entries.length === 0 ? null : entries;
}

function spliced(owner, index, removed, ...added) {
  const entries = Object.entries(owner).toSpliced(index, removed, ...added);
  return Array.isArray(owner) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** Where a character of the text with plain line endings lies in the file. */
function inRaw(raw, offset) {
  let at = Number(raw.startsWith("\ufeff"));
  for (let i = 0; i < offset; i++) at += raw[at] === "\r" ? 2 : 1;
  return at;
}

test("an edit of any YAML says what was meant, and leaves every byte outside its own entry as it was", () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const random = dice(seed);
    const word = () => random.pick(["walk", "look around", "3", "a < b"]);
    const top = { root: { first: someData(random, 4, word), second: someData(random, 3, word) } };
    const { raw, text, spans } = inSomeStyle(top.root, random);
    const path = random
      .pick([...spans.keys()])
      .split("/")
      .map((step) => (/^\d/.test(step) ? Number(step) : step));
    const [key, ownerPath] = [path.at(-1), path.slice(0, -1)];
    const holder = ["root", ...ownerPath].slice(0, -1).reduce((value, step) => value[step], top);
    const ownerKey = ownerPath.at(-1) ?? "root";
    const owner = holder[ownerKey];
    const [index, isList] = [Object.keys(owner).indexOf(String(key)), Array.isArray(owner)];
    const fresh = someData(random, 2, () => random.pick(AWKWARD));
    const data = typeof fresh !== "string" && random.oneIn(3) ? new Inline(asData(fresh)) : asData(fresh);
    const file = new YamlFile(raw);
    const isAfter = Number(random.oneIn(2));
    const edits = {
      replace: () => [file.replace(path, data), spliced(owner, index, 1, [key, fresh])],
      remove: () => [file.remove(path), spliced(owner, index, 1)],
      insert: () => [
        file.insert(ownerPath, index + isAfter, isList ? null : "new", data),
        spliced(owner, index + isAfter, 0, ["new", fresh]),
      ],
      wrap: () => [
        file.replace(
          path,
          new Map([
            ["when", "x"],
            ["do", file.copy(path)],
          ]),
        ),
        spliced(owner, index, 1, [key, { when: "x", do: owner[key] }]),
      ],
      ...(!isList && { rename: () => [file.rename(path, "a, b"), spliced(owner, index, 1, ["a, b", owner[key]])] }),
    };
    const verb = random.pick(Object.keys(edits));
    let about = `seed ${seed}: ${verb} at ${path.join("/")} in\n${text}`;
    let edited;
    assert.doesNotThrow(() => ([edited, holder[ownerKey]] = edits[verb]()), about);
    about += `\ngave\n${edited.text}`;
    assert.deepEqual(plain(parse(edited.raw, { schema: "failsafe" })), plain(top.root), about);

    const [start, end] = spans.get(path.join("/"));
    const [from, to] = ownBytes(text, verb, start, end).map((offset) => inRaw(raw, offset));
    if (verb === "insert") assert.ok(isSubsequence(raw, edited.raw), about);
    else assert.ok(edited.raw.startsWith(raw.slice(0, from)) && edited.raw.endsWith(raw.slice(to)), about);
    const lost = ["remove", "replace"].includes(verb) ? commentsOf(raw.slice(from, to)) : [];
    const kept = (comments) => comments.filter((comment) => !lost.includes(comment));
    assert.deepEqual(kept(commentsOf(edited.raw)), kept(commentsOf(raw)), about);
    if (!/(?<!\r)\n/.test(raw)) assert.doesNotMatch(edited.raw, /(?<!\r)\n/, about);
  }
});

/** An entry that goes takes its comma and its line with it. */
function ownBytes(text, verb, start, end) {
  if (verb !== "remove") return [start, end];
  const before = /[\s,]*$/.exec(text.slice(0, start))[0];
  return [start - before.length, end + /^(?:[\s,]|#.*\n(?=\s*,))*/.exec(text.slice(end))[0].length];
}

function isSubsequence(part, whole) {
  let at = 0;
  for (let i = 0; i < whole.length; i++) at += Number(whole[i] === part[at]);
  return at === part.length;
}

test("an insertion adds one run of bytes, in the file's own style", () => {
  const insert = (raw, ...edit) => new YamlFile(raw).insert(...edit).raw;
  const wait = new Map([["wait", "1"]]);
  assert.equal(
    insert("\ufeffa:\r\n- x # 1\r\n# on y\r\n- y", ["a"], 1, null, wait),
    "\ufeffa:\r\n- x # 1\r\n- wait: 1\r\n# on y\r\n- y",
  );
  assert.equal(insert("a: [x,   y] # 1\n", ["a"], 2, null, wait), "a: [x,   y, {wait: 1}] # 1\n");
  assert.equal(insert("a:\n    b: c\n", [], 1, "d", wait), "a:\n    b: c\nd:\n    wait: 1\n");
  assert.equal(insert("a: # later\nb:\n", ["a"], 0, null, "x"), "a: # later\n  - x\nb:\n");
  assert.equal(insert("# Only this.", [], 0, "wits", "1"), "# Only this.\nwits: 1\n");
});

test("a value keeps its anchor, and a file that cannot be read is not edited", () => {
  assert.equal(new YamlFile("a: &t  2 # s\nb: *t\n").replace(["a"], "3").raw, "a: &t  3 # s\nb: *t\n");
  assert.throws(() => new YamlFile("a: [1\nb: 2\n").remove(["a"]), /Mend the text first. At line 2/);
  assert.match(new YamlFile("[".repeat(600)).parsed.error.message, /nested/);
});
