package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.check.DryRun;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Files for the tests, and short ways to run them. */
final class Samples {
    private Samples() {}

    static Path shared(String name) {
        Path path = Path.of(System.getProperty("wits.shared", "../../shared"), "formats", name);
        assumeTrue(Files.exists(path), "other people's trees are not at " + path);
        return path;
    }

    static Path project(String name) {
        return Path.of(System.getProperty("wits.root", ".."), name);
    }

    static List<Path> under(Path folder, String pattern) {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(
                            path -> Files.isRegularFile(path) && path.toString().matches(pattern))
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** The project's own samples, one of each format among them. */
    static List<Path> own() {
        List<Path> files = new ArrayList<>(under(project("examples/brains"), ".*\\.(yaml|xml|tree)"));
        files.addAll(under(project("wits-formats/src/test/resources/brains"), ".*\\.(yaml|xml|tree)"));
        return files;
    }

    static Source inMemory(String name, Map<String, String> files) {
        return Source.of(name, wanted -> {
            if (!files.containsKey(wanted)) {
                throw new FileNotFoundException(wanted);
            }
            return new ByteArrayInputStream(files.get(wanted).getBytes(StandardCharsets.UTF_8));
        });
    }

    static Source yaml(String text) {
        return Source.ofText("a.yaml", "wits: 1\n" + text);
    }

    static Source xml(String tree) {
        return Source.ofText(
                "a.xml", "<root BTCPP_format='4'><BehaviorTree ID='Main'>" + tree + "</BehaviorTree></root>");
    }

    static Source oldXml(String tree) {
        return Source.ofText("a.xml", "<root><BehaviorTree ID='Main'>" + tree + "</BehaviorTree></root>");
    }

    static Source gdx(String text) {
        return Source.ofText("a.tree", text);
    }

    static Source converted(Source source) {
        return Source.ofText("converted.yaml", BrainFile.of(source).convert().yaml());
    }

    static List<String> faults(Source source) {
        return assertThrows(FormatException.class, () -> BrainFile.of(source).check()).problems().stream()
                .map(Object::toString)
                .toList();
    }

    static List<String> warnings(Source source) {
        return BrainFile.of(source).check().warnings().stream()
                .map(Object::toString)
                .toList();
    }

    /** Starts a dry run with scripts such as "A=RS". */
    static DryRun trial(Source source, String... scripts) {
        DryRun.Builder standIns = BrainFile.of(source).check().dryRun();
        for (String script : scripts) {
            standIns.script(script.substring(0, script.indexOf('=')), script.substring(script.indexOf('=') + 1));
        }
        return standIns.start(1);
    }

    /** Runs ticks of 0.1 s, and spells each as its status's initial, the updated leaves, and "!" before any halted. */
    static String run(DryRun trial, int ticks) {
        List<String> all = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            DryRun.Tick tick = trial.tick(0.1);
            all.add((tick.status() == DryRun.RootStatus.SKIPPED
                            ? "K"
                            : tick.status().name().substring(0, 1))
                    + (tick.updated().isEmpty() ? "" : ":" + String.join(",", tick.updated()))
                    + (tick.halted().isEmpty() ? "" : "!" + String.join(",", tick.halted())));
        }
        return String.join(" ", all);
    }

    /** Runs a file, and requires the same of its conversion with a save and a load before every tick. */
    static String run(Source source, int ticks, String... scripts) {
        String direct = run(trial(source, scripts), ticks);
        Source converted = converted(source);
        DryRun trial = trial(converted, scripts);
        List<String> resumed = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            byte[] save = trial.mind().save();
            trial = trial(converted, scripts);
            trial.mind().loadExactly(save);
            resumed.add(run(trial, 1));
        }
        assertThat(String.join(" ", resumed)).as("converted and resumed").isEqualTo(direct);
        return direct;
    }
}
