package dev.wits.tactics;

import dev.wits.nav.hex.HexFieldOfView;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexReachField;
import dev.wits.nav.hex.HexSpace;
import java.util.Set;

/** How influence goes between hexagons. Walks and sight are both measured in steps, each one scale long. */
final class HexInfluence extends InfluenceCells {
    /** A radius of so many scales must reach so many steps, however the division rounds. */
    private static final double ROUNDING = 1e-9;

    private final HexSpace hexagons;
    private final HexGrid grid;
    private final HexReachField reach;
    private final HexFieldOfView view;

    HexInfluence(HexSpace hexagons) {
        super(hexagons, hexagons.grid().width(), hexagons.grid().height(), hexagons.scale());
        this.hexagons = hexagons;
        grid = hexagons.grid();
        reach = new HexReachField(grid).setKinds(Set.of()).setIgnoringCosts(true);
        view = new HexFieldOfView(grid);
    }

    @Override
    int wrapX(int column) {
        return grid.wrapX(column);
    }

    @Override
    int wrapY(int row) {
        return grid.wrapY(row);
    }

    @Override
    double x(int cell) {
        return hexagons.worldX(column(cell), row(cell));
    }

    @Override
    double y(int cell) {
        return hexagons.worldY(column(cell), row(cell));
    }

    @Override
    int at(double x, double y, double height) {
        return inGrid(hexagons.cellX(x, y), hexagons.cellY(x, y));
    }

    @Override
    boolean isOpen(int cell) {
        return !grid.isSolid(column(cell), row(cell));
    }

    @Override
    boolean matches(InfluenceCells other) {
        return other instanceof HexInfluence same && same.grid == grid;
    }

    @Override
    void addByWalk(InfluenceValues values, double strength, double radius) {
        reach.setSource(column(sources.items[0]), row(sources.items[0]));
        for (int i = 1; i < sources.size; i++) {
            reach.addSource(column(sources.items[i]), row(sources.items[i]));
        }
        double steps = radius / spacing;
        reach.fillWithin(steps);
        for (int i = 0; i < reach.size(); i++) {
            int x = reach.x(i);
            int y = reach.y(i);
            values.add(first(x, y), x, y, strength * falloff(reach.distance(x, y), steps));
        }
    }

    @Override
    void look(int from, double radius, Visitor visitor) {
        view.from(column(from), row(from), radius / spacing + ROUNDING).forEach((x, y) -> {
            if (!grid.isSolid(x, y)) {
                visitor.visit(first(x, y), x, y);
            }
        });
    }

    @Override
    double range(int from, int cell) {
        return spacing * grid.distance(column(from), row(from), column(cell), row(cell));
    }

    @Override
    void spread(InfluenceValues values, float[] before, CellBox box, double share) {
        for (int y = box.top; y <= box.bottom; y++) {
            for (int x = box.left; x <= box.right; x++) {
                values.put(first(x, y), x, y, grid.isSolid(x, y) ? 0 : strongestAround(before, box, x, y, share));
            }
        }
    }

    private double strongestAround(float[] before, CellBox box, int x, int y, double share) {
        double strongest = before[first(x, y)];
        for (int direction = 0; direction < 6; direction++) {
            int fromX = grid.wrapX(grid.layout().neighborX(x, y, direction));
            int fromY = grid.wrapY(grid.layout().neighborY(x, y, direction));
            double offer = box.holds(fromX, fromY) ? before[first(fromX, fromY)] * share : 0;
            if (Math.abs(offer) > Math.abs(strongest) && !grid.isSolid(fromX, fromY)) {
                strongest = offer;
            }
        }
        return strongest;
    }

    @Override
    String describe() {
        return columns + " by " + rows + " hexagons";
    }
}
