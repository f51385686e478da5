package dev.wits.nav.hex;

import dev.wits.nav.internal.cells.Occupants;
import dev.wits.nav.internal.hex.Strides;
import org.jspecify.annotations.Nullable;

/**
 * Where the agents stand, as an overlay for a search or a field. A cell that holds an agent counts as a wall for everyone but
 * that agent, and the grid is untouched.
 *
 * <p>Agents are numbered by the game, from 0 to 16,777,215; memory grows with the highest number. Many threads may read an
 * overlay while none changes it.
 */
public final class HexOccupancy {
    /** No agent. It is the asker to name when every agent is in the way, as for a field that many agents share. */
    public static final int NOBODY = -1;

    private final HexGrid grid;
    private final Occupants occupants;

    /** Makes an empty overlay for a grid. */
    public HexOccupancy(HexGrid grid) {
        this.grid = grid;
        occupants = new Occupants(grid.map.grid);
    }

    /**
     * Puts an agent on one cell, taking it from wherever it stood. Agents may share a cell.
     *
     * @throws IllegalArgumentException if the cell is off the grid or the agent's number is out of range
     */
    public void place(int agent, int x, int y) {
        occupants.place(agent, x, y, 0);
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

    static void apply(@Nullable HexOccupancy others, int asker, Strides strides) {
        if (others != null && others.grid.map != strides.map) {
            throw new IllegalArgumentException("The occupancy belongs to another grid. Make both from one.");
        }
        strides.others = others == null ? null : others.occupants;
        strides.asker = asker;
    }
}
