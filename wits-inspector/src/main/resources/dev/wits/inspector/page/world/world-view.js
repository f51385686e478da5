/** @import { Session } from "../data/session.js" */
/** @import { Pen } from "./pen.js" */
import { drawPicture, WHOLE } from "./picture.js";

const MOST_ZOOM = 200;
const CLICK_PIXELS = 4;
const REACH_PIXELS = 12;

/** The game's world: drawn, zoomed, panned and clicked. */
export class WorldView {
  canvas = document.createElement("canvas");
  #camera = WHOLE;
  /** @type {{pen: Pen, transform: DOMMatrix} | null} */
  #drawn = null;
  /** @type {{forGame: boolean, travel: number} | null} */
  #drag = null;
  #title = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { canvas } = this;
    canvas.setAttribute("aria-label", "The game's world");
    canvas.addEventListener("wheel", (event) => this.#zoom(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", (event) => this.#release(event));
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  get isMoved() {
    return this.#camera !== WHOLE;
  }

  fit() {
    this.#aim(WHOLE);
  }

  draw() {
    const session = this.#session;
    const shapes = session.part("picture");
    if (!shapes || !this.canvas.isConnected) return;
    if (session.scene?.title !== this.#title) this.#camera = WHOLE;
    this.#title = session.scene?.title ?? "";
    this.#drawn = drawPicture(this.canvas, shapes, session, this.#camera, this.#drawn?.pen.layers);
    this.#ringSelected(this.#drawn.pen);
  }

  /** @param {Pen} pen */
  #ringSelected({ context, targets, density }) {
    context.save();
    context.resetTransform();
    for (const { ids, lefts, tops, radius } of targets) {
      const i = Array.prototype.indexOf.call(ids, this.#session.status.selected);
      if (i < 0 || !Number.isFinite(lefts[i])) continue;
      const size = Math.max(radius(i) + 3 * density, 8 * density);
      context.beginPath();
      for (let corner = 0; corner < 4; corner++) {
        const from = (corner + 0.22) * (Math.PI / 2);
        context.moveTo(lefts[i] + size * Math.cos(from), tops[i] + size * Math.sin(from));
        context.arc(lefts[i], tops[i], size, from, from + 0.88);
      }
      context.strokeStyle = "#000a";
      context.lineWidth = 4 * density;
      context.stroke();
      context.strokeStyle = "#fff";
      context.lineWidth = 1.6 * density;
      context.stroke();
    }
    context.restore();
  }

  /** @param {import("./picture.js").Camera} camera */
  #aim(camera) {
    this.#camera = camera;
    this.#session.revision++;
  }

  /** @param {WheelEvent} event */
  #zoom(event) {
    event.preventDefault();
    const { zoom, x, y } = this.#camera;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const next = Math.min(MOST_ZOOM, zoom * Math.exp(-pixels / 400));
    const fixedX = event.offsetX - this.canvas.clientWidth / 2;
    const fixedY = event.offsetY - this.canvas.clientHeight / 2;
    const growth = next / zoom;
    this.#aim(next <= 1 ? WHOLE : { zoom: next, x: fixedX + (x - fixedX) * growth, y: fixedY + (y - fixedY) * growth });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const forGame = event.button === 0 && this.#session.canEdit && this.#session.scene?.pointer === true;
    this.canvas.setPointerCapture(event.pointerId);
    this.#drag = { forGame, travel: 0 };
    if (forGame) this.#tellGame("down", event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drag;
    if (!drag) {
      const idle = this.#session.scene?.pointer ? "crosshair" : "default";
      this.canvas.style.cursor = this.#agentAt(event) === null ? idle : "pointer";
      return;
    }
    drag.travel += Math.hypot(event.movementX, event.movementY);
    const { zoom, x, y } = this.#camera;
    if (drag.forGame) this.#tellGame("drag", event);
    else if (zoom > 1) this.#aim({ zoom, x: x + event.movementX, y: y + event.movementY });
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drag;
    this.#drag = null;
    if (drag?.forGame) this.#tellGame("up", event);
    const agent = drag && drag.travel < CLICK_PIXELS ? this.#agentAt(event) : null;
    if (agent !== null) this.#session.select(agent);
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
