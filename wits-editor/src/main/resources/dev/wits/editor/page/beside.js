/** @import { Session } from "wits/data/session.js" */
/** @import { WorldView } from "wits/world/world-view.js" */
import { h } from "preact";
import { Mount } from "wits/panels/widgets.js";
import { viewMakers } from "wits/views.js";
import { Editor } from "./editor.js";

const FRAGMENT = "#edit";
const MOST_LISTED = 200;

viewMakers.push((session, world) => {
  const editor = new Editor(() => h(Game, { session, world, key: openings }));
  /** The page's own panels take the world's canvas back each time that the editor closes. */
  let openings = 0;
  /** @type {unknown[]} */
  let shown = [];
  return {
    name: "Edit",
    element: editor.element,
    // It is in the address, so that a reload comes back to the editor.
    get isOpen() {
      return location.hash === FRAGMENT;
    },
    set isOpen(isOpen) {
      history.replaceState(null, "", location.search + (isOpen ? FRAGMENT : ""));
    },
    draw() {
      const { mind, roster, status } = session;
      editor.awaitsAgent = !mind && session.part("roster") !== null;
      const isNew = editor.element.isConnected && !editor.element.contains(world.canvas) && session.part("picture");
      const now = [status.selected, mind?.brain, roster, (openings += Number(Boolean(isNew)))];
      if (now.some((each, i) => each !== shown[i])) {
        if (now[0] !== shown[0] || now[1] !== shown[1]) editor.find();
        shown = now;
        editor.draw();
      }
      editor.hearBanner(session.error);
      editor.light(mind);
    },
  };
});

/**
 * The world, and a way to choose whose brain is edited.
 * @param {{session: Session, world: WorldView}} props
 */
function Game({ session, world }) {
  const { roster, status } = session;
  const listed = roster.ids
    .map((id, i) => ({ id, name: roster.names[i] }))
    .filter(({ id }, i) => i < MOST_LISTED || id === status.selected);
  const onChange = (/** @type {Event} */ { target }) =>
    session.select(Number(/** @type {HTMLSelectElement} */ (target).value));
  return h(
    "section",
    { class: "panel ed-game", "aria-label": "Game" },
    h(
      "header",
      null,
      h("h2", null, "Agent"),
      h(
        "select",
        { "aria-label": "Agent", value: status.selected, onChange },
        listed.map(({ id, name }) => h("option", { value: id }, name)),
      ),
    ),
    session.part("picture") && h("div", { class: "world" }, h(Mount, { element: world.canvas, class: "fill" })),
  );
}
