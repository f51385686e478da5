package dev.wits.bake;

import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastArea;
import org.recast4j.recast.RecastCompact;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastContour;
import org.recast4j.recast.RecastFilter;
import org.recast4j.recast.RecastMesh;
import org.recast4j.recast.RecastMeshDetail;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.RecastRegion;
import org.recast4j.recast.Telemetry;

/**
 * Recast's steps on one tile. Recast counts in floats, so it gets the tile moved to the origin and scaled to cells of 1. Its
 * results are then the same for a level in any units and any place.
 */
final class RecastRun {
    static final int MOST_CORNERS = 6;

    /** The ways to find a tile's outlines, from the one with the best polygons to the one that is hardest to upset. */
    enum Method {
        WATERSHED(1.3f),
        MONOTONE(1.3f),
        MONOTONE_UNSIMPLIFIED(0);

        private final float edgeError;

        Method(float edgeError) {
            this.edgeError = edgeError;
        }
    }

    /** A patch of floor that is smaller than a square of this many radii, and leads nowhere, is dropped: a table, say. */
    private static final int RADII_IN_THE_LEAST_ISLAND = 4;

    // In cells.
    private static final int MERGED_AREA = 400;
    private static final int LONGEST_EDGE = 40;
    private static final int DETAIL_SPACING = 6;

    private static final int WALKABLE = 63;

    private final CompactHeightfield open;
    private final int leastArea;
    private boolean complained;

    /** Keeps Recast's complaints off the console. */
    private final Telemetry log = new Telemetry() {
        @Override
        public void warn(String complaint) {
            complained = true;
        }
    };

    RecastRun(Level level, Voxels voxels, Tile tile) {
        double cell = voxels.width();
        double[] origin = {
            level.box.getMinX() + tile.left() * cell, level.lowest, level.box.getMinY() + tile.top() * cell
        };
        float top = (float) ((level.highest - level.lowest + voxels.bodyHeight()) / cell);
        Heightfield solid = new Heightfield(
                tile.width(),
                tile.depth(),
                new float[3],
                new float[] {tile.width(), top, tile.depth()},
                1,
                (float) (voxels.height() / cell),
                tile.border());
        int climb = voxels.climbInCells();
        int headroom = voxels.bodyHeightInCells();
        float[] corners = new float[9];
        for (int triangle : level.near(
                new Envelope(origin[0], origin[0] + tile.width() * cell, origin[2], origin[2] + tile.depth() * cell))) {
            for (int i = 0; i < corners.length; i++) {
                corners[i] = (float) ((level.at(triangle, i / 3, i % 3) - origin[i % 3]) / cell);
            }
            int area = level.up(triangle) >= voxels.leastUp() ? WALKABLE : RecastConstants.RC_NULL_AREA;
            RecastRasterization.rasterizeTriangle(solid, corners, 0, 1, 2, area, climb, log);
        }
        RecastFilter.filterLowHangingWalkableObstacles(log, climb, solid);
        RecastFilter.filterLedgeSpans(log, headroom, climb, solid);
        RecastFilter.filterWalkableLowHeightSpans(log, headroom, solid);
        try {
            open = RecastCompact.buildCompactHeightfield(log, headroom, climb, solid);
        } catch (RuntimeException tooManyLayers) {
            throw new IllegalArgumentException(
                    "The level has more than 62 floors above one another. Bake it in parts.", tooManyLayers);
        }
        RecastArea.erodeWalkableArea(log, voxels.radiusInCells(), open);
        leastArea = (int) Math.round(Math.pow(RADII_IN_THE_LEAST_ISLAND * voxels.radius() / cell, 2));
    }

    /** Returns the tile's polygons, or null if Recast gives up. */
    @Nullable
    PolyMesh polygons(Method method) {
        complained = false;
        try {
            if (method == Method.WATERSHED) {
                RecastRegion.buildDistanceField(log, open);
                RecastRegion.buildRegions(log, open, leastArea, MERGED_AREA);
            } else {
                RecastRegion.buildRegionsMonotone(log, open, leastArea, method == Method.MONOTONE ? MERGED_AREA : 0);
            }
            return RecastMesh.buildPolyMesh(
                    log,
                    RecastContour.buildContours(
                            log, open, method.edgeError, LONGEST_EDGE, RecastConstants.RC_CONTOUR_TESS_WALL_EDGES),
                    MOST_CORNERS);
        } catch (RuntimeException gaveUp) {
            return null;
        }
    }

    /** Tells whether Recast said that the last polygons may be wrong. */
    boolean complained() {
        return complained;
    }

    /** Returns the shape of the ground under the last polygons, or null if Recast gives up. */
    @Nullable
    PolyMeshDetail detail(PolyMesh polygons) {
        try {
            return RecastMeshDetail.buildPolyMeshDetail(log, polygons, open, DETAIL_SPACING, open.ch);
        } catch (RuntimeException gaveUp) {
            return null;
        }
    }
}
