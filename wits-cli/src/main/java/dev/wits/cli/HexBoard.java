package dev.wits.cli;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.hex.HexDistanceField;
import dev.wits.nav.hex.HexFieldOfView;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexPathFinder;
import dev.wits.nav.hex.HexReachField;
import dev.wits.nav.hex.HexRoute;
import dev.wits.nav.hex.HexSpace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board of hexagons. */
final class HexBoard implements Board {
    /** A search's tables and lists, with room for those to double. */
    private static final double BYTES_A_CELL = 28;

    private final HexGrid grid;
    private final HexSpace space;
    private final double radius;
    private final HexFieldOfView view;
    private @Nullable HexPathFinder finder;

    HexBoard(HexGrid grid, double radius) {
        this.grid = grid;
        this.radius = radius;
        space = HexSpace.yDown(grid, 1);
        view = new HexFieldOfView(grid);
    }

    @Override
    public int width() {
        return grid.width();
    }

    @Override
    public int height() {
        return grid.height();
    }

    @Override
    public HexLayout layout() {
        return grid.layout();
    }

    @Override
    public String cellsName() {
        return "hexagons";
    }

    @Override
    public boolean isBlocked(int x, int y) {
        return grid.isBlocked(x, y);
    }

    @Override
    public double cost(int x, int y) {
        return grid.cost(x, y);
    }

    @Override
    public boolean hasCosts() {
        return grid.hasCosts();
    }

    @Override
    public double radius() {
        return radius;
    }

    @Override
    public boolean fits(int x, int y) {
        return space.fits(space.worldX(x, y), space.worldY(x, y), radius);
    }

    @Override
    public List<Cell> line(Cell from, Cell to) {
        List<Cell> cells = new ArrayList<>();
        grid.layout().forEachOnLine(from.x(), from.y(), to.x(), to.y(), (x, y) -> cells.add(new Cell(x, y)));
        return cells;
    }

    @Override
    public double bytesFor(Search search) {
        return BYTES_A_CELL * width() * height();
    }

    @Override
    public Way find(Cell start, Cell goal, Search search) {
        if (search.landmarks() || search.momentum() != null) {
            throw new BadInput((search.landmarks() ? "--landmarks" : "--accel")
                    + " is for square cells, and this map is hexagonal; leave it out");
        }
        finder = finder == null ? new HexPathFinder(grid).setRadius(radius) : finder;
        HexRoute route = finder.setNearest(search.nearest())
                .setSmooth(search.smooth())
                .find(start.x(), start.y(), goal.x(), goal.y());
        List<Cell> points = new ArrayList<>();
        for (int i = 0; i < route.size(); i++) {
            Cell before = i == 0 ? start : points.get(i - 1);
            points.add(new Cell(before.x() + route.dx(i), before.y() + route.dy(i)));
        }
        return new Way(route.status(), route.reason(), route.cost(), Double.NaN, points);
    }

    @Override
    public double bytesFor(int ends, boolean outward, double limit) {
        return BYTES_A_CELL * width() * height();
    }

    @Override
    public Distances.Lookup distances(List<Cell> ends, boolean outward, double limit) {
        if (outward) {
            HexReachField field = new HexReachField(grid).setRadius(radius);
            ends.forEach(start -> field.addSource(start.x(), start.y()));
            return field.fillWithin(limit)::distance;
        }
        HexDistanceField field = new HexDistanceField(grid).setRadius(radius);
        ends.forEach(goal -> field.addGoal(goal.x(), goal.y()));
        return field.fill()::distance;
    }

    @Override
    public void look(Cell viewer, double steps, Cone cone, CellVisitor visitor) {
        List<Cell> seen = new ArrayList<>();
        view.from(viewer.x(), viewer.y(), steps, cone.facing(), cone.angle())
                .forEach((x, y) -> seen.add(new Cell(x, y)));
        Cell.visitByRows(seen, visitor);
    }
}
