package dev.wits.nav.internal.cells;

import org.jspecify.annotations.Nullable;

/**
 * The data behind a {@code Grid}: its walls, costs and wrap-around, and what is kept up to date from them. Only the
 * methods that say so check their arguments.
 */
public final class CellGrid {
    /** The greatest width or height, which lets a cell be {@linkplain Steps#pack packed} in an int. */
    public static final int MAX_SIDE = 32_768;

    private final int width;
    private final int height;
    private final CellBits open;
    private final Journal journal = new Journal();
    private final Clearance clearance = new Clearance(this);
    private @Nullable CellCosts costs;
    private boolean wrapsX;
    private boolean wrapsY;

    /** Every cell starts open, at cost 1. */
    public CellGrid(int width, int height) {
        this.width = width;
        this.height = height;
        open = new CellBits(width, height);
        open.setAll();
    }

    /** Takes the walls, costs and wrap-around of a grid of the same size. Nothing may be derived from this one yet. */
    public void copyFrom(CellGrid other) {
        open.copyFrom(other.open);
        costs = other.costs == null ? null : new CellCosts(other.costs);
        setWrap(other.wrapsX, other.wrapsY);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** Takes any coordinates, as {@link #isSet} does. */
    public boolean isBlocked(int x, int y) {
        return !isSet(open, x, y);
    }

    public void setBlocked(int x, int y, boolean blocked) {
        if (open.get(x, y) == blocked) {
            open.set(x, y, !blocked);
            journal.addWallEdit(y * width + x);
        }
    }

    public void setCost(int x, int y, double cost) {
        int index = y * width + x;
        if (costAt(index) != cost) {
            if (costs == null) {
                costs = new CellCosts(width * height);
            }
            costs.set(index, cost);
            journal.addCostEdit(index);
        }
    }

    public boolean hasCosts() {
        return costs != null && !costs.allOne();
    }

    public void setWrap(boolean x, boolean y) {
        if (x != wrapsX || y != wrapsY) {
            wrapsX = x;
            wrapsY = y;
            journal.forget();
        }
    }

    public boolean wrapsX() {
        return wrapsX;
    }

    public boolean wrapsY() {
        return wrapsY;
    }

    public int wrapX(int x) {
        return wrapsX && (x < 0 || x >= width) ? Math.floorMod(x, width) : x;
    }

    public int wrapY(int y) {
        return wrapsY && (y < 0 || y >= height) ? Math.floorMod(y, height) : y;
    }

    /** Whether a disc can stand at a cell's centre. Takes any coordinates, as {@link #isSet} does. */
    public boolean fits(int x, int y, double radius) {
        return isSet(usable(radius), x, y);
    }

    /** The radius of the largest disc that fits a cell. */
    public double clearance(int x, int y) {
        return clearance.measure(x, y);
    }

    public long version() {
        return journal.version();
    }

    /** The cells that are not walls. Live, and for reading only. */
    public CellBits open() {
        return open;
    }

    /** The cells that fit a disc, for reading only. Ask again after an edit, which is what brings them up to date. */
    public CellBits usable(double radius) {
        return radius <= 0.5 ? open : clearance.usable(radius);
    }

    /** How many columns or rows away an edit can change whether a cell fits a disc. */
    public static int reach(double radius) {
        return radius <= 0.5 ? 0 : (int) Math.ceil(radius - 0.5);
    }

    /** Reads a bit at any coordinates: wrapped where the grid wraps, and false past other edges. */
    public boolean isSet(CellBits bits, int x, int y) {
        int column = wrapX(x);
        int row = wrapY(y);
        return contains(column, row) && bits.get(column, row);
    }

    /** The cost of the cell at {@code y * width + x}, unchecked. */
    public double costAt(int index) {
        return costs == null ? 1 : costs.get(index);
    }

    /** No cell costs less than this. */
    public double minCost() {
        return costs == null ? 1 : costs.min();
    }

    /** No cell costs more than this. */
    public double maxCost() {
        return costs == null ? 1 : costs.max();
    }

    public Journal journal() {
        return journal;
    }

    /** Refuses a cell that is off the grid; {@code role} starts the message, as in "The goal". */
    public void requireCell(String role, int x, int y) {
        if (!contains(x, y)) {
            throw new IllegalArgumentException(role + " " + x + "," + y + " is off the " + width + " by " + height
                    + " grid. Use x from 0 to " + (width - 1) + " and y from 0 to " + (height - 1) + ".");
        }
    }
}
