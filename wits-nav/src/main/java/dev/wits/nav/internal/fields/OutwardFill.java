package dev.wits.nav.internal.fields;

import dev.wits.nav.CellTest;
import dev.wits.nav.CostOverlay;
import dev.wits.nav.Movement;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.CellValues;
import dev.wits.nav.internal.cells.ExtraCosts;
import dev.wits.nav.internal.cells.Occupants;
import dev.wits.nav.internal.cells.Reach;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.CellRoute;
import org.jspecify.annotations.Nullable;

/** The data behind a {@code ReachField}: Dijkstra's algorithm, which touches nothing but the cells that it reaches. */
public final class OutwardFill {
    // A cell's tag is its way, which tells how it was reached: as a source, by a step from 0 to 7, or by an arc.
    private static final int SOURCE = -1;
    private static final int ARC = 8;

    /** The bit of a cell's own among its {@linkplain Steps#surroundings surroundings}. */
    private static final int MIDDLE = 1 << 4;

    public final Reach reach;
    public Movement movement;
    public boolean ignoresCosts;
    public @Nullable CostOverlay overlay;
    public @Nullable CellTest stops;
    public @Nullable Occupants others;
    public int asker;

    private final CellGrid grid;
    private final CellList sources;
    private final Footing footing;
    private final CellValues costs;
    private final FieldQueue queue = new FieldQueue();
    private @Nullable ExtraCosts extra;
    private @Nullable CellBits unoccupied;
    private double limit;

    public OutwardFill(CellGrid grid, Movement movement) {
        this.grid = grid;
        this.movement = movement;
        reach = new Reach(grid);
        sources = reach.sources;
        footing = new Footing(grid);
        costs = new CellValues(grid.width(), grid.height());
    }

    public void fill(double most) {
        limit = reach.begin(most);
        costs.clear();
        queue.clear();
        CellBits fitting = footing.cells(movement);
        CellBits usable = withoutOthers(fitting);
        for (int i = 0; i < sources.size; i++) {
            int x = Steps.x(sources.items[i]);
            int y = Steps.y(sources.items[i]);
            if (fitting.get(x, y)) {
                offer(x, y, 0, SOURCE);
            }
        }
        ExtraCosts added = beginOverlay();
        byte[] allowed = Steps.allowedBy(movement);
        while (!queue.isEmpty()) {
            double cost = queue.leastKey();
            int cell = queue.removeLeast();
            int x = Steps.x(cell);
            int y = Steps.y(cell);
            if (cost == costs.get(x, y)) {
                reach.reached.add(cell);
                if (stops == null || cost == 0 || !stops.test(x, y)) {
                    int around = Steps.surroundings(grid, usable, x, y);
                    around = added == null ? around : withoutForbidden(around, x, y, added);
                    takeSteps(x, y, cost, allowed[around] & 0xFF, added);
                    crossLinks(x, y, cost, usable, added);
                }
            }
        }
    }

    /** Writes the way from a source to any coordinates. */
    public void trace(int toX, int toY, CellRoute route) {
        route.expanded = 0;
        double cost = cost(toX, toY);
        if (cost == CellValues.UNSET) {
            route.setNone(Reason.UNREACHABLE);
            return;
        }
        int x = grid.wrapX(toX);
        int y = grid.wrapY(toY);
        route.startAt(x, y);
        for (int way = costs.tag(x, y); way != SOURCE; way = costs.tag(x, y)) {
            if (way < ARC) {
                route.addStep(-Steps.dx(way), -Steps.dy(way));
            } else {
                int from = grid.links().from(way - ARC);
                route.addStep(Steps.x(from) - x, Steps.y(from) - y);
                route.markCrossing(route.size - 1, way - ARC);
            }
            x = Math.floorMod(route.xs[route.size - 1], grid.width());
            y = Math.floorMod(route.ys[route.size - 1], grid.height());
        }
        route.reverseToStartAt(x, y);
        route.cost = cost;
        route.seconds = Double.NaN;
        route.setOutcome(grid, Status.FOUND, Reason.REACHED);
    }

    /** Takes any coordinates. */
    public double cost(int x, int y) {
        int column = grid.wrapX(x);
        int row = grid.wrapY(y);
        return grid.contains(column, row) ? costs.get(column, row) : CellValues.UNSET;
    }

    /** An agent can always leave its own cell, whoever else stands there. */
    private CellBits withoutOthers(CellBits fitting) {
        if (others == null) {
            return fitting;
        }
        if (unoccupied == null) {
            unoccupied = new CellBits(grid.width(), grid.height());
        }
        unoccupied.copyFrom(fitting);
        others.exclude(unoccupied, asker, movement.radius(), -1);
        for (int i = 0; i < sources.size; i++) {
            int x = Steps.x(sources.items[i]);
            int y = Steps.y(sources.items[i]);
            unoccupied.set(x, y, fitting.get(x, y));
        }
        return unoccupied;
    }

    private @Nullable ExtraCosts beginOverlay() {
        if (overlay == null) {
            return null;
        }
        if (extra == null) {
            extra = new ExtraCosts(grid);
        }
        extra.begin(overlay);
        for (int i = 0; i < sources.size; i++) {
            extra.startAt(sources.items[i]);
        }
        return extra;
    }

    private int withoutForbidden(int around, int x, int y, ExtraCosts added) {
        int kept = around;
        for (int cells = around & ~MIDDLE; cells != 0; cells &= cells - 1) {
            int cell = Integer.numberOfTrailingZeros(cells);
            if (isForbidden(grid.wrapX(x + cell % 3 - 1), grid.wrapY(y + cell / 3 - 1), added)) {
                kept &= ~(1 << cell);
            }
        }
        return kept;
    }

    /** A cell that has a cost has passed this test already, or is a source. */
    private boolean isForbidden(int x, int y, ExtraCosts added) {
        return costs.get(x, y) == CellValues.UNSET && added.forbidsDisc(x, y, movement.radius());
    }

    private void takeSteps(int x, int y, double cost, int allowedSteps, @Nullable ExtraCosts added) {
        for (int steps = allowedSteps; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            int nextX = grid.wrapX(x + Steps.dx(step));
            int nextY = grid.wrapY(y + Steps.dy(step));
            double ground = ignoresCosts ? 1 : grid.costAt(nextY * grid.width() + nextX);
            double price = added == null ? ground : ground + added.at(nextX, nextY);
            offer(nextX, nextY, cost + (step < 4 ? price : price * movement.diagonalCost()), step);
        }
    }

    private void crossLinks(int x, int y, double cost, CellBits usable, @Nullable ExtraCosts added) {
        CellLinks links = grid.links();
        for (int arc = links.first(x, y); arc != CellLinks.NONE; arc = links.next(arc)) {
            int endX = Steps.x(links.to(arc));
            int endY = Steps.y(links.to(arc));
            if (usable.get(endX, endY)
                    && links.allows(arc, movement)
                    && (added == null || !isForbidden(endX, endY, added))) {
                offer(endX, endY, cost + links.cost(arc), ARC + arc);
            }
        }
    }

    private void offer(int x, int y, double cost, int way) {
        if (cost <= limit && cost < costs.get(x, y)) {
            costs.set(x, y, cost, way);
            queue.add(Steps.pack(x, y), cost);
        }
    }
}
