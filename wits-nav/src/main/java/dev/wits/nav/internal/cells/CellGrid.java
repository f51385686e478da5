package dev.wits.nav.internal.cells;

import dev.wits.nav.internal.cells.CellDoors.Ground;
import org.jspecify.annotations.Nullable;

/**
 * The data behind a {@code Grid}: its walls, costs and wrap-around, and what is kept up to date from them. Only the
 * methods that say so check their arguments.
 *
 * <p>Unless a method says otherwise, it reads the map as routes see it: a locked door is a wall, and a shut door is open
 * but dearer.
 */
public final class CellGrid {
    /** The greatest width or height, which lets a cell be {@linkplain Steps#pack packed} in an int. */
    public static final int MAX_SIDE = 32_768;

    private final int width;
    private final int height;
    private final CellBits open;
    private final Journal journal = new Journal();
    private final Clearance clearance = new Clearance(this);
    private final CellDoors doors;
    private final Roughness roughness;
    private final CellLinks links = new CellLinks(this);
    private @Nullable CellCosts costs;
    private @Nullable ExtraCosts extra;
    private boolean wrapsX;
    private boolean wrapsY;
    private @Nullable Landmarks landmarks;

    /** How many cells are {@linkplain Landmarks#isEasierAt easier} than the landmarks found them. */
    private int easedCells;

    /** Every cell starts open, at cost 1. */
    public CellGrid(int width, int height) {
        this.width = width;
        this.height = height;
        open = new CellBits(width, height);
        open.setAll();
        roughness = new Roughness(this);
        doors = new CellDoors(this, open);
    }

    /** Takes the walls, costs and wrap-around of a grid of the same size, as they are under its doors. Nothing may be derived from this one yet. */
    public void copyFrom(CellGrid other) {
        open.copyFrom(other.open);
        costs = other.costs == null ? null : new CellCosts(other.costs);
        roughness.copyFrom(other.roughness);
        for (int door = 0; door < other.doors.count(); door++) {
            for (int cell : other.doors.cells(door)) {
                copyCell(other, Steps.x(cell), Steps.y(cell));
            }
        }
        setWrap(other.wrapsX, other.wrapsY);
    }

    /** Takes one cell's wall and cost from a grid of the same size, as they are under its doors. */
    public void copyCell(CellGrid other, int x, int y) {
        setBlocked(x, y, other.isWall(x, y));
        setCost(x, y, other.groundCost(x, y));
    }

    /**
     * Takes what routes see of a grid of the same size: its open cells, costs and wrap-around. This one must be used for
     * nothing else, since its journal does not say which cells changed.
     *
     * @param since the other's version when this was last called, or -1
     */
    public void mirror(CellGrid live, long since) {
        if (since != live.version()) {
            // What is derived from the mirror, such as the field that guides momentum, must start afresh.
            journal.forget();
        }
        wrapsX = live.wrapsX;
        wrapsY = live.wrapsY;
        if (live.costs != null && (costs == null || !costs.isStoredLike(live.costs))) {
            costs = new CellCosts(live.costs);
        }
        if (live.journal.reachesBackTo(since)) {
            for (long edit = since; edit < live.version(); edit++) {
                int cell = live.journal.cell(edit);
                open.set(cell % width, cell / width, live.open.get(cell % width, cell / width));
                mirrorCosts(live, cell, 1);
            }
        } else {
            open.copyFrom(live.open);
            mirrorCosts(live, 0, width * height);
        }
        if (costs != null && live.costs != null) {
            costs.mirrorSummary(live.costs);
        }
    }

    private void mirrorCosts(CellGrid live, int firstCell, int count) {
        if (costs != null && live.costs != null) {
            costs.mirror(live.costs, firstCell, count);
        }
    }

    /** Adds an overlay's answers to the costs of a {@linkplain #mirror mirror}, from now on. */
    public void overlay(ExtraCosts answers) {
        extra = answers;
    }

