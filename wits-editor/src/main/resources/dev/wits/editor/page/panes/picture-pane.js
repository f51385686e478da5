/** @import { Brain, Mind } from "wits/data/types.js" */
/** @import { Bench } from "../bench.js" */
/** @import { Spot } from "../model/edits.js" */
/** @import { Item, Slot } from "../model/item.js" */
/** @import { Sketch } from "../model/sketch.js" */
/** @import { Landing } from "./dragging.js" */
import { createBrainView } from "wits/brain/brain-view.js";
import { add } from "wits/brain/dom.js";
import { holdsNodes } from "../model/choices.js";
import { Drawing, methodsOf } from "../model/drawing.js";
import { canLink, fits, linked, moved, spotAt, withNewEntry } from "../model/edits.js";
import { lit, matchesOf } from "../model/lighting.js";
import { drag } from "./dragging.js";

/** A box is dragged by its title, which is this high, so that the rest of it still pans the picture. */
const TITLE = 28;

/** The inspector's picture, of the brain or part on show, with what a pointer does in it. */
export class PicturePane {
  element = Object.assign(document.createElement("div"), { className: "ed-picture" });
  /** @type {{sketch: Sketch, sheet: Item, drawing: Drawing} | null} */
  #shown = null;
  /** @type {{sketch: Sketch, brain: Brain, matches: Map<Item, number[]>} | null} */
  #matched = null;
  /** @type {Item | null} */
  #selected = null;
  #isFollowingDesk = false;
  #pressed = { isOnItem: false, isDrag: false };
  #bench;
  #view;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#view = createBrainView(this.element, { onSelect: (id) => this.#hearSelection(id), onToggleBreakpoint() {} });
    this.svg = /** @type {HTMLElement} */ (this.element.querySelector(".bv-picture"));
    const listen = (/** @type {string} */ type, /** @type {(event: any) => void} */ listener) =>
      this.element.addEventListener(
        type,
        (event) => this.svg.contains(/** @type {Node} */ (event.target)) && listener(event),
        true,
      );
    listen("pointerdown", (event) => this.#press(event));
    for (const type of ["mousedown", "touchstart"])
      listen(type, (event) => this.#pressed.isDrag && event.stopPropagation());
    listen("click", (event) => this.#pressed.isOnItem && event.stopPropagation());
    listen("dblclick", () => (bench.desk.selected.usesPart ? bench.openPart(bench.desk.selected) : bench.focusForm()));
    // In the inspector a click leaves the keys with the game. Here they are for the picture.
    listen("pointerup", (event) => event.stopPropagation());
    new MutationObserver(() => this.#mark()).observe(this.svg.children[0], { childList: true });
  }

  focus() {
    this.svg.focus({ preventScroll: true });
  }

  /** Shows the desk as it is now. */
  draw() {
    const { sketch, sheet, selected, drafts, brain } = this.#bench.desk;
    const before = this.#shown;
    this.#isFollowingDesk = true;
    if (before?.sketch !== sketch || before.sheet !== sheet) {
      const drawing = new Drawing(sketch, sheet);
      this.#shown = { sketch, sheet, drawing };
      const version = {
        name: sheet.sort === "entry" ? sheet.name : (drafts.disk.get(brain)?.label ?? ""),
        nodes: drawing.nodes,
      };
      if (before?.sheet.key === sheet.key) this.#view.revise(version);
      else this.#view.setBrain(version);
      this.#view.update(lit(drawing));
    }
    if (selected !== this.#selected) {
      this.#selected = selected;
      const id = this.#shown?.drawing.nearest(selected);
      if (id === undefined) this.#view.select(null);
      else if (this.#isInView(id)) this.#view.select(id);
      else this.#view.reveal(id);
    }
    this.#isFollowingDesk = false;
    this.#mark();
  }

  /**
   * Lights what an agent is doing, while it runs the very brain that is drawn.
   * @param {Mind | null} mind
   */
  light(mind) {
    if (!this.#shown) return;
    const { sketch, drawing } = this.#shown;
    const { drafts, faults } = this.#bench.desk;
    if (!mind || drafts.unsaved.length > 0 || faults.some(({ isWarning }) => !isWarning))
      return this.#view.update(lit(drawing));
    if (this.#matched?.sketch !== sketch || this.#matched.brain !== mind.brain) {
      this.#matched = { sketch, brain: mind.brain, matches: matchesOf(sketch, mind.brain) };
    }
    // The view must not wander off after what runs while someone is at work in it.
    const { isFollowing } = this.#view;
    this.#view.isFollowing = false;
    this.#view.update(lit(drawing, this.#matched.matches, mind.live));
    this.#view.isFollowing = isFollowing;
  }

  /**
   * Where something would go that is dropped at a point: beside a sibling if that is near its edge, or else inside.
   * @param {PointerEvent} event
   * @param {Item | null} dragged null for a new node
   * @param {(spot: Spot) => void} drop
   * @returns {Landing | undefined}
   */
  landingAt(event, dragged, drop) {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const hit =
      under && this.svg.contains(under)
        ? (this.#itemOf(under) ?? (dragged ? undefined : this.#shown?.drawing.items[0]))
        : undefined;
    if (!hit || (dragged && hit.lineage.includes(dragged))) return undefined;
    const takes = (/** @type {Slot} */ slot) => (dragged ? fits(dragged, slot) : holdsNodes(slot.setting));
    const item = hit.lineage.find(({ slot, slots }) => (slot && takes(slot)) || slots.some(takes));
    if (!item?.slot) return undefined;
    const element = this.#elementOf(item);
    const share = this.#shareAlong(item, event);
    const inner = item.slots.find(takes);
    const isBeside = takes(item.slot) && (item.sort === "node" || dragged?.sort === "entry");
    const isAtEdge = Math.abs(share - 0.5) > 0.3 && item.slot.items.length > 1;
    const name = item.name || `this ${item.noun}`;
    /** @type {(words: string, spot: Spot | undefined) => Landing | undefined} */
    const landing = (words, spot) => spot && { words, element, drop: () => drop(spot) };
    if (item.sort === "hole") return landing("here", { slot: item.slot, index: item.index });
    if (inner && !(isBeside && isAtEdge)) {
      return landing(`in ${name}`, inner.takesNodes ? spotAt(item) : { slot: inner, index: inner.filled.length });
    }
    const isBefore = share < 0.5;
    return landing(`${isBefore ? "before" : "after"} ${name}`, {
      slot: item.slot,
      index: item.index + Number(!isBefore),
    });
  }

  /**
   * How far across an item a point is, from 0 to 1, in the direction in which its siblings follow each other.
   * @param {Item} item
   * @param {PointerEvent} event
   */
  #shareAlong(item, { clientX, clientY }) {
    const faceOf = (/** @type {Item | undefined} */ each) =>
      each && this.#elementOf(each)?.querySelector(".bv-face")?.getBoundingClientRect();
    const [own, siblings] = [faceOf(item), item.slot?.items ?? []];
    if (!own) return 0.5;
    const [first, last] = [faceOf(siblings[0]) ?? own, faceOf(siblings.at(-1)) ?? own];
    const [x, y] = [last.x - first.x, last.y - first.y];
    const isDown = Math.abs(y) > Math.abs(x);
    const share = isDown ? (clientY - own.y) / own.height : (clientX - own.x) / own.width;
    return (isDown ? y : x) < 0 ? 1 - share : share;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const bench = this.#bench;
    const target = /** @type {Element} */ (event.target);
    const hit = target.closest("[data-action=fold]") ? undefined : this.#itemOf(target);
    const box = target.closest(".bv-box")?.querySelector(".bv-face");
    const { y = 0, height = 0 } = box?.getBoundingClientRect() ?? {};
    const isInBox = box && event.clientY > y + (TITLE * height) / Number(box.getAttribute("height"));
    const isHandle = target.matches(".ed-handle");
    this.#pressed = { isOnItem: Boolean(hit), isDrag: Boolean(hit) && (isHandle || !isInBox) };
    // This ends any typing in the form, and so may make a new version.
    this.focus();
    const item = hit && bench.desk.sketch.byKey.get(hit.key);
    if (!item) return;
    if (bench.arrowFrom) return bench.endArrow(item);
    const { slot } = item;
    if (item.sort === "hole" && slot && !holdsNodes(slot.setting))
      return bench.build((sketch) => withNewEntry(sketch, slot));
    bench.desk.select(item.key);
    if (isHandle) drag(event, "Arrow", (at) => this.#arrowLandingAt(at, item), true);
    else if (this.#pressed.isDrag && item.sort !== "hole" && !target.closest("[data-link]")) {
      const drop = (/** @type {Spot} */ spot) =>
        void bench.desk.apply((sketch) => (sketch.again(item) === item ? moved(sketch, item, spot) : sketch));
      drag(event, item.name || item.noun, (at) => this.landingAt(at, item, drop));
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {Item} from
   * @returns {Landing | undefined}
   */
  #arrowLandingAt(event, from) {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const isOnItem = under && this.svg.contains(under) && !under.matches(".ed-handle");
    const to = isOnItem ? this.#itemOf(under)?.lineage.find((each) => canLink(from, each)) : undefined;
    const drop = () => to && this.#bench.build((sketch) => linked(sketch, from, to));
    return (
      to && {
        words: `${to.noun === "layer" ? "that suppresses" : "to"} ${to.name}`,
        element: this.#elementOf(to),
        drop,
      }
    );
  }

  /** @param {Element} element */
  #itemOf(element) {
    const drawing = this.#shown?.drawing;
    const { link, method, node } =
      /** @type {SVGElement | null} */ (element.closest("[data-link], [data-method], [data-node]"))?.dataset ?? {};
    if (link) return drawing?.links.get(link);
    if (!method) return drawing?.items[Number(node)];
    return this.#methodRows().find(([row]) => row.contains(element))?.[1];
  }

  /** @returns {[Element, Item][]} */
  #methodRows() {
    const networks = this.#shown?.drawing.items.filter((item) => item?.kind?.key === "taskNetwork") ?? [];
    return /** @type {Item[]} */ (networks).flatMap((network) => {
      const methods = methodsOf(network);
      const rows = [...(this.#elementOf(network)?.parentElement?.querySelectorAll("[data-method]") ?? [])];
      return rows.slice(0, methods.length).map((row, i) => /** @type {[Element, Item]} */ ([row, methods[i]]));
    });
  }

  /** @param {Item} item */
  #elementOf(item) {
    return this.#view.picture?.elements.get(this.#shown?.drawing.ids.get(item) ?? -1);
  }

  /** @param {number} id */
  #isInView(id) {
    const [inner, outer] = [this.#view.picture?.elements.get(id), this.svg].map((each) =>
      each?.getBoundingClientRect(),
    );
    const isCornerIn = inner && outer && inner.x >= outer.x && inner.y >= outer.y;
    return !this.#view.picture || (isCornerIn && inner.x + 40 < outer.right && inner.y + 20 < outer.bottom);
  }

  /** @param {number | null} id */
  #hearSelection(id) {
    if (this.#isFollowingDesk) return;
    const { desk } = this.#bench;
    const item = id === null ? desk.sketch.tops[0] : this.#shown?.drawing.items[id];
    if (item) desk.select(item.key);
  }

  /** Marks the holes, the faults and the selected arrow, and gives states and layers their handles. */
  #mark() {
    const { picture } = this.#view;
    if (!picture || !this.#shown) return;
    const { drawing, sketch } = this.#shown;
    const { desk, arrowFrom, held } = this.#bench;
    const faulty = desk.faults.flatMap(({ key, isWarning }) => (isWarning ? [] : (sketch.byKey.get(key) ?? [])));
    const idsWhere = (/** @type {(item: Item | undefined) => unknown} */ test) =>
      drawing.items.flatMap((item, id) => (test(item) && picture.elements.has(id) ? [id] : []));
    /** @type {[Element, Item | undefined][]} */
    const others = [...this.svg.querySelectorAll("[data-link]")].map((link) => [
      link,
      drawing.links.get(link.getAttribute("data-link") ?? ""),
    ]);
    const apart = [...others, ...this.#methodRows()].filter(([, item]) => item && !drawing.ids.has(item));
    const isApart = (/** @type {Item} */ item) => apart.some(([, each]) => each === item);
    for (const [element, item] of apart) {
      element.classList.toggle("ed-chosen", item === this.#selected);
      element.classList.toggle(
        "ed-faulty",
        faulty.some((each) => each === item),
      );
    }
    this.svg.classList.toggle("ed-beside", Boolean(this.#selected && isApart(this.#selected)));
    picture.mark(
      "ed-hole",
      idsWhere((item) => !item || item.sort === "hole"),
    );
    picture.mark(
      "ed-part",
      idsWhere((item) => item?.usesPart),
    );
    picture.mark(
      "ed-held",
      idsWhere((item) => item && (item.key === arrowFrom || (held?.moves && held.item === item))),
    );
    picture.mark(
      "ed-faulty",
      faulty.filter((item) => !isApart(item)).flatMap((item) => drawing.nearest(item) ?? []),
    );
    for (const id of idsWhere((item) => item && canLink(item))) {
      const element = /** @type {SVGGElement} */ (picture.elements.get(id));
      const [cx, height] = ["width", "height"].map((side) =>
        Number(element.querySelector(".bv-face")?.getAttribute(side)),
      );
      if (element.querySelector(".ed-handle")) continue;
      add(add(element, "circle", "ed-handle", { cx, cy: height - 4, r: 6.5 }), "title").textContent =
        "Drag to draw an arrow";
    }
  }
}
