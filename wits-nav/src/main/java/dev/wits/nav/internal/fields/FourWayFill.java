package dev.wits.nav.internal.fields;

import dev.wits.nav.internal.cells.CellList;

/**
 * Fills a 4-way field with no costs and no wrap-around, breadth first.
 *
 * <p>Of the many equally short routes it follows those that go sideways first. A cell reached by a step north or south
 * then only passes the front straight on, unless it has just cleared a wall. Most cells are of that kind, and their loop
 * has no branch that is hard to predict: it writes the next cell regardless, and keeps it only if it was unseen.
 */
final class FourWayFill {
    private static final int SIDEWAYS = 1 << 1 | 1 << 3;
    private static final int ROW = 8;

    private final FieldGraph graph;
    private final int[] distances;
    private final byte[] unseen;
    private final CellList northbound = new CellList();
    private final CellList southbound = new CellList();
    private final CellList[] fanning = {new CellList(), new CellList()};

    FourWayFill(FieldGraph graph, int[] distances) {
        this.graph = graph;
        this.distances = distances;
        unseen = new byte[graph.size];
    }

    /** Expects every cell but the seeds to be unreached. Returns false if a route is too long to hold. */
    boolean fill(CellList seeds) {
        System.arraycopy(graph.usable, 0, unseen, 0, graph.size);
        for (int i = 0; i < seeds.size; i++) {
            unseen[seeds.items[i]] = 0;
        }
        northbound.size = 0;
        southbound.size = 0;
        fanning[0].copyFrom(seeds);
        for (int distance = 0; fanning[distance & 1].size + northbound.size + southbound.size > 0; distance++) {
            if (distance == FieldValues.COMPACT_LIMIT) {
                return false;
            }
            int value = distance * FieldValues.COMPACT_STRAIGHT;
            CellList current = fanning[distance & 1];
            CellList next = fanning[~distance & 1];
            next.size = 0;
            next.reserve(2 * (current.size + northbound.size + southbound.size));
            advance(northbound, -ROW, next, value);
            advance(southbound, ROW, next, value);
            fanOut(current, next, value);
        }
        return true;
    }

    private void advance(CellList front, int offset, CellList next, int value) {
        byte[] unseen = this.unseen;
        byte[] steps = graph.steps;
        int[] distances = this.distances;
        int[] cells = front.items;
        int count = front.size;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int cell = cells[i];
            distances[cell] = value;
            if ((steps[cell] & ~steps[cell - offset] & SIDEWAYS) != 0) {
                stepSideways(cell, next);
            }
            cells[kept] = cell + offset;
            kept += unseen[cell + offset];
            unseen[cell + offset] = 0;
        }
        front.size = kept;
    }

    private void fanOut(CellList current, CellList next, int value) {
        northbound.reserve(current.size);
        southbound.reserve(current.size);
        for (int i = 0; i < current.size; i++) {
            int cell = current.items[i];
            distances[cell] = value;
            claim(cell - ROW, northbound);
            claim(cell + ROW, southbound);
            stepSideways(cell, next);
        }
    }

    private void stepSideways(int cell, CellList next) {
        claim(cell + graph.offsets[(cell & 7) << 3 | 1], next);
        claim(cell + graph.offsets[(cell & 7) << 3 | 3], next);
    }

    private void claim(int cell, CellList list) {
        list.items[list.size] = cell;
        list.size += unseen[cell];
        unseen[cell] = 0;
    }
}
