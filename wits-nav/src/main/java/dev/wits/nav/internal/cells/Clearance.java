package dev.wits.nav.internal.cells;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One map of every cell's distance to the nearest wall, and from it the cells that fit each radius in use.
 *
 * <p>From a cell's centre to another cell's square is a whole number of half cells along each axis, so the map holds
 * exact squared distances in half cells. It looks no further than the largest radius asked for so far, which keeps the
 * effect of an edit local. It is brought up to date on demand, under a lock, because many threads may ask at once.
 */
public final class Clearance {
    /** In cells. */
    public static final double MAX_RADIUS = 100;

    /** The levels that are kept fill no more than this many words, 64 MB, unless that is fewer than the least number. */
    private static final int LEVEL_WORDS = 1 << 23;

    private static final int LEAST_LEVELS = 32;
    private static final int TILE = 256;

    /** The cells whose squared clearance is at least a threshold. */
    private static final class Level {
        final int threshold;
        final CellBits cells;
        volatile long version = -1;

        Level(int threshold, CellBits cells) {
            this.threshold = threshold;
            this.cells = cells;
        }
    }

    private final CellGrid grid;
    private volatile Level[] levels = {};
    private int evictions;
    private char[] squared = {};

    /** How many columns and rows the map looks across. */
    private int horizon;

    // Each is written once the map is ready, so that a reader who sees both needs no lock.
    private volatile long version = -1;
    private volatile double answersUpTo;

    private int[] rowGaps = {};
    private int[] best = {};

    Clearance(CellGrid grid) {
        this.grid = grid;
    }

    /** Returns a radius, in cells, or refuses one that the map cannot answer for. */
    public static double requireRadius(double radius) {
        if (!(radius >= 0 && radius <= MAX_RADIUS)) {
            throw new IllegalArgumentException("A radius cannot be " + radius
                    + ". Give it in cells, from 0 to 100; for larger agents, use larger cells.");
        }
        return radius;
    }

    /** The least squared distance, in half cells, that a disc needs. */
    public static int threshold(double radius) {
        int threshold = (int) Math.ceil(4 * radius * radius);
        // A radius that came from a square root, as a measured clearance does, may square to a hair too much.
        if (threshold > 1 && Math.sqrt(threshold - 1) / 2 >= radius) {
            threshold--;
        }
        return Math.max(1, threshold);
    }

    /**
     * The least squared distance that a cell can have and a disc fits. Radii that share it fit the same cells, and it takes
     * few values: nine for all radii up to 3.
     */
    public static int sizeClass(double radius) {
        int needed = threshold(radius);
        int least = Integer.MAX_VALUE;
        for (int columns = CellGrid.reach(radius) + 1, rows = 0; columns >= rows; columns--) {
            while (squaredGap(columns) + squaredGap(rows) < needed) {
                rows++;
            }
            least = Math.min(least, squaredGap(columns) + squaredGap(rows));
        }
        return least;
    }

    /** The squared gap, in half cells, between a cell's centre and the cell so many columns or rows away. */
    static int squaredGap(int cells) {
        int gap = Math.max(0, 2 * Math.abs(cells) - 1);
        return gap * gap;
    }

    /** Reads the map itself, so that any number of radii cost the same. */
    boolean fits(int x, int y, double radius) {
        if (radius > answersUpTo || version != grid.version()) {
            refreshMap(CellGrid.reach(radius));
        }
        return Math.sqrt(squared[y * grid.width() + x]) / 2 >= radius;
    }

    CellBits usable(double radius) {
        int threshold = sizeClass(radius);
        for (Level level : levels) {
            if (level.threshold == threshold && level.version == grid.version()) {
                return level.cells;
            }
        }
        return refresh(threshold, CellGrid.reach(radius));
    }

