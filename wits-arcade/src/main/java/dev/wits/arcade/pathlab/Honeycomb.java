package dev.wits.arcade.pathlab;

import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;

/** As many hexagons of one spacing as fit on the map, in its middle. */
final class Honeycomb {
    final HexSpace space;

    Honeycomb(double spacing) {
        double height = spacing * 2 / Math.sqrt(3);
        int columns = (int) (Ground.WIDTH / spacing - 0.5);
        int rows = 1 + (int) ((Ground.HEIGHT - height) / (0.75 * height));
        HexSpace atOrigin = HexSpace.yDown(new HexGrid(HexLayout.ODD_ROWS, columns, rows), spacing);
        space = atOrigin.withOrigin((Ground.WIDTH - atOrigin.width()) / 2, (Ground.HEIGHT - atOrigin.height()) / 2);
    }

    /** The column of a point's hexagon, or in the ragged margin that of one beside it. */
    int column(double[] place) {
        return Math.max(0, Math.min(space.grid().width() - 1, space.cellX(place[0], place[1])));
    }

    int row(double[] place) {
        return Math.max(0, Math.min(space.grid().height() - 1, space.cellY(place[0], place[1])));
    }

    double[] middle(double[] place) {
        return new double[] {space.worldX(column(place), row(place)), space.worldY(column(place), row(place))};
    }
}
