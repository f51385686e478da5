package dev.wits.nav.internal.cells;

/** A rectangle of cells, edges included, that grows to hold what is added to it. */
public final class CellBox {
    public int left;
    public int top;
    public int right;
    public int bottom;

    public void set(int newLeft, int newTop, int newRight, int newBottom) {
        left = newLeft;
        top = newTop;
        right = newRight;
        bottom = newBottom;
    }

    public void clear() {
        set(CellGrid.MAX_SIDE, CellGrid.MAX_SIDE, -1, -1);
    }

    public void add(int x, int y) {
        set(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
    }

    public void add(CellBox other) {
        add(other.left, other.top);
        add(other.right, other.bottom);
    }
}
