/** @import { Live } from "../data/types.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Block, Rectangle } from "./types.js" */
import { add, onChange } from "./dom.js";

/** A picture of more nodes than this paints only those in view, since the browser would repaint all at each change. */
const MOST_PAINTED = 150;

/** One drawing of a brain. Folding makes a new one; a frame only changes its attributes. */
export class Picture {
  /** @type {Map<number, SVGGElement>} A leaf shares the element of the state that it is the body of. */
  elements = new Map();
  /** @type {Map<Element | undefined, Rectangle>} Where each element lies. */
  #places = new Map();
  /** @type {{id: number, place: Rectangle, setPainted: (isPainted: boolean) => void}[]} The nodes that hold no others. */
  cards = [];
  /** @type {((live: Live) => void)[]} */
  #updates = [];
  #nodes;

  /**
   * @param {SVGGElement} layer
   * @param {Outline} outline
   * @param {Block} block
   * @param {(element: Element) => Rectangle} locate
   */
  constructor(layer, outline, block, locate) {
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
    for (const id of this.order) {
      const element = /** @type {SVGGElement} */ (this.elements.get(id));
      const place = locate(element.querySelector(".bv-face") ?? element);
      const setPainted = onChange((isPainted) => element.parentElement?.classList.toggle("bv-hidden", !isPainted));
      this.#places.set(element, place);
      if (!element.classList.contains("bv-box")) this.cards.push({ id, place, setPainted });
    }
  }

  /**
   * Where a node lies, or else the nearest one around it that is drawn.
   * @param {number} id
   */
  placeOf(id) {
    return this.#places.get(this.nearest(id));
  }

  /** @param {Rectangle} view */
  paintWithin({ x, y, width, height }) {
    if (this.cards.length <= MOST_PAINTED) return;
    const margin = 40;
    for (const { place, setPainted } of this.cards) {
      const isBeside = place.x > x + width + margin || place.x + place.width < x - margin;
      setPainted(!isBeside && place.y < y + height + margin && place.y + place.height > y - margin);
    }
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
