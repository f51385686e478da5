/** @import { Session } from "../data/session.js" */
/** @import { Pen } from "./pen.js" */
import { recall, remember } from "../data/stored.js";
import { drawPicture, WHOLE } from "./picture.js";
import { Swipe } from "./touch.js";

const MOST_ZOOM = 200;
const CLICK_PIXELS = 4;
const REACH_PIXELS = 12;
/** A followed agent may stray this share of the view from its middle, so that its every turn does not shake the world. */
const LEASH = 0.1;

/** @typedef {{x: number, y: number}} Point In CSS pixels from the middle of the canvas. */

/** The game's world: drawn, zoomed, panned and clicked. */
export class WorldView {
  canvas = document.createElement("canvas");
  /** Whether the view stays on the selected agent. */
  isFollowing = false;
  #camera = WHOLE;
  /** @type {Map<number, Point>} The pointers that are down. */
  #pointers = new Map();
  /** @type {{pen: Pen, transform: DOMMatrix} | null} */
  #drawn = null;
  /** @type {{forGame: boolean, travel: number, swipe: Swipe | null, held: PointerEvent | null} | null} */
  #drag = null;
  #title = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { canvas } = this;
    canvas.setAttribute("aria-label", "The game's world");
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", (event) => this.#release(event));
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  get isMoved() {
    return this.#camera.zoom > 1;
  }

  fit() {
    this.isFollowing = false;
    this.#aim(WHOLE);
  }

  toggleFollowing() {
    this.isFollowing = !this.isFollowing;
    this.#aim(this.#camera);
  }

  /** Whether the picture has a place for the selected agent. */
  get canFollow() {
    return this.#drawn !== null && this.#selectedIn(this.#drawn.pen) !== null;
  }

