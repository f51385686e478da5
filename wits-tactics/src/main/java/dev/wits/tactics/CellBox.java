package dev.wits.tactics;

import dev.wits.motion.internal.Archive;

/** A rectangle of cells with both ends included, which is empty at first. */
final class CellBox {
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right = -1;
    int bottom = -1;

    /** Becomes another box, and leaves that one empty. */
    void take(CellBox other) {
        left = other.left;
        top = other.top;
        right = other.right;
        bottom = other.bottom;
        other.left = Integer.MAX_VALUE;
        other.top = Integer.MAX_VALUE;
        other.right = -1;
        other.bottom = -1;
    }

    boolean holds(int x, int y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    void include(int x, int y) {
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = Math.max(bottom, y);
    }

    void include(CellBox other) {
        if (other.right >= 0) {
            include(other.left, other.top);
            include(other.right, other.bottom);
        }
    }

    /** Takes in the cells next to it, across an edge that wraps too. */
    void grow(InfluenceCells cells) {
        if (right >= 0) {
            int pastRight = Math.min(cells.wrapX(right + 1), cells.columns - 1);
            int pastBottom = Math.min(cells.wrapY(bottom + 1), cells.rows - 1);
            include(Math.max(cells.wrapX(left - 1), 0), Math.max(cells.wrapY(top - 1), 0));
            include(pastRight, pastBottom);
        }
    }

    void sync(Archive archive) {
        left = archive.sync(left);
        top = archive.sync(top);
        right = archive.sync(right);
        bottom = archive.sync(bottom);
    }
}
