package dev.wits.cli;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainScenario;
import dev.wits.formats.check.BrainScenario.Failure;
import dev.wits.formats.check.Coverage;
import dev.wits.formats.check.GameNames;
import dev.wits.formats.check.ScenarioFile;
import dev.wits.formats.wording.Wording;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wits test}. */
@Command(name = "test", description = "Run a brain's scenarios, and list what none of them reached.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class TestCommand implements Callable<Integer> {
    private static final int DEEPEST_FOLDER = 16;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A scenario file, or a folder to search for files whose names end in .test.yaml.")
    private List<Path> paths;

    @Option(
            names = "--only",
            paramLabel = "TEXT",
            description = "Run only the scenarios whose names have this in them.")
    private String only = "";

    @Option(names = "--cover", description = "Exit with status 1 if a node or a transition was not reached.")
    private boolean cover;

    @Mixin
    private NamesOption gameNames;

    @Mixin
    private Output output;

    private record Verdict(Path file, String name, Optional<Failure> failure) {}

    @Override
    public Integer call() {
        Map<Path, ScenarioFile> files = read();
        List<Verdict> verdicts = new ArrayList<>();
        List<Coverage> coverages = new ArrayList<>();
        files.forEach((path, file) -> {
            for (BrainScenario scenario : file.scenarios()) {
                if (scenario.name().toLowerCase(Locale.ROOT).contains(only.toLowerCase(Locale.ROOT))) {
                    BrainScenario.Result result = scenario.run();
                    verdicts.add(new Verdict(path, scenario.name(), result.failure()));
                    add(result.coverage(), coverages);
                }
            }
        });
        if (verdicts.isEmpty()) {
            List<String> names = files.values().stream()
                    .flatMap(file -> file.scenarios().stream())
                    .map(BrainScenario::name)
                    .toList();
            throw new BadInput(
                    "no scenario has " + Wording.quote(only) + " in its name; " + Wording.choose(only, names));
        }
        List<Problem> warnings = files.values().stream()
                .flatMap(file -> file.brain().warnings().stream())
                .distinct()
                .toList();
        BrainFileOptions.warn(warnings, output.err());
        long failed = verdicts.stream()
                .filter(verdict -> verdict.failure().isPresent())
                .count();
        if (output.isJson()) {
            output.json(json -> {
                json.writeNumberProperty("passed", verdicts.size() - failed);
                json.writeNumberProperty("failed", failed);
                json.writeObjectsProperty("scenarios", verdicts, TestCommand::write);
                json.writeObjectsProperty("coverage", coverages, TestCommand::write);
                json.writeStringsProperty(
                        "warnings", warnings.stream().map(Object::toString).toList());
            });
        } else {
            print(verdicts, coverages, failed, output.out());
        }
        return failed > 0 || (cover && !coverages.stream().allMatch(Coverage::isComplete))
                ? Shell.NEGATIVE
                : Shell.DONE;
    }

    /** Reads every file before any is run, and reports their faults together. */
    private Map<Path, ScenarioFile> read() {
        Optional<GameNames> names = gameNames.read();
        Map<Path, ScenarioFile> files = new LinkedHashMap<>();
        Set<Problem> faults = new LinkedHashSet<>();
        for (Path path : paths.stream()
                .flatMap(given -> filesIn(given).stream())
                .map(Path::normalize)
                .distinct()
                .toList()) {
            try {
                Source source = Source.file(path);
                files.put(path, names.isPresent() ? ScenarioFile.read(source, names.get()) : ScenarioFile.read(source));
            } catch (FormatException fault) {
                faults.addAll(fault.problems());
            }
        }
        if (!faults.isEmpty()) {
            throw new FormatException(List.copyOf(faults));
        }
        return files;
    }

    private static List<Path> filesIn(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> all = Files.walk(path.resolve("."), DEEPEST_FOLDER)) {
            List<Path> found = all.filter(file -> file.toString().matches("(?is).*\\.test\\.ya?ml"))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new BadInput("no file in " + path + " has a name that ends in .test.yaml; name a scenario file");
            }
            return found;
        } catch (IOException | UncheckedIOException failure) {
            Throwable cause = failure instanceof UncheckedIOException wrapped ? wrapped.getCause() : failure;
            throw new BadInput(path + " cannot be searched: " + Wording.reason(cause == null ? failure : cause));
        }
    }

    private static void add(Coverage coverage, List<Coverage> all) {
        if (all.stream().noneMatch(coverage::isOfSameBrain)) {
            all.add(coverage);
        }
        all.replaceAll(other -> other.isOfSameBrain(coverage) ? other.plus(coverage) : other);
    }

    private static void write(Json json, Verdict verdict) {
        json.writeStringProperty("file", verdict.file().toString());
        json.writeStringProperty("name", verdict.name());
        json.writeBooleanProperty("passed", verdict.failure().isEmpty());
        verdict.failure().ifPresent(failure -> {
            json.writeNumberProperty("line", failure.problem().line());
            json.writeNumberProperty("column", failure.problem().column());
            json.writeNumberProperty("seconds", Double.parseDouble(Numbers.rounded(failure.seconds(), 6)));
            json.writeStringProperty("message", failure.problem().cause());
            json.writeStringsProperty("explanation", failure.explanation());
        });
    }

    private static void write(Json json, Coverage coverage) {
        json.writeStringProperty("brain", coverage.brain());
        json.writeNumberProperty("nodes", coverage.nodes());
        json.writeNumberProperty("transitions", coverage.transitions());
        json.writeStringsProperty("unreachedNodes", coverage.unreachedNodes());
        json.writeStringsProperty("untakenTransitions", coverage.untakenTransitions());
    }

    private static void print(List<Verdict> verdicts, List<Coverage> coverages, long failed, PrintWriter out) {
        List<String> lines = new ArrayList<>();
        Path heading = null;
        for (Verdict verdict : verdicts) {
            if (!verdict.file().equals(heading)) {
                heading = verdict.file();
                lines.add(heading.toString());
            }
            lines.add((verdict.failure().isEmpty() ? "  ok      " : "  FAILED  ") + verdict.name());
            verdict.failure()
                    .ifPresent(failure -> failure.toString().lines().forEach(line -> lines.add("    " + line)));
        }
        lines.add("");
        coverages.forEach(coverage -> coverage.toString().lines().forEach(lines::add));
        lines.add((verdicts.size() - failed) + " passed, " + failed + " failed.");
        lines.forEach(line -> out.println(line.replaceAll("\\p{Cc}", " ")));
    }
}
