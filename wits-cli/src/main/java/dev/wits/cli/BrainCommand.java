package dev.wits.cli;

import dev.wits.arcade.Catalog;
import dev.wits.arcade.Game;
import dev.wits.arcade.Role;
import dev.wits.formats.check.GameNames;
import dev.wits.formats.wording.Wording;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wits brain}. */
@Command(name = "brain", description = "List an arcade game's brains, or print one to copy and edit.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class BrainCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "GAME",
            completionCandidates = GameOptions.Ids.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private String id;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "BRAIN|ROLE",
            description = "The brain to print as YAML. A role stands for its first brain.")
    private @Nullable String name;

    @Option(names = "--names", description = "Print the words that its files may use instead, as a names file.")
    private boolean names;

    @Option(names = "--schema", description = "Print a JSON Schema with those words, for a text editor.")
    private boolean schema;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        Game game = Catalog.game(id);
        if (!game.lead().takesFiles()) {
            throw new BadInput(game + " has no characters, and so no brains; choose another game");
        }
        if (names && schema) {
            throw new BadInput("--names and --schema each print a file; keep one");
        }
        String wanted = name == null ? game.lead().name() : name.toLowerCase(Locale.ROOT);
        Role<?> role = roleOf(game, wanted);
        if (names || schema) {
            GameNames words = GameNames.of(role.vocabulary());
            output.out().print(names ? words.toJson() : words.toSchema());
        } else if (name == null) {
            list(game);
        } else {
            print(
                    role,
                    role.brainNames().contains(wanted)
                            ? wanted
                            : role.brainNames().get(0));
        }
        return Shell.DONE;
    }

    private static Role<?> roleOf(Game game, String wanted) {
        for (Role<?> role : game.roles()) {
            if (role.name().equals(wanted) || role.brainNames().contains(wanted)) {
                return role;
            }
        }
        List<String> brains = game.roles().stream()
                .flatMap(role -> role.brainNames().stream())
                .toList();
        throw new BadInput(game + " has no brain " + Wording.quote(wanted) + "; " + Wording.choose(wanted, brains));
    }

    private void print(Role<?> role, String brain) {
        if (output.isJson()) {
            output.json(json -> {
                json.writeStringProperty("role", role.name());
                json.writeStringProperty("brain", brain);
                json.writeStringProperty("text", role.text(brain));
            });
        } else {
            output.out().print(role.text(brain));
        }
    }

    private void list(Game game) {
        if (output.isJson()) {
            output.json(json -> json.writeObjectsProperty("roles", game.roles(), (row, role) -> {
                row.writeStringProperty("role", role.name());
                row.writeStringsProperty("brains", role.brainNames());
            }));
            return;
        }
        PrintWriter out = output.out();
        Table table = new Table("role", "brains", "a file of your own");
        for (Role<?> role : game.roles()) {
            table.row(
                    role.name(),
                    String.join(", ", role.brainNames()),
                    "--brain " + (role.equals(game.lead()) ? "" : role + "=") + "FILE");
        }
        table.print(out);
        out.println();
        out.println("To change one, copy it and play the copy:");
        out.println("  wits brain " + game + " " + game.lead().brainNames().get(0) + " > mine.yaml");
        out.println("  wits play " + game + " --brain mine.yaml");
    }
}
