package dev.wits.tactics;

import dev.wits.nav.FieldOfView;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.ReachField;
import java.util.Set;

/** How influence goes between squares: in eight directions, and past no corner of a wall. */
final class SquareInfluence extends InfluenceCells {
    private static final Movement GROUND = Movement.EIGHT_WAY.withKinds(Set.of());

    private final GridSpace squares;
    private final Grid grid;
    private final ReachField reach;
    private final FieldOfView view;

    SquareInfluence(GridSpace squares) {
        super(squares, squares.grid().width(), squares.grid().height(), squares.cellSize());
        this.squares = squares;
        grid = squares.grid();
        reach = new ReachField(grid, GROUND).setIgnoringCosts(true);
        view = new FieldOfView(grid);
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
        return squares.worldX(column(cell));
    }

    @Override
    double y(int cell) {
        return squares.worldY(row(cell));
    }

    @Override
    int at(double x, double y, double height) {
        return inGrid(squares.cellX(x), squares.cellY(y));
    }

    @Override
    boolean isOpen(int cell) {
        return !grid.isSolid(column(cell), row(cell));
    }

    @Override
    boolean matches(InfluenceCells other) {
        return other instanceof SquareInfluence same && same.grid == grid;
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
        view.from(column(from), row(from), radius / spacing).forEach((x, y) -> {
            if (!grid.isSolid(x, y)) {
                visitor.visit(first(x, y), x, y);
            }
        });
    }

    @Override
    void spread(InfluenceValues values, float[] before, CellBox box, double share) {
        double diagonalShare = share == 0 ? 0 : StrictMath.exp(Math.sqrt(2) * StrictMath.log(share));
        for (int y = box.top; y <= box.bottom; y++) {
            for (int x = box.left; x <= box.right; x++) {
                double value = grid.isSolid(x, y) ? 0 : strongestAround(before, box, x, y, share, diagonalShare);
                values.put(first(x, y), x, y, value);
            }
        }
    }

    private double strongestAround(float[] before, CellBox box, int x, int y, double share, double diagonalShare) {
        double strongest = before[first(x, y)];
        for (int side = 0; side < 9; side++) {
            int fromX = grid.wrapX(x + side % 3 - 1);
            int fromY = grid.wrapY(y + side / 3 - 1);
            if (box.holds(fromX, fromY)) {
                double offer = before[first(fromX, fromY)] * (side % 2 == 0 ? diagonalShare : share);
                if (Math.abs(offer) > Math.abs(strongest)
                        && !grid.isSolid(fromX, fromY)
                        && !grid.isSolid(fromX, y)
                        && !grid.isSolid(x, fromY)) {
                    strongest = offer;
                }
            }
        }
        return strongest;
    }

    @Override
    String describe() {
        return columns + " by " + rows;
    }
}
