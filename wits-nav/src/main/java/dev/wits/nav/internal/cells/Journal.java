package dev.wits.nav.internal.cells;

/**
 * A grid's latest edits. Edit number n took the grid from version n to n + 1, so something derived at version v
 * catches up by visiting edits v to {@code version() - 1}, or starts afresh if the journal no longer has them all.
 */
public final class Journal {
    private static final int CAPACITY = 4096;

    /** A cell's index for a wall edit, and its complement for a cost edit. */
    private final int[] edits = new int[CAPACITY];

    private long version;
    private long oldest;

    public long version() {
        return version;
    }

    /** Whether every edit since a version is still here. False for any negative version. */
    public boolean reachesBackTo(long earlier) {
        return earlier >= oldest && version - earlier <= CAPACITY;
    }

    /** The edited cell, as {@code y * width + x}. */
    public int cell(long edit) {
        int entry = edits[slot(edit)];
        return entry < 0 ? ~entry : entry;
    }

    /** Whether the edit blocked or opened its cell; if not, it changed the cost. */
    public boolean isWallEdit(long edit) {
        return edits[slot(edit)] >= 0;
    }

    void addWallEdit(int cell) {
        edits[slot(version++)] = cell;
    }

    void addCostEdit(int cell) {
        edits[slot(version++)] = ~cell;
    }

    /** Records a change to the whole grid. */
    void forget() {
        oldest = ++version;
    }

    private static int slot(long edit) {
        return (int) edit & (CAPACITY - 1);
    }
}
