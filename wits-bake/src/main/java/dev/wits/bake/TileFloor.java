package dev.wits.bake;

import dev.wits.nav.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastConstants;

/** Gets sound polygons for one tile out of Recast, and puts them back in the level's units. */
final class TileFloor {
    private final Level level;
    private final Voxels voxels;
    private final Tile tile;

    TileFloor(Level level, Voxels voxels, Tile tile) {
        this.level = level;
        this.voxels = voxels;
        this.tile = tile;
    }

    /** Adds the polygons of the first method that makes no bad one, and returns their number. */
    int addTo(MeshBuilder builder, Consumer<String> warnings) {
        RecastRun run = new RecastRun(level, voxels, tile);
        PolyMesh mesh = null;
        for (RecastRun.Method method : RecastRun.Method.values()) {
            mesh = run.polygons(method);
            if (mesh != null && !run.complained() && sound(mesh).size() == mesh.npolys) {
                return add(builder, run, mesh);
            }
        }
        warnings.accept("Some floor between x " + Voxels.text(x(0)) + ", z " + Voxels.text(z(0)) + " and x "
                + Voxels.text(x(tile.width() - 2 * tile.border())) + ", z "
                + Voxels.text(z(tile.depth() - 2 * tile.border()))
                + " could not be outlined, and is left out. Try another cell size.");
        return mesh == null ? 0 : add(builder, run, mesh);
    }

    /** Lists the polygons that are convex, are the right way up, and do not lie on an earlier one. */
    private static List<Integer> sound(PolyMesh mesh) {
        List<Integer> sound = new ArrayList<>();
        Set<List<Integer>> edges = new HashSet<>();
        for (int polygon = 0; polygon < mesh.npolys; polygon++) {
            int[] corners = corners(mesh, polygon);
            boolean good = corners.length >= 3;
            for (int i = 0; i < corners.length; i++) {
                int from = corners[i];
                int to = corners[(i + 1) % corners.length];
                good &= Arrays.stream(corners).allMatch(other -> side(mesh.verts, from, to, other) <= 0);
                good &= edges.add(List.of(from, to));
            }
            if (good) {
                sound.add(polygon);
            }
        }
        return sound;
    }

    private static long side(int[] vertices, int a, int b, int c) {
        return (long) (vertices[3 * b] - vertices[3 * a]) * (vertices[3 * c + 2] - vertices[3 * a + 2])
                - (long) (vertices[3 * b + 2] - vertices[3 * a + 2]) * (vertices[3 * c] - vertices[3 * a]);
    }

    private static int[] corners(PolyMesh mesh, int polygon) {
        return Arrays.stream(mesh.polys, 2 * mesh.nvp * polygon, 2 * mesh.nvp * polygon + mesh.nvp)
                .filter(vertex -> vertex != RecastConstants.RC_MESH_NULL_IDX)
                .toArray();
    }

    private int add(MeshBuilder builder, RecastRun run, PolyMesh mesh) {
        int[] numbers = new int[mesh.nverts];
        double[] heights = new double[mesh.nverts];
        for (int vertex = 0; vertex < numbers.length; vertex++) {
            double x = x(mesh.verts[3 * vertex]);
            double z = z(mesh.verts[3 * vertex + 2]);
            heights[vertex] = settle(x, z, mesh.verts[3 * vertex + 1] * voxels.height());
            numbers[vertex] = builder.vertex(x, z, heights[vertex]);
        }
        PolyMeshDetail detail = mesh.npolys == 0 ? null : run.detail(mesh);
        List<Integer> sound = sound(mesh);
        for (int polygon : sound) {
            int[] corners = corners(mesh, polygon);
            int added = builder.polygon(
                    Arrays.stream(corners).map(vertex -> numbers[vertex]).toArray());
            double[] relief = detail == null ? new double[0] : relief(detail, polygon, mesh);
            if (IntStream.range(0, relief.length / 3).anyMatch(i -> relief[3 * i + 2] != heights[corners[0]])) {
                builder.relief(added, relief);
            }
        }
        return sound.size();
    }

    private double[] relief(PolyMeshDetail detail, int polygon, PolyMesh mesh) {
        double[] points = new double[3 * detail.meshes[4 * polygon + 1]];
        for (int i = 0; i < points.length; i += 3) {
            int at = 3 * detail.meshes[4 * polygon] + i;
            points[i] = x(detail.verts[at] - mesh.bmin[0]);
            points[i + 1] = z(detail.verts[at + 2] - mesh.bmin[2]);
            // Recast lifts its detail by one cell.
            points[i + 2] = settle(points[i], points[i + 1], (detail.verts[at + 1] - mesh.ch) * voxels.width());
        }
        int first = detail.meshes[4 * polygon + 2];
        double[] relief = new double[9 * detail.meshes[4 * polygon + 3]];
        for (int corner = 0; 3 * corner < relief.length; corner++) {
            System.arraycopy(points, 3 * detail.tris[4 * (first + corner / 3) + corner % 3], relief, 3 * corner, 3);
        }
        return relief;
    }

    /** Recast gives the top of the highest cell nearby, above the level's lowest point. The true ground is a little below. */
    private double settle(double x, double z, double top) {
        double rough = level.lowest + top;
        double rise = 2 * voxels.height() + Math.min(voxels.climb(), 2 * voxels.width());
        double ground = level.ground(x, z, rough - rise, rough + rise);
        return Double.isNaN(ground) ? rough - voxels.height() / 2 : ground;
    }

    private double x(double cells) {
        return level.box.getMinX() + (tile.left() + tile.border() + cells) * voxels.width();
    }

    private double z(double cells) {
        return level.box.getMinY() + (tile.top() + tile.border() + cells) * voxels.width();
    }
}
