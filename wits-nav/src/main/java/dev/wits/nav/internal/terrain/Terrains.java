package dev.wits.nav.internal.terrain;

import dev.wits.nav.Corners;
import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Clearance;
import dev.wits.nav.internal.cells.Occupants;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Query;
import org.jspecify.annotations.Nullable;

/** The terrains of the kinds of agent that a finder served last, so that mixed agents can share one finder. */
public final class Terrains {
    private static final int KEPT = 8;

    private final CellGrid grid;
    private final @Nullable Terrain[] recent = new Terrain[KEPT];
    private @Nullable CellBits scratch;

    public Terrains(CellGrid grid) {
        this.grid = grid;
    }

    /** The query's terrain as it is now. An agent can always leave its start, whoever else stands there. */
    public Terrain usableFor(Query query) {
        double radius = query.movement.radius();
        boolean overlaid = isOverlaid(query);
        Terrain terrain = find(query.movement, overlaid);
        if (overlaid) {
            terrain.follow(overlay(grid.usable(radius), query, radius, true));
        } else {
            terrain.followGrid(radius);
        }
        return terrain;
    }

    /** The cells that hold no wall, other agent or door that the agent cannot open. Valid until the next call of either method. */
    public CellBits openFor(Query query) {
        return isOverlaid(query) ? overlay(grid.open(), query, 0, false) : grid.open();
    }

    private boolean isOverlaid(Query query) {
        return query.others != null || grid.doors().barsAny(query.movement);
    }

    private CellBits overlay(CellBits cells, Query query, double radius, boolean keepStart) {
        if (scratch == null) {
            scratch = new CellBits(grid.width(), grid.height());
        }
        scratch.copyFrom(cells);
        grid.doors().exclude(scratch, query.movement, radius);
        Occupants others = query.others;
        if (others != null) {
            int x = Steps.x(query.start);
            int y = Steps.y(query.start);
            boolean startFits = scratch.get(x, y);
            others.exclude(scratch, query.asker, radius, Steps.y(query.goal) * grid.width() + Steps.x(query.goal));
            if (keepStart) {
                scratch.set(x, y, startFits);
            }
        }
        return scratch;
    }

    private Terrain find(Movement movement, boolean overlaid) {
        boolean squeezes = movement.allowsDiagonals() && movement.corners() == Corners.SQUEEZE;
        int kind = 4 * Clearance.threshold(movement.radius()) + (squeezes ? 2 : 0) + (overlaid ? 1 : 0);
        int at = 0;
        Terrain terrain = recent[0];
        while (terrain != null && terrain.kind() != kind && at < KEPT - 1) {
            terrain = recent[++at];
        }
        if (terrain == null || terrain.kind() != kind) {
            terrain = new Terrain(grid, kind, squeezes);
        }
        System.arraycopy(recent, 0, recent, 1, at);
        recent[0] = terrain;
        return terrain;
    }
}
