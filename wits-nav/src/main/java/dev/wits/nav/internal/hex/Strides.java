package dev.wits.nav.internal.hex;

import dev.wits.nav.CostOverlay;
import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellBits;
import dev.wits.nav.internal.cells.CellDoors;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.ExtraCosts;
import dev.wits.nav.internal.cells.Occupants;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Work;
import org.jspecify.annotations.Nullable;

/** Which steps and links one agent may take on a map, and what they cost. Cells are packed. */
public final class Strides {
    static final double NEVER = Double.POSITIVE_INFINITY;

    public final HexMap map;
    public final Hexagons shape;

    /** Only its kinds and exclusions count. */
    public Movement access = Movement.EIGHT_WAY;

    /** In the units of the shape. */
    public double radius;

    public boolean ignoresCosts;
    public @Nullable CostOverlay overlay;
    public @Nullable Occupants others;
    public int asker;

    /** Walls, and the doors and cells that this agent cannot pass. */
    final HexSweeps.Obstacles barriers = this::isBarred;

    private @Nullable ExtraCosts extra;
    private @Nullable ExtraCosts extraInUse;
    private @Nullable CellBits vacant;
    private @Nullable CellBits vacantInUse;

    /** For regular hexagons, with the radius in cells. */
    public Strides(HexMap map) {
        this(map, Hexagons.regular(map.layout, 1));
    }

    public Strides(HexMap map, Hexagons shape) {
        this.map = map;
        this.shape = shape;
    }

    /** Starts a query: notes where other agents stand, and forgets the overlay's answers. */
    public void begin() {
        extraInUse = null;
        vacantInUse = null;
        if (overlay != null) {
            extra = extra == null ? new ExtraCosts(map.grid) : extra;
            extra.begin(overlay);
            extraInUse = extra;
        }
        if (others != null) {
            vacant = vacant == null ? new CellBits(map.grid.width(), map.grid.height()) : vacant;
            vacant.setAll();
            others.exclude(vacant, asker, 0, -1);
            vacantInUse = vacant;
        }
    }

    /** Lets this query use a cell whoever stands there. */
    public void vacate(int cell) {
        if (vacantInUse != null && cell >= 0) {
            vacantInUse.set(Steps.x(cell), Steps.y(cell), true);
        }
    }

    /** Lets this query set out from a cell, or from -1, whoever stands there and whatever the overlay says. */
    public void startAt(int cell) {
        vacate(cell);
        if (extraInUse != null && cell >= 0) {
            extraInUse.startAt(cell);
        }
    }

    /** Whether this query has so far met a cell that its overlay forbids. */
    boolean hasMetForbidden() {
        return extraInUse != null && extraInUse.forbidden.size > 0;
    }

    boolean avoidsOthers() {
        return vacantInUse != null;
    }

    /** The work of looking at one cell's six steps, beyond a search's own. */
    int workOfSize() {
        int span = (int) (2 * radius / shape.scale) + 3;
        return shape.isLarge(radius) ? 12 * span * span * Work.CELL : 0;
    }

    /** Takes any coordinates. */
    boolean isBarred(int x, int y) {
        CellGrid grid = map.grid;
        return (grid.isSolid(x, y) && (grid.isBlocked(x, y) || grid.doors().barsAt(x, y, access)))
                || (vacantInUse != null && !grid.isSet(vacantInUse, x, y))
                || (extraInUse != null && extraInUse.forbids(x, y));
    }

    /** False for -1. */
    public boolean isUsable(int cell) {
        return cell >= 0
                && !isBarred(Steps.x(cell), Steps.y(cell))
                && (radius == 0 || HexPlaces.fits(shape, barriers, Steps.x(cell), Steps.y(cell), radius));
    }

    /** Whether the agent can step between a usable cell and its neighbour in a direction, which is the same both ways. */
    boolean joins(int cell, int direction, int neighbor) {
        return isUsable(neighbor)
                && (radius == 0 || HexPlaces.canStep(shape, barriers, Steps.x(cell), Steps.y(cell), direction, radius));
    }

    /** What it costs to enter an open cell, without its doors. */
    double ground(int cell) {
        double cost = ignoresCosts ? 1 : map.grid.costAt(Steps.x(cell), Steps.y(cell));
        return extraInUse == null ? cost : cost + extraInUse.at(Steps.x(cell), Steps.y(cell));
    }

    /** The cost of a step that the agent can take. A door is paid for once, on entering it. */
    double cost(int from, int to) {
        CellDoors doors = map.grid.doors();
        return ignoresCosts || !doors.isAnyShut() || map.grid.clear().get(Steps.x(to), Steps.y(to))
                ? ground(to)
                : ground(to) + doors.toll(Steps.x(from), Steps.y(from), Steps.x(to), Steps.y(to), map.doorCosts);
    }

    /** Whether the agent may cross a link along an arc, if it can stand at both ends. */
    boolean allows(int arc) {
        return map.grid.links().allows(arc, access);
    }
}
