import { YamlFile } from "./text/yaml-file.js";

/**
 * @typedef {{name: string, label: string, version: string, text?: string}} Report What the server
 *   says of a file. The text is left out if the page has that version, and the version is empty if there is no file.
 * @typedef {{label: string, version: string, text: string, epoch: number}} OnDisk The epoch counts the changes that
 *   someone else has made.
 * @typedef {{file: YamlFile, epoch: number}} Draft Its epoch is that of the file on disk that it grew from.
 * @typedef {{drafts: Map<string, Draft>, selected: string}} Moment
 */

const MOST_STEPS = 500;

/** The texts that the user is working on, beside those on disk, and the way back. */
export class Drafts {
  /** @type {Map<string, OnDisk>} */
  disk = new Map();
  /** @type {Map<string, Draft>} */
  now = new Map();
  /** @type {Moment[]} */
  past = [];
  /** @type {Moment[]} */
  future = [];
  /** Whether the browser has refused to keep the unsaved work. */
  isAtRisk = false;
  #storageKey;
  #kept = "";
  /** @type {Record<string, {text: string, version: string}>} Work from before the page was loaded again. */
  #found = {};

  /** @param {string} brain */
  constructor(brain) {
    this.#storageKey = `wits.editor.1 ${brain}`;
    try {
      // The tab's own comes first, since another tab may be at work on the same brain.
      this.#kept = sessionStorage.getItem(this.#storageKey) ?? localStorage.getItem(this.#storageKey) ?? "{}";
      this.#found = JSON.parse(this.#kept);
    } catch {
      this.isAtRisk = true;
    }
  }

  /** The names of the files that differ from the disk. */
  get unsaved() {
    return [...this.now].filter(([name, { file }]) => file.raw !== this.disk.get(name)?.text).map(([name]) => name);
  }

  /** Those of them that someone else has changed meanwhile. */
  get conflicts() {
    return this.unsaved.filter((name) => this.now.get(name)?.epoch !== this.disk.get(name)?.epoch);
  }

  /**
   * Takes word of a file on disk. A draft with no unsaved work follows it.
   * @param {Report} report
   * @param {string} selected
   */
  hear({ name, label, version, text = "" }, selected) {
    const [before, wasClean] = [this.disk.get(name), !this.unsaved.includes(name)];
    const epoch = before ? before.epoch + 1 : 0;
    const draft = { file: new YamlFile(text), epoch };
    this.disk.set(name, { label, version, text, epoch });
    if (before) return void (wasClean && version && this.step(new Map([[name, draft]]), selected));
    for (const { drafts } of [...this.past, ...this.future, { drafts: this.now }]) drafts.set(name, draft);
    const found = this.#found[name];
    delete this.#found[name];
    if (typeof found?.text !== "string") return;
    this.step(
      new Map([[name, { file: new YamlFile(found.text), epoch: found.version === version ? 0 : -1 }]]),
      selected,
    );
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string} version
   */
  saved(name, text, version) {
    Object.assign(this.disk.get(name) ?? {}, { text, version });
    this.#keep();
  }

  /**
   * @param {Map<string, YamlFile>} files
   * @param {string} selected what to select when this is undone
   * @param {boolean} joins whether it is undone along with the last change, as typing is
   */
  change(files, selected, joins = false) {
    const epochOf = (/** @type {string} */ name) =>
      (this.unsaved.includes(name) ? this.now : this.disk).get(name)?.epoch ?? 0;
    this.step(new Map([...files].map(([name, file]) => [name, { file, epoch: epochOf(name) }])), selected, joins);
  }

  /**
   * Ends the conflicts. Whichever text loses is one undo away.
   * @param {boolean} keepsMine
   * @param {string} selected
   */
  settle(keepsMine, selected) {
    const names = this.conflicts;
    const mine = new Map(names.map((name) => [name, /** @type {Draft} */ (this.now.get(name)).file]));
    const theirs = names.map((name) => {
      const { text, epoch } = /** @type {OnDisk} */ (this.disk.get(name));
      return /** @type {const} */ ([name, { file: new YamlFile(text), epoch }]);
    });
    this.step(new Map(theirs), selected);
    if (keepsMine) this.change(mine, selected);
  }

  /**
   * @param {Map<string, Draft>} changes
   * @param {string} selected
   */
  step(changes, selected, joins = false) {
    if (!joins) this.past = [...this.past.slice(1 - MOST_STEPS), { drafts: this.now, selected }];
    this.future = [];
    this.now = new Map([...this.now, ...changes]);
    this.#keep();
  }

  /**
   * Undoes or redoes a step, and returns what was selected then.
   * @param {boolean} isBack
   * @param {string} selected
   */
  travel(isBack, selected) {
    const moment = (isBack ? this.past : this.future).pop();
    if (!moment) return selected;
    (isBack ? this.future : this.past).push({ drafts: this.now, selected });
    this.now = moment.drafts;
    this.#keep();
    return moment.selected;
  }

  #keep() {
    const { conflicts } = this;
    const work = this.unsaved.map((name) => [
      name,
      { text: this.now.get(name)?.file.raw, version: conflicts.includes(name) ? "?" : this.disk.get(name)?.version },
    ]);
    const json = JSON.stringify({ ...this.#found, ...Object.fromEntries(work) });
    try {
      if (json !== "{}") {
        sessionStorage.setItem(this.#storageKey, json);
        localStorage.setItem(this.#storageKey, json);
      } else {
        sessionStorage.setItem(this.#storageKey, json);
        if (localStorage.getItem(this.#storageKey) === this.#kept) localStorage.removeItem(this.#storageKey);
      }
      [this.#kept, this.isAtRisk] = [json, false];
    } catch {
      this.isAtRisk = true;
    }
  }
}
