package dev.wits.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.inspector.Inspector;
import dev.wits.inspector.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold for every game in the catalogue, with each of its brains. */
class CatalogTest {
    private static final int TICKS = 900;
    private static final int MOST_AGENTS = 200;

    @TempDir
    Path folder;

    static List<Game> games() {
        return Catalog.games();
    }

    static Stream<Named<Settings>> everyBrain() {
        return games().stream().flatMap(game -> {
            Settings settings = small(game, MOST_AGENTS);
            return game.brains().isEmpty()
                    ? Stream.of(Named.of(game.id(), settings))
                    : game.brains().keySet().stream().map(b -> Named.of(game + " " + b, settings.withBrain(b)));
        });
    }

    private static Settings small(Game game, int mostAgents) {
        Settings settings = game.settings().withTicks(TICKS);
        // A game that picks its own number may pick thousands.
        boolean crowded = settings.agents() > mostAgents || (settings.agents() == 0 && game.maxAgents() > 1_000);
        return crowded ? settings.withAgents(mostAgents) : settings;
    }

    @ParameterizedTest
    @MethodSource("games")
    void describesItself(Game game) {
        assertThat(Catalog.game(game.id())).isSameAs(game);
        assertThat(game.blurb()).matches("[A-Z].*[.?] [A-Z].*\\.");
        Simulation simulation = Simulation.start(small(game, MOST_AGENTS));
        List<String> metrics = List.copyOf(simulation.result().metrics().keySet());
        assertThat(simulation.run().metrics().keySet()).containsExactlyElementsOf(metrics);
        assertThat(simulation.result().metrics().values()).allMatch(value -> Double.isFinite(value.doubleValue()));
    }

    @ParameterizedTest
    @MethodSource("everyBrain")
    void playsTheSameOnOneThreadAndOnTwo(Settings settings) {
        Result[] alone = play(settings, 1);
        assertThat(play(settings, 2)).isEqualTo(alone);
        assertThat(alone[0].hash()).matches("[0-9a-f]{16}");
        if (!settings.game().isBrowserOnly()) {
            assertThat(alone[0].hash()).as("another seed").isNotEqualTo(alone[1].hash());
        }
    }

    private static Result[] play(Settings settings, int threads) {
        Result[] results = new Result[2];
        Batch.run(
                results.length,
                threads,
                i -> results[i] = Simulation.start(settings.withSeed(i).withThreads(threads))
                        .run());
        return results;
    }

    @ParameterizedTest
    @MethodSource("everyBrain")
    void playsTheSameWhileRecorded(Settings longer) throws IOException {
        Settings settings = longer.withTicks(TICKS / 3);
        Path recording = folder.resolve("game.rec");
        Simulation watched = Simulation.start(settings);
        try (Inspector inspector = new Inspector()) {
            inspector.show(Arcade.scene(watched));
            inspector.record(recording);
            while (!watched.isFinished()) {
                inspector.tick(watched::tick);
            }
        }
        assertThat(watched.result()).isEqualTo(Simulation.start(settings).run());
        assertThat(Files.size(recording)).isGreaterThan(watched.ticks());
    }

    @ParameterizedTest
    @MethodSource("everyBrain")
    void goesOnFromASaveThroughKeysClicksAndSwaps(Settings settings) {
        Simulation whole = Simulation.start(settings);
        Simulation relayed = Simulation.start(settings);
        Random saves = new Random(settings.brainName().hashCode());
        while (!whole.isFinished()) {
            if (saves.nextInt(TICKS / 6) == 0) {
                relayed = Simulation.load(settings.game(), source(relayed.save()));
            }
            meddleAndTick(whole);
            meddleAndTick(relayed);
        }
        assertThat(relayed.result()).isEqualTo(whole.result());
    }

    /** Does what a restless person might, as a function of the tick alone. */
    private static void meddleAndTick(Simulation simulation) {
        Game game = simulation.settings().game();
        Dice dice = new Dice(simulation.ticks());
        if (simulation.ticks() > TICKS / 3 && dice.nextInt(20) == 0) {
            if (!game.keys().isEmpty()) {
                simulation.world().key(pick(game.keys(), dice), dice.nextInt(3) > 0);
            }
            if (game.wantsPointer()) {
                Scene.Pointer stage = pick(List.of(Scene.Pointer.values()), dice);
                simulation.world().pointer(stage, dice.between(-5, 45), dice.between(-5, 45));
            }
            if (game.brains().size() > 1 && dice.nextInt(4) == 0) {
                Cast cast = simulation.cast();
                cast.swap(
                        pick(cast.minds(), dice), pick(List.copyOf(game.brains().keySet()), dice));
            }
        }
        simulation.tick();
    }

    private static <T> T pick(List<T> items, Dice dice) {
        return items.get(dice.nextInt(items.size()));
    }

    @Test
    void goesOnFromASaveInANewProcess() throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Resume.class.getName()));
        List<String> expected = new ArrayList<>();
        Random random = new Random(7);
        everyBrain().map(Named::getPayload).forEach(settings -> {
            Path save = folder.resolve(expected.size() + ".sav");
            Simulation simulation = Simulation.start(settings).runUntil(random.nextInt(TICKS));
            simulation.save(save);
            expected.add(settings.game() + " " + simulation.run());
            command.addAll(List.of(settings.game().id(), save.toString()));
        });
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        assertThat(printed.lines()).containsExactlyElementsOf(expected);
    }

    /** Takes pairs of game and save, and prints how each ends. */
    public static final class Resume {
        private Resume() {}

        public static void main(String[] args) {
            for (int i = 0; i < args.length; i += 2) {
                Simulation simulation = Simulation.load(Catalog.game(args[i]), Source.file(Path.of(args[i + 1])));
                System.out.println(args[i] + " " + simulation.run());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void refusesEveryTruncationAndEveryChangedByte(Game game) {
        byte[] save = Simulation.start(small(game, 4)).runUntil(200).save();
        assertThat(Simulation.load(game, source(save)).save()).isEqualTo(save);
        for (int i = 0; i < save.length; i++) {
            byte[] cut = Arrays.copyOf(save, i);
            assertThrows(FormatException.class, () -> Simulation.load(game, source(cut)));
            byte[] changed = save.clone();
            changed[i] = (byte) (changed[i] ^ (1 + i % 255));
            assertThrows(FormatException.class, () -> Simulation.load(game, source(changed)));
        }
    }

    static Source source(byte[] bytes) {
        return Source.of("game.sav", name -> new ByteArrayInputStream(bytes));
    }
}
