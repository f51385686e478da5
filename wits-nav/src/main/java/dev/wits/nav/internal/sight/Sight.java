package dev.wits.nav.internal.sight;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import java.util.Arrays;

/**
 * The data behind a field of view, on squares or on hexagons. One viewer's cells are read from the eye, so that work and memory
 * follow the radius. Those of several are pooled in a bit for each cell of the map.
 */
public final class Sight {
    /** The width of a cone that leaves nothing out, in degrees. */
    public static final double ALL_ROUND = 360;

    private final CellGrid grid;
    private final Eye eye;
    private CellBits pool = new CellBits(0, 0);
    private final CellVisitor pour = (x, y) -> pool.set(x, y, true);
    private boolean pooled;

    public Sight(CellGrid grid, Eye eye) {
        this.grid = grid;
        this.eye = eye;
    }

    /** Looks from a cell, as well as or in place of what is held. Checks its arguments first. */
    public void look(int x, int y, double radius, double facing, double angle, boolean adding) {
        if (!Double.isFinite(facing) || !(angle >= 0 && angle <= ALL_ROUND)) {
            throw new IllegalArgumentException("A cone cannot face " + facing + " degrees and be " + angle
                    + " wide. Use a finite facing, and a width from 0 to 360.");
        }
        grid.requireCell("The viewer's cell", x, y);
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("A view's radius cannot be " + radius + ". Use 0 or more cells.");
        }
        if (adding && !pooled) {
            clear();
            eye.forEach(pour);
        }
        pooled = adding;
        eye.look(x, y, radius);
        if (angle < ALL_ROUND) {
            eye.cutToCone(facing, angle / 2);
        }
        if (adding) {
            eye.forEach(pour);
        }
    }

    public void clear() {
        if (pool.width == 0) {
            pool = new CellBits(grid.width(), grid.height());
        }
        Arrays.fill(pool.words, 0);
        pooled = true;
    }

    /** Takes any coordinates. */
    public boolean sees(int x, int y) {
        return pooled ? grid.isSet(pool, x, y) : eye.sees(x, y);
    }

    public int count() {
        if (!pooled) {
            return eye.count();
        }
        int count = 0;
        for (long word : pool.words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public void forEach(CellVisitor visitor) {
        if (!pooled) {
            eye.forEach(visitor);
            return;
        }
        for (int word = 0; word < pool.words.length; word++) {
            for (long bits = pool.words[word]; bits != 0; bits &= bits - 1) {
                visitor.visit(word % pool.wordsPerRow * 64 + Long.numberOfTrailingZeros(bits), word / pool.wordsPerRow);
            }
        }
    }
}
