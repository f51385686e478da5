/** @import { BrainNode, Live } from "../data/types.js" */
import { isArchitecture } from "./kinds.js";

/** About this many nodes are drawn at once. Past it, branches fold. */
const BUDGET = 700;
/** The most children of one node that are drawn at once. */
export const PAGE = 100;

/** Which of a brain's nodes are on show. */
export class Outline {
  /** @type {Set<number>} */
  #folded = new Set();
  /** @type {Map<number, number>} The index of the first child on show. */
  #firsts = new Map();
  #sizes;

  /** @param {BrainNode[]} nodes */
  constructor(nodes) {
    this.nodes = nodes;
    this.#sizes = nodes.map(() => 1);
    for (let id = nodes.length - 1; id > 0; id--) this.#sizes[nodes[id].parent] += this.#sizes[id];
    this.#trim(0);
  }

  /**
   * How many nodes lie below this one.
   * @param {BrainNode} node
   */
  descendants(node) {
    return this.#sizes[node.id] - 1;
  }

  /**
   * Whether a node is the other, or lies below it. Ids are in preorder.
   * @param {number} id
   * @param {number} ancestor
   */
  isWithin(id, ancestor) {
    return id >= ancestor && id < ancestor + this.#sizes[ancestor];
  }

  /** @param {BrainNode} node */
  isFolded(node) {
    return this.#folded.has(node.id);
  }

  /**
   * The children on show.
   * @param {BrainNode} node
   */
  children(node) {
    const first = this.#firsts.get(node.id) ?? 0;
    return this.isFolded(node) ? [] : node.children.slice(first, first + PAGE).map((id) => this.nodes[id]);
  }

  /**
   * Says which children are on show, if not all of them fit.
   * @param {BrainNode} node
   */
  pageText({ id, children: { length } }) {
    const first = this.#firsts.get(id) ?? 0;
    return length > PAGE ? `${first + 1} to ${Math.min(length, first + PAGE)} of ${length}` : "";
  }

  /** @param {BrainNode} node */
  turnPage({ id, children }) {
    const next = (this.#firsts.get(id) ?? 0) + PAGE;
    this.#firsts.set(id, next < children.length ? next : 0);
    this.#trim(id);
  }

  /** @param {number} id */
  toggle(id) {
    if (this.#folded.delete(id)) this.#trim(id);
    else this.#folded.add(id);
  }

  unfoldAll() {
    this.#folded.clear();
    this.#trim(0);
  }

  /** @param {Set<string>} paths */
  foldOnly(paths) {
    this.#folded = new Set(
      this.nodes.filter(({ path, children }) => children.length > 0 && paths.has(path)).map(({ id }) => id),
    );
    this.#trim(0);
  }

  /** Folds each plain tree that lies within or beside an architecture, which leaves the architectures on show. */
  foldTrees() {
    const { nodes } = this;
    const holdsOne = nodes.map((node) => isArchitecture(node));
    for (let id = nodes.length - 1; id > 0; id--) holdsOne[nodes[id].parent] ||= holdsOne[id];
    for (const node of nodes) {
      if (!holdsOne[node.id] && holdsOne[node.parent] && this.descendants(node) > 1) this.#folded.add(node.id);
    }
  }

  /**
   * Leaves open only what is running or paused.
   * @param {Live | null} live
   */
  foldIdle(live) {
    const isIdle = (/** @type {number} */ id) => (live?.nodes[id].activity ?? "idle") === "idle";
    const branches = this.nodes.filter(({ id, children }) => id > 0 && children.length > 0);
    this.#folded = new Set(branches.map(({ id }) => id).filter(isIdle));
    this.#trim(0);
  }

  /**
   * Brings a node on show, and returns whether that changed anything.
   * @param {number} id
   */
  reveal(id) {
    let changed = false;
    for (let node = this.nodes[id]; node.parent >= 0; node = this.nodes[node.parent]) {
      const first = PAGE * Math.floor(this.nodes[node.parent].children.indexOf(node.id) / PAGE);
      if (this.#folded.delete(node.parent) || first !== (this.#firsts.get(node.parent) ?? 0)) changed = true;
      this.#firsts.set(node.parent, first);
    }
    if (changed) this.#trim(id);
    return changed;
  }

  /**
   * The deepest node that runs at or below this one.
   * @param {BrainNode} node
   * @param {Live} live
   */
  runningIn(node, live) {
    for (;;) {
      const next = node.children.findLast((id) => live.nodes[id].activity === "running");
      if (next === undefined) return node;
      node = this.nodes[next];
    }
  }

  /**
   * Folds, level by level, whatever is past the budget, but never the way to one node.
   * @param {number} kept
   */
  #trim(kept) {
    const queue = [this.nodes[0]];
    for (const node of queue) {
      const children = this.children(node);
      if (queue.length + children.length <= BUDGET || this.isWithin(kept, node.id)) queue.push(...children);
      else if (children.length > 0) this.#folded.add(node.id);
    }
  }
}
