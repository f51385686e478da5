package dev.wits.nav.hex;

import dev.wits.nav.Door;
import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.NavLink;
import dev.wits.nav.RouteSearch;
import dev.wits.nav.Router;
import dev.wits.nav.Shape;
import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.hex.HexCover;
import dev.wits.nav.internal.hex.HexMap;
import dev.wits.nav.internal.hex.HexPlaces;
import dev.wits.nav.internal.hex.HexRouter;
import dev.wits.nav.internal.hex.HexSearch;
import dev.wits.nav.internal.hex.HexSweeps;
import dev.wits.nav.internal.hex.HexWalls;
import dev.wits.nav.internal.hex.Hexagons;
import dev.wits.nav.internal.portable.Doubles;
import dev.wits.nav.internal.space.GridPlaces;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lays hexagons over a game's world: converts between cells and world units, draws world shapes onto the grid, and lets bodies move
 * on it. The mapping is immutable; the grid is not.
 *
 * <p>The box round all the hexagons covers the world from its origin, (0, 0) unless set, towards greater x and y. Row 0 is always
 * the top row, so a map looks the same whichever way y points, and cells keep their neighbours.
 *
 * <p>As a {@link Space}, its places are the cells, and its scale is the least distance between two centres. It judges legs and places
 * to stand from the centres of the cells that hold the points, and refuses a radius of more than 16 cells. Routes are smooth, and come
 * from one finder at which threads take turns. Between two walls, a gap of one hexagon is only an edge wide: 0.577 of the spacing.
 *
 * <p>Doors and links are kept by the grid, so its finders and fields use them. Their positions are in the world units of the space
 * that made them, so set the origin first.
 */
public final class HexSpace implements Space {
    // How near a disc, and a line, must come to a door to meet it, as shares of the scale.
    private static final double BRUSH = 0.05;
    private static final double HAIR = 1e-6;

    private final HexGrid grid;
    private final HexMap map;
    private final Hexagons shape;
    private final double originX;
    private final double originY;

    /** The world's y at the top of the map. */
    private final double top;

    /** 1 if the world's y points down, and -1 if up. */
    private final double down;

    private final HexWalls walls;
    private final HexRouter.Shared planner;

    private HexSpace(HexGrid grid, Hexagons shape, double down, double originX, double originY) {
        if (!Double.isFinite(originX) || !Double.isFinite(originY)) {
            throw new IllegalArgumentException(
                    "A grid's origin cannot be " + originX + "," + originY + ". Use finite numbers.");
        }
        this.grid = grid;
        this.shape = shape;
        this.down = down;
        this.originX = originX;
        this.originY = originY;
        map = grid.map;
        top = originY + (down < 0 ? shape.height(grid.width(), grid.height()) : 0);
        walls = new HexWalls(map, shape, originX, top, down);
        planner = new HexRouter.Shared(map, shape);
    }

    /**
     * Maps regular hexagons to a world whose y points down, as on a screen or in Tiled.
     *
     * @param spacing the distance between neighbouring centres in world units, above 0
     */
    public static HexSpace yDown(HexGrid grid, double spacing) {
        return new HexSpace(grid, Hexagons.regular(grid.layout(), requireSize(spacing)), 1, 0, 0);
    }

    /**
     * Maps regular hexagons to a world whose y points up, as in libGDX or Box2D.
     *
     * @param spacing the distance between neighbouring centres in world units, above 0
     */
    public static HexSpace yUp(HexGrid grid, double spacing) {
        return new HexSpace(grid, Hexagons.regular(grid.layout(), requireSize(spacing)), -1, 0, 0);
    }

    /** Returns this mapping with the corner of least x and y, of the box round the hexagons, at a point of the world. */
    public HexSpace withOrigin(double x, double y) {
        return new HexSpace(grid, shape, down, x, y);
    }

    /**
     * Returns this mapping for hexagons that are squashed or stretched, as tiles often are. A step still costs the same in all six
     * directions. The three sizes are those that Tiled asks for, in world units.
     *
     * @param width with {@code height}, the size of the box round one hexagon
     * @param side the length of its two upright edges, up to the height; or with flat tops, of its two level ones, up to the width
     * @throws IllegalArgumentException if a size is out of range
     */
    public HexSpace withCellSize(double width, double height, double side) {
        boolean pointy = map.layout.isPointyTop();
        double length = requireSize(pointy ? height : width);
        if (!(side >= 0 && side <= length)) {
            throw new IllegalArgumentException("A hexagon's side cannot be " + side + ". Use a length from 0 to its "
                    + (pointy ? "height, " : "width, ") + length + ".");
        }
        Hexagons sized = new Hexagons(map.layout, requireSize(pointy ? width : height), length, side);
        return new HexSpace(grid, sized, down, originX, originY);
    }

