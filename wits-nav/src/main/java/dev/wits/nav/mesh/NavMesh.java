package dev.wits.nav.mesh;

import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import dev.wits.nav.Shape;
import dev.wits.nav.internal.mesh.Draft;
import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.GridMesher;
import dev.wits.nav.internal.mesh.Ground;
import dev.wits.nav.internal.mesh.Locator;
import dev.wits.nav.internal.mesh.MeshFile;
import dev.wits.nav.internal.mesh.MeshState;
import dev.wits.nav.internal.mesh.Passable;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A floor of convex polygons, which may slope and lie above one another. It holds the points where a body's <em>centre</em>
 * may be, so it is made with room for a radius already taken off. Get one from a {@link MeshBuilder}, a grid, or baked bytes.
 * A {@link MeshFinder} finds routes on it, and agents move in its {@link #space}.
 *
 * <p>Where floors overlap, a query's height picks the nearest. A height of NaN picks the lowest.
 *
 * <p>Any number of threads may read a mesh, while none edits it. Queries make no garbage. After a polygon is blocked or priced,
 * or a door or link is added, the next route first takes time in step with the whole mesh. Changing a door or link is free.
 */
public final class NavMesh {
    /** Stands for no polygon. */
    public static final int NONE = Geometry.NONE;

    /** The most polygons that a mesh can have. */
    public static final int MAX_POLYGONS = Draft.MAX_POLYGONS;

    final MeshState state;

    private final MeshSpace space;

    NavMesh(MeshState state) {
        this.state = state;
        space = new MeshSpace(this);
    }

    /**
     * Makes a mesh of a grid's floor as it is now, with its costs, in cells: the cell X,Y reaches to X + 1, Y + 1. Doors and
     * links are left out. Walls that meet at a corner cannot be passed between.
     *
     * @throws IllegalArgumentException if the grid wraps, or has no floor
     */
    public static NavMesh of(Grid grid) {
        return of(GridSpace.yDown(grid, 1), 0);
    }

    /**
     * Does the same in a space's world units, and keeps a radius clear of the walls. Their corners stay square, and a gap of
     * exactly two radii closes.
     */
    public static NavMesh of(GridSpace space, double radius) {
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("A radius cannot be " + radius + ". Use 0 or more.");
        }
        return new NavMesh(GridMesher.mesh(
                space.grid(),
                radius / space.cellSize(),
                space.cellSize(),
                x -> space.worldX(x - 0.5),
                y -> space.worldY(y - 0.5)));
    }

    /**
     * Loads what {@link #toBytes} or {@code wits bake} wrote, in this or any earlier release.
     *
     * @throws IllegalArgumentException if the bytes are something else, damaged, or from a later release
     */
    public static NavMesh fromBytes(byte[] bytes) {
        return new NavMesh(MeshFile.read(bytes));
    }

    /** Returns the whole mesh as it is now, with its costs, blocked polygons, doors and links. */
    public byte[] toBytes() {
        return MeshFile.write(state);
    }

    /** Returns the mesh as trips, crowds and senses use it. It is always the same object. */
    public MeshSpace space() {
        return space;
    }

    /** Returns the number of polygons. They count from 0. */
    public int polygonCount() {
        return geometry().polygonCount();
    }

    /** Returns how many corners a polygon has: 0 if it has no area. They go counter-clockwise, with y up. */
    public int cornerCount(int polygon) {
        return geometry().starts[require(polygon) + 1] - geometry().starts[polygon];
    }

    /** Returns the x of a polygon's corner. */
    public double x(int polygon, int corner) {
        return geometry().x(slot(polygon, corner));
    }

    /** Returns the y of a polygon's corner. */
    public double y(int polygon, int corner) {
        return geometry().y(slot(polygon, corner));
    }

    /** Returns the height of a polygon's corner. */
    public double height(int polygon, int corner) {
        return geometry().height(slot(polygon, corner));
    }

    /** Returns the polygon across the edge from a corner to the next, or {@link #NONE} at a wall. */
    public int neighbor(int polygon, int corner) {
        return geometry().across(slot(polygon, corner));
    }

    /** Returns the polygon, blocked or not, that a point is on, over or under, or {@link #NONE}. Edges count as on. */
    public int polygonAt(double x, double y, double height) {
        return Locator.at(geometry(), Passable.ALL, x, y, height);
    }

    /** Returns the lowest polygon at a point, or {@link #NONE}. */
    public int polygonAt(double x, double y) {
        return polygonAt(x, y, Double.NaN);
    }

    /**
     * Finds the nearest point where a route can start: straight down if there is floor close below, and otherwise at an edge.
     *
     * @param reach how far to look in plan view, which may be infinite
     * @return whether there is one
     */
    public boolean snap(double x, double y, double height, double reach, MeshPoint into) {
        return into.set(
                geometry(), Locator.nearest(geometry(), state.toRoutes, x, y, height, Locator.DROP, reach), x, y);
    }

    /**
     * Goes straight from a point towards another, following the ground, until a wall, a blocked polygon or a door that is not
     * open. The line may run along a wall or graze a corner.
     *
     * @param into gets where it ended, which is nowhere if the start is off the floor
     * @return whether it got all the way
     */
    public boolean raycast(double x, double y, double height, double toX, double toY, MeshPoint into) {
        return MeshQueries.raycast(state, x, y, height, toX, toY, into);
    }

    /**
     * Picks a point where a route can start, evenly by area in plan view.
     *
     * @param random gives numbers from 0 to below 1, as {@code Random::nextDouble} does
     * @return whether there is one
     */
    public boolean randomPoint(DoubleSupplier random, MeshPoint into) {
        return MeshQueries.randomPoint(state, random, into);
    }

    /**
     * Picks a point within a radius of another in plan view, that can be walked to from it with no door or link.
     *
     * @return whether 64 tries found one
     */
    public boolean randomPointNear(
            double x, double y, double height, double radius, DoubleSupplier random, MeshPoint into) {
        return MeshQueries.randomPointNear(state, x, y, height, radius, random, into);
    }

    /** Returns whether a polygon has been made a wall. */
    public boolean isBlocked(int polygon) {
        return state.isBlocked(require(polygon));
    }

    /** Makes a polygon a wall, or floor again. */
    public NavMesh setBlocked(int polygon, boolean blocked) {
        state.setBlocked(require(polygon), blocked);
        return this;
    }

    /** Returns what a unit of length costs in a polygon. It is 1 unless set. */
    public double cost(int polygon) {
        return state.cost(require(polygon));
    }

    /** Sets what a unit of length costs in a polygon: from 0.001 to 1,000,000. */
    public NavMesh setCost(int polygon, double cost) {
        state.setCost(require(polygon), cost);
        return this;
    }

    /**
     * Splits polygons along a shape's outline, and returns those inside it whose ground lies between two heights. One piece of
     * each keeps its number. A circle is taken as the 12 sides round it, and a line as a bar one scale thick.
     *
     * <p>A new outline takes about as long as loading the mesh. One that has been cut before is quick. As a mesh holds centres,
     * grow the shape by the bodies' radius first.
     */
    public int[] cut(Shape shape, double lowest, double highest) {
        return state.cut(shape.corners(), shape.radius(), lowest, highest);
    }

    /** {@linkplain #cut Cuts} out a shape on every floor, and makes it a wall. */
    public NavMesh block(Shape shape) {
        for (int polygon : cut(shape)) {
            state.setBlocked(polygon, true);
        }
        return this;
    }

    /** {@linkplain #cut Cuts} out a shape on every floor, and unblocks it. It adds no floor where the mesh has none. */
    public NavMesh open(Shape shape) {
        for (int polygon : cut(shape)) {
            state.setBlocked(polygon, false);
        }
        return this;
    }

    /** {@linkplain #cut Cuts} out a shape on every floor, and sets its cost. */
    public NavMesh setCost(Shape shape, double cost) {
        MeshState.requireCost(cost);
        for (int polygon : cut(shape)) {
            state.setCost(polygon, cost);
        }
        return this;
    }

    /** Adds a door of the kind {@value Door#DEFAULT_KIND}, as {@link #door(Shape, String)} does. */
    public Door door(Shape shape) {
        return door(shape, Door.DEFAULT_KIND);
    }

    /** {@linkplain #cut Cuts} out a shape on every floor, and makes it a door, shut. It should reach from wall to wall. */
    public Door door(Shape shape, String kind) {
        return door(cut(shape), kind);
    }

    /**
     * Makes some polygons a door, shut. Its cost is in world units.
     *
     * @throws IllegalArgumentException if they have no area, one is part of another door, or the kind is empty
     */
    public Door door(int[] polygons, String kind) {
        double area = 0;
        double x = 0;
        double y = 0;
        for (int polygon : polygons) {
            if (cornerCount(polygon) > 0) {
                area += geometry().doubleArea(polygon);
                x += geometry().doubleArea(polygon) * geometry().middle(polygon, 0);
                y += geometry().doubleArea(polygon) * geometry().middle(polygon, 1);
            }
        }
        if (area == 0) {
            throw new IllegalArgumentException(
                    "The door covers none of the mesh. Give it a shape that lies on the floor.");
        }
        return state.addDoor(kind, x / area, y / area, polygons);
    }

    /** Returns the door that a polygon is part of, or null. */
    public @Nullable Door doorOf(int polygon) {
        return state.door(require(polygon));
    }

    /** Adds a link between points of the lowest floor, as the other {@code link} does. */
    public NavLink link(double fromX, double fromY, double toX, double toY, double cost, String kind) {
        return link(fromX, fromY, Double.NaN, toX, toY, Double.NaN, cost, kind);
    }

    /**
     * Adds a link, open and two-way. Each end moves to the nearest point of the mesh.
     *
     * @param cost the whole cost of crossing, in world units, from 0 to 1,000,000
     * @throws IllegalArgumentException if an end is more than two scales from the mesh, the cost is out of range or the kind
     *     is empty
     */
    public NavLink link(
            double fromX,
            double fromY,
            double fromHeight,
            double toX,
            double toY,
            double toHeight,
            double cost,
            String kind) {
        double[] ends = {fromX, fromY, fromHeight, toX, toY, toHeight};
        Geometry mesh = geometry();
        for (int at = 0; at < ends.length; at += 3) {
            double x = ends[at];
            double y = ends[at + 1];
            int polygon = Locator.nearest(mesh, Passable.ALL, x, y, ends[at + 2], Locator.DROP, 2 * mesh.scale);
            if (polygon == NONE) {
                throw new IllegalArgumentException("A link's " + (at == 0 ? "start" : "end") + " at " + x + "," + y
                        + " is off the mesh. Move it onto the floor, or use snap() to find the nearest point.");
            }
            ends[at] = mesh.nearestX(polygon, x, y);
            ends[at + 1] = mesh.nearestY(polygon, x, y);
            ends[at + 2] = Ground.height(mesh, polygon, x, y);
        }
        return state.addLink(kind, ends, cost);
    }

    @Override
    public String toString() {
        return "mesh of " + polygonCount() + (polygonCount() == 1 ? " polygon" : " polygons");
    }

    private int[] cut(Shape shape) {
        return cut(shape, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    private Geometry geometry() {
        return state.geometry();
    }

    private int require(int polygon) {
        if (polygon < 0 || polygon >= polygonCount()) {
            throw new IndexOutOfBoundsException("There is no polygon " + polygon + ". Use 0 to " + (polygonCount() - 1)
                    + (polygon == NONE ? ", and check for NONE after looking one up." : "."));
        }
        return polygon;
    }

    private int slot(int polygon, int corner) {
        if (corner < 0 || corner >= cornerCount(polygon)) {
            throw new IndexOutOfBoundsException(
                    "Polygon " + polygon + " has no corner " + corner + ". It has " + cornerCount(polygon) + ".");
        }
        return geometry().starts[polygon] + corner;
    }
}
