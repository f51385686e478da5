package dev.wits.core.plan;

import dev.wits.core.Context;
import dev.wits.core.ListSlot;
import java.util.Arrays;

/**
 * A* over states of the world, which can stop after any state and go on later. It is a pure function of its start, its
 * costs and the number of states explored, so a save need hold only those three.
 */
final class Solver {
    enum Result {
        UNFINISHED,
        FOUND,
        /** Some part of the aim is out of reach even by itself. No state was explored. */
        UNATTAINABLE,
        /** Every state within reach was explored. */
        EXHAUSTED
    }

    private static final int MOST_STATES_KEPT = 2_048;

    private final Problem problem;

    /** By step. The caller fills it before {@link #begin}. */
    final double[] costs;

    /** By fact of the aim: the least that any step charges for it, if a step's cost is shared among those it gives. */
    private final double[] shares;

    private StateTable states = new StateTable();
    private Frontier frontier = new Frontier();
    private Result result = Result.UNFINISHED;
    private long start;
    private int explored = -1;
    private int closest;

    Solver(Problem problem) {
        this.problem = problem;
        this.costs = new double[problem.steps.size()];
        this.shares = new double[problem.facts.size()];
    }

    void begin(long startState) {
        start = startState;
        explored = 0;
        states.clear();
        frontier.clear();
        closest = states.indexOf(start & problem.usefulFacts);
        if (problem.unattainable(problem.aim, start, costs) != 0) {
            result = Result.UNATTAINABLE;
            return;
        }
        result = Result.UNFINISHED;
        Arrays.fill(shares, Double.POSITIVE_INFINITY);
        for (int step : problem.usefulSteps) {
            long given = problem.effects[step].sharedWith(problem.aim);
            for (long rest = given; rest != 0; rest &= rest - 1) {
                int fact = Long.numberOfTrailingZeros(rest);
                shares[fact] = Math.min(shares[fact], costs[step] / Long.bitCount(given));
            }
        }
        states.reach(closest, 0, -1, -1);
        frontier.add(estimate(states.state(closest)), 0, closest);
    }

    /** Goes on until it has a result, or has explored this many states in all. */
    Result exploreUpTo(int count) {
        while (result == Result.UNFINISHED) {
            if (frontier.isEmpty()) {
                result = Result.EXHAUSTED;
                break;
            }
            int index = frontier.firstIndex();
            if (frontier.firstCost() > states.cost(index)) {
                // A cheaper way to this state was found after it was queued.
                frontier.removeFirst();
            } else if (problem.aim.holds(states.state(index))) {
                closest = index;
                result = Result.FOUND;
            } else if (explored < count) {
                frontier.removeFirst();
                explore(index);
            } else {
                break;
            }
        }
        return result;
    }

    private void explore(int index) {
        explored++;
        long state = states.state(index);
        if (Long.bitCount(problem.aim.unmet(state)) < Long.bitCount(unmet())) {
            closest = index;
        }
        for (int step : problem.usefulSteps) {
            double cost = states.cost(index) + costs[step];
            if (cost == Double.POSITIVE_INFINITY || !problem.preconditions[step].holds(state)) {
                continue;
            }
            long next = problem.effects[step].applyTo(state) & problem.usefulFacts;
            int nextIndex = states.indexOf(next);
            if (cost < states.cost(nextIndex)) {
                states.reach(nextIndex, cost, index, step);
                double total = cost + estimate(next);
                if (total < Double.POSITIVE_INFINITY) {
                    frontier.add(total, cost, nextIndex);
                }
            }
        }
    }

    /** Never more than the true cost, since no step is counted for more than it costs. */
    private double estimate(long state) {
        double sum = 0;
        for (long rest = problem.aim.unmet(state); rest != 0; rest &= rest - 1) {
            sum += shares[Long.numberOfTrailingZeros(rest)];
        }
        return sum;
    }

    /** Ends the search. Small tables are kept for the next, but one bad search must not leave megabytes in each mind. */
    void release() {
        explored = -1;
        if (states.size() > MOST_STATES_KEPT) {
            states = new StateTable();
            frontier = new Frontier();
        }
    }

    boolean isAt(long startState, int count) {
        return start == startState && explored == count;
    }

    int explored() {
        return explored;
    }

    /** The facts of the aim that the nearest miss lacks. */
    long unmet() {
        return problem.aim.unmet(states.state(closest));
    }

    /** Replaces the list's items with the steps that were found, first to last. */
    void copySteps(Context context, ListSlot steps) {
        steps.clear(context);
        for (int at = closest; states.parent(at) >= 0; at = states.parent(at)) {
            steps.add(context, 0);
        }
        for (int at = closest, place = steps.size(context); place > 0; at = states.parent(at)) {
            steps.set(context, --place, states.step(at));
        }
    }
}
