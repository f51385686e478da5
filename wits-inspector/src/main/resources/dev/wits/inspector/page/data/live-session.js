import { Connection } from "./connection.js";
import { History } from "./history.js";
import { Session } from "./session.js";
import { recall, remember } from "./stored.js";

const CONDITIONS = {
  connecting: { label: "Connecting", problem: "" },
  live: { label: "Live", problem: "" },
  silent: { label: "Not ticking", problem: "" },
  lost: { label: "Reconnecting", problem: "The game does not answer. The page keeps trying, and you can still scrub." },
  restarted: { label: "Ended", problem: "The game was started again. Open the new address that it printed." },
  crowded: { label: "Waiting", problem: "Too many tabs are watching this game. Close one." },
};

/** Frames that may wait their turn, so that a game's beat and the screen's need not agree. */
const SLACK = 3;

/** Seconds without a frame after which a game that is not paused is said to have stopped. */
const LONGEST_SILENCE = 3;

/** A running game. */
export class LiveSession extends Session {
  #following = true;
  #gameIsPaused = false;
  #silence = 0;
  #connection;

  constructor() {
    super(new History({ frames: 3600, characters: 100e6, oneScene: true }));
    this.#connection = new Connection(
      (line) => this.#hear(line),
      () => this.revision++,
    );
    /** @type {Session["send"]} */
    this.send = (action, fields) => {
      this.isPlayedByHand = action !== "choose" && (this.isPlayedByHand || action === "key");
      this.#connection.send(action, fields);
    };
    this.inGallery = Boolean(window.history.state?.inGallery);
    window.addEventListener("popstate", ({ state }) => this.#visit(Boolean(state?.inGallery)));
  }

  get cause() {
    return this.frame === this.history.last ? this.status.cause : "";
  }

  /** A broken file is broken now, whichever tick is on show. */
  get error() {
    return this.history.part(this.history.last, "error") ?? "";
  }

  /**
   * The gallery is a step in the browser's history, so that Back returns to the game.
   * @param {boolean} shown
   */
  showGallery(shown) {
    if (shown === this.inGallery || (shown && !(this.gallery && this.scene))) return;
    if (shown) window.history.pushState({ inGallery: true }, "");
    else window.history.back();
    this.#visit(shown);
  }

  /**
   * No game goes on unseen behind the gallery. One that is played by hand waits for its player afterwards too.
   * @param {boolean} inGallery
   */
  #visit(inGallery) {
    if (inGallery === this.inGallery) return;
    this.inGallery = inGallery;
    this.revision++;
    if (inGallery) remember("resumes", !this.status.paused && !this.isPlayedByHand);
    if (inGallery && !this.status.paused) this.pause();
    else if (!inGallery && recall("resumes", false)) this.resume();
  }

  get isLive() {
    return true;
  }

  get canEdit() {
    return this.#following && this.#connection.state === "live";
  }

  get condition() {
    const { state } = this.#connection;
    return CONDITIONS[state === "live" && this.#silence > LONGEST_SILENCE ? "silent" : state];
  }

  /** @param {string} line */
  #hear(line) {
    this.#silence = 0;
    const message = this.history.accept(line);
    if (message?.[0] === "status") {
      // Another tab, or a new scene, may set the game going.
      if (this.#gameIsPaused && !message[1].paused) this.#following = true;
      this.#gameIsPaused = message[1].paused;
      this.update(message[1]);
    } else if (message?.[0] === "gallery") {
      this.gallery = message[1];
      this.revision++;
    }
  }

  /** @param {number} frame */
  seek(frame) {
    super.seek(frame);
    this.#following = this.frame === this.history.last;
  }

  resume() {
    this.#following = true;
    super.resume();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    if (direction > 0 && this.#following) this.send("step");
    else super.step(direction);
  }

  /** @param {number} seconds */
  advance(seconds) {
    super.advance(seconds);
    const before = this.condition;
    this.#silence = this.status.paused ? 0 : this.#silence + Math.min(seconds, 0.1);
    if (this.condition !== before) this.revision++;
    if (!this.#following || this.history.isEmpty) return;
    const behind = this.history.last - this.frame;
    const steady = behind <= SLACK && !this.status.paused;
    this.frame += steady ? Math.min(behind, 1) : behind;
  }
}
