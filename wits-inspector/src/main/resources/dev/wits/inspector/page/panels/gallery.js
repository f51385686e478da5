/** @import { Session } from "../data/session.js" */
/** @import { Gallery, Shape } from "../data/types.js" */
import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { drawPicture, WHOLE } from "../world/picture.js";

/** A thumbnail stands alone: it refers to no parts and no agents. */
const NO_SOURCE = {
  part: () => null,
  showsOverlay: () => false,
  roster: { ids: [], names: [] },
  status: { selected: -1, overlays: {} },
};

/** @param {{session: Session, gallery: Gallery}} props */
export function GalleryPage({ session, gallery }) {
  useEffect(() => session.send("gallery"), []);
  const cards = gallery.cards.map(({ title, blurb, picture }, index) => {
    const current = title === session.scene?.title;
    function choose() {
      if (!current) session.send("choose", { x: index });
      session.showGallery(false);
    }
    return h(
      "button",
      { class: "card", "aria-current": current, onClick: choose },
      h(Thumbnail, { picture }),
      h("b", null, title, current && h("small", null, "playing")),
      h("span", null, blurb),
    );
  });
  return h(
    "main",
    { class: "gallery" },
    h(
      "div",
      null,
      h("h2", null, gallery.title),
      h("p", null, gallery.introduction),
      h("div", { class: "cards" }, cards),
    ),
  );
}

/** @param {{picture?: Shape[]}} props */
function Thumbnail({ picture }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useEffect(() => {
    const element = canvas.current;
    if (!element || !picture) return undefined;
    const observer = new ResizeObserver(() => drawPicture(element, picture, NO_SOURCE, WHOLE));
    observer.observe(element);
    return () => observer.disconnect();
  }, [picture]);
  return h("canvas", { ref: canvas });
}
