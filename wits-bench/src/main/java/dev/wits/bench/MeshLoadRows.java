package dev.wits.bench;

import dev.wits.formats.Source;
import dev.wits.formats.mesh.MeshReader;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.List;

/** The time and memory that each polygon of a mesh takes to load, as the mesh grows. */
final class MeshLoadRows {
    private static final double NANOS_TO_MICROS = 1e-3;

    private MeshLoadRows() {}

    static List<Row> measure(Settings settings) {
        List<Row> rows = new ArrayList<>(measure("10k", 10_000, settings));
        rows.addAll(measure("100k", 100_000, settings));
        if (!settings.quick()) {
            rows.addAll(measure("1m", 1_000_000, settings));
        }
        return rows;
    }

    private static List<Row> measure(String size, int wanted, Settings settings) {
        settings.progress().accept("loading " + size + " polygons");
        Source text = Source.ofText("pillars.mesh", pillars((int) Math.round(Math.sqrt(wanted * 9 / 8.0))));
        NavMesh mesh = MeshReader.read(text);
        byte[] baked = mesh.toBytes();
        int count = mesh.polygonCount();
        double[] nanos = Race.nanos(
                settings.quick() ? 3 : 6,
                () -> ready(NavMesh.fromBytes(baked)).polygonCount(),
                () -> ready(MeshReader.read(text)).polygonCount());
        long bytes = Heap.retainedBy(() -> ready(NavMesh.fromBytes(baked)));
        return List.of(
                Row.alone("mesh-load-" + size, "us per polygon", nanos[0] * NANOS_TO_MICROS / count),
                Row.alone("mesh-read-" + size, "us per polygon", nanos[1] * NANOS_TO_MICROS / count),
                Row.alone("mesh-memory-" + size, "bytes per polygon", (double) bytes / count));
    }

    /** A mesh leaves part of its work for the first route. */
    private static NavMesh ready(NavMesh mesh) {
        WrongAnswer.check(
                "a route along the first row",
                new MeshFinder(mesh).find(0.5, 0.5, 9.5, 0.5).length(),
                9,
                1e-9);
        return mesh;
    }

    /** A file of version 3, with so many squares each way, of which one in nine is a pillar. */
    static String pillars(int side) {
        StringBuilder text = new StringBuilder("mesh\n3\n" + (side + 1) * (side + 1) + " " + side * side + "\n");
        for (int vertex = 0; vertex < (side + 1) * (side + 1); vertex++) {
            text.append(vertex % (side + 1))
                    .append(' ')
                    .append(vertex / (side + 1))
                    .append('\n');
        }
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int first = y * (side + 1) + x + 1;
                text.append(isPillar(x, y) ? "0 4" : "1 4");
                for (int vertex : new int[] {first, first + 1, first + side + 2, first + side + 1}) {
                    text.append(' ').append(vertex);
                }
                for (int[] beyond : new int[][] {{x - 1, y}, {x, y - 1}, {x + 1, y}, {x, y + 1}}) {
                    boolean inside = Math.min(beyond[0], beyond[1]) >= 0 && Math.max(beyond[0], beyond[1]) < side;
                    int sign = !inside ? 0 : isPillar(x, y) || isPillar(beyond[0], beyond[1]) ? -1 : 1;
                    text.append(' ').append(sign * (beyond[1] * side + beyond[0] + 1));
                }
                text.append('\n');
            }
        }
        return text.toString();
    }

    private static boolean isPillar(int x, int y) {
        return x % 3 == 1 && y % 3 == 1;
    }
}
