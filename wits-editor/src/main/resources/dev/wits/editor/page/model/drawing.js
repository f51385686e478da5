/** @import { BrainNode, Role } from "wits/data/types.js" */
/** @import { Item } from "./item.js" */
/** @import { Sketch } from "./sketch.js" */
import { fieldsFor, isComparison, listOf, settingOf, shown, valuesOf } from "./fields.js";
import { stateNamed } from "./references.js";

/** @type {[RegExp, Role][]} Which picture or icon a kind has. Any other goes by its family. */
const ROLES = [
  [/^machine$/, "machine"],
  [/^stack$/, "stack"],
  [/^fuzzy$/, "fuzzy"],
  [/^subsumption$/, "network"],
  [/^regions$/, "regions"],
  [/^(timetable|scoring|search|taskNetwork)$/, "plan"],
  [/sequence$/i, "sequence"],
  [/selector$/i, "selector"],
  [/^priority$/, "priority"],
  [/^(parallel|race)$/, "parallel"],
  [/^random$/, "random"],
  [/^(forever|until|repeat|retry)/, "loop"],
  [/^(timeout|delay|cooldown)/, "timer"],
  [/^wait/, "wait"],
  [/^when$/, "guard"],
  [/^condition$/, "condition"],
];

/** The slots whose items are drawn as an item's children, in the inspector's order. */
const DRAWN_SLOTS = ["states", "tasks", "layers", "wiring", "actuators", "goals", "options", "steps"];

/** A brain or a part as the inspector's picture takes it, with the item behind each node, arrow and method. */
export class Drawing {
  /** @type {BrainNode[]} */
  nodes = [];
  /** @type {(Item | undefined)[]} By node. A state that is only named has none. */
  items = [];
  /** @type {Map<string, Item>} By the owner's id and the link's index, with a space between. */
  links = new Map();
  /** @type {Map<Item, number>} */
  ids = new Map();
  #sketch;

  /**
   * @param {Sketch} sketch
   * @param {Item} sheet
   */
  constructor(sketch, sheet) {
    this.#sketch = sketch;
    const root = sheet.sort === "entry" ? (sheet.body?.items[0] ?? sheet) : sheet;
    /** @type {Set<Item>} */
    this.inside = new Set(root.all);
    /** @type {(() => void)[]} */
    const linkings = [];
    this.#add(root, -1, linkings);
    linkings.forEach((link) => link());
  }

  /**
   * The node that shows an item, or else the nearest one around it.
   * @param {Item} item
   */
  nearest(item) {
    return item.lineage.map((each) => this.ids.get(each)).find((id) => id !== undefined);
  }

  /**
   * @param {Item} item
   * @param {number} parent
   * @param {(() => void)[]} linkings to run once every node has its id
   */
  #add(item, parent, linkings) {
    const node = this.#push(item, parent, lookOf(this.#sketch, item));
    for (const child of childrenOf(item)) this.#add(child, node.id, linkings);
    if (node.role === "machine") this.#machine(item, node, linkings);
    if (node.role === "stack") linkings.push(() => this.#stack(item, node));
    if (node.role === "network") linkings.push(() => this.#network(item, node));
  }

  /**
   * @param {Item | undefined} item
   * @param {number} parent
   * @param {Partial<BrainNode>} look
   */
  #push(item, parent, look) {
    const id = this.nodes.length;
    /** @type {BrainNode} */
    const node = {
      ...{ id, parent, children: [], links: [], kind: "action", name: "", detail: "", role: "action", settings: {} },
      ...{ path: item?.key ?? "", isApart: true, ...look },
    };
    this.nodes.push(node);
    this.items.push(item);
    this.nodes[parent]?.children.push(id);
    if (item) this.ids.set(item, id);
    return node;
  }