    private static double requireSize(double size) {
        if (!(size >= 1e-9 && size <= 1e9)) {
            throw new IllegalArgumentException(
                    "A hexagon cannot be " + size + " world units across. Use a size from 1e-9 to 1e9.");
        }
        return size;
    }

    /** Returns the grid. */
    public HexGrid grid() {
        return grid;
    }

    /** Returns the width of the box round all the hexagons, in world units. */
    public double width() {
        return shape.width(grid.width(), grid.height());
    }

    /** Returns the height of the box round all the hexagons, in world units. */
    public double height() {
        return shape.height(grid.width(), grid.height());
    }

    /** Returns the column of the hexagon that holds a point of the world. It may be off the grid, and is not wrapped. */
    public int cellX(double worldX, double worldY) {
        return GridPlaces.column(placeAt(worldX, worldY));
    }

    /** Returns the row of the hexagon that holds a point of the world. It may be off the grid, and is not wrapped. */
    public int cellY(double worldX, double worldY) {
        return GridPlaces.row(placeAt(worldX, worldY));
    }

    /** Returns the world x of a cell's centre. The cell may be off the grid. */
    public double worldX(int x, int y) {
        return originX + shape.centerX(x, y);
    }

    /** Returns the world y of a cell's centre. The cell may be off the grid. */
    public double worldY(int x, int y) {
        return top + down * shape.centerY(x, y);
    }

    /** Returns a cell's outline, to draw it or to put a door on it. The edge from corner n to the next faces direction n. */
    public Shape hexagon(int x, int y) {
        double[] corners = new double[12];
        for (int corner = 0; corner < 6; corner++) {
            corners[2 * corner] = worldX(x, y) + shape.cornerX(corner);
            corners[2 * corner + 1] = worldY(x, y) + down * shape.cornerY(corner);
        }
        return Shape.polygon(corners);
    }

    /** Makes a wall of every cell that a shape covers. */
    public HexSpace block(Shape area) {
        return forEachCell(area, (x, y) -> grid.setBlocked(x, y, true));
    }

    /** Opens every cell that a shape covers, even one that another shape blocked. */
    public HexSpace open(Shape area) {
        return forEachCell(area, (x, y) -> grid.setBlocked(x, y, false));
    }

    /** Sets the {@linkplain HexGrid#setCost cost} of every cell that a shape covers. */
    public HexSpace setCost(Shape area, double cost) {
        return forEachCell(area, (x, y) -> grid.setCost(x, y, cost));
    }

    /** Visits each cell that a shape overlaps, once, but not one that it only touches. Cells beyond the grid's edges are left out. */
    public HexSpace forEachCell(Shape area, CellVisitor visitor) {
        double[] points = area.corners();
        for (int i = 0; i < points.length; i += 2) {
            points[i] -= originX;
            points[i + 1] = below(points[i + 1]);
        }
        HexCover.visit(map, shape, points, area.radius(), visitor);
        return this;
    }

    /** Adds a door of the kind {@value Door#DEFAULT_KIND}, as {@link #door(Shape, String)} does. */
    public Door door(Shape area) {
        return door(area, Door.DEFAULT_KIND);
    }

    /**
     * Adds a door, shut, on every cell that a shape covers. Walls under it stay walls, so {@link #open} a doorway first. A route pays
     * a shut door's cost on the step that enters it.
     *
     * @throws IllegalArgumentException if the shape covers no cell, or the kind is empty
     */
    public Door door(Shape area, String kind) {
        CellList cells = new CellList();
        double[] sum = new double[2];
        forEachCell(area, (x, y) -> {
            cells.add(Steps.pack(x, y));
            sum[0] += worldX(x, y);
            sum[1] += worldY(x, y);
        });
        return map.passages.addDoor(cells, sum[0] / cells.size, sum[1] / cells.size, kind);
    }

    /**
     * Adds a link, open and two-way, between the cells that hold two points of the world.
     *
     * @param cost the whole cost of crossing, in steps, from 0 to 1,000,000
     * @throws IllegalArgumentException if an end is off the grid, both are in one cell, the cost is out of range or the kind is empty
     */
    public NavLink link(double fromX, double fromY, double toX, double toY, double cost, String kind) {
        return map.passages.addLink(this, fromX, fromY, toX, toY, cost, kind);
    }

    @Override
    public List<Door> doors() {
        return map.passages.doors();
    }

