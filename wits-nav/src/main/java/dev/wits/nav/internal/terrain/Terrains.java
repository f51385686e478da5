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
        Terrain terrain = find(query);
        if (query.others == null) {
            terrain.followGrid(radius);
            return terrain;
        }
        CellBits usable = grid.usable(radius);
        CellBits free = withoutOthers(usable, query, radius);
        int x = Steps.x(query.start);
        int y = Steps.y(query.start);
        free.set(x, y, usable.get(x, y));
        terrain.follow(free);
        return terrain;
    }

    /** The cells that hold neither a wall nor another agent. Valid until the next call of either method. */
    public CellBits openFor(Query query) {
        return withoutOthers(grid.open(), query, 0);
    }

    private CellBits withoutOthers(CellBits cells, Query query, double radius) {
        Occupants others = query.others;
        if (others == null) {
            return cells;
        }
        if (scratch == null) {
            scratch = new CellBits(grid.width(), grid.height());
        }
        scratch.copyFrom(cells);
        others.exclude(scratch, query.asker, radius, Steps.y(query.goal) * grid.width() + Steps.x(query.goal));
        return scratch;
    }

    private Terrain find(Query query) {
        Movement movement = query.movement;
        boolean squeezes = movement.allowsDiagonals() && movement.corners() == Corners.SQUEEZE;
        int kind = 4 * Clearance.threshold(movement.radius()) + (squeezes ? 2 : 0) + (query.others == null ? 0 : 1);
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
