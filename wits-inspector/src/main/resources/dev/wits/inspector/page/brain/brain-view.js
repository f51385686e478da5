/** @import { Brain, Live } from "../data/types.js" */
import { Camera, MARGIN } from "./camera.js";
import { add, addHtml } from "./dom.js";
import { Footer } from "./footer.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { titleOf } from "./kinds.js";
import { chooseFolds, chooseTurns, layOut } from "./layout.js";
import { Minimap } from "./minimap.js";
import { Outline } from "./outline.js";
import { Picture } from "./picture.js";
import { Toolbar } from "./toolbar.js";

/** @typedef {{onSelect: (id: number | null) => void, onToggleBreakpoint: (id: number) => void}} Callbacks */

/**
 * How the viewer has left a brain, by its nodes' paths so that it carries over to an edit of it.
 * @typedef {{root: string, selected?: string, folded?: string[], turns?: string[],
 *   camera?: {x: number, y: number, k: number}}} Pose Only what the viewer has changed is there.
 */

/** While following, the view moves at most once in this many milliseconds, so that a restless brain can be read. */
const CALM = 700;

/**
 * Draws a brain in an element, and keeps the drawing in step with a mind.
 * @param {HTMLElement} element
 * @param {Callbacks} callbacks
 */
export function createBrainView(element, callbacks) {
  return new BrainView(element, callbacks);
}

export class BrainView {
  /** @type {Outline | null} */
  outline = null;
  /** @type {Picture | null} */
  picture = null;
  /** @type {number | null} */
  selected = null;
  isFollowing = true;
  /** @type {Live | null} */
  #live = null;
  /** @type {number[]} */
  #breakpoints = [];
  /** @type {Set<string>} */
  #turns = new Set();
  #cache = new Map();
  #name = "";
  #isFoldedByUser = false;
  #followed = { id: -1, at: -Infinity };
  /** @type {Pose | null} Waits until the pane has a size. */
  #wanted = null;
  #root;
  #svg;
  #layer;
  #camera;
  #minimap;
  #footer;
  #observer;

  /**
   * @param {HTMLElement} element
   * @param {Callbacks} callbacks
   */
  constructor(element, callbacks) {
    this.callbacks = callbacks;
    this.#root = addHtml(element, "div", "bv");
    this.toolbar = new Toolbar(this.#root, this);
    const pane = addHtml(this.#root, "div", "bv-pane");
    this.#svg = add(pane, "svg", "bv-picture", { role: "tree", tabindex: 0, "aria-label": "The brain's nodes" });
    this.#layer = add(this.#svg, "g");
    this.#camera = new Camera(this.#svg, this.#layer, (byUser) => {
      if (byUser) this.setFollowing(false);
      this.#showView();
    });
    this.#minimap = new Minimap(pane, this.#camera, () => this.setFollowing(false));
    this.#footer = new Footer(this.#root, this);
    listenToPointer(this.#svg, this);
    listenToKeys(this.#svg, this);
    this.#observer = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        this.#camera.pane = { width, height };
        if (width === 0 || height === 0) return;
        if (this.isFollowing || !this.picture) this.#arrange();
        else this.#showView();
      },
    );
    this.#observer.observe(pane);
  }

  /**
   * @param {Brain} brain
   * @param {Pose | null} pose is taken up if it is of a brain with the same root
   */
  setBrain({ name, nodes }, pose = null) {
    this.outline = new Outline(nodes);
    this.#wanted = pose?.root === nodes[0].path ? pose : null;
    this.#name = name;
    this.#isFoldedByUser = false;
    this.#cache.clear();
    this.#breakpoints = [];
    this.picture = this.selected = this.#live = null;
    this.toolbar.setNodes(nodes);
    this.setFollowing(true);
    this.#arrange();
  }

  /**
   * Draws another version of the brain on show. A view that the user has moved stays where it is.
   * @param {Brain} brain
   */
  revise(brain) {
    const { pose } = this;
    this.setBrain(brain, pose && { ...pose, root: brain.nodes[0].path, selected: undefined });
  }

