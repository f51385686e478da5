package dev.wits.nav.mesh;

import dev.wits.nav.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * A random floor of triangles on whole numbers, so that an oracle can judge it exactly. It is full of corners in a row and
 * of walls that meet at a point. A linear map then makes its coordinates fractional, large or thin.
 */
final class Level {
    static final int PITCH = 8;

    /** The ways in which the same floor can be given to the library. */
    enum Form {
        TRIANGLES,
        QUADS,
        SOUP,
        BLOCKED,
        CUT
    }

    final int side;
    final List<int[]> points = new ArrayList<>();
    final List<int[]> triangles = new ArrayList<>();
    final List<Boolean> open = new ArrayList<>();
    final Set<List<Integer>> fences = new HashSet<>();
    final Form form;

    private final double[] map;

    Level(Random random, Form form) {
        this.form = form;
        side = 3 + random.nextInt(5);
        int jitter = random.nextInt(3) == 0 ? 0 : 1;
        for (int y = 0; y <= side; y++) {
            for (int x = 0; x <= side; x++) {
                int shake = x == 0 || y == 0 || x == side || y == side ? 0 : jitter;
                points.add(new int[] {
                    PITCH * x + shake * (random.nextInt(3) - 1), PITCH * y + shake * (random.nextInt(3) - 1)
                });
            }
        }
        double walls = 0.1 + 0.2 * random.nextDouble();
        for (int cell = 0; cell < side * side; cell++) {
            int a = cell / side * (side + 1) + cell % side;
            int[] square = {a, a + 1, a + side + 2, a + side + 1};
            int turn = random.nextInt(2);
            triangles.add(new int[] {square[turn], square[turn + 1], square[turn + 2]});
            triangles.add(new int[] {square[turn + 2], square[(turn + 3) % 4], square[turn]});
            open.add(cell == 0 || random.nextDouble() > walls);
            open.add(random.nextBoolean() ? open.get(2 * cell) : random.nextDouble() > walls);
        }
        for (int left = form == Form.TRIANGLES ? random.nextInt(12) : 0; left > 0; left--) {
            int[] triangle = triangles.get(random.nextInt(triangles.size()));
            int edge = random.nextInt(3);
            fences.add(List.of(triangle[edge], triangle[(edge + 1) % 3]));
            fences.add(List.of(triangle[(edge + 1) % 3], triangle[edge]));
        }
        map = randomMap(random, form != Form.CUT);
    }

    private static double[] randomMap(Random random, boolean thin) {
        if (random.nextInt(4) == 0) {
            return new double[] {1, 0, 0, 1, -20, 0};
        }
        double size = Math.pow(10, random.nextInt(7) - 3) * (1 + random.nextDouble());
        double squash = (thin && random.nextInt(4) == 0 ? 1e-3 : 1) * (random.nextBoolean() ? 1 : -1);
        double angle = random.nextInt(3) == 0 ? 0 : 7 * random.nextDouble();
        double far = size * (random.nextInt(3) == 0 ? 1e6 : 10);
        return new double[] {
            size * Math.cos(angle), -size * squash * Math.sin(angle),
            size * Math.sin(angle), size * squash * Math.cos(angle),
            far * random.nextGaussian(), far * random.nextGaussian()
        };
    }

    double x(int[] point) {
        return map[0] * point[0] + map[1] * point[1] + map[4];
    }

    double y(int[] point) {
        return map[2] * point[0] + map[3] * point[1] + map[5];
    }

    double distance(int[] from, int[] to) {
        double x = to[0] - from[0];
        double y = to[1] - from[1];
        return Math.hypot(map[0] * x + map[1] * y, map[2] * x + map[3] * y);
    }

    double size() {
        return distance(points.get(0), points.get(side));
    }

    /** A vertex, the middle of a side, or any whole point. */
    int[] randomPoint(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> points.get(random.nextInt(points.size()));
            case 1 -> new int[] {4 * random.nextInt(2 * side + 1), 4 * random.nextInt(2 * side + 1)};
            default -> new int[] {random.nextInt(PITCH * side + 1), random.nextInt(PITCH * side + 1)};
        };
    }

    NavMesh mesh() {
        MeshBuilder builder = new MeshBuilder();
        points.forEach(point -> builder.vertex(x(point), y(point)));
        if (form == Form.CUT) {
            builder.polygon(0, side, points.size() - 1, points.size() - 1 - side);
        }
        for (int i = 0; form != Form.CUT && i < triangles.size(); i++) {
            int[] corners = triangles.get(i).clone();
            if (form == Form.QUADS && i % 2 == 0 && open.get(i) && open.get(i + 1)) {
                builder.polygon(corners[0], corners[1], corners[2], triangles.get(++i)[1]);
            } else if (open.get(i) || form == Form.BLOCKED) {
                for (int k = 0; form == Form.SOUP && k < 3; k++) {
                    corners[k] = builder.vertex(x(points.get(corners[k])), y(points.get(corners[k])));
                }
                int polygon = builder.polygon(corners);
                for (int k = 0; k < 3; k++) {
                    if (fences.contains(List.of(corners[k], corners[(k + 1) % 3]))) {
                        builder.wall(polygon, k);
                    }
                }
            }
        }
        NavMesh mesh = builder.build();
        for (int i = 0; i < triangles.size(); i++) {
            if (!open.get(i) && form == Form.BLOCKED) {
                mesh.setBlocked(i, true);
            } else if (!open.get(i) && form == Form.CUT) {
                mesh.block(shape(i));
            }
        }
        return mesh;
    }

    Shape shape(int triangle) {
        double[] corners = new double[6];
        for (int k = 0; k < 3; k++) {
            corners[2 * k] = x(points.get(triangles.get(triangle)[k]));
            corners[2 * k + 1] = y(points.get(triangles.get(triangle)[k]));
        }
        return Shape.polygon(corners);
    }
}
