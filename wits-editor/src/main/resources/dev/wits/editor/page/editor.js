/** @import { Mind } from "wits/data/types.js" */
import { h, render } from "preact";
import { Bench } from "./bench.js";
import { Desk } from "./desk.js";
import { Workspace } from "./panes/workspace.js";
import { Trouble, ask } from "./server.js";

/** @typedef {{brain?: string, copyTo?: string, absence?: string}} Finding What the selected agent's brain comes from. */

const POLL_MILLISECONDS = 1000;

/** The editor in an element: it finds the file to edit, and keeps each brain that was opened with its history. */
export class Editor {
  element = Object.assign(document.createElement("div"), { className: "ed" });
  /** @type {Bench | undefined} */
  bench;
  /** Whether the game has agents but none just now, in which case the work stays on show. */
  awaitsAgent = false;
  /** @type {Mind | null} */
  #mind = null;
  /** @type {Finding} */
  #finding = { absence: "Opening the brain…" };
  /** @type {Map<string, Bench>} */
  #benches = new Map();
  #asking = Promise.resolve();
  #isDrawing = false;
  #failedCopy = "";
  #banner = "";
  #game;

  /** @param {(() => import("preact").ComponentChild) | null} game draws the pane for a live game, if there is one */
  constructor(game) {
    this.#game = game;
    this.element.classList.toggle("ed-live", game !== null);
    window.addEventListener("keydown", (event) => this.#press(event), true);
    // What is typed here is not for the game, though the picture leaves it the keys that pause and step.
    this.element.addEventListener("keydown", (event) => {
      if (event.target !== this.bench?.picture.svg || !" .,".includes(event.key)) event.stopPropagation();
    });
    window.addEventListener("beforeunload", (event) => {
      this.element.querySelector("[data-typed]")?.dispatchEvent(new Event("change"));
      const all = [...this.#benches.values()].map(({ desk }) => desk.drafts);
      if (all.some(({ isAtRisk, unsaved }) => isAtRisk && unsaved.length > 0)) event.preventDefault();
    });
    const poll = async () => {
      if (this.element.isConnected && !document.hidden)
        await Promise.all([game && this.find(), this.bench?.desk.look()]);
      setTimeout(poll, POLL_MILLISECONDS);
    };
    setTimeout(poll, POLL_MILLISECONDS);
  }

  /** @param {Mind | null} mind the agent whose activity lights the picture */
  light(mind) {
    this.#mind = mind;
    this.bench?.picture.light(mind);
  }

  /** @param {string} text the error that the game has on show, if any */
  hearBanner(text) {
    this.#banner = text;
    this.bench?.desk.hearBanner(text);
  }

  /**
   * Asks which file the selected agent's brain comes from, and opens it.
   * @param {string} [copyTo] where the user has agreed to put a copy of a built-in brain
   */
  find(copyTo) {
    return (this.#asking = this.#asking.then(async () => {
      const before = this.#finding;
      try {
        this.#finding = await (copyTo ? ask("copy", [["to", copyTo]]) : ask("find"));
        if (this.#finding.absence && this.bench && this.awaitsAgent) this.#finding = before;
        await this.#open(this.#finding.brain);
        if (copyTo) this.bench?.desk.say(`The brain was copied to ${this.#finding.brain}, which the game now follows.`);
      } catch (trouble) {
        if (!(trouble instanceof Trouble)) throw trouble;
        const keeps = this.bench && this.#finding.brain === this.bench.desk.brain;
        if (!keeps) [this.bench, this.#finding] = [undefined, { absence: trouble.message }];
        // The next look would otherwise take the reason away before it can be read.
        if (copyTo) this.#failedCopy = trouble.message;
      }
      if (JSON.stringify(before) === JSON.stringify(this.#finding)) return;
      this.draw();
      if (copyTo || !this.#game) this.bench?.picture.focus();
    }));
  }

  /** @param {string | undefined} brain */
  async #open(brain) {
    if (brain !== undefined && !this.#benches.has(brain)) {
      const draw = () => this.draw();
      const desk = new Desk(brain, await ask("open", [["brain", brain]]), draw);
      this.#benches.set(brain, new Bench(desk, this.element, draw));
    }
    this.bench = this.#benches.get(brain ?? "");
    this.hearBanner(this.#banner);
  }

  draw() {
    // Removing a focused field commits it, which asks for a drawing in the middle of this one.
    if (this.#isDrawing) return queueMicrotask(() => this.draw());
    this.#isDrawing = true;
    try {
      const { bench } = this;
      const work = bench
        ? h(Workspace, { key: bench.desk.brain, bench, isLive: this.#game !== null })
        : this.#absence();
      this.element.classList.toggle("ed-idle", !bench);
      render([this.#game?.(), work], this.element);
      bench?.picture.draw();
      bench?.picture.light(this.#mind);
      bench?.text.draw();
    } finally {
      this.#isDrawing = false;
    }
  }

  #absence() {
    const { copyTo, absence } = this.#finding;
    const offer = [
      h("h2", null, "This brain is built in"),
      h("p", null, "To change it, copy it to a file of your own. The game will follow that file as you save it."),
      h("code", null, copyTo),
      h("button", { class: "ed-primary", onClick: () => this.find(copyTo) }, "Copy it there, and edit"),
      this.#failedCopy && h("p", { class: "ed-bad", role: "alert" }, this.#failedCopy),
    ];
    return h("section", { class: "panel ed-absence" }, copyTo ? offer : h("p", null, absence));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.element.isConnected || !this.bench?.press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
