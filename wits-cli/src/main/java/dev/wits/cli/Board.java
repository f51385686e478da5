package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.Momentum;
import dev.wits.nav.Movement;
import dev.wits.nav.Route;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A map's cells as the command counts them, whatever their shape, and one agent's routes, distances and sight among them. */
interface Board {
    /** How to search for a route. */
    record Search(
            boolean smooth,
            boolean nearest,
            boolean landmarks,
            @Nullable Momentum momentum) {}

    /**
     * A route, which may have no points.
     *
     * @param points they run on past any edge that wraps
     */
    record Way(Route.Status status, Route.Reason reason, double cost, double seconds, List<Cell> points) {}

    /** A cone of sight, in degrees. */
    record Cone(double facing, double angle) {}

    /** A map in which nothing says what blocks is refused. */
    static Board of(GameMap map, Movement movement, boolean wrap) {
        if (map.hexLayout().isPresent()) {
            map.hexGrid().setWrap(wrap, wrap);
            return new HexBoard(map.hexGrid(), movement.radius());
        }
        if (wrap && map.stagger().isPresent()) {
            throw new BadInput(
                    "--wrap does not go with a staggered map, whose edges run across its squares; leave it out");
        }
        map.grid().setWrap(wrap, wrap);
        return of(map, map.grid(), movement);
    }

    /** A map as it was read, or with no walls if nothing in it says what blocks. */
    static Board toShow(GameMap map) {
        if (!map.wallRule().isEmpty()) {
            return of(map, Movement.EIGHT_WAY, false);
        }
        return map.hexLayout()
                .<Board>map(layout -> new HexBoard(new HexGrid(layout, map.width(), map.height()), 0))
                .orElseGet(() -> of(map, new Grid(map.width(), map.height()), Movement.EIGHT_WAY));
    }

    static Board of(Grid grid, double radius) {
        return new SquareBoard(grid, Movement.EIGHT_WAY.withRadius(radius));
    }

    private static Board of(GameMap map, Grid grid, Movement movement) {
        SquareBoard squares = new SquareBoard(grid, movement);
        return map.stagger()
                .<Board>map(stagger -> new StaggeredBoard(squares, stagger))
                .orElse(squares);
    }

    int width();

    int height();

    /** Which rows or columns are shifted by half a cell, if any are. */
    @Nullable
    HexLayout layout();

    /** What its cells are called, in the plural. */
    String cellsName();

    boolean isBlocked(int x, int y);

    double cost(int x, int y);

    boolean hasCosts();

    /** The agent's, in cells. */
    double radius();

    /** Whether the agent can stand on a cell. */
    boolean fits(int x, int y);

    /** The cell of one of the map's points. */
    default Cell cellOf(GameMap.Point point) {
        return new Cell(point.x(), point.y());
    }

    default boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width() && cell.y() < height();
    }

    /** Brings a point of a route back onto the map. */
    default Cell wrap(Cell cell) {
        return new Cell(Math.floorMod(cell.x(), width()), Math.floorMod(cell.y(), height()));
    }

    /** Says why the agent cannot stand on a cell, or gives an empty text if it can. */
    default String obstacle(Cell cell) {
        if (isBlocked(cell.x(), cell.y())) {
            return "is a wall";
        }
        return fits(cell.x(), cell.y()) ? "" : "is too near a wall or an edge for radius " + Table.number(radius());
    }

    /** The cells under a leg of a route, with both ends. */
    List<Cell> line(Cell from, Cell to);

    /** Roughly the memory that a search takes. */
    double bytesFor(Search search);

    Way find(Cell start, Cell goal, Search search);

    /** Roughly the memory that {@link #distances} takes. */
    double bytesFor(int ends, boolean outward, double limit);

    /** The costs of going from the nearest of some cells, or to it. Those past the limit may be left out. */
    Distances.Lookup distances(List<Cell> ends, boolean outward, double limit);

    /** Visits what is seen, row by row. One view serves each viewer in turn, so memory does not grow with their number. */
    void look(Cell viewer, double radius, Cone cone, CellVisitor visitor);
}
