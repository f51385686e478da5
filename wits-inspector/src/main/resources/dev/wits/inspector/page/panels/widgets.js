import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../data/stored.js";

/** How long a slider trusts the viewer's hand over the game's answer, which lags it. */
const HOLD_MILLISECONDS = 500;

const ICONS = {
  logo: "M3 6l4.5 12L12 9l4.5 9L21 6",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  back: "M6 6v12M18 6l-8 6 8 6z",
  forward: "M18 6v12M6 6l8 6-8 6z",
  gallery: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  chart: "M3 17l5-7 4 5 4-9 5 7",
  stop: "M9 4h6l5 5v6l-5 5H9l-5-5V9z",
  quiet: "M6 12h12",
  close: "M6 6l12 12M18 6L6 18",
  reset: "M5 5v5h5M5.5 10a7 7 0 1 1-.2 4",
};

/** @param {{name: keyof ICONS}} props */
export function Icon({ name }) {
  return h("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}

/**
 * A button that is only an icon.
 * @param {{name: keyof ICONS, label: string, pressed?: boolean, onClick: () => void}} props
 */
export function IconButton({ name, label, pressed, onClick }) {
  const props = { class: "bare", title: label, "aria-label": label, "aria-pressed": pressed, onClick };
  return h("button", props, h(Icon, { name }));
}

/**
 * State that outlives a reload of the tab.
 * @template T
 * @param {string} key
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useStored(key, initial) {
  const [value, setValue] = useState(() => recall(key, initial));
  return [
    value,
    (next) => {
      remember(key, next);
      setValue(next);
    },
  ];
}

/**
 * A panel that shows one of several things.
 * @param {{class: string, tab: string, onTab: (name: string) => void, tabs: Record<string, () => any>,
 *   counts: Record<string, number>}} props
 */
export function Tabs({ class: className, tab, onTab, tabs, counts }) {
  const buttons = Object.keys(tabs).map((name) =>
    h(
      "button",
      { role: "tab", "aria-selected": name === tab, onClick: () => onTab(name) },
      name,
      counts[name] > 0 && h("span", { class: "count" }, counts[name]),
    ),
  );
  return h(
    "section",
    { class: `panel ${className}` },
    h("div", { class: "tabs", role: "tablist" }, buttons),
    h("div", { class: "scroll", role: "tabpanel", key: tab }, tabs[tab]?.()),
  );
}

/**
 * Clears a canvas, and fits it to its place on the page, in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function sizedContext(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  return { context, width, height };
}

/** @param {string} text */
export function hint(text) {
  return h("p", { class: "hint" }, text);
}

/** @param {import("../data/types.js").Value} value */
export function shown(value) {
  return typeof value === "number" ? String(Number(value.toPrecision(6))) : String(value);
}

/**
 * Places an element that draws itself.
 * @param {{element: HTMLElement, class: string}} props
 */
export function Mount({ element, class: className }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element]);
  return h("div", { class: className, ref: holder });
}

/**
 * A slider with a field for typing the number.
 * @param {{label: string, value: number, min: number, max: number, step: number, disabled: boolean,
 *   onChange: (value: number) => void}} props
 */
export function Slider({ label, value, min, max, step, disabled, onChange }) {
  const [hand, setHand] = useState(/** @type {number | null} */ (null));
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const timer = useRef(0);
  /** @param {number} next */
  function change(next) {
    if (!Number.isFinite(next)) return;
    setHand(next);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setHand(null), HOLD_MILLISECONDS);
    onChange(next);
  }
  /** @type {(event: Event) => HTMLInputElement} */
  const input = (event) => /** @type {HTMLInputElement} */ (event.target);
  const current = hand ?? value;
  return h(
    "span",
    { class: "slider" },
    h("input", {
      type: "range",
      "aria-label": label,
      min,
      max,
      step,
      value: current,
      style: { "--filled": `${(100 * (current - min)) / (max - min)}%` },
      disabled,
      onInput: (event) => change(input(event).valueAsNumber),
    }),
    h("input", {
      type: "text",
      inputMode: "decimal",
      "aria-label": `${label}, as a number`,
      value: typed ?? number(current),
      disabled,
      onInput: (event) => setTyped(input(event).value),
      onKeyDown: (event) => event.key === "Enter" && input(event).blur(),
      onBlur: () => {
        if (typed?.trim()) change(Number(typed.replace(",", ".")));
        setTyped(null);
      },
    }),
  );
}

/** @param {number | null} value */
export function number(value) {
  if (value === null) return "–";
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 60) return `${Math.max(0, seconds).toFixed(1)} s`;
  return `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}
