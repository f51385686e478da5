/** @import { Draft, Report } from "./drafts.js" */
/** @import { Outcome } from "./model/edits.js" */
/** @import { Item } from "./model/item.js" */
/** @import { Fault, Grammar, Names } from "./model/types.js" */
/** @import { YamlFile } from "./text/yaml-file.js" */
import { recall, remember } from "wits/data/stored.js";
import { Drafts } from "./drafts.js";
import { checkAliases } from "./model/edits.js";
import { faultsInBanner } from "./model/game-faults.js";
import { Sketch, spanOf } from "./model/sketch.js";
import { Trouble, ask } from "./server.js";
import { Refusal } from "./text/yaml-file.js";

/** @typedef {Fault & {at: number, key: string}} PlacedFault With its offset, and the key of the item that it is in. */

/** Keys that are typed within this many milliseconds of each other are undone together. */
const ONE_BURST = 1000;
const CHECK_DELAY = 150;
/** For this many milliseconds after a save, the game's banner may still be about the version before. */
const RELOAD_DELAY = 1000;

/** One brain that is open: its drafts, what is selected in them, and what the server makes of them. */
export class Desk {
  /** @type {PlacedFault[]} */
  faults = [];
  /** Whether the faults are those of the present drafts. */
  isChecked = false;
  notice = { text: "", isBad: false };
  /** @type {string[]} The files that the brain now includes, the main one first. */
  #included;
  /** @type {Sketch | null} */
  #sketch = null;
  #selected = "";
  #sheet = "";
  #typed = { file: "", at: -Infinity };
  #timer = 0;
  /** @type {Fault[]} What the server found by reading the drafts. */
  #readFaults = [];
  #banner = { text: "", isStale: false };
  #isLost = false;
  /** One request at a time, or a look at the disk could be answered after a save that it came before. */
  #queue = Promise.resolve();
  #grammar;
  #names;
  #onChange;

  /**
   * @param {string} brain the main file's name
   * @param {{grammar: Grammar, names: Names | null, files: Report[]}} opening
   * @param {() => void} onChange
   */
  constructor(brain, { grammar, names, files }, onChange) {
    this.brain = brain;
    this.drafts = new Drafts(brain);
    this.#grammar = grammar;
    this.#names = names;
    this.#onChange = onChange;
    this.#included = files.map(({ name }) => name);
    files.forEach((report) => this.drafts.hear(report, ""));
    const { sheets, byKey } = this.sketch;
    const left = recall(`selected in ${brain}`, "");
    this.#selected = byKey.has(left) ? left : (sheets.find(({ sort }) => sort !== "hole") ?? sheets[0]).key;
    window.addEventListener("pagehide", () => remember(`selected in ${brain}`, this.selected.key));
    if (this.drafts.unsaved.length > 0) this.notice.text = "Your unsaved work is back. Undo shows the file on disk.";
    this.#check();
  }

