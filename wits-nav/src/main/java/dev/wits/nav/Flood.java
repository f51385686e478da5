package dev.wits.nav;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Fills a field's distances outward from its goals. */
final class Flood {
    static final double UNREACHED = Double.POSITIVE_INFINITY;

    /** Cell 0 is on the border and is never reached, so stopping at it means never stopping. */
    static final int NO_STOP = 0;

    final FieldGraph graph;
    final double[] distances;
    final FieldQueue queue = new FieldQueue();
    private final CellList seeds = new CellList();
    private final UniformFill uniformFill;
    private @Nullable WeightedFill weightedFill;

    // Every cell outside this range is unreached, which spares a short fill from clearing the whole map.
    private int touchedFrom;
    private int touchedTo;

    Flood(FieldGraph graph) {
        this.graph = graph;
        distances = new double[graph.size];
        touchedTo = graph.size;
        uniformFill = new UniformFill(graph, distances);
    }

    void clear() {
        Arrays.fill(distances, touchedFrom, touchedTo, UNREACHED);
        touchedFrom = 0;
        touchedTo = graph.size;
        queue.clear();
    }

    /** Every distance up to that of the stop cell comes out exact. Greater ones are too high, or unreached. */
    void fill(CellList goals, int stop) {
        clear();
        seeds.size = 0;
        for (int i = 0; i < goals.size; i++) {
            int goal = goals.items[i];
            if (graph.usable[goal] != 0 && distances[goal] != 0) {
                distances[goal] = 0;
                seeds.add(goal);
            }
        }
        if (!graph.weighted) {
            uniformFill.fill(seeds, stop);
        } else if (WeightedFill.suits(graph.grid)) {
            if (weightedFill == null) {
                weightedFill = new WeightedFill(graph, distances);
            }
            weightedFill.fill(seeds, stop);
        } else {
            for (int i = 0; i < seeds.size; i++) {
                queue.add(seeds.items[i], 0);
            }
            spread(stop, Integer.MAX_VALUE);
        }
        if (distances[stop] != UNREACHED && !graph.grid.wrapsY()) {
            narrowTouched(distances[stop] / graph.grid.minCost());
        }
    }

    private void narrowTouched(double steps) {
        // A fill looks up to two steps past where it stops, and a step sideways may wrap to the far end of a row.
        double reach = (steps + 4) * (graph.stride + 1);
        touchedFrom = graph.size;
        touchedTo = 0;
        for (int i = 0; i < seeds.size; i++) {
            touchedFrom = (int) Math.max(0, Math.min(touchedFrom, seeds.items[i] - reach));
            touchedTo = (int) Math.min(graph.size, Math.max(touchedTo, seeds.items[i] + reach));
        }
    }

    /** Lowers a cell's distance and queues it, if this one is less. */
    void offer(int cell, double distance) {
        if (distance < distances[cell]) {
            distances[cell] = distance;
            queue.add(cell, distance);
        }
    }

    /** Runs Dijkstra's algorithm on the queue, and returns false if that takes more than a budget of cells. */
    boolean spread(int stop, int budget) {
        int left = budget;
        while (!queue.isEmpty() && queue.leastKey() < distances[stop]) {
            double distance = queue.leastKey();
            int cell = queue.removeLeast();
            if (distance == distances[cell]) {
                if (left-- == 0) {
                    return false;
                }
                double cost = graph.cost(cell);
                for (int steps = graph.steps[cell] & 0xFF; steps != 0; steps &= steps - 1) {
                    int step = Integer.numberOfTrailingZeros(steps);
                    offer(graph.neighbor(cell, step), distance + graph.length(step) * cost);
                }
            }
        }
        return true;
    }

    /** The distance from a cell to a goal by way of one step. */
    double through(int cell, int step) {
        int next = graph.neighbor(cell, step);
        return distances[next] + graph.length(step) * graph.cost(next);
    }

    /** The first of the given steps with the least distance through it, or 8 if none leads anywhere. */
    int bestStep(int cell, int allowedSteps) {
        int best = 8;
        double least = UNREACHED;
        for (int steps = allowedSteps; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            double distance = through(cell, step);
            if (distance < least) {
                least = distance;
                best = step;
            }
        }
        return best;
    }

    /** The least distance that a cell's neighbours offer it. */
    double bestOffer(int cell) {
        int step = bestStep(cell, graph.steps[cell] & 0xFF);
        return step == 8 ? UNREACHED : through(cell, step);
    }
}
