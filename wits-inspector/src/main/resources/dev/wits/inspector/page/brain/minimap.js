/** @import { Live } from "../data/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Rectangle } from "./types.js" */
import { isActing } from "../data/minds.js";
import { add, attributeSetter } from "./dom.js";

const [WIDEST, HIGHEST] = [120, 110];

/** The whole brain in small, with what runs and what is in view. It shows only while some of the brain is out of view. */
export class Minimap {
  /** @type {[number, string][]} */
  #shapes = [];
  #camera;
  #svg;
  #all;
  #frame;
  #setRunning;

  /**
   * @param {Element} parent
   * @param {Camera} camera
   * @param {() => void} onUse
   */
  constructor(parent, camera, onUse) {
    this.#camera = camera;
    this.#svg = add(parent, "svg", "bv-map bv-hidden", { "aria-hidden": "true", preserveAspectRatio: "none" });
    this.#all = add(this.#svg, "path", "bv-map-nodes");
    this.#setRunning = attributeSetter(add(this.#svg, "path", "bv-map-running"), "d");
    this.#frame = add(this.#svg, "rect", "bv-map-view");
    this.#svg.onpointerdown = this.#svg.onpointermove = (event) => {
      if (event.buttons !== 1) return;
      this.#svg.setPointerCapture(event.pointerId);
      onUse();
      camera.centerOn(...d3.pointer(event, this.#svg));
    };
  }

  /** @param {{id: number, place: Rectangle}[]} cards */
  setCards(cards) {
    const { width, height } = this.#camera.picture;
    const scale = Math.min(WIDEST / width, HIGHEST / height);
    this.#svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#svg.style.width = `${Math.max(44, width * scale)}px`;
    this.#svg.style.height = `${Math.max(30, height * scale)}px`;
    this.#shapes = cards.map(({ id, place: at }) => [id, `M${at.x} ${at.y}h${at.width}v${at.height}h${-at.width}z`]);
    this.#all.setAttribute("d", this.#shapes.map(([, shape]) => shape).join(""));
  }

  /** @param {number} covered how many pixels at the bottom of the pane are hidden */
  keepAbove(covered) {
    this.#svg.style.marginBottom = `${covered}px`;
  }

  showView() {
    const { view, seesAll } = this.#camera;
    this.#svg.classList.toggle("bv-hidden", seesAll);
    for (const [name, value] of Object.entries(view)) this.#frame.setAttribute(name, String(value));
  }

  /** @param {Live} live */
  update(live) {
    let running = "";
    for (const [id, shape] of this.#shapes) if (isActing(live.nodes[id])) running += shape;
    this.#setRunning(running);
  }
}
