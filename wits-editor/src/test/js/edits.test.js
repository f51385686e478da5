import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { serve, temporary } from "../../../../wits-inspector/src/test/js/processes.js";
import { choicesOf } from "../../main/resources/dev/wits/editor/page/model/choices.js";
import { Drawing } from "../../main/resources/dev/wits/editor/page/model/drawing.js";
import * as edits from "../../main/resources/dev/wits/editor/page/model/edits.js";
import { fieldsFor, withField } from "../../main/resources/dev/wits/editor/page/model/fields.js";
import { renamed, withGoalRenamed } from "../../main/resources/dev/wits/editor/page/model/references.js";
import { Sketch } from "../../main/resources/dev/wits/editor/page/model/sketch.js";
import { YamlFile } from "../../main/resources/dev/wits/editor/page/text/yaml-file.js";
import { Intent } from "./intent.js";
import { ROOT, outline } from "./java.js";
import { commentsOf, dice, difference, inSomeStyle } from "./styles.js";

const SEEDS = Number(process.env.SEEDS ?? 30);
const EDITS_A_SEED = 6;

let grammar;
before(async () => {
  const { address, child } = await serve("edit", temporary("unused.yaml"));
  const ask = (route, fields) =>
    fetch(address.replace("/?", `/editor/${route}?`), { method: "POST", body: new URLSearchParams(fields) }).then(
      (reply) => reply.json(),
    );
  grammar = (await ask("open", await ask("find"))).grammar;
  child.kill();
});

const sketchOf = (raw) => new Sketch(grammar, null, new Map([["main", new YamlFile(raw)]]));
const rawOf = (sketch) => sketch.files.get("main").raw;
const choice = (sketch, name) => choicesOf(sketch).find((each) => each.name === name) ?? { name };
const find = (sketch, noun, name) => sketch.items.find((item) => item.noun === noun && item.name === name);
const set = (sketch, item, key, text, index) =>
  withField(
    sketch,
    item,
    fieldsFor(sketch, item).find((field) => field.key === key),
    text,
    index,
  );

/** Makes one edit both to the intended brain and, as the page would, to the file. Returns the nodes that it touches. */
function someEdit(random, intent, sketch) {
  const all = sketch.sheets[0].all.filter(({ sort, noun }) => sort === "node" || noun === "state");
  const nodes = intent.all();
  assert.equal(all.length, nodes.length);
  const itemOf = (node) => all[nodes.indexOf(node)];
  const where = (test) => random.pick(nodes.filter(test));
  const [node, state] = [where((each) => each.kind !== "state"), where((each) => each.kind === "state")];
  const sibling = where((each) => each.kind !== "state" && intent.siblingsOf(each).length > 1);
  const place = where((each) => each.kind !== "state");
  const isAfter = random.below(2);
  const beside = (item) => ({ slot: item.slot, index: item.index + isAfter });
  const word = intent.newWord();
  const options = {
    add: () => [
      edits.added(sketch, beside(itemOf(node)), { name: word }),
      intent.insert(node, isAfter, { kind: "leaf", word }),
    ],
    wrap() {
      const kind = random.pick(["cooldown", "invert", "selector"]);
      return [edits.wrapped(sketch, itemOf(node), choice(sketch, kind)), intent.wrap(node, kind)];
    },
    name: () =>
      !itemOf(node).slot.isStacked && [
        { sketch: set(sketch, itemOf(node), "name", word) },
        intent.change(node, { name: word }),
      ],
    set() {
      const timed = where((each) => each.seconds);
      return (
        timed && [{ sketch: set(sketch, itemOf(timed), timed.kind, "7.5") }, intent.change(timed, { seconds: "7.5" })]
      );
    },
    unwrap() {
      const outer = where(
        (each) => each.kind !== "state" && each.kind !== "machine" && each.children?.length === 1 && !each.name,
      );
      return outer && [edits.unwrapped(sketch, itemOf(outer)), intent.unwrap(outer)];
    },
    change() {
      const list = where((each) => ["sequence", "selector"].includes(each.kind));
      const kind = list?.kind === "sequence" ? "selector" : "sequence";
      return (
        list && [
          edits.changed(sketch, itemOf(list), choice(sketch, kind)),
          intent.change(list, { kind, isList: false }),
        ]
      );
    },
    delete: () => sibling && [edits.deleted(sketch, itemOf(sibling)), intent.remove(sibling)],
    move: () =>
      sibling &&
      !intent.all(sibling).includes(place) && [
        edits.moved(sketch, itemOf(sibling), beside(itemOf(place))),
        intent.move(sibling, place, isAfter),
      ],
    rename: () => state && [{ sketch: renamed(sketch, itemOf(state), word) }, intent.rename(state, word)],
    link() {
      const to = state && random.pick(intent.siblingsOf(state));
      return to && [edits.linked(sketch, itemOf(state), itemOf(to)), intent.link(state, to)];
    },
    "delete a state": () =>
      state && intent.siblingsOf(state).length > 1 && [edits.deleted(sketch, itemOf(state)), intent.removeState(state)],
  };
  for (;;) {
    const verb = random.pick(Object.keys(options));
    const words = new Map(nodes.map((each) => [each, intent.wordsIn(intent.parentOf(each) ?? each)]));
    const [outcome, touched] = options[verb]() || [];
    if (outcome) return { verb, sketch: outcome.sketch, words: verb === "move" ? null : words.get(touched) };
  }
}

