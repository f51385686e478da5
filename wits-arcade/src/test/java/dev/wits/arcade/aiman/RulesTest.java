package dev.wits.arcade.aiman;

import static dev.wits.arcade.aiman.Games.metric;
import static dev.wits.arcade.aiman.Games.on;
import static dev.wits.arcade.aiman.Games.playing;
import static dev.wits.arcade.aiman.Games.world;
import static dev.wits.core.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.core.Brain;
import dev.wits.nav.Direction;
import org.junit.jupiter.api.Test;

/** The game as a person at the keys meets it. */
class RulesTest {
    private static final int TICKS_PER_CELL = 8;

    private static final String FORK = """
            #########
            #P......#
            ####.####
            ####.####
            #########
            """;

    private static Simulation press(Simulation game, String key, int ticks) {
        game.world().key(key, true);
        game.world().key(key, false);
        return game.runUntil((long) game.ticks() + ticks);
    }

    private static String place(Simulation game) {
        Board board = world(game).board;
        return board.maze.x(board.player.body.cell()) + "," + board.maze.y(board.player.body.cell());
    }

    @Test
    void theFirstKeyTakesOverAndAWallStopsThePlayer() {
        Simulation game = press(playing(on(FORK)), "ArrowRight", 300);
        assertThat(place(game)).isEqualTo("7,1");
        assertThat(metric(game, "pellets")).isEqualTo(6);
        assertThat(metric(game, "score")).isEqualTo(60);
    }

    @Test
    void aTurnMayBePressedEarlyOrAMomentLate() {
        for (int ticks = 1; ticks <= 3 * TICKS_PER_CELL + 2; ticks++) {
            assertThat(place(press(press(playing(on(FORK)), "D", ticks), "S", 100)))
                    .isEqualTo("4,3");
        }
        assertThat(place(press(press(playing(on(FORK)), "D", 3 * TICKS_PER_CELL + 3), "S", 100)))
                .isEqualTo("7,1");
    }

    @Test
    void thePlayerTurnsRoundAtOnce() {
        Simulation game = press(playing(on(FORK)), "D", 11);
        int x = world(game).board.player.body.x();
        assertThat(world(press(game, "A", 1)).board.player.body.x()).isEqualTo(x - Player.SPEED);
    }

    @Test
    void openOppositeEdgesAreATunnel() {
        assertThat(place(press(playing(on("#######\n P#....\n####.##\n#######")), "A", 100)))
                .isEqualTo("3,1");
        assertThat(place(press(playing(on("#.###\n#P###\n#####\n#...#\n#.###")), "W", 100)))
                .isEqualTo("1,3");
    }

    @Test
    void aDoorStopsThePlayerButNotAGhost() {
        Simulation game = press(playing(on("#########\n#.P.-  G#\n#########")), "D", 2 * TICKS_PER_CELL);
        assertThat(place(game)).isEqualTo("3,1");
        assertThat(metric(game.runUntil(200), "deaths")).isEqualTo(1);
    }

    @Test
    void threeDeathsEndTheGame() {
        Simulation game = press(playing(on("##########\n#P     G.#\n##########")), "W", 5_000);
        assertThat(game.world().isOver()).isTrue();
        assertThat(metric(game, "deaths")).isEqualTo(3);
        assertThat(game.ticks()).isLessThan(1_000);
    }

    @Test
    void aPillHoldsForFiveSecondsAndDoublesThePoints() {
        Settings settings = on("####################\n#.PO              G#\n##.#################\n####################")
                .withAgents(2);
        Simulation game = press(press(playing(settings), "W", 90), "D", 3 * TICKS_PER_CELL / 2);
        Board board = world(game).board;
        assertThat(board.pillTicks).isEqualTo(300);
        while (metric(game, "ghostsEaten") < 2 && board.pillTicks > 0) {
            game.tick();
        }
        assertThat(metric(game, "score")).isEqualTo(10 + 50 + 200 + 400);
        assertThat(metric(game, "deaths")).isZero();
    }

    @Test
    void clearingTheMazeStartsTheNextLevel() {
        Simulation game = Simulation.start(on(FORK).withTicks(1_500));
        game.run();
        assertThat(metric(game, "levels")).isGreaterThan(2);
        assertThat(metric(game, "pellets") / 8).isEqualTo(metric(game, "levels"));
    }

    @Test
    void aGhostWhoseBrainDoesNothingIsCountedAsStuck() {
        Settings idle = AiMan.GAME.settings().withBrain("idle", Brain.of("idle", Ghost.class, idle()));
        Simulation game = playing(idle);
        int start = game.ticks();
        assertThat(metric(game.runUntil(start + 119L), "stuckTicks")).isZero();
        assertThat(metric(game.runUntil(start + 200L), "stuckTicks")).isEqualTo(81);
    }

    @Test
    void nobodyEntersAWallOrOutrunsThePhysics() {
        Simulation game =
                Simulation.start(AiMan.GAME.settings().withBrain("fuzzy").withTicks(4_000));
        Board board = world(game).board;
        Maze maze = board.maze;
        while (!game.isFinished()) {
            int before = board.player.body.cell();
            game.tick();
            int after = board.player.body.cell();
            if (after != before && world(game).match.stage != Match.Stage.READY) {
                Direction heading = board.player.body.heading();
                assertThat(maze.doorsShut.next(before, heading)).isEqualTo(after);
            }
            for (Ghost ghost : board.ghosts) {
                int cell = ghost.body.cell();
                assertThat(ghost.isOut() ? maze.isFloor(cell) : !maze.isWall(maze.x(cell), maze.y(cell)))
                        .isTrue();
            }
        }
    }
}
