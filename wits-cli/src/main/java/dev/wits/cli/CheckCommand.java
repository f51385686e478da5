package dev.wits.cli;

import dev.wits.arcade.Catalog;
import dev.wits.arcade.Game;
import dev.wits.arcade.Role;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.check.CheckedBrain;
import dev.wits.formats.check.Need;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wits check}. */
@Command(name = "check", description = "Check a brain file, and list what the game must supply.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
    private static final int WIDTH = 100;
    private static final String INDENT = " ".repeat(16);

    @Parameters(
            paramLabel = "FILE",
            description = "Wits YAML, a gdx-ai tree, BehaviorTree.CPP XML or a Groot2 project.")
    private Path file;

    @Mixin
    private BrainFileOptions options;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "Also check its names against those of an arcade game.")
    private @Nullable String game;

    @Mixin
    private NamesOption gameNames;

    @Option(names = "--strict", description = "Exit with status 1 if there is a warning.")
    private boolean strict;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        if (game != null && gameNames.file != null) {
            throw new BadInput("--game and --names each give a game's names; keep one");
        }
        if (game != null) {
            readAsSomeRole(Catalog.game(game));
        }
        CheckedBrain checked = gameNames.applyTo(options.open(file)).check();
        BrainFileOptions.warn(checked.warnings(), output.err());
        Map<String, List<String>> needs = new LinkedHashMap<>();
        needs.put("leaves", names(checked, Need.LEAF));
        needs.put("customNodes", names(checked, Need.CUSTOM_NODE));
        needs.put("values", names(checked, Need.VALUE, Need.KEY));
        needs.put("events", names(checked, Need.EVENT));
        needs.put("actuators", names(checked, Need.ACTUATOR));
        needs.put("semaphores", names(checked, Need.SEMAPHORE));
        if (output.isJson()) {
            output.json(json -> {
                json.writeNumberProperty("nodes", checked.nodes());
                json.writeStringsProperty("trees", checked.trees());
                needs.forEach(json::writeStringsProperty);
                json.writeStringsProperty(
                        "warnings",
                        checked.warnings().stream().map(Object::toString).toList());
                json.writeStringsProperty("unchecked", unchecked(checked));
            });
        } else {
            print(checked, needs, output.out());
        }
        return strict && !checked.warnings().isEmpty() ? Shell.NEGATIVE : Shell.DONE;
    }

    /** A file that fits no role is taken to be for the one that finds the fewest faults in it. */
    private void readAsSomeRole(Game arcadeGame) {
        List<FormatException> faults = new ArrayList<>();
        for (Role<?> role : arcadeGame.roles()) {
            BrainReader<?> reader =
                    options.tree == null ? role.reader() : role.reader().withTree(options.tree);
            try {
                (options.assets == null ? reader : reader.withAssets(options.assets)).read(Source.file(file));
                return;
            } catch (FormatException unfit) {
                faults.add(unfit);
            }
        }
        throw Collections.min(
                faults, Comparator.comparingInt(unfit -> unfit.problems().size()));
    }

    /** Lists the game's names of which the check could not know enough. */
    private List<String> unchecked(CheckedBrain checked) {
        return knowsGame() ? checked.nodesWithOwnRules() : names(checked, Need.values());
    }

    private boolean knowsGame() {
        return game != null || gameNames.file != null;
    }

    private static List<String> names(CheckedBrain checked, Need... sorts) {
        return Stream.of(sorts)
                .flatMap(sort -> checked.needs(sort).stream())
                .distinct()
                .sorted()
                .toList();
    }

    private void print(CheckedBrain checked, Map<String, List<String>> needs, PrintWriter out) {
        String size = checked.nodes() == 0
                ? "it holds no tree"
                : checked.nodes() == 1 ? "1 node" : checked.nodes() + " nodes";
        boolean needsAny = needs.values().stream().anyMatch(names -> !names.isEmpty());
        out.println(
                file + (knowsGame() || !needsAny ? " is sound: " : " is sound as far as can be told without its game: ")
                        + size + (checked.trees().isEmpty() ? "" : " in " + String.join(", ", checked.trees())) + ".");
        if (needsAny) {
            out.println(
                    knowsGame()
                            ? "It uses these, all of which " + (game == null ? "the game" : game) + " supplies:"
                            : "The game must supply:");
        }
        needs.forEach((key, names) -> {
            StringBuilder line = new StringBuilder(
                    ("  " + key.replace("customNodes", "custom nodes") + INDENT).substring(0, INDENT.length()));
            for (int i = 0; i < names.size(); i++) {
                if (i > 0 && line.length() + names.get(i).length() > WIDTH) {
                    out.println(line.toString().stripTrailing());
                    line.replace(0, line.length(), INDENT);
                }
                line.append(names.get(i).replaceAll("\\p{Cc}", " ")).append(i + 1 < names.size() ? ", " : "");
            }
            if (!names.isEmpty()) {
                out.println(line);
            }
        });
        if (!knowsGame() && needsAny) {
            out.println("Not checked: whether the game has these names, and whether their ports and types are right.");
            out.println("To check that, have it write GameNames.of(vocabulary).toJson() to a file, and give --names.");
        } else if (!unchecked(checked).isEmpty()) {
            out.println("Not checked: the game's own further rules for the settings of "
                    + String.join(", ", unchecked(checked)).replaceAll("\\p{Cc}", " ") + ".");
        }
    }
}
