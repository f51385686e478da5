/** @import { LiveNode, Mind } from "./types.js" */
import { History } from "./history.js";
import { readLines } from "./lines.js";
import { isActing } from "./minds.js";
import { hitOf, watchOf } from "./quantities.js";
import { Session } from "./session.js";
import { recall, remember } from "./stored.js";
import { Version1History } from "./version-1.js";

const USUAL_TICK_SECONDS = 1 / 60;
const LIMITS = { frames: Infinity, characters: 600e6, oneScene: false };

/** A recording, played from the page itself. */
export class ReplaySession extends Session {
  #loading = true;
  #complete = false;
  #atLimit = false;
  #seconds = 0;
  #frameOfCause = -1;

  constructor() {
    super(new History(LIMITS));
  }

  get cause() {
    return this.frame === this.#frameOfCause ? this.status.cause : "";
  }

  get condition() {
    if (this.#loading) return { label: "Loading", problem: "" };
    const { first, last } = this.history;
    const problems = [
      this.#complete ? "" : `This recording was cut short. It plays up to tick ${this.history.tick(last)}.`,
      this.#atLimit ? `This recording reached its limit of size. It plays up to tick ${this.history.tick(last)}.` : "",
      first > 0 ? `This recording is too long to hold whole. It plays from tick ${this.history.tick(first)}.` : "",
    ];
    return { label: "Recording", problem: problems.join(" ").trim() };
  }

  /** @param {string} packed the recording's lines, in gzip and then Base64 */
  async load(packed) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    await readLines(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")), (line) => {
      const [word, detail] = this.history.accept(line) ?? [];
      if (word === "wits-recording" && detail === 1) this.history = new Version1History(LIMITS);
      this.#complete = word === "end";
      this.#atLimit = this.#complete && detail === "limit";
    });
    const key = `replay of ${packed.length} ${packed.slice(-24)}`;
    Object.assign(this, recall(key, {}));
    window.addEventListener("pagehide", () => remember(key, { frame: this.frame, status: this.status }));
    this.#loading = false;
    this.revision++;
  }

  resume() {
    if (this.frame === this.history.last) this.frame = this.history.first;
    super.resume();
  }

  /** @param {number} seconds */
  advance(seconds) {
    super.advance(seconds);
    const { ids } = this.roster;
    if (ids.length > 0 && !ids.includes(this.status.selected)) this.select(ids[0]);
    if (this.status.paused) return;
    this.#seconds += Math.min(seconds, 0.25) * this.status.speed;
    while (this.frame < this.history.last && !this.status.paused) {
      const duration = this.#duration();
      if (this.#seconds < duration) return;
      this.#seconds -= duration;
      this.#playFrame();
    }
    this.#seconds = 0;
    if (!this.#loading && !this.status.paused) this.pause();
  }

  /** How long the frame on show lasts, by the minds' own clocks where they moved. */
  #duration() {
    /** @type {(frame: number) => number} */
    const clock = (frame) => Object.values(this.history.part(frame, "minds") ?? {})[0]?.time;
    const elapsed = -clock(this.frame) + clock(this.frame + 1);
    const ticks = Math.max(1, this.history.tick(this.frame + 1) - this.history.tick(this.frame));
    return elapsed > 0 && elapsed <= ticks ? elapsed : ticks * USUAL_TICK_SECONDS;
  }

  #playFrame() {
    const { breakpoints, watches } = this.status;
    const before = breakpoints.length + watches.length > 0 ? this.mind : null;
    this.frame++;
    const after = before && this.mind;
    if (!before || !after) return;
    const hits = [entryOf(breakpoints, before, after), ...watches.map((key) => hitOf(watchOf(key), before, after))];
    const cause = hits.find(Boolean);
    if (!cause) return;
    this.#frameOfCause = this.frame;
    this.update({ paused: true, cause });
  }
}

/**
 * Says which of the nodes with a breakpoint has started between two frames, if one has.
 * @param {string[]} paths
 * @param {Mind} before
 * @param {Mind} after
 */
function entryOf(paths, before, after) {
  for (const { id, path, name, role, parent } of after.brain.nodes) {
    if (!paths.includes(path)) continue;
    /** @type {Partial<LiveNode>} */
    const was = before.live.nodes[before.brain.nodes.findIndex((node) => node.path === path)] ?? {};
    const is = after.live.nodes[id];
    if (after.brain.nodes[parent]?.role === "network") {
      if (isActing(is) && !isActing(was)) return `${name} ${role === "actuator" ? "got a message" : "took over"}`;
    } else if (
      is.activity !== "idle" ? is.since !== was.since : was.activity === "idle" && is.exitedAt !== was.exitedAt
    ) {
      return `entered ${name}`;
    } else if (is.activity === "running" && was.activity === "paused") {
      return `resumed ${name}`;
    }
  }
  return undefined;
}
