package dev.wits.tune;

import dev.wits.core.Trait;
import dev.wits.core.portable.Numbers;
import dev.wits.tune.report.Conclusions;
import dev.wits.tune.report.TuningPage;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.io.JsonStringEncoder;

/** What a {@link Tuning} found. Its {@link #rows} are the candidates that it tried. Immutable. */
public final class TuningResult extends ExperimentResult {
    private final List<Range> ranges;
    private final List<Objective> objectives;
    private final TuningPage.Course course;
    private final Map<String, Double> best;
    private final List<Row> confirmed;
    private final Map<Objective, Objective.Verdict> verdicts;
    private final long games;
    private final List<Trait> traits;

    TuningResult(
            Tuning tuning,
            Scorer scorer,
            TuningPage.Course course,
            Map<String, Double> best,
            List<Row> confirmed,
            Map<Objective, Objective.Verdict> verdicts,
            Rehearsal rehearsal) {
        super(tuning, scorer, course.rounds().stream().flatMap(List::stream).toList());
        ranges = tuning.ranges();
        objectives = tuning.objectives();
        this.course = course;
        this.best = best;
        this.confirmed = confirmed;
        this.verdicts = Collections.unmodifiableMap(verdicts);
        games = scorer.played() + rehearsal.games();
        traits = rehearsal.traits();
    }

    /** Returns the ranges that were searched. */
    public List<Range> ranges() {
        return ranges;
    }

    /** Returns what was asked for. */
    public List<Objective> objectives() {
        return objectives;
    }

    /** Returns the values found, or the best so far of a stopped search. It is empty if no round gave a result. */
    public Map<String, Double> best() {
        return best;
    }

    /** Returns how those values did on seeds that the search never used, unless it was stopped or they all failed. */
    public Optional<Row> confirmed() {
        return confirmation(0);
    }

    /** Returns how the brain did on those same seeds with none of the varied traits changed. */
    public Optional<Row> untuned() {
        return confirmation(1);
    }

    private Optional<Row> confirmation(int index) {
        return isComplete() ? Optional.of(confirmed.get(index)).filter(row -> row.games() > 0) : Optional.empty();
    }

    /** Returns a verdict for each objective that is a target, once the result is {@link #confirmed}. */
    public Map<Objective, Objective.Verdict> verdicts() {
        return verdicts;
    }

    /** Returns how many games went into the result, the rehearsal and the confirmation included. */
    public long games() {
        return games;
    }

    @Override
    public boolean isComplete() {
        return confirmed.size() == 2;
    }

    /** Says in a few sentences how each objective fared, and which values lie at the end of their range. */
    public List<String> conclusions() {
        return Conclusions.of(this);
    }

    /** Spells the best values, and those that were set, as the {@code traits} of a brain file, each with its range. */
    public String yaml() {
        StringBuilder yaml = new StringBuilder("traits:\n");
        for (Map<String, Double> values : List.of(best, fixed())) {
            values.forEach((trait, value) -> yaml.append("  " + key(trait) + ": " + entry(trait, value) + "\n"));
        }
        return yaml.toString();
    }

    /** Brains that disagree on a trait's range share only its value. */
    private String entry(String name, double value) {
        List<String> ranges = traits.stream()
                .filter(trait -> trait.name().equals(name))
                .map(trait -> bound("min", trait.min()) + bound("max", trait.max()))
                .distinct()
                .toList();
        return ranges.size() == 1 && !ranges.get(0).isEmpty()
                ? "{default: " + Numbers.plain(value) + ranges.get(0) + "}"
                : Numbers.plain(value);
    }

    private static String bound(String key, double value) {
        return Double.isFinite(value) ? ", " + key + ": " + Numbers.plain(value) : "";
    }

    private static String key(String name) {
        if (name.matches("[A-Za-z_]\\w*") && !name.matches("(?i)true|false|null")) {
            return name;
        }
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(name, quoted);
        return quoted + "\"";
    }

    @Override
    public String html(String command) {
        return TuningPage.of(this, course, command);
    }
}
