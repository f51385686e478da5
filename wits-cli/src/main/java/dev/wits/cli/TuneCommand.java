package dev.wits.cli;

import dev.wits.cli.GameOptions.Assignment;
import dev.wits.formats.wording.Wording;
import dev.wits.tune.Metric;
import dev.wits.tune.Objective;
import dev.wits.tune.Row;
import dev.wits.tune.Tuning;
import dev.wits.tune.TuningResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code wits tune}. */
@Command(name = "tune", description = "Search for the trait values that maximise a metric or hit targets.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class TuneCommand implements Callable<Integer> {
    private static final Pattern RANGE = Pattern.compile("([^:]*?[^:.])\\.\\.([^:]+)(?::(.+))?");

    @Option(names = "--brain", paramLabel = "NAME|FILE", description = "The brain to tune. Default: the game's first.")
    private @Nullable String brain;

    @Option(
            names = "--vary",
            paramLabel = "TRAIT=LOW..HIGH",
            description = "A range to search. Add :STEP for coarser values, as in 0..5:1. May be repeated.")
    private List<String> varied = new ArrayList<>();

    @Option(names = "--maximize", paramLabel = "METRIC", description = "Look for the highest mean of a metric.")
    private @Nullable String maximized;

    @Option(names = "--minimize", paramLabel = "METRIC", description = "Look for the lowest.")
    private @Nullable String minimized;

    @Option(
            names = "--target",
            paramLabel = "METRIC=VALUE",
            description = "Bring a metric's mean to a value. May be repeated.")
    private List<String> targets = new ArrayList<>();

    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "The most games to play in all. Default: 1000 to 3000, by the number of traits.")
    private @Nullable Integer budget;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games for each candidate. Default: 8, or what suits --budget.")
    private @Nullable Integer games;

    @Mixin
    private TrialOptions options;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        if (varied.isEmpty() || (maximized == null && minimized == null && targets.isEmpty())) {
            throw new BadInput(
                    "tune needs a range and a goal; give --vary TRAIT=LOW..HIGH, and one of --maximize METRIC,"
                            + " --minimize METRIC and --target METRIC=VALUE");
        }
        if (brain != null && brain.contains(",") && !Files.exists(Path.of(brain))) {
            throw new BadInput("tune takes one brain, not " + Wording.quote(brain)
                    + "; tune each by itself, and compare them with 'wits sweep'");
        }
        try (Subject subject = options.open(Stream.ofNullable(brain).toList(), false)) {
            Tuning tuning = Tuning.of(subject.trial());
            subject.brains().forEach(tuning::brain);
            List<String> traits =
                    varied.stream().map(word -> vary(tuning, word)).toList();
            Optional.ofNullable(maximized).ifPresent(tuning::maximize);
            Optional.ofNullable(minimized).ifPresent(tuning::minimize);
            targets.forEach(word -> target(tuning, word));
            Optional.ofNullable(budget).ifPresent(tuning::budget);
            Optional.ofNullable(games).ifPresent(tuning::games);
            Subject.Workload workload =
                    new Subject.Workload(traits, Long.MAX_VALUE, Objects.requireNonNullElse(games, 0));
            return options.run(subject, tuning, workload, tuning::run, result -> print(subject.id(), result), output);
        }
    }

    /** Adds a range, and returns its trait. */
    private static String vary(Tuning tuning, String word) {
        Assignment assignment = Assignment.of("--vary", word, "TRAIT=0..10");
        Matcher range = RANGE.matcher(assignment.value());
        if (!range.matches() || assignment.value().contains("...")) {
            throw new BadInput("--vary " + Wording.quote(word)
                    + " has no range; write it as TRAIT=0..10, or TRAIT=0..10:1 for whole steps");
        }
        double low = assignment.number(range.group(1));
        double high = assignment.number(range.group(2));
        if (range.group(3) == null) {
            tuning.vary(assignment.trait(), low, high);
        } else {
            tuning.vary(assignment.trait(), low, high, assignment.number(range.group(3)));
        }
        return assignment.trait();
    }

    private static void target(Tuning tuning, String word) {
        int equals = word.lastIndexOf('=');
        try {
            double value =
                    new BigDecimal(equals < 0 ? "" : word.substring(equals + 1).strip()).doubleValue();
            tuning.target(word.substring(0, equals).strip(), value);
        } catch (NumberFormatException notNumber) {
            throw new BadInput("--target " + Wording.quote(word) + " has no number; write it as METRIC=0.6"
                    + (word.endsWith("%") ? ", in the metric's own units, where a share runs from 0 to 1" : ""));
        }
    }

    private boolean print(String id, TuningResult result) {
        if (output.isJson()) {
            output.json(json -> write(json, id, result));
        } else {
            print(output.out(), result);
        }
        return result.confirmed().isPresent()
                && result.verdicts().values().stream()
                        .allMatch(verdict -> verdict == Objective.Verdict.MET || verdict == Objective.Verdict.NEAR);
    }

    private static void print(PrintWriter out, TuningResult result) {
        out.println(result.game() + ": " + result.rows().size() + " candidates, " + result.games() + " games in all");
        result.confirmed().ifPresent(tuned -> {
            out.println("Means of " + tuned.games() + " games on fresh seeds, \u00b1 their 95% intervals:");
            Table table = new Table("metric", "tuned", "untuned", "meaning");
            for (Metric metric : result.metrics()) {
                String untuned = result.untuned()
                        .map(row -> SweepCommand.brief(row, metric))
                        .orElse("-");
                table.row(metric.name(), SweepCommand.brief(tuned, metric), untuned, metric.meaning());
            }
            table.print(out);
        });
        out.println();
        result.conclusions().forEach(out::println);
        if (!result.best().isEmpty()) {
            out.println();
            result.yaml().lines().forEach(out::println);
        }
    }

    private static void write(Json json, String id, TuningResult result) {
        ResultJson.writeCommon(json, id, result);
        ResultJson.writeTraits(json, "best", result.best());
        ResultJson.writeMetrics(
                json, "metrics", result.confirmed().map(Row::metrics).orElse(Map.of()));
        ResultJson.writeMetrics(
                json, "untuned", result.untuned().map(Row::metrics).orElse(Map.of()));
        json.writeObjectsProperty(
                "targets",
                List.copyOf(result.verdicts().entrySet()),
                (each, verdict) -> each.writeStringProperty(
                                "metric", verdict.getKey().metric())
                        .writeNumberProperty("value", verdict.getKey().target())
                        .writeStringProperty(
                                "verdict", verdict.getValue().name().toLowerCase(Locale.ROOT)));
        json.writeStringsProperty("conclusions", result.conclusions());
        json.writeNumberProperty("candidates", result.rows().size());
        json.writeNumberProperty("played", result.games());
        json.writeNumberProperty(
                "freshGames", result.confirmed().map(Row::games).orElse(0));
        json.writeStringProperty("yaml", result.yaml());
    }
}