    @Override
    public List<NavLink> links() {
        return map.passages.links();
    }

    /**
     * {@inheritDoc}
     *
     * <p>A disc with a radius also meets a door that it misses by less than a twentieth of the scale. Between two corners a body has no
     * room to slide past a door that it only brushes.
     */
    @Override
    public @Nullable Door shutDoorOn(double fromX, double fromY, double toX, double toY, double radius) {
        if (!map.grid.doors().isAnyShut()) {
            return null;
        }
        double reach = shape.requireRadius(radius) + (radius > 0 ? BRUSH : HAIR) * shape.scale;
        // Past an edge that does not wrap there is no door, however far the leg goes.
        double length = Math.abs(toX - fromX) + Math.abs(toY - fromY);
        double useful = Math.abs(fromX - originX) + Math.abs(below(fromY)) + width() + height() + 2 * reach;
        double share = length <= useful || grid.wrapsX() || grid.wrapsY() ? 1 : useful / length;
        double endX = fromX + share * (toX - fromX);
        double endY = fromY + share * (toY - fromY);
        long met = HexSweeps.earliest(
                shape, map.shutDoors, fromX - originX, below(fromY), endX - originX, below(endY), reach);
        return met == NOWHERE
                ? null
                : doors().get(map.grid.doors().shutAt(GridPlaces.column(met), GridPlaces.row(met)));
    }

    /**
     * {@inheritDoc}
     *
     * <p>The answer is the same both ways. A disc may touch a wall. With no radius, the rule is that of {@link HexGrid#isClear}.
     */
    @Override
    public boolean canSweep(double fromX, double fromY, double toX, double toY, double radius) {
        return HexSweeps.isClear(
                shape,
                map.solids,
                fromX - originX,
                below(fromY),
                toX - originX,
                below(toY),
                shape.requireRadius(radius));
    }

    @Override
    public double scale() {
        return shape.scale;
    }

    @Override
    public long version() {
        return grid.version();
    }

    @Override
    public Router router() {
        return new HexRouter(this, planner);
    }

    @Override
    public RouteSearch search() {
        return new HexSearch(this, map, shape);
    }

    @Override
    public boolean isClear(double fromX, double fromY, double toX, double toY, double radius) {
        long from = placeAt(fromX, fromY);
        long to = placeAt(toX, toY);
        return HexPlaces.isLeg(
                shape,
                map.walls,
                GridPlaces.column(from),
                GridPlaces.row(from),
                GridPlaces.column(to),
                GridPlaces.row(to),
                shape.requireRadius(radius));
    }

    @Override
    public long nearestPlace(double x, double y, double radius) {
        // Shut doors count as walls unless that leaves no cell, since the agent may be one that cannot open them.
        long place = HexPlaces.nearest(shape, map.solids, x - originX, below(y), shape.requireRadius(radius));
        return place != NOWHERE ? place : HexPlaces.nearest(shape, map.walls, x - originX, below(y), radius);
    }

    @Override
    public boolean visitWalls(WallProbe probe, double range) {
        return walls.visit(probe, range);
    }

    @Override
    public boolean canTouch(double x, double y, double goalX, double goalY) {
        long goal = placeAt(goalX, goalY);
        return grid.isSolid(GridPlaces.column(goal), GridPlaces.row(goal)) || canSweep(x, y, goalX, goalY, 0);
    }

    @Override
    public double standoff(double radius) {
        return shape.standoff(radius);
    }

    @Override
    public double offsetX(double from, double to) {
        return grid.wrapsX() ? shortest(to - from, (worldX(2, 0) - worldX(0, 0)) / 2 * grid.width()) : to - from;
    }

    @Override
    public double offsetY(double from, double to) {
        return grid.wrapsY() ? shortest(to - from, (worldY(0, 2) - worldY(0, 0)) / 2 * grid.height()) : to - from;
    }

    @Override
    public long placeAt(double x, double y) {
        return shape.placeAt(x - originX, below(y));
    }

    @Override
    public double placeX(long place) {
        return worldX(GridPlaces.column(place), GridPlaces.row(place));
    }

    @Override
    public double placeY(long place) {
        return worldY(GridPlaces.column(place), GridPlaces.row(place));
    }

    @Override
    public long wrapPlace(long place) {
        return GridPlaces.of(grid.wrapX(GridPlaces.column(place)), grid.wrapY(GridPlaces.row(place)));
    }

    /** How far a world y lies below the top of the map. */
    private double below(double worldY) {
        return (worldY - top) * down;
    }

    private static double shortest(double offset, double period) {
        return offset - period * Doubles.rint(offset / period);
    }
}
