/** @import { Session } from "./session.js" */
/** @import { Mind, Noted, Value } from "./types.js" */
import { brainsOf } from "./minds.js";

/**
 * Something that can be plotted or broken on. Only a reading has a path, which is its node's.
 * @typedef {{source: "memory" | "trait" | "value" | "reading" | "readout", path: string, name: string}} Quantity
 * @typedef {Quantity & {test: string, operand: string}} Watch A breakpoint on a value. See ValueBreakpoint.java.
 */

const SEPARATOR = "\u001f";
const TOLERANCE = 5e-4;

export const TESTS = new Map([
  ["changes", "changes"],
  ["==", "becomes"],
  ["!=", "stops being"],
  ["<", "falls below"],
  ["<=", "falls to"],
  [">", "rises above"],
  [">=", "rises to"],
]);

/** @type {Quantity} */
export const ANY_MEMORY = { source: "memory", path: "", name: "" };

/** @param {Quantity & Partial<Watch>} watch */
export function keyOf({ source, path, name, test = "", operand = "" }) {
  return [source, path, name, test, operand].join(SEPARATOR);
}

/** @param {string} key */
export function watchOf(key) {
  const [source, path, name, test, operand] = key.split(SEPARATOR);
  return /** @type {Watch} */ ({ source, path, name, test, operand });
}

/** @param {Quantity} quantity */
export function titleOf({ path, name }) {
  return path ? `${name} of ${path.split(/(?<!\\)\//).at(-1)}` : name || "anything in memory";
}

/**
 * Of all that nodes have noted, the latest under each name.
 * @param {Noted[]} values
 */
export function latestOf(values) {
  /** @type {Map<string, Noted>} */
  const latest = new Map();
  for (const noted of values) {
    const rival = latest.get(noted[1]);
    if (!rival || (noted[3] ?? Infinity) > (rival[3] ?? Infinity)) latest.set(noted[1], noted);
  }
  return latest;
}

/**
 * All of a mind's quantities that have a value now.
 * @param {Mind} mind
 * @returns {(Quantity & {value: Value})[]}
 */
export function quantitiesOf({ brain, live, memory, traits, values }) {
  /** @type {(source: Quantity["source"], name: string, value: Value, path?: string) => Quantity & {value: Value}} */
  const one = (source, name, value, path = "") => ({ source, path, name, value });
  const held = new Set([...memory.map(([name]) => name), ...traits.map(({ name }) => name)]);
  return [
    ...memory.map(([name, value]) => one("memory", name, value)),
    ...[...latestOf(values).values()].flatMap(([, name, value]) => (held.has(name) ? [] : one("value", name, value))),
    ...brain.nodes.flatMap(({ id, path }) =>
      Object.entries(live.nodes[id].readings).map(([name, value]) => one("reading", name, value, path)),
    ),
    ...traits.map(({ name, value }) => one("trait", name, value)),
  ];
}

/**
 * @param {Mind} mind
 * @param {Quantity} quantity
 * @returns {Map<string, Value>} by name; several for anything in memory
 */
function read(mind, { source, path, name }) {
  if (source === "memory") return new Map(mind.memory.filter(([key]) => !name || key === name));
  const value =
    source === "value"
      ? latestOf(mind.values).get(name)?.[2]
      : source === "trait"
        ? mind.traits.find((trait) => trait.name === name)?.value
        : mind.live.nodes[mind.brain.nodes.findIndex((node) => node.path === path)]?.readings[name];
  return new Map(value === undefined ? [] : [[name, value]]);
}

/**
 * Says how a breakpoint was met between two frames of a recording, or gives undefined.
 * @param {Watch} watch
 * @param {Mind} before
 * @param {Mind} after
 */
export function hitOf(watch, before, after) {
  const [was, is] = [read(before, watch), read(after, watch)];
  for (const [name, value] of is) {
    const old = was.get(name);
    const changed = old === undefined ? watch.source === "memory" : old !== value;
    const met = holds(watch, value) && (old === undefined || !holds(watch, old));
    if (watch.test === "changes" ? changed : met) return `${name} became ${value}`;
  }
  const gone = watch.test === "changes" && watch.source === "memory" && [...was.keys()].find((name) => !is.has(name));
  return gone ? `${gone} was forgotten` : undefined;
}

/**
 * @param {Watch} watch
 * @param {Value} value
 */
export function holds({ test, operand }, value) {
  const [found, wanted] = [value, operand].map((each) => (typeof each === "boolean" ? NaN : numberIn(each)));
  const equal = Math.abs(found - wanted) < TOLERANCE || String(value) === operand;
  const answers = { "<": found < wanted, "<=": found <= wanted, ">": found > wanted, ">=": found >= wanted };
  return { ...answers, "==": equal, "!=": !equal }[test] ?? false;
}

/**
 * A value as a number, in which true is 1, or NaN.
 * @param {Value | undefined} value
 */
export function numberIn(value) {
  if (typeof value !== "string") return Number(value);
  return /^-?(\d+(\.\d+)?([eE][-+]?\d+)?|Infinity)$/.test(value) ? Number(value) : NaN;
}

/** @param {Value | undefined} value */
export function isNumeric(value) {
  return !Number.isNaN(numberIn(value));
}

/**
 * A quantity of the selected agent in each frame that is kept. It is NaN where it was not known.
 * @param {Session} session
 * @param {Quantity} quantity
 * @returns {number[]}
 */
export function seriesOf({ history, status: { selected }, scene }, quantity) {
  const { source, path, name } = quantity;
  const brains = brainsOf(history, selected);
  /** @type {Record<Quantity["source"], [string, (part: any[], frame: number) => Value | undefined]>} */
  const readers = {
    memory: [`memory:${selected}`, (memory) => memory.find(([key]) => key === name)?.[1]],
    trait: [`traits:${selected}`, (traits) => traits.find((trait) => trait.name === name)?.value],
    // One that has a time was not read in that tick, and may have changed unseen.
    value: [`values:${selected}`, (values) => values.find((noted) => noted[1] === name && noted.length === 3)?.[2]],
    reading: [
      `state:${selected}`,
      (state, frame) => {
        const nodes = history.part(frame, brains[frame - history.first] ?? "")?.nodes ?? [];
        return state.find(({ id }) => nodes[id]?.path === path)?.readings?.[name];
      },
    ],
    readout: ["controls", (values) => values[scene?.controls.findIndex(({ label }) => label === name) ?? -1]],
  };
  const [part, reader] = readers[source];
  const numbers = history.trace(part, keyOf(quantity), (value, frame) => numberIn(reader(value, frame) ?? undefined));
  return Array.from(numbers, (number = NaN, i) =>
    (brains[i] || source === "readout") && Number.isFinite(number) ? number : NaN,
  );
}
