package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Event;
import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.brain.build.BrainBuilder;
import dev.wits.formats.brain.build.BrainBuilder.Survey;
import dev.wits.formats.brain.build.GameRegistry;
import dev.wits.formats.brain.build.StandIns;
import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.names.Library;
import dev.wits.formats.brain.names.Understudy;
import dev.wits.formats.brain.read.BrainText;
import dev.wits.formats.brain.read.Loader;
import dev.wits.formats.brain.script.Variable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A brain file without its game, in any format that {@link BrainReader} takes. A name that the file does not define is
 * taken to be the game's, unless {@link #withNames} says what those are. Immutable, and safe on any thread; each check or conversion reads the file afresh.
 */
public final class BrainFile {
    /**
     * A brain as one file in Wits' own format.
     *
     * @param yaml the file's text
     * @param files those that were read to make it, the main one first
     * @param warnings what they hold that is allowed but may not be meant
     */
    public record Conversion(String yaml, List<Source> files, List<Problem> warnings) {}

    private final Source source;
    private final @Nullable String tree;
    private final @Nullable Path assets;
    private final Supplier<List<Source>> library;
    final @Nullable GameNames names;

    private BrainFile(
            Source source,
            @Nullable String tree,
            @Nullable Path assets,
            Supplier<List<Source>> library,
            @Nullable GameNames names) {
        this.names = names;
        this.source = source;
        this.tree = tree;
        this.assets = assets;
        this.library = library;
    }

    /** Names a file, and reads nothing yet. */
    public static BrainFile of(Source source) {
        return new BrainFile(Objects.requireNonNull(source, "The source is null."), null, null, List::of, null);
    }

    /** Returns a file that starts at the named tree, subtree or part, and passes over those that it does not use. */
    public BrainFile withTree(String name) {
        return new BrainFile(source, Objects.requireNonNull(name), assets, library, names);
    }

    /** Returns a file whose gdx-ai includes and ROS packages are in a folder, as for {@link BrainReader#withAssets}. */
    public BrainFile withAssets(Path folder) {
        return new BrainFile(source, tree, Objects.requireNonNull(folder), library, names);
    }

    /** Returns a file that may use the subtrees of other XML files without including them. */
    public BrainFile withLibrary(List<Source> files) {
        List<Source> kept = List.copyOf(files);
        return withLibrary(() -> kept);
    }

    /** Does the same with files that are asked for only when a subtree is missing, so that folders may be searched. */
    public BrainFile withLibrary(Supplier<List<Source>> files) {
        return new BrainFile(source, tree, assets, Objects.requireNonNull(files), names);
    }

    /**
     * Returns a file that may use only one game's names, and is refused where that game's {@link BrainReader} would
     * refuse it. A fault in a part that nothing uses is then a warning, since the game never looks there.
     */
    public BrainFile withNames(GameNames game) {
        return new BrainFile(source, tree, assets, library, Objects.requireNonNull(game, "The names are null."));
    }

    /**
     * Checks the file and those that it includes. Unless a tree is named, that covers the parts that nothing uses.
     *
     * @throws FormatException with every fault found, each at its line and column
     */
    public CheckedBrain check() {
        Problems problems = new Problems();
        Survey survey = problems.settle(() -> survey(loader(problems).load(), problems));
        List<Problem> warnings = new ArrayList<>(problems.warnings());
        if (names != null && tree == null) {
            warnings.addAll(faultsOfUnusedParts());
        }
        return new CheckedBrain(this, survey, warnings);
    }

    private List<Problem> faultsOfUnusedParts() {
        Problems problems = new Problems();
        try {
            problems.settle(() -> builder(loader(problems).load(), problems).survey(null));
            return List.of();
        } catch (FormatException faults) {
            return faults.problems().stream()
                    .map(fault -> new Problem(
                            fault.file(),
                            fault.line(),
                            fault.column(),
                            "in a part that nothing uses, " + fault.cause(),
                            fault.cure()))
                    .collect(toList());
        }
    }

    /**
     * Checks the file, and gives it, with all that it includes, in Wits' own format. One that is that already keeps its
     * text.
     *
     * @throws FormatException with every fault found, each at its line and column
     */
    public Conversion convert() {
        Problems problems = new Problems();
        Loader loader = loader(problems);
        Document document = problems.settle(() -> {
            Document read = loader.load();
            survey(read, problems);
            return read;
        });
        String text = BrainText.read(source);
        if (tree != null) {
            document.brain(new Scalar(document.place(), tree));
        }
        boolean asItIs = tree == null
                && loader.files().size() == 1
                && Loader.Format.of(source.name(), text) == Loader.Format.YAML;
        return new Conversion(
                asItIs ? text : document.toYaml(),
                List.copyOf(loader.files().keySet()),
                List.copyOf(problems.warnings()));
    }

    boolean isSameAs(BrainFile other) {
        return source.equals(other.source) && Objects.equals(tree, other.tree);
    }

    String name() {
        return source.name();
    }

    /** A brain of stand-ins, with what a run may set and send. */
    record Built(
            Brain<Object> brain,
            Map<String, Variable> variables,
            Map<String, Event<?>> events,
            GameRegistry registry) {}

    Built build(StandIns standIns, UnaryOperator<Behavior<Object>> wrapper) {
        Problems problems = new Problems();
        return problems.settle(() -> {
            GameRegistry registry = registry(standIns, true);
            BrainBuilder builder = new BrainBuilder(loader(problems).load(), registry, standIns, problems);
            return new Built(
                    builder.build(tree, Object.class, wrapper), builder.variables(), builder.events(), registry);
        });
    }

    private Loader loader(Problems problems) {
        return new Loader(source, assets, library, problems);
    }

    private Survey survey(Document document, Problems problems) {
        BrainBuilder builder = builder(document, problems);
        return names == null ? builder.survey(tree) : builder.surveyAsGame(tree);
    }

    private BrainBuilder builder(Document document, Problems problems) {
        StandIns standIns = new ScriptedGame();
        return new BrainBuilder(document, registry(standIns, false), standIns, problems);
    }

    private GameRegistry registry(StandIns standIns, boolean forTicking) {
        return names == null ? new GameRegistry(Library::plain) : Understudy.of(names.names, standIns, forTicking);
    }
}
