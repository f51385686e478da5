package dev.wits.nav;

/** A rectangle of cells, edges included, that grows to hold what is added to it. */
final class CellBox {
    int left;
    int top;
    int right;
    int bottom;

    void set(int newLeft, int newTop, int newRight, int newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
    }

    void clear() {
        set(Grid.MAX_SIDE, Grid.MAX_SIDE, -1, -1);
    }

    void add(int x, int y) {
        set(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
    }

    void add(CellBox other) {
        add(other.left, other.top);
        add(other.right, other.bottom);
    }
}