test("random edits give a file that the reader takes for the intended brain, and that is otherwise untouched", () => {
  const folder = temporary("edits");
  mkdirSync(folder);
  const cases = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const random = dice(seed);
    const intent = new Intent(random);
    const file = (brain) => ({
      wits: "1",
      name: "same",
      memory: { w0: "0" },
      brain,
      parts: { spare: ["w00", "w000"] },
    });
    let sketch = sketchOf(inSomeStyle(file(intent.toData(random)), random).raw);
    for (let step = 0; step < EDITS_A_SEED; step++) {
      const old = rawOf(sketch);
      let edit;
      assert.doesNotThrow(() => (edit = someEdit(random, intent, sketch)), `seed ${seed}, step ${step}, in\n${old}`);
      sketch = edit.sketch;
      const raw = rawOf(sketch);
      const about = `seed ${seed}, step ${step}: ${edit.verb} turned\n${old}\ninto\n${raw}`;
      const { lost } = difference(old, raw);
      const strangers = (lost.match(/\bw\d+\b(?!$)/g) ?? []).filter((word) => edit.words && !edit.words.includes(word));
      assert.deepEqual(strangers, [], about);
      assert.ok(raw.startsWith(old.slice(0, old.indexOf("brain:"))) || edit.verb === "move", about);
      if (!/^(delete|unwrap)/.test(edit.verb)) assert.deepEqual(commentsOf(raw), commentsOf(old), about);
      if (!/(?<!\r)\n/.test(old)) assert.doesNotMatch(raw, /(?<!\r)\n/, about);
      cases.push({ about, name: `${seed}-${step}` });
      writeFileSync(join(folder, `${seed}-${step}.yaml`), raw);
      writeFileSync(join(folder, `${seed}-${step}.json`), JSON.stringify(file(intent.toData())));
    }
  }
  const brainIn = outline(folder);
  for (const { about, name } of cases) {
    assert.doesNotMatch(brainIn(`${name}.json`), /^FAULT/, about);
    assert.equal(brainIn(`${name}.yaml`), brainIn(`${name}.json`), about);
  }
});

const EVERY_KIND = readFileSync(join(ROOT, "wits-formats/src/test/resources/brains/every-kind.yaml"), "utf8")
  .replace(/^include.*\n/m, "")
  .replace(", Door, dog.tree", "");
const SAMPLES = ["guard", "smith", "villager", "ai-man/hfsm"].map((name) =>
  readFileSync(join(ROOT, `examples/brains/${name}.yaml`), "utf8"),
);

test("renaming everything in every architecture leaves a sound brain, and renaming it back the same bytes", () => {
  const folder = temporary("renamed");
  mkdirSync(folder);
  [EVERY_KIND, ...SAMPLES].forEach((raw, i) => {
    let sketch = sketchOf(raw);
    const entries = sketch.items.filter(({ sort, naming, slot }) => sort === "entry" && naming && slot.key !== "needs");
    entries.forEach((entry, j) => (sketch = renamed(sketch, sketch.again(entry), `named${j}x`)));
    writeFileSync(join(folder, `${i}.yaml`), raw);
    writeFileSync(join(folder, `${i}-renamed.yaml`), rawOf(sketch));
    entries.forEach((entry) => (sketch = renamed(sketch, sketch.again(entry), entry.name)));
    // A fact that stood for the condition of its own name has had to spell that out.
    const implied = (text) =>
      text.replace(/\b(near|wolf near|has axe|has wood|ore|gold): \1\b/g, "$1: ").replace(/: $/gm, ":");
    assert.equal(implied(rawOf(sketch)), raw);
  });
  const brainIn = outline(folder);
  const shape = (text) => text.replace(/ \| .* \| (\d+) .*/g, " $1");
  for (let i = 0; i <= SAMPLES.length; i++)
    assert.equal(shape(brainIn(`${i}-renamed.yaml`)), shape(brainIn(`${i}.yaml`)));
});

