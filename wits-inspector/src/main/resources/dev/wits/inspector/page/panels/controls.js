/** @import { Session } from "../data/session.js" */
/** @import { Control } from "../data/types.js" */
import { h } from "preact";
import { Slider } from "./widgets.js";

/**
 * Works the control that has this hot key, and returns false if none has.
 * @param {Session} session
 * @param {string} key
 * @param {boolean} repeated
 */
export function pressHotKey(session, key, repeated) {
  const control = session.scene?.controls.find(({ keys }) => keys.includes(key));
  if (!control) return false;
  if (repeated && control.kind !== "slider") return true;
  if (control.kind === "overlay") session.toggleOverlay(control.label);
  else if (session.canEdit) session.send("hot-key", { name: key });
  return true;
}

/** @param {{session: Session}} props */
export function Readouts({ session }) {
  const values = session.part("controls") ?? [];
  const readouts = (session.scene?.controls ?? []).flatMap(({ kind, label }, index) =>
    kind === "readout" ? [h("div", { class: "readout" }, h("dt", null, label), h("dd", null, values[index]))] : [],
  );
  return readouts.length > 0 ? h("dl", { class: "readouts" }, readouts) : null;
}

/** @param {{session: Session}} props */
export function Controls({ session }) {
  const { scene } = session;
  const values = session.part("controls") ?? [];
  const controls = (scene?.controls ?? []).flatMap((control, index) =>
    control.kind === "readout" ? [] : [h(OneControl, { session, control, index, value: values[index] })],
  );
  if (controls.length === 0 && !scene?.note) return null;
  return h("div", { class: "controls" }, controls, scene?.note && h("p", { class: "note" }, scene.note));
}

/** @param {string | undefined} key */
function hint(key) {
  return key && h("kbd", { "aria-hidden": true }, key.replace(/^Arrow/, ""));
}

/** @param {{session: Session, control: Control, index: number, value: any}} props */
function OneControl({ session, control, index, value }) {
  const { kind, label, keys, options = [], min = 0, max = 1, step = 1 } = control;
  const disabled = !session.canEdit;
  /** @type {(next: unknown) => void} */
  const onChange = (next) => session.send("control", { x: index, text: String(next) });
  if (kind === "choice") {
    const buttons = options.map((option, i) =>
      h(
        "button",
        { "aria-pressed": option === value, disabled, onClick: () => onChange(option) },
        keys.length > 1 && hint(keys[i]),
        option,
      ),
    );
    return h(
      "div",
      { class: "control", role: "group", "aria-label": label },
      h("span", { class: "label" }, label, keys.length === 1 && hint(keys[0])),
      h("span", { class: "segments" }, buttons),
    );
  }
  if (kind === "slider") {
    return h(
      "div",
      { class: "control" },
      h("span", { class: "label" }, label, keys.map(hint)),
      h(Slider, { label, value, min, max, step, disabled, onChange }),
    );
  }
  if (kind === "button") return h("button", { disabled, onClick: () => onChange("") }, label, hint(keys[0]));
  const state =
    kind === "overlay"
      ? { "aria-checked": session.showsOverlay(label), onClick: () => session.toggleOverlay(label) }
      : { "aria-checked": value, disabled, onClick: () => onChange(!value) };
  return h("button", { role: "switch", ...state }, label, hint(keys[0]));
}
