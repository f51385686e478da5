package dev.wits.arcade.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.arcade.Level;
import dev.wits.arcade.Result;
import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.map.MapReader;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrowdTest {
    private static final int WALL = 24;

    /** Two halves, joined by a gap two cells wide in rows 4 and 5, and by one ten wide from row 26. */
    private static final Settings TWO_GAPS = on(IntStream.range(0, 36)
            .mapToObj(y -> ".".repeat(WALL) + (y == 4 || y == 5 || y >= 26 ? "." : "#") + ".".repeat(23))
            .collect(Collectors.joining("\n")));

    private static Settings on(String rows) {
        return on(Source.ofText("map.txt", rows));
    }

    private static Settings on(Source map) {
        return Crowd.GAME.settings().withLevel(Level.of(map.name(), new MapReader().read(map)));
    }

    private static double metric(Result result, String name) {
        return result.metrics().get(name).doubleValue();
    }

    private static Result assertAllArrive(Settings settings) {
        Result result = Simulation.start(settings).run();
        assertThat(metric(result, "arrived")).isPositive().isEqualTo(metric(result, "canArrive"));
        assertThat(metric(result, "wallHits")).isZero();
        return result;
    }

    @Test
    void allArriveWithoutTouchingAWallWhileDoorsShut() {
        for (int seed = 0; seed < 2; seed++) {
            Result result =
                    assertAllArrive(Crowd.GAME.settings().withAgents(100).withSeed(seed));
            assertThat(metric(result, "arrived")).isEqualTo(100);
            assertThat(metric(result, "doorsShut")).isGreaterThan(5);
        }
    }

    @Test
    void allArriveOnAnotherGamesMap() {
        Path map = Path.of(System.getProperty("wits.shared", ""), "maps/movingai/den312d.map");
        assumeTrue(Files.exists(map), "needs the shared maps");
        for (int seed = 0; seed < 2; seed++) {
            assertAllArrive(on(Source.file(map)).withAgents(200).withSeed(seed));
        }
    }

    @Test
    void nobodyJamsForGoodAmongScatteredWalls() {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            String rows = IntStream.range(0, 32 * 32)
                    .mapToObj(cell -> (random.nextInt(5) == 0 ? "#" : ".") + (cell % 32 == 31 ? "\n" : ""))
                    .collect(Collectors.joining());
            assertAllArrive(on(rows).withAgents(120).withSeed(seed).withTicks(20_000));
        }
    }

    @Test
    void bigWalkersTakeTheWideGapAndSmallOnesEither() {
        List<Double> big = new ArrayList<>();
        List<Double> small = new ArrayList<>();
        for (int seed = 0; seed < 6; seed++) {
            Simulation game = Simulation.start(TWO_GAPS.withAgents(151).withSeed(seed));
            while (!game.isFinished()) {
                game.tick();
                for (Walker walker : ((Crowd) game.world()).walkers) {
                    if ((int) walker.body.x() == WALL) {
                        (walker.size == Size.BIG ? big : small).add(walker.body.y());
                    }
                }
            }
            assertThat(metric(game.result(), "bigArrived")).isEqualTo(4);
        }
        assertThat(big).isNotEmpty().allMatch(y -> y > 26);
        assertThat(small).anyMatch(y -> y < 6).anyMatch(y -> y > 26);
    }

    @Test
    void walkersKeepApartBecauseTheyWantSpace() {
        double polite = 0;
        double heedless = 0;
        for (int seed = 0; seed < 5; seed++) {
            Settings settings = TWO_GAPS.withAgents(200).withSeed(seed);
            polite += metric(assertAllArrive(settings), "overlapPercent") / 5;
            heedless += metric(assertAllArrive(settings.withTrait("space", 0)), "overlapPercent") / 5;
        }
        assertThat(polite).isLessThan(2.5).isLessThan(heedless / 8);
    }

    @Test
    void thoseWalledInAreNotWaitedFor() {
        Result result = assertAllArrive(on("..........#..\n".repeat(6)).withAgents(60));
        assertThat(metric(result, "canArrive")).isBetween(45.0, 55.0);
    }

    @Test
    void aSaveGoesOnToTheSameEndWhateverTheDoorsAreDoing() {
        Settings settings = Crowd.GAME.settings().withAgents(300).withTicks(900);
        Simulation game = Simulation.start(settings);
        List<byte[]> saves = new ArrayList<>();
        for (Door.State state : List.of(Door.State.CLOSING, Door.State.SHUT)) {
            while (((Crowd) game.world()).doors.stream().noneMatch(door -> door.state == state) && !game.isFinished()) {
                game.tick();
            }
            assertThat(game.isFinished()).isFalse();
            saves.add(game.save());
        }
        Result end = game.run();
        for (byte[] save : saves) {
            Source file = Source.of("crowd.save", name -> new ByteArrayInputStream(save));
            assertThat(Simulation.load(Crowd.GAME, file).run()).isEqualTo(end);
        }
    }

    @Test
    void aSmallMapGetsASmallCrowdAndRefusesALargeOne() {
        Settings yard = on("#....\n.....\n");
        assertThat(metric(assertAllArrive(yard), "agents")).isEqualTo(2);
        assertThatThrownBy(() -> Simulation.start(yard.withAgents(10)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("10 agents do not fit on its 9 open cells");
    }
}
