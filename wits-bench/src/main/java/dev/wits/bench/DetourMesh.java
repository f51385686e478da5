package dev.wits.bench;

import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.Result;
import org.recast4j.detour.StraightPathItem;

/**
 * Detour on the very polygons of one of Wits' meshes, as one tile with a tree of bounding boxes. Its pool of nodes has no
 * limit, and one query object serves every route.
 */
final class DetourMesh {
    /** A tile keeps the top bit of a neighbour for links to other tiles, and of a vertex for nothing. */
    private static final int MOST_POLYGONS = 0x7FFE;

    private static final int MOST_VERTICES = 0xFFFE;
    private static final int NOTHING = 0xFFFF;

    /** The tree's boxes are counted in whole steps. */
    private static final int STEPS_ACROSS = 30_000;

    private final NavMeshQuery query;
    private final QueryFilter filter = new DefaultQueryFilter();
    private final float[] reach;

    /** @throws IllegalArgumentException if the mesh does not fit in a tile */
    DetourMesh(NavMesh mesh) {
        int[] kept = IntStream.range(0, mesh.polygonCount())
                .filter(polygon -> mesh.cornerCount(polygon) > 0)
                .toArray();
        NavMeshDataCreateParams tile = new NavMeshDataCreateParams();
        tile.polyCount = kept.length;
        tile.nvp = Arrays.stream(kept).map(mesh::cornerCount).max().orElseThrow();
        tile.polys = new int[2 * tile.nvp * kept.length];
        Arrays.fill(tile.polys, NOTHING);
        Map<List<Double>, Integer> vertices = new LinkedHashMap<>();
        for (int i = 0; i < kept.length; i++) {
            int polygon = kept[i];
            // Detour's corners go round the other way.
            for (int slot = 0, count = mesh.cornerCount(polygon); slot < count; slot++) {
                int corner = (count - slot) % count;
                List<Double> at =
                        List.of(mesh.x(polygon, corner), mesh.height(polygon, corner), mesh.y(polygon, corner));
                vertices.putIfAbsent(at, vertices.size());
                int beyond = mesh.neighbor(polygon, count - 1 - slot);
                tile.polys[2 * tile.nvp * i + slot] = vertices.getOrDefault(at, NOTHING);
                tile.polys[2 * tile.nvp * i + tile.nvp + slot] =
                        beyond == NavMesh.NONE ? NOTHING : Arrays.binarySearch(kept, beyond);
            }
        }
        if (kept.length > MOST_POLYGONS || vertices.size() > MOST_VERTICES) {
            throw new IllegalArgumentException("one of Detour's tiles holds at most " + MOST_POLYGONS + " polygons and "
                    + MOST_VERTICES + " vertices");
        }
        tile.walkableClimb = (float) mesh.space().scale();
        query = new NavMeshQuery(
                new org.recast4j.detour.NavMesh(build(tile, new ArrayList<>(vertices.keySet())), tile.nvp, 0));
        reach = new float[] {tile.cs, tile.walkableClimb, tile.cs};
    }

    /** The builder takes whole numbers, which the true vertices then replace. */
    private static MeshData build(NavMeshDataCreateParams tile, List<List<Double>> vertices) {
        float[] exact = new float[3 * vertices.size()];
        tile.bmin = new float[] {Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE};
        tile.bmax = new float[] {-Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE};
        for (int i = 0; i < exact.length; i++) {
            exact[i] = vertices.get(i / 3).get(i % 3).floatValue();
            tile.bmin[i % 3] = Math.min(tile.bmin[i % 3], exact[i]);
            tile.bmax[i % 3] = Math.max(tile.bmax[i % 3], exact[i]);
            tile.cs = Math.max(tile.cs, (tile.bmax[i % 3] - tile.bmin[i % 3]) / STEPS_ACROSS);
        }
        tile.ch = tile.cs;
        tile.vertCount = vertices.size();
        tile.verts = new int[exact.length];
        Arrays.setAll(tile.verts, i -> Math.round((exact[i] - tile.bmin[i % 3]) / tile.cs));
        tile.polyAreas = new int[tile.polyCount];
        tile.polyFlags = new int[tile.polyCount];
        Arrays.fill(tile.polyFlags, 1);
        tile.buildBvTree = true;
        MeshData data = NavMeshBuilder.createNavMeshData(tile);
        data.verts = exact;
        return data;
    }

    /**
     * Locates both ends, finds a corridor and pulls it straight.
     *
     * @param from x, height and y, as is {@code to}
     * @return the length in plan view, which is infinite if the goal is not reached
     */
    double length(float[] from, float[] to) {
        FindNearestPolyResult start = query.findNearestPoly(from, reach, filter).result;
        FindNearestPolyResult goal = query.findNearestPoly(to, reach, filter).result;
        if (!isUnder(start, from) || !isUnder(goal, to)) {
            return Double.POSITIVE_INFINITY;
        }
        Result<List<Long>> corridor = query.findPath(start.getNearestRef(), goal.getNearestRef(), from, to, filter);
        if (corridor.failed() || corridor.status.isPartial()) {
            return Double.POSITIVE_INFINITY;
        }
        List<StraightPathItem> corners = query.findStraightPath(from, to, corridor.result, Integer.MAX_VALUE, 0).result;
        double length = 0;
        for (int i = 1; i < corners.size(); i++) {
            double dx = corners.get(i).getPos()[0] - corners.get(i - 1).getPos()[0];
            double dy = corners.get(i).getPos()[2] - corners.get(i - 1).getPos()[2];
            length += Math.sqrt(dx * dx + dy * dy);
        }
        return length;
    }

    /** Without a detail mesh, a polygon beside a hollow may be nearer than the one over it. That would be another journey. */
    private static boolean isUnder(FindNearestPolyResult found, float[] end) {
        float[] at = found.getNearestPos();
        return found.getNearestRef() != 0
                && Math.abs(at[0] - end[0]) + Math.abs(at[2] - end[2])
                        <= 8 * Math.ulp(1 + Math.abs(end[0]) + Math.abs(end[2]));
    }
}
