/** @import { Bench } from "./bench.js" */
/** @import { Item, Slot } from "./model/item.js" */
import { canLink, canUnwrap, deleted, fits, moved, pasted, spotAt, unwrapped } from "./model/edits.js";

/**
 * Everything that a button or a key does.
 * @typedef {object} Command
 * @property {string} name
 * @property {string[]} keys the first is shown; those with Ctrl work anywhere, unless they are for the picture alone
 * @property {string} [icon] a path in a box of 24; without one it has no button
 * @property {boolean} [isGlobal] whether its keys work outside the picture too
 * @property {(item: Item, bench: Bench) => unknown} can
 * @property {(item: Item, bench: Bench) => void} run
 */

const always = () => true;
const isNode = (/** @type {Item} */ { sort }) => sort === "node";
const isMovable = (/** @type {Item} */ { sort }) => sort === "node" || sort === "entry";

/** @type {Command[][]} In groups, as the toolbar shows them. */
export const COMMANDS = [
  [
    {
      ...{ name: "Undo", keys: ["Ctrl+Z"], isGlobal: true, icon: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3" },
      can: (_, { desk }) => desk.drafts.past.length,
      run: (_, { desk }) => desk.travel(true),
    },
    {
      ...{ name: "Redo", keys: ["Ctrl+Y", "Ctrl+Shift+Z"], isGlobal: true },
      icon: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
      can: (_, { desk }) => desk.drafts.future.length,
      run: (_, { desk }) => desk.travel(false),
    },
  ],
  [
    { name: "Add", keys: ["A", "Insert"], can: always, run: (_, bench) => bench.pick("add") },
    {
      ...{ name: "Wrap", keys: ["W"], icon: "M8 4H4v16h4M16 4h4v16h-4M10 10h4v4h-4z" },
      can: isNode,
      run: (_, bench) => bench.pick("wrap"),
    },
    {
      ...{ name: "Unwrap", keys: ["U"], icon: "M6 8l-4 4 4 4M18 8l4 4-4 4M10 10h4v4h-4z" },
      can: canUnwrap,
      run: (item, { desk }) => desk.apply((sketch) => unwrapped(sketch, item)),
    },
    {
      ...{ name: "Change", keys: ["C"], icon: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4" },
      can: isNode,
      run: (_, bench) => bench.pick("change"),
    },
    {
      ...{ name: "Arrow", keys: ["T"], icon: "M4 18C10 18 9 7 20 7M16 3l4 4-4 4" },
      can: (item) => item.lineage.some((each) => canLink(each)),
      run: (item, bench) => bench.startArrow(/** @type {Item} */ (item.lineage.find((each) => canLink(each)))),
    },
    {
      ...{ name: "Rename", keys: ["F2", "R"], icon: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4" },
      can: (item) => item.sort !== "hole" && !item.slot?.isStacked && (item.sort !== "entry" || item.naming),
      run: ({ kind }, bench) => bench.focusForm(kind?.mapping.settings[0].type.is === "text" ? kind.key : "name"),
    },
  ],
  [
    {
      ...{ name: "Earlier", keys: ["Alt+ArrowUp", "Alt+ArrowLeft"], icon: "M12 19V5M6 11l6-6 6 6" },
      can: (item) => isMovable(item) && item.index > 0,
      run: (item, bench) => shift(item, bench, -1),
    },
    {
      ...{ name: "Later", keys: ["Alt+ArrowDown", "Alt+ArrowRight"], icon: "M12 5v14M6 13l6 6 6-6" },
      can: (item) => isMovable(item) && item.index + 1 < (item.slot?.items.length ?? 0),
      run: (item, bench) => shift(item, bench, 2),
    },
    { name: "Cut", keys: ["Ctrl+X"], can: isMovable, run: (item, bench) => hold(item, bench, true) },
    {
      ...{ name: "Copy", keys: ["Ctrl+C"], icon: "M9 9h11v11H9zM5 15H4V4h11v1" },
      can: isMovable,
      run: (item, bench) => hold(item, bench, false),
    },
    {
      ...{ name: "Paste", keys: ["Ctrl+V"], icon: "M8 5H5v16h14V5h-3M8 3h8v4H8z" },
      can: (item, { held }) => held && spotFor(held.item, item),
      run: paste,
    },
    {
      ...{ name: "Delete", keys: ["Delete", "Backspace"], icon: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" },
      can: ({ slot, written }) => slot && written,
      run: (item, { desk }) => desk.apply((sketch) => deleted(sketch, item)),
    },
  ],
  [
    { name: "Open the part", keys: ["O"], can: ({ usesPart }) => usesPart, run: (item, bench) => bench.openPart(item) },
    { name: "Next picture", keys: ["PageDown"], can: always, run: (_, bench) => bench.turnSheet(1) },
    { name: "Previous picture", keys: ["PageUp"], can: always, run: (_, bench) => bench.turnSheet(-1) },
    { name: "Go to the form", keys: ["Enter"], can: always, run: (_, bench) => bench.focusForm() },
    { name: "Go to the text", keys: ["E"], can: always, run: (_, bench) => bench.text.focus() },
    { name: "Next fault", keys: ["F8"], isGlobal: true, can: (_, { desk }) => desk.faults.length, run: nextFault },
    { name: "Save", keys: ["Ctrl+S"], isGlobal: true, can: always, run: (_, bench) => bench.save() },
    { name: "Keys", keys: ["?"], can: always, run: (_, bench) => bench.toggleHelp() },
  ],
];

/**
 * The command for a key, where Cmd counts as Ctrl.
 * @param {KeyboardEvent} event
 */
export function commandFor({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const isLetter = /^[a-z]$/i.test(key ?? "");
  const parts = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && key !== "?" && "Shift"];
  const name = [...parts.filter(Boolean), isLetter ? key.toUpperCase() : key].join("+");
  return COMMANDS.flat().find(({ keys }) => keys.includes(name));
}

/**
 * @param {Item} item
 * @param {Bench} bench
 * @param {number} by
 */
function shift(item, { desk }, by) {
  desk.apply((sketch) => moved(sketch, item, { slot: /** @type {Slot} */ (item.slot), index: item.index + by }));
}

/**
 * @param {Item} item
 * @param {Bench} bench
 * @param {boolean} moves
 */
function hold(item, bench, moves) {
  bench.held = { sketch: bench.desk.sketch, item, moves };
  bench.desk.say(`Select where to ${moves ? "move" : "copy"} it, and paste.`);
}

/**
 * @param {Item} held
 * @param {Item} at
 */
function spotFor(held, at) {
  if (held.sort === "node") return spotAt(at);
  const sibling = at.lineage.find(({ slot }) => slot && fits(held, slot));
  const own = at.slots.find((slot) => fits(held, slot));
  if (own) return { slot: own, index: own.filled.length };
  return sibling?.slot ? { slot: sibling.slot, index: sibling.index + Number(sibling.sort !== "hole") } : undefined;
}

/**
 * What was cut moves only now, and only if the files are as they were then. Otherwise it is copied.
 * @param {Item} at
 * @param {Bench} bench
 */
function paste(at, { held, desk }) {
  const spot = held && spotFor(held.item, at);
  if (!held || !spot) return;
  desk.apply((sketch) =>
    held.moves && held.sketch === sketch ? moved(sketch, held.item, spot) : pasted(sketch, held, spot),
  );
}

/**
 * @param {Item} item
 * @param {Bench} bench
 */
function nextFault(item, { desk }) {
  const { faults } = desk;
  desk.select(faults[(faults.findLastIndex(({ key }) => key === item.key) + 1) % faults.length].key);
}
