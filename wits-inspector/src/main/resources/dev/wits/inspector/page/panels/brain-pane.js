/** @import { Session } from "../data/session.js" */
/** @import { Brain } from "../data/types.js" */
import { createBrainView } from "../brain/brain-view.js";
import { whyUnbreakable } from "../data/breakable.js";
import { recall, remember } from "../data/stored.js";

/** Keeps the brain view in step with the frame and the agent on show. */
export class BrainPane {
  element = Object.assign(document.createElement("div"), { className: "brain-view" });
  /** Whether the selected node was chosen in the picture, and not from one of the lists. */
  wasPicked = false;
  /** @type {Brain | null} */
  #brain = null;
  /** @type {string[] | null} */
  #breakpoints = null;
  #session;
  #view;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#view = createBrainView(this.element, {
      onSelect: () => {
        this.wasPicked = true;
        session.revision++;
      },
      onToggleBreakpoint: (/** @type {number} */ id) => this.#toggleBreakpoint(id),
    });
    window.addEventListener("pagehide", () => this.#brain && remember("brain", this.#view.pose));
  }

  /** The id of the selected node, if the brain on show is that of the frame. */
  get selected() {
    return this.#brain === this.#session.mind?.brain ? this.#view.selected : null;
  }

  /** @param {number} id */
  #toggleBreakpoint(id) {
    const nodes = this.#brain?.nodes ?? [];
    const { path } = nodes[id];
    const isRefused = whyUnbreakable(nodes, nodes[id]) && !this.#session.status.breakpoints.includes(path);
    // The details of the selected node say why.
    if (isRefused) this.#view.select(id);
    else this.#session.toggleBreakpoint(path);
  }

  draw() {
    const mind = this.element.isConnected ? this.#session.mind : null;
    if (!mind) return;
    if (mind.brain !== this.#brain) {
      const pose = this.#brain ? this.#view.pose : recall("brain", null);
      this.#brain = mind.brain;
      this.#breakpoints = null;
      this.#view.setBrain(mind.brain, pose);
      this.wasPicked = false;
      this.#session.revision++;
    }
    const { breakpoints } = this.#session.status;
    if (breakpoints !== this.#breakpoints) {
      this.#breakpoints = breakpoints;
      this.#view.setBreakpoints(mind.brain.nodes.filter(({ path }) => breakpoints.includes(path)).map(({ id }) => id));
    }
    this.#view.update(mind.live);
  }

  /** @param {number} id */
  reveal(id) {
    if (this.#brain?.nodes[id]) this.#view.reveal(id);
    this.wasPicked = false;
  }
}
