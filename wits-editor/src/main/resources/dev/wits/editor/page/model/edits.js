/** @import { Data } from "../text/writing.js" */
/** @import { Choice } from "./choices.js" */
/** @import { Item, Slot } from "./item.js" */
/** @import { Sketch } from "./sketch.js" */
import { fieldsOf, isBlank, resolve } from "../text/values.js";
import { Inline } from "../text/writing.js";
import { Refusal } from "../text/yaml-file.js";
import { canWrap, holding, holdsNodes, newEntry, newNode, unusedName } from "./choices.js";
import { withField, withoutRivals } from "./fields.js";
import { isMapping, respelt, unstacked, withKey, withRoomAt } from "./forms.js";
import { mentionsOf, withName } from "./references.js";

/**
 * The edits that change a brain's shape. Each gives the next version, and the key of the item to select in it.
 * @typedef {{sketch: Sketch, key: string}} Outcome
 * @typedef {{slot: Slot, index: number}} Spot Where in a slot something is to go.
 */

/**
 * Where a node goes that is added at an item: inside it if it has room, and otherwise after it.
 * @param {Item} item
 * @returns {Spot | undefined}
 */
export function spotAt(item) {
  const slot = item.sort === "hole" ? undefined : item.slots.find(({ setting }) => holdsNodes(setting));
  if (slot?.holdsOne && slot.filled.length > 0) return spotAt(slot.items[0]);
  if (slot) return { slot, index: slot.filled.length };
  if (item.slot && holdsNodes(item.slot.setting)) {
    return { slot: item.slot, index: item.index + Number(item.sort !== "hole") };
  }
  return item.parent ? spotAt(item.parent) : undefined;
}

/**
 * @param {Sketch} sketch
 * @param {Spot} spot
 * @param {Choice} choice
 */
export function added(sketch, spot, choice) {
  return withNode(sketch, spot, newNode(sketch, choice, spot.slot.owner), choice.name);
}

/**
 * Adds a state, a transition, a trait or the like.
 * @param {Sketch} sketch
 * @param {Slot} slot
 */
export function withNewEntry(sketch, slot) {
  const { name, data } = newEntry(sketch, slot);
  return placed(sketch, { slot, index: slot.filled.length }, data, name);
}

/**
 * Among states, tasks or layers, a node gets a new one around it.
 * @param {Sketch} sketch
 * @param {Spot} spot
 * @param {Data} node
 * @param {string} name
 */
function withNode(sketch, spot, node, name) {
  const { slot } = spot;
  if (slot.takesNodes) return placed(sketch, spot, node, null);
  const taken = slot.filled.map((entry) => entry.name);
  return placed(sketch, spot, holding(slot.setting, node), unusedName(name, taken));
}

/**
 * @param {Sketch} sketch
 * @param {Spot} spot
 * @param {Data} data
 * @param {string | null} name
 * @returns {Outcome}
 */
function placed(sketch, { slot, index }, data, name) {
  const { owner, key, filled, value } = slot;
  const outcome = (/** @type {Sketch} */ next, at = slot.keyOf(index)) => ({ sketch: next, key: at });
  if (slot.isStacked) {
    const apart = unstacked(sketch, slot.items[0]);
    return placed(apart, { slot: /** @type {Slot} */ (apart.again(owner).slotOf(key)), index }, data, name);
  }
  if (filled[index]?.sort === "hole") return outcome(replaced(sketch, filled[index], () => data));
  const list = resolve(value);
  const isByKey = slot.setting.type.is === "byName" && (list?.type === "map" || !slot.setting.type.listed);
  if (name !== null && !isByKey) [data, name] = [data === null ? name : new Map([[name, data]]), null];
  if (!value || !list || isBlank(value)) {
    const whole = name !== null ? new Map([[name, data]]) : slot.holdsOne ? data : [data];
    const next = withKey(sketch, owner, key, whole);
    return outcome(withoutRivals(next, next.again(owner), key), slot.keyOf(0));
  }
  if (isByKey || (list.type === "list" && !slot.holdsOne)) {
    const at = filled[index]?.written?.entry;
    const position = at?.owner === list ? list.entries.indexOf(at) : list.entries.length;
    return outcome(sketch.edit(owner, (file) => file.insert(list.path, position, name, data)));
  }
  const next = sketch.edit(owner, (file) =>
    file.replace(value.path, /** @type {Data[]} */ ([file.copy(value.path)]).toSpliced(index, 0, data)),
  );
  return outcome(next, slot.holdsOne ? `${slot.keyOf(0)}\nsequence\n${index}` : slot.keyOf(index));
}

