package dev.wits.tune;

import dev.wits.tune.report.SweepPage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The rows of a {@link Sweep}. Immutable. */
public final class SweepResult extends Findings {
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

    /** Returns the first row with the best mean of a metric, or nothing if it has no better direction or all rows tie. */
    public Optional<Row> best(Metric metric) {
        Comparator<Row> rising = Comparator.comparingDouble(row -> row.metric(metric.name()).mean());
        List<Row> ranked = rows().stream()
                .filter(row -> row.metrics().containsKey(metric.name()))
                .sorted(metric.better() == Metric.Better.LOWER ? rising : rising.reversed())
                .toList();
        boolean hasBest = metric.better() != Metric.Better.NEITHER
                && !ranked.isEmpty()
                && rising.compare(ranked.get(0), ranked.get(ranked.size() - 1)) != 0;
        return hasBest ? Optional.of(ranked.get(0)) : Optional.empty();
    }

    @Override
    public String html(String command) {
        return SweepPage.of(this, games, seed, command);
    }
}
