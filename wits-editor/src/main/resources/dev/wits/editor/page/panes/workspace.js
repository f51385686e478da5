/** @import { Bench } from "../bench.js" */
/** @import { Command } from "../commands.js" */
import { h } from "preact";
import { Mount } from "wits/panels/widgets.js";
import { COMMANDS } from "../commands.js";
import { withNewEntry } from "../model/edits.js";
import { Form } from "./form.js";
import { Palette } from "./palette.js";

/**
 * The panes of a brain that is open.
 * @param {{bench: Bench, isLive: boolean}} props
 */
export function Workspace({ bench, isLive }) {
  return [
    h(Palette, { bench }),
    h(
      "section",
      { class: "panel ed-stage", "aria-label": "Picture" },
      h(Tools, { bench }),
      h(Conflict, { bench }),
      h(Sheets, { bench }),
      h(
        "div",
        { class: "ed-frame" },
        h(Mount, { element: bench.picture.element, class: "fill" }),
        bench.showsHelp && h(Help, null),
      ),
      h(Status, { bench, isLive }),
    ),
    h("div", { class: "ed-details" }, h(Form, { bench }), h(Text, { bench })),
  ];
}

/** @param {{bench: Bench}} props */
function Tools({ bench }) {
  const { selected, drafts } = bench.desk;
  const button = (/** @type {Command} */ { name, keys, icon, can, run }) =>
    icon &&
    h(
      "button",
      {
        ...{ class: "ed-tool", "aria-label": name, title: `${name} (${keysInWords(keys[0])})`, tabIndex: -1 },
        disabled: !can(selected, bench),
        onClick: () => {
          bench.picture.focus();
          run(bench.desk.selected, bench);
        },
      },
      h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: icon })),
      h("span", null, name),
    );
  const isSaved = drafts.unsaved.length === 0;
  return h(
    "div",
    { class: "ed-tools", role: "toolbar", "aria-label": "Edits" },
    COMMANDS.slice(0, -1).map((group) => h("div", null, group.map(button))),
    h(
      "button",
      { class: isSaved ? "ed-save" : "ed-save ed-primary", title: "Ctrl+S", onClick: () => bench.save() },
      isSaved ? "Saved" : "Save",
    ),
  );
}

/** @param {string} keys */
function keysInWords(keys) {
  return keys.replace("Arrow", "");
}

/** @param {{bench: Bench}} props */
function Conflict({ bench: { desk } }) {
  const files = desk.drafts.conflicts.flatMap((name) => desk.drafts.disk.get(name) ?? []);
  const what = files
    .map(({ label, version }) => `${label} has ${version ? "changed on" : "gone from the"} disk`)
    .join(", and ");
  return (
    files.length > 0 &&
    h(
      "div",
      { class: "ed-conflict", role: "alert" },
      h("span", null, `${what} since you began. Undo brings back the version that you do not keep.`),
      h("button", { onClick: () => desk.settle(true) }, "Save mine over it"),
      h("button", { onClick: () => desk.settle(false) }, "Take the disk's"),
    )
  );
}

/** @param {{bench: Bench}} props */
function Sheets({ bench }) {
  const { sketch, sheet, faults } = bench.desk;
  const parts = sketch.tops[0].slotOf("parts");
  const faulty = faults.filter(({ isWarning }) => !isWarning).map(({ key }) => sketch.byKey.get(key)?.sheet);
  return h(
    "nav",
    { class: "ed-tabs", "aria-label": "The brain and its parts" },
    sketch.sheets.map((each) =>
      h(
        "button",
        {
          class: faulty.includes(each) ? "ed-has-fault" : "",
          "aria-current": each === sheet,
          ref: each === sheet ? bringIntoView : undefined,
          tabIndex: -1,
          onClick: () => bench.showSheet(each),
        },
        each.sort === "entry" ? each.name : "Brain",
      ),
    ),
    parts &&
      h("button", { class: "ed-new", onClick: () => bench.build((version) => withNewEntry(version, parts)) }, "+ Part"),
  );
}

/** @param {HTMLElement | null} tab */
function bringIntoView(tab) {
  tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {{bench: Bench, isLive: boolean}} props */
function Status({ bench, isLive }) {
  const { notice, faults, drafts, sketch } = bench.desk;
  const from = sketch.byKey.get(bench.arrowFrom);
  const isFaulty = faults.some(({ isWarning }) => !isWarning);
  const usual =
    drafts.isAtRisk && drafts.unsaved.length > 0
      ? "This browser cannot keep unsaved work, so save before you leave."
      : !isLive
        ? ""
        : isFaulty
          ? "The game keeps the last brain that had no fault."
          : drafts.unsaved.length > 0
            ? "Save, and the game goes on with this brain."
            : "";
  const text = from
    ? `Arrow from ${from.name}: click its target, or select that and press Enter.`
    : notice.isBad
      ? notice.text
      : `${notice.text} ${usual}`.trim();
  return h(
    "footer",
    null,
    h("span", { role: "status", class: notice.isBad && !from ? "ed-bad" : "" }, text),
    h("button", { "aria-pressed": bench.showsHelp, onClick: () => bench.toggleHelp() }, "Keys"),
  );
}

function Help() {
  const rows = [
    ["Select", "Up, Down"],
    ["Fold, unfold", "Left, Right"],
    ["Back to the picture; deselect", "Escape"],
    ...COMMANDS.flat().map(({ name, keys }) => [name, keysInWords(keys[0])]),
  ];
  return h(
    "dl",
    { class: "ed-help" },
    rows.map(([name, keys]) => h("div", null, h("dt", null, name), h("dd", null, keys))),
  );
}

/** @param {{bench: Bench}} props */
function Text({ bench }) {
  const { desk } = bench;
  const { sketch, selected, faults, drafts } = desk;
  const count = faults.filter(({ isWarning }) => !isWarning).length;
  const elsewhere = faults.filter(({ file }) => !sketch.files.has(file));
  const isEmpty = sketch.tops[0].value?.type === "blank";
  const verdict = isEmpty ? "Empty" : count === 0 ? "No faults" : `${count} ${count === 1 ? "fault" : "faults"}`;
  const next = faults.find(({ file, key }) => sketch.files.has(file) && key !== selected.key) ?? faults[0];
  return h(
    "section",
    { class: "panel ed-text", "aria-label": "Text" },
    h(
      "nav",
      { class: "ed-tabs", "aria-label": "Files" },
      sketch.tops.map(({ file }) =>
        h(
          "button",
          {
            "aria-current": file === selected.file,
            title: `${file}: its traits, memory, events and parts`,
            onClick: () => desk.select(file),
          },
          drafts.disk.get(file)?.label,
          drafts.unsaved.includes(file) && " •",
        ),
      ),
      h(
        "button",
        {
          class: `ed-verdict ${count > 0 ? "ed-bad" : ""}`,
          "aria-busy": !desk.isChecked,
          onClick: () => next && bench.text.goTo(next),
        },
        verdict,
      ),
    ),
    h(Mount, { element: bench.text.element, class: "ed-frame" }),
    elsewhere.map(({ file, line, text }) => h("p", { class: "ed-note ed-fault" }, `${file}:${line}: ${text}`)),
  );
}
