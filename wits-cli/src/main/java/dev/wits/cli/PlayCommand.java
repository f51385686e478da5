package dev.wits.cli;

import dev.wits.arcade.Arcade;
import dev.wits.arcade.Catalog;
import dev.wits.arcade.Simulation;
import dev.wits.inspector.Inspector;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code wits play}. */
@Command(name = "play", description = "Open the arcade in a browser. Bare 'wits' does this.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class PlayCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            completionCandidates = GameOptions.Ids.class,
            description = "The game to open on: ${COMPLETION-CANDIDATES}. Default: the first.")
    private String id = Catalog.ids().get(0);

    @Mixin
    private Serving serving;

    @Option(
            names = "--brain",
            paramLabel = "[ROLE=]NAME|FILE",
            description = "The brain that the leading characters, or those of a role, start with. Edits of a file are"
                    + " taken up as you save them. May be repeated.")
    private List<String> brains = new ArrayList<>();

    @Mixin
    private GameOptions options;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Simulation first = GameOptions.start(options.apply(Catalog.game(id).settings(), brains));
        GameOptions.warn(first, err);
        try (Inspector inspector = new Inspector()) {
            Arcade arcade = new Arcade(inspector);
            arcade.play(first);
            ArcadeEditing.offer(inspector, arcade, Path.of(""));
            serving.start(inspector, "The arcade", out, err);
            arcade.run();
        }
        return Shell.DONE;
    }
}
