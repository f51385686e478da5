/** @import { Gallery, Mind, Roster, Scene, Status } from "./types.js" */
/** @import { History } from "./history.js" */
import { mindAt } from "./minds.js";
import { recall, remember } from "./stored.js";

const MOST_PLOTS = 4;

/** @type {Roster} */
const NOBODY = { ids: [], names: [] };

/** What the viewer is looking at: a frame and an agent. Live games and recordings differ in how time moves. */
export class Session {
  /** The frame on show. */
  frame = 0;
  /** @type {Status} */
  status = { paused: false, cause: "", speed: 1, selected: -1, breakpoints: [], watches: [], overlays: {} };
  /** @type {Gallery | null} */
  gallery = null;
  inGallery = false;
  /** Whether the viewer has pressed one of the keys of the game on show. */
  isPlayedByHand = false;
  /** @type {string[]} The keys of the quantities that are drawn along the timeline. */
  plots = recall("plots", []);
  /** Counts changes other than to the history and the frame. */
  revision = 0;

  /** @param {History} history */
  constructor(history) {
    this.history = history;
  }

  /** Whether there is a game behind the page. */
  get isLive() {
    return false;
  }

  /** Whether the frame on show is the game's present, so that changing it makes sense. */
  get canEdit() {
    return false;
  }

  /** A word for the header, and a line for a banner if something is amiss. */
  get condition() {
    return { label: "", problem: "" };
  }

  /** @param {string} name */
  part(name) {
    return this.history.part(this.frame, name);
  }

  /** @returns {Scene | null} */
  get scene() {
    return this.part("scene");
  }

  /** @returns {Roster} */
  get roster() {
    return this.part("roster") ?? NOBODY;
  }

  /** @returns {Mind | null} the selected mind, if it was followed in this frame */
  get mind() {
    return mindAt(this.history, this.frame, this.status.selected);
  }

  /** The words of the breakpoint that stopped the game, while its tick is on show. */
  get cause() {
    return this.status.cause;
  }

  /** @returns {string} the banner */
  get error() {
    return this.part("error") ?? "";
  }

  /** @param {string} label */
  showsOverlay(label) {
    if (Object.hasOwn(this.status.overlays, label)) return this.status.overlays[label];
    const index = this.scene?.controls.findIndex((each) => each.kind === "overlay" && each.label === label) ?? -1;
    return this.part("controls")?.[index] ?? true;
  }

  /**
   * Asks something of the game, if there is one.
   * @type {(action: string, fields?: {name?: string, text?: string, x?: number, y?: number}) => void}
   */
  send = () => {};

  /** @param {Partial<Status>} changes */
  update(changes) {
    this.status = { ...this.status, ...changes };
    this.revision++;
  }

  pause() {
    this.update({ paused: true });
    this.send("pause");
  }

  resume() {
    this.update({ paused: false, cause: "" });
    this.send("resume");
  }

  togglePause() {
    if (this.status.paused) this.resume();
    else this.pause();
  }

  /** @param {number} frame */
  seek(frame) {
    if (!this.status.paused) this.pause();
    this.frame = Math.max(this.history.first, Math.min(this.history.last, frame));
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.seek(this.frame + direction);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.update({ speed });
    this.send("speed", { x: speed });
  }

  /** @param {number} id */
  select(id) {
    this.update({ selected: id });
    this.send("select", { x: id });
  }

  /** @param {string} label */
  toggleOverlay(label) {
    const shown = !this.showsOverlay(label);
    this.update({ overlays: { ...this.status.overlays, [label]: shown } });
    this.send("overlay", { name: label, x: Number(shown) });
  }

  /** @param {string} path */
  toggleBreakpoint(path) {
    const breakpoints = toggled(this.status.breakpoints, path);
    this.update({ breakpoints });
    this.send("breakpoint", { name: path, x: Number(breakpoints.includes(path)) });
  }

  /** @param {string} key of a breakpoint on a value */
  toggleWatch(key) {
    const watches = toggled(this.status.watches, key);
    this.update({ watches });
    this.send("watch", { text: key, x: Number(watches.includes(key)) });
  }

  /** @param {string} key of a quantity */
  togglePlot(key) {
    this.plots = toggled(this.plots, key).slice(-MOST_PLOTS);
    remember("plots", this.plots);
    this.revision++;
  }

  /** @param {boolean} shown */
  showGallery(shown) {
    void shown;
  }

  /**
   * Moves time on, once for each picture that the browser shows.
   * @param {number} seconds since the last call
   */
  advance(seconds) {
    void seconds;
    this.frame = Math.max(this.frame, this.history.first);
  }
}

/**
 * @param {string[]} items
 * @param {string} item
 */
function toggled(items, item) {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
