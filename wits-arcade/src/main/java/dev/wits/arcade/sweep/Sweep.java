package dev.wits.arcade.sweep;

import dev.wits.arcade.Batch;
import dev.wits.arcade.Result;
import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.core.portable.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Every combination of some brains and trait values, each played on the same run of seeds. The rows do not depend on
 * how the games are shared among threads.
 */
public final class Sweep {
    /** The most combinations in one sweep. */
    public static final int MAX_ROWS = 100_000;

    /** The most games in one sweep, over all its combinations. */
    public static final int MAX_GAMES = 100_000_000;

    private static final int TICKS_BETWEEN_STOP_CHECKS = 60;

    private record Combination(Settings settings, Map<String, Double> varied) {}

    private static final class Tally {
        final Result[] results;
        int count;

        Tally(int games) {
            results = new Result[games];
        }
    }

    private final List<Combination> combinations;
    private final int games;
    private final Map<Integer, Tally> underWay = new HashMap<>();
    private final Map<Integer, Row> finished = new TreeMap<>();
    private volatile boolean stopped;

    /**
     * Plans a sweep.
     *
     * @param brains settings that differ in their brain; each one's seed is the first of its games
     * @param varied the values to try for each trait; the last trait changes fastest
     * @param games how many seeds each combination plays
     * @throws IllegalArgumentException if a trait or value is not the game's, or the sweep is over the limits
     */
    public Sweep(List<Settings> brains, Map<String, List<Double>> varied, int games) {
        double rows = varied.values().stream().mapToDouble(List::size).reduce(brains.size(), (a, b) -> a * b);
        if (rows > MAX_ROWS || rows * games > MAX_GAMES) {
            throw new IllegalArgumentException("this sweep has " + Numbers.plain(rows) + " combinations of " + games
                    + " games; ask for at most " + MAX_ROWS + " combinations and " + MAX_GAMES + " games in all");
        }
        List<Combination> all =
                brains.stream().map(brain -> new Combination(brain, Map.of())).toList();
        for (Map.Entry<String, List<Double>> trait : varied.entrySet()) {
            all = cross(all, trait.getKey(), trait.getValue());
        }
        this.combinations = all;
        this.games = games;
    }

    private static List<Combination> cross(List<Combination> earlier, String trait, List<Double> values) {
        List<Combination> crossed = new ArrayList<>();
        for (Combination combination : earlier) {
            for (double value : values) {
                Map<String, Double> varied = new LinkedHashMap<>(combination.varied);
                varied.put(trait, value);
                crossed.add(new Combination(combination.settings.withTrait(trait, value), varied));
            }
        }
        return crossed;
    }

    /** Returns the number of combinations. */
    public int size() {
        return combinations.size();
    }

    /**
     * Plays until every game is done, or the sweep is stopped.
     *
     * @param afterEachGame called on the thread that played it
     * @return the combinations whose games were all played, in order
     */
    public List<Row> run(int threads, Runnable afterEachGame) {
        Batch.run(size() * games, threads, job -> {
            if (!stopped && play(job / games, job % games)) {
                afterEachGame.run();
            }
        });
        synchronized (this) {
            return List.copyOf(finished.values());
        }
    }

    /** Makes {@link #run} return soon, dropping the games under way. Any thread may call it. */
    public void stop() {
        stopped = true;
    }

    private boolean play(int row, int game) {
        Settings settings = combinations.get(row).settings;
        Simulation simulation = Simulation.start(settings.withSeed(settings.seed() + game));
        while (!simulation.isFinished()) {
            if (stopped) {
                return false;
            }
            simulation.runUntil(simulation.ticks() + (long) TICKS_BETWEEN_STOP_CHECKS);
        }
        count(row, game, simulation.result());
        return true;
    }

    private synchronized void count(int row, int game, Result result) {
        Tally tally = underWay.computeIfAbsent(row, unused -> new Tally(games));
        tally.results[game] = result;
        if (++tally.count == games) {
            underWay.remove(row);
            Combination done = combinations.get(row);
            finished.put(row, Row.of(done.settings.brainName(), done.varied, List.of(tally.results)));
        }
    }
}
