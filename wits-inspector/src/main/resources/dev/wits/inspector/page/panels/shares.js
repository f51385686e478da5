/** @import { Session } from "../data/session.js" */
/** @import { Mind } from "../data/types.js" */
/** @import { BrainPane } from "./brain-pane.js" */
import { h } from "preact";
import { useMemo } from "preact/hooks";
import { sharesOf } from "../data/shares.js";
import { hint } from "./widgets.js";

const MOST_ROWS = 300;
const FRAMES_PER_COUNT = 30;

/**
 * Counts through the whole timeline, which is done only now and then while a game adds to it.
 * @param {Session} session
 */
export function useShares({ history, status, isLive }) {
  const stage =
    isLive && !status.paused && history.last > FRAMES_PER_COUNT
      ? -Math.floor(history.last / FRAMES_PER_COUNT)
      : history.revision;
  return useMemo(() => sharesOf(history, status.selected), [history, status.selected, stage]);
}

/**
 * Each node's share of the time.
 * @param {{session: Session, mind: Mind, brain: BrainPane}} props
 */
export function Shares({ session, mind, brain }) {
  const { total, shares } = useShares(session);
  const { nodes } = mind.brain;
  /** @type {Map<number, number>} */
  const depths = new Map([[-1, -1]]);
  const rows = [];
  for (const { id, parent, name, path } of nodes) {
    const above = depths.get(parent);
    if (above === undefined || rows.length === MOST_ROWS) continue;
    const { ticks = 0, runs = 0 } = shares.get(path) ?? {};
    const isEcho = name === nodes[parent]?.name && nodes[parent].children.length === 1;
    // What has never run stands for all that is inside it.
    if (ticks > 0) depths.set(id, above + Number(!isEcho));
    if (isEcho) continue;
    const percent = (100 * ticks) / Math.max(1, total);
    rows.push(
      h(
        "button",
        {
          key: id,
          class: `row share${ticks > 0 ? "" : " unused"}`,
          style: { paddingLeft: `${10 + 8 * Math.min(above + 1, 10)}px`, "--share": `${percent}%` },
          title: `${ticks} ticks, in ${runs} ${runs === 1 ? "stretch" : "stretches"}`,
          onClick: () => brain.reveal(id),
        },
        h("span", { class: "detail" }, name),
        h("time", null, ticks === 0 ? "never" : percent < 1 ? "<1%" : `${Math.round(percent)}%`),
      ),
    );
  }
  return [hint(`Of the ${total.toLocaleString("en")} ticks that are kept.`), rows];
}
