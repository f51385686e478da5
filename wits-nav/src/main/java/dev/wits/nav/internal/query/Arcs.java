package dev.wits.nav.internal.query;

import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import java.util.Arrays;

/**
 * The ways across links that one query may use, numbered as in {@link CellLinks}. Later changes to the links do not show
 * here, and nor do new links.
 */
public final class Arcs {
    public static final int NONE = CellLinks.NONE;

    /** The arcs that may be used, in order. */
    public final CellList usable = new CellList();

    private final CellLinks links;
    private CellBits ends = new CellBits(0, 0);

    /** Zero for an arc that may not be used. */
    private double[] costs = {};

    private double totalCost;
    private double maxCost;

    public Arcs(CellLinks links) {
        this.links = links;
    }

    public void clear() {
        for (int i = 0; i < usable.size; i++) {
            costs[usable.items[i]] = 0;
            markEnds(usable.items[i], false);
        }
        usable.size = 0;
        totalCost = 0;
        maxCost = 0;
    }

    /** Takes the arcs that a movement allows between cells that the agent fits. */
    public void select(Movement movement, CellBits fits) {
        clear();
        if (costs.length < links.arcCount()) {
            costs = Arrays.copyOf(costs, links.arcCount());
            ends = ends.width == 0 ? new CellBits(fits.width, fits.height) : ends;
        }
        for (int arc = 0; arc < links.arcCount(); arc++) {
            if (has(fits, from(arc)) && has(fits, to(arc)) && links.allows(arc, movement)) {
                usable.add(arc);
                costs[arc] = links.cost(arc);
                totalCost += costs[arc];
                maxCost = Math.max(maxCost, costs[arc]);
                markEnds(arc, true);
            }
        }
    }

    public boolean isEmpty() {
        return usable.size == 0;
    }

    /** Every arc's number is below this. */
    public int capacity() {
        return costs.length;
    }

    /** The cells where a usable arc begins or ends. Only while there is such an arc. */
    public CellBits ends() {
        return ends;
    }

    /** The first usable arc out of a cell, or into it, or {@link #NONE}. */
    public int first(int x, int y, boolean inward) {
        return isEmpty() || !ends.get(x, y) ? NONE : usableFrom(links.first(x, y), inward);
    }

    /** The next usable arc out of the same cell, or into it, or {@link #NONE}. */
    public int next(int arc, boolean inward) {
        return usableFrom(links.next(inward ? CellLinks.reverse(arc) : arc), inward);
    }

    /** A packed cell. */
    public int from(int arc) {
        return links.from(arc);
    }

    /** A packed cell. */
    public int to(int arc) {
        return links.to(arc);
    }

    public double cost(int arc) {
        return costs[arc];
    }

    /** No route pays more than this for its links. */
    public double totalCost() {
        return totalCost;
    }

    public double maxCost() {
        return maxCost;
    }

    private int usableFrom(int outward, boolean inward) {
        for (int listed = outward; listed != NONE && listed < costs.length; listed = links.next(listed)) {
            int arc = inward ? CellLinks.reverse(listed) : listed;
            if (costs[arc] > 0) {
                return arc;
            }
        }
        return NONE;
    }

    private void markEnds(int arc, boolean present) {
        ends.set(Steps.x(from(arc)), Steps.y(from(arc)), present);
        ends.set(Steps.x(to(arc)), Steps.y(to(arc)), present);
    }

    private static boolean has(CellBits cells, int cell) {
        return cells.get(Steps.x(cell), Steps.y(cell));
    }
}
