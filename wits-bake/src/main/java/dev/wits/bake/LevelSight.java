package dev.wits.bake;

import dev.wits.nav.Door;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.DoubleStream;

/**
 * True 3D sight through the faces of a level: down from a balcony, over a low wall, and close past a corner. Make it from what
 * a {@link LevelBaker} takes, and call {@code tactics.setSightLine(sight::isClear)}.
 *
 * <p>A face hides from both sides. It copies the level, and knows nothing of edits to the mesh but the doors that it is {@linkplain #withDoor given}. Any number
 * of threads may ask at once, and asking allocates nothing.
 */
public final class LevelSight {
    /** An upright rectangle that fills a doorway. */
    private record Leaf(Door door, double x, double y, double acrossX, double acrossY, double bottom, double top) {
        boolean hides(double fromX, double fromY, double fromEye, double dx, double dy, double rise) {
            // A line that is parallel to the leaf gives no finite share, and so passes.
            double turn = dx * acrossY - dy * acrossX;
            double along = ((x - fromX) * acrossY - (y - fromY) * acrossX) / turn;
            double across = ((x - fromX) * dy - (y - fromY) * dx) / turn;
            double height = fromEye + along * rise;
            return !door.isOpen() && along > 0 && along < 1 && across >= 0 && across <= 1 && height >= bottom && height <= top;
        }
    }

    private final Leaf[] leaves;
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
        leaves = new Leaf[0];
    }

    private LevelSight(LevelSight sight, Leaf leaf) {
        tree = sight.tree;
        eyeHeight = sight.eyeHeight;
        lowest = sight.lowest;
        leaves = Arrays.copyOf(sight.leaves, sight.leaves.length + 1);
        leaves[sight.leaves.length] = leaf;
    }

    /**
     * Returns this sight with a door that hides what is behind it while it is shut or locked. The door is an upright rectangle from
     * one post to the other, whose x and y are in plan view, between two heights. The copy shares the level's faces.
     *
     * @throws IllegalArgumentException if a number is not finite, or the rectangle has no area
     */
    public LevelSight withDoor(
            Door door, double fromX, double fromY, double toX, double toY, double bottom, double top) {
        if (!DoubleStream.of(fromX, fromY, toX, toY, bottom, top).allMatch(Double::isFinite)
                || top <= bottom
                || (fromX == toX && fromY == toY)) {
            throw new IllegalArgumentException("A door cannot run from " + fromX + "," + fromY + " to " + toX + "," + toY
                    + " and from height " + bottom + " to " + top + ". Give two different posts, then its bottom and its top.");
        }
        Objects.requireNonNull(door, "door");
        return new LevelSight(this, new Leaf(door, fromX, fromY, toX - fromX, toY - fromY, bottom, top));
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
                ? !isHit(fromX, fromY, fromEye, toX - fromX, toY - fromY, toEye - fromEye)
                : !isHit(toX, toY, toEye, fromX - toX, fromY - toY, fromEye - toEye);
    }

    private boolean isHit(double x, double y, double eye, double dx, double dy, double rise) {
        for (Leaf leaf : leaves) {
            if (leaf.hides(x, y, eye, dx, dy, rise)) {
                return true;
            }
        }
        return tree.isHit(x, eye, y, dx, rise, dy);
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
