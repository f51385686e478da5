package dev.wits.tune;

import dev.wits.tune.report.Csv;
import java.util.List;
import java.util.Map;

/** What a {@link Sweep} or a {@link Tuning} found. Immutable. */
public abstract sealed class ExperimentResult permits SweepResult, TuningResult {
    private final String game;
    private final List<Row> rows;
    private final List<Metric> metrics;
    private final List<FailedGame> failures;
    private final Map<String, Double> fixed;
    private final long failureCount;

    ExperimentResult(Experiment<?> experiment, Scorer scorer, List<Row> rows) {
        game = experiment.trial.name();
        fixed = experiment.fixed();
        this.rows = rows.stream().filter(row -> row.games() > 0).toList();
        metrics = scorer.metrics();
        failures = scorer.failures();
        failureCount = scorer.failed();
    }

    /** Returns the {@linkplain Trial#name title} of the game. */
    public final String game() {
        return game;
    }

    /** Returns a row for each combination that was finished, in order, except those in which every game failed. */
    public final List<Row> rows() {
        return rows;
    }

    /** Returns every metric that some game gave. */
    public final List<Metric> metrics() {
        return metrics;
    }

    /** Returns the traits that were {@linkplain Experiment#set set} for every game. */
    public final Map<String, Double> fixed() {
        return fixed;
    }

    /** Returns the games that failed, in order, up to 100 for each combination. */
    public final List<FailedGame> failures() {
        return failures;
    }

    /** Returns how many games failed in all. */
    public final long failureCount() {
        return failureCount;
    }

    /** Tells whether the run came to its end, and was not stopped. */
    public abstract boolean isComplete();

    /** Spells the rows as RFC 4180 text: the brain, the varied traits, the games, then three columns for each metric. */
    public final String csv() {
        return Csv.of(rows, metrics);
    }

    /**
     * Returns a report as one web page, which has no script and fetches nothing.
     *
     * @param command how the run was started, which the page quotes; may be empty
     */
    public abstract String html(String command);
}
