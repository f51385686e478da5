package dev.wits.nav.internal.fields;

import dev.wits.nav.internal.cells.CellList;
import java.util.Arrays;

/**
 * Fills a field whose downhill direction leads away from threats.
 *
 * <p>Each cell is worth its distance from the threats times a little more than 1, so a far refuge repays the walk to it,
 * even a walk that starts towards a threat. The field is then the least of (walk to a cell) - (its worth), with the
 * threats' own cells closed.
 */
final class FleeFill {
    private static final double WORTH_IN_THE_OPEN = 1.25;

    /** Barely over 1: an agent runs down a blind corridor only when it has nowhere else to go. */
    private static final double WORTH_IN_A_DEAD_END = 1 + 1.0 / 128;

    private final Flood flood;
    private final FieldGraph graph;
    private final boolean[] deadEnd;

    FleeFill(Flood flood) {
        this.flood = flood;
        graph = flood.graph;
        deadEnd = new boolean[graph.size];
    }

    void fill(CellList threats) {
        markDeadEnds();
        measureWorth(threats);
        double[] distances = flood.values.wide;
        for (int i = 0; i < threats.size; i++) {
            graph.remove(threats.items[i]);
            distances[threats.items[i]] = FieldValues.UNREACHED;
        }
        for (int cell = 0; cell < graph.size; cell++) {
            if (distances[cell] != FieldValues.UNREACHED) {
                distances[cell] = -distances[cell];
            }
        }
        // Only cells that no neighbour improves on need start in the queue; the fill reaches the rest from them.
        for (int cell = 0; cell < graph.size; cell++) {
            if (distances[cell] != FieldValues.UNREACHED && flood.bestOffer(cell) >= distances[cell]) {
                flood.queue.add(cell, distances[cell]);
            }
        }
        // A one-way link must not draw an agent out of a place that no threat can reach.
        flood.spreadAmongReached();
    }

    /** Peels blind corridors from their tips, until only loops, open ground and the ways to links are left. */
    private void markDeadEnds() {
        Arrays.fill(deadEnd, false);
        for (int start = 0; start < graph.size; start++) {
            int cell = start;
            while (graph.usable[cell] != 0 && !deadEnd[cell]) {
                int ways = 0;
                int onward = cell;
                for (int steps = graph.steps[cell] & 0xFF; steps != 0 && ways < 2; steps &= steps - 1) {
                    int next = graph.neighbor(cell, Integer.numberOfTrailingZeros(steps));
                    if (!deadEnd[next]) {
                        ways++;
                        onward = next;
                    }
                }
                if (ways > 1 || graph.links.leadsOutOf(cell)) {
                    break;
                }
                deadEnd[cell] = true;
                cell = onward;
            }
        }
    }

    private void measureWorth(CellList threats) {
        flood.values.clear(FieldValues.Form.REAL);
        flood.queue.clear();
        for (int i = 0; i < threats.size; i++) {
            flood.offer(threats.items[i], 0);
        }
        while (!flood.queue.isEmpty()) {
            double worth = flood.queue.leastKey();
            int cell = flood.queue.removeLeast();
            if (worth == flood.values.get(cell)) {
                // A threat may stand where the fleeing agent does not fit.
                int allowed = worth == 0 ? graph.stepsIfUsable(cell) : graph.steps[cell] & 0xFF;
                for (int steps = allowed; steps != 0; steps &= steps - 1) {
                    int step = Integer.numberOfTrailingZeros(steps);
                    int next = graph.neighbor(cell, step);
                    flood.offer(next, worth + rate(next) * flood.values.length(step) * graph.cost(next));
                }
                for (int arc = graph.links.first(cell); arc != FieldLinks.NONE; arc = graph.links.next(arc)) {
                    int next = graph.links.to(arc);
                    flood.offer(next, worth + rate(next) * graph.links.cost(arc));
                }
            }
        }
    }

    private double rate(int cell) {
        return deadEnd[cell] ? WORTH_IN_A_DEAD_END : WORTH_IN_THE_OPEN;
    }
}
