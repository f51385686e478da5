/** @import { Mark, Note } from "./types.js" */

/** @typedef {{frame: number, text: string, digests?: Map<string, unknown>}} Version */

const PART = /^\["part","([^"]*)",/;

/**
 * The frames that can be scrubbed. Each part keeps only its changes, as text that is parsed when it is shown. Frames
 * are numbered from 0 and keep their numbers as older ones are dropped.
 */
export class History {
  /** The number of the oldest frame kept. */
  first = 0;
  /** @type {Mark[]} */
  marks = [];
  /** Counts changes, so that views can tell when to redraw. */
  revision = 0;
  /** @type {{tick: number, size: number, scene: number}[]} Each has the frame that starts its scene. */
  #frames = [];
  /** @type {Map<string, Version[]>} */
  #parts = new Map();
  /** @type {Map<string, {version: Version, value: any}>} */
  #parsed = new Map();
  /** @type {{parts: [string, string][], notes: Note[], scene: boolean}} */
  #next = { parts: [], notes: [], scene: false };
  #size = 0;
  #limits;

  /** @param {{frames: number, characters: number, oneScene: boolean}} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /** The number of the newest frame; less than `first` when there is none. */
  get last() {
    return this.first + this.#frames.length - 1;
  }

  get isEmpty() {
    return this.#frames.length === 0;
  }

  /** @param {number} frame */
  tick(frame) {
    return this.#frames[frame - this.first]?.tick ?? 0;
  }

  /**
   * A part as it stood in a frame, or null. The same object comes back for as long as the part is unchanged.
   * @param {number} frame
   * @param {string} name
   */
  part(frame, name) {
    const versions = this.#parts.get(name) ?? [];
    const version = versions[lastAtOrBefore(versions, frame)];
    if (!version) return null;
    let parsed = this.#parsed.get(name);
    if (parsed?.version !== version) {
      parsed = { version, value: JSON.parse(version.text) };
      this.#parsed.set(name, parsed);
    }
    return parsed.value;
  }

  /**
   * What a part held in each frame that is kept, oldest first, boiled down once for each change.
   * @template T
   * @param {string} name
   * @param {string} purpose names the digest, under which it is remembered
   * @param {(value: any, frame: number) => T} digest is not given a part that is absent
   * @returns {(T | undefined)[]}
   */
  trace(name, purpose, digest) {
    const all = new Array(this.#frames.length);
    const versions = this.#parts.get(name) ?? [];
    versions.forEach((version, i) => {
      if (version.text === "null") return;
      const from = Math.max(version.frame, this.first);
      const digests = (version.digests ??= new Map());
      if (!digests.has(purpose)) digests.set(purpose, digest(JSON.parse(version.text), from));
      all.fill(digests.get(purpose), from - this.first, (versions[i + 1]?.frame ?? this.last + 1) - this.first);
    });
    return all;
  }

  /**
   * The frame in which a mind's clock first showed a time, or null if that was before it was followed.
   * @param {number} agent
   * @param {number} time in seconds
   * @param {number} frame one that is not earlier, in the same scene
   */
  frameAt(agent, time, frame) {
    const versions = this.#parts.get("minds") ?? [];
    const clock = (/** @type {number} */ at) => JSON.parse(versions[lastAtOrBefore(versions, at)]?.text)?.[agent]?.time;
    const start = Math.max(
      this.first,
      this.#frames[frame - this.first]?.scene ?? Infinity,
      versions[0]?.frame ?? Infinity,
    );
    if (start > frame) return null;
    let [low, high] = [start, frame];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (clock(middle) >= time) high = middle;
      else low = middle + 1;
    }
    return clock(low) === time || (low > start && clock(low - 1) < time) ? low : null;
  }

  /**
   * Takes one line of a stream or recording.
   * @param {string} line
   * @returns {any[] | null} the line, parsed, if it is no part of a frame
   */
  accept(line) {
    const part = PART.exec(line);
    if (part) {
      this.#next.parts.push([part[1], line.slice(part[0].length, -1)]);
      return null;
    }
    const message = JSON.parse(line);
    if (message[0] === "scene") this.#next.scene = true;
    else if (message[0] === "mark") this.#next.notes.push(message[1]);
    else if (message[0] === "tick") this.#commit(message[1]);
    else return message;
    return null;
  }

  /** @param {number} tick */
  #commit(tick) {
    const { parts, notes, scene } = this.#next;
    this.#next = { parts: [], notes: [], scene: false };
    if (scene && this.#limits.oneScene) this.#drop(this.#frames.length);
    const latest = this.#frames.at(-1);
    if (scene || latest?.tick !== tick) {
      this.#frames.push({ tick, size: 0, scene: scene || !latest ? this.last + 1 : latest.scene });
    }
    const frame = this.last;
    let size = 0;
    for (const [name, text] of parts) {
      const versions = this.#parts.get(name) ?? [];
      if (versions.at(-1)?.frame === frame) size -= versions.pop()?.text.length ?? 0;
      versions.push({ frame, text });
      this.#parts.set(name, versions);
      size += text.length;
    }
    for (const note of notes) this.marks.push({ ...note, frame, tick });
    this.#frames[frame - this.first].size += size;
    this.#size += size;
    if (this.#frames.length > this.#limits.frames || this.#size > this.#limits.characters) {
      // Dropping visits every part, so it is done in batches.
      this.#drop(Math.min(Math.ceil(this.#frames.length / 200), this.#frames.length - 1));
    }
    this.revision++;
  }

  /** @param {number} count */
  #drop(count) {
    for (const frame of this.#frames.splice(0, count)) this.#size -= frame.size;
    this.first += count;
    this.marks.splice(0, lastAtOrBefore(this.marks, this.first - 1) + 1);
    for (const [name, versions] of this.#parts) {
      versions.splice(0, lastAtOrBefore(versions, this.first));
      if (versions.length === 1 && versions[0].text === "null") {
        this.#parts.delete(name);
        this.#parsed.delete(name);
      }
    }
  }
}

/**
 * The index of the last item at or before a frame, or -1.
 * @param {{frame: number}[]} items in order of frame
 * @param {number} frame
 */
export function lastAtOrBefore(items, frame) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].frame <= frame) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @param {Note} note */
export function isTrouble({ kind }) {
  return kind === "warning" || kind === "failure";
}