  get sketch() {
    const { now, unsaved } = this.drafts;
    const names = [...new Set([...this.#included, ...unsaved])].filter((name) => now.has(name));
    const files = new Map(names.map((name) => [name, /** @type {YamlFile} */ (now.get(name)?.file)]));
    const old = this.#sketch;
    if (old?.files.size === files.size && names.every((name) => old.files.get(name) === files.get(name))) return old;
    return (this.#sketch = new Sketch(this.#grammar, this.#names, files));
  }

  /** The selected item, or the nearest that is left around it. With nothing selected it is the main file. */
  get selected() {
    const { byKey, tops } = this.sketch;
    let key = this.#selected;
    while (!byKey.has(key) && key.includes("\n")) key = key.slice(0, key.lastIndexOf("\n"));
    return byKey.get(key) ?? tops[0];
  }

  /** The brain or the part whose picture is on show. */
  get sheet() {
    const { sheets, byKey } = this.sketch;
    const own = this.selected.sheet;
    const sheet = (own && sheets.includes(own) ? own : byKey.get(this.#sheet)) ?? sheets[0];
    this.#sheet = sheet.key;
    return sheet;
  }

  /** @param {string} key */
  select(key) {
    if (key === this.#selected) return;
    this.#selected = key;
    this.#onChange();
  }

  /**
   * The innermost item at a place in a file.
   * @param {string} file
   * @param {number} offset
   */
  itemAt(file, offset) {
    let best = { item: this.sketch.byKey.get(file), size: Infinity };
    for (const item of this.sketch.items) {
      const [start, end] = item.file === file && item.written && item.slot ? spanOf(item) : [1, 0];
      const isInner =
        end - start < best.size || (end - start === best.size && item.lineage.includes(best.item ?? item));
      if (start <= offset && offset <= end && isInner) best = { item, size: end - start };
    }
    return best.item;
  }

  /**
   * Makes an edit, or says why it cannot be made.
   * @param {(sketch: Sketch) => Sketch | Outcome} edit
   */
  apply(edit) {
    const before = this.sketch;
    try {
      const result = edit(before);
      const { sketch, key } = result instanceof Sketch ? { sketch: result, key: this.#selected } : result;
      checkAliases(before, sketch);
      const files = new Map([...sketch.files].filter(([name, { raw }]) => raw !== before.files.get(name)?.raw));
      if (files.size > 0) this.drafts.change(files, this.#selected);
      this.#selected = key;
      this.#changed();
      return true;
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      this.say(refusal.message, true);
      return false;
    }
  }

  /**
   * Takes what is typed into the text. The picture follows once the typing pauses.
   * @param {string} name
   * @param {string} text
   */
  retype(name, text) {
    const file = /** @type {Draft} */ (this.drafts.now.get(name)).file.retyped(text);
    const joins = this.#typed.file === name && performance.now() - this.#typed.at < ONE_BURST;
    this.drafts.change(new Map([[name, file]]), this.#selected, joins);
    this.#typed = { file: name, at: performance.now() };
    this.notice = { text: "", isBad: false };
    this.#checkSoon();
  }

  /** @param {boolean} isBack */
  travel(isBack) {
    this.#selected = this.drafts.travel(isBack, this.#selected);
    this.#changed();
  }

  /** @param {boolean} keepsMine */
  settle(keepsMine) {
    this.drafts.settle(keepsMine, this.#selected);
    this.#changed();
    if (keepsMine) this.save();
  }

  /** @param {string} text the error that the game has on show, if any */
  hearBanner(text) {
    if (text === this.#banner.text) return;
    this.#banner = { text, isStale: false };
    if (!this.isChecked) return;
    this.#placeFaults();
    this.#onChange();
  }

  /** @param {string} text */
  say(text, isBad = false) {
    this.notice = { text, isBad };
    this.#onChange();
  }

  save() {
    return this.#request(async () => {
      await this.#look();
      const { unsaved, conflicts, now, disk } = this.drafts;
      if (conflicts.length > 0) return this.say("Nothing was saved. Choose which version to keep.", true);
      const texts = unsaved.map((name) => [name, now.get(name)?.file.raw ?? ""]);
      if (texts.length === 0) return;
      const versions = unsaved.map((name) => ["version", disk.get(name)?.version ?? ""]);
      const reply = await this.#ask("save", [...fieldsOf(texts), ...versions]);
      texts.forEach(([name, text], i) => this.drafts.saved(name, text, reply.versions[i]));
      this.#typed.at = -Infinity;
      this.#doubtBanner();
      this.say(`Saved ${unsaved.map((name) => disk.get(name)?.label).join(", ")}.`);
    });
  }

  /** Looks for changes on disk. */
  look() {
    return this.#request(() => this.#look());
  }

  async #look() {
    const known = [...this.drafts.disk].flatMap(([name, { version }]) => [
      ["file", name],
      ["version", version],
    ]);
    /** @type {Report[]} */
    const changes = (await this.#ask("read", known)).files;
    changes.forEach((report) => this.drafts.hear(report, this.#selected));
    if (changes.length === 0) return;
    this.#doubtBanner();
    this.#changed();
  }

  #doubtBanner() {
    if (!this.#banner.text) return;
    this.#banner = { ...this.#banner, isStale: true };
    const doubted = this.#banner;
    setTimeout(() => {
      doubted.isStale = false;
      this.#check();
    }, RELOAD_DELAY);
  }

  #changed() {
    this.#typed.at = -Infinity;
    this.#checkSoon();
    this.say("");
  }

  #checkSoon() {
    this.isChecked = false;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#onChange();
      this.#check();
    }, CHECK_DELAY);
  }

  #check() {
    return this.#request(async () => {
      const { now, unsaved } = this.drafts;
      const texts = unsaved.map((name) => [name, now.get(name)?.file.raw ?? ""]);
      /** @type {{faults: Fault[], included: string[]}} */
      const { faults, included } = await this.#ask("check", fieldsOf(texts));
      if (now !== this.drafts.now) return;
      // Past a fault of syntax the reader finds no includes, which does not mean that they are gone.
      const isBroken = [...this.sketch.files.values()].some(({ parsed }) => parsed.error);
      this.#included = [...new Set([this.brain, ...included, ...(isBroken ? this.#included : [])])];
      if (included.some((name) => !now.has(name))) await this.#look();
      const isEmpty = this.sketch.tops[0].value?.type === "blank";
      this.#readFaults = isEmpty ? [] : faults;
      this.#placeFaults();
      this.isChecked = true;
      this.#onChange();
    });
  }

  /** The game's lines are those of the files on disk, and it repeats any fault that reading them finds. */
  #placeFaults() {
    const { text, isStale } = this.#banner;
    const isNews = !isStale && this.drafts.unsaved.length === 0 && this.#readFaults.every(({ isWarning }) => isWarning);
    const ofGame = isNews ? faultsInBanner(text, this.#included) : [];
    this.faults = [...ofGame, ...this.#readFaults].map((fault) => this.#placed(fault));
  }

  /** @param {Fault} fault */
  #placed(fault) {
    const lines = this.sketch.files.get(fault.file)?.text.split("\n") ?? [];
    const start = lines.slice(0, Math.max(0, fault.line - 1)).reduce((sum, line) => sum + line.length + 1, 0);
    const at = start + [...(lines[fault.line - 1] ?? "")].slice(0, Math.max(0, fault.column - 1)).join("").length;
    return { ...fault, at, key: this.itemAt(fault.file, at)?.key ?? "" };
  }

  /**
   * @param {string} route
   * @param {string[][]} fields
   */
  #ask(route, fields) {
    return ask(route, [["brain", this.brain], ...fields]).then((reply) => {
      if (this.#isLost && route === "read") this.#changed();
      this.#isLost = false;
      return reply;
    });
  }

  /** @param {() => Promise<unknown>} request */
  #request(request) {
    return (this.#queue = this.#queue.then(request).then(
      () => {},
      (trouble) => {
        if (!(trouble instanceof Trouble)) return console.error(trouble);
        this.#isLost = trouble.cause !== undefined;
        this.say(trouble.message, true);
      },
    ));
  }
}

/** @param {string[][]} texts pairs of a file's name and its text */
function fieldsOf(texts) {
  return texts.flatMap(([name, text]) => [
    ["file", name],
    ["text", text],
  ]);
}
