package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DistanceFieldTest {
    private static DistanceField fourWay(String... rows) {
        return new DistanceField(Grid.of(rows), Movement.FOUR_WAY);
    }

    /** The cells that an agent visits, as "x,y", until the field gives it no step. */
    private static List<String> walk(DistanceField field, int startX, int startY) {
        List<String> cells = new ArrayList<>();
        int x = startX;
        int y = startY;
        for (Direction step = field.direction(x, y); step != Direction.NONE; step = field.direction(x, y)) {
            x = field.grid().wrapX(x + step.dx());
            y = field.grid().wrapY(y + step.dy());
            assertThat(cells).doesNotContain(x + "," + y);
            cells.add(x + "," + y);
        }
        return cells;
    }

    @Test
    void reproducesThePublishedDistanceTransform() throws IOException {
        Path file = Path.of(System.getProperty("wits.shared", ""), "maps/text/figure-6-6.txt");
        assumeTrue(Files.exists(file), "needs the shared maps");
        DistanceField field = fourWay(Files.readString(file).replaceAll("[SG]", "."))
                .setGoal(11, 4)
                .fill();
        List<String> rows = IntStream.range(0, 9)
                .mapToObj(y -> IntStream.range(0, 12)
                        .mapToObj(x -> field.isReachable(x, y) ? "" + (int) field.distance(x, y) : "#")
                        .collect(Collectors.joining(" ")))
                .toList();
        assertThat(rows)
                .containsExactly(
                        "27 26 25 24 23 22 21 # 7 6 5 4",
                        "26 25 24 23 22 21 20 # 6 5 4 3",
                        "25 24 23 22 21 20 19 # 7 6 # 2",
                        "24 23 22 21 20 19 18 # 8 7 # 1",
                        "23 22 21 20 19 # 17 # 9 8 # 0",
                        "22 21 20 19 18 17 16 # 10 9 # 1",
                        "21 20 19 # # # 15 # 11 10 # 2",
                        "20 19 18 17 16 15 14 13 12 11 # 3",
                        "21 20 19 18 17 16 15 14 13 12 # 4");
        assertThat(walk(field.fillUntil(5, 3), 5, 3)).hasSize(19).endsWith("11,4");
        assertThat(field.isReachable(0, 0)).isFalse();
    }

    @Test
    void aGoalIsAtZeroUnlessItIsAWall() {
        DistanceField field = fourWay(".#").setGoal(0, 0).fill();
        assertThat(field.distance(0, 0)).isZero();
        assertThat(field.direction(0, 0)).isEqualTo(Direction.NONE);
        assertThat(field.setGoal(1, 0).fill().isReachable(0, 0)).isFalse();
        field.grid().setBlocked(1, 0, false);
        assertThat(field.distance(0, 0)).isEqualTo(1);
    }

    @Test
    void aStepCostsWhatTheEnteredCellDoes() {
        DistanceField field = fourWay(".2..", "....").setGoal(3, 0).fill();
        assertThat(field.distance(0, 0)).isEqualTo(4);
        assertThat(field.distance(1, 0)).isEqualTo(2);
        IntStream.range(0, 4).forEach(x -> field.grid().setCost(x, 1, 0.25));
        assertThat(field.distance(0, 0)).isEqualTo(2);
    }

    @Test
    void onlySqueezingPassesBetweenTwoCorners() {
        Grid grid = Grid.of(".#.", "#.#");
        for (Corners corners : Corners.values()) {
            DistanceField field = new DistanceField(grid, Movement.EIGHT_WAY.withCorners(corners));
            assertThat(field.setGoal(2, 0).fill().distance(0, 0))
                    .isEqualTo(corners == Corners.SQUEEZE ? 2 * Math.sqrt(2) : Double.POSITIVE_INFINITY);
        }
    }

    @Test
    void aRowOfAnEmptyMapIsWalkedStraight() {
        DistanceField field = new DistanceField(new Grid(5, 5)).setGoal(4, 2).fill();
        assertThat(walk(field, 0, 2)).containsExactly("1,2", "2,2", "3,2", "4,2");
    }

    @Test
    void anAgentInAWallOrInASharedOverlayIsLedOut() {
        DistanceField field = fourWay("#...");
        Occupancy agents = new Occupancy(field.grid());
        assertThat(field.setGoal(3, 0).fill().direction(0, 0)).isEqualTo(Direction.EAST);
        agents.place(7, 1, 0);
        assertThat(field.avoid(agents, Occupancy.NOBODY).fill().direction(1, 0)).isEqualTo(Direction.EAST);
        assertThat(field.direction(-1, 0)).isEqualTo(Direction.NONE);
    }

    @Test
    void goalsSetForTheNextFillDoNotLeakIntoARepair() {
        DistanceField field = fourWay("....").setGoal(0, 0).fill().setGoal(3, 0);
        field.grid().setCost(1, 0, 5);
        assertThat(field.distance(3, 0)).isEqualTo(7);
    }

    @Test
    void fleeingPrefersALoopToALongerDeadEnd() {
        DistanceField field = fourWay("""
                ..................
                ##.###############
                ##.###############
                ##.....###########
                ##.###.###########
                ##.....###########
                """);
        assertThat(walk(field.setGoal(0, 0).fillFleeing(), 2, 0)).endsWith("6,5");
    }

    @Test
    void fleeingLeavesACornerForADistantExit() {
        Grid grid = new Grid(60, 6);
        DistanceField field = new DistanceField(grid).setGoal(2, 2).fillFleeing();
        List<String> cells = walk(field, 0, 0);
        assertThat(cells).doesNotContain("2,2");
        assertThat(cells.get(cells.size() - 1)).startsWith("59,");
    }

    @Test
    void fleeingNeverPassesThroughTheChaser() {
        DistanceField corridor = fourWay(".".repeat(80)).setGoal(3, 0).fillFleeing();
        assertThat(walk(corridor, 2, 0)).containsExactly("1,0", "0,0");
        DistanceField ring = fourWay(".".repeat(80), "#.#.#" + ".".repeat(75), "#...#" + "#".repeat(75));
        assertThat(walk(ring.setGoal(2, 0).fillFleeing(), 1, 0))
                .doesNotContain("2,0")
                .endsWith("79,1");
    }

    @Test
    void fillingAgainAndRepairingAllocateNothing() {
        Grid grid = NaiveField.randomGrid(new Random(1), 50, 50, 0.02);
        Grid muddy = grid.copy();
        muddy.setCost(3, 3, 4);
        Occupancy others = new Occupancy(grid);
        others.place(0, 30, 30);
        DistanceField[] fields = {
            new DistanceField(grid, Movement.FOUR_WAY),
            new DistanceField(grid, Movement.EIGHT_WAY.withRadius(1)).avoid(others, 1),
            new DistanceField(muddy)
        };
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 6; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (DistanceField field : fields) {
                field.setGoal(10, 10).fillFleeing().fillUntil(20, 20).fill();
                field.grid().setBlocked(40, 40, round % 2 == 0);
                field.direction(45, 45);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void manyThreadsMayMakeTheFirstReadAfterAnEdit() {
        Grid grid = NaiveField.randomGrid(new Random(2), 120, 120, 0.01);
        Movement wide = Movement.EIGHT_WAY.withRadius(1.2);
        DistanceField shared = new DistanceField(grid, wide).setGoal(60, 60).fill();
        for (int round = 0; round < 20; round++) {
            grid.setBlocked(50 + round, 55, true);
            double expected =
                    new DistanceField(grid.copy(), wide).setGoal(60, 60).fill().distance(58, 30);
            assertThat(expected).isFinite();
            assertThat(IntStream.range(0, 8).parallel().mapToDouble(i -> shared.distance(58, 30)))
                    .containsOnly(expected);
        }
    }

    @Test
    void aHugeMapFitsAQuarterOfAGigabyte() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        Grid grid = new Grid(4096, 4096);
        DistanceField field = new DistanceField(grid, Movement.EIGHT_WAY.withRadius(1.5))
                .setGoal(1, 1)
                .fill();
        assertThat(field.distance(4094, 4000)).isCloseTo(94 + 3999 * Math.sqrt(2), within(1e-11));
        grid.setBlocked(4090, 4090, true);
        assertThat(field.distance(4094, 4094)).isGreaterThan(4093 * Math.sqrt(2) + 1);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(256L << 20);
    }

    @Test
    void veryLongRoutesStayExact() {
        for (Movement movement : List.of(Movement.FOUR_WAY, Movement.EIGHT_WAY.withCorners(Corners.CUT))) {
            Grid snake = new Grid(30_000, 3);
            IntStream.range(0, 29_999).forEach(x -> snake.setBlocked(x, 1, true));
            double turn = movement.allowsDiagonals() ? 2 * Math.sqrt(2) : 4;
            snake.setBlocked(13_010, 2, true);
            DistanceField repaired =
                    new DistanceField(snake, movement).setGoal(0, 0).fill();
            snake.setBlocked(12_900, 2, true);
            snake.setBlocked(13_010, 2, false);
            assertThat(repaired.distance(12_901, 2)).isEqualTo(2 * 29_998 - 12_901 + turn);
            snake.setBlocked(12_900, 2, false);
            assertThat(new DistanceField(snake, movement).setGoal(0, 0).fill().distance(0, 2))
                    .isEqualTo(2 * 29_998 + turn);
        }
    }

    @Test
    void mistakesAreNamed() {
        DistanceField field = fourWay("..");
        assertThatIllegalStateException().isThrownBy(() -> field.distance(0, 0)).withMessageContaining("fill()");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.addGoal(2, 0))
                .withMessageContaining("The goal 2,0 is off the 2 by 1 grid");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.avoid(new Occupancy(new Grid(2, 1)), 0))
                .withMessageContaining("another grid");
    }
}
