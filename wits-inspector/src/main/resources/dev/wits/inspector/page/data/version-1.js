/** @import { BrainNode, Entry, LiveNode, Role, Strand } from "./types.js" */
import { History } from "./history.js";

/** @type {Record<string, [Role, string[]]>} The kinds that had a picture of their own, and the kinds that they held. */
const ARCHITECTURES = {
  machine: ["machine", ["state", "final"]],
  stack: ["stack", ["task"]],
  fuzzy: ["fuzzy", ["degree"]],
  subsumption: ["network", ["layer", "suppressor", "inhibitor", "actuator"]],
  timetable: ["plan", ["goal"]],
  scoring: ["plan", ["goal"]],
  search: ["plan", ["goal"]],
};

/** @type {Record<string, Role>} The roles of what they held, where that is not a state. */
const MEMBERS = { layer: "layer", suppressor: "junction", inhibitor: "junction", actuator: "actuator", goal: "goal" };

/** @type {[RegExp, Role][]} By what a kind is called, which covers imported kinds such as PipelineSequence. */
const BRANCHES = [
  [/^regions$/, "regions"],
  [/^when$|guard|condition/i, "guard"],
  [/random/i, "random"],
  [/sequence/i, "sequence"],
  [/selector|fallback|recovery/i, "selector"],
  [/priority/i, "priority"],
  [/parallel|race/i, "parallel"],
  [/repeat|retry|forever|until|loop|robin/i, "loop"],
  [/timeout|delay|cooldown|rate/i, "timer"],
];

const TIMED = /^( {2}in )?(.*?)(, since| ran last, at) (\d+\.\d) s(?:, because (.*))?$/s;
const PAUSED = /^ {2}paused below it: (.*)$/s;
const IDLE = /^nothing runs; the next tick starts at the root(?:, which needs (.*))?$/s;

/**
 * A recording of version 1, shown as one of today's. That version has only words for explanations, settings and roles,
 * so this is the one place where words are taken apart.
 */
export class Version1History extends History {
  /**
   * @param {number} frame
   * @param {string} name
   * @returns {any}
   */
  part(frame, name) {
    const [sort, agent] = name.split(":");
    if (sort === "explanation") {
      const starts = (super.part(frame, `state:${agent}`) ?? []).map((/** @type {LiveNode} */ node) => node.since);
      const times = [...starts, super.part(frame, "minds")?.[agent]?.time];
      // The words give tenths of a second, which is several ticks.
      const exact = (/** @type {number} */ time) => times.find((each) => Math.abs(each - time) <= 0.0505) ?? time;
      return entriesOf(super.part(frame, `why:${agent}`) ?? "").map((entry) => ({ ...entry, time: exact(entry.time) }));
    }
    if (sort === "strands") {
      const doing = Object.entries(super.part(frame, "doing") ?? {});
      return Object.fromEntries(doing.map(([id, label]) => [id, strandsOf(label)]));
    }
    const value = super.part(frame, name);
    if (sort === "brain" && value && !value.nodes[0].role) describe(value.nodes);
    if (sort === "state" && value) learnFacts(this.part(frame, super.part(frame, "minds")[agent].brain).nodes, value);
    return value;
  }

  /** @param {string} line */
  accept(line) {
    if (!line.startsWith('["mark",')) return super.accept(line);
    const [, note] = JSON.parse(line);
    if (note.kind === "decision") note.strands = strandsOf(note.text.split(" ← ")[0]);
    return super.accept(JSON.stringify(["mark", note]));
  }
}

/**
 * Gives each node its role, and the settings that the page draws.
 * @param {BrainNode[]} nodes parents first
 */
function describe(nodes) {
  for (const node of nodes) {
    const [role, held] = architectureOf(node, nodes) ?? [treeRoleOf(node), []];
    node.role ??= role;
    for (const member of held) member.role = MEMBERS[member.kind] ?? "state";
    const [, type, label] = /^([A-Z]\w+): (.+)/.exec(node.name) ?? [];
    node.settings = type ? { type, label } : {};
    if (role === "fuzzy") {
      const [, enter = 0, exit = 0] = /enter ([\d.]+), exit ([\d.]+)/.exec(node.detail) ?? [];
      const normalize = node.detail.includes("normalised");
      Object.assign(node.settings, { enter: Number(enter), exit: Number(exit), normalize });
    }
  }
}

/**
 * The role of a built-in architecture, and its members. A user's own kind may share the name, but has other children.
 * @param {BrainNode} node
 * @param {BrainNode[]} nodes
 * @returns {[Role, BrainNode[]] | null}
 */
function architectureOf({ kind, children }, nodes) {
  if (!Object.hasOwn(ARCHITECTURES, kind)) return null;
  const [role, kinds] = ARCHITECTURES[kind];
  const held = (role === "plan" ? children.slice(0, -1) : children).map((id) => nodes[id]);
  const fits = held.length > 0 && held.every((member) => kinds.includes(member.kind) && member.children.length < 2);
  return fits ? [role, held] : null;
}

/**
 * @param {BrainNode} node
 * @returns {Role}
 */
function treeRoleOf({ kind, children }) {
  if (children.length > 0) return BRANCHES.find(([pattern]) => pattern.test(kind))?.[1] ?? "branch";
  return /condition/i.test(kind) ? "condition" : /^(wait|sleep)/i.test(kind) ? "wait" : "action";
}

/**
 * A search's facts are named nowhere but in its readings.
 * @param {BrainNode[]} nodes
 * @param {{id: number, readings?: object}[]} states
 */
function learnFacts(nodes, states) {
  for (const { id, readings = {} } of states) {
    const facts = Object.keys(readings).flatMap((name) => /^fact (.*)/s.exec(name)?.[1] ?? []);
    if (facts.length > 0) nodes[id].settings.facts = facts;
  }
}

/**
 * @param {string} label
 * @returns {Strand[]}
 */
function strandsOf(label) {
  return label.split(" + ").map((words) => {
    const [, trail, source] = /^(.*?)(?:: ([^›]*))?$/s.exec(words) ?? [];
    return { trail: trail.split(" › "), ...(source !== undefined && { source }) };
  });
}

/**
 * An actuator reads as a leaf with a longer name, and a list as one name: both are shown as they were written.
 * @param {string} why
 */
function entriesOf(why) {
  /** @type {Entry[]} */
  const entries = [];
  // A name may hold a line break, so a line that is no entry by itself is the start of the next.
  let words = "";
  for (const line of why.split("\n")) {
    words += (words && "\n") + line;
    const entry = entryOf(words);
    if (entry) entries.push(entry);
    if (entry) words = "";
  }
  // A long text was cut off in mid-entry.
  if (words) entries.push({ kind: "words", node: -1, subject: words, time: 0, reason: null, related: [] });
  return entries;
}

/**
 * @param {string} words
 * @returns {Entry | null}
 */
function entryOf(words) {
  const listing = PAUSED.exec(words) ?? IDLE.exec(words);
  if (listing) {
    const related = listing[1] ? [listing[1]] : [];
    return { kind: PAUSED.test(words) ? "paused" : "idle", node: -1, subject: "", time: 0, reason: null, related };
  }
  const [timed, within, subject, verb, time, reason = null] = TIMED.exec(words) ?? [];
  const kind = within ? "within" : verb === ", since" ? "running" : "finished";
  return timed ? { kind, node: -1, subject, time: Number(time), reason, related: [] } : null;
}
