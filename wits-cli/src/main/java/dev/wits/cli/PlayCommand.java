package dev.wits.cli;

import dev.wits.arcade.Arcade;
import dev.wits.arcade.Catalog;
import dev.wits.arcade.Simulation;
import dev.wits.arcade.World;
import dev.wits.inspector.Inspector;
import java.io.PrintWriter;
import java.net.URI;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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
    private static final int MAX_PORT = 65_535;

    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            completionCandidates = GameOptions.Ids.class,
            description = "The game to open on: ${COMPLETION-CANDIDATES}. Default: the first.")
    private String id = Catalog.ids().get(0);

    @Option(names = "--port", paramLabel = "N", description = "The port to serve on. Default: any free one.")
    private int port;

    @Option(names = "--no-open", description = "Print the address, and open no browser.")
    private boolean noOpen;

    @Option(names = "--brain", paramLabel = "NAME|FILE", description = "The brain that the characters start with.")
    private @Nullable String brain;

    @Mixin
    private GameOptions options;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        if (port < 0 || port > MAX_PORT) {
            throw new BadInput(
                    "there is no port " + port + "; give --port from 1 to " + MAX_PORT + ", or leave it out");
        }
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Simulation first = Simulation.start(options.apply(Catalog.game(id).settings(), brain));
        GameOptions.warn(first, err);
        try (Inspector inspector = new Inspector()) {
            Arcade arcade = new Arcade(inspector);
            arcade.play(first);
            URI address = inspector.serve(port);
            if (port != 0 && address.getPort() != port) {
                err.println("wits: port " + port + " is not free, so port " + address.getPort() + " is used");
            }
            out.println("The arcade is at " + address);
            boolean opened = !noOpen && inspector.openBrowser();
            out.println((opened ? "" : "Open that address in a browser on this machine. ") + "Ctrl-C stops it.");
            inspector.run(World.TICKS_PER_SECOND, arcade::step);
        }
        return Shell.DONE;
    }
}
