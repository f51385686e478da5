package dev.wits.nav.mesh;

import dev.wits.nav.internal.mesh.Assembler;
import dev.wits.nav.internal.mesh.BadPolygon;
import dev.wits.nav.internal.mesh.Draft;
import dev.wits.nav.internal.mesh.MeshState;

/**
 * Makes a {@link NavMesh} from convex polygons, whose corners may go round either way. Polygons are joined wherever their
 * edges overlap at the same height, whether or not they share vertices. For one thread.
 */
public final class MeshBuilder {
    private final Draft draft = new Draft();

    /** Makes a builder with no polygons. */
    public MeshBuilder() {}

    /**
     * Adds a vertex, and returns its number. They count from 0.
     *
     * @throws IllegalArgumentException if a number is not from -1e12 to 1e12
     */
    public int vertex(double x, double y, double height) {
        return draft.addVertex(x, y, height);
    }

    /** Adds a vertex at height 0. */
    public int vertex(double x, double y) {
        return vertex(x, y, 0);
    }

    /**
     * Adds a polygon, and returns its number, which it keeps in the mesh. They count from 0. One that has no area in plan view
     * gets no corners there.
     *
     * @param vertices three or more, in order round it
     * @throws PolygonException if there are too few, or one has not been added
     */
    public int polygon(int... vertices) {
        if (vertices.length < 3) {
            throw new PolygonException(
                    draft.polygonCount(), "has " + vertices.length + " corners. Give it three or more");
        }
        try {
            for (int vertex : vertices) {
                draft.addCorner(vertex, false);
            }
        } catch (BadPolygon bad) {
            throw new PolygonException(bad);
        }
        return draft.closePolygon();
    }

    /** Adds a level rectangle from its corner of least x and y, and returns its number as a polygon. */
    public int rectangle(double x, double y, double sizeX, double sizeY, double height) {
        return polygon(
                vertex(x, y, height),
                vertex(x + sizeX, y, height),
                vertex(x + sizeX, y + sizeY, height),
                vertex(x, y + sizeY, height));
    }

    /**
     * Makes an edge a wall of no thickness, even if another polygon lies beyond. It stops routes and sight. To stop moving
     * bodies too, leave a gap instead.
     *
     * @param edge from that corner, as it was given, to the next
     */
    public MeshBuilder wall(int polygon, int edge) {
        if (edge < 0 || edge >= draft.cornerCount(require(polygon))) {
            throw new PolygonException(
                    polygon, "has no edge " + edge + ". Use 0 to " + (draft.cornerCount(require(polygon)) - 1));
        }
        draft.seal(polygon, edge);
        return this;
    }

    /**
     * Gives the shape of a polygon's ground, where its corners are too few to. Routes do not change.
     *
     * @param triangles x, y and height for each corner of each triangle; they should cover the polygon
     */
    public MeshBuilder relief(int polygon, double... triangles) {
        if (triangles.length == 0 || triangles.length % 9 != 0) {
            throw new PolygonException(
                    polygon, "has a relief of " + triangles.length + " numbers. Give nine for each triangle");
        }
        draft.setRelief(require(polygon), triangles.clone());
        return this;
    }

    /**
     * Sets the mesh's {@linkplain dev.wits.nav.Space#scale scale}. About the width of a body is right. Unless set, it is the
     * length of a short edge, and at most a fiftieth or so of the whole mesh.
     */
    public MeshBuilder scale(double scale) {
        draft.scale = requireSize("scale", scale, 1e-9);
        return this;
    }

    /**
     * Sets how near two edges must be to be joined.
     *
     * @param gap in plan view: a millionth of the scale unless set. Keep it far below the shortest edge.
     * @param step in height, beyond rounding: 0 unless set. Raise it to join the treads of stairs.
     */
    public MeshBuilder joinWithin(double gap, double step) {
        draft.gap = requireSize("gap", gap, 0);
        draft.step = requireSize("step", step, 0);
        return this;
    }

    /**
     * Returns a new mesh, in time and memory that grow in step with its polygons.
     *
     * @throws PolygonException if a polygon is concave, crosses itself, or lies on top of another along a shared edge
     * @throws IllegalArgumentException if no polygon has an area
     */
    public NavMesh build() {
        try {
            return new NavMesh(new MeshState(Assembler.assemble(draft)));
        } catch (BadPolygon bad) {
            throw new PolygonException(bad);
        }
    }

    private int require(int polygon) {
        if (polygon < 0 || polygon >= draft.polygonCount()) {
            throw new PolygonException(polygon, "has not been added. Use the number that polygon() returned");
        }
        return polygon;
    }

    private static double requireSize(String name, double size, double least) {
        if (!(size >= least && size <= Draft.MAX_COORDINATE)) {
            throw new IllegalArgumentException(
                    "A mesh's " + name + " cannot be " + size + ". Use a number from " + least + " to 1e12.");
        }
        return size;
    }
}
