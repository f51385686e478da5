package dev.wits.nav.internal.sight;

import dev.wits.nav.GridSpace.CellVisitor;

/** What one viewer sees, on squares or on hexagons. Nothing here checks its arguments. */
public interface Eye {
    /** Looks all round from a cell of the grid, in place of the last look. */
    void look(int x, int y, double radius);

    /** Keeps only the cells whose centres are within a cone. Both angles are in degrees. */
    void cutToCone(double facing, double halfAngle);

    /** Takes any coordinates. */
    boolean sees(int x, int y);

    int count();

    void forEach(CellVisitor visitor);
}
