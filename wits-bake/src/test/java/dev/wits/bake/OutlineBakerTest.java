package dev.wits.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

class OutlineBakerTest {
    private static final int SEEDS = Integer.getInteger("wits.seeds", 24);

    @Test
    void theManualsRoom() {
        NavMesh mesh = new OutlineBaker()
                .floor(Shape.rectangle(0, 0, 20, 12))
                .obstacle(Shape.circle(10, 6, 2))
                .obstacle(Shape.polygon(4, 0, 4, 3))
                .radius(0.5)
                .bake();
        // Two tangents and the arc between them.
        double round = 2 * Math.sqrt(8 * 8 - 2.5 * 2.5) + 2 * 2.5 * Math.asin(2.5 / 8);
        assertThat(new MeshFinder(mesh).find(2, 6, 18, 6).length()).isBetween(round, round * 1.002);
        assertThat(new MeshFinder(mesh).find(3, 1, 5, 1).length()).isGreaterThan(5);
    }

    @Test
    void randomShapesKeepTheRadiusAndLoseNoMore() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            double origin = seed % 5 == 0 ? -1e6 : 0;
            double radius = seed % 4 == 0 ? 0 : seed % 4 == 1 ? 0.5 : random.nextDouble();
            int steps = 1 + seed % 7;
            List<Shape> obstacles = new ArrayList<>();
            OutlineBaker baker = new OutlineBaker().radius(radius).cornerSteps(steps);
            baker.floor(Shape.rectangle(origin, origin, 18, 30)).floor(Shape.rectangle(origin + 12, origin, 18, 30));
            for (int i = 0; i < 25; i++) {
                obstacles.add(randomShape(random, origin, seed % 2 == 1));
                baker.obstacle(obstacles.get(i));
            }
            compare("seed " + seed, baker.bake(), obstacles, origin, radius, steps);
        }
    }

    @Test
    void randomGridsDoToo() {
        for (int seed = 0; seed < SEEDS / 4; seed++) {
            Random random = new Random(seed);
            Grid grid = new Grid(30, 30);
            List<Shape> walls = new ArrayList<>();
            for (int i = 0; i < 200; i++) {
                int x = random.nextInt(30);
                int y = random.nextInt(30);
                grid.setBlocked(x, y, true);
                walls.add(Shape.rectangle(x, y, 1, 1));
            }
            double radius = new double[] {0, 0.3, 0.5}[seed % 3];
            NavMesh mesh = new OutlineBaker()
                    .floor(GridSpace.yDown(grid, 1))
                    .radius(radius)
                    .bake();
            compare("seed " + seed, mesh, walls, 0, radius, 4);
        }
    }

    /** Whole numbers make corners that coincide and sides that overlap. */
    private static Shape randomShape(Random random, double origin, boolean whole) {
        double x = origin + random.nextInt(30);
        double y = origin + random.nextInt(30);
        if (random.nextInt(6) == 0) {
            return Shape.circle(x, y, random.nextInt(3));
        }
        double[] corners = new double[2 * (2 + random.nextInt(5))];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = (i % 2 == 0 ? x : y) + (whole ? random.nextInt(5) : 5 * random.nextDouble());
        }
        return Shape.polygon(corners);
    }

    private static void compare(
            String name, NavMesh mesh, List<Shape> obstacles, double origin, double radius, int steps) {
        double sure = radius / Math.cos(Math.PI / 4 / steps) + 0.02;
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            for (int i = 0, count = mesh.cornerCount(polygon); i < count; i++) {
                Coordinate a = new Coordinate(mesh.x(polygon, i), mesh.y(polygon, i));
                Coordinate b = new Coordinate(mesh.x(polygon, (i + 1) % count), mesh.y(polygon, (i + 1) % count));
                if (mesh.neighbor(polygon, i) == NavMesh.NONE) {
                    assertThat(room(a, b, obstacles, origin)).as(name).isGreaterThanOrEqualTo(radius);
                    // An edge that was left unjoined would be a wall in the open.
                    Coordinate middle = new Coordinate((a.x + b.x) / 2, (a.y + b.y) / 2);
                    assertThat(room(middle, middle, obstacles, origin)).as(name).isLessThan(sure);
                }
            }
        }
        Random random = new Random(0);
        for (int i = 0; i < 500; i++) {
            Coordinate at = new Coordinate(origin + 30 * random.nextDouble(), origin + 30 * random.nextDouble());
            boolean inside = obstacles.stream().anyMatch(shape -> shape.contains(at.x, at.y));
            double room = room(at, at, obstacles, origin) * (inside ? -1 : 1);
            // A point that is all but on an edge counts as on the mesh.
            if (room < radius - 0.02 || room > sure) {
                assertThat(mesh.polygonAt(at.x, at.y) != NavMesh.NONE)
                        .as(name + " at " + at)
                        .isEqualTo(room > sure);
            }
        }
    }

    /** How far a segment is from the nearest side of anything. */
    private static double room(Coordinate a, Coordinate b, List<Shape> obstacles, double origin) {
        double least = distance(a, b, Shape.rectangle(origin, origin, 30, 30));
        for (Shape shape : obstacles) {
            least = Math.min(least, distance(a, b, shape));
        }
        return least;
    }

    private static double distance(Coordinate a, Coordinate b, Shape shape) {
        double[] corners = shape.corners();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0, j = corners.length - 2; i < corners.length; j = i, i += 2) {
            Coordinate from = new Coordinate(corners[j], corners[j + 1]);
            least = Math.min(least, Distance.segmentToSegment(a, b, from, new Coordinate(corners[i], corners[i + 1])));
        }
        return Math.abs(least - shape.radius());
    }

    @Test
    void aGapOfTwoRadiiClosesAndAWiderOneDoesNot() {
        for (int steps = 1; steps < 6; steps++) {
            OutlineBaker baker = new OutlineBaker()
                    .floor(Shape.rectangle(0, 0, 10, 10))
                    .obstacle(Shape.rectangle(4, 1, 2, 9))
                    .cornerSteps(steps);
            assertThat(new MeshFinder(baker.radius(0.5).bake()).find(2, 5, 8, 5).isFound())
                    .isFalse();
            assertThat(new MeshFinder(baker.radius(0.4999).bake())
                            .find(2, 5, 8, 5)
                            .isFound())
                    .isTrue();
        }
    }

    @Test
    void aGridsCostsAreKept() {
        Grid grid = new Grid(9, 5);
        for (int y = 0; y < 5; y++) {
            grid.setCost(4, y, 3);
            grid.setCost(5, y, 0.5);
        }
        NavMesh mesh =
                new OutlineBaker().floor(GridSpace.yDown(grid, 2)).radius(0.4).bake();
        assertThat(new MeshFinder(mesh).find(1, 5, 17, 5).cost()).isCloseTo(12 + 6 + 1, within(1e-6));
    }

    @Test
    void trianglesAreMerged() {
        assertThat(new OutlineBaker()
                        .floor(Shape.circle(0, 0, 9))
                        .radius(1)
                        .bake()
                        .polygonCount())
                .isEqualTo(1);
        assertThat(new OutlineBaker()
                        .floor(Shape.polygon(0, 0, 9, 0, 9, 3, 3, 3, 3, 9, 0, 9))
                        .bake()
                        .polygonCount())
                .isEqualTo(2);
    }

    @Test
    void havingNoFloorIsRefused() {
        OutlineBaker baker = new OutlineBaker().floor(Shape.polygon(0, 0, 5, 5));
        assertThatIllegalArgumentException().isThrownBy(baker::bake).withMessageContaining("no floor to bake");
        baker.floor(Shape.rectangle(0, 0, 2, 2)).radius(1);
        assertThatIllegalArgumentException().isThrownBy(baker::bake).withMessageContaining("wide enough");
        baker.obstacle(Shape.circle(1, 1, 3));
        assertThatIllegalArgumentException().isThrownBy(baker::bake).withMessageContaining("cover all the floor");
        assertThatIllegalArgumentException().isThrownBy(() -> baker.radius(-1)).withMessageContaining("radius");
    }
}
