package dev.wits.bench;

import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants.PartitionType;
import org.recast4j.recast.geom.SimpleInputGeomProvider;

/** Has Recast bake a grid's floor into a mesh for Detour. The grid's y is the mesh's z. */
final class RecastMesh {
    static final float AGENT_HEIGHT = 2;

    private static final int MOST_VOXELS_IN_A_CELL = 20;
    private static final int VOXELS_IN_A_SIDE = 1000;
    private static final float VOXEL_HEIGHT = 0.2f;
    private static final float LONGEST_EDGE = 12;
    private static final float EDGE_ERROR_IN_VOXELS = 1.3f;
    private static final int CORNERS_IN_A_POLYGON = 6;

    private RecastMesh() {}

    /** Bakes a mesh that keeps a radius from the walls, with voxels fine enough to leave a way through one cell. */
    static NavMesh bake(Grid grid, float radius) {
        int side = Math.max(grid.width(), grid.height());
        float voxel = 1f / Math.max(1, Math.min(MOST_VOXELS_IN_A_CELL, VOXELS_IN_A_SIDE / side));
        // Recast rounds the radius up to whole voxels, and a float's error must not add one.
        float erosion = radius - voxel / 100;
        // The floor is flat, so it needs no filters and no detail mesh.
        RecastConfig config = new RecastConfig(
                PartitionType.WATERSHED,
                voxel,
                VOXEL_HEIGHT,
                45,
                false,
                false,
                false,
                AGENT_HEIGHT,
                erosion,
                VOXEL_HEIGHT,
                2,
                20,
                LONGEST_EDGE,
                EDGE_ERROR_IN_VOXELS,
                CORNERS_IN_A_POLYGON,
                0,
                0,
                new AreaModification(1),
                false);
        float[] least = {0, -VOXEL_HEIGHT / 2, 0};
        float[] most = {grid.width(), AGENT_HEIGHT, grid.height()};
        PolyMesh mesh = new RecastBuilder()
                .build(floor(grid, voxel / 10), new RecastBuilderConfig(config, least, most))
                .getMesh();
        if (mesh.npolys == 0) {
            throw new IllegalArgumentException(
                    "Recast leaves no floor for a radius of " + radius + "; give --scenes a scene with more room");
        }
        return new NavMesh(NavMeshBuilder.createNavMeshData(tile(mesh, radius)), CORNERS_IN_A_POLYGON, 0);
    }

    /** Makes a quad of each run of open cells, drawn in a little so that it touches no voxel of a wall. */
    private static SimpleInputGeomProvider floor(Grid grid, float inset) {
        List<Float> corners = new ArrayList<>();
        List<Integer> triangles = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int from = 0, to = 0; to <= grid.width(); to++) {
                if (to < grid.width() && !grid.isBlocked(to, y)) {
                    continue;
                }
                if (to > from) {
                    int first = corners.size() / 3;
                    corners.addAll(List.of(from + inset, 0f, y + inset, from + inset, 0f, y + 1 - inset));
                    corners.addAll(List.of(to - inset, 0f, y + 1 - inset, to - inset, 0f, y + inset));
                    triangles.addAll(List.of(first, first + 1, first + 2, first, first + 2, first + 3));
                }
                from = to + 1;
            }
        }
        return new SimpleInputGeomProvider(corners, triangles);
    }

    private static NavMeshDataCreateParams tile(PolyMesh mesh, float radius) {
        NavMeshDataCreateParams tile = new NavMeshDataCreateParams();
        tile.verts = mesh.verts;
        tile.vertCount = mesh.nverts;
        tile.polys = mesh.polys;
        tile.polyAreas = mesh.areas;
        tile.polyFlags = new int[mesh.npolys];
        Arrays.fill(tile.polyFlags, 1);
        tile.polyCount = mesh.npolys;
        tile.nvp = mesh.nvp;
        tile.bmin = mesh.bmin;
        tile.bmax = mesh.bmax;
        tile.cs = mesh.cs;
        tile.ch = mesh.ch;
        tile.walkableHeight = AGENT_HEIGHT;
        tile.walkableRadius = radius;
        tile.walkableClimb = VOXEL_HEIGHT;
        tile.buildBvTree = true;
        return tile;
    }
}
