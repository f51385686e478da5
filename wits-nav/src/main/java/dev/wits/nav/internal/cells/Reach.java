package dev.wits.nav.internal.cells;

/** The sources and the results of a reach field, on squares or on hexagons. Its methods check their arguments. */
public final class Reach {
    /** A sum of costs such as 0.1 must still reach a limit that it equals on paper. */
    private static final double ROUNDING = 1e-9;

    /** {@linkplain Steps#pack Packed}, as the cells reached are. */
    public final CellList sources = new CellList();

    /** Cheapest first. */
    public final CellList reached = new CellList();

    private final CellGrid grid;

    public Reach(CellGrid grid) {
        this.grid = grid;
    }

    /** Adds a source, to the others or in their place. */
    public void addSource(int x, int y, boolean alone) {
        grid.requireCell("The source", x, y);
        sources.size = alone ? 0 : sources.size;
        sources.add(Steps.pack(x, y));
    }

    /** Starts a fill, and returns the greatest cost that is within its limit. */
    public double begin(double limit) {
        if (!(limit >= 0)) {
            throw new IllegalArgumentException("A field's limit cannot be " + limit + ". Use a cost of 0 or more.");
        }
        if (sources.size == 0) {
            throw new IllegalStateException("This field has no source. Call setSource() first.");
        }
        reached.size = 0;
        return limit + ROUNDING;
    }

    /** One of the cells reached. */
    public int cell(int index) {
        if (index < 0 || index >= reached.size) {
            throw new IndexOutOfBoundsException(
                    "There is no cell " + index + " among the " + reached.size + " reached.");
        }
        return reached.items[index];
    }
}
