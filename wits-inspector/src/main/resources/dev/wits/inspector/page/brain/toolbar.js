/** @import { BrainView } from "./brain-view.js" */
/** @import { BrainNode } from "../data/types.js" */
import { add, addButton, addHtml } from "./dom.js";

/** The brain's name, the search field and the buttons that act on the whole picture. */
export class Toolbar {
  /** @type {number[]} The nodes that the search has found. */
  matches = [];
  /** @type {BrainNode[]} */
  #nodes = [];
  #index = -1;
  #view;
  #name;
  #note;
  #search;
  #count;

  /**
   * @param {HTMLElement} parent
   * @param {BrainView} view
   */
  constructor(parent, view) {
    this.#view = view;
    const bar = addHtml(parent, "div", "bv-toolbar");
    const title = addHtml(bar, "div", "bv-title");
    this.#name = addHtml(title, "strong");
    this.#note = addHtml(title, "span");
    title.onclick = () => view.select(0);
    this.#count = Object.assign(addHtml(bar, "span", "bv-count"), { role: "status" });
    this.#search = addHtml(bar, "input", "bv-search");
    Object.assign(this.#search, { type: "search", placeholder: "Find a node", ariaLabel: "Find a node" });
    this.#search.oninput = () => {
      this.#find();
      this.#step(1);
    };
    this.#search.onkeydown = (event) => event.key === "Enter" && this.#step(event.shiftKey ? -1 : 1);
    this.follow = addButton(bar, "Follow", "Keep what runs in view", () => view.setFollowing(!view.isFollowing));
    addButton(bar, "Fold", "Fold all that is not running", () => view.foldIdle());
    addButton(bar, "Unfold", "Unfold all", () => view.unfoldAll());
    addButton(bar, "Fit", "Show the whole brain", () => view.steer((camera) => camera.fit()));
    for (const [description, factor, d] of /** @type {const} */ ([
      ["Zoom out", 0.75, "M1 6h10"],
      ["Zoom in", 1 / 0.75, "M1 6h10M6 1v10"],
    ])) {
      const button = addButton(bar, "", description, () => view.steer((camera) => camera.zoomBy(factor)));
      add(add(button, "svg", "", { viewBox: "0 0 12 12" }), "path", "", { d });
    }
  }

  /**
   * @param {string} name
   * @param {string} note
   */
  setTitle(name, note) {
    this.#name.textContent = name;
    this.#note.textContent = note;
  }

  /** @param {BrainNode[]} nodes */
  setNodes(nodes) {
    this.#nodes = nodes;
    this.#find();
  }

  focusSearch() {
    this.#search.select();
  }

  #find() {
    const query = this.#search.value.trim().toLowerCase();
    const has = (/** @type {string} */ text) => text.toLowerCase().includes(query);
    const found = new Set();
    for (const { id, name, kind, detail, links } of query ? this.#nodes : []) {
      if (has(name) || has(kind) || has(detail)) found.add(id);
      for (const link of links) if (has(link.label)) found.add(link.from ?? link.to);
    }
    // A node of that very name comes before those that only contain it.
    const isExact = (/** @type {number} */ id) => Number(this.#nodes[id].name.toLowerCase() === query);
    this.matches = [...found].sort((a, b) => isExact(b) - isExact(a) || a - b);
    this.#index = -1;
    this.#count.textContent = query ? `${found.size || "none"} found` : "";
  }

  /** @param {number} step */
  #step(step) {
    const { length } = this.matches;
    if (length === 0) return this.#view.select(null);
    this.#index = (this.#index + step + length) % length;
    this.#count.textContent = `${this.#index + 1} of ${length}`;
    this.#view.reveal(this.matches[this.#index]);
  }
}