  /** @returns {Pose | null} */
  get pose() {
    const { outline, selected, isFollowing } = this;
    if (!outline || !this.picture) return this.#wanted;
    const folded = outline.nodes.filter((node) => outline.isFolded(node)).map(({ path }) => path);
    return {
      root: outline.nodes[0].path,
      selected: outline.nodes[selected ?? -1]?.path,
      ...((this.#isFoldedByUser || !isFollowing) && { folded }),
      ...(!isFollowing && { turns: [...this.#turns], camera: this.#camera.pose }),
    };
  }

  /** @param {Live} live */
  update(live) {
    this.#live = live;
    if (!this.picture) return;
    this.picture.update(live);
    this.#minimap.update(live);
    this.#footer.update(live);
    if (this.isFollowing) this.#follow(live);
  }

  /** @param {number[]} ids */
  setBreakpoints(ids) {
    this.#breakpoints = ids;
    this.#mark();
  }

  /**
   * Unfolds the way to a node, selects it and brings it into view.
   * @param {number} id
   */
  reveal(id) {
    if (this.outline?.reveal(id)) this.#draw();
    this.select(id);
    this.#bringIntoView(id);
  }

  destroy() {
    this.#observer.disconnect();
    this.#root.remove();
  }

  /** @param {number | null} id */
  select(id) {
    this.selected = id;
    this.#mark();
    this.callbacks.onSelect(id);
  }

  /** @param {boolean} isFollowing */
  setFollowing(isFollowing) {
    this.isFollowing = isFollowing;
    this.toolbar.follow.ariaPressed = String(isFollowing);
    this.#followed = { id: -1, at: -Infinity };
  }

  /**
   * Moves the view as the user asks, and leaves it there.
   * @param {(camera: Camera) => void} move
   */
  steer(move) {
    this.setFollowing(false);
    move(this.#camera);
  }

  /** @param {number} id */
  toggleFold(id) {
    const before = this.picture?.placeOf(id);
    this.outline?.toggle(id);
    this.#isFoldedByUser = true;
    this.#draw();
    const after = this.picture?.placeOf(id);
    if (before && after) this.steer((camera) => camera.hold(before, after));
  }

  /** @param {number} id */
  turnPage(id) {
    this.outline?.turnPage(this.outline.nodes[id]);
    this.#draw();
    this.reveal(id);
  }

  foldIdle() {
    this.outline?.foldIdle(this.#live);
    this.#isFoldedByUser = true;
    this.#arrange();
  }

  unfoldAll() {
    this.outline?.unfoldAll();
    this.#isFoldedByUser = true;
    this.#arrange();
  }

  /** Lays the brain out afresh for the pane. */
  #arrange() {
    const { width, height } = this.#camera.pane;
    if (!this.outline || width === 0 || height === 0) return;
    const room = { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
    const { outline } = this;
    const { selected, folded, turns, camera } = this.#wanted ?? {};
    this.#wanted = null;
    if (selected) this.selected = outline.nodes.find(({ path }) => path === selected)?.id ?? null;
    if (folded) outline.foldOnly(new Set(folded));
    this.#isFoldedByUser ||= Boolean(folded);
    if (!this.#isFoldedByUser) chooseFolds(outline, room, this.#cache);
    this.#turns = turns ? new Set(turns) : chooseTurns(outline, room, this.#cache).turns;
    this.#draw();
    if (camera) this.#camera.pose = camera;
    else this.#camera.open();
    this.setFollowing(!camera);
    if (this.#live && !camera) this.#follow(this.#live);
  }

  #draw() {
    if (!this.outline) return;
    const { nodes } = this.outline;
    const block = layOut(this.outline, (choice) => this.#turns.has(choice), this.#cache);
    const picture = (this.picture = new Picture(this.#layer, this.outline, block, (element) =>
      this.#camera.locate(element),
    ));
    this.#camera.picture = block;
    this.#minimap.setCards(picture.cards);
    this.#showView();
    const notes = [titleOf(nodes[0]), nodes[0].detail, this.outline.pageText(nodes[0])];
    this.toolbar.setTitle(this.#name, notes.filter(Boolean).join(", "));
    this.#mark();
    if (!this.#live) return;
    picture.update(this.#live);
    this.#minimap.update(this.#live);
  }

  #showView() {
    this.#minimap.showView();
    this.picture?.paintWithin(this.#camera.view);
  }

  #mark() {
    const { picture, outline, selected } = this;
    if (!picture || !outline) return;
    picture.mark("bv-selected", selected === null ? [] : [selected]);
    picture.mark("bv-breaks", this.#breakpoints);
    picture.mark("bv-found", this.toolbar.matches);
    this.#svg.setAttribute("aria-activedescendant", picture.nearest(selected ?? -1)?.id ?? "");
    this.#footer.show(outline.nodes[selected ?? -1] ?? null, outline, this.#breakpoints.includes(selected ?? -1));
    if (this.#live) this.#footer.update(this.#live);
    this.#minimap.keepAbove(this.#footer.covered);
  }

  /** @param {Live} live */
  #follow(live) {
    if (!this.outline || !this.picture || performance.now() < this.#followed.at + CALM) return;
    const { id } = this.outline.runningIn(this.outline.nodes[0], live);
    if (id === this.#followed.id) return;
    this.#followed = { id, at: performance.now() };
    const places = [];
    for (let at = id; at >= 0; at = this.outline.nodes[at].parent) places.push(this.picture.placeOf(at) ?? []);
    if (places.flat().length > 0) this.#camera.showMost(places.flat());
  }

  /** @param {number} id */
  #bringIntoView(id) {
    const place = this.picture?.placeOf(id);
    if (!place) return;
    const hasMoved = this.#camera.show(place, this.#footer.covered);
    // A brain that is all in view goes on fitting its pane, since following cannot lead away from the node.
    if (hasMoved || !this.#camera.seesAll) this.setFollowing(false);
  }
}
