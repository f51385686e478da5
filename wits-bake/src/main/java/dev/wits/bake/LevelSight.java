package dev.wits.bake;

/**
 * True 3D sight through the faces of a level: down from a balcony, over a low wall, and close past a corner. Make it from what
 * a {@link LevelBaker} takes, and call {@code tactics.setSightLine(sight::isClear)}.
 *
 * <p>A face hides from both sides. It copies the level, and knows nothing of doors or of later edits to the mesh. Any number
 * of threads may ask at once, and asking allocates nothing.
 */
public final class LevelSight {
    private final TriangleTree tree;
    private final double eyeHeight;
    private final double lowest;

    /**
     * Takes triangles with Y up, as an engine holds them.
     *
     * @param vertices x, y and z of each vertex in turn
     * @param triangles three vertices for each, counted from 0
     * @param eyeHeight how far eyes are above feet, above 0
     * @throws IllegalArgumentException if a number is out of range, or there is no triangle
     */
    public LevelSight(float[] vertices, int[] triangles, double eyeHeight) {
        this(Level.of(vertices, triangles), eyeHeight);
    }

    /**
     * Takes faces of any shape with Y up, as {@code ObjModel} gives them.
     *
     * @param vertices x, y and z of each vertex in turn
     * @param faces the three or more vertices round each, counted from 0
     * @param eyeHeight how far eyes are above feet, above 0
     * @throws IllegalArgumentException if a number is out of range, or there is no face
     */
    public LevelSight(double[] vertices, int[][] faces, double eyeHeight) {
        this(new Level(vertices, Faces.triangulate(vertices, faces)), eyeHeight);
    }

    private LevelSight(Level level, double eyeHeight) {
        this.eyeHeight = Sizes.require("eye height", eyeHeight, Sizes.SMALLEST);
        tree = new TriangleTree(level);
        lowest = level.lowest;
    }

    /**
     * Returns whether no face lies between the eyes of two who stand at these points, which are in a mesh's terms: x and y in
     * plan view, and the height of the feet. A height of NaN stands for the lowest face that looks up there or, where there is
     * none, for the bottom of the level. The answer is the same from both ends.
     *
     * @throws IllegalArgumentException if an x or a y is not finite, or a height is infinite
     */
    public boolean isClear(double fromX, double fromY, double fromHeight, double toX, double toY, double toHeight) {
        double fromEye = eye(fromX, fromY, fromHeight);
        double toEye = eye(toX, toY, toHeight);
        // Both ends cast the same ray, so that they round alike.
        boolean forwards = fromX != toX ? fromX < toX : fromY != toY ? fromY < toY : fromEye < toEye;
        return forwards
                ? !tree.isHit(fromX, fromEye, fromY, toX - fromX, toEye - fromEye, toY - fromY)
                : !tree.isHit(toX, toEye, toY, fromX - toX, fromEye - toEye, fromY - toY);
    }

    private double eye(double x, double y, double height) {
        if (!Double.isFinite(x) || !Double.isFinite(y) || Double.isInfinite(height)) {
            throw new IllegalArgumentException("A line of sight cannot end at " + x + "," + y + " at height " + height
                    + ". Use finite numbers, or NaN for a height that is not known.");
        }
        double feet = Double.isNaN(height) ? tree.lowestFloor(x, y) : height;
        return eyeHeight + (feet == Double.POSITIVE_INFINITY ? lowest : feet);
    }
}
