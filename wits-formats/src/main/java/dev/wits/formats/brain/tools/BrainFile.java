package dev.wits.formats.brain.tools;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.brain.build.BrainBuilder;
import dev.wits.formats.brain.build.BrainBuilder.Survey;
import dev.wits.formats.brain.build.Lexicon;
import dev.wits.formats.brain.build.StandIns;
import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.read.Loader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A brain file without its game. Every method throws a {@code FormatException} with all the file's faults.
 *
 * @param tree the tree or part to start at, or null for the main one
 * @param assets where gdx-ai includes are found, or null to search upwards
 * @param library XML files to look in for a subtree that is not included
 */
public record BrainFile(
        Source source, @Nullable String tree, @Nullable Path assets, Supplier<List<Source>> library) {
    /** What a check finds in a file that has no fault. */
    public record Report(Survey survey, List<Problem> warnings) {}

    /** A file in Wits' own format, and the files that went into it. */
    public record Converted(String yaml, Set<Source> files, List<Problem> warnings) {}

    /** Takes a file as it stands. */
    public BrainFile(Source source) {
        this(source, null, null, List::of);
    }

    /** Checks the file, and lists what a game must supply. */
    public Report check() {
        Problems problems = new Problems();
        Survey survey = problems.settle(() -> survey(new Loader(source, assets, library, problems).load(), problems));
        return new Report(survey, problems.warnings());
    }

    /** Returns the file, with all that it includes, in Wits' own format. One that is that already keeps its layout. */
    public Converted convert() {
        Problems problems = new Problems();
        Loader loader = new Loader(source, assets, library, problems);
        Document document = problems.settle(() -> {
            Document read = loader.load();
            survey(read, problems);
            return read;
        });
        String text = source.text(Limits.FILE_BYTES);
        if (tree != null) {
            document.brain(new Scalar(document.place(), tree));
        }
        boolean asItIs = tree == null
                && loader.files().size() == 1
                && Loader.Format.of(source.name(), text) == Loader.Format.YAML;
        return new Converted(asItIs ? text : document.toYaml(), loader.files().keySet(), problems.warnings());
    }

    Brain<Object> build(StandIns standIns, UnaryOperator<Behavior<Object>> wrapper) {
        Problems problems = new Problems();
        return problems.settle(() -> new BrainBuilder(
                        new Loader(source, assets, library, problems).load(), new Lexicon(), standIns, problems)
                .build(tree, Object.class, wrapper));
    }

    private Survey survey(Document document, Problems problems) {
        return new BrainBuilder(document, new Lexicon(), new ScriptedGame(Map.of(), Map.of()), problems).survey(tree);
    }
}
