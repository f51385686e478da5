package dev.wits.nav.internal.mesh;

/**
 * The parts of a mesh that hang on by a single edge. No shortest route enters one unless it ends there, and blocking
 * polygons leaves that true. Polygons are ranked depth first, so each pocket is a range of ranks.
 */
public final class Pockets {
    /** For each slot: 0, or 1 more than the polygon at the neck of the pocket that it leads into, negated if it leads out. */
    public final int[] necks;

    public final int[] ranks;

    /** For each polygon, the rank after the last of those that were found through it. */
    public final int[] ends;

    /** Tarjan's search for bridges, with a stack of its own since a mesh may be a million polygons deep. */
    Pockets(Rings rings) {
        int count = rings.polygonCount();
        necks = new int[rings.vertices.length];
        ranks = new int[count];
        ends = new int[count];
        int[] earliest = new int[count];
        int[] entries = new int[count];
        int[] cursors = rings.starts.clone();
        int rank = 1;
        for (int seed = 0; seed < count; seed++) {
            if (ranks[seed] != 0) {
                continue;
            }
            entries[seed] = Rings.NONE;
            for (int polygon = seed; polygon != Rings.NONE; ) {
                if (ranks[polygon] == 0) {
                    ranks[polygon] = rank++;
                    earliest[polygon] = ranks[polygon];
                }
                if (cursors[polygon] == rings.starts[polygon + 1]) {
                    ends[polygon] = rank;
                    polygon = leave(rings, polygon, entries[polygon], earliest);
                    continue;
                }
                int slot = cursors[polygon]++;
                int twin = rings.twins[slot];
                if (twin == Rings.NONE || slot == entries[polygon]) {
                    continue;
                }
                int other = rings.owners[twin];
                if (ranks[other] == 0) {
                    entries[other] = twin;
                    polygon = other;
                } else {
                    earliest[polygon] = Math.min(earliest[polygon], ranks[other]);
                }
            }
        }
    }

    private int leave(Rings rings, int polygon, int entry, int[] earliest) {
        if (entry == Rings.NONE) {
            return Rings.NONE;
        }
        int parent = rings.owners[rings.twins[entry]];
        earliest[parent] = Math.min(earliest[parent], earliest[polygon]);
        if (earliest[polygon] == ranks[polygon]) {
            necks[rings.twins[entry]] = polygon + 1;
            necks[entry] = -(polygon + 1);
        }
        return parent;
    }
}
