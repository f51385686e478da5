/** @import { Session } from "../data/session.js" */

const SWIPE_PIXELS = 24;

/** Turns a finger's strokes into arrow keys, each held until the stroke turns or the finger lifts. */
export class Swipe {
  #held = "";
  #from;
  #session;

  /**
   * @param {Session} session
   * @param {{x: number, y: number}} start
   */
  constructor(session, start) {
    this.#session = session;
    this.#from = start;
  }

  /** @param {Session} session */
  static steers({ scene, canEdit }) {
    return canEdit && scene !== null && !scene.pointer && scene.keys.some((key) => key.startsWith("Arrow"));
  }

  /** @param {{x: number, y: number}} point */
  move(point) {
    const [right, down] = [point.x - this.#from.x, point.y - this.#from.y];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    this.#from = point;
    const across = right > 0 ? "ArrowRight" : "ArrowLeft";
    this.#hold(Math.abs(right) > Math.abs(down) ? across : down > 0 ? "ArrowDown" : "ArrowUp");
  }

  end() {
    this.#hold("");
  }

  /** @param {string} name */
  #hold(name) {
    if (name === this.#held) return;
    if (this.#held) this.#session.send("key", { name: this.#held, x: 0 });
    if (name) this.#session.send("key", { name, x: 1 });
    this.#held = name;
  }
}
