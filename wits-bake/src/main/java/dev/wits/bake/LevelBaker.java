package dev.wits.bake;

import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.NavMesh;
import java.util.List;
import java.util.function.Consumer;

/**
 * Bakes a mesh from the faces of a 3D level, through recast4j. Y is up, so the level's x, y and z become the mesh's x, height
 * and y. A floor's corners go counter-clockwise when seen from above. For one thread.
 *
 * <p>Lengths are in the level's units. What is not set follows from the radius or the height, in the proportions of a body
 * with a radius of 0.6, a height of 2 and a climb of 0.9. The level is measured in cells, so the mesh's edge may stray from
 * the true one by a cell or so, either way.
 */
public final class LevelBaker {
    private double radius = Double.NaN;
    private double height = Double.NaN;
    private double climb = Double.NaN;
    private double slope = 45;
    private double cellSize = Double.NaN;
    private Consumer<String> warnings = warning -> System.err.println("warning: " + warning);

    /** Makes a baker with the default body. */
    public LevelBaker() {}

    /** Sets how far a body's centre keeps from walls and drops, from 0. */
    public LevelBaker radius(double radius) {
        this.radius = Sizes.require("radius", radius, 0);
        return this;
    }

    /** Sets the headroom that a body needs. */
    public LevelBaker height(double height) {
        this.height = Sizes.require("height", height, Sizes.SMALLEST);
        return this;
    }

    /** Sets the highest step that a body can walk up or down, from 0 to below its height. */
    public LevelBaker climb(double climb) {
        this.climb = Sizes.require("climb", climb, 0);
        return this;
    }

    /** Sets the steepest ground that a body can walk on, from 0 to below 90 degrees. The default is 45. */
    public LevelBaker slope(double degrees) {
        if (!(degrees >= 0 && degrees < 90)) {
            throw new IllegalArgumentException("The slope cannot be " + degrees + ". Use 0 to below 90 degrees.");
        }
        slope = degrees;
        return this;
    }

    /**
     * Sets the width of the cells that the level is measured in. Halving it takes four times as long. Unless set, it is half
     * the radius, or less if the climb is low for the slope.
     */
    public LevelBaker cellSize(double cellSize) {
        this.cellSize = Sizes.require("cell size", cellSize, Sizes.SMALLEST);
        return this;
    }

    /**
     * Sets what is told, in a sentence each time, where the mesh may lack floor, or the level's axes or units look wrong.
     * Otherwise each warning is a line on standard error.
     */
    public LevelBaker onWarning(Consumer<String> listener) {
        warnings = listener;
        return this;
    }

    /**
     * Bakes triangles, as an engine holds them.
     *
     * @param vertices x, y and z of each vertex in turn
     * @param triangles three vertices for each, counted from 0
     * @throws IllegalArgumentException as the other {@code bake} does
     */
    public NavMesh bake(float[] vertices, int[] triangles) {
        return bake(Level.of(vertices, triangles));
    }

    /**
     * Bakes faces of any shape, as {@code ObjModel} gives them. The mesh's scale is a body's width.
     *
     * @param vertices x, y and z of each vertex in turn
     * @param faces the three or more vertices round each, counted from 0
     * @throws IllegalArgumentException if a number is out of range, no floor suits the body, or the level covers more than
     *     2^27 cells
     */
    public NavMesh bake(double[] vertices, int[][] faces) {
        return bake(new Level(vertices, Faces.triangulate(vertices, faces)));
    }

    private NavMesh bake(Level level) {
        Voxels voxels = Voxels.forBody(radius, height, climb, slope, cellSize);
        level.requireFloor(voxels);
        List<Tile> tiles = Tile.covering(level, voxels);
        level.warnIfOnItsSide(warnings);
        Tile.warnIfMany(tiles, level, voxels, warnings);
        voxels.warnOfSlopes(level.steepestFloor(voxels), warnings);
        double scale = Math.max(2 * voxels.radius(), 2 * voxels.width());
        // Two edges that coincide in plan, and are less than a body's height apart, are one edge seen from two tiles.
        MeshBuilder builder = new MeshBuilder().scale(scale).joinWithin(1e-6 * scale, 0.75 * voxels.bodyHeight());
        int polygons = 0;
        for (Tile tile : tiles) {
            polygons += new TileFloor(level, voxels, tile).addTo(builder, warnings);
        }
        if (polygons == 0) {
            throw new IllegalArgumentException("The level has no floor with room for " + voxels.body()
                    + ". Give the body's size in the level's units, and check that Y is up.");
        }
        return builder.build();
    }
}
