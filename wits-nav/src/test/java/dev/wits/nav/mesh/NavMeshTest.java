package dev.wits.nav.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.Shape;
import java.lang.management.ManagementFactory;
import java.util.Random;
import java.util.Set;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class NavMeshTest {
    private static final Offset<Double> EXACT = within(1e-9);

    /** A hall of 30 by 20, with a ramp along its far side that leads up to a balcony over its east end. */
    static MeshBuilder hall() {
        MeshBuilder hall = new MeshBuilder();
        hall.rectangle(0, 0, 30, 16, 0);
        hall.rectangle(0, 16, 8, 4, 0);
        hall.polygon(hall.vertex(8, 17, 0), hall.vertex(20, 17, 4), hall.vertex(20, 20, 4), hall.vertex(8, 20, 0));
        hall.rectangle(20, 6, 10, 14, 4);
        return hall;
    }

    private static NavMesh square(double side) {
        MeshBuilder builder = new MeshBuilder();
        builder.rectangle(0, 0, side, side, 0);
        return builder.build();
    }

    @Test
    void theShortWayOverHugeTrianglesBeatsTheLongWayOverSmallOnes() {
        for (int pieces : new int[] {1, 7, 40}) {
            MeshBuilder builder = new MeshBuilder();
            builder.rectangle(0, 0, 10, 20, 0);
            builder.rectangle(90, 0, 10, 20, 0);
            builder.polygon(builder.vertex(10, 8), builder.vertex(10, -500), builder.vertex(90, 8));
            builder.polygon(builder.vertex(10, -500), builder.vertex(90, -500), builder.vertex(90, 8));
            for (int i = 0; i < pieces; i++) {
                builder.rectangle(10 + 80.0 * i / pieces, 13, 80.0 / pieces, 7, 0);
            }
            assertThat(new MeshFinder(builder.build()).find(5, 10, 95, 10).length())
                    .isCloseTo(80 + 2 * Math.hypot(5, 2), EXACT);
        }
    }

    @Test
    void theFloorsAtAPointAreListedFromTheLowest() {
        MeshSpace space = hall().build().space();
        assertThat(space.floorAbove(25, 10, Double.NEGATIVE_INFINITY)).isCloseTo(0, EXACT);
        assertThat(space.floorAbove(25, 10, 0)).isCloseTo(4, EXACT);
        assertThat(space.floorAbove(25, 10, 4)).isNaN();
        assertThat(space.floorAbove(14, 18, Double.NEGATIVE_INFINITY)).isCloseTo(2, EXACT);
        assertThat(space.floorAbove(5, 10, 0)).isNaN();
        assertThat(space.floorAbove(-1, 10, Double.NEGATIVE_INFINITY)).isNaN();
    }

    @Test
    void heightPicksTheFloorUnderABalcony() {
        NavMesh mesh = hall().build();
        MeshFinder finder = new MeshFinder(mesh);
        assertThat(finder.find(2, 10, 0, 25, 10, 0)).hasToString("found, cost 23.00: 2.00,10.00 25.00,10.00");
        assertThat(finder.find(2, 10, 25, 10).size()).isEqualTo(2);
        MeshRoute up = finder.find(2, 10, 0, 25, 10, 3.5);
        assertThat(up).hasToString("found, cost 29.82: 2.00,10.00 8.00,17.00 20.00,17.00 25.00,10.00");
        assertThat(new double[] {up.height(0), up.height(1), up.height(2), up.height(3)})
                .containsExactly(0, 0, 4, 4);

        MeshPoint end = new MeshPoint();
        assertThat(mesh.raycast(15, 10, 0, 29, 10, end)).isTrue();
        assertThat(mesh.raycast(29, 10, 4, 15, 10, end)).isFalse();
        assertThat(end).hasToString("20.00,10.00 at height 4.00");
        assertThat(end.normalX()).isEqualTo(1);
        assertThat(mesh.raycast(1, 18, 0, 14, 18, end)).isTrue();
        assertThat(end.height()).isCloseTo(2, EXACT);
    }

    @Test
    void aPointJustPastABalconysEdgeSnapsBackToItAndOneFarPastDrops() {
        NavMesh mesh = hall().build();
        MeshPoint point = new MeshPoint();
        mesh.snap(19.6, 10, 4, 5, point);
        assertThat(point).hasToString("20.00,10.00 at height 4.00");
        mesh.snap(16, 10, 4, 5, point);
        assertThat(point).hasToString("16.00,10.00 at height 0.00");
        assertThat(mesh.snap(-6, 10, 0, 5, point)).isFalse();
        assertThat(point.polygon()).isEqualTo(NavMesh.NONE);
    }

    @Test
    void aReliefGivesTheGroundBetweenCorners() {
        MeshBuilder builder = new MeshBuilder();
        builder.relief(
                builder.polygon(builder.vertex(0, 0), builder.vertex(8, 0), builder.vertex(0, 8)),
                new double[] {0, 0, 0, 8, 0, 0, 4, 4, 6, 0, 0, 0, 4, 4, 6, 0, 8, 0});
        MeshSpace space = builder.build().space();
        assertThat(space.groundAt(2, 2)).isCloseTo(3, EXACT);
        assertThat(space.groundAt(5, 1)).isCloseTo(1.5, EXACT);
    }

    @Test
    void aSnappedPointIsOnTheMeshAndNoneIsNearer() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            Level level = new Level(random, Level.Form.QUADS);
            NavMesh mesh = level.mesh();
            MeshPoint point = new MeshPoint();
            MeshPoint other = new MeshPoint();
            for (int i = 0; i < 10; i++) {
                int[] wild = {random.nextInt(90) - 15, random.nextInt(90) - 15};
                double x = level.x(wild);
                double y = level.y(wild);
                assertThat(mesh.snap(x, y, 0, Double.POSITIVE_INFINITY, point)).isTrue();
                assertThat(new MeshFinder(mesh)
                                .find(point.x(), point.y(), point.x(), point.y())
                                .size())
                        .isOne();
                mesh.randomPoint(random::nextDouble, other);
                assertThat(Math.hypot(point.x() - x, point.y() - y))
                        .isLessThan(Math.hypot(other.x() - x, other.y() - y) + 1e-6 * level.size());
            }
        }
    }

    @Test
    void aRouteAlongAWallOrToAVertexHasNoStrayCorner() {
        NavMesh mesh = NavMesh.of(Grid.of("......", ".#.#..", "......"));
        MeshFinder finder = new MeshFinder(mesh);
        assertThat(finder.find(0, 1, 6, 1)).hasToString("found, cost 6.00: 0.00,1.00 6.00,1.00");
        assertThat(finder.find(0.5, 1.5, 4, 1)).hasToString("found, cost 3.71: 0.50,1.50 1.00,1.00 4.00,1.00");
        assertThat(finder.find(1, 1, 2, 2).size()).isEqualTo(3);
    }

    @Test
    void piecesThatAbutAreJoinedButNotAtAPointOrAcrossADrop() {
        MeshBuilder builder = new MeshBuilder();
        builder.rectangle(0, 0, 10, 10, 0);
        builder.rectangle(10, 7, 10, 10, 0);
        builder.rectangle(20, 17, 5, 5, 0);
        builder.rectangle(0, -5, 10, 5, 0.3);
        MeshFinder finder = new MeshFinder(builder.build());
        assertThat(finder.find(1, 1, 19, 8)).hasToString("found, cost 19.87: 1.00,1.00 10.00,7.00 19.00,8.00");
        assertThat(finder.find(1, 1, 22, 20).reason()).isEqualTo(Reason.UNREACHABLE);
        assertThat(finder.find(1, 1, 1, -1).reason()).isEqualTo(Reason.UNREACHABLE);
        assertThat(new MeshFinder(builder.joinWithin(1e-6, 0.4).build())
                        .find(1, 1, 1, -1)
                        .length())
                .isEqualTo(2);
    }

    @Test
    void aPolygonWithNoAreaKeepsItsNumberAndPartsNothing() {
        MeshBuilder builder = new MeshBuilder();
        int a = builder.vertex(0, 0);
        int b = builder.vertex(0.1, 0.3);
        int c = builder.vertex(0.3, 0.9);
        builder.polygon(a, c, builder.vertex(-1, 1));
        int sliver = builder.polygon(a, b, c);
        int east = builder.vertex(2, 0);
        builder.polygon(a, east, b);
        builder.polygon(b, east, c);
        NavMesh mesh = builder.build();
        assertThat(mesh.cornerCount(sliver)).isZero();
        assertThat(new MeshFinder(mesh).find(-0.3, 0.5, 0.7, 0.5).length()).isCloseTo(1, EXACT);
    }

    @Test
    void aGoalOutOfReachGetsNoSearchOrTheNearestPoint() {
        MeshFinder finder = new MeshFinder(NavMesh.of(Grid.of("..#..", "..#..")));
        assertThat(finder.find(0.5, 0.5, 4.5, 1.5)).hasToString("none (unreachable)");
        assertThat(finder.find(0.5, 0.5, 2.5, 1.5)).hasToString("none (goal blocked)");
        assertThat(finder.find(2.5, 0.5, 0.5, 1.5)).hasToString("none (start blocked)");
        MeshRoute partial = finder.setNearest(true).find(0.5, 1.5, 4.5, 1.5);
        assertThat(partial.status()).isEqualTo(Status.PARTIAL);
        assertThat(partial).hasToString("partial (unreachable), cost 1.50: 0.50,1.50 2.00,1.50");
    }

    @Test
    void aDoorIsFreeDearOrAWall() {
        NavMesh mesh = NavMesh.of(Grid.of("...#...", ".......", "...#...", "...#...", "...#...", "......."));
        Door door = mesh.door(Shape.rectangle(3, 1, 1, 1));
        MeshFinder finder = new MeshFinder(mesh);
        double round = 1 + 2 * Math.hypot(2.5, 3.5);
        assertThat(finder.find(0.5, 1.5, 6.5, 1.5).cost()).isCloseTo(round, EXACT);
        door.setCost(2);
        assertThat(finder.find(0.5, 1.5, 6.5, 1.5).cost()).isCloseTo(8, EXACT);
        assertThat(finder.find(2.5, 0.5, 4.5, 0.5).cost()).isCloseTo(3 + Math.sqrt(2), EXACT);
        assertThat(mesh.space().shutDoorOn(0.5, 1.5, 6.5, 1.5, 0)).isSameAs(door);
        assertThat(finder.setKinds(Set.of("gate")).find(0.5, 1.5, 6.5, 1.5).cost())
                .isCloseTo(round, EXACT);
        door.open();
        assertThat(finder.find(0.5, 1.5, 6.5, 1.5).cost()).isCloseTo(6, EXACT);
        door.lock();
        mesh.block(Shape.rectangle(3, 5, 1, 1));
        assertThat(finder.setKinds(null).find(0.5, 1.5, 6.5, 1.5).reason()).isEqualTo(Reason.UNREACHABLE);
        mesh.open(Shape.rectangle(3, 5, 1, 1));
        assertThat(finder.find(0.5, 1.5, 6.5, 1.5).cost()).isCloseTo(round, EXACT);
    }

    @Test
    void aJumpDownIsTakenOneWay() {
        NavMesh mesh = hall().build();
        NavLink jump = mesh.link(20, 10, 4, 18, 10, 0, 3, "jump").setOneWay(true);
        MeshFinder finder = new MeshFinder(mesh);
        MeshRoute down = finder.find(25, 10, 4, 25, 10, 0);
        assertThat(down).hasToString("found, cost 15.00: 25.00,10.00 20.00,10.00 (jump) 18.00,10.00 25.00,10.00");
        assertThat(down.link(2)).isSameAs(jump);
        assertThat(down.length()).isEqualTo(12);
        assertThat(finder.find(25, 10, 0, 25, 10, 4).cost()).isGreaterThan(35);
        jump.setOpen(false);
        assertThat(finder.find(25, 10, 4, 25, 10, 0).cost()).isGreaterThan(35);
    }

    @Test
    void aCutOnOneFloorLeavesTheOtherAndIsMadeOnce() {
        NavMesh mesh = hall().build();
        int[] crate = mesh.cut(Shape.circle(25, 10, 1), 3, 5);
        for (int polygon : crate) {
            mesh.setBlocked(polygon, true);
        }
        int count = mesh.polygonCount();
        assertThat(mesh.cut(Shape.circle(25, 10, 1), 3, 5)).isEqualTo(crate);
        assertThat(mesh.polygonCount()).isEqualTo(count);
        MeshFinder finder = new MeshFinder(mesh);
        assertThat(finder.find(22, 10, 0, 28, 10, 0).length()).isEqualTo(6);
        assertThat(finder.find(22, 10, 4, 28, 10, 4).length()).isBetween(6.33, 6.4);
        assertThat(finder.find(22, 10, 4, 25, 10, 4).reason()).isEqualTo(Reason.GOAL_BLOCKED);
    }

    @Test
    void aSlicedSearchIgnoresLaterEdits() {
        NavMesh mesh = NavMesh.of(Grid.of(".#.....", ".#.###.", "...#..."));
        MeshFinder finder = new MeshFinder(mesh);
        String whole = finder.find(0.5, 0.5, 4.5, 2.5).toString();
        MeshRoute route = new MeshRoute();
        finder.begin(0.5, 0.5, 0, 4.5, 2.5, 0);
        mesh.block(Shape.rectangle(4.2, 0, 0.5, 1));
        int slices = 1;
        for (; !finder.resume(1, route); slices++) {
            assertThat(route.reason()).isEqualTo(Reason.UNFINISHED);
        }
        assertThat(slices).isGreaterThan(5);
        assertThat(route).hasToString(whole);
        assertThat(finder.find(0.5, 0.5, 4.5, 2.5).reason()).isEqualTo(Reason.UNREACHABLE);
    }

    @Test
    void aGridsMeshKeepsARadiusClearInWorldUnits() {
        Grid grid = Grid.of(".....", "..#..", "..#..");
        MeshFinder finder = new MeshFinder(NavMesh.of(GridSpace.yUp(grid, 10).withOrigin(100, 0), 3));
        assertThat(finder.find(110, 5, 140, 5))
                .hasToString("found, cost 54.63: 110.00,5.00 117.00,23.00 133.00,23.00 140.00,5.00");
        assertThat(new MeshFinder(NavMesh.of(GridSpace.yUp(grid, 10), 5.1))
                        .find(10, 10, 40, 10)
                        .reason())
                .isEqualTo(Reason.UNREACHABLE);
    }

    @Test
    void randomPointsAreEvenByAreaAndNeverBlocked() {
        NavMesh mesh = square(10).block(Shape.rectangle(0, 0, 5, 8));
        Random random = new Random(1);
        MeshPoint point = new MeshPoint();
        int west = 0;
        int low = 0;
        for (int i = 0; i < 6000; i++) {
            assertThat(mesh.randomPoint(random::nextDouble, point)).isTrue();
            west += point.x() < 5 ? 1 : 0;
            low += point.y() < 2 ? 1 : 0;
        }
        assertThat(west).isBetween(900, 1100);
        assertThat(low).isBetween(900, 1100);
        mesh.block(Shape.rectangle(0, 8, 10, 1));
        for (int i = 0; i < 50; i++) {
            assertThat(mesh.randomPointNear(7, 9.5, 0, 3, random::nextDouble, point))
                    .isTrue();
            assertThat(point.y()).isGreaterThanOrEqualTo(9);
            assertThat(Math.hypot(point.x() - 7, point.y() - 9.5)).isLessThanOrEqualTo(3);
        }
        assertThat(mesh.block(Shape.rectangle(0, 0, 10, 10)).randomPoint(random::nextDouble, point))
                .isFalse();
    }

    @Test
    void queriesMakeNoGarbage() {
        NavMesh mesh = hall().build().setCost(Shape.circle(10, 8, 3), 4);
        mesh.door(Shape.rectangle(19, 17, 1, 3));
        mesh.link(20, 10, 4, 18, 10, 0, 1, "jump").setOneWay(true);
        MeshFinder finder = new MeshFinder(mesh).setNearest(true);
        MeshRoute route = new MeshRoute();
        MeshPoint point = new MeshPoint();
        com.sun.management.ThreadMXBean thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 20; i++) {
                finder.find(25, 8, 4, 1, i, 0, route);
                finder.find(1, 8, 0, 35, i, 4, route);
                mesh.snap(i, -3, 0, 9, point);
                mesh.raycast(1, 1, 0, 40, i, point);
            }
            least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void badPolygonsAreNamed() {
        assertThatThrownBy(() -> polygon(0, 0, 4, 0, 1, 1, 0, 4).build())
                .hasMessage("Polygon 0 is concave at 1.0,1.0. Split it into convex polygons.");
        assertThatThrownBy(() -> polygon(0, 0, 4, 4, 4, 0, 0, 4).build()).isInstanceOf(PolygonException.class);
        assertThatThrownBy(() -> polygon(0, 9, 6, -8, -9, 3, 9, 3, -6, -8).build())
                .hasMessageContaining("crosses itself");
        assertThatThrownBy(() -> polygon(0, 0, 1, 1, 2, 2).build()).hasMessageContaining("no floor");
        assertThatThrownBy(() -> polygon(0, 0, 1, 0, 0, 1).polygon(0, 1, 3))
                .hasMessage("Polygon 1 names the vertex 3, but there are 3, counted from 0.");
        MeshBuilder twice = polygon(0, 0, 1, 0, 0, 1);
        twice.polygon(2, 1, 0);
        assertThatThrownBy(twice::build).hasMessageStartingWith("Polygon 1 lies on top of another");
        assertThatThrownBy(() -> new MeshFinder(square(1)).find(0, Double.NaN, 1, 1))
                .hasMessageContaining("Use numbers");
        assertThatThrownBy(() -> square(1).link(0, 0, 5, 5, 1, "jump"))
                .hasMessageContaining("end at 5.0,5.0 is off the mesh");
        assertThatThrownBy(() -> square(1).door(Shape.circle(9, 9, 1))).hasMessageContaining("covers none");
    }

    private static MeshBuilder polygon(double... corners) {
        MeshBuilder builder = new MeshBuilder();
        int[] vertices = new int[corners.length / 2];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = builder.vertex(corners[2 * i], corners[2 * i + 1]);
        }
        builder.polygon(vertices);
        return builder;
    }
}
