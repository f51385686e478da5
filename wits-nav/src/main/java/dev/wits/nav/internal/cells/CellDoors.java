package dev.wits.nav.internal.cells;

import dev.wits.nav.Movement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A grid's doors, and the walls and costs that lie under them. From the two it works out what routes see, so searches and
 * fields need not know of doors: a locked door's cells are walls, and a shut door's are open but dearer.
 *
 * <p>A change to a door is in the journal for each of its cells, as a cost edit if as nothing else.
 */
public final class CellDoors {
    /** No door. */
    public static final int NONE = -1;

    private static final class State {
        final String kind;
        final int[] cells;
        boolean shut;
        boolean locked;
        double cost;

        State(String kind, int[] cells) {
            this.kind = kind;
            this.cells = cells;
        }
    }

    /** A cell as the game set it. The doors that overlap on a cell share one. */
    static final class Ground {
        boolean wall;
        double cost;

        /** Its part in {@link #cellsMadeCostly}. */
        private int madeCostly;
    }

    private final CellGrid grid;
    private final List<State> doors = new ArrayList<>();

    // One entry for each cell of each door.
    private final CellIndex entries = new CellIndex();
    private final CellList entryDoors = new CellList();
    private final List<Ground> entryGrounds = new ArrayList<>();

    private CellBits clear;
    private CellBits notShut;
    private int shutCount;
    private int cellsMadeCostly;

    CellDoors(CellGrid grid, CellBits open) {
        this.grid = grid;
        clear = open;
        notShut = open;
    }

    /** Adds a door, open, on packed cells. It keeps the array. */
    public void add(String kind, int[] cells) {
        if (doors.isEmpty()) {
            clear = new CellBits(grid.width(), grid.height());
            clear.copyFrom(grid.open());
            notShut = new CellBits(grid.width(), grid.height());
            notShut.setAll();
        }
        for (int cell : cells) {
            Ground ground = groundAt(Steps.x(cell), Steps.y(cell));
            if (ground == null) {
                ground = new Ground();
                ground.wall = grid.isBlocked(Steps.x(cell), Steps.y(cell));
                ground.cost = grid.costAt(grid.index(cell));
            }
            entries.add(cell);
            entryDoors.add(doors.size());
            entryGrounds.add(ground);
        }
        doors.add(new State(kind, cells));
    }

    public void set(int door, boolean shut, boolean locked, double cost) {
        State state = doors.get(door);
        shutCount += (shut ? 1 : 0) - (state.shut ? 1 : 0);
        state.shut = shut;
        state.locked = locked;
        state.cost = cost;
        for (int cell : state.cells) {
            long before = grid.version();
            refresh(Steps.x(cell), Steps.y(cell));
            grid.countEdit(before, grid.index(cell));
        }
    }

    /** A door's packed cells, for reading only. */
    public int[] cells(int door) {
        return doors.get(door).cells;
    }

    public int count() {
        return doors.size();
    }

    public boolean isAnyShut() {
        return shutCount > 0;
    }

    /** The earliest made of the shut doors on a cell that routes may enter, or {@link #NONE}. Takes any coordinates. */
    public int shutAt(int x, int y) {
        for (int entry = firstEntry(x, y); entry != CellIndex.NONE; entry = entries.next(entry)) {
            if (doors.get(entryDoors.items[entry]).shut && !grid.isBlocked(x, y)) {
                return entryDoors.items[entry];
            }
        }
        return NONE;
    }

    /** Whether a cell has a shut door that a movement may not open. Takes any coordinates. */
    public boolean barsAt(int x, int y, Movement movement) {
        for (int entry = firstEntry(x, y); entry != CellIndex.NONE; entry = entries.next(entry)) {
            if (bars(entryDoors.items[entry], movement)) {
                return true;
            }
        }
        return false;
    }

    /** Adds up the costs of the shut doors that a step enters: those on its second cell and not on its first. */
    public double toll(int fromX, int fromY, int toX, int toY, IntToDoubleFunction costs) {
        double toll = 0;
        for (int entry = firstEntry(toX, toY); entry != CellIndex.NONE; entry = entries.next(entry)) {
            int door = entryDoors.items[entry];
            toll += doors.get(door).shut && !covers(door, fromX, fromY) ? costs.applyAsDouble(door) : 0;
        }
        return toll;
    }

    /** Whether some shut door is one that a movement may not open. */
    public boolean barsAny(Movement movement) {
        for (int door = 0; door < doors.size() && isAnyShut(); door++) {
            if (bars(door, movement)) {
                return true;
            }
        }
        return false;
    }

