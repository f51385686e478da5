const RETRY_MILLISECONDS = 1000;
const LARGEST_BATCH = 50;

/** The link to a running game: frames in, requests out. It reconnects by itself. */
export class Connection {
  /** @type {"connecting" | "live" | "lost" | "restarted" | "crowded"} */
  state = "connecting";
  /** @type {string[]} */
  #outbox = [];
  #sending = false;
  #onLine;
  #onState;

  /**
   * @param {(line: string) => void} onLine
   * @param {() => void} onState
   */
  constructor(onLine, onState) {
    this.#onLine = onLine;
    this.#onState = onState;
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
      const body = this.#outbox.splice(0, LARGEST_BATCH).join("\n");
      await this.#post(body);
    }
    this.#sending = false;
  }

  /**
   * @param {string} body
   * @returns {Promise<number>} the status, or 0 if nothing answered
   */
  #post(body) {
    return fetch("/requests" + location.search, { method: "POST", body }).then(
      (response) => response.status,
      () => 0,
    );
  }

  #listen() {
    const source = new EventSource("/frames" + location.search);
    source.onopen = () => this.#become("live");
    source.onmessage = (event) => event.data.split("\n").forEach(this.#onLine);
    source.onerror = async () => {
      const refused = source.readyState === EventSource.CLOSED;
      source.close();
      // An event source hides the status of a refusal, so an empty request asks for it.
      const status = refused ? await this.#post("") : 0;
      this.#become(status === 401 ? "restarted" : status === 204 ? "crowded" : "lost");
      if (status !== 401) setTimeout(() => this.#listen(), RETRY_MILLISECONDS);
    };
  }

  /** @param {Connection["state"]} state */
  #become(state) {
    this.state = state;
    this.#onState();
  }
}
