package dev.wits.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.MeshRoute;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelBakerTest {
    private final List<String> warnings = new ArrayList<>();
    private final LevelBaker baker = new LevelBaker().onWarning(warnings::add);

    @ParameterizedTest
    @CsvSource({"dungeon,118", "nav_test,153", "undulating,216"})
    void recastsOwnLevelsGiveItsPolygonCounts(String name, int polygons) {
        assertThat(Sketch.shared(name).polygonCount()).isEqualTo(polygons);
    }

    private static Sketch balcony() {
        return new Sketch().floor(0, 0, 30, 20, 0).ramp(4, 0, 16, 4, 0, 4).floor(16, 0, 30, 20, 4);
    }

    @ParameterizedTest
    @CsvSource({"1,0", "100,0", "0.001,0", "1,-5000000"})
    void aBalconyIsReachedByItsRampInAnyUnitsAndPlace(double unit, double offset) {
        NavMesh mesh = balcony().moved(unit, offset).bake(baker.radius(0.6 * unit));
        double x = 25 * unit + offset;
        double z = 15 * unit + offset;
        MeshRoute up = new MeshFinder(mesh).find(x, z, offset, x, z, 4 * unit + offset);
        assertThat(up.isFound()).isTrue();
        assertThat(up.length() / unit).isBetween(38.0, 48.0);
        assertThat(up.height(0)).isCloseTo(offset, within(0.02 * unit));
        assertThat(up.height(up.size() - 1)).isCloseTo(4 * unit + offset, within(0.02 * unit));
        assertThat(mesh.space().scale()).isCloseTo(1.2 * unit, within(1e-9));
        assertThat(warnings).isEmpty();
    }

    @Test
    void theBodySaysWhatIsFloor() {
        assertThat(climbs(new LevelBaker().slope(20))).isTrue();
        assertThat(climbs(new LevelBaker().slope(15))).isFalse();
        assertThat(climbs(new LevelBaker().radius(2.1).height(2))).isFalse();
        assertThat(climbs(new LevelBaker().climb(0.15))).isTrue();
        MeshPoint under = new MeshPoint();
        balcony().bake(new LevelBaker().radius(0.6).height(4.5)).snap(25, 15, 0, 0, under);
        assertThat(under.height()).isEqualTo(4);

        Sketch step = new Sketch().floor(0, 0, 20, 10, 0).box(15, 5, 5, 0, 0, 0.5);
        assertThat(new MeshFinder(step.bake(baker.climb(0.7))).find(3, 5, 15, 5).isFound())
                .isTrue();
        assertThat(new MeshFinder(step.bake(baker.climb(0.3))).find(3, 5, 15, 5).isFound())
                .isFalse();
    }

    private static boolean climbs(LevelBaker baker) {
        return new MeshFinder(balcony().bake(baker)).find(10, 12, 0, 25, 10, 4).isFound();
    }

    @Test
    void aConcaveFaceKeepsItsNotchAndAKeyholeItsHole() {
        Sketch horseshoe =
                new Sketch().face(0, 0, 0, 0, 0, 20, 5, 0, 20, 5, 0, 5, 15, 0, 5, 15, 0, 20, 20, 0, 20, 20, 0, 0);
        NavMesh mesh = horseshoe.bake(baker);
        assertThat(mesh.polygonAt(10, 7)).isEqualTo(NavMesh.NONE);
        assertThat(new MeshFinder(mesh).find(2, 18, 18, 18).length()).isBetween(38.0, 42.0);

        Sketch keyhole = new Sketch()
                .face(0, 0, 0, 0, 0, 20, 20, 0, 20, 20, 0, 0, 0, 0, 0, 6, 0, 6, 14, 0, 6, 14, 0, 14, 6, 0, 14, 6, 0, 6);
        NavMesh ring = keyhole.bake(baker);
        assertThat(ring.polygonAt(10, 10)).isEqualTo(NavMesh.NONE);
        assertThat(new MeshFinder(ring).find(2, 4, 4, 2).length()).isCloseTo(Math.sqrt(8), within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"0,4,0.3", "0.5,4,0.6", "3,7,0.6", "0,3,0"})
    void spiralStairsCanBeClimbed(double inner, double outer, double radius) {
        NavMesh mesh = new Sketch()
                .spiral(inner, outer, 4, 3)
                .bake(baker.radius(radius).height(2));
        double middle = (inner + outer) / 2;
        MeshRoute route = new MeshFinder(mesh).find(0, middle, 0.75, 0, -middle, 11.25);
        assertThat(route.isFound()).as(route.toString()).isTrue();
        assertThat(route.height(route.size() - 1)).isCloseTo(11.25, within(0.4));
    }

    @Test
    void aLargeLevelHasNoSeamsAndFollowsItsHills() {
        DoubleBinaryOperator hills = (x, z) -> 4 * Math.sin(x / 15) * Math.cos(z / 11);
        // The far platform would not fit in memory if the space between were measured.
        NavMesh mesh = new Sketch()
                .terrain(170, 90, 2, hills)
                .floor(50_000, 50_000, 50_010, 50_010, 0)
                .bake(baker);
        MeshFinder finder = new MeshFinder(mesh);
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            double[] from = {2 + 166 * random.nextDouble(), 2 + 86 * random.nextDouble()};
            double[] to = {2 + 166 * random.nextDouble(), 2 + 86 * random.nextDouble()};
            MeshRoute route = finder.find(from[0], from[1], to[0], to[1]);
            assertThat(route.length()).isCloseTo(Math.hypot(to[0] - from[0], to[1] - from[1]), within(1e-6));
            assertThat(route.height(0)).isCloseTo(hills.applyAsDouble(from[0], from[1]), within(0.5));
        }
        assertThat(mesh.polygonAt(50_005, 50_005)).isNotEqualTo(NavMesh.NONE);
        assertThat(warnings).isEmpty();
    }

    @Test
    void heapsOfBoxesBakeWithNoWarningAndRoutesGoBothWays() {
        for (int seed = 0; seed < Integer.getInteger("wits.seeds", 12); seed++) {
            Random random = new Random(seed);
            Sketch heap = new Sketch().floor(0, 0, 25, 25, 0);
            for (int i = 0; i < 40; i++) {
                double y = random.nextInt(3) * 3 * random.nextDouble();
                double x = 25 * random.nextDouble();
                double z = 25 * random.nextDouble();
                if (i % 4 == 0) {
                    heap.ramp(x - 5, z - 1.5, x + 5, z + 1.5, y, 6 * random.nextDouble());
                } else {
                    heap.box(x, z, 0.1 + 2.5 * random.nextDouble(), random.nextDouble(), y, y + random.nextDouble());
                }
            }
            NavMesh mesh = heap.bake(baker.radius(seed % 3 * 0.3).height(2));
            MeshFinder finder = new MeshFinder(mesh);
            MeshPoint a = new MeshPoint();
            MeshPoint b = new MeshPoint();
            for (int i = 0; i < 20; i++) {
                mesh.randomPoint(random::nextDouble, a);
                mesh.randomPoint(random::nextDouble, b);
                double there = finder.find(a.x(), a.y(), a.height(), b.x(), b.y(), b.height())
                        .length();
                double back = finder.find(b.x(), b.y(), b.height(), a.x(), a.y(), a.height())
                        .length();
                assertThat(there).as("seed " + seed).isCloseTo(back, within(1e-6));
            }
            assertThat(warnings).as("seed " + seed).isEmpty();
        }
    }

    @Test
    void anEnginesTrianglesBake() {
        float[] vertices = {0, 1, 0, 0, 1, 9, 9, 1, 9, 9, 1, 0};
        NavMesh mesh = baker.bake(vertices, new int[] {0, 1, 2, 0, 2, 3});
        assertThat(mesh.height(0, 0)).isEqualTo(1);
        assertThat(Sketch.area(mesh)).isBetween(7.0 * 7, 7.8 * 7.8);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> baker.bake(vertices, new int[] {0, 1, 4}))
                .withMessageContaining("Triangle 0 names the vertex 4");
    }

    @Test
    void slopesThatTheClimbLosesDrawAWarning() {
        balcony().bake(baker.climb(0.1).cellSize(0.3));
        assertThat(warnings).singleElement().asString().contains("slopes of over 9 degrees");
    }

    @Test
    void aLevelWithZUpDrawsAWarning() {
        Sketch floorAndWall =
                new Sketch().face(0, 0, 0, 30, 0, 0, 30, 20, 0, 0, 20, 0).floor(0, 0, 30, 4, 0);
        floorAndWall.bake(baker);
        assertThat(warnings).singleElement().asString().contains("20 tall and only 4 deep", "Y up");
    }

    @Test
    void aLevelInCentimetresDrawsAWarningBeforeItsLongBake() {
        baker.onWarning(warning -> {
            throw new IllegalArgumentException(warning);
        });
        refused(balcony().moved(100, 0), "3000 by 2000, which may take minutes");
    }

    @Test
    void whatCannotBeBakedIsRefusedWithItsCure() {
        refused(new Sketch().floor(9, 0, 0, 9, 0), "look down");
        refused(new Sketch().face(0, 0, 0, 9, 0, 0, 9, 9, 0), "Y up");
        refused(new Sketch().floor(0, 0, 1, 1, 0), "no floor with room for a body 2 high with a radius of 0.6");
        refused(new Sketch().floor(0, 0, 0.01, 0.01, 0), "no floor with room");
        refused(new Sketch().floor(0, 0, 1e5, 1e5, 0), "use a cell size of");
        refused(new Sketch().floor(0, 0, 1e10, 9, 0), "use a cell size of");
        refused(balcony().floor(0, 0, 9, 9, 1e6), "1000000 tall");
        refused(balcony().floor(0, 0, 9, 9, Double.NaN), "NaN");
        Sketch tower = new Sketch();
        for (int floor = 0; floor < 70; floor++) {
            tower.floor(0, 0, 5, 5, 3 * floor);
        }
        refused(tower, "floors above one another");
        baker.climb(2);
        refused(balcony(), "cannot climb 2");
    }

    private void refused(Sketch level, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> level.bake(baker)).withMessageContaining(message);
    }
}
