package dev.wits.cli;

import dev.wits.nav.mesh.NavMesh;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;

/**
 * A mesh's measurements.
 *
 * @param least the corner of its box with the least x, y and height
 * @param area in plan view, with each floor counted
 * @param islands how many parts there are that cannot be walked between
 */
record MeshSurvey(NavMesh mesh, Place least, Place most, double area, int islands) {
    static MeshSurvey of(NavMesh mesh) {
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        double area = 0;
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            for (int i = 0, count = mesh.cornerCount(polygon); i < count; i++) {
                int next = (i + 1) % count;
                xs.accept(mesh.x(polygon, i));
                ys.accept(mesh.y(polygon, i));
                heights.accept(mesh.height(polygon, i));
                double meanX = (mesh.x(polygon, i) + mesh.x(polygon, next)) / 2 - mesh.x(polygon, 0);
                area += mesh.isBlocked(polygon) ? 0 : meanX * (mesh.y(polygon, next) - mesh.y(polygon, i));
            }
        }
        return new MeshSurvey(
                mesh,
                new Place(xs.getMin(), ys.getMin(), heights.getMin()),
                new Place(xs.getMax(), ys.getMax(), heights.getMax()),
                area,
                countIslands(mesh));
    }

    private static int countIslands(NavMesh mesh) {
        BitSet left = new BitSet();
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            left.set(polygon, mesh.cornerCount(polygon) > 0 && !mesh.isBlocked(polygon));
        }
        int[] waiting = new int[mesh.polygonCount()];
        int islands = 0;
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            islands++;
            left.clear(first);
            waiting[0] = first;
            for (int size = 1; size > 0; ) {
                int polygon = waiting[--size];
                for (int i = 0; i < mesh.cornerCount(polygon); i++) {
                    int beyond = mesh.neighbor(polygon, i);
                    if (beyond != NavMesh.NONE && left.get(beyond)) {
                        left.clear(beyond);
                        waiting[size++] = beyond;
                    }
                }
            }
        }
        return islands;
    }

    double width() {
        return most.x() - least.x();
    }

    double depth() {
        return most.y() - least.y();
    }

    double rise() {
        return most.height() - least.height();
    }

    /** Whether its points are written with heights. */
    boolean hasHeights() {
        return least.height() != 0 || most.height() != 0;
    }

    /** Returns how high a height is, from 0 at the lowest floor to 1 at the highest. */
    double shareOf(double height) {
        return rise() == 0 ? 0 : Math.max(0, Math.min(1, (height - least.height()) / rise()));
    }

    String summary() {
        return mesh.polygonCount() + (mesh.polygonCount() == 1 ? " polygon" : " polygons")
                + (islands == 1 ? "" : " in " + islands + " islands") + ", with an area of " + Table.number(area)
                + ", from " + least.withHeightIf(hasHeights()) + " to " + most.withHeightIf(hasHeights());
    }

    void write(Json json) {
        json.writeNumberProperty("polygons", mesh.polygonCount());
        json.writeNumberProperty("width", width());
        json.writeNumberProperty("height", depth());
        writePlace(json, "min", least);
        writePlace(json, "max", most);
        json.writeNumberProperty("area", area);
        json.writeNumberProperty("islands", islands);
    }

    private void writePlace(Json json, String name, Place place) {
        double[] numbers = place.withHeightIf(hasHeights()).numbers();
        json.writeName(name).writeArray(numbers, 0, numbers.length);
    }
}