  draw() {
    const session = this.#session;
    const shapes = session.part("picture");
    if (!shapes || !this.canvas.isConnected) return;
    const title = session.scene?.title ?? "";
    if (title !== this.#title) {
      [this.#camera, this.isFollowing] = recall(`view of ${title}`, [WHOLE, false]);
      session.revision++;
    }
    this.#title = title;
    const paint = () => drawPicture(this.canvas, shapes, session, this.#camera, this.#drawn?.pen.layers);
    this.#drawn = paint();
    // A small step can wait for the next frame, which saves drawing each one twice.
    if (this.isFollowing && this.#follow(this.#drawn.pen) > REACH_PIXELS) this.#drawn = paint();
    this.#ringSelected(this.#drawn.pen);
    // A finger may scroll the page past a world that has no use for it.
    const wantsFingers = this.isMoved || session.scene?.pointer || Swipe.steers(session);
    this.canvas.style.touchAction = wantsFingers ? "none" : "pan-y";
  }

  /**
   * Where the selected agent is drawn, in the canvas's pixels.
   * @param {Pen} pen
   */
  #selectedIn({ targets }) {
    for (const { ids, lefts, tops, radius } of targets) {
      const i = Array.prototype.indexOf.call(ids, this.#session.status.selected);
      if (i >= 0 && Number.isFinite(lefts[i])) return { left: lefts[i], top: tops[i], radius: radius(i) };
    }
    return null;
  }

  /**
   * Moves the view after the selected agent, and returns by how many pixels.
   * @param {Pen} pen
   */
  #follow(pen) {
    const agent = this.#selectedIn(pen);
    if (!agent) return 0;
    /** @type {(at: number, size: number) => number} */
    const excess = (at, size) => {
      const offset = at / pen.density - size / 2;
      return offset - Math.max(-LEASH * size, Math.min(LEASH * size, offset));
    };
    const [right, down] = [excess(agent.left, this.canvas.clientWidth), excess(agent.top, this.canvas.clientHeight)];
    const { zoom, x, y } = this.#camera;
    this.#camera = { zoom, x: x - right, y: y - down };
    return Math.hypot(right, down);
  }

  /** @param {Pen} pen */
  #ringSelected(pen) {
    const agent = this.#selectedIn(pen);
    if (!agent) return;
    const [{ context, density }, { left, top, radius }] = [pen, agent];
    const size = Math.max(radius + 3 * density, 8 * density);
    context.save();
    context.resetTransform();
    context.beginPath();
    for (let corner = 0; corner < 4; corner++) {
      const from = (corner + 0.22) * (Math.PI / 2);
      context.moveTo(left + size * Math.cos(from), top + size * Math.sin(from));
      context.arc(left, top, size, from, from + 0.88);
    }
    context.strokeStyle = "#000a";
    context.lineWidth = 4 * density;
    context.stroke();
    context.strokeStyle = "#fff";
    context.lineWidth = 1.6 * density;
    context.stroke();
    context.restore();
  }

  /** @param {import("./picture.js").Camera} camera */
  #aim(camera) {
    this.#camera = camera.zoom > 1 ? camera : WHOLE;
    this.isFollowing &&= this.isMoved;
    remember(`view of ${this.#title}`, [this.#camera, this.isFollowing]);
    this.#session.revision++;
  }

  /**
   * Zooms so that what lay under one point comes to lie under another.
   * @param {number} factor
   * @param {Point} from
   * @param {Point} to
   */
  #zoom(factor, from, to) {
    const { zoom, x, y } = this.#camera;
    const growth = Math.min(MOST_ZOOM / zoom, factor);
    this.#aim({ zoom: zoom * growth, x: to.x + (x - from.x) * growth, y: to.y + (y - from.y) * growth });
  }

  /** @param {MouseEvent} event */
  #pointOf({ offsetX, offsetY }) {
    return { x: offsetX - this.canvas.clientWidth / 2, y: offsetY - this.canvas.clientHeight / 2 };
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl.
    const pace = event.ctrlKey && Math.abs(pixels) < 50 ? 100 : 400;
    this.#zoom(Math.exp(-pixels / pace), this.#pointOf(event), this.#pointOf(event));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const session = this.#session;
    this.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#pointOf(event));
    if (this.#pointers.size > 1) return this.#endDrag(event);
    const isFinger = event.pointerType === "touch";
    const forGame = event.button === 0 && session.canEdit && session.scene?.pointer === true;
    const swipe = isFinger && Swipe.steers(session) ? new Swipe(session, this.#pointOf(event)) : null;
    // The first finger of a pinch must not paint or give an order, so a finger's press waits until it moves or lifts.
    this.#drag = { forGame, travel: 0, swipe, held: forGame && isFinger ? event : null };
    if (forGame && !isFinger) this.#tellGame("down", event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#pointOf(event)];
    if (!from) {
      const idle = this.#session.scene?.pointer ? "crosshair" : "default";
      this.canvas.style.cursor = this.#agentAt(event) === null ? idle : "pointer";
      return;
    }
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers.values()].find((point) => point !== to);
    const drag = this.#drag;
    if (other) {
      const span = (/** @type {Point} */ { x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y));
      return this.#zoom(span(to) / span(from), midway(from, other), midway(to, other));
    }
    if (!drag) return;
    drag.travel += Math.hypot(to.x - from.x, to.y - from.y);
    if (drag.held && drag.travel < REACH_PIXELS) return;
    this.#letPressThrough();
    if (drag.forGame) this.#tellGame("drag", event);
    else if (drag.swipe) drag.swipe.move(to);
    else if (this.isMoved) {
      this.isFollowing &&= drag.travel < CLICK_PIXELS;
      this.#zoom(1, from, to);
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const isClick = event.type === "pointerup" && this.#drag !== null && this.#drag.travel < CLICK_PIXELS;
    this.#pointers.delete(event.pointerId);
    if (event.type === "pointerup") this.#letPressThrough();
    this.#endDrag(event);
    const agent = isClick ? this.#agentAt(event) : null;
    if (agent !== null) this.#session.select(agent);
  }

  #letPressThrough() {
    if (!this.#drag?.held) return;
    this.#tellGame("down", this.#drag.held);
    this.#drag.held = null;
  }

  /** @param {PointerEvent} event */
  #endDrag(event) {
    if (this.#drag?.forGame && !this.#drag.held) this.#tellGame("up", event);
    this.#drag?.swipe?.end();
    this.#drag = null;
  }

  /**
   * @param {string} stage
   * @param {PointerEvent} event
   */
  #tellGame(stage, event) {
    if (!this.#drawn) return;
    const { pen, transform } = this.#drawn;
    const { x, y } = transform
      .inverse()
      .transformPoint({ x: event.offsetX * pen.density, y: event.offsetY * pen.density });
    this.#session.send("pointer", { name: stage, x, y });
  }

  /** @param {PointerEvent} event */
  #agentAt(event) {
    if (!this.#drawn) return null;
    const { targets, density } = this.#drawn.pen;
    let nearest = null;
    let least = REACH_PIXELS * density;
    for (const { ids, lefts, tops, radius } of targets) {
      for (let i = 0; i < Math.min(ids.length, lefts.length); i++) {
        const gap = Math.hypot(lefts[i] - event.offsetX * density, tops[i] - event.offsetY * density) - radius(i);
        if (gap < least) [nearest, least] = [ids[i], gap];
      }
    }
    return nearest;
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function midway(a, b) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
