package dev.wits.inspector;

import dev.wits.core.portable.Numbers;
import dev.wits.nav.Door;
import dev.wits.nav.mesh.NavMesh;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Draws a mesh from above. Higher floors lie over lower ones, which show through them. */
final class MeshPicture {
    /** From the lowest ground to the highest. Each is deeper than the last, so that the order needs no colour vision. */
    private static final int[] HEIGHTS = {0x1A3B82F6, 0x386B7BF0, 0x509D6BE8, 0x66C95FC8, 0x7CE8609A, 0x90F08A5D};

    /** One polygon, with the middle of its corners. */
    @SuppressWarnings("ArrayRecordComponent") // Faces are never compared or hashed.
    private record Face(int polygon, double[] corners, double x, double y, double height, double area) {
        static Face of(NavMesh mesh, int polygon) {
            int count = mesh.cornerCount(polygon);
            double[] corners = new double[2 * count];
            double x = 0;
            double y = 0;
            double height = 0;
            double area = 0;
            for (int corner = 0; corner < count; corner++) {
                int next = (corner + 1) % count;
                corners[2 * corner] = mesh.x(polygon, corner);
                corners[2 * corner + 1] = mesh.y(polygon, corner);
                x += corners[2 * corner];
                y += corners[2 * corner + 1];
                height += mesh.height(polygon, corner);
                area += (corners[2 * corner] - mesh.x(polygon, next))
                        * (corners[2 * corner + 1] + mesh.y(polygon, next));
            }
            return new Face(polygon, corners, x / count, y / count, height / count, area / 2);
        }
    }

    private final NavMesh mesh;
    private final double scale;
    private final DoubleSummaryStatistics heights;
    private final List<Face> shown;

    /** Takes the polygons whose middles lie between two heights. Their colours are those that they have in the whole. */
    MeshPicture(NavMesh mesh, double lowest, double highest) {
        this.mesh = mesh;
        scale = mesh.space().scale();
        List<Face> faces = IntStream.range(0, mesh.polygonCount())
                .filter(polygon -> mesh.cornerCount(polygon) > 0)
                .mapToObj(polygon -> Face.of(mesh, polygon))
                .sorted(Comparator.comparingDouble(Face::height))
                .toList();
        heights = faces.stream().mapToDouble(Face::height).summaryStatistics();
        double rounding = scale * 1e-6;
        shown = faces.stream()
                .filter(face -> face.height >= lowest - rounding && face.height <= highest + rounding)
                .toList();
    }

    void draw(Canvas canvas) {
        for (Face face : shown) {
            canvas.polygon(face.corners, Style.fill(HEIGHTS[band(face)]).outlined(Inks.GREY, scale / 30));
            int tint = tint(face.polygon);
            if (tint != 0) {
                canvas.polygon(face.corners, Style.fill(tint));
            }
            walls(canvas, face);
        }
        if (!isLevel()) {
            labelHeights(canvas);
        }
    }

    private int tint(int polygon) {
        Door door = mesh.doorOf(polygon);
        return door == null || mesh.isBlocked(polygon)
                ? CellPicture.tint(mesh.isBlocked(polygon), mesh.cost(polygon))
                : MotionPainter.color(door) & 0x60FFFFFF;
    }

    private void walls(Canvas canvas, Face face) {
        Style style = Style.stroke(HEIGHTS[band(face)] | 0xFF000000, scale / 10);
        double[] at = face.corners;
        for (int from = 0; from < at.length; from += 2) {
            if (mesh.neighbor(face.polygon, from / 2) == NavMesh.NONE) {
                int to = (from + 2) % at.length;
                canvas.line(at[from], at[from + 1], at[to], at[to + 1], style);
            }
        }
    }

    /** Writes one height for each colour, on the largest of its polygons that no other floor hides. */
    private void labelHeights(Canvas canvas) {
        Map<Integer, Face> largest = new TreeMap<>();
        for (Face face : shown) {
            Face rival = largest.get(band(face));
            if ((rival == null || face.area > rival.area)
                    && mesh.polygonAt(face.x, face.y, shown.get(shown.size() - 1).height) == face.polygon) {
                largest.put(band(face), face);
            }
        }
        largest.forEach((band, face) -> canvas.text(
                "height " + Numbers.fixed(face.height, 1),
                face.x,
                face.y,
                0.6 * scale,
                Style.fill(0xFFFFFFFF).bold().outlined(HEIGHTS[band] | 0xFF000000, 0.08 * scale)));
    }

    private boolean isLevel() {
        return heights.getMax() - heights.getMin() < scale / 10;
    }

    private int band(Face face) {
        double share = isLevel() ? 0 : (face.height - heights.getMin()) / (heights.getMax() - heights.getMin());
        return (int) Math.round(share * (HEIGHTS.length - 1));
    }
}
