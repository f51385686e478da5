package dev.wits.nav.internal.search;

import dev.wits.nav.internal.cells.CellBox;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.Work;
import java.util.Arrays;

/**
 * What links cost in one search's whole units, and an estimate of the cost to the goal that allows for them.
 *
 * <p>Only a <em>shortcut</em>, which costs less than walking between its ends on open ground, can beat the usual estimate.
 * The greater of two bounds takes its place. One is the cost with no walls, by way of any shortcuts; when those are
 * many, all that begin in one part of the map count as beginning anywhere in their bounding box. The other is the usual
 * estimate, scaled down as far as the best shortcut needs. No step or link lowers either by more than it costs, so a
 * search's keys never fall.
 */
final class LinkCosts {
    private static final int PARTS_ACROSS = 4;
    private static final int GROUPS = PARTS_ACROSS * PARTS_ACROSS;
    private static final long NEVER = Long.MAX_VALUE / 2;

    private final CellGrid grid;
    private final Arcs arcs;
    private final Work work;
    private long[] prices = {};

    /** The total at which each arc last gave its far end a better entry. */
    private long[] arrivals = {};

    private final CellList shortcuts = new CellList();
    private final CellBox goal = new CellBox();
    private final CellBox point = new CellBox();

    // For each group of shortcuts: where they begin, and the least cost to the goal from there.
    private final CellBox[] boxes = new CellBox[GROUPS];
    private final long[] onward = new long[GROUPS];

    /** A bit for each group that can be better than walking. */
    private int useful;

    private long straight;
    private long diagonal;
    private long scaledStraight;
    private long scaledDiagonal;

    LinkCosts(CellGrid grid, Arcs arcs, Work work) {
        this.grid = grid;
        this.arcs = arcs;
        this.work = work;
        Arrays.setAll(boxes, group -> new CellBox());
    }

    /**
     * Sets up for a search whose steps into the cheapest cell cost so much. With no diagonal steps, a diagonal costs two
     * straight ones. Prices are multiples of 8.
     */
    void prepare(int goalX, int goalY, long straightStep, long diagonalStep) {
        straight = straightStep;
        diagonal = diagonalStep;
        goal.set(goalX, goalY, goalX, goalY);
        if (prices.length < arcs.capacity()) {
            prices = new long[arcs.capacity()];
            arrivals = new long[arcs.capacity()];
        }
        shortcuts.size = 0;
        double scale = 1;
        for (int i = 0; i < arcs.usable.size; i++) {
            int arc = arcs.usable.items[i];
            prices[arc] = Math.max(8, (long) (arcs.cost(arc) / grid.minCost() * straight + 4) & ~7L);
            arrivals[arc] = -1;
            long walk = distance(arcs.from(arc), boxOf(arcs.to(arc)));
            if (prices[arc] < walk) {
                shortcuts.add(arc);
                scale = Math.min(scale, prices[arc] * (1 - 1e-12) / walk);
            }
        }
        scaledStraight = (long) (straight * scale);
        scaledDiagonal = Math.min(2 * scaledStraight, (long) (diagonal * scale));
        work.spent += (long) Work.ARC * (arcs.usable.size + GROUPS / 2L * shortcuts.size);
        groupShortcuts();
        settleGroups();
    }

    long price(int arc) {
        return prices[arc];
    }

    void noteArrival(int arc, long total) {
        arrivals[arc] = total;
    }

    /** The arc by which a cell got its entry, which is given, or {@link Arcs#NONE} if that was by a step. */
    int arrivalAt(int x, int y, long total) {
        int arc = arcs.first(x, y, true);
        while (arc != Arcs.NONE && arrivals[arc] != total) {
            arc = arcs.next(arc, true);
        }
        return arc;
    }

    /** Roughly what the estimates of one node add to its work. */
    int workPerNode() {
        return Work.ARC * (1 + Integer.bitCount(useful));
    }

    long estimate(int x, int y) {
        long least = distance(x, y, goal, straight, diagonal);
        for (int groups = useful; groups != 0; groups &= groups - 1) {
            int group = Integer.numberOfTrailingZeros(groups);
            if (onward[group] < least) {
                least = Math.min(least, onward[group] + distance(x, y, boxes[group], straight, diagonal));
            }
        }
        return useful == 0 ? least : Math.max(least, distance(x, y, goal, scaledStraight, scaledDiagonal));
    }

    private void groupShortcuts() {
        for (CellBox box : boxes) {
            box.clear();
        }
        for (int i = 0; i < shortcuts.size; i++) {
            int from = arcs.from(shortcuts.items[i]);
            boxes[groupOf(i)].add(Steps.x(from), Steps.y(from));
        }
    }

    /** Dijkstra's algorithm over the groups, backwards from the goal. */
    private void settleGroups() {
        Arrays.fill(onward, NEVER);
        useful = 0;
        offerWayThrough(goal, 0);
        for (int unsettled = (1 << GROUPS) - 1; unsettled != 0; ) {
            int best = Integer.numberOfTrailingZeros(unsettled);
            for (int group = best + 1; group < GROUPS; group++) {
                best = (unsettled >>> group & 1) != 0 && onward[group] < onward[best] ? group : best;
            }
            if (onward[best] == NEVER) {
                return;
            }
            unsettled &= ~(1 << best);
            if (beatsWalking(best)) {
                useful |= 1 << best;
                offerWayThrough(boxes[best], onward[best]);
            }
        }
    }

    private boolean beatsWalking(int group) {
        CellBox box = boxes[group];
        long across = (box.right - box.left + box.bottom - box.top) * straight;
        return onward[group] < distance(box.left, box.top, goal, straight, diagonal) + across;
    }

    private void offerWayThrough(CellBox box, long costFromBox) {
        for (int i = 0; i < shortcuts.size; i++) {
            int arc = shortcuts.items[i];
            int group = groupOf(i);
            onward[group] = Math.min(onward[group], prices[arc] + distance(arcs.to(arc), box) + costFromBox);
        }
    }

    private int groupOf(int shortcut) {
        if (shortcuts.size <= GROUPS) {
            return shortcut;
        }
        int from = arcs.from(shortcuts.items[shortcut]);
        return Steps.y(from) * PARTS_ACROSS / grid.height() * PARTS_ACROSS
                + Steps.x(from) * PARTS_ACROSS / grid.width();
    }

    private CellBox boxOf(int cell) {
        point.set(Steps.x(cell), Steps.y(cell), Steps.x(cell), Steps.y(cell));
        return point;
    }

    private long distance(int cell, CellBox box) {
        return distance(Steps.x(cell), Steps.y(cell), box, straight, diagonal);
    }

    private long distance(int x, int y, CellBox box, long perStraight, long perDiagonal) {
        int dx = gap(x, box.left, box.right, grid.wrapsX() ? grid.width() : Integer.MAX_VALUE);
        int dy = gap(y, box.top, box.bottom, grid.wrapsY() ? grid.height() : Integer.MAX_VALUE);
        return Math.max(dx, dy) * perStraight + Math.min(dx, dy) * (perDiagonal - perStraight);
    }

    private static int gap(int at, int low, int high, int around) {
        int gap = Math.max(0, Math.max(low - at, at - high));
        return Math.min(gap, around - (high - low) - gap);
    }
}