/**
 * @param {Sketch} sketch
 * @param {Item} node
 * @param {(node: Item, sketch: Sketch) => Data} dataOf
 */
function replaced(sketch, node, dataOf) {
  let next = unstacked(sketch, node);
  if (isMapping(dataOf(next.again(node), next))) next = withRoomAt(next, next.again(node));
  const same = next.again(node);
  return next.edit(same, (file) => file.replace(same.path, dataOf(same, next)));
}

/**
 * Puts a new node around one. A weight passes to the new node, which is now the child of `random`.
 * @param {Sketch} sketch
 * @param {Item} node
 * @param {Choice} choice
 * @returns {Outcome}
 */
export function wrapped(sketch, node, choice) {
  if (node.sort !== "node") throw new Refusal("Select a node to wrap.");
  if (!canWrap(choice)) throw new Refusal(`“${choice.name}” holds no other node.`);
  const weight = node.slot?.isStacked ? undefined : node.common?.entries.find(({ key }) => key === "weight")?.value;
  const [rest, fragment] = weight ? sketch.fileOf(node).cut(weight.path) : [];
  const next = replaced(rest ? sketch.edit(node, () => rest) : sketch, node, (same, version) => {
    const child = { data: version.fileOf(same).copy(same.path), name: same.kind ? "main" : same.name };
    const wrapper = newNode(version, choice, same, child);
    return fragment && wrapper instanceof Map ? wrapper.set("weight", fragment) : wrapper;
  });
  return { sketch: next, key: node.key };
}

/** @param {Item} node */
export function canUnwrap({ sort, body }) {
  return sort === "node" && Boolean(body?.filled.length);
}

/**
 * Removes a node, and leaves what ran inside it in its place.
 * @param {Sketch} sketch
 * @param {Item} node
 * @returns {Outcome}
 */
export function unwrapped(sketch, node) {
  const { key, naming, body, slot } = node;
  if (!body || !canUnwrap(node)) throw new Refusal("Select a node that holds another.");
  if (naming && node.kind?.stacks && (body.isStacked || slot?.isStacked)) {
    return { sketch: sketch.edit(node, (file) => file.remove(naming.path)), key };
  }
  if (body.filled.length > 1 && !slot?.holdsOne) {
    let next = sketch;
    for (let i = body.filled.length - 1; i > 0; i--) {
      const same = next.again(node);
      next = moved(next, next.again(body.filled[i]), {
        slot: /** @type {Slot} */ (same.slot),
        index: same.index + 1,
      }).sketch;
    }
    return unwrapped(next, next.again(node));
  }
  if (node.isShort && body.filled.length > 1) throw new Refusal("Several nodes need a sequence around them here.");
  const next = replaced(sketch, node, (same, version) => {
    const { filled, value } = /** @type {Slot} */ (same.body);
    return version.fileOf(same).copy(filled.length === 1 ? filled[0].path : (value?.path ?? []));
  });
  return { sketch: next, key };
}

/**
 * Turns a node into another. Its children stay if the other can hold them.
 * @param {Sketch} sketch
 * @param {Item} node
 * @param {Choice} choice
 * @returns {Outcome}
 */
