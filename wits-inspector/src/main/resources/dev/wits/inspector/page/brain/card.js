/** @import { BrainNode, Live } from "../data/types.js" */
/** @import { Block, Sheet, Size, Stage } from "./types.js" */
import { add, addGroup, addText, attributeSetter, onChange, place } from "./dom.js";
import { STATUS_WORDS, addBadge, addIcon, statusOf } from "./icons.js";
import { nameOf } from "./kinds.js";
import { NAME, NOTE, fit, measure, textSetter } from "./text.js";

/**
 * @typedef {object} Look
 * @property {string} [shape] a class of brain.css
 * @property {string} [icon]
 * @property {string} [name] in place of the node's own
 * @property {string} [note] the second line
 * @property {(live: Live) => string} [liveNote] replaces the second line whenever it is not empty
 * @property {number} [room] the least width of the text
 * @property {number} [width] the least width of the whole
 * @property {number} [body] a node that this one also stands for
 * @property {(live: Live) => string} [status] in place of the node's own
 * @property {boolean} [folds]
 */

const WIDEST_TEXT = 210;
const PADDING = 11;
const HEADER = 28;
/** For this many seconds a result counts as news. */
const RECENT = 1.5;

/**
 * One node, as a name with an optional second line. A folded one says what runs inside it.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @param {Look} look
 * @returns {Block}
 */
export function card(node, { outline }, look) {
  const isFolded = Boolean(look.folds) && outline.isFolded(node);
  const inside = (/** @type {Live} */ live) => {
    const running = outline.runningIn(node, live);
    return running === node ? "" : nameOf(running);
  };
  const liveNote = isFolded ? inside : look.liveNote;
  const name = fit(look.name ?? nameOf(node), NAME, WIDEST_TEXT);
  const fullNote = isFolded ? `${outline.descendants(node)} inside` : outline.pageText(node) || look.note;
  const note = fit(fullNote ?? "", NOTE, WIDEST_TEXT);
  const [left, right] = [look.icon ? 27 : PADDING, look.folds ? 24 : PADDING];
  const textWidth = Math.max(measure(name, NAME), measure(note, NOTE), isFolded ? 88 : (look.room ?? 0));
  const width = Math.max(left + textWidth + right, look.width ?? 0);
  const hasNote = Boolean(note || liveNote);
  const height = hasNote ? 42 : look.icon ? 28 : 36;
  return {
    width,
    height,
    draw(group, stage) {
      const item = addItem(group, stage, node, { width, height }, look, isFolded);
      const [x, align] = look.icon ? [left, ""] : [(left + width - right) / 2, " bv-middle"];
      if (look.icon) addIcon(item, look.icon, 15, height / 2);
      const title = addText(item, `bv-name${align}`, x, height / 2, name);
      if (look.folds) addFoldButton(item, width - 13, height / 2, isFolded);
      if (!hasNote) return;
      const setNote = textSetter(addText(item, `bv-note${align}`, x, 29), width - left - right);
      const setTop = attributeSetter(title, "y");
      stage.watch((live) => {
        const text = liveNote?.(live) || note;
        setNote(text);
        setTop(text ? 17.5 : 25);
      });
    },
  };
}

/**
 * A titled box around a node's contents.
 * @param {BrainNode} node
 * @param {Sheet} sheet
 * @param {Block} contents
 * @param {Look} look
 * @returns {Block}
 */
export function box(node, { outline }, contents, look) {
  const name = fit(nameOf(node), NAME, WIDEST_TEXT);
  const noteLeft = PADDING + measure(name, NAME) + 8;
  const fullNote = [look.note, outline.pageText(outline.nodes[look.body ?? node.id])].filter(Boolean).join(", ");
  const note = fit(fullNote, NOTE, Math.max(WIDEST_TEXT, contents.width - noteLeft - 10));
  const width = Math.max(contents.width + 2 * PADDING + 2, noteLeft + measure(note, NOTE) + 30, look.width ?? 0);
  const height = HEADER + contents.height + PADDING + 6;
  return {
    width,
    height,
    draw(group, stage) {
      const item = addItem(group, stage, node, { width, height }, { ...look, shape: "bv-box", folds: true }, false);
      addText(item, "bv-name", PADDING, HEADER / 2 + 1, name);
      addText(item, "bv-note", noteLeft, HEADER / 2 + 1, note);
      addFoldButton(item, width - 15, HEADER / 2 + 1, false);
      place(contents, group, stage, (width - contents.width) / 2, HEADER + 5);
    },
  };
}

/**
 * Adds the outline of a node, with all that makes it live and selectable.
 * @param {SVGGElement} group
 * @param {Stage} stage
 * @param {BrainNode} node
 * @param {Size} size
 * @param {Look} look
 * @param {boolean} isFolded
 */
export function addItem(group, stage, node, { width, height }, look, isFolded) {
  const item = add(group, "g", `bv-node ${look.shape ?? ""}`, { role: "treeitem" });
  const rx = look.shape === "bv-round" ? height / 2 : look.icon ? 6 : 10;
  const grown = (/** @type {number} */ by) => ({ x: -by, y: -by, width: width + 2 * by, height: height + 2 * by });
  if (isFolded) add(item, "rect", "bv-pile", { x: 3, y: 3, width, height, rx });
  add(item, "rect", "bv-halo", { ...grown(2.5), rx: rx + 2.5 });
  add(item, "rect", "bv-face", { width, height, rx });
  if (node.kind === "final") add(item, "rect", "bv-rim", { ...grown(-3), rx: rx - 3 });
  if (look.folds) item.ariaExpanded = String(!isFolded);
  add(item, "path", "bv-stop", { d: "M0-4h4l4 4v4l-4 4h-4l-4-4v-4z", "data-action": "breakpoint" });
  const setBadge = addBadge(item, width - 3, 1);
  const setStale = attributeSetter(item, "data-stale");
  const setActivity = attributeSetter(item, "data-activity");
  const label = `${nameOf(node).slice(0, 200)}, ${node.kind}`;
  const setStatus = onChange((/** @type {string} */ status) => {
    item.dataset.status = status;
    item.ariaLabel = `${label}, ${STATUS_WORDS.get(status) ?? status}`;
    setBadge(status);
  });
  stage.register(node.id, item);
  if (look.body !== undefined) stage.register(look.body, item);
  stage.watch((live) => {
    const state = live.nodes[node.id];
    setActivity(state.quiet ? "idle" : state.activity);
    setStatus(look.status?.(live) ?? statusOf(state));
    setStale(state.activity === "idle" && live.time - (state.exitedAt ?? -Infinity) > RECENT ? "true" : "false");
  });
  return item;
}

/**
 * @param {SVGGElement} item
 * @param {number} x
 * @param {number} y
 * @param {boolean} isFolded
 */
function addFoldButton(item, x, y, isFolded) {
  const button = addGroup(item, x, y, "bv-fold");
  button.dataset.action = "fold";
  add(button, "circle", "", { r: 9 });
  add(button, "path", "", { d: isFolded ? "M-2-4l4 4-4 4" : "M-4-2l4 4 4-4" });
}
