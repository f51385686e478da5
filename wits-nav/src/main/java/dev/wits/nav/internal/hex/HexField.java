package dev.wits.nav.internal.hex;

import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.CellList;

/** The data behind a {@code HexDistanceField}: a flood back from its goals, which is run again on the first read after an edit. */
public final class HexField {
    /** A far refuge repays the walk to it if each step from the threats is worth a little more than it costs. */
    private static final double WORTH = 1.25;

    private static final long UNFILLED = -1;

    /** The settings and packed goals of the next fill. */
    public final Strides wanted;

    public final CellList goals = new CellList();

    private final HexMap map;
    private final Strides strides;
    private final HexFlood flood;
    private final CellList filledGoals = new CellList();
    private final CellList refuges = new CellList();
    private double[] worths = {};
    private boolean fleeing;
    private volatile long version = UNFILLED;

    public HexField(HexMap map) {
        this.map = map;
        wanted = new Strides(map);
        strides = new Strides(map);
        flood = new HexFlood(strides);
    }

    public void fill(boolean flee) {
        strides.access = wanted.access;
        strides.radius = wanted.radius;
        strides.others = wanted.others;
        strides.asker = wanted.asker;
        strides.begin();
        filledGoals.copyFrom(goals);
        fleeing = flee;
        refill();
    }

    private void refill() {
        flood.clear(!fleeing, Strides.NEVER);
        for (int i = 0; i < filledGoals.size; i++) {
            strides.vacate(filledGoals.items[i]);
        }
        for (int i = 0; i < filledGoals.size; i++) {
            if (fleeing || strides.isUsable(filledGoals.items[i])) {
                flood.addSource(filledGoals.items[i], 0);
            }
        }
        refuges.size = 0;
        for (int cell = flood.settle(); cell != HexFlood.NONE; cell = flood.settle()) {
            flood.expand(cell);
            if (fleeing) {
                refuges.add(cell);
            }
        }
        if (refuges.size > 0) {
            spreadFromRefuges();
        }
        version = map.grid.version();
    }

    /** Every cell that a threat can reach is a refuge, whose handicap is how much nearer it is than the furthest. */
    private void spreadFromRefuges() {
        if (worths.length < refuges.size) {
            worths = new double[refuges.items.length];
        }
        for (int i = 0; i < refuges.size; i++) {
            worths[i] = WORTH * flood.cost(refuges.items[i]);
        }
        flood.clear(true, Strides.NEVER);
        for (int i = 0; i < filledGoals.size; i++) {
            flood.close(filledGoals.items[i]);
        }
        for (int i = 0; i < refuges.size; i++) {
            flood.addSource(refuges.items[i], worths[refuges.size - 1] - worths[i]);
        }
        for (int cell = flood.settle(); cell != HexFlood.NONE; cell = flood.settle()) {
            flood.expand(cell);
        }
    }

    /** The flood, brought up to date. */
    public HexFlood read() {
        if (version != map.grid.version()) {
            synchronized (this) {
                if (version == UNFILLED) {
                    throw new IllegalStateException("This field is empty. Set a goal and call fill() first.");
                } else if (version != map.grid.version()) {
                    refill();
                }
            }
        }
        return flood;
    }

    /** From a cell that is not usable, it leads to the best neighbour. Takes -1. */
    public int direction(int cell) {
        if (read().cost(cell) != Strides.NEVER) {
            return flood.directionBack(cell);
        }
        int best = HexLayout.NO_DIRECTION;
        double least = Strides.NEVER;
        for (int direction = 0; cell >= 0 && direction < 6 && (fleeing || !strides.isUsable(cell)); direction++) {
            int next = map.neighbor(cell, direction);
            double total = flood.cost(next) == Strides.NEVER ? least : flood.cost(next) + strides.cost(cell, next);
            if (total < least) {
                least = total;
                best = direction;
            }
        }
        return best;
    }

    /** The arc that led back to a cell, or {@link CellLinks#NONE}. Takes -1. */
    public int arc(int cell) {
        return read().cost(cell) == Strides.NEVER ? CellLinks.NONE : flood.arcTo(cell);
    }

    /** The cell that a route from a cell goes to next, by a step or a link; or the cell itself. */
    public int next(int cell) {
        int direction = direction(cell);
        if (direction != HexLayout.NO_DIRECTION) {
            return map.neighbor(cell, direction);
        }
        return arc(cell) == CellLinks.NONE ? cell : map.grid.links().from(arc(cell));
    }
}
