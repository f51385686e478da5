package dev.wits.nav.internal.cells;

import dev.wits.nav.CostOverlay;

/** An overlay's answers for one query. Each is checked and kept, so a dear or changeable overlay cannot upset a search. */
public final class ExtraCosts {
    /** The most that a cell can add. */
    static final double MOST = 1_000_000;

    private static final double FORBIDDEN = -1;

    /** The {@linkplain Steps#pack packed} cells that the overlay has forbidden so far in this query. */
    public final CellList forbidden = new CellList();

    private final CellGrid grid;
    private final CellValues known;
    private CostOverlay overlay = (x, y) -> 0;

    public ExtraCosts(CellGrid grid) {
        this.grid = grid;
        known = new CellValues(grid.width(), grid.height());
    }

    /** Starts a query. */
    public void begin(CostOverlay next) {
        overlay = next;
        known.clear();
        forbidden.size = 0;
    }

    /** Keeps a packed cell where the query starts from being forbidden. Call it before asking about any cell. */
    public void startAt(int cell) {
        int x = Steps.x(cell);
        int y = Steps.y(cell);
        if (known.get(x, y) == CellValues.UNSET) {
            known.set(x, y, Math.max(0, ask(x, y)));
        }
    }

    /** What a cell of the grid adds. A forbidden one adds the most, for a search that has yet to learn that it is a wall. */
    public double at(int x, int y) {
        double extra = answer(x, y);
        return extra == FORBIDDEN ? MOST : extra;
    }

    /** Takes any coordinates. */
    public boolean forbids(int x, int y) {
        int column = grid.wrapX(x);
        int row = grid.wrapY(y);
        return grid.contains(column, row) && answer(column, row) == FORBIDDEN;
    }

    /** Whether a disc at the centre of a square would overlap a forbidden one. */
    public boolean forbidsDisc(int x, int y, double radius) {
        int reach = CellGrid.reach(radius);
        if (reach == 0) {
            return forbids(x, y);
        }
        int threshold = Clearance.threshold(radius);
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                if (Discs.overlaps(threshold, dx, dy) && forbids(x + dx, y + dy)) {
                    return true;
                }
            }
        }
        return false;
    }

    private double answer(int x, int y) {
        double extra = known.get(x, y);
        if (extra == CellValues.UNSET) {
            extra = ask(x, y);
            known.set(x, y, extra);
            if (extra == FORBIDDEN) {
                forbidden.add(Steps.pack(x, y));
            }
        }
        return extra;
    }

    private double ask(int x, int y) {
        double extra = grid.open().get(x, y) ? overlay.extraCost(x, y) : 0;
        if (!(extra >= 0)) {
            throw new IllegalArgumentException("The overlay adds " + extra + " to cell " + x + "," + y
                    + ". Return 0 or more. To favour some cells, charge for the others.");
        }
        return extra == Double.POSITIVE_INFINITY ? FORBIDDEN : Math.min(extra, MOST);
    }
}
