package dev.wits.nav;

import dev.wits.nav.internal.cells.CellDoors;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Clearance;
import dev.wits.nav.internal.cells.Segments;
import dev.wits.nav.internal.cells.Sweeps;
import dev.wits.nav.internal.portable.Doubles;
import dev.wits.nav.internal.space.GridPlaces;
import dev.wits.nav.internal.space.GridRouter;
import dev.wits.nav.internal.space.GridSearch;
import dev.wits.nav.internal.space.GridWalls;
import dev.wits.nav.internal.space.LazyFinder;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lays a grid over a game's world: converts between cells and world units, and draws world shapes onto the grid.
 *
 * <p>The grid covers the world from its origin, (0, 0) unless set, towards greater x and y. Row 0 is always the top row,
 * so where y points up it is the row of greatest y. The mapping is immutable; the grid is not.
 *
 * <p>As a {@link Space}, its places are the cells and its scale is their size. It judges legs and places to stand from
 * the centres of the cells that hold the points, and refuses a radius of more than 100 cells.
 *
 * <p>Doors and links are kept by the grid, so its finders and fields use them. Their positions are in the world units of
 * the space that made them, so set the origin first.
 */
public final class GridSpace implements Space {
    /** Receives the cells that a shape covers. */
    @FunctionalInterface
    public interface CellVisitor {
        /** Called once for each cell. */
        void visit(int x, int y);
    }

    private final Grid grid;
    private final double cellSize;
    private final boolean yUp;
    private final double originX;
    private final double originY;
    private final Supplier<PathFinder> finders;
    private final Movement movement;

    private GridSpace(
            Grid grid,
            double cellSize,
            boolean yUp,
            double originX,
            double originY,
            Supplier<PathFinder> finders,
            Movement movement) {
        if (!(cellSize >= 1e-9 && cellSize <= 1e9)) {
            throw new IllegalArgumentException(
                    "A cell cannot be " + cellSize + " world units wide. Use a size from 1e-9 to 1e9.");
        }
        if (!Double.isFinite(originX) || !Double.isFinite(originY)) {
            throw new IllegalArgumentException(
                    "A grid's origin cannot be " + originX + "," + originY + ". Use finite numbers.");
        }
        this.grid = grid;
        this.cellSize = cellSize;
        this.yUp = yUp;
        this.originX = originX;
        this.originY = originY;
        this.finders = finders;
        this.movement = movement;
    }

    /**
     * Maps a world whose y points down, as on a screen or in Tiled.
     *
     * @param cellSize the side of a cell in world units, above 0
     */
    public static GridSpace yDown(Grid grid, double cellSize) {
        return new GridSpace(grid, cellSize, false, 0, 0, new LazyFinder(grid), Movement.EIGHT_WAY);
    }

    /**
     * Maps a world whose y points up, as in libGDX or Box2D.
     *
     * @param cellSize the side of a cell in world units, above 0
     */
    public static GridSpace yUp(Grid grid, double cellSize) {
        return new GridSpace(grid, cellSize, true, 0, 0, new LazyFinder(grid), Movement.EIGHT_WAY);
    }

    /** Returns this mapping with the grid's corner of least x and y at a point of the world. */
    public GridSpace withOrigin(double x, double y) {
        return new GridSpace(grid, cellSize, yUp, x, y, finders, movement);
    }

    /**
     * Returns this mapping with the game's own finders for its {@linkplain #router routers}. Without them, routes are
     * 8-way and come from one finder of the space's own, at which threads take turns.
     *
     * @param finders returns the calling thread's finder, as a {@code ThreadLocal}'s {@code get} does. All must be on this
     *     grid. The steps and corner rule are those of the first; other settings are overwritten for each route.
     * @throws IllegalArgumentException if the finder is on another grid
     */
    public GridSpace withFinders(Supplier<PathFinder> finders) {
        PathFinder first = finders.get();
        if (first.grid() != grid) {
            throw new IllegalArgumentException("The finder and the space are on different grids. Make both from one.");
        }
        return new GridSpace(grid, cellSize, yUp, originX, originY, finders, first.movement());
    }

