package dev.wits.cli;

import dev.wits.nav.DistanceField;
import dev.wits.nav.FieldOfView;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.Movement;
import dev.wits.nav.PathFinder;
import dev.wits.nav.ReachField;
import dev.wits.nav.Route;
import dev.wits.nav.hex.HexLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A board of square cells. */
final class SquareBoard implements Board {
    /** A cost and a place in a list, with room for their arrays to double. */
    private static final double BYTES_A_CELL_REACHED = 20;

    private final Grid grid;
    private final Movement movement;
    private @Nullable PathFinder finder;
    private @Nullable FieldOfView view;

    SquareBoard(Grid grid, Movement movement) {
        this.grid = grid;
        this.movement = movement;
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
    public @Nullable HexLayout layout() {
        return null;
    }

    @Override
    public String cellsName() {
        return "cells";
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
        return movement.radius();
    }

    @Override
    public boolean fits(int x, int y) {
        return grid.fits(x, y, movement.radius());
    }

    @Override
    public List<Cell> line(Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int steps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> new Cell(
                        from.x() + Math.round((float) dx * step / steps),
                        from.y() + Math.round((float) dy * step / steps)))
                .toList();
    }

    @Override
    public double bytesFor(Search search) {
        return PathCommand.bytesFor(grid, search.landmarks()) + (search.momentum() == null ? 0 : bytesOfField());
    }

    @Override
    public Way find(Cell start, Cell goal, Search search) {
        if (finder == null) {
            if (search.landmarks()) {
                grid.prepareLandmarks(movement);
            }
            finder = new PathFinder(grid, movement);
        }
        Route route = finder.setNearest(search.nearest())
                .setMomentum(search.momentum())
                .setSmooth(search.smooth())
                .find(start.x(), start.y(), goal.x(), goal.y());
        List<Cell> points = new ArrayList<>();
        for (int i = 0; i < route.size(); i++) {
            Cell before = i == 0 ? start : points.get(i - 1);
            points.add(new Cell(before.x() + route.dx(i), before.y() + route.dy(i)));
        }
        return new Way(route.status(), route.reason(), route.cost(), route.seconds(), points);
    }

    @Override
    public double bytesFor(int ends, boolean outward, double limit) {
        return outward && !isQuickerBackwards(ends, limit)
                ? BYTES_A_CELL_REACHED * Math.min(cellsWithin(ends, limit), (double) width() * height())
                : bytesOfField();
    }

    private double bytesOfField() {
        return ((grid.hasCosts() ? 11.0 : 7.0) + (movement.radius() > 0.5 ? 2 : 0)) * width() * height();
    }

    private static double cellsWithin(int starts, double limit) {
        return 4 * limit * limit * starts;
    }

    /** With no costs each way costs the same, and a field to goals covers much of a map in less time and memory. */
    private boolean isQuickerBackwards(int starts, double limit) {
        return !grid.hasCosts() && 4 * cellsWithin(starts, limit) > (double) width() * height();
    }

    @Override
    public Distances.Lookup distances(List<Cell> ends, boolean outward, double limit) {
        if (outward && !isQuickerBackwards(ends.size(), limit)) {
            ReachField field = new ReachField(grid, movement);
            ends.forEach(start -> field.addSource(start.x(), start.y()));
            return field.fillWithin(limit)::distance;
        }
        DistanceField field = new DistanceField(grid, movement);
        ends.forEach(goal -> field.addGoal(goal.x(), goal.y()));
        return field.fill()::distance;
    }

    @Override
    public void look(Cell viewer, double radius, Cone cone, CellVisitor visitor) {
        view = view == null ? new FieldOfView(grid) : view;
        view.from(viewer.x(), viewer.y(), radius, cone.facing(), cone.angle()).forEach(visitor);
    }
}
