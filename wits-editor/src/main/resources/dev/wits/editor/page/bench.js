/** @import { Choice } from "./model/choices.js" */
/** @import { Outcome } from "./model/edits.js" */
/** @import { Item } from "./model/item.js" */
/** @import { Sketch } from "./model/sketch.js" */
/** @import { Desk } from "./desk.js" */
import { commandFor } from "./commands.js";
import { added, canLink, changed, linked, spotAt, wrapped } from "./model/edits.js";
import { fieldsFor, valuesOf } from "./model/fields.js";
import { PicturePane } from "./panes/picture-pane.js";
import { TextPane } from "./panes/text-pane.js";

/** The user's hands on a desk: what the palette will do, what is held, and where the keys go. */
export class Bench {
  /** @type {"add" | "wrap" | "change"} */
  mode = "add";
  /** The key of the state or layer that an arrow is being drawn from. */
  arrowFrom = "";
  /** @type {{sketch: Sketch, item: Item, moves: boolean} | null} What was cut or copied. */
  held = null;
  showsHelp = false;
  #root;

  /**
   * @param {Desk} desk
   * @param {HTMLElement} root holds the panes
   * @param {() => void} redraw
   */
  constructor(desk, root, redraw) {
    this.desk = desk;
    this.#root = root;
    this.redraw = redraw;
    this.picture = new PicturePane(this);
    this.text = new TextPane(desk);
  }

  /**
   * Returns whether the key was the editor's.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const isInPicture = target === this.picture.svg;
    const isBusy = this.arrowFrom || this.mode !== "add" || this.showsHelp;
    if (event.key === "Escape" && (isBusy || (!isInPicture && this.#root.contains(target)))) {
      target.dispatchEvent(new Event("revert"));
      this.rest();
      return true;
    }
    if (event.key === "Enter" && isInPicture && this.arrowFrom) {
      this.endArrow(this.desk.selected);
      return true;
    }
    const command = commandFor(event);
    const isTyping = target.dataset?.typed !== undefined && command?.name !== "Save";
    if (!command || isTyping || !(isInPicture || command.isGlobal)) return false;
    if (command.can(this.desk.selected, this)) command.run(this.desk.selected, this);
    return true;
  }

  /** Ends whatever was begun, and gives the keys to the picture. */
  rest() {
    Object.assign(this, { mode: "add", arrowFrom: "", showsHelp: false });
    this.redraw();
    this.picture.focus();
  }

  /** @param {Bench["mode"]} mode */
  pick(mode) {
    this.mode = mode;
    this.redraw();
    this.#focus(".ed-palette input");
  }

  /** @param {Choice} choice */
  choose(choice) {
    const { selected, sheet } = this.desk;
    const spot = spotAt(selected.sheet === sheet ? selected : sheet);
    if (this.mode === "wrap") this.build((sketch) => wrapped(sketch, selected, choice));
    else if (this.mode === "change") this.build((sketch) => changed(sketch, selected, choice));
    else if (spot) this.build((sketch) => added(sketch, spot, choice));
  }

  /**
   * Makes an edit, and goes on to any setting that the new item still lacks.
   * @param {(sketch: Sketch) => Outcome} edit
   */
  build(edit) {
    const isMade = this.desk.apply(edit);
    this.rest();
    const { sketch, selected } = this.desk;
    const lacking = fieldsFor(sketch, selected).find(
      (field) => field.required && field.value && valuesOf(field).length === 0,
    );
    if (isMade && lacking) this.focusForm(lacking.key);
  }

  /** @param {Item} from */
  startArrow(from) {
    this.arrowFrom = from.key;
    this.redraw();
    this.picture.focus();
  }

  /** @param {Item} target the state, layer or actuator, or something within it */
  endArrow(target) {
    const from = this.desk.sketch.byKey.get(this.arrowFrom);
    if (from) this.build((sketch) => linked(sketch, from, target.lineage.find((to) => canLink(from, to)) ?? target));
    else this.rest();
  }

  /** @param {Item} use */
  openPart({ name }) {
    this.showSheet(this.desk.sketch.part(name));
  }

  /** @param {number} by */
  turnSheet(by) {
    const { sheets } = this.desk.sketch;
    this.showSheet(sheets.at((sheets.indexOf(this.desk.sheet) + by) % sheets.length));
  }

  /** @param {Item | undefined} sheet */
  showSheet(sheet) {
    if (sheet) this.desk.select(sheet.key);
    this.picture.focus();
  }

  /** @param {string} [key] of a field; by default the first */
  focusForm(key) {
    if (this.desk.selected.sort === "hole" && this.desk.selected.slot?.takesNodes) return this.pick("add");
    this.#root.querySelector(`.ed-form details:has([data-field="${CSS.escape(key ?? "")}"])`)?.setAttribute("open", "");
    this.#focus(key ? `.ed-form [data-field="${CSS.escape(key)}"]` : ".ed-form .ed-rows :is(input, select, button)");
  }

  toggleHelp() {
    this.showsHelp = !this.showsHelp;
    this.redraw();
  }

  /** What is still being typed in a field counts too. */
  save() {
    this.#root.querySelector("[data-typed]")?.dispatchEvent(new Event("change"));
    this.desk.save();
  }

  /** @param {string} selector */
  #focus(selector) {
    const element = /** @type {HTMLElement | null} */ (this.#root.querySelector(selector));
    element?.focus();
    if (element instanceof HTMLInputElement) element.select();
  }
}