  /**
   * @param {BrainNode} owner
   * @param {Item | undefined} item
   * @param {number | null | undefined} from
   * @param {number | undefined} to
   * @param {string} kind
   */
  #link(owner, item, from, to, kind, label = "") {
    if (from === undefined || to === undefined) return;
    if (item) this.links.set(`${owner.id} ${owner.links.length}`, item);
    owner.links.push({ from, to, kind, label });
  }

  /**
   * @param {Item} machine
   * @param {BrainNode} node
   * @param {(() => void)[]} linkings
   */
  #machine(machine, node, linkings) {
    const states = machine.slotOf("states")?.filled ?? [];
    /** @type {Map<string, number>} */
    const absent = new Map();
    /** @type {(item: Item, from: Item | null, name: string, kind: string, label: string) => void} */
    const arrow = (item, from, name, kind, label) => {
      const target = stateNamed(this.#sketch, machine, name);
      const isHere = target && this.inside.has(target);
      if (!isHere && !absent.has(name)) {
        const detail = target
          ? `in ${target.sheet?.sort === "entry" ? target.sheet.name : "the brain"}`
          : "no such state";
        absent.set(name, this.#push(undefined, node.id, { role: "state", name: name || "?", detail }).id);
      }
      const ends = () =>
        /** @type {const} */ ([from && this.ids.get(from), isHere ? this.ids.get(target) : absent.get(name)]);
      linkings.push(() => this.#link(node, item, ...ends(), kind, label));
    };
    const initial = states.find(({ name }) => name === settingOf(machine, "initial")) ?? states[0];
    if (initial) arrow(machine, null, initial.name, "initial", "");
    for (const from of [null, ...states]) {
      for (const each of (from ? from.slotOf("transitions") : machine.slotOf("fromAnyState"))?.filled ?? []) {
        arrow(each, from, settingOf(each, "to"), from ? "transition" : "any", triggerOf(each));
      }
      if (from) listOf(from, "leadsTo").forEach((name) => arrow(from, from, name, "goto", ""));
    }
  }

  /**
   * @param {Item} stack
   * @param {BrainNode} node
   */
  #stack(stack, node) {
    for (const task of stack.slotOf("tasks")?.filled ?? []) {
      const rules = [...listOf(task, "pushWhen"), ...listOf(task, "pushOn").map((event) => `on ${event}`)];
      if (task.index === 0) this.#link(node, task, null, this.ids.get(task), "initial");
      else
        for (const rule of rules.length > 0 ? rules : ["?"])
          this.#link(node, task, null, this.ids.get(task), "push", rule);
    }
  }

  /**
   * @param {Item} network
   * @param {BrainNode} node
   */
  #network(network, node) {
    const itemsIn = (/** @type {string} */ key) => network.slotOf(key)?.filled ?? [];
    const ends = new Map(itemsIn("layers").map((layer) => [layer.name, this.ids.get(layer)]));
    for (const junction of itemsIn("wiring")) {
      const [id, victim] = [this.ids.get(junction), settingOf(junction, "inhibit") || settingOf(junction, "suppress")];
      this.#link(node, junction, ends.get(victim), id, "wire");
      this.#link(node, junction, ends.get(settingOf(junction, "by")), id, "control");
      if (ends.has(victim)) ends.set(victim, id);
    }
    for (const actuator of itemsIn("actuators")) {
      this.#link(node, actuator, ends.get(actuator.value?.text ?? ""), this.ids.get(actuator), "wire");
    }
  }
}

/** @param {Item} item */
export function childrenOf(item) {
  const slots = DRAWN_SLOTS.filter((key) => key !== "tasks" || item.kind?.key === "stack").map((key) =>
    item.slotOf(key),
  );
  return [...slots, item.body].flatMap((slot) => slot?.items ?? []);
}

/**
 * The methods of a task network, as its picture lists them. A task that has none stands for itself.
 * @param {Item} network
 */
export function methodsOf(network) {
  return (network.slotOf("tasks")?.items ?? []).flatMap((task) => task.slotOf("methods")?.items ?? [task]);
}

/** @param {string} time */
function inSeconds(time) {
  return /^[\d.]+$/.test(time) ? `${time} s` : time;
}

