/** @import { Session } from "../data/session.js" */
/** @import { Strand } from "../data/types.js" */
import { h } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isTrouble } from "../data/history.js";
import { labelOf } from "../data/strands.js";
import { Icon } from "./widgets.js";

const ROW_PIXELS = 34;
/** Only these rows exist, however many agents there are. */
const ROWS = 16;
const SEARCH_FROM = 9;

/** @param {{session: Session}} props */
export function Agents({ session }) {
  const { ids, names } = session.roster;
  const { selected } = session.status;
  const [query, setQuery] = useState("");
  const [scroll, setScroll] = useState(0);
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const matches = useMemo(() => {
    const wanted = query.trim().toLowerCase();
    return [...names.keys()].filter((index) => names[index].toLowerCase().includes(wanted));
  }, [names, query]);
  const first = Math.max(0, Math.min(Math.floor(scroll / ROW_PIXELS) - 2, matches.length - ROWS));
  const visible = matches.slice(first, first + ROWS);
  const peeked = visible.map((index) => ids[index]).join();
  useEffect(() => session.send("peek", { text: peeked }), [peeked, names, session.canEdit]);
  useLayoutEffect(() => {
    const top = matches.indexOf(ids.indexOf(selected)) * ROW_PIXELS;
    const box = list.current;
    if (box && top >= 0) box.scrollTop = Math.max(Math.min(box.scrollTop, top), top + ROW_PIXELS - box.clientHeight);
  }, [selected]);

  const doing = session.part("strands") ?? {};
  const warned = new Set(session.history.marks.filter(isTrouble).map((mark) => mark.agent));
  const rows = visible.map((index, row) =>
    h(
      "button",
      {
        key: ids[index],
        class: "agent",
        style: { top: `${(first + row) * ROW_PIXELS}px` },
        "aria-pressed": ids[index] === selected,
        onClick: () => session.select(ids[index]),
      },
      h("b", null, warned.has(ids[index]) && h(Icon, { name: "warning" }), names[index]),
      trail(doing[ids[index]] ?? [{ trail: ["…"] }]),
    ),
  );
  const count = (query ? `${matches.length.toLocaleString("en")} of ` : "") + ids.length.toLocaleString("en");
  return h(
    "section",
    { class: "panel agents" },
    h("h2", null, "Agents", h("small", null, count)),
    (ids.length >= SEARCH_FROM || query) &&
      h("input", {
        type: "search",
        placeholder: "Find an agent",
        "aria-label": "Find an agent",
        value: query,
        onInput: (event) => setQuery(/** @type {HTMLInputElement} */ (event.target).value),
      }),
    h(
      "div",
      { class: "scroll", ref: list, onScroll: () => setScroll(list.current?.scrollTop ?? 0) },
      h("div", { class: "rows", style: { height: `${matches.length * ROW_PIXELS}px` } }, rows),
    ),
  );
}

/**
 * What an agent does. The states around it give up their room first.
 * @param {Strand[]} strands
 */
function trail(strands) {
  const around = strands[0]?.trail.slice(0, -1) ?? [];
  return h(
    "span",
    { class: "trail", title: labelOf(strands) },
    around.length > 0 && h("span", { class: "around" }, `${around.join(" › ")} › `),
    h("span", null, labelOf(strands, around.length)),
  );
}
