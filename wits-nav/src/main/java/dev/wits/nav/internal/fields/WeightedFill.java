package dev.wits.nav.internal.fields;

import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.portable.Doubles;
import java.util.Arrays;

/**
 * Fills a field with costs or links, from a ring of buckets each a little narrower than the cheapest step. A link may cost
 * anything, so the cells that links reach wait in a heap until their bucket's turn.
 */
final class WeightedFill {
    private static final int BUCKETS = 128;

    private final FieldGraph graph;
    private final FieldValues values;
    private final FieldQueue linked;
    private final CellList[] buckets = new CellList[BUCKETS];

    WeightedFill(FieldGraph graph, FieldValues values, FieldQueue linked) {
        this.linked = linked;
        this.graph = graph;
        this.values = values;
        Arrays.setAll(buckets, i -> new CellList());
    }

    /** Whether the dearest step lands within the ring. */
    static boolean suits(FieldGraph graph) {
        return 1.06 * graph.movement.diagonalCost() * graph.grid.maxCost() / graph.grid.minCost() < BUCKETS - 2;
    }

    /** Expects the seeds at distance 0 and every other cell unreached. */
    void fill(CellList seeds, int stop) {
        double scale = 1.01 / (values.length(0) * (graph.weighted ? graph.grid.minCost() : 1));
        for (CellList bucket : buckets) {
            bucket.size = 0;
        }
        buckets[0].copyFrom(seeds);
        linked.clear();
        int waiting = seeds.size;
        for (long level = 0; waiting > 0 || !linked.isEmpty(); level++) {
            level = waiting > 0 ? level : (long) (linked.leastKey() * scale);
            if (level > Doubles.toLong(values.wide[stop] * scale)) {
                return;
            }
            CellList bucket = buckets[(int) level & (BUCKETS - 1)];
            // A link that is cheaper than a step can lead back into the bucket that is being emptied.
            do {
                waiting += takeLinked(bucket, level, scale);
                waiting += expand(bucket, level, scale) - bucket.size;
                bucket.size = 0;
            } while (isLinkedDue(level, scale));
        }
    }

    private boolean isLinkedDue(long level, double scale) {
        return !linked.isEmpty() && (long) (linked.leastKey() * scale) <= level;
    }

    private int takeLinked(CellList bucket, long level, double scale) {
        int before = bucket.size;
        while (isLinkedDue(level, scale)) {
            bucket.add(linked.removeLeast());
        }
        return bucket.size - before;
    }

    private void offerLinks(int cell, double distance) {
        FieldLinks links = graph.links;
        for (int arc = links.first(cell); arc != FieldLinks.NONE; arc = links.next(arc)) {
            double offer = distance + links.costBack(arc);
            if (offer < values.wide[links.to(arc)]) {
                values.wide[links.to(arc)] = offer;
                linked.add(links.to(arc), offer);
            }
        }
    }

    private int expand(CellList bucket, long level, double scale) {
        double[] distances = values.wide;
        int added = 0;
        for (int i = 0; i < bucket.size; i++) {
            int cell = bucket.items[i];
            double distance = distances[cell];
            if ((long) (distance * scale) != level) {
                continue;
            }
            double cost = graph.cost(cell);
            for (int steps = graph.steps[cell] & 0xFF; steps != 0; steps &= steps - 1) {
                int step = Integer.numberOfTrailingZeros(steps);
                int next = graph.neighbor(cell, step);
                double offer = distance + values.length(step) * cost;
                if (offer < distances[next]) {
                    distances[next] = offer;
                    buckets[(int) (long) (offer * scale) & (BUCKETS - 1)].add(next);
                    added++;
                }
            }
            if (graph.links.any) {
                offerLinks(cell, distance);
            }
        }
        return added;
    }
}
