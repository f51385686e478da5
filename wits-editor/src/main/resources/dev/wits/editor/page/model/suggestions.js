/** @import { Field } from "./fields.js" */
/** @import { Item } from "./item.js" */
/** @import { Sketch } from "./sketch.js" */
import { unknownWords } from "./choices.js";
import { constantsOf, settingOf } from "./fields.js";
import { inExpression, statesInReach } from "./references.js";

/**
 * What a field is likely to take, from the names that are in reach of its item.
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {Field} field
 * @returns {string[]}
 */
export function suggestionsFor(sketch, item, { type, key }) {
  const words = (/** @type {string[]} */ ...kinds) =>
    sketch.words.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);
  const declared = (/** @type {string} */ section) => sketch.declared(section).map(({ name }) => name);
  const nearest = (/** @type {string[]} */ ...keys) =>
    keys
      .flatMap((each) => item.lineage.find((owner) => owner.slotOf(each))?.slotOf(each)?.filled ?? [])
      .map(({ name }) => name);
  const goals = [...new Set([...item.lineage, ...sketch.items].map((each) => settingOf(each, "goal")))].filter(Boolean);
  const memory = [...declared("memory"), ...words("key", "numberKey")];
  const events = [...declared("events"), ...words("event")];
  const numbers = [...declared("traits"), ...words("trait", "number", "constant", "numberKey"), ...declared("memory")];
  const tests = [...words("condition"), ...(sketch.names ? [] : unknownWords(sketch)), ...declared("memory")].map(
    inExpression,
  );
  const parameters = nearest("parameters").map((name) => `$${name}`);
  const inBraces = (/** @type {string[]} */ names) => names.map((name) => `{${name}}`);
  const actuators = item.lineage.flatMap((each) => each.slotOf("actuators")?.filled ?? []);
  const messages = actuators.flatMap(
    ({ name }) => constantsOf(sketch, sketch.words.find((w) => w.name === name)?.type) ?? [],
  );
  /** @type {Record<string, () => string[]>} */
  const byType = {
    "name state": () => statesInReach(sketch, item).map(({ name }) => name),
    "name task": () => nearest("tasks"),
    "name layer": () => nearest("layers"),
    "name fact": () => nearest("facts"),
    "name need": () => [...nearest("facts"), ...nearest("numbers").map((name) => `${name} >= 1`)],
    "name change": () => nearest("numbers").flatMap((name) => [`${name} += 1`, `${name} -= 1`]),
    "name subtask": () => nearest("steps", "tasks"),
    "name goal": () => (key === "goal" ? [] : goals),
    "name event": () => events,
    "formula any": () => [
      ...messages.map((text) => `'${text}'`),
      ...[...words("value"), ...numbers].map(inExpression),
      "true",
    ],
    text: () => (key === "is" ? nearest("goals", "options", "steps") : []),
    condition: () => [
      ...tests,
      ...tests.map((test) => `not ${test}`),
      ...numbers.map((name) => `${inExpression(name)} > 0`),
    ],
    quantity: () => ["0.5", "1", "2", "5", "10", "random(1, 3)", ...numbers.map(inExpression)],
    formula: () => ["0.5", "1", ...numbers.map(inExpression), ...tests],
    assignments: () => memory.map((name) => `${inExpression(name)} += 1`),
    effect: () => [...words("effect"), ...events.map((name) => `send: ${name}`), ...byType.assignments()],
    destination: () => memory,
    output: () => inBraces(memory),
    argument: () => inBraces([...goals, ...memory, ...words("value"), ...numbers]),
    nodeName: () => [...sketch.nodeWords.keys(), ...sketch.parts.keys()],
  };
  const own = (byType[`${type.is} ${type.of}`] ?? byType[type.is])?.() ?? [];
  return [...new Set([...(type.words ?? []), ...own, ...(own.length > 0 ? parameters : [])])];
}