/** @param {Item} transition */
export function triggerOf(transition) {
  const [on, when, after, result] = ["on", "when", "after", "result"].map((key) => settingOf(transition, key));
  const ending = { success: "succeeded", failure: "failed" }[result.toLowerCase()] ?? "done";
  const parts = [on && `on ${on}`, when, after && `after ${inSeconds(after)}`, result && ending];
  return parts.filter(Boolean).join(", ") || "?";
}

/**
 * @param {Sketch} sketch
 * @param {Item} item
 * @returns {Partial<BrainNode>}
 */
function lookOf(sketch, item) {
  const key = item.slot?.key ?? "";
  /** @type {Role} */
  const entryRole = key === "layers" ? "layer" : key === "actuators" ? "actuator" : "state";
  if (item.sort === "hole") {
    return {
      name: `+ ${item.slot?.noun.replace(/^(fuzzy|network) /, "")}`,
      role: item.slot?.takesNodes ? "action" : entryRole,
    };
  }
  const summary = (/** @type {(key: string) => boolean} */ isShown) =>
    fieldsFor(sketch, item)
      .filter((field) => isShown(field.key) && valuesOf(field).length > 0)
      .map((field, i) => {
        const texts = valuesOf(field).map((value) => shown(value, field) ?? "…");
        if (field.type.of === "seconds") texts[0] = inSeconds(texts[0]);
        const isFirst = field.key === item.name || (field.home === "port" && i === 0) || field.key === "degree";
        return `${isFirst ? "" : `${field.key} `}${texts.join(", ")}`;
      })
      .join(", ");
  if (key === "wiring") {
    return {
      role: "junction",
      kind: settingOf(item, "inhibit") ? "inhibitor" : "suppressor",
      name: "junction",
      detail: summary((each) => each === "hold"),
    };
  }
  if (item.sort === "entry") {
    const kind = settingOf(item, "final") ? "final" : entryRole;
    return {
      role: entryRole,
      kind,
      name: item.name,
      detail: summary((each) => ["degree", "emit", "when", "dwell", "final", "keepWhile"].includes(each)),
    };
  }
  const given = fieldsFor(sketch, item).find((field) => field.home === "common" && field.key === "name")?.value?.text;
  if (!item.kind) {
    const isTest = item.word?.kind === "condition" || isComparison(item);
    const detail = [
      item.usesPart && "part",
      given && item.name,
      summary((each) => !["name", "condition"].includes(each)),
    ];
    return {
      role: item.usesPart ? "sequence" : isTest ? "condition" : "action",
      name: given || item.name,
      detail: detail.filter(Boolean).join(", "),
    };
  }
  const { key: kind, family } = item.kind;
  const role = ROLES.find(([pattern]) => pattern.test(kind))?.[1] ?? (family === "leaf" ? "action" : "branch");
  const isTitled = item.mapping?.settings[0].type.is === "text";
  const isCalled = isTitled || role === "guard" || role === "condition";
  const name = given || (isCalled && settingOf(item, kind)) || (isCalled && !isTitled ? `${kind} ?` : kind);
  const detail = isTitled ? "" : summary((each) => each !== "name" && (Boolean(given) || !isCalled || each !== kind));
  // The inspector draws a guard and a workOn as one card.
  return {
    role,
    kind: kind === "workOn" ? "work on" : kind,
    name: name === "workOn" ? "work on" : name,
    detail,
    settings: settingsFor(item),
  };
}

/**
 * @param {Item} node
 * @returns {BrainNode["settings"]}
 */
function settingsFor(node) {
  const enter = Number(settingOf(node, "enterAt")) || 0;
  const methods = methodsOf(node).map((method) => ({
    task: method.parent === node ? method.name || "tasks" : (method.parent?.name ?? ""),
    name: method.sort === "hole" ? `+ ${method.slot?.noun.replace("network ", "")}` : method.name,
    needs: Object.fromEntries(listOf(method, "needsNot").map((fact) => [fact, false])),
    needsThat: listOf(method, "needs"),
    does: listOf(method, "does"),
    later: listOf(method, "later"),
  }));
  return { enter, exit: Number(settingOf(node, "exitBelow")) || enter, methods };
}
