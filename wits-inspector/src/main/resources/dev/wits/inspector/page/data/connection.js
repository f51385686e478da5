import { readLines } from "./lines.js";

const RETRY_MILLISECONDS = 1000;
const SHORT_TURN_MILLISECONDS = 200;
const LARGEST_BATCH = 50;

/**
 * The link to a running game: frames in, requests out. It reconnects by itself. A browser has only six connections for
 * all of its tabs, so a tab asks for frames again and again, and holds none for long.
 */
export class Connection {
  /** @type {"connecting" | "live" | "lost" | "restarted" | "crowded"} */
  state = "connecting";
  /** @type {string[]} */
  #outbox = [];
  #sending = false;
  /** The game keeps this tab's place in the frames under this name. */
  #name = crypto.randomUUID();
  #onLine;
  #onState;

  /**
   * @param {(line: string) => void} onLine
   * @param {() => void} onState
   */
  constructor(onLine, onState) {
    this.#onLine = onLine;
    this.#onState = onState;
    window.addEventListener("pagehide", () => this.#leave());
    this.#listen();
  }

  /**
   * @param {string} action
   * @param {{name?: string, text?: string, x?: number, y?: number}} [fields]
   */
  send(action, fields = {}) {
    if (this.state !== "live") return;
    const entries = Object.entries({ action, ...fields }).map(([key, value]) => [key, String(value)]);
    this.#outbox.push(new URLSearchParams(entries).toString());
    this.#flush();
  }

  // One request at a time, so that a key never comes up before it went down.
  async #flush() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.#outbox.length > 0) {
      await post("/requests", this.#outbox.splice(0, LARGEST_BATCH).join("\n")).catch(() => {});
    }
    this.#sending = false;
  }

  #leave() {
    if (this.state === "live") navigator.sendBeacon("/leave" + location.search, this.#name);
    this.#name = crypto.randomUUID();
  }

  async #listen() {
    while (this.state !== "restarted") {
      const status = await this.#poll().catch(() => 0);
      if (status === 200) continue;
      // Some frames may have been lost on the way, and a new name starts afresh.
      this.#leave();
      this.#become(status === 401 ? "restarted" : status === 503 ? "crowded" : "lost");
      await sleep(RETRY_MILLISECONDS);
    }
  }

  async #poll() {
    const { status, body } = await post("/poll", this.#name);
    if (status !== 200 || !body) return status;
    this.#become("live");
    const start = performance.now();
    let lines = 0;
    await readLines(body, (line) => {
      lines++;
      this.#onLine(line);
    });
    // Turns are short when there are many tabs, and then only one that shows a moving game needs to hurry.
    const isShort = performance.now() - start < SHORT_TURN_MILLISECONDS;
    if (isShort && (document.hidden || lines === 0)) await sleep(SHORT_TURN_MILLISECONDS);
    return status;
  }

  /** @param {Connection["state"]} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.#onState();
  }
}

/**
 * @param {string} path
 * @param {string} body
 */
function post(path, body) {
  return fetch(path + location.search, { method: "POST", body });
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
