/** @import { Gallery, LiveNode, Mind, Roster, Scene, Status } from "./types.js" */
/** @import { History } from "./history.js" */

/** @type {LiveNode} */
const NEVER_RUN = { activity: "idle", since: null, reason: "", exit: null, exitedAt: null, readings: {} };

/** @type {Roster} */
const NOBODY = { ids: [], names: [] };

/** What the viewer is looking at: a frame and an agent. Live games and recordings differ in how time moves. */
export class Session {
  /** The frame on show. */
  frame = 0;
  /** @type {Status} */
  status = { paused: false, cause: "", speed: 1, selected: -1, breakpoints: [], overlays: {} };
  /** @type {Gallery | null} */
  gallery = null;
  inGallery = false;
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
    const id = this.status.selected;
    const followed = this.part("minds")?.[id];
    if (!followed) return null;
    const brain = this.part(followed.brain);
    const { time } = followed;
    const { exits, moves } = this.part(`exits:${id}`);
    const nodes = brain.nodes.map(() => NEVER_RUN);
    for (const [node, exit, exitedAt] of exits) nodes[node] = { ...NEVER_RUN, exit, exitedAt };
    for (const node of this.part(`state:${id}`)) {
      nodes[node.id] = { ...nodes[node.id], ...node, ...(node.exit && { exitedAt: time }) };
    }
    const [explanation, traits, memory] = ["explanation", "traits", "memory"].map((name) => this.part(`${name}:${id}`));
    return { id, brain, live: { time, nodes, moves }, explanation, traits, memory };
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
    const others = this.status.breakpoints.filter((each) => each !== path);
    const added = others.length === this.status.breakpoints.length;
    this.update({ breakpoints: added ? [...others, path] : others });
    this.send("breakpoint", { name: path, x: Number(added) });
  }

  /** @param {boolean} shown */
  showGallery(shown) {
    this.inGallery = shown && this.gallery !== null;
    this.revision++;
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
