/** @import { BrainNode } from "../data/types.js" */
/** @import { Evidence, Finding, Test } from "./evidence.js" */
import { stepsOf } from "../brain/plan.js";
import { seconds } from "../brain/text.js";
import { mentions } from "./evidence.js";

/**
 * Why a goal does not have its turn.
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} goal
 * @returns {Finding | undefined}
 */
export function plan(facts, parent, goal) {
  if (goal.role !== "goal" || !facts.runs(parent)) return undefined;
  const { readings } = facts.state(parent);
  const goals = facts.children(parent).filter(({ role }) => role === "goal");
  const current = goals.find((each) => facts.runs(each));
  const own = facts.name(goal);
  const rest = readings[`rests ${goal.name}`];
  const failed =
    rest === undefined ? "" : `${own} failed or expired lately, and rests for ${seconds(Number(rest))} more. `;
  if (parent.kind === "scoring") {
    const { text, tests } = scoring(facts, parent, goal, current);
    return { node: goal.id, text: failed || text, tests };
  }
  const left = "seconds left" in readings ? `, for up to ${seconds(Number(readings["seconds left"]))} more` : "";
  const now = current ? `${facts.name(current)} has the turn${left}.` : `The plan has no goal: ${readings["no goal"]}.`;
  if (parent.kind === "timetable") {
    return {
      node: current?.id ?? parent.id,
      text: `${failed}${own} is goal ${goals.indexOf(goal) + 1} of ${goals.length}. ${now}`,
    };
  }
  const [steps, at] = [stepsOf(readings), Number(readings["at step"])];
  const [next, done] = [steps.indexOf(goal.name, at), steps.includes(goal.name)];
  const place =
    next >= 0
      ? `is step ${next + 1} of the plan, which is at step ${at}`
      : done
        ? "is a step that the plan has passed"
        : "is not in the plan";
  const tests = [...needs(facts, parent, goal), ...(done ? [] : methods(facts, parent, goal))];
  return { node: goal.id, text: `${failed}${own} ${place}. ${now}`, tests };
}

/**
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} option
 * @param {BrainNode | undefined} chosen
 */
function scoring(facts, parent, option, chosen) {
  const score = (/** @type {BrainNode} */ { name }) => Number(facts.state(parent).readings[`score ${name}`]);
  const tests = (option.settings.consider ?? []).map((label) => facts.test(parent, label, "is considered"));
  const own = `${facts.name(option)} scores ${score(option)}`;
  if (!chosen || score(option) === 0) return { text: `${own}.`, tests };
  const { margin = 0 } = parent.settings;
  const text = `${own}, against ${score(chosen)} for ${facts.name(chosen)}`;
  if (score(option) <= score(chosen)) return { text: `${text}.`, tests };
  const isClose = score(option) <= score(chosen) * (1 + margin);
  return {
    text: `${text}, ${isClose ? `which is within the margin of ${Math.round(100 * margin)}%` : "which has yet to last its dwell time"}.`,
    tests,
  };
}

/**
 * What a step needs, against what the plan last sensed.
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} step
 * @returns {Test[]}
 */
function needs(facts, parent, { id, settings }) {
  const { readings } = facts.state(parent);
  const truths = Object.entries(settings.needs ?? {}).map(([fact, wanted]) => ({
    label: `needs ${wanted ? "" : "not "}${fact}`,
    verdict: `fact ${fact}` in readings ? Boolean(readings[`fact ${fact}`]) === wanted : "not sensed",
    values: [],
    node: id,
  }));
  const numbers = (settings.needsThat ?? []).map((clause) => ({
    label: `needs ${clause}`,
    verdict: "",
    values: (parent.settings.numbers ?? [])
      .filter((name) => mentions(clause, name) && `number ${name}` in readings)
      .map((name) => ({ name, value: readings[`number ${name}`], age: 0 })),
    node: id,
  }));
  return [...truths, ...numbers];
}

/**
 * The methods of a task network that lead to a step, from the innermost out, each with what became of it.
 * @param {Evidence} facts
 * @param {BrainNode} parent
 * @param {BrainNode} step
 * @returns {Test[]}
 */
function methods(facts, parent, step) {
  const { readings } = facts.state(parent);
  const tests = [];
  const wanted = new Set([step.name]);
  for (const part of wanted) {
    for (const { task, name, does, later } of parent.settings.methods ?? []) {
      if (!does.includes(part) && !later.includes(part)) continue;
      const [chosen, refusal] = [readings[`method ${task}`], readings[`refused ${task}: ${name}`]];
      const standing =
        chosen === name
          ? later.includes(part)
            ? "under way, and plans it later"
            : "under way"
          : chosen
            ? `“${chosen}” was chosen`
            : "not tried";
      tests.push({ label: `${task} by ${name}`, verdict: String(refusal ?? standing), values: [], node: parent.id });
      if (!chosen && !refusal) wanted.add(task);
    }
  }
  return tests;
}
