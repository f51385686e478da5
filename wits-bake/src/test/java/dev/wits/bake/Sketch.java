package dev.wits.bake;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.formats.Source;
import dev.wits.formats.mesh.ObjModel;
import dev.wits.nav.mesh.NavMesh;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** A 3D level that a test draws. */
final class Sketch {
    private final List<Double> vertices = new ArrayList<>();
    private final List<int[]> faces = new ArrayList<>();

    /** Reads one of other people's levels, or skips the test. */
    static ObjModel sharedModel(String name) {
        Path file = Path.of(System.getProperty("wits.shared", "../../shared"), "maps", "levels", name + ".obj");
        assumeTrue(Files.exists(file), () -> file + " is absent");
        return ObjModel.read(Source.file(file));
    }

    static NavMesh shared(String name) {
        ObjModel level = sharedModel(name);
        return new LevelBaker().radius(0.6).height(2).climb(0.9).slope(45).bake(level.vertices(), level.faces());
    }

    static double area(NavMesh mesh) {
        return IntStream.range(0, mesh.polygonCount())
                .mapToDouble(polygon -> area(mesh, polygon))
                .sum();
    }

    static double area(NavMesh mesh, int polygon) {
        double sum = 0;
        for (int i = 2; i < mesh.cornerCount(polygon); i++) {
            sum += (mesh.x(polygon, i - 1) - mesh.x(polygon, 0)) * (mesh.y(polygon, i) - mesh.y(polygon, 0))
                    - (mesh.y(polygon, i - 1) - mesh.y(polygon, 0)) * (mesh.x(polygon, i) - mesh.x(polygon, 0));
        }
        return sum / 2;
    }

    Sketch face(double... corners) {
        int first = vertices.size() / 3;
        Arrays.stream(corners).forEach(vertices::add);
        faces.add(IntStream.range(first, vertices.size() / 3).toArray());
        return this;
    }

    /** A floor that rises along x. */
    Sketch ramp(double x, double z, double toX, double toZ, double y, double toY) {
        return face(x, y, z, x, y, toZ, toX, toY, toZ, toX, toY, z);
    }

    Sketch floor(double x, double z, double toX, double toZ, double y) {
        return ramp(x, z, toX, toZ, y, y);
    }

    /** A turned box that stands on the ground at y. */
    Sketch box(double x, double z, double half, double angle, double y, double top) {
        double[] lid = new double[12];
        for (int i = 0; i < 4; i++) {
            lid[3 * i] = x + half * Math.sqrt(2) * Math.cos(angle + Math.PI / 4 - i * Math.PI / 2);
            lid[3 * i + 1] = top;
            lid[3 * i + 2] = z + half * Math.sqrt(2) * Math.sin(angle + Math.PI / 4 - i * Math.PI / 2);
        }
        for (int i = 0, j = 9; i < 12; j = i, i += 3) {
            face(lid[j], y, lid[j + 2], lid[i], y, lid[i + 2], lid[i], top, lid[i + 2], lid[j], top, lid[j + 2]);
        }
        return face(lid);
    }

    Sketch terrain(int width, int depth, int step, DoubleBinaryOperator y) {
        for (int x = 0; x < width; x += step) {
            for (int z = 0; z < depth; z += step) {
                int u = x + step;
                int v = z + step;
                face(x, y.applyAsDouble(x, z), z, x, y.applyAsDouble(x, v), v, u, y.applyAsDouble(u, v), v);
                face(x, y.applyAsDouble(x, z), z, u, y.applyAsDouble(u, v), v, u, y.applyAsDouble(u, z), z);
            }
        }
        return this;
    }

    /** Steps round 0,0, with 24 to a turn. */
    Sketch spiral(double inner, double outer, int turns, double risePerTurn) {
        for (int step = 0; step < 24 * turns; step++) {
            double y = step * risePerTurn / 24;
            double[] a = {Math.cos(step * Math.PI / 12), Math.sin(step * Math.PI / 12)};
            double[] b = {Math.cos((step + 1) * Math.PI / 12), Math.sin((step + 1) * Math.PI / 12)};
            face(
                    inner * a[0],
                    y,
                    inner * a[1],
                    inner * b[0],
                    y,
                    inner * b[1],
                    outer * b[0],
                    y,
                    outer * b[1],
                    outer * a[0],
                    y,
                    outer * a[1]);
        }
        return this;
    }

    Sketch moved(double factor, double offset) {
        vertices.replaceAll(coordinate -> coordinate * factor + offset);
        return this;
    }

    LevelSight sight(double eyeHeight) {
        return new LevelSight(
                vertices.stream().mapToDouble(each -> each).toArray(), faces.toArray(int[][]::new), eyeHeight);
    }

    NavMesh bake(LevelBaker baker) {
        return baker.bake(vertices.stream().mapToDouble(each -> each).toArray(), faces.toArray(int[][]::new));
    }
}
