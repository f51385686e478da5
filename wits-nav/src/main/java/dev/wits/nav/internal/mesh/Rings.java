package dev.wits.nav.internal.mesh;

import java.util.BitSet;

/** Polygons as rings of vertices, each counter-clockwise, while their edges are being paired. */
final class Rings {
    static final int NONE = -1;

    final int[] starts;
    final int[] vertices;
    final BitSet sealed;
    final int[] owners;
    final int[] nexts;
    final int[] twins;

    /** A slot whose edge another polygon has too, running the same way, or {@link #NONE}. */
    int doubled = NONE;

    int doubledBy = NONE;

    Rings(IntList starts, IntList vertices, BitSet sealed) {
        this.starts = starts.toArray();
        this.vertices = vertices.toArray();
        this.sealed = sealed;
        owners = new int[vertices.size];
        nexts = new int[vertices.size];
        twins = new int[vertices.size];
        for (int polygon = 0; polygon < polygonCount(); polygon++) {
            int end = this.starts[polygon + 1];
            for (int slot = this.starts[polygon]; slot < end; slot++) {
                owners[slot] = polygon;
                nexts[slot] = slot + 1 < end ? slot + 1 : this.starts[polygon];
                twins[slot] = NONE;
            }
        }
        pair();
    }

    int polygonCount() {
        return starts.length - 1;
    }

    int to(int slot) {
        return vertices[nexts[slot]];
    }

    /** Whether an edge could still be joined to something. */
    boolean isLoose(int slot) {
        return twins[slot] == NONE && !sealed.get(slot);
    }

    /** Joins edges that have the same two vertices. */
    private void pair() {
        int bits = 33 - Integer.numberOfLeadingZeros(vertices.length | 1);
        int[] table = new int[1 << bits];
        for (int slot = 0; slot < vertices.length; slot++) {
            if (sealed.get(slot)) {
                continue;
            }
            int from = vertices[slot];
            int to = to(slot);
            long key = (long) Math.min(from, to) << 32 | Math.max(from, to);
            int at = (int) ((key * 0x9E3779B97F4A7C15L) >>> (64 - bits));
            while (table[at] != 0 && !spans(table[at] - 1, from, to) && !spans(table[at] - 1, to, from)) {
                at = (at + 1) & (table.length - 1);
            }
            int other = table[at] - 1;
            if (other == NONE) {
                table[at] = slot + 1;
            } else if (vertices[other] == to && twins[other] == NONE && owners[other] != owners[slot]) {
                twins[other] = slot;
                twins[slot] = other;
            } else if (doubled == NONE) {
                doubled = slot;
                doubledBy = vertices[other] == from || twins[other] == NONE ? other : twins[other];
            }
        }
    }

    private boolean spans(int slot, int from, int to) {
        return vertices[slot] == from && to(slot) == to;
    }
}
