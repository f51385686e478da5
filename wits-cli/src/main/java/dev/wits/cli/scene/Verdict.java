package dev.wits.cli.scene;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How a scene went.
 *
 * @param stragglers the numbers of the units that did not arrive; an idle one has nowhere to go, and is never among them
 * @param lastArrival the second from which all that arrived stayed near their goals, or NaN if nobody did
 * @param worst the worst that was seen of each rule
 */
public record Verdict(int units, List<Integer> stragglers, double lastArrival, Map<Rule, Worst> worst) {
    /** What a scene must keep to, besides that everyone arrives. */
    public enum Rule {
        /** Measures how far a unit travels in the last two seconds, there and back included. */
        SETTLES(0.05),
        /** Measures an overlap as a share of the smaller body's diameter, from 0 to 1. */
        BODIES(0.1),
        /** Measures how far a body is into a wall or over the map's edge. */
        WALLS(0.05),
        /** Measures the move of one tick as a multiple of what the unit's top speed allows. */
        STEPS(2);

        private final double limit;

        Rule(double limit) {
            this.limit = limit;
        }

        /** Returns the most that the measure may be. */
        public double limit() {
            return limit;
        }
    }

    /** The greatest value of a measure, and a unit that had it at a tick. Those mean nothing for a value of 0. */
    public record Worst(double value, int unit, int tick) {
        static final Worst NONE = new Worst(0, 0, 0);
    }

    /** Returns how many units ended near their goals, or had none. */
    public int arrived() {
        return units - stragglers.size();
    }

    /** Returns the worst that was seen of a rule. */
    public Worst worst(Rule rule) {
        return worst.getOrDefault(rule, Worst.NONE);
    }

    /** Tells whether a rule was kept, allowing for the rounding of a value that is exactly at the limit. */
    public boolean kept(Rule rule) {
        return worst(rule).value <= rule.limit + 1e-9;
    }

    /** Tells whether everyone arrived, and every rule was kept. */
    public boolean isSolved() {
        return stragglers.isEmpty() && Stream.of(Rule.values()).allMatch(this::kept);
    }
}
