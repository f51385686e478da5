package dev.wits.nav;

/** Picks out some cells of a grid of squares or hexagons. See {@link ReachField#setStops}. */
@FunctionalInterface
public interface CellTest {
    /** Returns whether a cell of the grid is one of them. */
    boolean test(int x, int y);
}
