package dev.wits.nav.internal.finish;

import dev.wits.nav.Corners;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Segments;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.Query;
import dev.wits.nav.internal.query.Work;

/** Tests and prices the straight legs that a smooth route may be made of, and charges for that work. */
final class Legs {
    /** Costs that differ by less than this share differ by rounding error. */
    static final double TIE = 1e-12;

    /** So many times the least cost is dear. */
    private static final double DEAR = 1.1;

    /** A diagonal between the two cells that flank a corner is this far from it. */
    private static final double THIN = Steps.ROOT_TWO / 4;

    final RecentWalls walls = new RecentWalls();

    private final CellGrid grid;
    private final Query query;
    private final Work work;
    private CellBits usable;
    private CellBits open;
    private Corners corners = Corners.AVOID;
    private double radius;
    private int reach;
    private double minCost;
    private boolean uniform;
    private double areaPerCost;

    Legs(CellGrid grid, Query query, Work work) {
        this.work = work;
        this.grid = grid;
        this.query = query;
        usable = grid.open();
        open = usable;
    }

    /** Takes up the query and the map, neither of which may change until this is called again. */
    void use(CellBits usableCells, CellBits openCells) {
        usable = usableCells;
        open = openCells;
        corners = Segments.corners(query.movement);
        radius = query.movement.radius();
        reach = CellGrid.reach(radius);
        readCosts();
        areaPerCost = 2 * radius / minCost;
    }

    /** As {@link #use}, for pricing alone. */
    void readCosts() {
        minCost = grid.minCost();
        uniform = minCost == grid.maxCost();
    }

    /** The cells that the agent fits. */
    CellBits usable() {
        return usable;
    }

    boolean isUsable(int x, int y) {
        return grid.isSet(usable, x, y);
    }

    /** Which of the nine cells round one the agent fits, as {@link Steps#surroundings} gives them. */
    int surroundings(int x, int y) {
        return Steps.surroundings(grid, usable, grid.wrapX(x), grid.wrapY(y));
    }

    /** How many cells away a wall can keep the agent out of one. */
    int reach() {
        return reach;
    }

    /** Whether the agent nearly fills a cell, so that its tightest way round a corner is by the cell diagonally off it. */
    boolean fillsCell() {
        return radius > THIN && reach == 0 && corners == Corners.AVOID;
    }

    /** Whether the agent takes diagonal steps, and none that cut a corner. */
    boolean hasPlainDiagonals() {
        return corners == Corners.AVOID && query.movement.allowsDiagonals();
    }

    /** How many columns or rows a leg crosses, whichever is more. */
    static int span(int dx, int dy) {
        return Math.max(Math.abs(dx), Math.abs(dy));
    }

    /** Whether a cost is so far over the least that rival legs fail on cost more often than on walls, and are best priced first. */
    boolean isDear(double cost, double leastCost) {
        return !uniform && cost > DEAR * leastCost;
    }

    /** Whether all cells cost the same. */
    boolean isUniform() {
        return uniform;
    }

    /**
     * Whether steps in one direction always make a clear leg. They need not if they can cut a corner, leave a cell that another
     * agent overlaps or that is too near a forbidden one, or go half way round a grid that wraps.
     */
    boolean runsAreClear() {
        return corners == Corners.AVOID
                && query.others == null
                && query.forbidden.size == 0
                && !grid.wrapsX()
                && !grid.wrapsY();
    }

    /** No leg between these cells costs less. */
    double leastCost(int fromX, int fromY, int toX, int toY) {
        return Segments.length(toX - fromX, toY - fromY) * minCost;
    }

    /** Of one cell. */
    double costAt(int x, int y) {
        work.spent += Work.CELL;
        return grid.costAt(grid.wrapX(x), grid.wrapY(y));
    }

