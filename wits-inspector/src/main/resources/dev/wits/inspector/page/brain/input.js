/** @import { BrainView } from "./brain-view.js" */

const PAN = 60;

/**
 * @param {SVGSVGElement} svg
 * @param {BrainView} view
 */
export function listenToPointer(svg, view) {
  svg.addEventListener("click", ({ target }) => {
    const inside = (/** @type {string} */ selector) =>
      /** @type {SVGElement | null} */ (/** @type {Element} */ (target).closest(selector))?.dataset;
    const node = inside("[data-node]")?.node;
    const action = inside("[data-action]")?.action;
    if (node === undefined) view.select(null);
    else if (action === "fold") view.toggleFold(Number(node));
    else if (action === "breakpoint") view.callbacks.onToggleBreakpoint(Number(node));
    else view.select(Number(node));
  });
  // The picture takes the arrow keys only when it was reached by keyboard. After a click they are still the game's.
  svg.addEventListener("pointerup", () => svg.blur());
}

/**
 * The keys of a tree view, and a few more.
 * @param {SVGSVGElement} svg
 * @param {BrainView} view
 */
export function listenToKeys(svg, view) {
  svg.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionsOf(view).get(
      event.shiftKey && event.key.startsWith("Arrow") ? `Shift ${event.key}` : event.key,
    );
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
}

/**
 * @param {BrainView} view
 * @returns {Map<string, () => void>}
 */
function actionsOf(view) {
  const { picture, outline, selected } = view;
  if (!picture || !outline) return new Map();
  const { order } = picture;
  const element = selected === null ? undefined : picture.nearest(selected);
  const id = Number(element?.dataset.node ?? -1);
  const index = order.indexOf(id);
  const go = (/** @type {number | undefined} */ next) => next !== undefined && view.reveal(next);
  const parent = () => order.findLast((other) => other < id && outline.isWithin(id, other));
  const toggleBreakpoint = () => selected !== null && view.callbacks.onToggleBreakpoint(selected);
  const zoom = (/** @type {number} */ factor) => () => view.steer((camera) => camera.zoomBy(factor));
  const pan = (/** @type {number} */ x, /** @type {number} */ y) => () => view.steer((camera) => camera.panBy(x, y));
  return new Map([
    ["ArrowDown", () => go(order[index + 1])],
    ["ArrowUp", () => go(order[Math.max(0, index - 1)])],
    ["ArrowRight", () => (element?.ariaExpanded === "false" ? view.toggleFold(id) : go(order[index + 1]))],
    ["ArrowLeft", () => (element?.ariaExpanded === "true" ? view.toggleFold(id) : go(parent()))],
    ["Home", () => go(order[0])],
    ["End", () => go(order.at(-1))],
    ["Enter", toggleBreakpoint],
    ["Escape", () => view.select(null)],
    ["/", () => view.toolbar.focusSearch()],
    ["+", zoom(1 / 0.75)],
    ["=", zoom(1 / 0.75)],
    ["-", zoom(0.75)],
    ["0", () => view.steer((camera) => camera.fit())],
    ["Shift ArrowLeft", pan(PAN, 0)],
    ["Shift ArrowRight", pan(-PAN, 0)],
    ["Shift ArrowUp", pan(0, PAN)],
    ["Shift ArrowDown", pan(0, -PAN)],
  ]);
}
