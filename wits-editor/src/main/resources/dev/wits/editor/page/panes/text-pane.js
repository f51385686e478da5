/** @import { Desk } from "../desk.js" */
/** @import { Item } from "../model/item.js" */
import { spanOf } from "../model/sketch.js";

/** The YAML of one file, with its faults in place. Its cursor selects in the picture, and the picture in it. */
export class TextPane {
  element = Object.assign(document.createElement("div"), { className: "ed-code" });
  /** The name of the file on show. */
  file = "";
  /** @type {CodeMirror.Editor | null} */
  #editor = null;
  /** @type {Item | null} */
  #selected = null;
  /** @type {{clear: () => void} | null} */
  #highlight = null;
  /** @type {{faults: unknown, file: string, marks: {clear: () => void}[]}} */
  #marked = { faults: null, file: "", marks: [] };
  #isFollowingDesk = false;
  #timer = 0;
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  focus() {
    this.#editor?.focus();
  }

  /**
   * Puts the cursor at a fault.
   * @param {{file: string, at: number, key: string}} fault
   */
  goTo({ file, at, key }) {
    this.#desk.select(key || file);
    this.#editor?.focus();
    this.#editor?.setCursor(this.#editor.posFromIndex(at));
  }

  /** Shows the desk as it is now. */
  draw() {
    if (!this.element.isConnected) return;
    const editor = (this.#editor ??= this.#start());
    const { sketch, selected } = this.#desk;
    const [old, text] = [editor.getValue(), sketch.fileOf(selected).text];
    this.#isFollowingDesk = true;
    editor.operation(() => {
      if (old !== text) this.#take(editor, this.file === selected.file ? old : null, text);
      this.file = selected.file;
      if (selected !== this.#selected) this.#showSelected(editor, selected);
      this.#showFaults(editor);
    });
    this.#isFollowingDesk = false;
  }

  #start() {
    const editor = CodeMirror(this.element, {
      mode: "yaml",
      theme: "wits",
      lineNumbers: true,
      lineWrapping: true,
      undoDepth: 0,
      screenReaderLabel: "The file's text",
      // Tab must go on leaving the pane, and YAML takes no tabs. Ctrl-] and Ctrl-[ indent.
      extraKeys: { Tab: false, "Shift-Tab": false },
    });
    // What wraps hangs under its own line, so that the file's shape can still be read.
    editor.on("renderLine", (_, { text }, row) => {
      const indent = Math.min(24, text.search(/[^\s-]|$/) + 2) * editor.defaultCharWidth();
      Object.assign(row.style, { textIndent: `${-indent}px`, paddingLeft: `${4 + indent}px` });
    });
    editor.on("changes", () => this.#isFollowingDesk || this.#desk.retype(this.file, editor.getValue()));
    editor.on("cursorActivity", () => {
      if (this.#isFollowingDesk) return;
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => {
        const { line, ch } = editor.getCursor();
        const first = editor.getLine(line).search(/[^\s-]|$/);
        const item = this.#desk.itemAt(this.file, editor.indexFromPos({ line, ch: Math.max(ch, first) }));
        if (item && editor.hasFocus()) this.#desk.select(item.key);
      }, 120);
    });
    new ResizeObserver(() => {
      editor.refresh();
      if (this.#selected && !editor.hasFocus()) this.#scrollTo(editor, this.#selected);
    }).observe(this.element);
    return editor;
  }

  /**
   * Replaces only what differs, so that the cursor and the scrolling stay.
   * @param {CodeMirror.Editor} editor
   * @param {string | null} old null if another file was on show
   * @param {string} text
   */
  #take(editor, old, text) {
    if (old === null) return editor.setValue(text);
    let [start, tail] = [0, 0];
    while (start < old.length && old[start] === text[start]) start++;
    while (tail < Math.min(old.length, text.length) - start && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const [from, to] = [start, old.length - tail].map((index) => editor.posFromIndex(index));
    editor.replaceRange(text.slice(start, text.length - tail), from, to);
    if (editor.hasFocus()) editor.setCursor(editor.posFromIndex(text.length - tail));
  }

  /**
   * @param {CodeMirror.Editor} editor
   * @param {Item} item
   */
  #showSelected(editor, item) {
    this.#selected = item;
    this.#highlight?.clear();
    if (item.sort === "file") return;
    const [from, to] = spanOf(item).map((index) => editor.posFromIndex(index));
    const isBlock = to.line > from.line && /^[\s-]*$/.test(editor.getLine(from.line).slice(0, from.ch));
    this.#highlight = isBlock
      ? markLines(editor, from.line, to.line)
      : editor.markText(from, to, { className: "ed-selected-text" });
    if (editor.hasFocus()) return;
    editor.setCursor(from, undefined, { scroll: false });
    this.#scrollTo(editor, item);
  }

  /**
   * @param {CodeMirror.Editor} editor
   * @param {Item} item
   */
  #scrollTo(editor, item) {
    if (item.sort === "file") return;
    const [from, to] = spanOf(item).map((index) => editor.posFromIndex(index));
    editor.scrollIntoView(
      { from: { line: from.line, ch: 0 }, to: { line: Math.min(to.line, from.line + 6), ch: 0 } },
      this.element.clientHeight / 4,
    );
  }

  /** @param {CodeMirror.Editor} editor */
  #showFaults(editor) {
    const { faults } = this.#desk;
    if (faults === this.#marked.faults && this.file === this.#marked.file) return;
    this.#marked.marks.forEach((mark) => mark.clear());
    const marks = faults
      .filter(({ file }) => file === this.file)
      .flatMap(({ at, text, isWarning }) => {
        const from = editor.posFromIndex(at);
        const length = /^[^:,\]}#]*[^:,\]}#\s]/.exec(editor.getLine(from.line).slice(from.ch))?.[0].length ?? 1;
        const sort = isWarning ? "ed-warning" : "ed-fault";
        const note = Object.assign(document.createElement("div"), { className: `ed-note ${sort}`, textContent: text });
        return [
          editor.markText(from, { line: from.line, ch: from.ch + length }, { className: `ed-wavy ${sort}` }),
          editor.addLineWidget(from.line, note, { noHScroll: true }),
        ];
      });
    this.#marked = { faults, file: this.file, marks };
  }
}

/**
 * Tints whole lines, which is easier to read than a ragged block of text.
 * @param {CodeMirror.Editor} editor
 * @param {number} first
 * @param {number} last
 */
function markLines(editor, first, last) {
  const lines = d3.range(first, last + 1).map((line) => editor.addLineClass(line, "background", "ed-selected-line"));
  return { clear: () => lines.forEach((line) => editor.removeLineClass(line, "background", "ed-selected-line")) };
}
