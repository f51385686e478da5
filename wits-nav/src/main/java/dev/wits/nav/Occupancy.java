package dev.wits.nav;

import dev.wits.nav.internal.cells.Occupants;
import org.jspecify.annotations.Nullable;

/**
 * Where the agents stand, as an overlay for a search or a field. A cell that holds an agent counts as a wall for
 * everyone but that agent. The grid itself is untouched, so moving an agent invalidates nothing.
 *
 * <p>Agents are numbered by the game, from 0 to 16,777,215; memory grows with the highest number. Many threads may read
 * an overlay while none changes it.
 */
public final class Occupancy {
    /** No agent. It is the asker to name when every agent is in the way, as for a field that many agents share. */
    public static final int NOBODY = -1;

    private final Grid grid;
    private final Occupants occupants;

    /** Makes an empty overlay for a grid. */
    public Occupancy(Grid grid) {
        this.grid = grid;
        occupants = new Occupants(grid.cells());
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
        occupants.place(agent, x, y, radius);
    }

    /**
     * Returns the agent that occupies a cell, or {@link #NOBODY}. Of several, it is the one with the lowest number. Coordinates wrap
     * where the grid does, and nobody stands past another edge. This looks at each agent in turn.
     */
    public int agentAt(int x, int y) {
        return occupants.agentAt(x, y);
    }

    /** Takes an agent off the overlay, if it is on it. */
    public void remove(int agent) {
        occupants.remove(agent);
    }

    /** Takes every agent off the overlay. */
    public void clear() {
        occupants.clear();
    }

    /** Returns the overlay's data, or null for no overlay. {@code owner} names the asker in the message. */
    static @Nullable Occupants on(Grid grid, @Nullable Occupancy others, String owner) {
        if (others != null && others.grid != grid) {
            throw new IllegalArgumentException(
                    "The occupancy belongs to another grid. Make it with this " + owner + "'s grid.");
        }
        return others == null ? null : others.occupants;
    }
}
