package dev.wits.cli;

import dev.wits.arcade.Catalog;
import dev.wits.arcade.Settings;
import dev.wits.core.Brain;
import dev.wits.core.observe.Diagrams;
import dev.wits.formats.check.CheckedBrain;
import dev.wits.formats.wording.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code wits draw}. */
@Command(name = "draw", description = "Write a brain as a Mermaid or Graphviz diagram.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class DrawCommand implements Callable<Integer> {
    private static final int MERMAID_CHARACTERS = 50_000;
    private static final int MERMAID_ARROWS = 500;

    @Parameters(
            paramLabel = "FILE|GAME",
            completionCandidates = GameOptions.Ids.class,
            description = "A brain file, or one of ${COMPLETION-CANDIDATES}.")
    private String subject;

    @Option(names = "--format", paramLabel = "mermaid|dot", description = "Default: mermaid.")
    private String format = "mermaid";

    @Option(names = "--brain", paramLabel = "NAME", description = "Which of a game's brains. Default: its first.")
    private @Nullable String brainName;

    @Mixin
    private BrainFileOptions options;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        String language = format.toLowerCase(Locale.ROOT);
        if (!language.equals("mermaid") && !language.equals("dot")) {
            throw new BadInput("--format cannot be " + Wording.quote(format) + "; choose from mermaid, dot");
        }
        boolean isFile = Files.isRegularFile(Path.of(subject)) || subject.matches("(?s).*[./\\\\].*");
        Brain<?> brain = isFile ? ofFile() : ofGame();
        String diagram = language.equals("dot") ? Diagrams.dot(brain) : Diagrams.mermaid(brain);
        if (language.equals("mermaid")
                && (diagram.length() > MERMAID_CHARACTERS || brain.nodes().size() > MERMAID_ARROWS)) {
            spec.commandLine()
                    .getErr()
                    .println("wits: warning: this is more than Mermaid draws by default; try --format dot");
        }
        spec.commandLine().getOut().print(diagram);
        return Shell.DONE;
    }

    private Brain<?> ofFile() {
        if (brainName != null) {
            throw new BadInput("--brain chooses among a game's brains; for a file, use --tree");
        }
        CheckedBrain checked = options.open(Path.of(subject)).check();
        BrainFileOptions.warn(checked.warnings(), spec.commandLine().getErr());
        return checked.outline();
    }

    private Brain<?> ofGame() {
        if (!Catalog.ids().contains(subject.toLowerCase(Locale.ROOT))) {
            throw new BadInput(Wording.quote(subject) + " is neither a file nor a game; "
                    + Wording.choose(subject, Catalog.ids()));
        }
        if (options.tree != null || options.assets != null) {
            throw new BadInput("--tree and --assets are for files; for a game, use --brain");
        }
        Settings settings = Catalog.game(subject).settings();
        if (settings.brains().isEmpty()) {
            throw new BadInput(subject + " has no brain to draw; choose another game");
        }
        GameOptions.BrainWord word =
                GameOptions.BrainWord.of(settings.game(), brainName == null ? settings.brainName() : brainName);
        Settings chosen = word.apply(settings);
        return Objects.requireNonNull(chosen.brains(word.role()).get(chosen.brainName(word.role())));
    }
}
