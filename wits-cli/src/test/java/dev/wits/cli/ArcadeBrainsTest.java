package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Catalog;
import dev.wits.arcade.Game;
import dev.wits.arcade.Role;
import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.formats.Source;
import dev.wits.formats.check.GameNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Every character of the arcade can be given a file, starting from a copy of its own brain. */
class ArcadeBrainsTest {
    @TempDir
    Path folder;

    static Stream<Arguments> roles() {
        return Catalog.games().stream()
                .filter(game -> !game.isBrowserOnly())
                .flatMap(game -> game.roles().stream().map(role -> Arguments.of(game, role)));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path copy(String game, String brain) throws IOException {
        return write(brain + ".yaml", Run.wits("brain", game, brain).succeeds().out());
    }

    private static String hash(Settings settings) {
        Settings small = settings.game().id().equals("crowd") ? settings.withAgents(20) : settings;
        return Simulation.start(small.withTicks(240)).run().hash();
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("roles")
    void aCopyPlaysAsTheBuiltInBrainAndAnEmptyBrainDoesNot(Game game, Role<?> role) throws IOException {
        String brain = role.brainNames().get(0);
        Path copy = copy(game.id(), brain);
        String builtIn = hash(game.settings().withBrain(role, brain));
        assertThat(hash(game.settings().withBrainFile(role, copy.toString()))).isEqualTo(builtIn);

        // These two stand still at first anyway.
        String other = switch (game + " " + role) {
            case "cover sentry" -> "[pick the next post, walk]";
            case "woodcutters raider" -> null;
            default -> "idle";
        };
        if (other != null) {
            Path file = write("other.yaml", "wits: 1\nbrain: " + other);
            assertThat(hash(game.settings().withBrainFile(role, file.toString())))
                    .isNotEqualTo(builtIn);
        }
    }

    /** A newcomer will chop with no tree and run with no route. */
    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("roles")
    void everyWordIsDescribedAndCanBeUsedAtAnyTime(Game game, Role<?> role) throws IOException {
        List<String> uses = new ArrayList<>();
        for (JsonNode word :
                Run.wits("brain", game, role, "--names").succeeds().json().get("words")) {
            String name = word.get("name").asString();
            assertThat(word.path("description").asString("")).as(name).isNotBlank();
            switch (word.get("kind").asString()) {
                case "leaf", "effect", "condition" -> {
                    // The library's openDoor is a fault anywhere but at a door.
                    if (!word.has("ports") && !name.equals("openDoor")) {
                        uses.add("{timeout: 0.05, do: " + name + "}");
                    }
                }
                case "number", "value" -> uses.add("{set: 'noted = `" + name + "`'}");
                default -> {}
            }
        }
        assertThat(uses).hasSizeGreaterThan(2);
        Path file = write("any.yaml", "wits: 1\nmemory: {noted: }\nbrain:\n  random: " + uses);
        assertThat(hash(game.settings().withBrainFile(role, file.toString()))).hasSize(16);
    }

    @Test
    void aGamesBrainsAreListedAndItsNamesCheckACopy() throws IOException {
        assertThat(Run.wits("brain", "heist").succeeds().out()).contains("squad, loners", "--brain thief=FILE");
        Path names = write(
                "thief.json", Run.wits("brain", "heist", "thief", "--names").out());
        assertThat(GameNames.read(Source.file(names)).toSchema())
                .isEqualTo(Run.wits("brain", "heist", "autopilot", "--schema").out());
        Path thief = copy("heist", "thief");
        Run.wits("check", thief, "--names", names, "--strict").succeeds();
        Run.wits("check", thief, "--game", "heist").succeeds();
        Run.wits("check", write("slip.yaml", Files.readString(thief).replace("crouch", "cruoch")), "--game", "heist")
                .isRefused("did you mean 'crouch'?");
        Run.wits("brain", "heist", "sqaud").isRefused("did you mean 'squad'?");
        Run.wits("brain", "path-lab").isRefused("no characters");
    }

    @Test
    void eachRoleTakesOneFileAndASaveHoldsThem() throws IOException {
        Path idle = write("a=b.yaml", "wits: 1\nbrain: idle");
        Path save = folder.resolve("game.save");
        Run whole = Run.wits(
                        "sim",
                        "tanks",
                        "--json",
                        "--ticks",
                        600,
                        "--brain",
                        "fsm",
                        "--brain",
                        "Raider=" + idle,
                        "--save-at",
                        300,
                        save)
                .succeeds();
        assertThat(whole.json().at("/brains/raider").asString()).isEqualTo(idle.toString());
        assertThat(whole.json().at("/games/0/metrics/hitsTaken").asInt()).isZero();
        Run.wits("sim", "tanks", "--load", save, "--brain", "raider=raider").isRefused("another brain");
        Run.wits("sim", "tanks", "--brain", "raider=" + idle, "--record", idle).isRefused("would overwrite");
        Files.delete(idle);
        assertThat(Run.wits("sim", "tanks", "--json", "--load", save).out()).isEqualTo(whole.out());
    }

    @Test
    void aSweepTriesEveryPairingOfTheRolesBrains() throws IOException {
        Path idle = write("idle.yaml", "wits: 1\nbrain: idle");
        String brains = "fuzzy,raider=raider,fsm,raider=" + idle;
        assertThat(Run.wits("sweep", "tanks", "--json", "--games", 1, "--ticks", 10, "--brain", brains)
                        .succeeds()
                        .json()
                        .get("rows")
                        .findValuesAsString("brain"))
                .containsExactly("fuzzy", "fuzzy, raider=" + idle, "fsm", "fsm, raider=" + idle);
    }

    @Test
    void aSlipAboutRolesIsNamed() throws IOException {
        Path sentry = copy("cover", "sentry");
        Run.wits("sim", "cover", "--brain", sentry).isRefused("give it as --brain sentry=" + sentry);
        Run.wits("sim", "cover", "--brain", "snetry=" + sentry).isRefused("did you mean 'sentry'?");
        Run.wits("sim", "cover", "--brain", "safe", "--brain", "shortest").isRefused("twice for the soldier");
    }
}