export function changed(sketch, node, choice) {
  if (node.sort !== "node") throw new Refusal("Select a node to change.");
  const { key, kind, body } = node;
  const [from, to] = [kind, choice.kind].map((each) => each?.mapping.settings ?? []);
  const shapeOf = (/** @type {typeof from} */ settings) =>
    JSON.stringify(
      settings.filter(({ required }) => required).map(({ type }, i) => (i === 0 ? type.is + type.of : type.is)),
    );
  const isAlike =
    kind && choice.kind && kind.family !== "plan" && kind.family !== "architecture" && shapeOf(from) === shapeOf(to);
  if (isAlike && node.isShort) {
    const listed = (/** @type {Item} */ same, /** @type {Sketch} */ version) =>
      new Map([[choice.name, version.fileOf(same).copy(same.value?.path ?? [])]]);
    return { sketch: choice.name === "sequence" ? sketch : respelt(sketch, node, listed), key };
  }
  if (isAlike && !fieldsOf(node.value).has(choice.name)) {
    const stale = from.slice(1).filter((each) => !to.some((other) => other.key === each.key));
    const paths = (node.value?.entries ?? []).filter((entry) => stale.some((each) => each.key === entry.key));
    const next = withName(sketch, node, choice.name);
    return { sketch: next.edit(node, (file) => paths.reduce((rest, { value }) => rest.remove(value.path), file)), key };
  }
  const keepsChild = canWrap(choice) && body && body.filled.length > 0;
  const apart = keepsChild ? unstacked(sketch, body.filled[0]) : sketch;
  const next = replaced(apart, apart.again(node), (same, version) => {
    const { filled = [], value } = (keepsChild && same.body) || {};
    const path = filled.length === 1 ? filled[0].path : value?.path;
    return newNode(version, choice, same, path && { data: version.fileOf(same).copy(path), name: "main" });
  });
  return { sketch: next, key };
}

/**
 * Deletes an item. The transitions into a state go with it, as do the junctions of a layer, and a name leaves the
 * lists that held it.
 * @param {Sketch} sketch
 * @param {Item} item
 * @returns {Outcome}
 */
export function deleted(sketch, item) {
  const { slot } = item;
  if (!slot || !item.written) throw new Refusal("There is nothing here to delete.");
  const nextMention = () =>
    item.sort === "entry"
      ? mentionsOf(sketch, sketch.again(item)).find((each) => each.item.kind?.key !== "goTo")
      : null;
  for (let mention = nextMention(); mention; mention = nextMention()) {
    const isLink = mention.item.sort === "entry" && !mention.item.slot?.isNamed;
    sketch = isLink
      ? taken(sketch, mention.item, false).sketch
      : withField(sketch, mention.item, mention.field, "", mention.index);
  }
  const next = taken(sketch, sketch.again(item), false).sketch;
  const near = [slot.keyOf(item.index), slot.keyOf(item.index - 1)].filter(() => slot.takesNodes || slot.isNamed);
  return { sketch: next, key: near.find((key) => next.byKey.has(key)) ?? slot.owner.key };
}

/**
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {boolean} isMoving whether the comments above it go too
 */
function taken(sketch, item, isMoving) {
  const apart = unstacked(sketch, item);
  const { path, written, slot } = apart.again(item);
  const file = apart.fileOf(item);
  const { value, owner, setting, filled, takesNodes } = /** @type {Slot} */ (slot);
  // An optional key goes with its last entry, unless a comment would go too.
  const isSpent = !isMoving && !takesNodes && !setting.required && filled.length === 1;
  const isOwn = value && value.entry?.owner === owner.value;
  const [rest, fragment] =
    isSpent && isOwn && file.copy(value.path).comments.length === 0
      ? [file.remove(value.path), null]
      : written === value
        ? [file.replace(path, null), file.copy(path)]
        : isMoving
          ? file.cut(path)
          : [file.remove(path), null];
  return { sketch: apart.edit(item, () => rest), fragment };
}

/**
 * Whether an item could be put in a slot.
 * @param {Item} item
 * @param {Slot} slot
 */
export function fits(item, slot) {
  return item.sort === "node" ? holdsNodes(slot.setting) : item.sort === "entry" && item.noun === slot.noun;
}

/**
 * @param {Sketch} sketch
 * @param {Item} item
 * @param {Spot} spot as it is before the move
 * @returns {Outcome}
 */
