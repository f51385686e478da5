package dev.wits.nav.internal.search;

import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.fields.Field;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.CellTable;
import dev.wits.nav.internal.query.Kinematics;
import dev.wits.nav.internal.query.OpenList;
import dev.wits.nav.internal.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * A* for the least time with momentum, exact over all sequences of steps.
 *
 * <p>Arriving first is not always best, since a later arrival may be faster or have less to lose by braking. So each
 * cell and heading keeps every label that no other {@linkplain SpeedProfiles#dominates dominates}.
 *
 * <p>Those labels can grow too many. The search then starts again, roughly: within a corridor round the cheapest route,
 * and with one label for each cell and heading.
 */
final class FastestSearch extends Search {
    /** Bounds the time of a search, for each label that it may have. */
    private static final long COMPARISONS_PER_LABEL = 30;

    /** What labels may take on average, with their knots and records. How many knots a label needs depends on the map. */
    private static final long BYTES_PER_LABEL = 64;

    private static final int CORRIDOR = 8;
    private static final int NONE = -1;
    private static final int BEATEN = -2;

    /** A route this near to the straight-line estimate gains nothing from a field of true distances. */
    private static final double DIRECT = 1.02;

    // The fields of a label.
    private static final int CELL = 0;
    private static final int STEP = 1;
    private static final int PARENT = 2;
    private static final int PROFILE = 3;
    private static final int NEXT = 4;
    private static final int FIELDS = 5;

    /** A cell's record holds its first label for each heading, then the label that can stop there soonest. */
    private static final int STOPPER = 8;

    private final SpeedProfiles profiles = new SpeedProfiles();
    private final CellList labels = new CellList();
    private final CellList records = new CellList();
    private final double[] turnSpeeds = new double[64];
    private Kinematics momentum = Kinematics.of(1, 1);
    private Movement movement = Movement.EIGHT_WAY;
    private CellBits usable;
    private @Nullable Field field;
    private boolean direct;
    private CellRoute cheapest = new CellRoute();
    private int mostLabels;
    private boolean rough;
    private long comparisons;
    private double fieldLimit;
    private double toBeat;
    private double keysPerSecond;
    private int arrival;

    FastestSearch(CellGrid grid, CellTable table, OpenList open) {
        super(grid, table, open);
        usable = grid.open();
    }

    /** Says what the cheapest route is and how long it takes, which is infinite if it cannot be driven. */
    void aim(Kinematics newMomentum, CellRoute route, double seconds, int labelLimit) {
        mostLabels = labelLimit;
        momentum = newMomentum;
        cheapest = route;
        toBeat = seconds;
    }

    /** Whether the cheapest route can be driven. If so, and the search is exhausted, it found nothing faster. */
    boolean hasFallback() {
        return toBeat < Double.POSITIVE_INFINITY;
    }

    /** Whether the exact search was given up. */
    boolean isRough() {
        return rough;
    }

    private boolean isFull() {
        // A label counts twice, since its entry in the open list is as large.
        long bytes = (2L * labels.size + records.size) * Integer.BYTES + profiles.bytes();
        return bytes >= BYTES_PER_LABEL * mostLabels || comparisons >= COMPARISONS_PER_LABEL * mostLabels;
    }

    @Override
    void prepare(Terrain terrain, Movement newMovement) {
        usable = terrain.usable;
        movement = newMovement;
        for (int turn = 0; turn < turnSpeeds.length; turn++) {
            turnSpeeds[turn] =
                    momentum.turnSpeed(Steps.dx(turn / 8), Steps.dy(turn / 8), Steps.dx(turn % 8), Steps.dy(turn % 8));
        }
        prepareEstimates();
        restart(false);
    }

    private void restart(boolean roughly) {
        rough = roughly;
        table.clear();
        labels.size = 0;
        records.size = 0;
        comparisons = 0;
        for (int point = 0; rough && point < cheapest.size; point++) {
            openCorridorAt(cheapest.xs[point], cheapest.ys[point]);
        }
        double stepSeconds = momentum.sprintSeconds(momentum.topSpeed() / 2, grid.minCost());
        keysPerSecond = Math.min(0x1p36 / stepSeconds, 0x1p50 / momentum.sprintSeconds(0, cheapest.cost));
        open.clear(0, (long) (keysPerSecond * stepSeconds / 256));
        open.push(
                0, addLabel(Steps.pack(startX, startY), momentum.startStep(movement), NONE, profiles.begin(momentum)));
    }

    private void openCorridorAt(int x, int y) {
        for (int row = y - CORRIDOR; row <= y + CORRIDOR; row++) {
            for (int column = x - CORRIDOR; column <= x + CORRIDOR; column++) {
                if (grid.isSet(usable, column, row) && records.size < mostLabels * FIELDS) {
                    recordFor(grid.wrapY(row) * grid.width() + grid.wrapX(column));
                }
            }
        }
    }

    private void prepareEstimates() {
        direct = cheapest.cost <= DIRECT * straightCost(startX, startY);
        if (!direct) {
            if (field == null || !field.movement().equals(movement)) {
                field = new Field(grid, movement);
            }
            field.clearGoals();
            field.addGoal(goalX, goalY);
            field.fillUntil(startX, startY);
            fieldLimit = field.distance(startX, startY);
        }
    }

    @Override
    State run(int budget) {
        for (int left = budget; left > 0; left--) {
            if (isFull() && !rough) {
                restart(true);
            }
            int label = (int) open.pop();
            if (label == OpenList.NOTHING || isFull()) {
                return State.EXHAUSTED;
            }
            expanded++;
            if (labels.items[label + CELL] == Steps.pack(goalX, goalY)) {
                arrival = label;
                return State.ARRIVED;
            }
            if (labels.items[label + NEXT] != BEATEN) {
                expand(label);
            }
        }
        return State.RUNNING;
    }

    private void expand(int label) {
        int x = Steps.x(labels.items[label + CELL]);
        int y = Steps.y(labels.items[label + CELL]);
        int heading = labels.items[label + STEP];
        int profile = labels.items[label + PROFILE];
        int steps = Steps.allowedBy(movement)[Steps.surroundings(grid, usable, x, y)] & 0xFF;
        for (; steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            double limit = turnSpeeds[8 * heading + step];
            if (profiles.canSlowTo(profile, limit)) {
                int nextX = grid.wrapX(x + Steps.dx(step));
                int nextY = grid.wrapY(y + Steps.dy(step));
                int mark = profiles.top;
                double distance = Steps.length(step) * grid.costAt(nextY * grid.width() + nextX);
                if (!offer(nextX, nextY, step, label, profiles.extend(profiles.slowTo(profile, limit), distance))) {
                    profiles.top = mark;
                }
            }
        }
    }

    /** Keeps a new label if it could still be part of the fastest route. */
    private boolean offer(int x, int y, int step, int parent, int profile) {
        double bound = profiles.time(profile) + momentum.sprintSeconds(profiles.speed(profile), costToGoal(x, y));
        int cell = y * grid.width() + x;
        if (bound >= toBeat * (1 - Kinematics.SLACK) || (rough && table.get(cell) >= CellTable.EMPTY)) {
            return false;
        }
        int record = recordFor(cell);
        double soonestStop = stopTime(records.items[record + STOPPER]);
        // An agent at rest can leave on any heading, so an early enough stop beats labels of every heading.
        if (soonestStop + momentum.lag(0) <= timeWithLag(profile)) {
            return false;
        }
        for (int rival = records.items[record + step]; rival != NONE; rival = labels.items[rival + NEXT]) {
            if (beats(labels.items[rival + PROFILE], profile)) {
                return false;
            }
        }
        int label = addLabel(Steps.pack(x, y), step, parent, profile);
        link(label, records.items[record + step]);
        records.items[record + step] = label;
        if (stopTime(label) < soonestStop) {
            records.items[record + STOPPER] = label;
        }
        open.push((long) (bound * keysPerSecond), label);
        return true;
    }

    /** Puts a label ahead of those of a list that it does not dominate. */
    private void link(int label, int first) {
        int[] fields = labels.items;
        int tail = label;
        int rival = first;
        while (rival != NONE) {
            int next = fields[rival + NEXT];
            if (beats(fields[label + PROFILE], fields[rival + PROFILE])) {
                fields[rival + NEXT] = BEATEN;
            } else {
                fields[tail + NEXT] = rival;
                tail = rival;
            }
            rival = next;
        }
        fields[tail + NEXT] = NONE;
    }

    private boolean beats(int profile, int other) {
        comparisons++;
        return rough ? timeWithLag(profile) <= timeWithLag(other) : profiles.dominates(profile, other);
    }

    private double timeWithLag(int profile) {
        return profiles.time(profile) + momentum.lag(profiles.speed(profile));
    }

    private double stopTime(int label) {
        return label == NONE ? Double.POSITIVE_INFINITY : profiles.stopTime(labels.items[label + PROFILE]);
    }

    private double costToGoal(int x, int y) {
        double straight = straightCost(x, y);
        return direct || field == null ? straight : Math.max(straight, Math.min(fieldLimit, field.distance(x, y)));
    }

    private double straightCost(int x, int y) {
        int dx = Math.abs(x - goalX);
        int dy = Math.abs(y - goalY);
        dx = grid.wrapsX() ? Math.min(dx, grid.width() - dx) : dx;
        dy = grid.wrapsY() ? Math.min(dy, grid.height() - dy) : dy;
        double saved = movement.allowsDiagonals() ? (2 - Steps.ROOT_TWO) * Math.min(dx, dy) : 0;
        return (dx + dy - saved) * grid.minCost();
    }

    private int recordFor(int cell) {
        if (table.get(cell) >= CellTable.EMPTY) {
            table.set(cell, records.size);
            for (int slot = 0; slot <= STOPPER; slot++) {
                records.add(NONE);
            }
        }
        return (int) table.get(cell);
    }

    private int addLabel(int cell, int step, int parent, int profile) {
        int label = labels.size;
        int[] fields = labels.reserve(FIELDS);
        fields[label + CELL] = cell;
        fields[label + STEP] = step;
        fields[label + PARENT] = parent;
        fields[label + PROFILE] = profile;
        fields[label + NEXT] = NONE;
        labels.size += FIELDS;
        return label;
    }

    /** Writes every cell of the route, and its cost, once the search has arrived. */
    void trace(CellRoute route) {
        beginTrace(route);
        for (int label = arrival; labels.items[label + PARENT] != NONE; label = labels.items[label + PARENT]) {
            stepBack(route, labels.items[label + STEP]);
        }
        route.reverseToStartAt(startX, startY);
    }
}
