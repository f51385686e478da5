package dev.wits.nav.internal.fields;

import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellList;

/**
 * Mends a full field after edits. First it forgets each distance that no neighbour supports any more, then it fills
 * outward from the edge of what is left. The work grows with the number of distances that change.
 */
final class FieldRepair {
    /** A fresh fill is this many times quicker per cell, so it takes over when that share of the map changes. */
    private static final int FILL_ADVANTAGE = 32;

    private final Flood flood;
    private final CellList suspects = new CellList();
    private final CellList changed = new CellList();

    FieldRepair(Flood flood) {
        this.flood = flood;
    }

    /** Returns false, leaving the distances in disorder, when a fresh fill would be quicker. */
    boolean run(CellBits goals) {
        FieldGraph graph = flood.graph;
        changed.size = 0;
        int budget = 256 + graph.size / FILL_ADVANTAGE;
        if (!graph.update(changed) || !forgetUnsupported(budget)) {
            return false;
        }
        flood.queue.clear();
        for (int i = 0; i < changed.size; i++) {
            int cell = changed.items[i];
            if (graph.usable[cell] != 0) {
                flood.offer(cell, goals.get(graph.x(cell), graph.y(cell)) ? 0 : flood.bestOffer(cell));
            }
        }
        return flood.spread(Flood.NO_STOP, budget);
    }

    private boolean forgetUnsupported(int budget) {
        FieldGraph graph = flood.graph;
        FieldValues values = flood.values;
        int limit = changed.size + budget;
        suspects.copyFrom(changed);
        while (suspects.size > 0) {
            int cell = suspects.items[--suspects.size];
            double distance = values.get(cell);
            boolean goal = distance == 0 && graph.usable[cell] != 0;
            if (distance == FieldValues.UNREACHED || goal || flood.bestOffer(cell) <= distance) {
                continue;
            }
            if (changed.size == limit) {
                return false;
            }
            values.set(cell, FieldValues.UNREACHED);
            changed.add(cell);
            for (int steps = graph.steps[cell] & 0xFF; steps != 0; steps &= steps - 1) {
                suspectIfBeyond(graph.neighbor(cell, Integer.numberOfTrailingZeros(steps)), distance);
            }
            for (int arc = graph.links.first(cell); arc != FieldLinks.NONE; arc = graph.links.next(arc)) {
                suspectIfBeyond(graph.links.to(arc), distance);
            }
        }
        return true;
    }

    private void suspectIfBeyond(int cell, double distance) {
        double value = flood.values.get(cell);
        if (value > distance && value != FieldValues.UNREACHED) {
            suspects.add(cell);
        }
    }
}