test("a rename follows a name into expressions, and not into other names, texts or scopes", () => {
  const before = `wits: 1
traits: {range: 8, sight range: 9}
brain:
  - when: range < sight range and not range or mood == 'range' # range
    do: {walk: {to: range, speed: {range * 2}}, onEnter: [range = 1, set: range += 1]}
  - {machine: , states: {a: {transitions: {after: range, to: a}}}}
  - {machine: , states: {a: {do: inner}}}
  - {timetable: , goal: post, goals: [gate], do: {workOn: post, is: gate, do: {when: post == 'gate', do: idle}}}
parts:
  inner: {goTo: a}
`;
  const sketch = sketchOf(before);
  assert.equal(
    rawOf(renamed(sketch, find(sketch, "trait", "range"), "reach")),
    before.replace(/(?<!sight |'|# |to: )range/g, "reach"),
  );
  const second = sketch.items.findLast((item) => item.noun === "state");
  assert.equal(rawOf(renamed(sketch, second, "b")), before.replace("{a: {do", "{b: {do").replace("goTo: a", "goTo: b"));
  assert.equal(rawOf(renamed(sketch, find(sketch, "goal", "gate"), "well")), before.replaceAll("gate", "well"));
  assert.equal(rawOf(withGoalRenamed(sketch, "post", "job")), before.replaceAll("post", "job"));
  assert.throws(() => renamed(sketch, find(sketch, "trait", "range"), "sight range"), /taken/);
});

test("an edit under an alias changes the anchored value, and none may strand an alias", () => {
  const before = "wits: 1\nbrain:\n  - &nap {wait: 1}\n  - *nap\n  - {<<: *nap, name: doze}\n";
  const sketch = sketchOf(before);
  const [anchored, alias, merged] = sketch.sheets[0].body.items;
  assert.equal(rawOf(set(sketch, alias, "wait", "2")), before.replace("wait: 1", "wait: 2"));
  assert.equal(rawOf(set(sketch, merged, "wait", "2")), before.replace("doze}", "doze, wait: 2}"));
  assert.equal(rawOf(edits.deleted(sketch, alias).sketch), before.replace("  - *nap\n", ""));
  assert.throws(() => edits.checkAliases(sketch, edits.deleted(sketch, anchored).sketch), /\*nap/);
});

test("a node moves with its comments", () => {
  const sketch = sketchOf("wits: 1\nbrain:\n  # Why a.\n  - a # First.\n  - selector:\n      - b\n");
  const [a, selector] = sketch.sheets[0].body.items;
  assert.equal(
    rawOf(edits.moved(sketch, a, edits.spotAt(selector)).sketch),
    "wits: 1\nbrain:\n  - selector:\n      - b\n      # Why a.\n      - a # First.\n",
  );
});

test("whatever is cut off a file, or added from the palette, can be drawn and filled", () => {
  const draw = (sketch) => sketch.sheets.forEach((sheet) => assert.ok(new Drawing(sketch, sheet).nodes.length > 0));
  for (let length = 0; length < EVERY_KIND.length; length += 131) draw(sketchOf(EVERY_KIND.slice(0, length)));
  const empty = sketchOf("");
  for (const each of choicesOf(empty)) {
    let { sketch } = edits.added(empty, edits.spotAt(empty.sheets[0]), each);
    for (let hole; (hole = sketch.items.find(({ sort }) => sort === "hole"));) {
      const count = sketch.items.filter(({ written }) => written).length;
      sketch = (
        hole.slot.takesNodes
          ? edits.added(sketch, edits.spotAt(hole), { name: "idle" })
          : edits.withNewEntry(sketch, hole.slot)
      ).sketch;
      assert.ok(sketch.items.filter(({ written }) => written).length > count, rawOf(sketch));
      draw(sketch);
    }
    assert.match(rawOf(sketch), new RegExp(`^wits: 1\nbrain:\\s+${each.name}\\b`));
  }
});
