/** @import { BrainNode, Link } from "../data/types.js" */
/** @import { Evidence, Finding, Test } from "./evidence.js" */
import { seconds } from "../brain/text.js";

/**
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} state
 * @returns {Finding}
 */
export function machine(facts, parent, state) {
  const current = facts.children(parent).find((each) => facts.wasReached(each));
  const tests = waysInto(facts, state);
  const where = current ? `The machine is in ${facts.name(current)}.` : "The machine is between states.";
  const ways =
    tests.length > 0 ? `These lead to ${facts.name(state)}:` : `No transition leads to ${facts.name(state)}.`;
  return { node: current?.id ?? parent.id, text: `${where} ${ways}`, tests };
}

/**
 * The transitions into a state or into one within it, those that could be taken now first.
 * @param {Evidence} facts
 * @param {BrainNode} state
 * @returns {Test[]}
 */
export function waysInto(facts, state) {
  /** @type {[Test[], Test[]]} */
  const [near, far] = [[], []];
  for (const owner of facts.nodes.filter(({ role }) => role === "machine")) {
    const current = facts.children(owner).find((each) => facts.runs(each));
    for (const link of owner.links) {
      if (link.kind === "initial" || !facts.isWithin(link.to, state)) continue;
      if (facts.isWithin(link.from ?? owner.id, state)) continue;
      const source = link.from === null ? (current ?? owner) : facts.nodes[link.from];
      const labels = owner.links.filter(({ from }) => from === null || from === source.id).map(({ label }) => label);
      const isNear = source === current;
      const verdict = isNear ? verdictOf(facts, owner, source, link) : `only from ${facts.name(source)}`;
      const test = facts.test(
        source,
        link.label || "its own choice",
        verdict,
        isNear && link.trigger === "condition" ? labels : undefined,
      );
      (isNear ? near : far).push(test);
    }
  }
  return [...near, ...far];
}

/**
 * Why a transition from the present state was not taken in the latest tick.
 * @param {Evidence} facts
 * @param {BrainNode} owner
 * @param {BrainNode} source
 * @param {Link} link
 * @returns {Test["verdict"]}
 */
function verdictOf(facts, owner, source, link) {
  const { since, readings } = facts.state(source);
  if (source.kind === "final") return `${facts.name(source)} is final`;
  if (link.trigger === undefined) return "not taken";
  if (link.trigger === "event") return "waits for the event";
  if (link.kind !== "any" && "dwell left" in readings) {
    return `${facts.name(source)} must last ${seconds(Number(readings["dwell left"]))} more`;
  }
  if (link.trigger === "none") return `${facts.name(source)} has not chosen it`;
  if (link.trigger === "time") return `${seconds(facts.time - (since ?? facts.time))} since entry`;
  if (link.trigger === "result") return `waits for the result of ${facts.name(source)}`;
  if (since === facts.time) return "asked in the next tick";
  const earlier = link.kind === "any" ? owner.links.slice(0, owner.links.indexOf(link)) : [];
  // An any-state rule that holds for the present state shuts out the ones after it.
  const rival = earlier.find(
    ({ kind, trigger, to, label }) =>
      kind === "any" && trigger === "condition" && facts.runs(facts.nodes[to]) && facts.answer(source, label) !== false,
  );
  if (!rival) return false;
  return facts.answer(source, rival.label) ? `“${rival.label}” comes first` : `false, or “${rival.label}” comes first`;
}

/**
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} task
 * @returns {Finding}
 */
export function stack(facts, parent, task) {
  const top = facts.children(parent).find((each) => facts.runs(each));
  const { onlyOver } = task.settings;
  if (top && onlyOver && !onlyOver.includes(top.name)) {
    const text = `${facts.name(task)} may be pushed only over “${onlyOver.join("” or “")}”, and ${facts.name(top)} is on top.`;
    return { node: top.id, text, tests: pushRules(facts, task, false) };
  }
  const keeps = task.settings.while?.length ? " It needs one push rule, and all that keeps it." : "";
  return {
    node: task.id,
    text: `Nothing pushes ${facts.name(task)}.${keeps}`,
    tests: pushRules(facts, task, facts.runs(parent)),
  };
}

/**
 * @param {Evidence} facts
 * @param {BrainNode} task
 * @param {boolean} areAsked
 * @returns {Test[]}
 */
export function pushRules(facts, task, areAsked) {
  const links = facts.nodes[task.parent].links.filter(({ kind, to }) => kind === "push" && to === task.id);
  const kept = task.settings.while ?? [];
  const labels = [...links.map(({ label }) => label), ...kept];
  /** @type {(link: Link) => Test["verdict"]} */
  const verdict = ({ trigger, label }) => {
    if (!areAsked) return "not asked";
    if (trigger !== "condition") return trigger ? "waits for the event" : "not met";
    return (
      facts.answer(task, label) ??
      (kept.some((other) => other !== label) ? "false, or the task would not be kept" : false)
    );
  };
  return [
    ...links.map((link) => facts.test(task, link.label, verdict(link), labels)),
    ...kept
      .filter((label) => !links.some((link) => link.label === label))
      .map((label) => facts.test(task, label, facts.answer(task, label) ?? "must hold too")),
  ];
}

/**
 * @param {Evidence} facts
 * @param {BrainNode} node one that is paused
 * @returns {Finding}
 */
export function paused(facts, node) {
  let task = node;
  while (facts.state(facts.nodes[task.parent]).activity === "paused") task = facts.nodes[task.parent];
  const top = facts.children(facts.nodes[task.parent]).find((each) => facts.runs(each)) ?? task;
  const { reason } = facts.state(top);
  return {
    node: top.id,
    text: `${facts.name(task)} is paused under ${facts.name(top)}${reason ? `, which is on top because ${reason}` : ""}.`,
    tests: (top.settings.while ?? []).map((label) => facts.test(top, label, true)),
  };
}

/**
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} state
 * @returns {Finding}
 */
export function fuzzy(facts, { settings: { enter = 0 } }, state) {
  const { degree } = facts.state(state).readings;
  return {
    node: state.id,
    text: `${facts.name(state)} needs a degree ${enter > 0 ? `of ${enter} or more` : "above 0"}.`,
    tests: [facts.readBy(state, "degree", String(degree ?? "not measured"))],
  };
}
