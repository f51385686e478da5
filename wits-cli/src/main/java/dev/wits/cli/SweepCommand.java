package dev.wits.cli;

import dev.wits.cli.GameOptions.Assignment;
import dev.wits.core.portable.Numbers;
import dev.wits.formats.wording.Wording;
import dev.wits.tune.Estimate;
import dev.wits.tune.Metric;
import dev.wits.tune.Row;
import dev.wits.tune.Sweep;
import dev.wits.tune.SweepResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code wits sweep}. */
@Command(name = "sweep", description = "Compare brains and trait values over many seeds.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class SweepCommand implements Callable<Integer> {
    /** A row, with its settings and its text, takes about as much memory as this many games' results. */
    private static final int RESULTS_PER_ROW = 4;

    @Option(
            names = "--brain",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "The brains to compare. Default: all of the game's, or with --vary its first.")
    private List<String> brains = new ArrayList<>();

    @Option(names = "--vary", paramLabel = "TRAIT=A,B,C", description = "Values to try for a trait. May be repeated.")
    private List<String> varied = new ArrayList<>();

    @Option(names = "--games", paramLabel = "N", description = "Games for each combination. Default: 30.")
    private int games = 30;

    @Mixin
    private TrialOptions options;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        try (Subject subject = options.open(brains, varied.isEmpty())) {
            Sweep sweep = Sweep.of(subject.trial())
                    .brains(subject.brains().toArray(String[]::new))
                    .games(GameOptions.count("--games", games, BatchOptions.MAX_GAMES));
            List<String> traits = new ArrayList<>();
            double rows = Math.max(1, subject.brains().size());
            for (String word : varied) {
                Assignment assignment = Assignment.of("--vary", word, "TRAIT=1,2,3");
                double[] values = values(assignment);
                sweep.vary(assignment.trait(), values);
                traits.add(assignment.trait());
                rows *= values.length;
            }
            // Over its own limits, the sweep has the better message.
            boolean allowed = rows <= Sweep.MAX_ROWS && rows * games <= Sweep.MAX_GAMES;
            Subject.Workload workload =
                    new Subject.Workload(traits, (long) (rows * games), allowed ? games + RESULTS_PER_ROW * rows : 0);
            return options.run(subject, sweep, workload, sweep::run, result -> print(subject.id(), result), output);
        }
    }

    private static double[] values(Assignment assignment) {
        if (assignment.value().contains("..")) {
            throw new BadInput("a sweep cannot take the range " + Wording.quote(assignment.value())
                    + "; list the values, as in 1,2,3, or search the range with 'wits tune'");
        }
        return Arrays.stream(assignment.value().split(",", -1))
                .mapToDouble(assignment::number)
                .distinct()
                .toArray();
    }

    private boolean print(String id, SweepResult result) {
        List<Row> rows = result.rows();
        if (!result.isComplete()) {
            output.err().println("wits: stopped with " + rows.size() + " of " + result.planned() + " rows finished");
        }
        if (output.isJson()) {
            output.json(json -> {
                ResultJson.writeCommon(json, id, result);
                json.writeObjectsProperty("rows", rows, ResultJson::writeRow);
            });
        } else if (!rows.isEmpty()) {
            output.out()
                    .println(result.game() + ": "
                            + (games == 1
                                    ? "one game each"
                                    : "means of " + games + " games, \u00b1 their 95% intervals"));
            table(result).print(output.out());
        }
        return true;
    }

    /** It has a column of games only if some row has fewer than were asked for. */
    private static Table table(SweepResult result) {
        boolean uneven = result.failureCount() > 0;
        List<String> headings = new ArrayList<>(List.of("brain"));
        headings.addAll(result.rows().get(0).traits().keySet());
        if (uneven) {
            headings.add("games");
        }
        result.metrics().forEach(metric -> headings.add(metric.name()));
        Table table = new Table(headings.toArray(String[]::new));
        for (Row row : result.rows()) {
            List<Object> cells = new ArrayList<>(List.of(row.brain()));
            row.traits().values().forEach(value -> cells.add(Numbers.plain(value)));
            if (uneven) {
                cells.add(row.games());
            }
            result.metrics().forEach(metric -> cells.add(brief(row, metric)));
            table.row(cells.toArray());
        }
        return table;
    }

    static String brief(Row row, Metric metric) {
        Estimate estimate = row.metrics().get(metric.name());
        return estimate == null ? "-" : estimate.brief();
    }
}
