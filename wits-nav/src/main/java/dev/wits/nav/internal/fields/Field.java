package dev.wits.nav.internal.fields;

import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Occupants;
import dev.wits.nav.internal.cells.Steps;
import org.jspecify.annotations.Nullable;

/**
 * The data behind a {@code DistanceField}: what was asked for, and distances that are mended on the first read after an
 * edit. Goals must be on the grid; reads take any coordinates.
 */
public final class Field {
    private final CellGrid grid;
    private final FieldGraph graph;
    private final Flood flood;
    private final FieldRepair repair;
    private @Nullable FleeFill fleeFill;

    private final CellList goals = new CellList();
    private @Nullable Occupants others;
    private int asker;

    // The request that the distances answer. It is kept apart, since goals may be changed ahead of the next fill.
    private final CellList filledGoals = new CellList();
    private final CellBits filledGoalBits;
    private int stop = Flood.NO_STOP;
    private boolean fleeing;
    private volatile long version = -1;

    public Field(CellGrid grid, Movement movement) {
        this.grid = grid;
        graph = new FieldGraph(grid, movement);
        flood = new Flood(graph);
        repair = new FieldRepair(flood);
        filledGoalBits = new CellBits(grid.width(), grid.height());
    }

    public Movement movement() {
        return graph.movement;
    }

    public void addGoal(int x, int y) {
        goals.add(graph.cell(x, y));
    }

    public void clearGoals() {
        goals.size = 0;
    }

    public void avoid(@Nullable Occupants others, int asker) {
        this.others = others;
        this.asker = asker;
    }

    public void fill() {
        start(Flood.NO_STOP, false);
    }

    public void fillUntil(int x, int y) {
        start(graph.cell(x, y), false);
    }

    public void fillFleeing() {
        start(Flood.NO_STOP, true);
    }

    public double distance(int x, int y) {
        return flood.values.toDistance(stored(locate(x, y)));
    }

    public boolean isReachable(int x, int y) {
        return stored(locate(x, y)) != FieldValues.UNREACHED;
    }

    /** The best step from a cell, numbered as in {@link Steps}, or 8 for none. */
    public int step(int x, int y) {
        int cell = locate(x, y);
        if (cell == Flood.NO_STOP) {
            return Flood.NO_STEP;
        }
        if (graph.usable[cell] == 0) {
            return flood.bestStep(cell, graph.stepsIfUsable(cell));
        }
        double distance = stored(cell);
        if (distance == FieldValues.UNREACHED) {
            return Flood.NO_STEP;
        }
        int step = flood.bestStep(cell, graph.steps[cell] & 0xFF);
        return step == Flood.NO_STEP || flood.through(cell, step) > distance ? Flood.NO_STEP : step;
    }

    /** The arc of a link that is a better move from a cell than any step, or {@link CellLinks#NONE}. */
    public int arc(int x, int y) {
        int cell = locate(x, y);
        double distance = stored(cell);
        int arc = distance == FieldValues.UNREACHED ? CellLinks.NONE : flood.bestArc(cell);
        boolean best = arc != CellLinks.NONE && flood.across(arc) <= distance && step(x, y) == Flood.NO_STEP;
        return best ? arc : CellLinks.NONE;
    }

    private void start(int stopCell, boolean flee) {
        markGoals(false);
        filledGoals.copyFrom(goals);
        markGoals(true);
        stop = stopCell;
        fleeing = flee;
        if (others == null) {
            graph.unrestrict();
        } else {
            others.exclude(graph.restrict(), asker, graph.movement.radius(), filledGoalBits);
        }
        refill();
        version = grid.version();
    }

    private void markGoals(boolean value) {
        for (int i = 0; i < filledGoals.size; i++) {
            filledGoalBits.set(graph.x(filledGoals.items[i]), graph.y(filledGoals.items[i]), value);
        }
    }

    private void refill() {
        graph.update(null);
        if (fleeing) {
            if (fleeFill == null) {
                fleeFill = new FleeFill(flood);
            }
            fleeFill.fill(filledGoals);
        } else {
            flood.fill(filledGoals, stop);
        }
    }

    /** Brings the field up to date and returns a cell's number, or that of a border cell if it is off the grid. */
    private int locate(int x, int y) {
        if (version != grid.version()) {
            catchUp();
        }
        int column = grid.wrapX(x);
        int row = grid.wrapY(y);
        return grid.contains(column, row) ? graph.cell(column, row) : Flood.NO_STOP;
    }

    private double stored(int cell) {
        double distance = flood.values.get(cell);
        return distance <= flood.values.get(stop) ? distance : FieldValues.UNREACHED;
    }

    private synchronized void catchUp() {
        if (version < 0) {
            throw new IllegalStateException("This field has not been filled. Set a goal and call fill() first.");
        }
        if (version != grid.version()) {
            if (fleeing || stop != Flood.NO_STOP || !repair.run(filledGoalBits)) {
                refill();
            }
            version = grid.version();
        }
    }
}
