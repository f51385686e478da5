/** @import { BrainView } from "./brain-view.js" */
/** @import { BrainNode, Live, LiveNode } from "../data/types.js" */
/** @import { Outline } from "./outline.js" */
import { whyUnbreakable } from "../data/breakable.js";
import { add, addButton, addHtml, onChange } from "./dom.js";
import { STATUS_WORDS, addBadge, statusOf } from "./icons.js";
import { nameOf } from "./kinds.js";
import { PAGE } from "./outline.js";
import { oneLine, readingsText, seconds } from "./text.js";

const QUIET_WORDS = { silent: "silent", lost: "its message is lost", open: "lets messages pass" };

/** Under the picture: the key to the statuses, or all about the selected node. */
export class Footer {
  /** @type {((live: Live) => void) | null} */
  #update = null;
  #view;
  #details;

  /**
   * @param {HTMLElement} parent
   * @param {BrainView} view
   */
  constructor(parent, view) {
    this.#view = view;
    const footer = addHtml(parent, "div", "bv-footer");
    const key = addHtml(footer, "div", "bv-key");
    STATUS_WORDS.forEach((word, status) => {
      const entry = addHtml(key, "span");
      addBadge(add(entry, "svg", "", { viewBox: "-8 -8 16 16" }), 0, 0)(status);
      entry.append(word);
    });
    addHtml(key, "span", "bv-hint", "Select a node to ask why not, or to break on it");
    this.#details = Object.assign(addHtml(footer, "div", "bv-details"), { hidden: true });
  }

  /** How many pixels of the picture the details hide. */
  get covered() {
    return Math.max(0, this.#details.offsetHeight - (this.#details.parentElement?.offsetHeight ?? 0));
  }

  /**
   * @param {BrainNode | null} node
   * @param {Outline} outline
   * @param {boolean} hasBreakpoint
   */
  show(node, outline, hasBreakpoint) {
    const focused = [...this.#details.querySelectorAll("button")].findIndex((button) => button.matches(":focus"));
    this.#details.replaceChildren();
    this.#details.hidden = !node;
    this.#update = null;
    if (!node) return;
    const words = addHtml(this.#details, "div", "bv-words");
    const heading = addHtml(words, "div");
    addHtml(heading, "strong", "", oneLine(nameOf(node)));
    addHtml(heading, "span", "", oneLine([node.kind, node.detail].filter(Boolean).join(", ")));
    const state = addHtml(words, "div", "bv-state");
    const setState = onChange((/** @type {string} */ text) => (state.textContent = oneLine(text)));
    this.#update = (live) => setState(describe(live.nodes[node.id], live.time));

    const view = this.#view;
    const crowded = [node, outline.nodes[node.parent]].find((each) => each?.children.length > PAGE);
    if (crowded) addButton(this.#details, `Next ${PAGE}`, "Show the next children", () => view.turnPage(crowded.id));
    const isMember = outline.nodes[node.parent]?.role === "network";
    const refusal = hasBreakpoint ? "" : whyUnbreakable(outline.nodes, node);
    const [label, purpose] = isMember
      ? ["Break on takeover", "Pause the game when this starts to have an effect"]
      : ["Break on entry", "Pause the game when this node is entered or resumed"];
    const stop = addButton(this.#details, label, refusal || purpose, () => view.callbacks.onToggleBreakpoint(node.id));
    stop.disabled = Boolean(refusal);
    if (refusal) addHtml(words, "div", "", `No breakpoint: ${refusal}`);
    stop.ariaPressed = String(hasBreakpoint);
    addButton(this.#details, "×", "Deselect", () => view.select(null));
    this.#details.querySelectorAll("button")[focused]?.focus();
  }

  /** @param {Live} live */
  update(live) {
    this.#update?.(live);
  }
}

/**
 * @param {LiveNode} node
 * @param {number} time
 */
function describe(node, time) {
  const word = STATUS_WORDS.get(statusOf(node)) ?? "idle";
  const { activity, since, exitedAt, reason, readings, quiet } = node;
  if (quiet) return [QUIET_WORDS[quiet], readingsText(readings)].filter(Boolean).join(" · ");
  const ended = exitedAt === null ? word : `${word} ${seconds(time - exitedAt)} ago`;
  const state = activity === "idle" ? ended : `${word}, entered ${seconds(time - (since ?? time))} ago`;
  return [reason ? `${state}: ${reason}` : state, readingsText(readings)].filter(Boolean).join(" · ");
}
