package dev.wits.nav.internal.hex;

import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.OpenList;
import org.jspecify.annotations.Nullable;

/**
 * Settles cells in order of their cost from some sources: Dijkstra's algorithm, or A* if it has an estimate. Clearing it takes
 * as long as the last flood did, whatever the size of the map. Cells are packed.
 */
public final class HexFlood {
    /** No cell. */
    public static final int NONE = -1;

    // A cell's mark tells how it was reached: from a source, by a step in a direction, or by an arc.
    private static final int SOURCE = 1;
    private static final int STEP = 2;
    private static final int ARC = STEP + 6;
    private static final int SETTLED = Integer.MIN_VALUE;

    /** The bits of a double that is not negative sort as it does. This makes 2,048 buckets of each doubling. */
    private static final long BUCKET = 1L << 41;

    private final Strides strides;
    private final HexMap map;
    private final double[] costs;
    private final int[] marks;
    private final CellList touched = new CellList();
    private final OpenList open = new OpenList();
    private @Nullable HexEstimate estimate;
    private boolean backwards;
    private double limit;

    public HexFlood(Strides strides) {
        this.strides = strides;
        map = strides.map;
        costs = new double[map.grid.width() * map.grid.height()];
        marks = new int[costs.length];
    }

    /**
     * Forgets the last flood.
     *
     * @param toSources whether costs are those of going to the sources, and not from them
     * @param most the greatest cost to reach
     */
    public void clear(boolean toSources, double most) {
        while (touched.size > 0) {
            marks[touched.items[--touched.size]] = 0;
        }
        open.clear(0, BUCKET);
        estimate = null;
        backwards = toSources;
        limit = most;
    }

    void guideBy(HexEstimate guide) {
        estimate = guide;
    }

    /** The cost is 0 or more. */
    public void addSource(int cell, double cost) {
        if (improves(cell, cost, SOURCE)) {
            open.push(key(cell, cost), cell);
        }
    }

    /** Settles the cheapest cell that is left and returns it, or {@link #NONE}. The caller then {@linkplain #expand expands} it. */
    public int settle() {
        for (long cell = open.pop(); cell != OpenList.NOTHING; cell = open.pop()) {
            if (!isSettled((int) cell)) {
                marks[map.index((int) cell)] |= SETTLED;
                return (int) cell;
            }
        }
        return NONE;
    }

    public void expand(int cell) {
        double cost = costs[map.index(cell)];
        // Of equal keys the last pushed is the first popped, so that must be the cell nearest to the straight line.
        int favorite = NONE;
        for (int direction = 0; direction < 6; direction++) {
            int next = map.neighbor(cell, direction);
            if (next == NONE || isSettled(next) || !strides.joins(cell, direction, next)) {
                continue;
            }
            double total = cost + (backwards ? strides.cost(next, cell) : strides.cost(cell, next));
            if (improves(next, total, STEP + direction)) {
                long key = key(next, total);
                if (estimate == null || key > open.key) {
                    open.push(key, next);
                } else if (favorite == NONE) {
                    favorite = next;
                } else {
                    boolean straighter = estimate.offLine(next) < estimate.offLine(favorite);
                    open.push(open.key, straighter ? favorite : next);
                    favorite = straighter ? next : favorite;
                }
            }
        }
        crossLinks(cell, cost);
        if (favorite != NONE) {
            open.push(open.key, favorite);
        }
    }

    private void crossLinks(int cell, double cost) {
        CellLinks links = map.grid.links();
        for (int arc = links.first(Steps.x(cell), Steps.y(cell)); arc != CellLinks.NONE; arc = links.next(arc)) {
            int end = links.to(arc);
            if (!isSettled(end)
                    && strides.allows(backwards ? CellLinks.reverse(arc) : arc)
                    && strides.isUsable(end)
                    && improves(end, cost + links.cost(arc), ARC + arc)) {
                open.push(key(end, cost + links.cost(arc)), end);
            }
        }
    }

    /** Keeps this flood out of a cell, which then reads as settled at an infinite cost. */
    void close(int cell) {
        touched.add(map.index(cell));
        costs[map.index(cell)] = Strides.NEVER;
        marks[map.index(cell)] = SETTLED | SOURCE;
    }

    private boolean improves(int cell, double cost, int mark) {
        int index = map.index(cell);
        if (cost > limit || (marks[index] != 0 && (marks[index] < 0 || cost >= costs[index]))) {
            return false;
        }
        if (marks[index] == 0) {
            touched.add(index);
        }
        costs[index] = cost;
        marks[index] = mark;
        return true;
    }

    private long key(int cell, double cost) {
        return Double.doubleToRawLongBits(estimate == null ? cost : cost + estimate.from(cell));
    }

    private boolean isSettled(int cell) {
        return marks[map.index(cell)] < 0;
    }

    /** Infinite for a cell that is not settled, or for {@link #NONE}. */
    public double cost(int cell) {
        return cell != NONE && isSettled(cell) ? costs[map.index(cell)] : Strides.NEVER;
    }

    /** The direction from a settled cell back towards its source, or none at the source or the end of a link. */
    public int directionBack(int cell) {
        int mark = marks[map.index(cell)] & ~SETTLED;
        return mark >= STEP && mark < ARC ? (mark - STEP + 3) % 6 : HexLayout.NO_DIRECTION;
    }

    /** The arc by which a settled cell was reached, or {@link CellLinks#NONE}. */
    public int arcTo(int cell) {
        int mark = marks[map.index(cell)] & ~SETTLED;
        return mark >= ARC ? mark - ARC : CellLinks.NONE;
    }

    /** Writes the way from a source to a settled cell. */
    public void trace(int end, CellRoute route) {
        route.startAt(Steps.x(end), Steps.y(end));
        int cell = end;
        while (marks[map.index(cell)] != (SETTLED | SOURCE)) {
            int x = Steps.x(cell);
            int y = Steps.y(cell);
            int arc = arcTo(cell);
            if (arc == CellLinks.NONE) {
                int back = directionBack(cell);
                int toX = map.layout.neighborX(x, y, back);
                int toY = map.layout.neighborY(x, y, back);
                route.addStep(toX - x, toY - y);
                cell = Steps.pack(Math.floorMod(toX, map.grid.width()), Math.floorMod(toY, map.grid.height()));
            } else {
                cell = map.grid.links().from(arc);
                route.addStep(Steps.x(cell) - x, Steps.y(cell) - y);
                route.markCrossing(route.size - 1, arc);
            }
        }
        route.reverseToStartAt(Steps.x(cell), Steps.y(cell));
        route.cost = cost(end);
    }
}
