package dev.wits.nav.internal.search;

import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.CellTable;
import dev.wits.nav.internal.query.OpenList;
import dev.wits.nav.internal.search.Search.State;
import dev.wits.nav.internal.terrain.RegionFlood;
import dev.wits.nav.internal.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest route between two usable cells, by the fastest method that the grid allows.
 *
 * <p>As a search grows, a small share of its time goes on a flood from the goal. So a sealed room costs about its own
 * size to rule out, not the map's, and after that its label rules it out at once.
 */
final class CheapestSearch {
    private static final int FIRST_PROBE = 512;
    private static final int NODES_PER_PROBED_WORD = 16;

    private final CellGrid grid;
    private final JumpSearch jumps;
    private final StepSearch steps;
    private @Nullable RegionFlood flood;
    private Search search;
    private int start;
    private int goal;
    private long nextProbe;

    /** Every node expanded so far, over all searches. */
    long expanded;

    CheapestSearch(CellGrid grid, CellTable table, OpenList open) {
        this.grid = grid;
        jumps = new JumpSearch(grid, table, open);
        steps = new StepSearch(grid, table, open);
        search = steps;
    }

    void begin(Terrain terrain, Movement movement, int from, int to) {
        start = from;
        goal = to;
        nextProbe = FIRST_PROBE;
        search = JumpSearch.suits(grid, movement) ? jumps : steps;
        search.begin(terrain, movement, from, to);
    }

    /** Goes on until {@link #expanded} reaches a limit. When it is exhausted, the two ends have different labels. */
    State runUntil(Terrain terrain, long limit) {
        if (terrain.regions.areApart(start, goal)) {
            return State.EXHAUSTED;
        }
        State state = State.RUNNING;
        while (state == State.RUNNING && expanded < limit) {
            long before = search.expanded;
            state = search.run((int) Math.min(Math.min(limit - expanded, nextProbe - before), Integer.MAX_VALUE));
            expanded += search.expanded - before;
            if (state == State.EXHAUSTED) {
                labelRegionOf(terrain, start);
            } else if (state == State.RUNNING && search.expanded == nextProbe && probeFindsGoalSealed(terrain)) {
                state = State.EXHAUSTED;
            }
        }
        return state;
    }

    void trace(CellRoute route) {
        search.trace(route);
    }

    void labelRegionOf(Terrain terrain, int cell) {
        flood().fill(terrain, cell, Long.MAX_VALUE);
        terrain.regions.record(flood());
    }

    private boolean probeFindsGoalSealed(Terrain terrain) {
        boolean complete = flood().fill(terrain, goal, nextProbe / NODES_PER_PROBED_WORD);
        nextProbe = flood().contains(start) ? Long.MAX_VALUE : 4 * nextProbe;
        if (!complete || flood().contains(start)) {
            return false;
        }
        terrain.regions.record(flood());
        return true;
    }

    private RegionFlood flood() {
        if (flood == null) {
            flood = new RegionFlood(grid);
        }
        return flood;
    }
}
