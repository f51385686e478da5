package dev.wits.nav.internal.sight;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.portable.Doubles;

/** What one viewer sees on squares: a window of the grid round the viewer, and which of its cells are seen. */
public final class View implements Eye {
    /** Keeps a cell that is exactly on a cone's edge inside it, whichever way the rounding goes. */
    private static final double EDGE = 1e-12;

    private final CellGrid grid;
    private final BitRows open = new BitRows();
    private final BitRows lit = new BitRows();
    private final Shadowcaster caster = new Shadowcaster(open, lit);

    // The window's corner on the grid, and the viewer in the window.
    private int left;
    private int top;
    private int eyeX;
    private int eyeY;

    public View(CellGrid grid) {
        this.grid = grid;
    }

    @Override
    public void look(int x, int y, double radius) {
        int reach = (int) Math.min(radius, CellGrid.MAX_SIDE);
        eyeX = Math.min(reach, room(x, grid.width(), grid.wrapsX()));
        eyeY = Math.min(reach, room(y, grid.height(), grid.wrapsY()));
        left = x - eyeX;
        top = y - eyeY;
        int width = eyeX + 1 + Math.min(reach, room(grid.width() - 1 - x, grid.width(), grid.wrapsX()));
        int height = eyeY + 1 + Math.min(reach, room(grid.height() - 1 - y, grid.height(), grid.wrapsY()));
        open.reset(width, height);
        lit.reset(width, height);
        open.copy(grid, grid.clear(), left, top);
        open.set(eyeX, eyeX, eyeY);
        caster.cast(eyeX, eyeY);
        for (int row = 0; row < height; row++) {
            lightBounds(row);
        }
        for (int row = 0; row < height; row++) {
            cutToDisc(row, radius);
        }
    }

    /** Less than half way round a grid that wraps, so that no cell is in the window twice. */
    private static int room(int toEdge, int side, boolean wraps) {
        return wraps ? (side - 1) / 2 : toEdge;
    }

    /** Lights a row's walls that lie just beyond a seen open cell, which takes in the corners of a room. */
    private void lightBounds(int row) {
        int nearer = row + Integer.signum(eyeY - row);
        long before = 0;
        long floor = seenFloor(0, row, nearer);
        for (int word = 0; word < lit.wordsPerRow; word++) {
            long after = word + 1 < lit.wordsPerRow ? seenFloor(word + 1, row, nearer) : 0;
            long toRight = (floor << 1 | before >>> 63) & BitRows.span(word, eyeX + 1, lit.width);
            long toLeft = (floor >>> 1 | after << 63) & BitRows.span(word, 0, eyeX - 1);
            int at = row * lit.wordsPerRow + word;
            lit.words[at] |= (floor | toRight | toLeft) & ~open.words[at];
            before = floor;
            floor = after;
        }
    }

    private long seenFloor(int word, int row, int otherRow) {
        int one = row * lit.wordsPerRow + word;
        int other = otherRow * lit.wordsPerRow + word;
        return (lit.words[one] & open.words[one]) | (lit.words[other] & open.words[other]);
    }

    private void cutToDisc(int row, double radius) {
        double rise = row - eyeY;
        // A radius such as the root of 5 must reach the cell that it names, though its square falls short.
        int half = (int) Math.min(CellGrid.MAX_SIDE, Math.sqrt(radius * radius - rise * rise + 1e-9));
        for (int word = 0; word < lit.wordsPerRow; word++) {
            lit.words[row * lit.wordsPerRow + word] &=
                    BitRows.span(word, eyeX - half, Math.min(eyeX + half, lit.width - 1));
        }
    }

    @Override
    public void cutToCone(double facing, double halfAngle) {
        double aheadX = Math.cos(Doubles.toRadians(facing % 360));
        double aheadY = Math.sin(Doubles.toRadians(facing % 360));
        double cosine = Math.cos(Doubles.toRadians(halfAngle));
        double sine = Math.sin(Doubles.toRadians(halfAngle));
        for (int row = 0; row < lit.height; row++) {
            for (int column = lit.nextSet(0, row); column < lit.width; column = lit.nextSet(column + 1, row)) {
                double along = (column - eyeX) * aheadX + (row - eyeY) * aheadY;
                double aside = Math.abs((column - eyeX) * aheadY - (row - eyeY) * aheadX);
                double slack = EDGE * (Math.abs(along) + aside);
                if (aside * cosine - along * sine > slack || (cosine > 0 && along < -slack)) {
                    lit.clear(column, row);
                }
            }
        }
    }

    @Override
    public boolean sees(int x, int y) {
        long column = grid.wrapsX() ? Math.floorMod((long) x - left, (long) grid.width()) : (long) x - left;
        long row = grid.wrapsY() ? Math.floorMod((long) y - top, (long) grid.height()) : (long) y - top;
        return column >= 0 && column < lit.width && row >= 0 && row < lit.height && lit.get((int) column, (int) row);
    }

    @Override
    public int count() {
        int count = 0;
        for (int at = 0; at < lit.wordsPerRow * lit.height; at++) {
            count += Long.bitCount(lit.words[at]);
        }
        return count;
    }

    @Override
    public void forEach(CellVisitor visitor) {
        for (int row = 0; row < lit.height; row++) {
            for (int column = lit.nextSet(0, row); column < lit.width; column = lit.nextSet(column + 1, row)) {
                visitor.visit(grid.wrapX(left + column), grid.wrapY(top + row));
            }
        }
    }
}