    /** Searches outwards row by row, as the map's horizon may be too near. */
    double measure(int x, int y) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int rows = 0; rows <= grid.height() && halfCells(rows) * halfCells(rows) < nearest; rows++) {
            double down = halfCells(rows) * halfCells(rows);
            for (int columns = 0; columns <= grid.width(); columns++) {
                double distance = down + halfCells(columns) * halfCells(columns);
                if (distance >= nearest) {
                    break;
                }
                if (grid.isBlocked(x - columns, y - rows)
                        || grid.isBlocked(x + columns, y - rows)
                        || grid.isBlocked(x - columns, y + rows)
                        || grid.isBlocked(x + columns, y + rows)) {
                    nearest = distance;
                }
            }
        }
        return Math.sqrt(nearest) / 2;
    }

    private static double halfCells(int cells) {
        return Math.max(0, 2 * cells - 1);
    }

    private synchronized void refreshMap(int reach) {
        long since = version;
        if (reach > horizon) {
            horizon = Math.max(reach, Math.min(2 * horizon, CellGrid.reach(MAX_RADIUS)));
            if (squared.length == 0) {
                squared = new char[grid.width() * grid.height()];
                best = new int[TILE];
            }
            rowGaps = new int[TILE * (TILE + 2 * horizon)];
            since = -1;
        }
        catchUp(since, horizon, null);
        version = grid.version();
        answersUpTo = horizon + 0.5;
    }

    private synchronized CellBits refresh(int threshold, int reach) {
        refreshMap(reach);
        Level level = level(threshold);
        catchUp(level.version, reach, level);
        level.version = version;
        return level.cells;
    }

    private Level level(int threshold) {
        Level[] known = levels;
        for (Level level : known) {
            if (level.threshold == threshold) {
                return level;
            }
        }
        Level added = new Level(threshold, new CellBits(grid.width(), grid.height()));
        boolean full = known.length >= Math.max(LEAST_LEVELS, LEVEL_WORDS / added.cells.words.length);
        Level[] grown = Arrays.copyOf(known, known.length + (full ? 0 : 1));
        // Dropping the oldest would drop every level just before its turn, when radii come round in order.
        grown[full ? ((++evictions * 0x9E37_79B9) >>> 8) % known.length : known.length] = added;
        levels = grown;
        return added;
    }

    /** Recomputes a level, or the map itself for null, round each edit or everywhere, whichever is less work. */
    private void catchUp(long since, int reach, @Nullable Level level) {
        Journal journal = grid.journal();
        int width = grid.width();
        int height = grid.height();
        int side = 2 * reach + 1;
        if (journal.reachesBackTo(since) && (journal.version() - since) * side * side < (long) width * height) {
            for (long edit = since; edit < journal.version(); edit++) {
                if (journal.isWallEdit(edit)) {
                    int cell = journal.cell(edit);
                    recompute(cell % width - reach, cell / width - reach, side, side, level);
                }
            }
            return;
        }
        if (level != null) {
            select(level);
            return;
        }
        for (int top = 0; top < height; top += TILE) {
            for (int left = 0; left < width; left += TILE) {
                recompute(left, top, Math.min(TILE, width - left), Math.min(TILE, height - top), null);
            }
        }
    }

    /** Recomputes a whole level, a word at a time. */
    private void select(Level level) {
        CellBits cells = level.cells;
        for (int word = 0; word < cells.words.length; word++) {
            int left = word % cells.wordsPerRow * 64;
            int first = word / cells.wordsPerRow * cells.width + left;
            long bits = 0;
            for (int cell = first + Math.min(64, cells.width - left) - 1; cell >= first; cell--) {
                bits = bits << 1 | (level.threshold - 1 - squared[cell]) >>> 31;
            }
            cells.words[word] = bits;
        }
    }

    /** The window is at most a tile in size, and may hang over an edge. */
    private void recompute(int left, int top, int columns, int rows, @Nullable Level level) {
        if (level == null) {
            for (int row = 0; row < rows + 2 * horizon; row++) {
                measureRow(left, top - horizon + row, columns, row * TILE);
            }
        }
        for (int row = 0; row < rows; row++) {
            int y = grid.wrapY(top + row);
            if (level == null) {
                combineRows(row, columns);
            }
            for (int column = 0; column < columns; column++) {
                int x = grid.wrapX(left + column);
                if (!grid.contains(x, y)) {
                    continue;
                }
                if (level == null) {
                    squared[y * grid.width() + x] = (char) best[column];
                } else {
                    level.cells.set(x, y, squared[y * grid.width() + x] >= level.threshold);
                }
            }
        }
    }

    /** Writes each column's squared gap to the nearest wall in its own row. */
    private void measureRow(int left, int y, int columns, int start) {
        int far = horizon + 1;
        int gap = far;
        for (int column = -horizon; column < columns; column++) {
            gap = grid.isBlocked(left + column, y) ? 0 : Math.min(gap + 1, far);
            if (column >= 0) {
                rowGaps[start + column] = gap;
            }
        }
        gap = far;
        for (int column = columns + horizon - 1; column >= columns; column--) {
            gap = grid.isBlocked(left + column, y) ? 0 : Math.min(gap + 1, far);
        }
        for (int column = columns - 1; column >= 0; column--) {
            gap = Math.min(gap + 1, rowGaps[start + column]);
            rowGaps[start + column] = squaredGap(gap);
        }
    }

    private void combineRows(int row, int columns) {
        System.arraycopy(rowGaps, (row + horizon) * TILE, best, 0, columns);
        for (int offset = 1; offset <= horizon; offset++) {
            int down = squaredGap(offset);
            int above = (row + horizon - offset) * TILE;
            int below = (row + horizon + offset) * TILE;
            for (int column = 0; column < columns; column++) {
                best[column] =
                        Math.min(best[column], down + Math.min(rowGaps[above + column], rowGaps[below + column]));
            }
        }
    }
}
