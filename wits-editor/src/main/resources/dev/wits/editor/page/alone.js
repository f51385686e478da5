import { h, render } from "preact";
import { Icon, Mount } from "wits/panels/widgets.js";
import { Editor } from "./editor.js";

const editor = new Editor(null);
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

function draw() {
  const path = editor.bench?.desk.brain ?? "";
  const name = path.replace(/.*\//, "") || "Editor";
  document.title = `${name} · Wits`;
  const brand = h("span", { class: "brand" }, h(Icon, { name: "logo" }), "Wits");
  const header = h("header", null, brand, h("h1", null, name), h("span", { class: "ed-path" }, path));
  render([header, h("main", { class: "ed-alone" }, h(Mount, { element: editor.element, class: "view" }))], root);
}

draw();
editor.draw();
editor.find().then(draw);