    /** Returns the grid. */
    public Grid grid() {
        return grid;
    }

    /** Returns the side of a cell in world units. Divide a radius in world units by it to get one in cells. */
    public double cellSize() {
        return cellSize;
    }

    /** Returns the column that holds a world x. It may be off the grid, and is not wrapped. */
    public int cellX(double worldX) {
        return floor(toGridX(worldX));
    }

    /** Returns the row that holds a world y. It may be off the grid, and is not wrapped. */
    public int cellY(double worldY) {
        int row = floor((worldY - originY) / cellSize);
        return yUp ? grid.height() - 1 - row : row;
    }

    /** Returns the world x of a column's centre. A fraction of a column lands between centres. */
    public double worldX(double cellX) {
        return originX + (cellX + 0.5) * cellSize;
    }

    /** Returns the world y of a row's centre. A fraction of a row lands between centres. */
    public double worldY(double cellY) {
        return originY + (yUp ? grid.height() - 0.5 - cellY : cellY + 0.5) * cellSize;
    }

    /** Makes a wall of every cell that a shape covers. */
    public GridSpace block(Shape shape) {
        return forEachCell(shape, (x, y) -> grid.setBlocked(x, y, true));
    }

    /** Opens every cell that a shape covers, even one that another shape blocked. */
    public GridSpace open(Shape shape) {
        return forEachCell(shape, (x, y) -> grid.setBlocked(x, y, false));
    }

    /** Sets the {@linkplain Grid#setCost cost} of every cell that a shape covers. */
    public GridSpace setCost(Shape shape, double cost) {
        return forEachCell(shape, (x, y) -> grid.setCost(x, y, cost));
    }

    /** Visits each cell that a shape covers, once. Parts of the shape beyond the grid's edges are left out. */
    public GridSpace forEachCell(Shape shape, CellVisitor visitor) {
        shape.rasterize(this, visitor);
        return this;
    }

    /** Adds a door of the kind {@value Door#DEFAULT_KIND}, as {@link #door(Shape, String)} does. */
    public Door door(Shape shape) {
        return door(shape, Door.DEFAULT_KIND);
    }

    /**
     * Adds a door, shut, on every cell that a shape covers. Walls under it stay walls, so {@link #open} a doorway first.
     * Where doors overlap, a cell is as closed as the most closed of them, and their costs add up. A line along the
     * cells' edges takes the cells on its side of greater x or y.
     *
     * @throws IllegalArgumentException if the shape covers no cell, or the kind is empty
     */
    public Door door(Shape shape, String kind) {
        return grid.passages().addDoor(this, shape.offCellEdges(cellSize), kind);
    }

    /**
     * Adds a link, open and two-way, between the cells that hold two points of the world.
     *
     * @param cost the whole cost of crossing, in cells, from 0 to 1,000,000
     * @throws IllegalArgumentException if an end is off the grid, both are in one cell, the cost is out of range or the
     *     kind is empty
     */
    public NavLink link(double fromX, double fromY, double toX, double toY, double cost, String kind) {
        return grid.passages().addLink(this, fromX, fromY, toX, toY, cost, kind);
    }

    @Override
    public List<Door> doors() {
        return grid.passages().doors();
    }

    @Override
    public List<NavLink> links() {
        return grid.passages().links();
    }

    @Override
    public @Nullable Door shutDoorOn(double fromX, double fromY, double toX, double toY, double radius) {
        double cells = requireSweep(fromX, fromY, toX, toY, radius);
        int door =
                Sweeps.firstShutDoor(grid.cells(), toGridX(fromX), toGridY(fromY), toGridX(toX), toGridY(toY), cells);
        return door == CellDoors.NONE ? null : doors().get(door);
    }

