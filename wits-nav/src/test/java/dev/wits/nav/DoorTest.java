package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DoorTest {
    private final Grid grid = Grid.of("...#...", ".......", "...#...");
    private final GridSpace space = GridSpace.yDown(grid, 1);

    @Test
    void eachStateStopsWhatItShould() {
        Door door = space.door(Shape.rectangle(3, 1, 1, 1));
        for (Door.State state : Door.State.values()) {
            long version = space.version();
            door.setState(state);
            boolean open = state == Door.State.OPEN;
            assertThat(space.version()).isGreaterThan(version);
            assertThat(space.isClear(0.5, 1.5, 6.5, 1.5, 0.3)).isEqualTo(state != Door.State.LOCKED);
            assertThat(space.canSweep(0.5, 1.5, 6.5, 1.5, 0.3)).isEqualTo(open);
            assertThat(space.canTouch(2.5, 1.5, 4.5, 1.5)).isEqualTo(open);
            assertThat(LineOfSight.isClear(grid, 0, 1, 6, 1)).isEqualTo(open);
            assertThat(pushes(2.8, 1.5, 0.3)).hasSize(open ? 0 : 1);
            assertThat(space.shutDoorOn(0.5, 1.5, 6.5, 1.5, 0)).isSameAs(state == Door.State.SHUT ? door : null);
        }
    }

    @Test
    void theGroundKeepsWhatItWasGivenUnderAnyDoorsAndInACopy() {
        for (int seed = 0; seed < 200; seed++) {
            DoorScene scene = new DoorScene(seed, 10);
            for (int edits = 0; edits < 30; edits++) {
                scene.edit();
            }
            Grid copy = scene.grid.copy();
            GridSpace copied = GridSpace.yDown(copy, 1);
            assertThat(copied.doors()).hasToString(scene.space.doors().toString());
            assertThat(copied.links()).hasToString(scene.space.links().toString());
            DistanceField field = new DistanceField(scene.grid).setGoal(0, 0).fill();
            DistanceField same = new DistanceField(copy).setGoal(0, 0).fill();
            scene.forEachCell((x, y) -> assertThat(same.distance(x, y)).isCloseTo(field.distance(x, y), within(1e-9)));
            copied.doors().forEach(Door::open);
            for (Grid each : List.of(scene.grid, copy)) {
                assertThat(each).hasToString(scene.ground.toString());
                assertThat(each.hasCosts()).isEqualTo(scene.ground.hasCosts());
            }
            scene.forEachCell((x, y) -> {
                assertThat(scene.grid.isSolid(x, y)).isEqualTo(scene.stopsBodies(x, y));
                assertThat(copy.isSolid(x, y)).isEqualTo(scene.ground.isBlocked(x, y));
            });
        }
    }

    @Test
    void aDoorsCostCountsOnceHoweverThickTheDoorOrFineTheCells() {
        for (int cells : new int[] {1, 2, 5}) {
            for (int thickness : new int[] {1, 2, 6}) {
                for (int leaves = 1; leaves <= 2; leaves++) {
                    GridSpace hall = GridSpace.yUp(new Grid(12 * cells, 8 * cells), 1.0 / cells);
                    // The doors come first, so that they must notice the walls.
                    for (int leaf = 0; leaf < leaves; leaf++) {
                        hall.door(Shape.rectangle(3, 3 + leaf, thickness, 1)).setCost(10);
                    }
                    hall.block(Shape.rectangle(3, 0, thickness, 3)).block(Shape.rectangle(3, 3 + leaves, thickness, 8));
                    hall.setCost(Shape.rectangle(3, 0, 1, 8), 2);
                    assertThat(surcharge(hall, 1, 3.5, 11, 3.5)).isCloseTo(10, within(1e-6));
                }
            }
        }
    }

    @Test
    void aSlantedDoorCostsAboutItsCost() {
        for (double slant : new double[] {3, 10, 20}) {
            for (double thickness : new double[] {0, 1.5, 4}) {
                GridSpace hall = GridSpace.yDown(new Grid(40, 20), 1);
                Shape slab = Shape.polygon(8, 0, 8 + slant, 20, 8 + slant + thickness, 20, 8 + thickness, 0);
                hall.door(thickness == 0 ? Shape.polygon(8, 0, 8 + slant, 20) : slab)
                        .setCost(30);
                assertThat(surcharge(hall, 1, 10, 38, 10)).isBetween(14.0, 36.0);
            }
        }
    }

    @Test
    void aLineAlongTheCellsEdgesIsADoor() {
        space.door(Shape.polygon(3, 1, 3, 2));
        space.door(Shape.rectangle(5, 2, 1, 0));
        assertThat(space.doors()).map(door -> door.x() + "," + door.y()).containsExactly("3.5,1.5", "5.5,2.5");
    }

    @Test
    void aRouterUsesOnlyTheDoorsThatItMay() {
        Door gate = space.door(Shape.rectangle(3, 1, 1, 1), "gate");
        Router router = space.router();
        assertThat(crosses(router)).isTrue();
        router.setKinds(Set.of("door"));
        assertThat(crosses(router)).isFalse();
        router.setKinds(Set.of("gate"));
        router.exclude(List.of(gate), List.of());
        assertThat(crosses(router)).isFalse();
        gate.open();
        assertThat(crosses(router)).isTrue();
        gate.shut();
        router.exclude(List.of(), List.of());
        assertThat(crosses(router)).isTrue();
    }

    @Test
    void aRouteStartsOnTheBodysOwnSideOfAShutDoorAndClearOfIt() {
        GridSpace hall = GridSpace.yDown(new Grid(9, 5), 1);
        hall.door(Shape.rectangle(4, 0, 1, 5));
        assertThat(hall.placeX(hall.nearestPlace(3.3, 2.5, 0.7))).isEqualTo(2.5);
    }

    @Test
    void aBodyThatADoorShutsOnIsPushedOutOfTheNearerSide() {
        space.block(Shape.rectangle(1, 0, 5, 1)).block(Shape.rectangle(1, 2, 5, 1));
        space.door(Shape.rectangle(1, 1, 5, 1));
        assertThat(pushes(3.25, 1.5, 0.3)).containsExactly(List.of(-1.0, 0.0, -2.25));
    }

    @Test
    void mistakesAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> space.door(Shape.rectangle(30, 1, 1, 1)))
                .withMessageContaining("covers no cell");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> space.link(1, 1, 70, 1, 2, "jump"))
                .withMessageContaining("70.0,1.0, which is off the grid");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> space.link(1.1, 1, 1.9, 1, 2, "jump"))
                .withMessageContaining("one cell");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> space.link(1, 1, 5, 1, Double.NaN, "jump"))
                .withMessageContaining("cannot cost NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> space.door(Shape.circle(1, 1, 1), ""))
                .withMessageContaining("kind is empty");
        assertThat(space.doors()).isEmpty();
        assertThat(space.links()).isEmpty();
    }

    private static boolean crosses(Router router) {
        return router.find(0.5, 1.5, 6.5, 1.5, 0.3, false, (x, y) -> {}) == Route.Reason.REACHED;
    }

    private static double surcharge(GridSpace hall, double x, double y, double goalX, double goalY) {
        DistanceField field = new DistanceField(hall.grid()).setGoal(hall.cellX(goalX), hall.cellY(goalY));
        double shut = field.fill().distance(hall.cellX(x), hall.cellY(y));
        hall.doors().forEach(Door::open);
        return shut - field.distance(hall.cellX(x), hall.cellY(y));
    }

    private List<List<Double>> pushes(double x, double y, double range) {
        WallLog log = new WallLog(x, y);
        space.visitWalls(log, range);
        return log.walls();
    }
}
