package dev.wits.nav.internal.hex;

import dev.wits.nav.WallProbe;
import dev.wits.nav.internal.space.GridPlaces;

/** Finds the faces and corners of solid hexagons near a point of the world. */
public final class HexWalls {
    /** How many cells away walls are looked for, at most. */
    private static final int MOST_REACH = 100;

    private final HexMap map;
    private final Hexagons shape;
    private final double left;
    private final double top;
    private final double down;

    /**
     * @param left with {@code top}, where the origin of the hexagons' plane lies in the world
     * @param down 1 if the world's y points down, and -1 if up
     */
    public HexWalls(HexMap map, Hexagons shape, double left, double top, double down) {
        this.map = map;
        this.shape = shape;
        this.left = left;
        this.top = top;
        this.down = down;
    }

    /** Visits what is nearer than a range to the probe's centre, and returns whether there was anything. */
    public boolean visit(WallProbe probe, double range) {
        double atX = probe.centerX() - left;
        double atY = (probe.centerY() - top) * down;
        long own = shape.placeAt(atX, atY);
        if (map.grid.isSolid(GridPlaces.column(own), GridPlaces.row(own))) {
            leave(probe, GridPlaces.column(own), GridPlaces.row(own), atX, atY);
            return true;
        }
        boolean pointy = map.layout.isPointyTop();
        double along = pointy ? atX : atY;
        double across = pointy ? atY : atX;
        double reach = Math.min(range, MOST_REACH * shape.scale);
        int lastLine = shape.lineAt(across + reach + shape.tip);
        boolean found = false;
        for (int line = shape.lineAt(across - reach - shape.tip) + 1; line <= lastLine; line++) {
            int lastCell = shape.cellAt(along + reach, line);
            for (int cell = shape.cellAt(along - reach, line); cell <= lastCell; cell++) {
                int x = pointy ? cell : line;
                int y = pointy ? line : cell;
                found |= map.grid.isSolid(x, y) && visitCell(probe, x, y, range);
            }
        }
        return found;
    }

    private boolean visitCell(WallProbe probe, int x, int y, double range) {
        double atX = probe.centerX() - left - shape.centerX(x, y);
        double atY = (probe.centerY() - top) * down - shape.centerY(x, y);
        int edge = 0;
        for (int other = 1; other < 6; other++) {
            edge = shape.beyond(other, atX, atY) > shape.beyond(edge, atX, atY) ? other : edge;
        }
        double edgeX = shape.cornerX(edge + 1) - shape.cornerX(edge);
        double edgeY = shape.cornerY(edge + 1) - shape.cornerY(edge);
        double share = HexSweeps.nearest(atX - shape.cornerX(edge), atY - shape.cornerY(edge), edgeX, edgeY);
        double awayX = atX - shape.cornerX(edge) - share * edgeX;
        double awayY = atY - shape.cornerY(edge) - share * edgeY;
        double distance = Hexagons.length(awayX, awayY);
        int next = share == 0 ? (edge + 5) % 6 : share == 1 ? (edge + 1) % 6 : edge;
        // A face or corner that touches another wall is no nearer than that wall is.
        if (distance >= range || isSolid(x, y, edge, 1) || isSolid(x, y, next, 1)) {
            return false;
        }
        if (next == edge || distance < HexSweeps.SLACK * shape.scale) {
            probe.wall(shape.normalX(edge), shape.normalY(edge) * down, shape.beyond(edge, atX, atY));
        } else {
            probe.corner(
                    awayX / distance,
                    awayY / distance * down,
                    distance,
                    shape.normalX(edge),
                    shape.normalY(edge) * down,
                    shape.normalX(next),
                    shape.normalY(next) * down);
        }
        return true;
    }

    /** Visits the nearest way out of the probe's own cell, or of a door that has shut on it, if there is any. */
    private void leave(WallProbe probe, int x, int y, double atX, double atY) {
        double least = Double.POSITIVE_INFINITY;
        int way = 0;
        for (int edge = 0; edge < 6; edge++) {
            int far = 1;
            while (far < MOST_REACH && isSolid(x, y, edge, far) && !isWall(x, y, edge, far)) {
                far++;
            }
            double depth = -shape.beyond(edge, atX - shape.centerX(x, y), atY - shape.centerY(x, y))
                    - 2 * (far - 1) * shape.beyond(edge, 0, 0);
            if (depth < least && !isSolid(x, y, edge, far)) {
                least = depth;
                way = edge;
            }
        }
        if (least != Double.POSITIVE_INFINITY) {
            probe.wall(shape.normalX(way), shape.normalY(way) * down, -least);
        }
    }

    private boolean isSolid(int x, int y, int direction, int far) {
        long place = ahead(x, y, direction, far);
        return map.grid.isSolid(GridPlaces.column(place), GridPlaces.row(place));
    }

    private boolean isWall(int x, int y, int direction, int far) {
        long place = ahead(x, y, direction, far);
        return map.grid.isWall(GridPlaces.column(place), GridPlaces.row(place));
    }

    private long ahead(int x, int y, int direction, int far) {
        int q = map.layout.q(x, y) + far * HexLines.dq(direction);
        int r = map.layout.r(x, y) + far * HexLines.dr(direction);
        return GridPlaces.of(map.layout.x(q, r), map.layout.y(q, r));
    }
}
