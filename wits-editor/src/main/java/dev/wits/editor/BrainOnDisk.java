package dev.wits.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.check.GameNames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A brain that the page may edit: its main file, the YAML files that it included when it was opened, and any brain file
 * in or below its folder that it comes to include. The page can name no other file. Safe on any thread.
 */
final class BrainOnDisk {
    /** What the reader makes of some drafts, and which of the brain's files it wanted. */
    record Verdict(List<Problem> faults, List<Problem> warnings, List<String> included) {}

    /** A text to save, with the version on disk that it grew from. */
    record Draft(String file, String version, String text) {}

    final DiskFile main;
    final @Nullable GameNames names;

    /** Reads a brain, and adds its warnings to a list. */
    private final BiConsumer<Source, List<Problem>> reader;

    private final Map<String, DiskFile> files = new LinkedHashMap<>();

    private BrainOnDisk(Path file, @Nullable GameNames names, BiConsumer<Source, List<Problem>> reader) {
        main = new DiskFile(file);
        this.names = names;
        this.reader = reader;
    }

    static BrainOnDisk of(Path file, BrainReader<?> game) {
        BrainReader<?> plain = withoutCompiler(game);
        return new BrainOnDisk(
                file,
                GameNames.of(game.vocabulary()),
                (source, warnings) -> plain.withWarnings(warnings::add).read(source));
    }

    static BrainOnDisk of(Path file, @Nullable GameNames names) {
        return new BrainOnDisk(file, names, (source, warnings) -> {
            BrainFile brain = BrainFile.of(source);
            warnings.addAll(
                    (names == null ? brain : brain.withNames(names)).check().warnings());
        });
    }

    private static <A> BrainReader<A> withoutCompiler(BrainReader<A> reader) {
        return reader.withCompiler(UnaryOperator.identity());
    }

    /** Lists the files that it has on disk now, the main one first, or throws if that one cannot be edited. */
    synchronized List<DiskFile> open() {
        if (!main.isYaml(main.read().text())) {
            throw main.fault("the editor takes Wits' own YAML", "make that from it with 'wits convert'");
        }
        boolean isFirst = files.putIfAbsent(main.name(), main) == null;
        return check(Map.of(), isFirst).included().stream().map(this::file).toList();
    }

    /** Lists every file that has been part of it since it was opened. */
    synchronized List<DiskFile> files() {
        return List.copyOf(files.values());
    }

    String label(DiskFile file) {
        return folder().relativize(file.path).toString().replace('\\', '/');
    }

    synchronized Verdict check(Map<String, String> drafts) {
        drafts.keySet().forEach(this::file);
        return check(drafts, false);
    }

    /** Saves none unless each may replace its file. Returns the new versions. */
    synchronized List<String> save(List<Draft> drafts) {
        for (Draft draft : drafts) {
            DiskFile file = file(draft.file());
            if (draft.text().getBytes(UTF_8).length > DiskFile.MOST_BYTES
                    || draft.text().indexOf(0) >= 0) {
                throw file.fault("the editor saves text of up to 1 MB", "move some parts to an included file");
            }
            file.checkReplaceable(draft.version());
        }
        return drafts.stream()
                .map(draft ->
                        file(draft.file()).replace(draft.version(), draft.text().getBytes(UTF_8)))
                .toList();
    }

    private DiskFile file(String name) {
        DiskFile file = files.get(name);
        if (file == null) {
            throw new Refusal(Refusal.FORBIDDEN, "That file is no part of this brain.");
        }
        return file;
    }

    /**
     * Reads the brain with drafts in place of some files.
     *
     * @param isGiven whether the files are as the game handed them over, so that the page has chosen none of them
     */
    private Verdict check(Map<String, String> drafts, boolean isGiven) {
        Set<String> wanted = new LinkedHashSet<>(List.of(main.name()));
        List<Problem> warnings = new ArrayList<>();
        List<Problem> faults = List.of();
        try {
            Source source = Source.of(main.name(), name -> {
                wanted.add(name);
                String draft = drafts.get(name);
                return draft == null ? openOnDisk(name) : new ByteArrayInputStream(draft.getBytes(UTF_8));
            });
            reader.accept(source, warnings);
        } catch (FormatException broken) {
            faults = broken.problems();
        } catch (RuntimeException fromTheGame) {
            faults = List.of(new Problem(main.name(), 0, 0, "the game refuses this brain: " + fromTheGame, ""));
        }
        wanted.stream().filter(name -> !files.containsKey(name)).forEach(name -> admit(name, isGiven));
        return new Verdict(
                faults, warnings, wanted.stream().filter(files::containsKey).toList());
    }

    /** A pipe or a device would hold the reader up for good. */
    private static InputStream openOnDisk(String name) throws IOException {
        Path path = Path.of(name);
        if (!Files.isRegularFile(path)) {
            throw new NoSuchFileException(name);
        }
        return Files.newInputStream(path);
    }

    private void admit(String name, boolean isGiven) {
        try {
            DiskFile file = new DiskFile(Path.of(name));
            boolean isNear = file.path.toRealPath().startsWith(folder().toRealPath());
            if ((isGiven || isNear) && DiskFile.saysItIsABrain(file.read().text())) {
                files.put(file.name(), file);
            }
        } catch (IOException | RuntimeException notEditable) {
            // It stays an include that the page cannot open. If it is unreadable too, the reader has said so.
        }
    }

    private Path folder() {
        return Objects.requireNonNullElse(main.path.getParent(), main.path);
    }
}
