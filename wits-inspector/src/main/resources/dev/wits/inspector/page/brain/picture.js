/** @import { Live } from "../data/types.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Block } from "./types.js" */
import { add } from "./dom.js";

/** One drawing of a brain. Folding makes a new one; a frame only changes its attributes. */
export class Picture {
  /** @type {Map<number, SVGGElement>} A leaf shares the element of the state that it is the body of. */
  elements = new Map();
  /** @type {((live: Live) => void)[]} */
  #updates = [];
  #nodes;

  /**
   * @param {SVGGElement} layer
   * @param {Outline} outline
   * @param {Block} block
   */
  constructor(layer, outline, block) {
    this.#nodes = outline.nodes;
    layer.replaceChildren();
    block.draw(add(layer, "g"), {
      watch: (update) => this.#updates.push(update),
      register: (id, element) => {
        this.elements.set(id, element);
        if (element.dataset.node) return;
        const { name, kind, detail } = this.#nodes[id];
        element.id = `bv-node-${id}`;
        element.dataset.node = String(id);
        element.ariaLevel = String(this.#depthOf(id) + 1);
        add(element, "title").textContent = `${name.slice(0, 500)} (${kind})\n${detail.slice(0, 500)}`.trim();
      },
    });
    /** The nodes that have an element to themselves, in the order of the brain. */
    this.order = [...this.elements.keys()]
      .filter((id) => this.elements.get(id)?.dataset.node === String(id))
      .sort((a, b) => a - b);
  }

  /** @param {Live} live */
  update(live) {
    for (const update of this.#updates) update(live);
  }

  /**
   * The element of a node, or else of the nearest one around it that is drawn.
   * @param {number} id
   */
  nearest(id) {
    while (id >= 0 && !this.elements.has(id)) id = this.#nodes[id].parent;
    return this.elements.get(id);
  }

  /**
   * Gives a class to these nodes alone. A hidden node passes it to the one that hides it.
   * @param {string} className
   * @param {number[]} ids
   */
  mark(className, ids) {
    const marked = new Set(ids.map((id) => this.nearest(id)));
    this.elements.forEach((element) => element.classList.toggle(className, marked.has(element)));
  }

  /** @param {number} id */
  #depthOf(id) {
    let depth = 0;
    while ((id = this.#nodes[id].parent) >= 0) depth++;
    return depth;
  }
}
