package dev.wits.tune;

import dev.wits.tune.report.SweepPage;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The rows of a {@link Sweep}. Immutable. */
public final class SweepResult extends ExperimentResult {
    private final int finished;
    private final int planned;
    private final int games;
    private final long seed;

    SweepResult(Sweep sweep, Scorer scorer, List<Row> rows, int planned) {
        super(sweep, scorer, rows);
        finished = rows.size();
        this.planned = planned;
        games = sweep.games;
        seed = sweep.seed;
    }

    /** Returns how many combinations the sweep has, finished or not. */
    public int planned() {
        return planned;
    }

    @Override
    public boolean isComplete() {
        return finished == planned;
    }

    /** Returns the rows that share the best mean of a metric; none if it has no better direction, or all rows tie. */
    public List<Row> best(Metric metric) {
        List<Row> having = rows().stream()
                .filter(row -> row.metrics().containsKey(metric.name()))
                .toList();
        ToDoubleFunction<Row> mean = row -> row.metric(metric.name()).mean();
        DoubleSummaryStatistics means = having.stream().mapToDouble(mean).summaryStatistics();
        if (metric.better() == Metric.Better.NEITHER || means.getMin() == means.getMax()) {
            return List.of();
        }
        double best = metric.better() == Metric.Better.HIGHER ? means.getMax() : means.getMin();
        return having.stream().filter(row -> mean.applyAsDouble(row) == best).toList();
    }

    @Override
    public String html(String command) {
        return SweepPage.of(this, games, seed, command);
    }
}