    /** Whether a leg's {@link #leastCost} is under a limit, which needs no square root. */
    boolean mayCostUnder(int dx, int dy, double limit) {
        return Segments.squaredLength(dx, dy) * minCost * minCost < limit * Math.abs(limit);
    }

    double cost(int fromX, int fromY, int toX, int toY) {
        return cost(fromX, fromY, toX, toY, Double.POSITIVE_INFINITY);
    }

    /** The cost of a leg or, if that is over a limit, perhaps infinity. The answer comes soonest if dear cells come first. */
    double cost(int fromX, int fromY, int toX, int toY, double limit) {
        return uniform ? leastCost(fromX, fromY, toX, toY) : price(fromX, fromY, toX, toY, false, limit);
    }

    /** As above, but reads the leg from its end. */
    double costBack(int toX, int toY, int fromX, int fromY, double limit) {
        return uniform ? leastCost(fromX, fromY, toX, toY) : price(toX, toY, fromX, fromY, true, limit);
    }

    /** Of the leg that ends at a point. */
    double costTo(CellRoute route, int point) {
        return cost(route.xs[point - 1], route.ys[point - 1], route.xs[point], route.ys[point]);
    }

    /** Of the legs between two points. */
    double cost(CellRoute route, int first, int last) {
        double cost = 0;
        for (int point = first + 1; point <= last; point++) {
            cost += costTo(route, point);
        }
        return cost;
    }

    /** A quick test, which misses many blocked legs. It is given the leg's {@link #leastCost}. */
    boolean seemsBlocked(int fromX, int fromY, int toX, int toY, double leastCost) {
        return walls.meet(fromX, fromY, toX - fromX, toY - fromY, leastCost * areaPerCost)
                && !mayCutCorner(toX - fromX, toY - fromY);
    }

    /** Whether the agent may go straight from one cell that it fits to another: by a clear line, or by a step that cuts a corner. */
    boolean isAllowed(int fromX, int fromY, int toX, int toY) {
        return (mayCutCorner(toX - fromX, toY - fromY)
                        && Steps.passes(corners, isUsable(fromX, toY), isUsable(toX, fromY)))
                || isClear(fromX, fromY, toX, toY);
    }

    /**
     * The answer is the same both ways, but comes sooner from the end that is nearer to a wall in the way. A leg spans under
     * half of a grid that wraps, so its two cells are enough to tell which way round it goes.
     */
    boolean isClear(int fromX, int fromY, int toX, int toY) {
        int dx = toX - fromX;
        int dy = toY - fromY;
        if ((dx == 0 && dy == 0)
                || (grid.wrapsX() && 2 * Math.abs(dx) >= grid.width())
                || (grid.wrapsY() && 2 * Math.abs(dy) >= grid.height())) {
            return false;
        }
        long wall = Segments.firstObstacle(grid, open, corners, radius, grid.wrapX(fromX), grid.wrapY(fromY), dx, dy);
        boolean clear = wall == Segments.NO_OBSTACLE;
        int row = clear ? dy : (int) (wall >> 32);
        work.spent += Work.LEG + (Math.abs(row) + 2L * reach) * Work.LEG_ROW;
        if (!clear) {
            walls.add(fromX + (int) wall, fromY + row);
        }
        return clear;
    }

    private double price(int x, int y, int otherX, int otherY, boolean backwards, double limit) {
        if (limit < 0) {
            return Double.POSITIVE_INFINITY;
        }
        double cost = Segments.cost(grid, grid.wrapX(x), grid.wrapY(y), otherX - x, otherY - y, backwards, limit);
        long slices = cost < 0 ? (long) -cost : span(otherX - x, otherY - y);
        work.spent += Work.LEG + slices * Work.LEG_CELL;
        return cost < 0 ? Double.POSITIVE_INFINITY : cost;
    }

    private boolean mayCutCorner(int dx, int dy) {
        return corners != Corners.AVOID && Math.abs(dx) == 1 && Math.abs(dy) == 1;
    }
}
