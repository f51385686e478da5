package dev.wits.nav;

import org.jspecify.annotations.Nullable;

/**
 * The cost of the cheapest route from every cell to the nearest goal. Fill it once, and any number of agents walk down
 * it by asking for the {@link #direction} at their cell.
 *
 * <p>After the grid is edited, the next read mends the field, and the result equals a fresh fill. A field reuses its
 * memory, about 7 bytes a cell or 11 with costs, so filling it again allocates nothing. Many threads may read a field at once, provided
 * that none is filling it or editing the grid.
 */
public final class DistanceField {
    private final Grid grid;
    private final FieldGraph graph;
    private final Flood flood;
    private final FieldRepair repair;
    private @Nullable FleeFill fleeFill;

    private final CellList goals = new CellList();
    private @Nullable Occupancy others;
    private int asker;

    // The request that the distances answer. It is kept apart, since goals may be changed ahead of the next fill.
    private final CellList filledGoals = new CellList();
    private final CellBits filledGoalBits;
    private int stop = Flood.NO_STOP;
    private boolean fleeing;
    private volatile long version = -1;

    /** Makes a field for 8-way movement, with no goals yet. */
    public DistanceField(Grid grid) {
        this(grid, Movement.EIGHT_WAY);
    }

    /** Makes a field with no goals yet. */
    public DistanceField(Grid grid, Movement movement) {
        this.grid = grid;
        graph = new FieldGraph(grid, movement);
        flood = new Flood(graph);
        repair = new FieldRepair(flood);
        filledGoalBits = new CellBits(grid.width(), grid.height());
    }

    /** Returns the grid that this field covers. */
    public Grid grid() {
        return grid;
    }

    /** Returns the movement that this field measures. */
    public Movement movement() {
        return graph.movement;
    }

    /**
     * Makes a cell the only goal of the next fill.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public DistanceField setGoal(int x, int y) {
        grid.requireCell("The goal", x, y);
        return clearGoals().addGoal(x, y);
    }

    /**
     * Adds a goal for the next fill. A goal in a wall, or where the agent does not fit, counts only once it is usable.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public DistanceField addGoal(int x, int y) {
        grid.requireCell("The goal", x, y);
        goals.add(graph.cell(x, y));
        return this;
    }

    /** Removes every goal from the next fill. */
    public DistanceField clearGoals() {
        goals.size = 0;
        return this;
    }

    /**
     * Makes later fills go round other agents, as they stand at the time of each fill. An agent standing on a goal is
     * not in the way, so it can be chased.
     *
     * @param others the overlay, or null for none
     * @param asker the agent to ignore, or {@link Occupancy#NOBODY}
     * @throws IllegalArgumentException if the overlay belongs to another grid
     */
    public DistanceField avoid(@Nullable Occupancy others, int asker) {
        if (others != null && others.grid() != grid) {
            throw new IllegalArgumentException(
                    "The occupancy belongs to another grid. Make it with this field's grid.");
        }
        this.others = others;
        this.asker = asker;
        return this;
    }

    /** Fills the whole field, outward from the goals. */
    public DistanceField fill() {
        return start(Flood.NO_STOP, false);
    }

    /**
     * Fills outward from the goals and stops on reaching an agent's cell. Cells further from the goals than that one
     * read as unreachable.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public DistanceField fillUntil(int x, int y) {
        grid.requireCell("The agent's cell", x, y);
        return start(graph.cell(x, y), false);
    }

    /**
     * Treats the goals as threats, and fills the field so that {@link #direction} leads away from them. It leads to far,
     * open ground rather than into a corner or a blind corridor, and never through a threat's cell. In such a field,
     * {@link #distance} is only a score: lower is safer.
     */
    public DistanceField fillFleeing() {
        return start(Flood.NO_STOP, true);
    }

    /**
     * Returns the cost of the cheapest route from a cell to a goal. It is infinite if there is none, or the cell is not
     * usable or is off the grid. Coordinates wrap where the grid does.
     *
     * @throws IllegalStateException if the field has never been filled
     */
    public double distance(int x, int y) {
        return flood.values.toDistance(stored(locate(x, y)));
    }

    /**
     * Returns whether a route leads from a cell to a goal.
     *
     * @throws IllegalStateException if the field has never been filled
     */
    public boolean isReachable(int x, int y) {
        return stored(locate(x, y)) != FieldValues.UNREACHED;
    }

    /**
     * Returns the first step of a cheapest route from a cell, or {@link Direction#NONE} at a goal or where there is no
     * route. Of equal steps it takes the first in {@link Direction}'s order. From a cell that is not usable, such as one
     * that an agent has been pushed into, it steps to the best usable neighbour.
     *
     * @throws IllegalStateException if the field has never been filled
     */
    public Direction direction(int x, int y) {
        int cell = locate(x, y);
        if (cell == Flood.NO_STOP) {
            return Direction.NONE;
        }
        if (graph.usable[cell] == 0) {
            return Direction.of(flood.bestStep(cell, graph.stepsIfUsable(cell)));
        }
        double distance = stored(cell);
        if (distance == FieldValues.UNREACHED) {
            return Direction.NONE;
        }
        int step = flood.bestStep(cell, graph.steps[cell] & 0xFF);
        return step == Flood.NO_STEP || flood.through(cell, step) > distance ? Direction.NONE : Direction.of(step);
    }

    private DistanceField start(int stopCell, boolean flee) {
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
        return this;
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
