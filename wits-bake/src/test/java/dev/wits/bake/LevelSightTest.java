package dev.wits.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wits.formats.mesh.ObjModel;
import dev.wits.nav.Door;
import java.lang.management.ManagementFactory;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelSightTest {
    private static final double EYE = 1.5;

    /** Six times the signed volume between four points. */
    private static double volume(double[] a, double[] b, double[] c, double[] d) {
        double sum = 0;
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3;
            int k = (i + 2) % 3;
            sum += (d[i] - a[i]) * ((b[j] - a[j]) * (c[k] - a[k]) - (b[k] - a[k]) * (c[j] - a[j]));
        }
        return sum;
    }

    /** A line meets a triangle if its ends are on opposite sides, and it passes all three edges the same way round. */
    private static boolean naiveIsClear(double[][] points, int[] triangles, double[] from, double[] to) {
        for (int at = 0; at < triangles.length; at += 3) {
            double[] a = points[triangles[at]];
            double[] b = points[triangles[at + 1]];
            double[] c = points[triangles[at + 2]];
            if (volume(a, b, c, from) * volume(a, b, c, to) < 0
                    && volume(from, to, a, b) * volume(from, to, b, c) > 0
                    && volume(from, to, a, b) * volume(from, to, c, a) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Casts lines between points near the level's vertices. */
    private static void assertAgreesWithNaive(LevelSight sight, double[] vertices, int[] triangles) {
        double[][] points = IntStream.range(0, vertices.length / 3)
                .mapToObj(i -> new double[] {vertices[3 * i], vertices[3 * i + 1], vertices[3 * i + 2]})
                .toArray(double[][]::new);
        Random random = new Random(1);
        int clear = 0;
        for (int line = 0; line < 400; line++) {
            double[] near = points[random.nextInt(points.length)];
            double[] from = new double[3];
            double[] to = new double[3];
            for (int axis = 0; axis < 3; axis++) {
                from[axis] = near[axis] + random.nextGaussian();
                to[axis] = from[axis] + (line % 5 == axis ? 0 : random.nextGaussian() * (axis == 1 ? 2 : 10));
            }
            boolean expected = naiveIsClear(points, triangles, from, to);
            assertThat(sight.isClear(from[0], from[2], from[1] - EYE, to[0], to[2], to[1] - EYE))
                    .isEqualTo(sight.isClear(to[0], to[2], to[1] - EYE, from[0], from[2], from[1] - EYE))
                    .isEqualTo(expected);
            clear += expected ? 1 : 0;
        }
        assertThat(clear).isBetween(5, 395);
    }

    @Test
    void aDoorHidesAsTwoTrianglesDoUnlessItIsOpen() {
        double[] corners = {0, 0, 0, 3, 0, 4, 3, 2, 4, 0, 2, 0};
        LevelSight bare = new LevelSight(new double[] {0, -99, 0, 1, -99, 0, 0, -99, 1}, new int[][] {{0, 1, 2}}, EYE);
        Door door = new Door(0, "door", 1.5, 2, changed -> {});
        LevelSight sight = bare.withDoor(door, 0, 0, 3, 4, 0, 2);
        assertAgreesWithNaive(sight, corners, new int[] {0, 1, 2, 0, 2, 3});
        assertThat(sight.isClear(3, 0, 0, 0, 4, 0)).isFalse();
        assertThat(bare.isClear(3, 0, 0, 0, 4, 0)).isTrue();
        door.open();
        assertThat(sight.isClear(3, 0, 0, 0, 4, 0)).isTrue();
        door.lock();
        assertThat(sight.isClear(3, 0, 0, 0, 4, 0)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> bare.withDoor(door, 0, 0, 3, 4, 2, 0));
    }

    @Test
    void itAgreesWithTryingEveryTriangle() {
        Random random = new Random(2);
        for (int count : new int[] {1, 5, 9, 700}) {
            float[] vertices = new float[9 * count];
            for (int at = 0; at < vertices.length; at++) {
                vertices[at] = at % 9 < 3 ? 40 * random.nextFloat() : vertices[at - 3] + 12 * random.nextFloat() - 6;
            }
            int[] triangles = IntStream.range(0, 3 * count).toArray();
            double[] wide = IntStream.range(0, vertices.length)
                    .mapToDouble(at -> vertices[at])
                    .toArray();
            assertAgreesWithNaive(new LevelSight(vertices, triangles, EYE), wide, triangles);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dungeon", "nav_test", "undulating"})
    void soItDoesInRealLevels(String name) {
        ObjModel level = Sketch.sharedModel(name);
        assertAgreesWithNaive(
                new LevelSight(level.vertices(), level.faces(), EYE),
                level.vertices(),
                Faces.triangulate(level.vertices(), level.faces()));
    }

    @Test
    void noLineSlipsThroughTheSeamsOfTheGround() {
        LevelSight sight = new Sketch()
                .terrain(12, 12, 1, (x, z) -> 0.1 * x + 0.3 * z)
                .moved(0.7, 1000)
                .sight(EYE);
        Random random = new Random(3);
        for (int line = 0; line < 2000; line++) {
            double x = 1 + random.nextInt(21) / 2.0;
            double z = 1 + random.nextInt(21) / 2.0;
            double feet = 1000 + 0.7 * (0.1 * x + 0.3 * z) - EYE;
            double lean = line % 2 * random.nextDouble();
            x = 1000 + 0.7 * x;
            z = 1000 + 0.7 * z;
            assertThat(sight.isClear(x - lean, z, feet + 3, x + lean, z, feet - 3))
                    .isFalse();
        }
    }

    @Test
    void aHeightThatIsNotKnownIsThatOfTheLowestFloor() {
        LevelSight sight = new Sketch()
                .floor(0, 0, 20, 20, 10)
                .floor(0, 0, 8, 20, 14)
                .floor(30, 0, 40, 20, 0)
                .box(12, 4, 1, 0, 10, 11)
                .box(12, 10, 1, 0, 10, 12)
                .sight(EYE);
        assertThat(sight.isClear(2, 4, Double.NaN, 18, 4, Double.NaN)).isTrue();
        assertThat(sight.isClear(2, 10, Double.NaN, 18, 10, Double.NaN)).isFalse();
        assertThat(sight.isClear(2, 4, Double.NaN, 3, 4, 14)).isFalse();
        assertThat(sight.isClear(7.5, 16, 14, 18, 16, Double.NaN)).isTrue();
        assertThat(sight.isClear(-5, 4, Double.NaN, 35, 4, Double.NaN)).isTrue();
        assertThat(sight.isClear(2, 4, 10, 2, 4, 10)).isTrue();
    }

    @Test
    void askingAllocatesNothing() {
        LevelSight sight = new Sketch().terrain(20, 20, 1, (x, z) -> x % 3).sight(EYE);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int line = 0; line < 10_000; line++) {
            sight.isClear(line % 19, 1, Double.NaN, 3, line % 17, 0);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    }

    @Test
    void badNumbersAreRefused() {
        Sketch floor = new Sketch().floor(0, 0, 1, 1, 0);
        assertThatIllegalArgumentException().isThrownBy(() -> floor.sight(0)).withMessageContaining("eye height");
        assertThatIllegalArgumentException().isThrownBy(() -> new Sketch().sight(1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> floor.sight(1).isClear(0, Double.NaN, 0, 1, 1, 0))
                .withMessageContaining("0.0,NaN");
    }
}
