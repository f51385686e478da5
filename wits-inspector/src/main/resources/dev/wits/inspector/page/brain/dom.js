/** @import { Block, Stage } from "./types.js" */

/**
 * Adds an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} className
 * @param {Record<string, string | number>} attributes
 */
export function add(parent, tag, className = "", attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  if (className) element.setAttribute("class", className);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

/**
 * Adds an HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} className
 */
export function addHtml(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/**
 * @param {Element} parent
 * @param {string} text
 * @param {string} description
 * @param {() => void} action
 */
export function addButton(parent, text, description, action) {
  const button = addHtml(parent, "button", "bv-button", text);
  Object.assign(button, { type: "button", title: description, onclick: action });
  if (text.length < 2) button.ariaLabel = description;
  return button;
}

/**
 * Adds a group whose origin is the point.
 * @param {Element} parent
 * @param {number} x
 * @param {number} y
 */
export function addGroup(parent, x, y, className = "") {
  return add(parent, "g", className, { transform: `translate(${x} ${y})` });
}

/**
 * Adds one line of text, whose middle is at the height y.
 * @param {Element} parent
 * @param {string} className
 * @param {number} x
 * @param {number} y
 */
export function addText(parent, className, x, y, text = "") {
  const element = add(parent, "text", className, { x, y: y + 4 });
  element.textContent = text;
  return element;
}

/**
 * @param {Block} block
 * @param {Element} parent
 * @param {Stage} stage
 * @param {number} x
 * @param {number} y
 */
export function place(block, parent, stage, x, y) {
  const group = addGroup(parent, x, y);
  block.draw(group, stage);
  return group;
}

/**
 * Wraps a change to the page so that it is made only when its value differs from the last.
 * @template Value
 * @param {(value: Value) => void} apply
 * @returns {(value: Value) => void}
 */
export function onChange(apply) {
  /** @type {Value | undefined} */
  let last;
  return (value) => {
    if (value !== last) apply((last = value));
  };
}

/**
 * @param {Element} element
 * @param {string} name
 */
export function attributeSetter(element, name) {
  return onChange((/** @type {string | number} */ value) => element.setAttribute(name, String(value)));
}