export function moved(sketch, item, { slot, index }) {
  const from = item.slot;
  if (!from || !fits(item, slot)) throw new Refusal("That cannot go there.");
  if (slot.owner.lineage.includes(item)) throw new Refusal("A node cannot go inside itself.");
  if (slot === from && [item.index, item.index + 1].includes(index)) return { sketch, key: item.key };
  const name = slot.setting.type.is === "byName" && item.sort === "entry" ? item.name : null;
  if (slot !== from && slot.filled.some((other) => other.name === name)) {
    throw new Refusal(`There is a ${slot.noun} called “${name}” there already. Rename one of them.`);
  }
  const { sketch: rest, fragment } = taken(sketch, item, true);
  // What came after the item has moved up by one.
  const later = slot.owner.lineage.find((each) => each.slot === from && each.index > item.index);
  const ownerKey = later ? from.keyOf(later.index - 1) + slot.owner.key.slice(later.key.length) : slot.owner.key;
  const target = rest.byKey.get(ownerKey)?.slotOf(slot.key);
  if (!target) throw new Refusal("That cannot go there.");
  const spot = {
    slot: target,
    index: Math.min(target.filled.length, index - Number(slot === from && index > item.index)),
  };
  if (item.sort === "node") return withNode(rest, spot, fragment, item.kind ? "main" : item.name);
  return placed(rest, spot, fragment, fragment?.value.entry?.key ? name : null);
}

/**
 * Puts a copy of an item, perhaps of an earlier version, in a slot.
 * @param {Sketch} sketch
 * @param {{sketch: Sketch, item: Item}} original
 * @param {Spot} spot
 * @returns {Outcome}
 */
export function pasted(sketch, original, spot) {
  const apart = unstacked(original.sketch, original.item);
  const item = apart.again(original.item);
  if (!fits(item, spot.slot)) throw new Refusal(`A ${item.noun} cannot go there.`);
  const fragment = apart.fileOf(item).copy(item.path);
  if (item.sort === "node") return withNode(sketch, spot, fragment, item.kind ? "main" : item.name);
  const names = spot.slot.filled.map(({ name }) => name);
  return placed(sketch, spot, fragment, fragment.value.entry?.key ? unusedName(item.name, names) : null);
}

/**
 * Whether an arrow can be drawn from an item, or from it to another.
 * @param {Item} from
 * @param {Item} [to]
 */
export function canLink(from, to) {
  if (from.sort !== "entry" || (to && to.sort !== "entry")) return false;
  if (from.noun === "state") return !to || to.noun === "state";
  const isPeer = to?.parent === from.parent && to !== from && ["layer", "actuator"].includes(to.noun);
  return from.noun === "layer" && (!to || isPeer);
}

/**
 * Draws a transition between states, a wire from a layer to an actuator, or one that suppresses another layer.
 * @param {Sketch} sketch
 * @param {Item} from
 * @param {Item} to
 * @returns {Outcome}
 */
export function linked(sketch, from, to) {
  if (!canLink(from, to)) throw new Refusal("An arrow joins two states, or a layer to a layer or an actuator.");
  if (to.noun === "actuator")
    return { sketch: sketch.edit(to, (file) => file.replace(to.path, from.name)), key: to.key };
  if (fieldsOf(from.value).has("final")) throw new Refusal("A final state has no way out.");
  const isState = from.noun === "state";
  const slot = /** @type {Slot} */ (isState ? from.slotOf("transitions") : from.parent?.slotOf("wiring"));
  const keys = isState ? { after: "1", to: to.name } : { suppress: to.name, by: from.name };
  return placed(sketch, { slot, index: slot.filled.length }, new Inline(new Map(Object.entries(keys))), null);
}

/**
 * Refuses a version in which an alias has lost its anchor, or now comes before it.
 * @param {Sketch} before
 * @param {Sketch} after
 */
export function checkAliases(before, after) {
  for (const [name, file] of after.files) {
    const lost = (/** @type {typeof file | undefined} */ each) => each?.parsed.aliases.filter((a) => !a.target) ?? [];
    const alias = lost(file).find(({ text }) => !lost(before.files.get(name)).some((old) => old.text === text));
    if (alias)
      throw new Refusal(`*${alias.text} would be left with no &${alias.text} above it. Change the alias first.`);
  }
}
