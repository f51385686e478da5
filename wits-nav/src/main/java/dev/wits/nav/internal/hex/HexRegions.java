package dev.wits.nav.internal.hex;

import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import java.util.Arrays;

/**
 * Labels the parts of a map that are cut off from each other, as searches come upon them. Links count as leading both ways, so cells
 * with different labels have no route between them in either direction.
 */
final class HexRegions {
    private final Strides strides;
    private final HexMap map;
    private final int[] labels;

    /** The cells of the flood under way, which bear the label after {@link #newest} and are taken in order. */
    private final CellList flooded = new CellList();

    private int taken;

    /** Labels up to this one are forgotten. */
    private int stale;

    private int newest;

    HexRegions(Strides strides) {
        this.strides = strides;
        map = strides.map;
        labels = new int[map.grid.width() * map.grid.height()];
    }

    void forget() {
        abandon();
        if (newest > Integer.MAX_VALUE / 2) {
            Arrays.fill(labels, 0);
            newest = 0;
        }
        stale = newest;
    }

    boolean separates(int one, int other) {
        return label(one) != label(other);
    }

    boolean isLabelled(int cell) {
        return label(cell) != 0;
    }

    /** Starts a flood from a usable cell that has no label. */
    void begin(int cell) {
        abandon();
        add(cell);
    }

    boolean isFlooding() {
        return flooded.size > 0;
    }

    /** Spreads from one more cell. After the last, the region has its label. */
    void spread() {
        int cell = flooded.items[taken++];
        for (int direction = 0; direction < 6; direction++) {
            int next = map.neighbor(cell, direction);
            if (next >= 0 && labels[map.index(next)] <= newest && strides.joins(cell, direction, next)) {
                add(next);
            }
        }
        CellLinks links = map.grid.links();
        for (int arc = links.first(Steps.x(cell), Steps.y(cell)); arc != CellLinks.NONE; arc = links.next(arc)) {
            int end = links.to(arc);
            if (labels[map.index(end)] <= newest && strides.allows(arc & ~1) && strides.isUsable(end)) {
                add(end);
            }
        }
        if (taken == flooded.size) {
            newest++;
            flooded.size = 0;
            taken = 0;
        }
    }

    void abandon() {
        while (flooded.size > 0) {
            labels[map.index(flooded.items[--flooded.size])] = 0;
        }
        taken = 0;
    }

    private void add(int cell) {
        labels[map.index(cell)] = newest + 1;
        flooded.add(cell);
    }

    private int label(int cell) {
        int label = labels[map.index(cell)];
        return label > stale && label <= newest ? label : 0;
    }
}
