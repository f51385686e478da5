package dev.wits.nav.internal.cells;

import java.util.Arrays;

/** The data behind an {@code Occupancy}: each agent's cell and size, and the cells that they take from others. */
public final class Occupants {
    private static final int ABSENT = -1;
    private static final int MAX_AGENT = (1 << 24) - 1;

    private final CellGrid grid;
    private int[] cells = {};
    private int[] thresholds = {};

    public Occupants(CellGrid grid) {
        this.grid = grid;
    }

    /** Checks its arguments. */
    public void place(int agent, int x, int y, double radius) {
        if (agent < 0 || agent > MAX_AGENT) {
            throw new IllegalArgumentException(
                    "An agent cannot have the number " + agent + ". Number agents from 0 to " + MAX_AGENT + ".");
        }
        grid.requireCell("The agent's cell", x, y);
        int threshold = Clearance.threshold(Clearance.requireRadius(radius));
        if (agent >= cells.length) {
            int known = cells.length;
            cells = Arrays.copyOf(cells, Math.max(agent + 1, 2 * known));
            thresholds = Arrays.copyOf(thresholds, cells.length);
            Arrays.fill(cells, known, cells.length, ABSENT);
        }
        cells[agent] = y * grid.width() + x;
        thresholds[agent] = threshold;
    }

    public void remove(int agent) {
        if (isPlaced(agent)) {
            cells[agent] = ABSENT;
        }
    }

    /** The first agent that overlaps a cell at any coordinates, or -1. */
    public int agentAt(int x, int y) {
        int column = grid.wrapX(x);
        int row = grid.wrapY(y);
        if (!grid.contains(column, row)) {
            return ABSENT;
        }
        int width = grid.width();
        for (int agent = 0; agent < cells.length; agent++) {
            int cell = cells[agent];
            if (cell == row * width + column
                    || (cell != ABSENT
                            && thresholds[agent] > 1
                            && Discs.overlaps(
                                    thresholds[agent],
                                    apart(cell % width, column, width, grid.wrapsX()),
                                    apart(cell / width, row, grid.height(), grid.wrapsY())))) {
                return agent;
            }
        }
        return ABSENT;
    }

    private static int apart(int one, int other, int side, boolean wraps) {
        int direct = Math.abs(one - other);
        return wraps ? Math.min(direct, side - direct) : direct;
    }

    public void clear() {
        Arrays.fill(cells, ABSENT);
    }

    /**
     * Clears, in {@code usable}, every cell where a disc of the radius would overlap an occupied cell. The asker is
     * ignored, and so is any agent whose own cell is {@code goal} ({@code y * width + x}, or -1 for no such cell).
     */
    public void exclude(CellBits usable, int asker, double radius, int goal) {
        int threshold = Clearance.threshold(radius);
        for (int agent = 0; agent < cells.length; agent++) {
            if (agent != asker && cells[agent] != goal) {
                excludeAgent(usable, agent, threshold);
            }
        }
    }

    /** As above, ignoring the agents on any of several goals. */
    public void exclude(CellBits usable, int asker, double radius, CellBits goals) {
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
        if (isPlaced(agent)) {
            int width = grid.width();
            Discs.exclude(grid, usable, cells[agent] % width, cells[agent] / width, thresholds[agent], askerThreshold);
        }
    }

    private boolean isPlaced(int agent) {
        return agent >= 0 && agent < cells.length && cells[agent] != ABSENT;
    }
}
