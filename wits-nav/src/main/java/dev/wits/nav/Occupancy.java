package dev.wits.nav;

import java.util.Arrays;

/**
 * Where the agents stand, as an overlay for a search or a field. A cell that holds an agent counts as a wall for
 * everyone but that agent. The grid itself is untouched, so moving an agent invalidates nothing.
 *
 * <p>Agents are numbered by the game, from 0 to 16,777,215; memory grows with the highest number. Many threads may read
 * an overlay while none changes it.
 */
public final class Occupancy {
    /** The asker to name when every agent is in the way, as for a field that many agents share. */
    public static final int NOBODY = -1;

    private static final int MAX_AGENT = (1 << 24) - 1;
    private static final int ABSENT = -1;

    private final Grid grid;

    private int[] cells = {};
    private int[] thresholds = {};
    private long version;

    /** Makes an empty overlay for a grid. */
    public Occupancy(Grid grid) {
        this.grid = grid;
    }

    /**
     * Puts an agent on one cell, taking it from wherever it stood. Agents may share a cell.
     *
     * @throws IllegalArgumentException if the cell is off the grid or the agent's number is out of range
     */
    public void place(int agent, int x, int y) {
        place(agent, x, y, 0);
    }

    /**
     * Puts a disc at the centre of a cell, taking it from wherever it stood. It occupies every cell that it overlaps.
     *
     * @param radius in cells, from 0 to 100; 0.5 or less occupies one cell
     * @throws IllegalArgumentException if the cell is off the grid, or the radius or agent's number is out of range
     */
    public void place(int agent, int x, int y, double radius) {
        if (agent < 0 || agent > MAX_AGENT) {
            throw new IllegalArgumentException(
                    "An agent cannot have the number " + agent + ". Number agents from 0 to " + MAX_AGENT + ".");
        }
        grid.requireCell("The agent's cell", x, y);
        int threshold = Clearance.threshold(Movement.requireRadius(radius));
        if (agent >= cells.length) {
            int known = cells.length;
            cells = Arrays.copyOf(cells, Math.max(agent + 1, 2 * known));
            thresholds = Arrays.copyOf(thresholds, cells.length);
            Arrays.fill(cells, known, cells.length, ABSENT);
        }
        cells[agent] = y * grid.width() + x;
        thresholds[agent] = threshold;
        version++;
    }

    /** Takes an agent off the overlay, if it is on it. */
    public void remove(int agent) {
        if (isPlaced(agent)) {
            cells[agent] = ABSENT;
            version++;
        }
    }

    /** Takes every agent off the overlay. */
    public void clear() {
        Arrays.fill(cells, ABSENT);
        version++;
    }

    Grid grid() {
        return grid;
    }

    /** Grows whenever an agent is placed or removed. */
    long version() {
        return version;
    }

    /**
     * Clears, in {@code usable}, every cell where a disc of the radius would overlap an occupied cell. The asker is
     * ignored, and so is any agent whose own cell is {@code goal} ({@code y * width + x}, or -1 for no such cell).
     */
    void exclude(CellBits usable, int asker, double radius, int goal) {
        int threshold = Clearance.threshold(radius);
        for (int agent = 0; agent < cells.length; agent++) {
            if (agent != asker && cells[agent] != goal) {
                excludeAgent(usable, agent, threshold);
            }
        }
    }

    /** As above, ignoring the agents on any of several goals. */
    void exclude(CellBits usable, int asker, double radius, CellBits goals) {
        int threshold = Clearance.threshold(radius);
        for (int agent = 0; agent < cells.length; agent++) {
            if (agent != asker
                    && isPlaced(agent)
                    && !goals.get(cells[agent] % grid.width(), cells[agent] / grid.width())) {
                excludeAgent(usable, agent, threshold);
            }
        }
    }

    private void excludeAgent(CellBits usable, int agent, int askerThreshold) {
        if (!isPlaced(agent)) {
            return;
        }
        int x = cells[agent] % grid.width();
        int y = cells[agent] / grid.width();
        int rows = halfSpan(thresholds[agent], 0);
        int askerRows = halfSpan(askerThreshold, 0);
        for (int row = -rows; row <= rows; row++) {
            int columns = halfSpan(thresholds[agent], row);
            for (int away = -askerRows; away <= askerRows; away++) {
                int span = columns + halfSpan(askerThreshold, away);
                int wrappedY = grid.wrapY(y + row + away);
                for (int column = x - span; column <= x + span; column++) {
                    int wrappedX = grid.wrapX(column);
                    if (grid.contains(wrappedX, wrappedY)) {
                        usable.set(wrappedX, wrappedY, false);
                    }
                }
            }
        }
    }

    /** How many columns to either side a disc overlaps, in a row that it does overlap. */
    private static int halfSpan(int threshold, int row) {
        int columns = 0;
        while (Clearance.squaredGap(columns + 1) + Clearance.squaredGap(row) < threshold) {
            columns++;
        }
        return columns;
    }

    private boolean isPlaced(int agent) {
        return agent >= 0 && agent < cells.length && cells[agent] != ABSENT;
    }
}
