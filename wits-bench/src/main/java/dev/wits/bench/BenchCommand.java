package dev.wits.bench;

import dev.wits.arcade.AtomicFile;
import dev.wits.cli.Output;
import dev.wits.cli.Shell;
import dev.wits.formats.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wits bench}: Wits beside its peers, on the same work in one run. */
@Command(
        name = "wits bench",
        description = "Measures Wits beside its peers, after checking that both give the same answers.",
        sortOptions = false)
public final class BenchCommand implements Callable<Integer> {
    private static final int MOST_PAGE_BYTES = 4 << 20;

    @Parameters(
            paramLabel = "SUITE",
            completionCandidates = SuiteNames.class,
            description = "Any of ${COMPLETION-CANDIDATES}. Without one, all of them.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--maps",
            paramLabel = "DIR",
            description =
                    "A folder, or a folder of folders, of .map and .mesh files with their .scen files. Without it, generated maps.")
    private @Nullable Path maps;

    @Option(names = "--quick", description = "Take a minute or two a suite at most.")
    private boolean quick;

    @Option(names = "--chart", paramLabel = "FILE", description = "Also draw the ratios as an SVG picture.")
    private @Nullable Path chart;

    @Option(
            names = "--markdown",
            paramLabel = "FILE",
            description = "Also write the rows as a Markdown table. A page that has them already gets the new figures.")
    private @Nullable Path markdown;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Measure nothing, and report a run that was saved from --json.")
    private @Nullable Path from;

    @Mixin
    private Output output = new Output();

    private final Map<String, Suite> suites;

    BenchCommand(Map<String, Suite> suites) {
        this.suites = suites;
    }

    /** Runs the command and exits with its status. The launchers pass {@code bench} itself as the first word. */
    public static void main(String[] arguments) {
        // JMH otherwise refuses to start if a run was killed and left its lock file behind.
        System.setProperty("jmh.ignoreLock", "true");
        int first = arguments.length > 0 && arguments[0].equals("bench") ? 1 : 0;
        Shell.main(new BenchCommand(Suites.all()), Arrays.copyOfRange(arguments, first, arguments.length));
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
                        "there is no suite '" + name + "'; choose from " + String.join(", ", suites.keySet()));
            }
        }
        if (maps != null && !Files.isDirectory(maps)) {
            throw new IllegalArgumentException(maps + ": no such folder; give --maps a folder of .map files");
        }
        if (chart != null) {
            AtomicFile.checkWritable(chart);
        }
        if (markdown != null) {
            AtomicFile.checkWritable(markdown);
            // A page that cannot be read should be refused before the run, not after it.
            page(markdown);
        }
        if (from != null) {
            if (!names.isEmpty() || maps != null || quick) {
                throw new IllegalArgumentException("--from measures nothing; leave out the suites, --maps and --quick");
            }
            report(SavedRun.read(Source.file(from)));
            return Shell.DONE;
        }
        List<Row> rows = new ArrayList<>();
        int status = Shell.DONE;
        try {
            chosen.forEach(name -> rows.addAll(run(name)));
        } catch (WrongAnswer wrong) {
            output.err().println("wits: " + wrong.getMessage());
            status = Shell.NEGATIVE;
        }
        // The suites that did finish took minutes, so they are reported either way.
        if (!rows.isEmpty()) {
            report(Run.here(rows));
        }
        return status;
    }

    private void report(Run run) {
        if (output.isJson()) {
            output.json(json -> Report.write(json, run));
        } else {
            output.out().println(Report.table(run));
        }
        if (chart != null) {
            AtomicFile.write(chart, Chart.of(run.rows()));
        }
        if (markdown != null) {
            AtomicFile.write(
                    markdown,
                    Markdown.update(page(markdown), run, line -> output.err().println("wits: " + line)));
        }
    }

    private static String page(Path file) {
        return Files.exists(file) ? Source.file(file).text(MOST_PAGE_BYTES) : "# Benchmarks\n";
    }

    private List<Row> run(String name) {
        Settings settings = new Settings(quick, maps, line -> {
            if (!output.isJson()) {
                output.err().println(name + ": " + line);
            }
        });
        return Objects.requireNonNull(suites.get(name)).run(settings);
    }

    /** Gives the help text its list of suites. */
    static final class SuiteNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Suites.all().keySet().iterator();
        }
    }
}
