package dev.wits.nav.internal.terrain;

import dev.wits.nav.Corners;
import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Clearance;
import dev.wits.nav.internal.cells.Discs;
import dev.wits.nav.internal.cells.Occupants;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Query;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The terrains of the kinds of agent that a finder has served, so that mixed agents can share one finder. Once they fill
 * their share of memory, a new kind takes over the terrain that is most like its own, and patches the cells that differ.
 */
public final class Terrains {
    /** At about two bytes a cell, terrains of this many cells in all take 64 MB. */
    private static final int CELLS_KEPT = 1 << 25;

    private static final int LEAST_KEPT = 8;

    private final CellGrid grid;
    private final List<Terrain> kept = new ArrayList<>();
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

    /** The cells that are not forbidden and hold no wall, other agent or door that the agent cannot open. Valid until the next call of either method. */
    public CellBits openFor(Query query) {
        return isOverlaid(query) ? overlay(grid.open(), query, 0, false) : grid.open();
    }

    private boolean isOverlaid(Query query) {
        return query.others != null || query.forbidden.size > 0 || grid.doors().barsAny(query.movement);
    }

    private CellBits overlay(CellBits cells, Query query, double radius, boolean keepStart) {
        if (scratch == null) {
            scratch = new CellBits(grid.width(), grid.height());
        }
        scratch.copyFrom(cells);
        grid.doors().exclude(scratch, query.movement, radius);
        int x = Steps.x(query.start);
        int y = Steps.y(query.start);
        boolean startFits = scratch.get(x, y);
        Discs.exclude(grid, scratch, query.forbidden, radius);
        Occupants others = query.others;
        if (others != null) {
            others.exclude(scratch, query.asker, radius, Steps.y(query.goal) * grid.width() + Steps.x(query.goal));
        }
        if (keepStart) {
            scratch.set(x, y, startFits);
        }
        return scratch;
    }

    private Terrain find(Movement movement, boolean overlaid) {
        boolean squeezes = movement.allowsDiagonals() && movement.corners() == Corners.SQUEEZE;
        int style = (squeezes ? 2 : 0) + (overlaid ? 1 : 0);
        int size = Clearance.sizeClass(movement.radius());
        Terrain closest = null;
        for (int i = 0; i < kept.size(); i++) {
            Terrain terrain = kept.get(i);
            if (terrain.style == style
                    && (closest == null || Math.abs(terrain.size() - size) < Math.abs(closest.size() - size))) {
                closest = terrain;
            }
        }
        boolean hasRoom = kept.size() < Math.max(LEAST_KEPT, CELLS_KEPT / (grid.width() * grid.height()));
        if (closest == null || (closest.size() != size && hasRoom)) {
            closest = new Terrain(grid, style, squeezes);
            kept.add(closest);
        }
        closest.resize(size);
        return closest;
    }
}
