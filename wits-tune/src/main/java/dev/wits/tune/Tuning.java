package dev.wits.tune;

import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Searches ranges of traits for the values that maximise a metric, minimise it, or bring several to their targets. It
 * fits a model to all the games so far, and plays each round where the best is likely to lie. The result is then played
 * on seeds that the search never used, beside the untuned brain.
 */
public final class Tuning extends Experiment<Tuning> {
    private static final int MOST_TRAITS = 20;
    private static final int MOST_TARGETS = 8;

    private final List<Range> ranges = new ArrayList<>();
    private final List<Objective> objectives = new ArrayList<>();
    private @Nullable String brain;
    private int budget;

    private Tuning(Trial trial) {
        super(trial);
    }

    /** Starts to describe a search. */
    public static Tuning of(Trial trial) {
        return new Tuning(trial);
    }

    @Override
    Tuning self() {
        return this;
    }

    @Override
    Estimate estimate(double[] samples) {
        return Estimate.portable(samples);
    }

    /** Chooses the brain, as {@link Sweep#brains} does. The default is the trial's first. */
    public Tuning brain(String nameOrFile) {
        brain = nameOrFile;
        return this;
    }

    /** Lets a trait take values from one number to another, both included. Up to 20 traits may vary. */
    public Tuning vary(String trait, double min, double max) {
        return vary(Range.of(trait, min, max));
    }

    /** Does the same in steps, such as 1 for a trait that counts something. */
    public Tuning vary(String trait, double min, double max, double step) {
        return vary(new Range(trait, min, max, step));
    }

    private Tuning vary(Range range) {
        count("traits in a search", ranges.size() + 1, MOST_TRAITS);
        claim(range.trait(), range.min(), range.max());
        ranges.add(range);
        return this;
    }

    /** Asks for the highest mean of a metric. */
    public Tuning maximize(String metric) {
        return want(new Objective(metric, Double.POSITIVE_INFINITY));
    }

    /** Asks for the lowest mean of a metric. */
    public Tuning minimize(String metric) {
        return want(new Objective(metric, Double.NEGATIVE_INFINITY));
    }

    /** Asks for a metric's mean to be near a value. Of up to 8 targets, each is weighed by how much its metric varies. */
    public Tuning target(String metric, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("the target of " + Wording.quote(metric) + " must be a finite number");
        }
        count("targets", objectives.size() + 1, MOST_TARGETS);
        return want(new Objective(metric, value));
    }

    private Tuning want(Objective objective) {
        for (Objective earlier : objectives) {
            if (!earlier.isTarget() || !objective.isTarget() || earlier.metric().equals(objective.metric())) {
                throw new IllegalArgumentException("a search cannot both " + earlier + " and " + objective
                        + "; give one metric to maximise or minimise, or else one target for each metric");
            }
        }
        objectives.add(objective);
        return this;
    }

    /**
     * Sets the most games to play in all, up to 10,000,000, the rehearsal and the confirmation included. The default is
     * 1,153 for one trait, 1,921 for two, and under 3,000 for more.
     */
    public Tuning budget(int total) {
        budget = count("games in a search", total, Budget.MOST_GAMES);
        return this;
    }

    /**
     * Searches until the budget is spent, or the search is stopped.
     *
     * @throws IllegalArgumentException if a choice is not one that the trial takes, or there is no range or no objective
     * @throws dev.wits.formats.FormatException if the brain file, the map or the journal is refused
     */
    public TuningResult run() {
        if (ranges.isEmpty() || objectives.isEmpty()) {
            throw new IllegalArgumentException(
                    "a search needs a trait to vary, and a metric to maximise, minimise or bring to a target");
        }
        String chosen = brain == null ? ownBrains().get(0) : brain;
        Stage stage = stage(List.of(chosen));
        Rehearsal rehearsal = rehearse(stage, List.of(chosen));
        for (Range range : ranges) {
            rehearsal.checkTrait(range.trait(), range.min());
            rehearsal.checkTrait(range.trait(), range.max());
        }
        checkMetrics(rehearsal.metrics());
        Budget shares = Budget.of(ranges.size(), budget, games, rehearsal.games());
        Map<String, String> plan = Map.of(
                "command",
                "tune",
                "brain",
                chosen,
                "ranges",
                ranges.stream().map(Range::toString).collect(Collectors.joining(" ")),
                "goal",
                objectives.stream().map(Objective::toString).collect(Collectors.joining(", ")),
                "plan",
                shares.candidates() + " candidates of " + shares.games() + " games");
        try (Scorer scorer = start(stage, shares.planned(), plan)) {
            return new Tuner(this, scorer, new Candidate(chosen, fixed()), shares).run(rehearsal);
        }
    }

    /** Refuses an objective whose metric is not among those that games have given, if they have given any. */
    void checkMetrics(Collection<String> known) {
        for (Objective objective : objectives) {
            if (!known.isEmpty() && !known.contains(objective.metric())) {
                throw new IllegalArgumentException(trial.name() + " has no metric " + Wording.quote(objective.metric())
                        + "; " + Wording.choose(objective.metric(), known));
            }
        }
    }

    List<Range> ranges() {
        return List.copyOf(ranges);
    }

    List<Objective> objectives() {
        return List.copyOf(objectives);
    }
}