    /** Whether costs include an overlay's, which are known only cell by cell. */
    public boolean isOverlaid() {
        return extra != null;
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

    /** Whether a cell was made a wall, whatever doors it has. Takes any coordinates. */
    public boolean isWall(int x, int y) {
        Ground ground = doors.groundAt(x, y);
        return ground == null ? isBlocked(x, y) : ground.wall;
    }

    /** Whether a cell stops bodies and sight, as a shut door does too. Takes any coordinates. */
    public boolean isSolid(int x, int y) {
        return !isSet(clear(), x, y);
    }

    /** The cost that a cell was given, whatever doors it has. */
    public double groundCost(int x, int y) {
        Ground ground = doors.groundAt(x, y);
        return ground == null ? costAt(y * width + x) : ground.cost;
    }

    /** Makes or removes a wall, under any doors. */
    public void setBlocked(int x, int y, boolean blocked) {
        if (isWall(x, y) == blocked) {
            return;
        }
        long before = version();
        Ground ground = doors.groundAt(x, y);
        if (ground == null) {
            writeBlocked(x, y, blocked);
        } else {
            ground.wall = blocked;
            doors.refresh(x, y);
        }
        countEdit(before, y * width + x);
        doors.refreshInLineWith(x, y);
    }

    /** Sets a cell's cost, under any doors. */
    public void setCost(int x, int y, double cost) {
        Ground ground = doors.groundAt(x, y);
        if (ground == null) {
            writeCost(x, y, cost);
        } else if (ground.cost != cost) {
            ground.cost = cost;
            doors.refresh(x, y);
        }
    }

    public boolean hasCosts() {
        return costs != null && costs.notOne() != 0;
    }

    /** Whether any cell was given a cost other than 1, whatever doors add. */
    public boolean hasGroundCosts() {
        return costs != null && costs.notOne() != doors.cellsMadeCostly();
    }

    public void setWrap(boolean x, boolean y) {
        if (x != wrapsX || y != wrapsY) {
            wrapsX = x;
            wrapsY = y;
            doors.refreshAll();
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
        return !isBlocked(x, y) && (radius <= 0.5 || clearance.fits(wrapX(x), wrapY(y), radius));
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

    /** The cells that are not {@linkplain #isSolid solid}, for reading only. Ask again after an edit. */
    public CellBits clear() {
        return doors.clear();
    }

    public CellDoors doors() {
        return doors;
    }

    public CellLinks links() {
        return links;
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
        double cost = costs == null ? 1 : costs.get(index);
        return extra == null ? cost : cost + extra.at(index % width, index / width);
    }

    /** As {@link #costAt(int)}, without the division that an overlay would need. */
    public double costAt(int x, int y) {
        double cost = costs == null ? 1 : costs.get(y * width + x);
        return extra == null ? cost : cost + extra.at(x, y);
    }

    /** No cell costs less than this. */
    public double minCost() {
        return costs == null ? 1 : costs.min();
    }

    /** No cell costs more than this. */
    public double maxCost() {
        return (costs == null ? 1 : costs.max()) + (extra == null ? 0 : ExtraCosts.MOST);
    }

    /** The costs of all cells come to no more than this. Not for a mirror. */
    public double totalCost() {
        return costs == null ? (double) width * height : costs.total();
    }

    /** Not for a mirror. */
    public Roughness roughness() {
        return roughness;
    }

    /** Whether stale or not. */
    public @Nullable Landmarks landmarks() {
        return landmarks;
    }

    /** Takes landmarks that were measured on the grid as it is now, or none. */
    public void setLandmarks(@Nullable Landmarks measured) {
        landmarks = measured;
        easedCells = 0;
    }

    /** Shares the landmarks of a grid that routes see as the same. */
    public void shareLandmarks(CellGrid twin) {
        landmarks = twin.landmarks;
        easedCells = twin.easedCells;
    }

    public boolean hasLandmarks() {
        return landmarks != null;
    }

    /** Whether there are landmarks, and the grid is somewhere easier to cross than they found it. */
    public boolean areLandmarksStale() {
        return landmarks != null && (easedCells > 0 || landmarks.missWayAcross(this));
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

    /** Turns a packed cell into {@code y * width + x}. */
    int index(int packed) {
        return Steps.y(packed) * width + Steps.x(packed);
    }

    void writeBlocked(int x, int y, boolean blocked) {
        if (open.get(x, y) == blocked) {
            easedCells -= eased(x, y);
            open.set(x, y, !blocked);
            easedCells += eased(x, y);
            clear().set(x, y, !blocked);
            roughness.noteWallEdit(x, y, blocked);
            journal.addWallEdit(y * width + x);
        }
    }

    void writeCost(int x, int y, double cost) {
        int index = y * width + x;
        double before = costAt(index);
        if (before != cost) {
            if (costs == null) {
                costs = new CellCosts(width * height);
            }
            easedCells -= eased(x, y);
            costs.set(index, cost);
            easedCells += eased(x, y);
            roughness.noteCostEdit(x, y, before, cost);
            journal.addCostEdit(index);
        }
    }

    private int eased(int x, int y) {
        return landmarks != null && landmarks.isEasierAt(this, x, y) ? 1 : 0;
    }

    /** Puts an edit in the journal even if routes see no change, so that the version still grows. */
    void countEdit(long versionBefore, int index) {
        if (version() == versionBefore) {
            journal.addCostEdit(index);
        }
    }
}
