package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;

/** Sight and moving discs between any points of the world, against {@code java.awt.geom} trying every cell. */
class SweepTest {
    private static final double[] RADII = {0, 0, 0.05, 0.3, 0.5, 1.3};

    /** In cells, with centres at whole coordinates. */
    private record Leg(GridSpace space, double x, double y, double toX, double toY, double radius) {
        static Leg random(DoorScene scene) {
            double x = scene.random.nextDouble() * scene.grid.width() - 0.5;
            double y = scene.random.nextDouble() * scene.grid.height() - 0.5;
            double reach = 4 * scene.random.nextInt(4);
            double dx = scene.random.nextInt(6) == 0 ? 0 : reach * (scene.random.nextDouble() - 0.5);
            double dy = scene.random.nextInt(6) == 0 ? 0 : reach * (scene.random.nextDouble() - 0.5);
            return new Leg(scene.space, x, y, x + dx, y + dy, RADII[scene.random.nextInt(RADII.length)]);
        }

        Leg reversed() {
            return new Leg(space, toX, toY, x, y, radius);
        }

        Leg upTo(double share) {
            return new Leg(space, x, y, x + share * (toX - x), y + share * (toY - y), radius);
        }

        boolean canSweep() {
            return space.canSweep(
                    space.worldX(x), space.worldY(y), space.worldX(toX), space.worldY(toY), radius * space.cellSize());
        }

        Door shutDoor() {
            return space.shutDoorOn(
                    space.worldX(x), space.worldY(y), space.worldX(toX), space.worldY(toY), radius * space.cellSize());
        }

        boolean meets(BiPredicate<Integer, Integer> cells) {
            for (int column = (int) Math.min(x, toX) - 3; column <= Math.max(x, toX) + 3; column++) {
                for (int row = (int) Math.min(y, toY) - 3; row <= Math.max(y, toY) + 3; row++) {
                    if (overlaps(column, row) && cells.test(column, row)) {
                        return true;
                    }
                }
            }
            return false;
        }

        private boolean overlaps(int column, int row) {
            double least = Math.min(gap(x - column, y - row), gap(toX - column, toY - row));
            Line2D line = new Line2D.Double(x, y, toX, toY);
            for (int corner = 0; corner < 4; corner++) {
                least = Math.min(least, line.ptSegDist(column - 0.5 + (corner & 1), row - 0.5 + (corner >> 1)));
            }
            return least < radius || line.intersects(new Rectangle2D.Double(column - 0.5, row - 0.5, 1, 1));
        }

        private static double gap(double dx, double dy) {
            return Math.hypot(Math.max(0, Math.abs(dx) - 0.5), Math.max(0, Math.abs(dy) - 0.5));
        }
    }

    @Test
    void aSweepIsExactAndTheSameBothWays() {
        int clear = 0;
        for (int seed = 0; seed < 400; seed++) {
            DoorScene scene = new DoorScene(seed, 20);
            for (int round = 0; round < 60; round++) {
                scene.edit();
                Leg leg = Leg.random(scene);
                boolean expected = !leg.meets(scene::stopsBodies);
                assertThat(leg.canSweep()).as("%s on %s", leg, scene).isEqualTo(expected);
                assertThat(leg.reversed().canSweep()).isEqualTo(expected);
                clear += expected ? 1 : 0;
            }
        }
        assertThat(clear).isGreaterThan(4000);
    }

    @Test
    void theDoorOnALegIsTheFirstThatTheDiscMeets() {
        int met = 0;
        for (int seed = 0; seed < 200; seed++) {
            DoorScene scene = new DoorScene(seed, 12);
            BiPredicate<Integer, Integer> shut = (x, y) -> scene.stopsBodies(x, y) && !scene.stopsRoutes(x, y);
            for (int round = 0; round < 30; round++) {
                scene.edit();
                Leg leg = Leg.random(scene);
                Door door = leg.shutDoor();
                assertThat(door != null).as("%s on %s", leg, scene).isEqualTo(leg.meets(shut));
                if (door != null) {
                    met++;
                    BiPredicate<Integer, Integer> own =
                            (x, y) -> scene.doorsAt(x, y, Door.State.SHUT).contains(door);
                    assertThat(untilItMeets(leg, shut).meets(own)).isTrue();
                }
            }
        }
        assertThat(met).isGreaterThan(500);
    }

    @Test
    void sightBetweenCellCentresIsTheSameInCellsAndInWorldUnits() {
        for (int seed = 0; seed < 300; seed++) {
            DoorScene scene = new DoorScene(seed, 10);
            for (int round = 0; round < 50; round++) {
                int[] from = scene.cell();
                int[] to = scene.cell();
                double radius = RADII[round % RADII.length];
                Movement movement = Movement.EIGHT_WAY.withRadius(radius);
                assertThat(new Leg(scene.space, from[0], from[1], to[0], to[1], radius).canSweep())
                        .isEqualTo(LineOfSight.isClear(scene.grid, movement, from[0], from[1], to[0], to[1]));
            }
        }
    }

    @Test
    void sightIsJudgedFromThePointsAndNotFromTheirCells() {
        GridSpace space = GridSpace.yDown(new Grid(11, 5), 1).block(Shape.rectangle(3, 3, 1, 1));
        assertThat(LineOfSight.isClear(space, 0.5, 2.95, 10.5, 3.95)).isFalse();
        assertThat(LineOfSight.isClear(space, 0.5, 3.05, 4.5, 2.05)).isTrue();
    }

    @Test
    void aLineMayEndOnAWallButNotSlipBetweenTwo() {
        GridSpace space = GridSpace.yDown(Grid.of(".....", ".#.#.", "..##.", "....."), 1);
        assertThat(LineOfSight.isClear(space, 0, 0, 1, 1)).isTrue();
        assertThat(LineOfSight.isClear(space, 0.5, 1.5, 1, 1.5)).isTrue();
        assertThat(LineOfSight.isClear(space, 1.3, 2.7, 2.7, 1.3)).isFalse();
        assertThat(LineOfSight.isClear(space, 3, 3.5, 3, 2.2)).isFalse();
        assertThat(space.canSweep(0.5, 0.5, 4.5, 0.5, 0.5)).isTrue();
    }

    @Test
    void wildPointsGetAnAnswerOrAMessage() {
        Grid grid = new Grid(4, 4);
        GridSpace space = GridSpace.yDown(grid, 1);
        space.door(Shape.rectangle(3, 3, 1, 1));
        for (double far : List.of(-1e300, 5e9, Double.POSITIVE_INFINITY)) {
            assertThat(space.canSweep(1, 1, far, 1, 0.3)).isFalse();
            assertThat(space.shutDoorOn(1, 1, 1, far, 0.3)).isNull();
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> space.canSweep(1, Double.NaN, 1, 1, 0))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException().isThrownBy(() -> space.canSweep(1, 1, 2, 2, -1));
        grid.setWrap(true, true);
        assertThat(space.canSweep(4e12, 1, 4e12 + 9, 1, 0.3)).isTrue();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> space.canSweep(1, 1, 1e9, 1, 0))
                .withMessageContaining("too long");
    }

    private static Leg untilItMeets(Leg leg, BiPredicate<Integer, Integer> cells) {
        double before = 0;
        double after = 1;
        while (after - before > 1e-4) {
            double middle = (before + after) / 2;
            if (leg.upTo(middle).meets(cells)) {
                after = middle;
            } else {
                before = middle;
            }
        }
        return leg.upTo(after);
    }
}
