package dev.wits.tune;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the games of one row, which arrive in any order, and sums them up in the order of their seeds. A row ends at
 * its first game that hung, so that it is the same however many later ones were already under way.
 */
final class Tally {
    private static final int FAILURES_KEPT = 100;

    /** A row to play, on a run of seeds. Its candidate has the traits that are set as well as those that vary. */
    record Order(Candidate candidate, Map<String, Double> varied, long firstSeed, int games) {}

    record Summary(Row row, List<Metric> metrics, List<FailedGame> failures, int failed) {}

    private final Order order;
    private final @Nullable Outcome[] outcomes;
    private int inOrder;

    Tally(Order order) {
        this.order = order;
        outcomes = new Outcome[order.games];
    }

    /** Takes a game, and tells whether the row is now whole. */
    boolean add(long seed, Outcome outcome) {
        outcomes[(int) (seed - order.firstSeed)] = outcome;
        while (inOrder < outcomes.length && outcomes[inOrder] != null) {
            if (requireNonNull(outcomes[inOrder++]).hung()) {
                return true;
            }
        }
        return inOrder == outcomes.length;
    }

    Summary summary(Function<double[], Estimate> estimator) {
        Candidate candidate = order.candidate;
        Map<String, Metric> metrics = new LinkedHashMap<>();
        Map<String, DoubleStream.Builder> samples = new LinkedHashMap<>();
        List<FailedGame> failures = new ArrayList<>();
        int failed = 0;
        for (int game = 0; game < inOrder; game++) {
            Outcome outcome = requireNonNull(outcomes[game]);
            String fault = outcome.fault();
            if (fault == null) {
                for (int i = 0; i < outcome.values().length; i++) {
                    Metric metric = outcome.metrics().get(i);
                    metrics.putIfAbsent(metric.name(), metric);
                    samples.computeIfAbsent(metric.name(), unused -> DoubleStream.builder())
                            .add(outcome.values()[i]);
                }
            } else if (failed++ < FAILURES_KEPT) {
                String rest = outcome.hung() && game + 1 < order.games ? ", so its later seeds were left out" : "";
                failures.add(
                        new FailedGame(candidate.brain(), candidate.traits(), order.firstSeed + game, fault + rest));
            }
        }
        Map<String, Estimate> estimates = new LinkedHashMap<>();
        samples.forEach((name, values) ->
                estimates.put(name, estimator.apply(values.build().toArray())));
        Row row = new Row(candidate.brain(), order.varied, inOrder - failed, estimates);
        return new Summary(row, List.copyOf(metrics.values()), List.copyOf(failures), failed);
    }
}
