package dev.wits.formats.mesh;

import java.util.BitSet;

/** Finds the walkable polygon that has the same two vertices as an edge, and lies on its other side. */
final class Twins {
    private final ListedMesh mesh;
    private final int[] owners;
    private final BitSet clockwise = new BitSet();
    private final int bits;

    /** Slots plus one, hashed by their edges. A map of boxed keys would take ten times the memory. */
    private final int[] table;

    Twins(ListedMesh mesh) {
        this.mesh = mesh;
        owners = new int[mesh.vertices.length];
        bits = 33 - Integer.numberOfLeadingZeros(owners.length | 1);
        table = new int[1 << bits];
        mesh.walkable.stream().forEach(polygon -> {
            clockwise.set(polygon, mesh.doubleArea(polygon) < 0);
            for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
                owners[slot] = polygon;
                table[place(edge(slot))] = slot + 1;
            }
        });
    }

    /** Returns the slot on the other side of a walkable polygon's, or {@link ListedMesh#NONE}. */
    int of(int slot) {
        int twin = table[place(Long.rotateLeft(edge(slot), 32))] - 1;
        return twin != ListedMesh.NONE && owners[twin] == owners[slot] ? ListedMesh.NONE : twin;
    }

    int owner(int slot) {
        return owners[slot];
    }

    private int place(long edge) {
        int at = (int) ((edge * 0x9E3779B97F4A7C15L) >>> (64 - bits));
        while (table[at] != 0 && edge(table[at] - 1) != edge) {
            at = (at + 1) & (table.length - 1);
        }
        return at;
    }

    /** A slot's two vertices, in counter-clockwise order. */
    private long edge(int slot) {
        long asListed = (long) mesh.from(owners[slot], slot) << 32 | mesh.vertices[slot];
        return clockwise.get(owners[slot]) ? Long.rotateLeft(asListed, 32) : asListed;
    }
}
