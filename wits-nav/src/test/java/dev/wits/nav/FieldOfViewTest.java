package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FieldOfViewTest {
    /** Walks the line in whole numbers: it may graze a corner, but not pass between two walls that meet. */
    private static boolean isLineClear(Grid grid, int fromX, int fromY, int dx, int dy) {
        int stepX = Integer.signum(dx);
        int stepY = Integer.signum(dy);
        int across = 0;
        int down = 0;
        while (across < Math.abs(dx) || down < Math.abs(dy)) {
            int x = fromX + stepX * across;
            int y = fromY + stepY * down;
            int order = Integer.compare((2 * across + 1) * Math.abs(dy), (2 * down + 1) * Math.abs(dx));
            if ((across + down > 0 && grid.isSolid(x, y))
                    || (order == 0 && grid.isSolid(x + stepX, y) && grid.isSolid(x, y + stepY))) {
                return false;
            }
            across += order <= 0 ? 1 : 0;
            down += order >= 0 ? 1 : 0;
        }
        return true;
    }

    private static String picture(Grid grid, FieldOfView view) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                text.append(!view.sees(x, y) ? '?' : grid.isSolid(x, y) ? '#' : '.');
            }
            text.append('\n');
        }
        return text.toString();
    }

    @Test
    void floorIsSeenJustWhereTheExactLineIsClearAndSoFromBothEnds() {
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            int width = round % 4 == 0 ? 60 + random.nextInt(140) : 1 + random.nextInt(30);
            Grid grid = NaiveField.randomGrid(
                    random, width, 1 + random.nextInt(30), 0.4 * Math.pow(random.nextDouble(), 2));
            grid.setWrap(round % 5 == 0, round % 7 == 0);
            FieldOfView view = new FieldOfView(grid);
            FieldOfView back = new FieldOfView(grid);
            for (int look = 0; look < 3; look++) {
                int x = random.nextInt(grid.width());
                int y = random.nextInt(grid.height());
                double radius = look == 0 ? Double.POSITIVE_INFINITY : random.nextInt(2 * width) / 2.0;
                view.from(x, y, radius);
                int seen = 0;
                for (int cell = 0; cell < width * grid.height(); cell++) {
                    int toX = cell % width;
                    int toY = cell / width;
                    int dx = grid.wrapsX() ? Math.floorMod(toX - x + width / 2, width) - width / 2 : toX - x;
                    int half = grid.height() / 2;
                    int dy = grid.wrapsY() ? Math.floorMod(toY - y + half, grid.height()) - half : toY - y;
                    boolean inRange = dx * dx + dy * dy <= radius * radius
                            && !(grid.wrapsX() && 2 * Math.abs(dx) == width)
                            && !(grid.wrapsY() && 2 * Math.abs(dy) == grid.height());
                    boolean clear = inRange && isLineClear(grid, x, y, dx, dy);
                    boolean sees = view.sees(toX, toY);
                    seen += sees ? 1 : 0;
                    // A wall may be lit though its centre is hidden.
                    if (sees != clear && (clear || !inRange || !grid.isSolid(toX, toY))) {
                        throw new AssertionError(
                                x + "," + y + " to " + toX + "," + toY + " in round " + round + "\n" + grid);
                    }
                    if (sees && cell % 7 == 0 && !grid.isSolid(toX, toY) && !grid.isSolid(x, y)) {
                        assertThat(back.from(toX, toY, radius).sees(x, y)).isTrue();
                    }
                }
                assertThat(view.size()).isEqualTo(seen);
            }
        }
    }

    @Test
    void aLitWallTouchesOpenGroundThatIsJoinedToTheViewer() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            Grid grid = NaiveField.randomGrid(random, 25, 25, 0.2 + 0.4 * random.nextDouble());
            grid.setBlocked(12, 12, false);
            double[][] joined = new NaiveField(grid, Movement.FOUR_WAY).distances(List.of(new int[] {12, 12}));
            new FieldOfView(grid).from(12, 12, 11).forEach((x, y) -> {
                boolean touches = false;
                for (int side = 0; side < 9; side++) {
                    touches |= joined[x + side % 3 - 1][y + side / 3 - 1] < NaiveField.INFINITY;
                }
                assertThat(touches).as("%d,%d of%n%s", x, y, grid).isTrue();
            });
        }
    }

    @Test
    void aViewIsTheSameWhenTheMapIsTurnedOrMirrored() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            Grid grid = NaiveField.randomGrid(random, 21, 21, 0.3 * random.nextDouble());
            Grid turned = new Grid(21, 21);
            for (int cell = 0; cell < 441; cell++) {
                turned.setBlocked(20 - cell / 21, cell % 21, grid.isBlocked(cell % 21, cell / 21));
            }
            FieldOfView view = new FieldOfView(grid).from(10, 10, 10);
            FieldOfView other = new FieldOfView(turned).from(10, 10, 10);
            for (int cell = 0; cell < 441; cell++) {
                if (other.sees(20 - cell / 21, cell % 21) != view.sees(cell % 21, cell / 21)) {
                    throw new AssertionError(cell % 21 + "," + cell / 21 + "\n" + grid + "\n" + picture(grid, view));
                }
            }
        }
    }

    @Test
    void everyWallOfARoomIsLitFromAnywhereInItAndNothingBeyond() {
        Grid grid =
                Grid.of("............", ".##########.", ".#........#.", ".#........#.", ".##########.", "............");
        for (int cell = 0; cell < 16; cell++) {
            assertThat(picture(grid, new FieldOfView(grid).from(2 + cell % 8, 2 + cell / 8, 50)))
                    .isEqualTo("????????????\n?##########?\n?#........#?\n?#........#?\n?##########?\n????????????\n");
        }
    }

    @Test
    void aDiagonalWallDoesNotLeak() {
        Grid grid = Grid.of("...#", "..#.", ".#..", "#...");
        assertThat(picture(grid, new FieldOfView(grid).from(1, 1, 9))).isEqualTo("...#\n..#?\n.#??\n#???\n");
    }

    @Test
    void aDoorHidesUntilItIsOpenAndAViewStaysAsItWasTaken() {
        Grid grid = Grid.of(".....");
        Door door = GridSpace.yDown(grid, 1).door(Shape.rectangle(2, 0, 1, 1));
        FieldOfView view = new FieldOfView(grid).from(0, 0, 9);
        assertThat(picture(grid, view)).isEqualTo("..#??\n");
        door.open();
        assertThat(view.sees(3, 0)).isFalse();
        assertThat(view.from(0, 0, 9).size()).isEqualTo(5);
    }

    @Test
    void conesTurnThroughAFullCircleAndHoldJustWhatLiesWithinTheirAngle() {
        FieldOfView view = new FieldOfView(new Grid(21, 21));
        for (int angle : new int[] {0, 45, 90, 180, 270, 360}) {
            for (int facing = -360; facing <= 720; facing += 15) {
                view.from(10, 10, 10, facing, angle);
                for (int cell = 0; cell < 441; cell++) {
                    int dx = cell % 21 - 10;
                    int dy = cell / 21 - 10;
                    double off = Math.abs(Math.IEEEremainder(Math.toDegrees(Math.atan2(dy, dx)) - facing, 360));
                    boolean inside = dx * dx + dy * dy <= 100 && (cell == 220 || off <= angle / 2.0 + 1e-9);
                    if (view.sees(dx + 10, dy + 10) != inside) {
                        throw new AssertionError(dx + "," + dy + " facing " + facing + " in a cone of " + angle);
                    }
                }
            }
        }
    }

    @Test
    void cellsAreVisitedRowByRowAndOnceEach() {
        Grid grid = new Grid(4, 1);
        grid.setWrap(true, false);
        List<Integer> columns = new ArrayList<>();
        new FieldOfView(grid).from(0, 0, 100).forEach((x, y) -> columns.add(x));
        assertThat(columns).containsExactly(3, 0, 1);
    }

    @Test
    void lookingAgainAllocatesNothing() {
        FieldOfView view = new FieldOfView(NaiveField.randomGrid(new Random(4), 90, 90, 0.1));
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int round = 0; round < 2; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int cell = 0; cell < 90; cell++) {
                view.from(cell, cell, 16, cell, 90);
            }
            allocated = thread.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
    }

    @Test
    void badNumbersAreRefused() {
        FieldOfView view = new FieldOfView(new Grid(3, 3));
        assertThat(view.sees(0, 0)).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> view.from(3, 0, 1))
                .withMessageContaining("3,0 is off");
        assertThatIllegalArgumentException().isThrownBy(() -> view.from(0, 0, Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> view.from(0, 0, 1, 0, 361));
    }
}
