package dev.wits.core.plan;

import dev.wits.core.Layout;
import dev.wits.core.portable.SplitMix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The facts, steps and aim of a search plan, checked and turned into bits. Shared by all minds. */
final class Problem {
    final List<String> facts = new ArrayList<>();
    final List<String> steps = new ArrayList<>();
    final Condition aim;
    final Condition[] preconditions;
    final Condition[] effects;

    /** The steps that give something which the aim needs, however indirectly. No cheapest plan needs another. */
    final int[] usefulSteps;

    /** The facts that the aim and the useful steps ask about. States that agree on these are one state. */
    final long usefulFacts;

    /** Tells whether step numbers and bits from before an edit of the brain still mean the same. */
    final long fingerprint;

    Problem(Layout<?> layout, SearchBuilder<?, ?> builder) {
        builder.facts.forEach(fact -> addFact(layout, fact.name()));
        aim = builder.wanted.resolve(layout, facts, "the aim");
        if (aim.isEmpty()) {
            throw layout.mistake("this search wants nothing", "Call want() or wantNot().");
        }
        preconditions = new Condition[builder.steps.size()];
        effects = new Condition[preconditions.length];
        for (int i = 0; i < effects.length; i++) {
            addStep(layout, builder.steps.get(i), i);
        }
        Condition needed = needed();
        List<Integer> useful = new ArrayList<>();
        long hash = mix(31L * facts.hashCode() + steps.hashCode(), aim);
        for (int i = 0; i < effects.length; i++) {
            hash = mix(mix(hash, preconditions[i]), effects[i]);
            if (effects[i].sharedWith(needed) != 0) {
                useful.add(i);
            }
        }
        usefulSteps = useful.stream().mapToInt(Integer::intValue).toArray();
        usefulFacts = needed.yes() | needed.no();
        fingerprint = hash;
    }

    private void addFact(Layout<?> layout, String name) {
        if (facts.contains(name)) {
            throw layout.mistake("the fact '" + name + "' is declared twice", "Give each fact a name of its own.");
        }
        if (facts.size() == Long.SIZE) {
            throw layout.mistake("this search has more than 64 facts", "Split it into several, under a scoring plan.");
        }
        facts.add(name);
    }

    private void addStep(Layout<?> layout, StepBuilder<?> step, int index) {
        steps.add(step.name);
        preconditions[index] = step.preconditions.resolve(layout, facts, "what " + step.name + " needs");
        effects[index] = step.effects.resolve(layout, facts, "the effects of " + step.name);
        if (effects[index].isEmpty()) {
            throw layout.mistake("the step " + step.name + " has no effect", "Call gives() or takes() on it.");
        }
        if (step.cost == null && !(step.fixedCost >= 0)) {
            throw layout.mistake("the step " + step.name + " costs " + step.fixedCost, "Make it 0 or more.");
        }
    }

    private Condition needed() {
        Condition needed = aim;
        for (Condition before = null; !needed.equals(before); ) {
            before = needed;
            for (int i = 0; i < effects.length; i++) {
                if (effects[i].sharedWith(needed) != 0) {
                    needed = needed.and(preconditions[i]);
                }
            }
        }
        return needed;
    }

    private static long mix(long hash, Condition condition) {
        return (hash * 0x100000001B3L + condition.yes()) * SplitMix.GAMMA + condition.no();
    }

    /**
     * Returns the facts of the condition that could not come about even if no step ever undid anything, and so are out of
     * reach.
     */
    long unattainable(Condition condition, long start, double[] costs) {
        long yes = start;
        long no = ~start;
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int step : usefulSteps) {
                Condition before = preconditions[step];
                Condition after = effects[step];
                if (costs[step] < Double.POSITIVE_INFINITY
                        && ((before.yes() & ~yes) | (before.no() & ~no)) == 0
                        && ((after.yes() & ~yes) | (after.no() & ~no)) != 0) {
                    yes |= after.yes();
                    no |= after.no();
                    grew = true;
                }
            }
        }
        return (condition.yes() & ~yes) | (condition.no() & ~no);
    }

    /** Follows an unattainable part of the aim down to its root cause. */
    String whyUnattainable(long start, double[] costs) {
        Condition missing = firstUnattainable(aim, start, costs);
        StringBuilder text = new StringBuilder(describe(missing));
        for (Condition seen = missing; ; seen = seen.and(missing)) {
            int giver = giverOf(missing, costs);
            if (giver < 0) {
                return text + ", which no step gives";
            }
            if (costs[giver] == Double.POSITIVE_INFINITY) {
                return text + ", which comes from " + steps.get(giver) + ", which is ruled out for now";
            }
            missing = firstUnattainable(preconditions[giver], start, costs);
            text.append(", for which ")
                    .append(steps.get(giver))
                    .append(" needs ")
                    .append(describe(missing));
            if (missing.sharedWith(seen) != 0) {
                return text + ", which goes round in a circle";
            }
        }
    }

    /** A step with the effect, if possible one that is not ruled out; or -1. */
    private int giverOf(Condition effect, double[] costs) {
        int giver = -1;
        for (int step : usefulSteps) {
            if (effects[step].sharedWith(effect) != 0 && (giver < 0 || costs[step] < costs[giver])) {
                giver = step;
            }
        }
        return giver;
    }

    private Condition firstUnattainable(Condition condition, long start, double[] costs) {
        return condition.only(Long.lowestOneBit(unattainable(condition, start, costs)));
    }

    String describe(Condition condition) {
        List<String> words = new ArrayList<>();
        truths(condition).forEach((fact, holds) -> words.add((holds ? "'" : "not '") + fact + "'"));
        return String.join(" and ", words);
    }

    /** The facts that the condition names, each with whether it must hold. */
    Map<String, Boolean> truths(Condition condition) {
        Map<String, Boolean> truths = new LinkedHashMap<>();
        for (int i = 0; i < facts.size(); i++) {
            if (!condition.only(1L << i).isEmpty()) {
                truths.put(facts.get(i), (condition.yes() >>> i & 1) != 0);
            }
        }
        return truths;
    }
}
