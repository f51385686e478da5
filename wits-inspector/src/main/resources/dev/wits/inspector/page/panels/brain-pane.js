/** @import { Session } from "../data/session.js" */
/** @import { Brain } from "../data/types.js" */
import { createBrainView } from "../brain/brain-view.js";

/** Keeps the brain view in step with the frame and the agent on show. */
export class BrainPane {
  element = Object.assign(document.createElement("div"), { className: "brain-view" });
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
      onSelect: () => {},
      onToggleBreakpoint: (/** @type {number} */ id) =>
        this.#brain && session.toggleBreakpoint(this.#brain.nodes[id].path),
    });
  }

  draw() {
    const mind = this.element.isConnected ? this.#session.mind : null;
    if (!mind) return;
    if (mind.brain !== this.#brain) {
      this.#brain = mind.brain;
      this.#breakpoints = null;
      this.#view.setBrain(mind.brain);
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
  }
}
