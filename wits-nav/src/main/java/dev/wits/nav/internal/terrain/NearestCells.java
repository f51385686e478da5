package dev.wits.nav.internal.terrain;

import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellBox;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Work;
import org.jspecify.annotations.Nullable;

/** Lists the cells of a set that are nearest to a goal in a straight line, leaving out those known to be cut off. */
public final class NearestCells {
    private static final int FIRST_RADIUS = 4;

    /** Packed cells, all equally near. */
    public final CellList cells = new CellList();

    private final CellGrid grid;
    private final Work work;
    private final CellBox everywhere = new CellBox();
    private CellBits among;
    private @Nullable Regions regions;
    private int label;
    private int goal;
    private long radius;
    private int rows;
    private long least;

    public NearestCells(CellGrid grid, Work work) {
        this.grid = grid;
        this.work = work;
        among = grid.open();
        everywhere.set(0, 0, grid.width() - 1, grid.height() - 1);
    }

    /** The set must hold the start, so that something is always found. */
    public void begin(CellBits set, @Nullable Regions labels, int start, int newGoal) {
        among = set;
        regions = labels;
        label = labels == null ? 0 : labels.label(Steps.x(start), Steps.y(start));
        goal = newGoal;
        cells.size = 0;
        lookWithin(FIRST_RADIUS);
    }

    /** Looks outward from the goal, row by row, while work is left. Returns whether the list is complete. */
    public boolean run() {
        while (work.isLeft()) {
            if ((long) rows * rows <= least && rows < grid.height()) {
                scanRow(-rows);
                if (rows > 0) {
                    scanRow(rows);
                }
                rows++;
            } else if (cells.size > 0) {
                return true;
            } else {
                lookWithin(2 * radius);
            }
        }
        return false;
    }

    /** A ring of growing radius keeps the work in step with the answer's distance, not with the map's width. */
    private void lookWithin(long newRadius) {
        radius = newRadius;
        least = radius * radius;
        rows = 0;
    }

    private void scanRow(int dy) {
        int y = grid.wrapY(Steps.y(goal) + dy);
        CellBox box = regions == null ? everywhere : regions.box(label);
        if (y < box.top || y > box.bottom) {
            return;
        }
        int pastLeft = Steps.x(goal) - box.left;
        int pastRight = Steps.x(goal) - box.right;
        int fewest = grid.wrapsX() ? 0 : Math.max(0, Math.max(-pastLeft, pastRight));
        int most = grid.wrapsX() ? grid.width() / 2 : Math.max(pastLeft, -pastRight);
        int columns = fewest;
        for (; columns <= most; columns++) {
            long distance = (long) columns * columns + (long) dy * dy;
            if (distance > least) {
                break;
            }
            consider(grid.wrapX(Steps.x(goal) - columns), y, distance);
            if (columns > 0) {
                consider(grid.wrapX(Steps.x(goal) + columns), y, distance);
            }
        }
        work.spent += (columns - fewest + 1L) * Work.CELL;
    }

    private void consider(int x, int y, long distance) {
        if (x >= 0 && x < grid.width() && among.get(x, y) && (regions == null || regions.label(x, y) == label)) {
            if (distance < least) {
                least = distance;
                cells.size = 0;
            }
            cells.add(Steps.pack(x, y));
        }
    }
}