    /**
     * {@inheritDoc}
     *
     * <p>The answer is exact, and the same both ways. A disc may touch a wall. With no radius, this is {@link LineOfSight}.
     */
    @Override
    public boolean canSweep(double fromX, double fromY, double toX, double toY, double radius) {
        double cells = requireSweep(fromX, fromY, toX, toY, radius);
        return Sweeps.isClear(grid.cells(), toGridX(fromX), toGridY(fromY), toGridX(toX), toGridY(toY), cells);
    }

    @Override
    public double scale() {
        return cellSize;
    }

    @Override
    public long version() {
        return grid.version();
    }

    @Override
    public Router router() {
        return new GridRouter(this, finders, movement);
    }

    @Override
    public RouteSearch search() {
        return new GridSearch(this, grid.cells());
    }

    @Override
    public boolean isClear(double fromX, double fromY, double toX, double toY, double radius) {
        return GridPlaces.isClear(
                grid.cells(), movement, radius / cellSize, cellX(fromX), cellY(fromY), cellX(toX), cellY(toY));
    }

    @Override
    public long nearestPlace(double x, double y, double radius) {
        return GridPlaces.nearest(this, grid.cells(), x, y, radius / cellSize);
    }

    @Override
    public boolean visitWalls(WallProbe probe, double range) {
        return GridWalls.visit(this, grid.cells(), probe, range);
    }

    @Override
    public boolean fits(double x, double y, double radius) {
        return grid.fits(cellX(x), cellY(y), radius / cellSize);
    }

    @Override
    public boolean canTouch(double x, double y, double goalX, double goalY) {
        int column = cellX(goalX);
        int row = cellY(goalY);
        CellGrid cells = grid.cells();
        return cells.isSolid(column, row)
                || Segments.isClearBetween(cells, cells.clear(), Corners.CUT, 0, cellX(x), cellY(y), column, row);
    }

    @Override
    public double standoff(double radius) {
        return GridWalls.standoff(radius / cellSize) * cellSize;
    }

    @Override
    public double offsetX(double from, double to) {
        return grid.wrapsX() ? shortest(to - from, grid.width() * cellSize) : to - from;
    }

    @Override
    public double offsetY(double from, double to) {
        return grid.wrapsY() ? shortest(to - from, grid.height() * cellSize) : to - from;
    }

    @Override
    public long placeAt(double x, double y) {
        return GridPlaces.of(cellX(x), cellY(y));
    }

    @Override
    public double placeX(long place) {
        return worldX(GridPlaces.column(place));
    }

    @Override
    public double placeY(long place) {
        return worldY(GridPlaces.row(place));
    }

    @Override
    public long wrapPlace(long place) {
        return GridPlaces.of(grid.wrapX(GridPlaces.column(place)), grid.wrapY(GridPlaces.row(place)));
    }

    @Override
    public double legLength(long from, long to) {
        return Segments.length(
                GridPlaces.column(to) - GridPlaces.column(from), GridPlaces.row(to) - GridPlaces.row(from));
    }

    /** In cells from the grid's left edge. */
    double toGridX(double worldX) {
        return (worldX - originX) / cellSize;
    }

    /** In cells from the grid's top edge. */
    double toGridY(double worldY) {
        double rows = (worldY - originY) / cellSize;
        return yUp ? grid.height() - rows : rows;
    }

    /** Returns the radius in cells. */
    private double requireSweep(double fromX, double fromY, double toX, double toY, double radius) {
        if (Double.isNaN(fromX) || Double.isNaN(fromY) || Double.isNaN(toX) || Double.isNaN(toY)) {
            throw positionIsNaN();
        }
        return Clearance.requireRadius(radius / cellSize);
    }

    private static IllegalArgumentException positionIsNaN() {
        return new IllegalArgumentException("A position is NaN, so it lies in no cell. Check the game's physics.");
    }

    private static double shortest(double offset, double period) {
        return offset - period * Doubles.rint(offset / period);
    }

    /** Far enough from the ends of int's range that a caller can add to the result. */
    private static int floor(double cells) {
        if (Double.isNaN(cells)) {
            throw positionIsNaN();
        }
        return Doubles.floorWithin(cells, 1 << 30);
    }
}
