/** @import { Session } from "../data/session.js" */
/** @import { Quantity } from "../data/quantities.js" */
import { h } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isNumeric, keyOf, quantitiesOf, seriesOf, titleOf, watchOf } from "../data/quantities.js";
import { optionsOf } from "./breakpoints.js";
import { IconButton, number, sizedContext } from "./widgets.js";

const COLORS = ["#6ea8ff", "#4ade9b", "#f5c451", "#d79bff"];
const INSET = 4;

/**
 * Adds a plot of any number that the selected agent or the game has now.
 * @param {{session: Session}} props
 */
export function PlotChooser({ session }) {
  const { mind, scene } = session;
  const values = session.part("controls") ?? [];
  const readouts = (scene?.controls ?? []).flatMap(({ kind, label }, i) =>
    kind === "readout"
      ? { source: /** @type {const} */ ("readout"), path: "", name: label, value: values[i] ?? "" }
      : [],
  );
  const numbers = [...(mind ? quantitiesOf(mind) : []), ...readouts].filter(({ value }) => isNumeric(value));
  /** @param {Event} event */
  function onChange({ target }) {
    const select = /** @type {HTMLSelectElement} */ (target);
    if (!session.plots.includes(select.value)) session.togglePlot(select.value);
    select.value = "";
    select.blur();
  }
  return h(
    "select",
    { class: "plot-chooser", "aria-label": "Plot a number", disabled: numbers.length === 0, onChange },
    h("option", { value: "", hidden: true }, "Plot…"),
    optionsOf(numbers),
  );
}

/**
 * The numbers that the viewer has chosen, each on a strip as long as the timeline.
 * @param {Session} session
 */
export function plotsOf(session) {
  return session.plots.map((key, i) => h(Plot, { key, session, quantity: watchOf(key), color: COLORS[i] }));
}

/** @param {{session: Session, quantity: Quantity, color: string}} props */
function Plot({ session, quantity, color }) {
  const { history, frame, status } = session;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const series = useMemo(() => seriesOf(session, quantity), [history, history.revision, status.selected]);
  const [low, high] = useMemo(() => d3.extent(series), [series]);
  const at = frame - history.first;
  useLayoutEffect(() => void (canvas.current && draw(canvas.current, series, low ?? 0, high ?? 0, at, color)));
  /** @param {PointerEvent} event */
  function seek({ buttons, offsetX }) {
    const share = offsetX / (canvas.current?.clientWidth ?? 1);
    if (buttons === 1) session.seek(Math.round(history.first + share * (history.last - history.first)));
  }
  const title = titleOf(quantity);
  const range = low === undefined || high === undefined ? "no value" : `${number(low)} to ${number(high)}`;
  return h(
    "div",
    { class: "plot", style: { color } },
    h(
      "div",
      { class: "legend" },
      h("b", { title }, title),
      h("small", null, range),
      h(IconButton, {
        name: "close",
        label: `Remove the plot of ${title}`,
        onClick: () => session.togglePlot(keyOf(quantity)),
      }),
    ),
    h("canvas", {
      ref: canvas,
      role: "img",
      "aria-label": `${title}, ${range}`,
      onPointerDown: seek,
      onPointerMove: seek,
    }),
    h("output", null, number(Number.isFinite(series[at]) ? series[at] : null)),
  );
}

/**
 * Draws each value as a step, with a gap where there is none.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} series
 * @param {number} low
 * @param {number} high
 * @param {number} at the index of the frame on show
 * @param {string} color
 */
function draw(canvas, series, low, high, at, color) {
  const { context, width, height } = sizedContext(canvas);
  const x = d3.scaleLinear([0, Math.max(1, series.length - 1)], [0, width]);
  const y = d3.scaleLinear([low, high], [height - INSET, INSET]);
  // Frames that share a pixel are drawn as their least and their greatest, so that no spike is lost.
  const stride = Math.ceil(series.length / (2 * width || 1));
  let isDown = false;
  for (let i = 0; i < series.length; i += stride) {
    const [least, most] = d3.extent(series.slice(i, i + stride));
    if (least !== undefined && most !== undefined) {
      if (!isDown) context.moveTo(x(i), y(least));
      context.lineTo(x(i), y(least));
      context.lineTo(x(i + stride), y(most));
    }
    isDown = least !== undefined;
  }
  Object.assign(context, { strokeStyle: color, lineWidth: 1.5, lineJoin: "round", lineCap: "round" });
  context.stroke();
  context.fillStyle = "#fff8";
  context.fillRect(Math.min(x(at), width - 1), 0, 1, height);
}