    /** Clears every cell where a disc would overlap a shut door that a movement may not open. */
    public void exclude(CellBits usable, Movement movement, double radius) {
        int threshold = Clearance.threshold(radius);
        for (int door = 0; door < doors.size(); door++) {
            if (bars(door, movement)) {
                for (int cell : cells(door)) {
                    Discs.exclude(grid, usable, Steps.x(cell), Steps.y(cell), 1, threshold);
                }
            }
        }
    }

    /** The cells that hold no wall, and no door but an open one. */
    CellBits clear() {
        return clear;
    }

    /** Every cell but those of shut doors. Only for a grid that has a door. */
    CellBits notShut() {
        return notShut;
    }

    /** What lies under the doors on a cell, or null if there is no door. Takes any coordinates. */
    @Nullable
    Ground groundAt(int x, int y) {
        int entry = firstEntry(x, y);
        return entry == CellIndex.NONE ? null : entryGrounds.get(entry);
    }

    /** How many more cells cost other than 1 with the doors than without them. */
    int cellsMadeCostly() {
        return cellsMadeCostly;
    }

    /** A wall beside a door may change which way the door is crossed, and so its cells' shares of its cost. */
    void refreshInLineWith(int x, int y) {
        for (int step = 0; step < 4 && isAnyShut(); step++) {
            for (int far = 1; far < side(step); far++) {
                int column = grid.wrapX(x + far * Steps.dx(step));
                int row = grid.wrapY(y + far * Steps.dy(step));
                if (groundAt(column, row) == null) {
                    break;
                }
                refresh(column, row);
            }
        }
    }

    void refreshAll() {
        for (int entry = 0; entry < entries.size(); entry++) {
            refresh(Steps.x(entries.cell(entry)), Steps.y(entries.cell(entry)));
        }
    }

    /** Works out what routes and bodies see in a cell of some door. */
    void refresh(int x, int y) {
        int first = firstEntry(x, y);
        Ground ground = entryGrounds.get(first);
        boolean blocked = ground.wall;
        double cost = ground.cost;
        boolean shut = false;
        for (int entry = first; entry != CellIndex.NONE; entry = entries.next(entry)) {
            State door = doors.get(entryDoors.items[entry]);
            blocked |= door.locked;
            shut |= door.shut;
            cost += door.shut ? door.cost / thickness(entryDoors.items[entry], x, y) : 0;
        }
        int madeCostly = (cost == 1 ? 0 : 1) - (ground.cost == 1 ? 0 : 1);
        cellsMadeCostly += madeCostly - ground.madeCostly;
        ground.madeCostly = madeCostly;
        grid.writeBlocked(x, y, blocked);
        grid.writeCost(x, y, cost);
        clear.set(x, y, !blocked && !shut);
        notShut.set(x, y, !shut);
    }

    /**
     * How many cells share a door's cost with this one: those of its row or of its column, whichever leads right through
     * the door, and otherwise whichever are fewer.
     */
    private int thickness(int door, int x, int y) {
        int down = run(door, x, y, 0);
        int across = run(door, x, y, 1);
        return (down > 0) == (across > 0) ? Math.min(Math.abs(down), Math.abs(across)) : Math.max(down, across);
    }

    /** The length of a door along a step and its opposite, negated if a wall ends it. */
    private int run(int door, int x, int y, int axis) {
        int length = 1;
        boolean through = true;
        for (int step = axis; step < 4; step += 2) {
            int column = x + Steps.dx(step);
            int row = y + Steps.dy(step);
            for (; length < side(step) && covers(door, column, row) && !grid.isWall(column, row); length++) {
                column += Steps.dx(step);
                row += Steps.dy(step);
            }
            through &= !grid.isWall(column, row);
        }
        return through ? length : -length;
    }

    private boolean covers(int door, int x, int y) {
        int entry = firstEntry(x, y);
        while (entry != CellIndex.NONE && entryDoors.items[entry] != door) {
            entry = entries.next(entry);
        }
        return entry != CellIndex.NONE;
    }

    private boolean bars(int door, Movement movement) {
        return doors.get(door).shut && !Passes.get().permitsDoor(movement, door, doors.get(door).kind);
    }

    private int side(int step) {
        return Steps.dx(step) == 0 ? grid.height() : grid.width();
    }

    private int firstEntry(int x, int y) {
        int column = grid.wrapX(x);
        int row = grid.wrapY(y);
        return !doors.isEmpty() && grid.contains(column, row) ? entries.first(Steps.pack(column, row)) : CellIndex.NONE;
    }
}
