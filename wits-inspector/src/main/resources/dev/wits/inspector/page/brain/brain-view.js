/** @import { Brain, Live } from "../data/types.js" */

/**
 * Lists a brain's nodes, and marks those that run.
 * @param {HTMLElement} element
 * @param {{onSelect: (id: number | null) => void, onToggleBreakpoint: (id: number) => void}} callbacks
 */
export function createBrainView(element, callbacks) {
  const list = element.appendChild(Object.assign(document.createElement("div"), { className: "bv-list" }));
  return {
    /** @param {Brain} brain */
    setBrain(brain) {
      const rows = brain.nodes.map(({ id, path }) =>
        Object.assign(document.createElement("div"), {
          textContent: path,
          onclick: () => callbacks.onToggleBreakpoint(id),
        }),
      );
      list.replaceChildren(...rows);
    },
    /** @param {Live} live */
    update: (live) => live.nodes.forEach((node, id) => list.children[id].setAttribute("data-activity", node.activity)),
    /** @param {number[]} ids */
    setBreakpoints: (ids) => [...list.children].forEach((row, id) => row.classList.toggle("bv-stop", ids.includes(id))),
    /** @param {number} id */
    reveal: (id) => list.children[id].scrollIntoView(),
  };
}
