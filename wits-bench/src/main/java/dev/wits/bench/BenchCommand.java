package dev.wits.bench;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wits bench}: Wits beside its peers, on the same work in one run. */
@Command(
        name = "wits bench",
        description = "Measures Wits beside its peers, after checking that both give the same answers.",
        sortOptions = false)
public final class BenchCommand implements Callable<Integer> {
    private static final int WRONG_ANSWER = 1;
    private static final int BAD_USAGE = 2;

    @Parameters(
            paramLabel = "SUITE",
            completionCandidates = SuiteNames.class,
            description = "Any of ${COMPLETION-CANDIDATES}. Without one, all of them.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--maps",
            paramLabel = "DIR",
            description = "A folder of Moving AI .map and .scen files. Without it, generated maps.")
    private @Nullable Path maps;

    @Option(names = "--quick", description = "Take under a minute a suite, not under two.")
    private boolean quick;

    @Option(names = "--json", description = "Print one JSON value and nothing else.")
    private boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final Map<String, Suite> suites;
    private final PrintWriter out;
    private final PrintWriter err;

    private BenchCommand(Map<String, Suite> suites, PrintWriter out, PrintWriter err) {
        this.suites = suites;
        this.out = out;
        this.err = err;
    }

    /** Runs the command with the words that follow {@code wits bench}, and exits with its status. */
    @SuppressWarnings("DefaultCharset") // A terminal wants its own encoding.
    public static void main(String[] arguments) {
        // JMH otherwise refuses to start if a run was killed and left its lock file behind.
        System.setProperty("jmh.ignoreLock", "true");
        System.exit(run(Suites.all(), new PrintWriter(System.out, true), new PrintWriter(System.err, true), arguments));
    }

    static int run(Map<String, Suite> suites, PrintWriter out, PrintWriter err, String... arguments) {
        return new CommandLine(new BenchCommand(suites, out, err))
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((problem, words) -> {
                    err.println("wits bench: " + problem.getMessage() + ". See wits bench --help.");
                    return BAD_USAGE;
                })
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    err.println("wits bench: " + Objects.toString(problem.getMessage(), problem.toString()));
                    return problem instanceof WrongAnswer ? WRONG_ANSWER : BAD_USAGE;
                })
                .execute(arguments);
    }

    @Override
    public Integer call() {
        List<String> chosen = names.isEmpty()
                ? List.copyOf(suites.keySet())
                : names.stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .distinct()
                        .toList();
        for (String name : chosen) {
            if (!suites.containsKey(name)) {
                throw new IllegalArgumentException(
                        "there is no suite '" + name + "'. Choose from " + String.join(", ", suites.keySet()) + ".");
            }
        }
        if (maps != null && !Files.isDirectory(maps)) {
            throw new IllegalArgumentException(maps + ": no such folder. Give --maps a folder of .map files.");
        }
        List<Row> rows = new ArrayList<>();
        for (String name : chosen) {
            Settings settings = new Settings(quick, maps, line -> {
                if (!json) {
                    err.println(name + ": " + line);
                }
            });
            rows.addAll(Objects.requireNonNull(suites.get(name)).run(settings));
        }
        out.println(json ? Report.json(rows) : Report.table(rows));
        return 0;
    }

    /** Gives the help text its list of suites. */
    static final class SuiteNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Suites.all().keySet().iterator();
        }
    }
}
