/** @import { Session } from "../data/session.js" */
/** @import { View } from "../views.js" */
/** @import { WorldView } from "../world/world-view.js" */
/** @import { BrainPane } from "./brain-pane.js" */
import { Fragment, h } from "preact";
import { useEffect } from "preact/hooks";
import { Agents } from "./agents.js";
import { Controls, Readouts } from "./controls.js";
import { GalleryPage } from "./gallery.js";
import { Personality } from "./personality.js";
import { Timeline } from "./timeline.js";
import { Why } from "./why.js";
import { Icon, Mount, useStored } from "./widgets.js";

const LAYOUTS = ["World", "Both", "Brain"];

/** @param {{session: Session, world: WorldView, brain: BrainPane, views: View[]}} props */
export function App({ session, world, brain, views }) {
  const [chosen, choose] = useStored("layout", "Both");
  const { scene, gallery, condition } = session;
  useEffect(() => void (document.title = scene ? `${scene.title} · Wits` : "Wits"), [scene]);
  useEffect(() => void session.revision++, [chosen]);
  const hasWorld = session.part("picture") !== null;
  const hasMinds = session.part("roster") !== null;
  const layout = !hasWorld ? "Brain" : !hasMinds ? "World" : chosen;
  const shownGallery = session.inGallery || session.status.hasScene === false ? gallery : null;
  const view = views.find(({ isOpen }) => isOpen);
  const names = [...(hasWorld && hasMinds ? LAYOUTS : [layout]), ...views.map(({ name }) => name)];
  const show = (/** @type {string} */ name) => {
    for (const each of views) each.isOpen = each.name === name;
    if (LAYOUTS.includes(name)) choose(name);
    session.revision++;
  };
  const switcher = h(
    "div",
    { class: "segments", role: "group", "aria-label": "Layout" },
    names.map((name) =>
      h("button", { "aria-pressed": name === (view?.name ?? layout), onClick: () => show(name) }, name),
    ),
  );
  const { error } = session;
  return h(
    Fragment,
    null,
    h(Header, { session, inGallery: shownGallery !== null }, names.length > 1 && scene && !shownGallery && switcher),
    condition.problem && h("p", { class: "banner", role: "status" }, h(Icon, { name: "warning" }), condition.problem),
    error && h("p", { class: "banner error", role: "alert" }, h(Icon, { name: "warning" }), error),
    shownGallery
      ? h(GalleryPage, { session, gallery: shownGallery })
      : !scene
        ? h("main", { class: "empty" }, session.isLive ? "Waiting for the game's next tick…" : "Opening the recording…")
        : [
            view
              ? h("main", { key: view.name }, h(Mount, { element: view.element, class: "view" }))
              : h(
                  "main",
                  { class: `layout-${layout.toLowerCase()}` },
                  h(Stage, { session, world: layout === "Brain" ? null : world }),
                  layout !== "World" && h(Inspection, { session, brain }),
                ),
            h(Timeline, { session }),
          ],
  );
}

/** @param {{session: Session, inGallery: boolean, children?: any}} props */
function Header({ session, inGallery, children }) {
  const { scene, gallery, status, condition, cause } = session;
  const label = condition.label === "Live" && status.paused ? "Paused" : condition.label;
  return h(
    "header",
    null,
    h("span", { class: "brand" }, h(Icon, { name: "logo" }), "Wits"),
    !inGallery && h("h1", null, scene?.title),
    h("span", { class: `condition ${label.toLowerCase()}` }, label),
    h("span", { class: "cause", role: "status" }, cause && `Breakpoint: ${cause}`),
    children,
    gallery &&
      scene &&
      h(
        "button",
        { "aria-pressed": inGallery, onClick: () => session.showGallery(!inGallery) },
        h(Icon, { name: "gallery" }),
        "Gallery",
      ),
  );
}

/** @param {{session: Session, world: WorldView | null}} props */
function Stage({ session, world }) {
  return h(
    "section",
    { class: "panel stage" },
    h(Readouts, { session }),
    world &&
      h(
        "div",
        { class: "world" },
        h(Mount, { element: world.canvas, class: "fill" }),
        world.isMoved &&
          h(
            "div",
            { class: "fit" },
            world.canFollow &&
              h(
                "button",
                { "aria-pressed": world.isFollowing, onClick: () => world.toggleFollowing() },
                "Follow agent",
              ),
            h("button", { onClick: () => world.fit() }, "Show all"),
          ),
      ),
    h(Controls, { session }),
  );
}

/** @param {{session: Session, brain: BrainPane}} props */
function Inspection({ session, brain }) {
  const { mind, roster } = session;
  const absence =
    roster.ids.length === 0
      ? "There are no agents at this tick."
      : session.canEdit
        ? "Fetching this agent's brain…"
        : "This agent was not followed at this tick. In a crowd, only some agents' brains are kept.";
  return h(
    "div",
    { class: "inspection" },
    h(
      "section",
      { class: "panel brain" },
      h(Mount, { element: brain.element, class: "fill" }),
      !mind && h("p", { class: "fill empty" }, absence),
    ),
    h(Agents, { session }),
    h(Why, { session, mind, brain }),
    h(Personality, { session, mind, brain }),
  );
}
