package dev.wits.nav.internal.cells;

import dev.wits.nav.Movement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid's links, as arcs between {@linkplain Steps#pack packed} cells. Link n is arc 2n from its start to its end, and
 * arc 2n + 1 back. Both are always listed, so the arcs into a cell are the {@linkplain #reverse reverses} of those out
 * of it. A change to a link is in the journal as a cost edit at each end.
 */
public final class CellLinks {
    /** No arc. */
    public static final int NONE = CellIndex.NONE;

    /** Mending a field relies on every move having some cost. */
    private static final double MIN_COST = 0.001;

    private static final class State {
        final String kind;
        boolean open;
        boolean oneWay;
        double cost;

        State(String kind) {
            this.kind = kind;
        }
    }

    private final CellGrid grid;
    private final CellIndex arcs = new CellIndex();
    private final List<State> links = new ArrayList<>();
    private @Nullable CellBits ends;

    CellLinks(CellGrid grid) {
        this.grid = grid;
    }

    /** Adds a link, closed. */
    public void add(String kind, int from, int to) {
        if (ends == null) {
            ends = new CellBits(grid.width(), grid.height());
        }
        ends.set(Steps.x(from), Steps.y(from), true);
        ends.set(Steps.x(to), Steps.y(to), true);
        arcs.add(from);
        arcs.add(to);
        links.add(new State(kind));
    }

    public void set(int link, boolean open, boolean oneWay, double cost) {
        State state = links.get(link);
        state.open = open;
        state.oneWay = oneWay;
        state.cost = Math.max(MIN_COST, cost);
        grid.journal().addCostEdit(grid.index(from(2 * link)));
        grid.journal().addCostEdit(grid.index(to(2 * link)));
    }

    /** Twice the number of links. */
    public int arcCount() {
        return arcs.size();
    }

    /** Whether any link, open or not, has an end at a cell of the grid. */
    public boolean isEnd(int x, int y) {
        return ends != null && ends.get(x, y);
    }

    /** The first arc out of a cell of the grid, or {@link #NONE}. */
    public int first(int x, int y) {
        return isEnd(x, y) ? arcs.first(Steps.pack(x, y)) : NONE;
    }

    /** The next arc out of the same cell, or {@link #NONE}. */
    public int next(int arc) {
        return arcs.next(arc);
    }

    public static int reverse(int arc) {
        return arc ^ 1;
    }

    /** The id of an arc's link. */
    public static int link(int arc) {
        return arc >> 1;
    }

    public int from(int arc) {
        return arcs.cell(arc);
    }

    public int to(int arc) {
        return arcs.cell(reverse(arc));
    }

    /** The whole cost of crossing, at least 0.001. The cost of the cell at the far end is not added. */
    public double cost(int arc) {
        return links.get(link(arc)).cost;
    }

    /** Whether the link is open, leads this way and is permitted. The caller checks that both ends are usable. */
    public boolean allows(int arc, Movement movement) {
        State state = links.get(link(arc));
        return state.open
                && !(state.oneWay && (arc & 1) != 0)
                && Passes.get().permitsLink(movement, link(arc), state.kind);
    }

    /** Whether a movement may use any link. */
    public boolean allowsAny(Movement movement) {
        for (int arc = 0; arc < arcCount(); arc += 2) {
            if (allows(arc, movement)) {
                return true;
            }
        }
        return false;
    }
}
