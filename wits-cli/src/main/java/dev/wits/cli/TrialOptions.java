package dev.wits.cli;

import dev.wits.arcade.AtomicFile;
import dev.wits.core.portable.Numbers;
import dev.wits.tune.Experiment;
import dev.wits.tune.ExperimentResult;
import dev.wits.tune.FailedGame;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A picocli mixin with the flags that {@code sweep} and {@code tune} share, and the steps that run either. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class TrialOptions {
    private static final int FAILURES_LISTED = 10;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(
            paramLabel = "GAME",
            completionCandidates = GameOptions.Ids.class,
            description = "One of ${COMPLETION-CANDIDATES}. With --class-path, your own trial's class.")
    private String id;

    @Option(names = "--class-path", paramLabel = "PATH", description = "The folders and jars of your own game.")
    private @Nullable String classPath;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the rows for a spreadsheet.")
    private @Nullable Path csv;

    @Option(names = "--html", paramLabel = "FILE", description = "Write a report with plots, as one page.")
    private @Nullable Path html;

    @Option(
            names = "--journal",
            paramLabel = "FILE",
            description = "Keep each game here, so that a run that is killed can go on.")
    private @Nullable Path journal;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "A game that takes longer has hung. Default: 60 for your own game.")
    private @Nullable Double timeout;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Play on Apache Spark, such as spark://HOST:7077 or local[4].")
    private @Nullable String spark;

    @Mixin
    private BatchOptions batch;

    @Mixin
    private GameOptions options;

    /** Checks the files that will be written, and finds the game. */
    Subject open(List<String> brains, boolean allBrainsByDefault) throws IOException {
        checkFiles(brains);
        List<String> names = brains.stream().map(String::strip).distinct().toList();
        return classPath == null
                ? new ArcadeSubject(id, names, allBrainsByDefault, options, batch)
                : new OwnSubject(classPath, id, names, options, batch);
    }

    private void checkFiles(List<String> brains) {
        Map<String, Path> checked = new LinkedHashMap<>();
        BiConsumer<String, @Nullable Path> check = (flag, file) -> {
            if (file != null) {
                Stream<String> jars =
                        Stream.ofNullable(classPath).flatMap(path -> Arrays.stream(path.split(File.pathSeparator, -1)));
                options.checkOutput(
                        flag,
                        file,
                        Stream.concat(
                                        brains.stream()
                                                .flatMap(brain ->
                                                        Stream.of(brain, brain.substring(brain.indexOf('=') + 1))),
                                        jars.filter(jar -> !jar.endsWith("*")))
                                .map(Path::of));
                checked.forEach((earlier, other) -> {
                    if (Destination.isSame(file, other)) {
                        throw new BadInput(
                                earlier + " and " + flag + " both name " + other + "; give each its own file");
                    }
                });
                checked.put(flag, file);
            }
        };
        check.accept("--csv", csv);
        check.accept("--html", html);
        check.accept("--journal", journal);
    }

    /**
     * Applies the flags, plays, writes the files and then prints. Ctrl-C stops the games and lets the rest happen.
     *
     * @param print prints the results, and tells whether the answer is yes
     * @return the exit status
     */
    <F extends ExperimentResult> int run(
            Subject subject,
            Experiment<?> experiment,
            Subject.Workload workload,
            Supplier<F> play,
            Predicate<F> print,
            Output output)
            throws IOException {
        options.applyTo(experiment);
        subject.prepare(experiment, workload, output.err());
        if (timeout != null) {
            if (!(timeout >= 0.001 && timeout <= 1e7)) {
                throw new BadInput(
                        "--timeout cannot be " + Numbers.plain(timeout) + "; give seconds from 0.001 to 10000000");
            }
            experiment.timeout(Duration.ofMillis(Math.round(timeout * 1000)));
        }
        if (journal != null) {
            experiment.journal(journal);
        }
        AtomicInteger status = new AtomicInteger();
        try (SparkConnection connection = spark == null ? null : SparkConnection.open(spark, subject.classPath())) {
            if (connection != null) {
                experiment.cluster(connection.cluster());
            }
            Interrupt.whileRunning(experiment::stop, () -> {
                F findings;
                try (Progress progress = output.progress("games", 1)) {
                    experiment.onProgress(progress::show);
                    findings = play.get();
                }
                status.set(report(findings, print, output));
            });
        }
        return status.get();
    }

    /** The files come first, since the reader of standard output may have been interrupted too. */
    private <F extends ExperimentResult> int report(F findings, Predicate<F> print, Output output) {
        if (findings.rows().isEmpty() && findings.failureCount() > 0) {
            throw new BadInput("every game failed:\n" + list(findings));
        }
        if (!findings.rows().isEmpty()) {
            write(csv, findings::csv, output);
            write(html, () -> findings.html(commandLine()), output);
        }
        if (findings.failureCount() > 0) {
            output.err()
                    .println("wits: " + findings.failureCount() + (findings.failureCount() == 1 ? " game" : " games")
                            + " failed, and no mean counts " + (findings.failureCount() == 1 ? "it" : "them") + ":\n"
                            + list(findings));
        }
        boolean yes = print.test(findings);
        if (!findings.isComplete()) {
            output.err()
                    .println(
                            journal == null
                                    ? "wits: a run that is given --journal FILE can go on from where it stopped"
                                    : "wits: the same command goes on from here, by " + journal);
        }
        return yes && findings.isComplete() && findings.failureCount() == 0 ? Shell.DONE : Shell.NEGATIVE;
    }

    /** Shows the first failure of each combination before the second of any. */
    private static String list(ExperimentResult findings) {
        Set<List<Object>> combinations = new HashSet<>();
        Map<Boolean, List<FailedGame>> byBeingFirst = findings.failures().stream()
                .collect(Collectors.partitioningBy(
                        failure -> combinations.add(List.of(failure.brain(), failure.traits()))));
        long more = findings.failureCount() - FAILURES_LISTED;
        return Stream.of(true, false)
                        .flatMap(first -> byBeingFirst.getOrDefault(first, List.of()).stream())
                        .limit(FAILURES_LISTED)
                        .map(failure -> "  " + failure.toString().replaceAll("\\p{Cc}", " "))
                        .collect(Collectors.joining("\n"))
                + (more > 0 ? "\n  and " + more + " more" : "");
    }

    private static void write(@Nullable Path file, Supplier<String> text, Output output) {
        if (file != null) {
            output.tryToWrite(file, () -> AtomicFile.write(file, text.get()));
        }
    }

    /** Spells the command so that a shell would read it back. */
    private String commandLine() {
        return command.root().commandLine().getParseResult().originalArgs().stream()
                .map(word -> word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" ", "wits ", ""));
    }
}
