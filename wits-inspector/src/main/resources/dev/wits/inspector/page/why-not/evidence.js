/** @import { BrainNode, Mind, Value } from "../data/types.js" */
import { oneLine, seconds } from "../brain/text.js";
import { latestOf } from "../data/quantities.js";

/**
 * @typedef {{name: string, value: Value, age: number}} Reading The age is in seconds, and 0 for the present.
 * @typedef {{label: string, verdict: string | boolean, values: Reading[], node: number}} Test One thing that must hold.
 * @typedef {{node: number, text: string, tests?: Test[]}} Finding
 */

/** What is known of one mind in one frame, in the terms that explaining an idle node needs. */
export class Evidence {
  /** @param {Mind} mind */
  constructor(mind) {
    this.mind = mind;
    this.nodes = mind.brain.nodes;
    this.time = mind.live.time;
  }

  /** @param {BrainNode} node */
  state(node) {
    return this.mind.live.nodes[node.id];
  }

  /** @param {BrainNode} node */
  children(node) {
    return node.children.map((id) => this.nodes[id]);
  }

  /** @param {BrainNode} node */
  runs(node) {
    return this.state(node).activity === "running";
  }

  /**
   * Whether a node succeeded or failed in the latest tick.
   * @param {BrainNode} node
   */
  justEnded(node) {
    const { activity, exit, exitedAt } = this.state(node);
    return activity === "idle" && exitedAt === this.time && exit !== "interrupted";
  }

  /**
   * Whether the latest tick got as far as a node.
   * @param {BrainNode} node
   */
  wasReached(node) {
    return this.state(node).activity !== "idle" || this.justEnded(node);
  }

  /**
   * Whether a node is the other, or lies below it.
   * @param {number} id
   * @param {BrainNode} ancestor
   */
  isWithin(id, ancestor) {
    while (id > ancestor.id) id = this.nodes[id].parent;
    return id === ancestor.id;
  }

  /**
   * A node's name in quotes. A guard is named after its condition, so it goes by what it guards.
   * @param {BrainNode} node
   * @returns {string}
   */
  name(node) {
    const isWrapper = node.name === node.settings.condition || node.name === node.kind;
    if (isWrapper && node.children.length === 1) return this.name(this.nodes[node.children[0]]);
    if (isWrapper && node.children.length > 1)
      return `the ${node.kind} from ${this.name(this.nodes[node.children[0]])}`;
    return `“${oneLine(node.name)}”`;
  }

  /**
   * How a node last ended, and when: `failed 2.0 s ago`.
   * @param {BrainNode} node
   */
  ending(node) {
    const { exit, exitedAt } = this.state(node);
    const verb = { success: "succeeded", failure: "failed", interrupted: "was interrupted" };
    if (!exit || exitedAt === null) return "ended before it was watched";
    return `${verb[exit]} ${exitedAt === this.time ? "in this tick" : `${seconds(this.time - exitedAt)} ago`}`;
  }

  /**
   * What a condition answered in the latest tick, if the node noted that.
   * @param {BrainNode} asker
   * @param {string} label
   */
  answer(asker, label) {
    const value = this.mind.values.find((each) => each[0] === asker.id && each[1] === label && each.length === 3)?.[2];
    return typeof value === "boolean" ? value : undefined;
  }

  /**
   * @param {BrainNode} asker the node on whose behalf the condition is asked
   * @param {string} label
   * @param {Test["verdict"]} verdict
   * @param {string[]} [siblings] the asker's other conditions; what it read that none names may be this one's
   * @returns {Test}
   */
  test(asker, label, verdict, siblings) {
    const { memory, traits, values } = this.mind;
    /** @type {Map<string, Reading>} From the least telling to the most, each replacing the one before. */
    const known = new Map();
    /** @type {(name: string, value: Value, time?: number) => void} */
    const add = (name, value, time = this.time) => void known.set(name, { name, value, age: this.time - time });
    for (const [, name, value, time] of latestOf(values).values()) add(name, value, time);
    for (const [name, value] of memory) add(name, value);
    for (const { name, value } of traits) add(name, value);
    const own = values.filter((noted) => noted[0] === asker.id);
    for (const [, name, value, time] of own) if (time === undefined) add(name, value);
    const unclaimed = siblings
      ? own
          .map((noted) => noted[1])
          .filter((name) => !siblings.some((other) => other !== label && mentions(other, name)))
      : [];
    const shown = [...known.values()]
      .filter(({ name }) => mentions(label, name) || unclaimed.includes(name))
      .filter(({ name }) => name !== label || typeof verdict !== "boolean")
      .sort((a, b) => label.indexOf(a.name) - label.indexOf(b.name));
    return { label, verdict, values: shown, node: asker.id };
  }

  /**
   * The test of a guard, a condition or a wait.
   * @param {BrainNode} node
   * @param {Test["verdict"]} verdict
   */
  ownTest(node, verdict) {
    return this.test(node, node.settings.condition ?? node.name, verdict, []);
  }

  /**
   * All that a node has read, for one whose formula has no label.
   * @param {BrainNode} node
   * @param {string} label
   * @param {Test["verdict"]} verdict
   * @returns {Test}
   */
  readBy(node, label, verdict) {
    return { ...this.test(node, "", verdict, []), label };
  }
}

/**
 * Whether a name stands in a text as a whole word.
 * @param {string} text
 * @param {string} name
 */
export function mentions(text, name) {
  for (let at = text.indexOf(name); name && at >= 0; at = text.indexOf(name, at + 1)) {
    if (!/[\p{L}\p{N}_]/u.test((text[at - 1] ?? "") + (text[at + name.length] ?? ""))) return true;
  }
  return false;
}
