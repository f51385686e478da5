package dev.wits.nav.internal.terrain;

import dev.wits.nav.internal.cells.CellBox;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;

/** Lists the usable cells nearest to a goal in a straight line, leaving out those known to be cut off. */
public final class NearestCells {
    /** Packed cells, all equally near. */
    public final CellList cells = new CellList();

    private final CellGrid grid;
    private long least;

    public NearestCells(CellGrid grid) {
        this.grid = grid;
    }

    /** Looks outward from the goal, row by row. The start itself qualifies, so it always finds something. */
    public void find(Terrain terrain, int start, int goal) {
        int label = terrain.regions.label(Steps.x(start), Steps.y(start));
        cells.size = 0;
        // A ring of growing radius keeps the work in step with the answer's distance, not with the map's width.
        for (long radius = 4; cells.size == 0; radius *= 2) {
            least = radius * radius;
            for (int rows = 0; (long) rows * rows <= least && rows < grid.height(); rows++) {
                scanRow(terrain, label, goal, -rows);
                if (rows > 0) {
                    scanRow(terrain, label, goal, rows);
                }
            }
        }
    }

    private void scanRow(Terrain terrain, int label, int goal, int dy) {
        int y = grid.wrapY(Steps.y(goal) + dy);
        CellBox box = terrain.regions.box(label);
        if (y < box.top || y > box.bottom) {
            return;
        }
        int pastLeft = Steps.x(goal) - box.left;
        int pastRight = Steps.x(goal) - box.right;
        int fewest = grid.wrapsX() ? 0 : Math.max(0, Math.max(-pastLeft, pastRight));
        int most = grid.wrapsX() ? grid.width() / 2 : Math.max(pastLeft, -pastRight);
        for (int columns = fewest; columns <= most; columns++) {
            long distance = (long) columns * columns + (long) dy * dy;
            if (distance > least) {
                return;
            }
            consider(terrain, label, grid.wrapX(Steps.x(goal) - columns), y, distance);
            if (columns > 0) {
                consider(terrain, label, grid.wrapX(Steps.x(goal) + columns), y, distance);
            }
        }
    }

    private void consider(Terrain terrain, int label, int x, int y, long distance) {
        if (x >= 0 && x < grid.width() && terrain.usable.get(x, y) && terrain.regions.label(x, y) == label) {
            if (distance < least) {
                least = distance;
                cells.size = 0;
            }
            cells.add(Steps.pack(x, y));
        }
    }
}
