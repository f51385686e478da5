/** @import { Type } from "../model/types.js" */
import { h } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

/**
 * @typedef {object} InputProps
 * @property {string} label
 * @property {string} field by which the keyboard finds it
 * @property {string} text
 * @property {Type} type
 * @property {string} placeholder
 * @property {string[]} suggestions
 * @property {(text: string) => void} onCommit
 * @property {() => void} onDone after Enter
 */

/**
 * The control for one value of a type: a list of words, a number, or a text with a list of suggestions.
 * @param {InputProps} props
 */
export function Input(props) {
  const { label, field, text, type, placeholder, suggestions, onCommit } = props;
  const words = type.is === "flag" ? ["true", "false"] : type.is === "choice" ? (type.words ?? []) : null;
  const onChange = (/** @type {Event} */ { target }) => onCommit(/** @type {HTMLSelectElement} */ (target).value);
  const options = (/** @type {string[]} */ texts) => texts.map((value) => h("option", { value }, value));
  if (words) {
    const all = options([...new Set([...words, text])].filter(Boolean));
    return h(
      "select",
      { "aria-label": label, "data-field": field, value: text, onChange },
      h("option", { value: "" }, placeholder ? `(${placeholder})` : ""),
      all,
    );
  }
  const picker = {
    class: "ed-picker",
    "aria-label": `Choose ${label}`,
    title: "Choose",
    tabIndex: -1,
    value: "",
    onChange,
  };
  return h(
    "span",
    { class: "ed-input" },
    h(TextInput, props),
    suggestions.length > 0 && h("select", picker, h("option", { value: "", hidden: true }), options(suggestions)),
  );
}

/**
 * It keeps what is being typed, whatever is drawn meanwhile, until Enter or leaving it commits that.
 * @param {InputProps} props
 */
function TextInput({ label, field, text, type, placeholder, suggestions, onCommit, onDone }) {
  const own = useRef(/** @type {HTMLInputElement | null} */ (null));
  const list = useId();
  const input = () => /** @type {HTMLInputElement} */ (own.current);
  const isTyped = () => own.current?.dataset.typed !== undefined;
  useLayoutEffect(() => void (isTyped() || input().value === text || (input().value = text)));
  const revert = () => {
    delete input().dataset.typed;
    input().value = text;
  };
  const commit = () => {
    if (!isTyped() || !input().isConnected) return;
    const typed = input().value.trim();
    const isUnreadable = input().validity.badInput;
    revert();
    if (typed !== text && !isUnreadable) onCommit(typed);
  };
  const isNumber = type.is === "range" && (text === "" || /^-?\d+(\.\d+)?$/.test(text));
  return [
    h("input", {
      ...{
        ref: own,
        "aria-label": label,
        "data-field": field,
        placeholder,
        list,
        spellcheck: false,
        autocomplete: "off",
      },
      ...(isNumber
        ? { type: "number", min: type.least, max: type.most, step: type.whole ? 1 : "any" }
        : { type: "text" }),
      onInput: () => (input().dataset.typed = ""),
      onChange: commit,
      onBlur: commit,
      onrevert: revert,
      onKeyDown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter") return;
        commit();
        onDone();
      },
    }),
    h(
      "datalist",
      { id: list },
      suggestions.map((value) => h("option", { value })),
    ),
  ];
}
