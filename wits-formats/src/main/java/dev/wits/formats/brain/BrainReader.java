package dev.wits.formats.brain;

import dev.wits.core.Brain;
import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.brain.build.BrainBuilder;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.read.Loader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads brains from Wits' own YAML files, gdx-ai {@code .tree} files, BehaviorTree.CPP XML and Groot2 projects. The
 * format is told from the content. Immutable, and safe on any thread.
 *
 * @param <A> the game's own agent class
 */
public final class BrainReader<A> {
    private final Vocabulary<A> vocabulary;
    private final @Nullable String tree;
    private final @Nullable Path assets;
    private final List<Source> library;
    private final Consumer<? super Problem> warnings;
    private final UnaryOperator<Brain<A>> compiler;
    private final boolean notes;

    /** A brain, with what finds the place in its files of a node's path. */
    record Version<A>(Brain<A> brain, Function<String, Place> locator) {}

    /** Makes a reader whose files may use the vocabulary's names. */
    public BrainReader(Vocabulary<A> vocabulary) {
        this(
                Objects.requireNonNull(vocabulary, "The vocabulary is null."),
                null,
                null,
                List.of(),
                warning -> System.err.println("warning: " + warning),
                UnaryOperator.identity(),
                false);
    }

    private BrainReader(
            Vocabulary<A> vocabulary,
            @Nullable String tree,
            @Nullable Path assets,
            List<Source> library,
            Consumer<? super Problem> warnings,
            UnaryOperator<Brain<A>> compiler,
            boolean notes) {
        this.notes = notes;
        this.vocabulary = vocabulary;
        this.tree = tree;
        this.assets = assets;
        this.library = library;
        this.warnings = warnings;
        this.compiler = compiler;
    }

    /**
     * Returns a reader that starts at the named tree, subtree or part. Otherwise it starts at the file's main one, or
     * at the only one that no other uses.
     */
    public BrainReader<A> withTree(String name) {
        return new BrainReader<>(vocabulary, Objects.requireNonNull(name), assets, library, warnings, compiler, notes);
    }

    /**
     * Returns a reader that finds gdx-ai includes, and ROS packages, in a folder. Otherwise it looks in the including
     * file's folder and then in those above it, which also works on the class path and among an engine's assets.
     */
    public BrainReader<A> withAssets(Path folder) {
        return new BrainReader<>(vocabulary, tree, Objects.requireNonNull(folder), library, warnings, compiler, notes);
    }

    /** Returns a reader that looks in these XML files for a subtree that a file uses and does not include. */
    public BrainReader<A> withLibrary(List<Source> files) {
        return new BrainReader<>(vocabulary, tree, assets, List.copyOf(files), warnings, compiler, notes);
    }

    /**
     * Returns a reader that hands over what a file is allowed to say but may not mean, such as a word of the game's that
     * hides a built-in one. Otherwise each warning is a line on standard error.
     *
     * @param handler called on the reading thread, in file order, at each reading
     */
    public BrainReader<A> withWarnings(Consumer<? super Problem> handler) {
        return new BrainReader<>(vocabulary, tree, assets, library, Objects.requireNonNull(handler), compiler, notes);
    }

    /**
     * Returns a reader that passes each brain through a function, such as {@code BrainCompiler::compile} of {@code
     * wits-compile}. That includes each edit of a {@linkplain #watch watched} file.
     */
    public BrainReader<A> withCompiler(UnaryOperator<Brain<A>> function) {
        return new BrainReader<>(vocabulary, tree, assets, library, warnings, Objects.requireNonNull(function), notes);
    }

    /**
     * Returns a reader whose conditions and formulas {@linkplain dev.wits.core.Context#note(String, double) note} the
     * values that they read, so that the inspector can show, plot and break on the game's own numbers. That changes no
     * decision, and makes expressions a little slower. A {@linkplain #watch watched} file always does so.
     */
    public BrainReader<A> withNotes() {
        return new BrainReader<>(vocabulary, tree, assets, library, warnings, compiler, true);
    }

    /** Returns the names that its files may use. */
    public Vocabulary<A> vocabulary() {
        return vocabulary;
    }

    /**
     * Reads a file and those that it includes.
     *
     * @throws FormatException with every fault found, each at its line and column
     */
    public Brain<A> read(Source file) {
        return read(file, new HashMap<>()).brain();
    }

    /**
     * Reads a file, and keeps running minds up to date with later edits of it.
     *
     * @throws FormatException if the file has faults now
     */
    public LiveBrain<A> watch(Source file) {
        return new LiveBrain<>(withNotes(), file);
    }

    /** Also fills a map with each file that was wanted and its text, whether or not the reading succeeds. */
    Version<A> read(Source file, Map<Source, @Nullable String> files) {
        Problems problems = new Problems();
        Loader loader = new Loader(file, assets, () -> library, problems);
        try {
            Version<A> built = problems.settle(() -> {
                BrainBuilder builder = new BrainBuilder(loader.load(), vocabulary.registry, null, problems);
                Brain<A> brain = builder.takingNotes(notes).build(tree, vocabulary.agentType);
                return new Version<>(brain, builder.locator());
            });
            return new Version<>(compiler.apply(built.brain()), built.locator());
        } finally {
            files.putAll(loader.files());
            problems.warnings().forEach(warnings);
        }
    }
}
