package dev.wits.motion;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.nav.CostOverlay;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexSpace;
import org.jspecify.annotations.Nullable;

/** Keeps the shortcuts that a trip takes by itself, with no search, off the cells that its overlay forbids. */
final class ForbiddenCells {
    private static final int LOOKS_PER_CELL = 8;

    private ForbiddenCells() {}

    /** Whether a line that is clear of walls enters such a cell. The one where it starts does not count. */
    static boolean lieOn(Space space, @Nullable CostOverlay overlay, double x, double y, double toX, double toY) {
        if (overlay == null) {
            return false;
        }
        int looks = (int) Math.ceil(length(toX - x, toY - y) / space.scale() * LOOKS_PER_CELL);
        long last = space.placeAt(x, y);
        for (int look = 1; look <= looks; look++) {
            long place = space.placeAt(x + (toX - x) * look / looks, y + (toY - y) * look / looks);
            if (place != last && isForbidden(space, overlay, space.wrapPlace(place))) {
                return true;
            }
            last = place;
        }
        return false;
    }

    private static boolean isForbidden(Space space, CostOverlay overlay, long place) {
        double x = space.placeX(place);
        double y = space.placeY(place);
        double extra = 0;
        if (space instanceof GridSpace squares) {
            Grid grid = squares.grid();
            int column = squares.cellX(x);
            int row = squares.cellY(y);
            extra = grid.isBlocked(column, row) ? 0 : overlay.extraCost(column, row);
        } else if (space instanceof HexSpace hexagons) {
            HexGrid grid = hexagons.grid();
            int column = hexagons.cellX(x, y);
            int row = hexagons.cellY(x, y);
            extra = grid.isBlocked(column, row) ? 0 : overlay.extraCost(column, row);
        }
        return extra == Double.POSITIVE_INFINITY;
    }
}
