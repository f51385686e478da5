package dev.wits.tune;

import dev.wits.core.portable.Numbers;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plays every combination of some brains and trait values on the same run of seeds, 30 games each by default. */
public final class Sweep extends Experiment<Sweep> {
    /** The most combinations in one sweep. */
    public static final int MAX_ROWS = 100_000;

    /** The most games in one sweep, over all its combinations. */
    public static final int MAX_GAMES = 100_000_000;

    private final Map<String, double[]> varied = new LinkedHashMap<>();
    private List<String> brains = List.of();

    private Sweep(Trial trial) {
        super(trial);
        games = 30;
    }

    /** Starts to describe a sweep. */
    public static Sweep of(Trial trial) {
        return new Sweep(trial);
    }

    @Override
    Sweep self() {
        return this;
    }

    @Override
    Estimate estimate(double[] samples) {
        return Estimate.of(samples);
    }

    /**
     * Chooses the brains to compare. A word with a dot or a slash is a file, unless the trial lists it. The default is
     * all of {@link Trial#brains}, or the first alone if a trait is varied.
     */
    public Sweep brains(String... namesOrFiles) {
        brains = Arrays.stream(namesOrFiles).distinct().toList();
        return this;
    }

    /** Gives the values to try for a trait. The last trait to be named changes fastest. */
    public Sweep vary(String trait, double... values) {
        claim(trait, values);
        varied.put(trait, Arrays.stream(values).distinct().toArray());
        return this;
    }

    /**
     * Plays until every game is done, or the sweep is stopped.
     *
     * @throws IllegalArgumentException if a choice is not one that the trial takes, or the sweep is over the limits
     * @throws dev.wits.formats.FormatException if a brain file, the map or the journal is refused
     */
    public SweepResult run() {
        List<String> chosen = brains.isEmpty() ? ownBrains().subList(0, varied.isEmpty() ? ownBrains().size() : 1) : brains;
        double rows = varied.values().stream().mapToDouble(values -> values.length).reduce(chosen.size(), (a, b) -> a * b);
        if (rows > MAX_ROWS || rows * games > MAX_GAMES) {
            throw new IllegalArgumentException("this sweep has " + Numbers.plain(rows) + " combinations of " + games
                    + " games; ask for at most " + MAX_ROWS + " combinations and " + MAX_GAMES + " games in all");
        }
        Stage stage = stage(chosen);
        Rehearsal rehearsal = rehearse(stage, chosen);
        varied.forEach((trait, values) -> Arrays.stream(values).forEach(value -> rehearsal.checkTrait(trait, value)));

        Map<String, Double> fixed = fixed();
        List<Tally.Order> orders = combinations(chosen).stream()
                .map(each -> new Tally.Order(each.with(fixed), each.traits(), seed, games))
                .toList();
        // A journal's games hold for any values and any number of seeds, so a sweep may grow.
        try (Scorer scorer = start(stage, (long) orders.size() * games, Map.of("command", "sweep"))) {
            return new SweepResult(this, scorer, scorer.play(orders), orders.size());
        }
    }

    private List<Candidate> combinations(List<String> chosen) {
        List<Candidate> all = chosen.stream().map(brain -> new Candidate(brain, Map.of())).toList();
        for (Map.Entry<String, double[]> trait : varied.entrySet()) {
            all = all.stream()
                    .flatMap(earlier -> Arrays.stream(trait.getValue())
                            .mapToObj(value -> earlier.with(Map.of(trait.getKey(), value))))
                    .toList();
        }
        return all;
    }
}
