/** @import { Session } from "../data/session.js" */
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { labelOf, shortenings } from "../data/strands.js";
import { FONT } from "../world/pen.js";
import { PlotChooser, plotsOf } from "./plots.js";
import { Icon, sizedContext } from "./widgets.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const BANDS = ["#27506b", "#4a3f78", "#2a5f52", "#6a4a35", "#683a58", "#37477f", "#55592d", "#245a63"];
const FLAGS = { warning: "#f5c451", failure: "#ff7a85", breakpoint: "#ff7a85" };

/** @param {{session: Session}} props */
export function Timeline({ session }) {
  const { history, status, frame } = session;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => void (canvas.current && drawTrack(canvas.current, session)));
  /** @type {(label: string, key: string, icon: "back" | "play" | "pause" | "forward", onClick: () => void) => any} */
  const button = (label, key, icon, onClick) =>
    h("button", { class: icon, "aria-label": label, title: `${label} (${key})`, onClick }, h(Icon, { name: icon }));
  const playing = session.isLive && !status.paused;
  const behind = history.tick(history.last) - history.tick(frame);
  return h(
    "footer",
    { class: "timeline" },
    plotsOf(session),
    h(
      "div",
      { class: "transport" },
      button("Step back", "comma", "back", () => session.step(-1)),
      button(status.paused ? "Play" : "Pause", "space", status.paused ? "play" : "pause", () => session.togglePause()),
      button("Step forward", "full stop", "forward", () => session.step(1)),
      h(
        "div",
        { class: "segments", role: "group", "aria-label": "Speed" },
        SPEEDS.map((speed) =>
          h("button", { "aria-pressed": speed === status.speed, onClick: () => session.setSpeed(speed) }, `${speed}×`),
        ),
      ),
      h(PlotChooser, { session }),
    ),
    h(
      "div",
      { class: "track" },
      h("canvas", { ref: canvas }),
      h("input", {
        type: "range",
        "aria-label": "Timeline",
        min: history.first,
        max: history.last,
        value: playing ? history.last : frame,
        onPointerDown: () => session.pause(),
        onInput: (event) => session.seek(/** @type {HTMLInputElement} */ (event.target).valueAsNumber),
      }),
    ),
    h(
      "div",
      { class: "clock" },
      h("b", null, "tick ", h("span", { id: "tick" }, history.tick(frame))),
      h(
        "span",
        null,
        !session.isLive ? `of ${history.tick(history.last)}` : playing || behind === 0 ? "now" : `${behind} ago`,
      ),
    ),
  );
}

/**
 * Draws what the selected agent was doing as bands, with a flag at each warning and breakpoint.
 * @param {HTMLCanvasElement} canvas
 * @param {Session} session
 */
function drawTrack(canvas, { history, status }) {
  const { context, width, height } = sizedContext(canvas);
  context.font = `11px ${FONT}`;
  context.textBaseline = "middle";
  /** @type {(frame: number) => number} */
  const place = (frame) => ((frame - history.first) / Math.max(1, history.last - history.first)) * width;
  const decisions = history.marks.filter((mark) => mark.kind === "decision" && mark.agent === status.selected);
  const atFirst = { frame: history.first, strands: history.part(history.first, "strands")?.[status.selected] };
  const bands = [atFirst, ...decisions];
  bands.forEach(({ frame, strands = [] }, i) => {
    const label = labelOf(strands);
    const left = place(frame);
    const room = place(bands[i + 1]?.frame ?? history.last) - left;
    if (!label) return;
    context.fillStyle = colorOf(label);
    context.fillRect(left, 0, room > 4 ? room - 1 : room, height);
    context.fillStyle = "#e6eaf5";
    const fitting = room > 30 && shortenings(strands).find((each) => context.measureText(each).width < room - 10);
    if (fitting) context.fillText(fitting, left + 5, height / 2 + 1);
  });
  for (const { kind, frame } of history.marks) {
    if (kind === "decision") continue;
    const x = place(frame);
    context.fillStyle = FLAGS[kind];
    context.beginPath();
    if (kind === "breakpoint") context.arc(x, 5, 4, 0, 2 * Math.PI);
    else
      [
        [-5, 0],
        [5, 0],
        [0, 9],
      ].forEach(([right, down]) => context.lineTo(x + right, down));
    context.fill();
  }
}

/** @type {Map<string, string>} */
const colors = new Map();

/**
 * Hands the colours out in turn, so that the few things that one agent does all differ.
 * @param {string} label
 */
function colorOf(label) {
  if (colors.size > 1000) colors.clear();
  const color = colors.get(label) ?? BANDS[colors.size % BANDS.length];
  colors.set(label, color);
  return color;
}
