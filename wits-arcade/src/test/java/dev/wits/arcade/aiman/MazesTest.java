package dev.wits.arcade.aiman;

import static dev.wits.arcade.aiman.Games.BRAINS;
import static dev.wits.arcade.aiman.Games.metric;
import static dev.wits.arcade.aiman.Games.on;
import static dev.wits.arcade.aiman.Games.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.formats.Source;
import dev.wits.formats.map.MapReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mazes of every shape. */
class MazesTest {
    private static Maze maze(Settings settings) {
        return world(Simulation.start(settings)).board.maze;
    }

    @ParameterizedTest
    @CsvSource({
        "jpacman/board.txt, 178, 0, 9",
        "fxglgames/pacman_level0.txt, 243, 0, 10",
        "pyafai-pacman/pacman.txt, 240, 4, 14"
    })
    void otherPeoplesMazes(String name, int pellets, int pills, int tunnelRow) {
        Path file = Path.of(System.getProperty("wits.shared", ""), "formats/ascii", name);
        assumeTrue(Files.exists(file), "needs " + file);
        Settings settings = on(Source.file(file), new MapReader()).withTicks(3_000);
        Maze maze = maze(settings);
        assertThat(maze.pellets).hasSize(pellets);
        assertThat(maze.pills).hasSize(pills);
        assertThat(maze.homes).hasSize(4);
        assertThat(maze.warnings).isEmpty();
        assertThat(maze.doorsShut.toward(tunnelRow * maze.width).at((tunnelRow + 1) * maze.width - 1))
                .isEqualTo(1);
        assertThat(BRAINS.stream().map(brain -> {
                    Simulation game = Simulation.start(settings.withBrain(brain));
                    game.run();
                    assertThat(metric(game, "stuckTicks")).as(brain).isZero();
                    assertThat(metric(game, "pellets")).as(brain).isGreaterThan(50);
                    return game.result().hash();
                }))
                .doesNotHaveDuplicates();
    }

    /** Noise makes pockets, dead ends, stray doors, open fields and tunnels that no one would draw. */
    @Test
    void noGhostSticksInARandomMaze() {
        Random random = new Random(1);
        int ghostsEaten = 0;
        for (int round = 0; round < 60; round++) {
            String text = noise(random);
            Settings settings = on(Source.ofText("noise", text), new MapReader().withWalls("#"))
                    .withSeed(round)
                    .withTicks(1_200)
                    .withTrait("speed", 0.3 + 0.9 * random.nextDouble())
                    .withTrait("lookahead", random.nextInt(8));
            for (String brain : BRAINS) {
                Simulation game = Simulation.start(settings.withBrain(brain));
                game.run();
                assertThat(metric(game, "stuckTicks"))
                        .as("%s on\n%s", brain, text)
                        .isZero();
                assertThat(game.result().metrics().get("ghostDistance").doubleValue())
                        .isFinite();
                ghostsEaten += metric(game, "ghostsEaten");
            }
        }
        assertThat(ghostsEaten).isGreaterThan(100);
    }

    private static String noise(Random random) {
        int width = 4 + random.nextInt(14);
        int height = 1 + random.nextInt(12);
        String symbols = "#".repeat(4 + random.nextInt(16)) + ".".repeat(16) + "   -OOG";
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            random.ints(width, 0, symbols.length()).forEach(i -> text.append(symbols.charAt(i)));
            text.append('\n');
        }
        int player = random.nextInt(height) * (width + 1) + random.nextInt(width - 2);
        return text.replace(player, player + 3, "#P.").toString();
    }

    @Test
    void whatThePlayerCannotReachIsLeftOutWithAWarning() {
        Settings settings = on("#########\n#P..#..G#\n#########").withTicks(600);
        Simulation game = Simulation.start(settings);
        assertThat(game.world().warnings())
                .satisfiesExactly(
                        pellets -> assertThat(pellets).contains("cannot reach are left out: 2"),
                        ghosts -> assertThat(ghosts).contains("the first at 7,1"));
        game.run();
        assertThat(metric(game, "levels")).isPositive();
    }

    @Test
    void bareCorridorsAreFilledWithPellets() {
        assertThat(maze(on("%%%%%%%\n%p  o %\n%%%%%%%")).pellets).hasSize(3);
    }

    @Test
    void indentationIsNotACorridor() {
        String maze = "#####\n.P.G.\n#####\n";
        assertThat(Simulation.start(on(maze.indent(4)).withTicks(500)).run())
                .isEqualTo(Simulation.start(on(maze).withTicks(500)).run());
    }

    @Test
    void theNumberOfGhostsCanBeChosenEvenWhereNoneIsMarked() {
        Settings bare = on("########\n#P.....#\n########");
        assertThat(world(Simulation.start(bare)).ghosts).isEmpty();
        assertThat(world(Simulation.start(bare.withAgents(9))).board.ghosts)
                .hasSize(9)
                .allMatch(ghost -> ghost.home.cell() == 14)
                .extracting(Ghost::name)
                .doesNotHaveDuplicates();
    }

    @Test
    void aMazeThatCannotBePlayedSaysWhy() {
        assertThatThrownBy(() -> maze(on("#####\n#..G#\n#####")))
                .hasMessage("maze.txt: the maze has no player start; put a P on a free cell of a text maze");
        assertThatThrownBy(() -> maze(on("#####\n#P#.#\n#####"))).hasMessageContaining("at 1,1 is walled in");
        assertThatThrownBy(() -> maze(on(("#P" + ".".repeat(600) + "\n").repeat(600))))
                .hasMessageContaining("takes up to 262144 cells");
    }
}
