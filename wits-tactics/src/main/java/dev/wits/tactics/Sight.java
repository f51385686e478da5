package dev.wits.tactics;

import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexSpace;
import org.jspecify.annotations.Nullable;

/** Whether one point of a level can be seen from another: by the game's own test if it has one, and else by the space. */
final class Sight implements Tactics.SightLine {
    Tactics.@Nullable SightLine line;

    private final Space space;

    Sight(Space space) {
        this.space = space;
    }

    boolean isTheGames() {
        return line != null;
    }

    @Override
    public boolean isClear(double fromX, double fromY, double fromHeight, double toX, double toY, double toHeight) {
        if (line != null) {
            return isOnMap(fromX, fromY)
                    && isOnMap(toX, toY)
                    && line.isClear(fromX, fromY, fromHeight, toX, toY, toHeight);
        }
        Space floor = space.atHeight(fromHeight);
        return floor.canSweep(fromX, fromY, fromX + space.offsetX(fromX, toX), fromY + space.offsetY(fromY, toY), 0)
                && floor.sharesFloor(fromX, fromY, toX, toY, toHeight);
    }

    private boolean isOnMap(double x, double y) {
        if (space instanceof HexSpace hexes) {
            HexGrid grid = hexes.grid();
            return grid.contains(grid.wrapX(hexes.cellX(x, y)), grid.wrapY(hexes.cellY(x, y)));
        }
        if (space instanceof GridSpace squares) {
            Grid grid = squares.grid();
            return grid.contains(grid.wrapX(squares.cellX(x)), grid.wrapY(squares.cellY(y)));
        }
        return true;
    }
}
