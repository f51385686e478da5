package dev.wits.bench.tuning;

import dev.wits.tune.Estimate;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * Prints, as rows of a Markdown table, how near the tuner gets and how near the best grid does. The arguments are the
 * number of runs, and the names of the problems or none for all.
 */
public final class Contest {
    /** Between the first seeds of two runs, so that they share none. */
    private static final long SEEDS_APART = 1_000_000;

    private record Entry(int budget, LongFunction<Problem> problem) {}

    private Contest() {}

    private static Map<String, Entry> entries() {
        Map<String, Entry> all = new LinkedHashMap<>();
        all.put("bowl-1", new Entry(1_000, run -> Functions.minimum(1, 1, Functions::bowl, run)));
        all.put("bowl-2", new Entry(1_000, run -> Functions.minimum(2, 1, Functions::bowl, run)));
        all.put("bowl-6", new Entry(5_000, run -> Functions.minimum(6, 1, Functions::bowl, run)));
        all.put("valley", new Entry(1_000, run -> Functions.minimum(2, 1, Functions::valley, run)));
        all.put("egg-box", new Entry(1_000, run -> Functions.minimum(2, 5, Functions::eggBox, run)));
        all.put("branin", new Entry(1_000, run -> Functions.minimum(2, 5, Functions::branin, run)));
        all.put("hollow", new Entry(2_000, run -> Functions.minimum(3, 0.5, Functions::hollow, run)));
        all.put("win-rate", new Entry(1_000, Functions::winRate));
        Problem rover = Games.seekAndDestroy();
        all.put("seek-destroy", new Entry(500, run -> rover));
        Problem ghosts = Games.aiMan();
        all.put("ai-man", new Entry(500, run -> ghosts));
        return all;
    }

    /** Runs the contest. */
    public static void main(String[] args) {
        int runs = args.length == 0 ? 10 : Integer.parseInt(args[0]);
        List<String> wanted = Arrays.stream(args).skip(1).toList();
        System.out.println(
                "| Problem | Games | Tuner | Best grid | Its values for each trait | Runs that the tuner won |");
        entries().forEach((name, entry) -> {
            if (wanted.isEmpty() || wanted.contains(name)) {
                System.out.println(compare(name, entry, runs));
            }
        });
    }

    /** A game's runs take minutes, so the row so far goes to standard error after each. */
    private static String compare(String name, Entry entry, int runs) {
        double[] tuner = new double[runs];
        Map<Grid, double[]> grids = new LinkedHashMap<>();
        String row = "";
        for (int run = 0; run < runs; run++) {
            long seed = (100 + run) * SEEDS_APART;
            Problem problem = entry.problem.apply(seed);
            tuner[run] = problem.error().applyAsDouble(problem.tune(entry.budget, seed));
            for (Grid grid : Grid.all(problem.spans().size(), entry.budget)) {
                grids.computeIfAbsent(grid, unused -> new double[runs])[run] =
                        problem.error().applyAsDouble(problem.sweep(grid, entry.budget, seed));
            }
            row = "| " + name + " | " + entry.budget + " | " + summary(tuner, grids, run + 1) + " |";
            System.err.println(row);
        }
        return row;
    }

    /** The grid is chosen afterwards, as the one with the least mean error, which no user could do. */
    private static String summary(double[] tuner, Map<Grid, double[]> grids, int runs) {
        Function<double[], Estimate> soFar = errors -> Estimate.of(Arrays.copyOf(errors, runs));
        Map.Entry<Grid, double[]> best = Collections.min(
                grids.entrySet(),
                Comparator.comparingDouble(each -> soFar.apply(each.getValue()).mean()));
        long won = IntStream.range(0, runs)
                .filter(run -> tuner[run] < best.getValue()[run])
                .count();
        return soFar.apply(tuner).brief() + " | " + soFar.apply(best.getValue()).brief() + " | " + best.getKey() + " | "
                + won + " of " + runs;
    }
}
