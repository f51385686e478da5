package dev.wits.bench.tuning;

import dev.wits.tune.Objective;
import dev.wits.tune.Row;
import dev.wits.tune.Sweep;
import dev.wits.tune.Trial;
import dev.wits.tune.Tuning;
import dev.wits.tune.TuningResult;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Something to tune.
 *
 * @param error how far some values are from the best, judged without the games that chose them; less is better
 */
record Problem(Trial trial, List<Span> spans, List<Objective> goals, ToDoubleFunction<Map<String, Double>> error) {
    /** A trait's range. */
    record Span(String trait, double low, double high) {}

    /** Returns the tuner's answer. Its rehearsal and its confirmation come out of the budget. */
    Map<String, Double> tune(int budget, long seed) {
        Tuning tuning = Tuning.of(trial).budget(budget).seed(seed);
        spans.forEach(span -> tuning.vary(span.trait, span.low, span.high));
        for (Objective goal : goals) {
            if (goal.isTarget()) {
                tuning.target(goal.metric(), goal.target());
            } else if (goal.target() > 0) {
                tuning.maximize(goal.metric());
            } else {
                tuning.minimize(goal.metric());
            }
        }
        TuningResult result = tuning.run();
        if (result.games() > budget || result.failureCount() > 0) {
            throw new IllegalStateException(result.games() + " games, of which " + result.failureCount() + " failed");
        }
        return result.best();
    }

    /** Returns the best row of a grid that spends the whole budget, rounded up, on shared seeds. */
    Map<String, Double> sweep(Grid grid, int budget, long seed) {
        Sweep sweep = Sweep.of(trial).seed(seed).games((int) Math.ceil(budget / Math.pow(grid.side(), spans.size())));
        spans.forEach(span -> sweep.vary(span.trait, grid.values(span.low, span.high)));
        return Collections.min(sweep.run().rows(), Comparator.comparingDouble(row -> loss(goals, row)))
                .traits();
    }

    /** Returns the distance from the targets, or the metric with the sign that makes less better. */
    static double loss(List<Objective> goals, Row row) {
        Objective first = goals.get(0);
        if (!first.isTarget()) {
            return -Math.signum(first.target()) * row.metric(first.metric()).mean();
        }
        return Math.sqrt(goals.stream()
                .mapToDouble(goal -> row.metric(goal.metric()).mean() - goal.target())
                .map(miss -> miss * miss)
                .sum());
    }
}
