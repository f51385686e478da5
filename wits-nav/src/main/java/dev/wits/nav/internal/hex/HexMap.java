package dev.wits.nav.internal.hex;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.internal.cells.CellDoors;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.GridRules;
import dev.wits.nav.internal.cells.Journal;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.space.GridPassages;
import dev.wits.nav.internal.space.GridPlaces;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;

/** The data behind a {@code HexGrid}. Only the methods that say so check their arguments. */
public final class HexMap {
    public final HexLayout layout;
    public final CellGrid grid;
    public final GridPassages passages;

    /** What stops a route: walls, locked doors and all beyond the edges. */
    public final HexSweeps.Obstacles walls;

    /** What stops a body or sight: shut doors too. */
    public final HexSweeps.Obstacles solids;

    public final HexSweeps.Obstacles shutDoors;
    final IntToDoubleFunction doorCosts;

    /** The version of the map that this one last {@linkplain #follow followed}. */
    private long followed = -1;

    /** Refuses a size that is out of range. */
    public HexMap(HexLayout layout, int width, int height) {
        CellGrid cells = GridRules.newCells(width, height);
        GridPassages ways = new GridPassages(cells, false);
        this.layout = Objects.requireNonNull(layout, "layout");
        grid = cells;
        passages = ways;
        walls = cells::isBlocked;
        solids = cells::isSolid;
        shutDoors = (x, y) -> cells.doors().shutAt(x, y) != CellDoors.NONE;
        doorCosts = door -> ways.doors().get(door).cost();
    }

    public HexMap copy() {
        HexMap copy = new HexMap(layout, grid.width(), grid.height());
        copy.grid.copyFrom(grid);
        copy.passages.follow(passages);
        copy.followed = grid.version();
        return copy;
    }

    /** Catches up with the map that this is a copy of. */
    void follow(HexMap live) {
        if (followed == live.grid.version()) {
            return;
        }
        Journal journal = live.grid.journal();
        int width = grid.width();
        if (journal.reachesBackTo(followed)) {
            for (long edit = followed; edit < journal.version(); edit++) {
                grid.copyCell(live.grid, journal.cell(edit) % width, journal.cell(edit) / width);
            }
        } else {
            for (int cell = 0; cell < width * grid.height(); cell++) {
                grid.copyCell(live.grid, cell % width, cell / width);
            }
        }
        grid.setWrap(live.grid.wrapsX(), live.grid.wrapsY());
        passages.follow(live.passages);
        followed = journal.version();
    }

    /** The packed cell at any coordinates, or -1 past an edge that does not wrap. */
    public int cell(int x, int y) {
        int column = grid.wrapX(x);
        int row = grid.wrapY(y);
        return grid.contains(column, row) ? Steps.pack(column, row) : -1;
    }

    /** The packed neighbour of a packed cell, or -1. */
    public int neighbor(int cell, int direction) {
        return moved(cell, HexLines.dq(direction), HexLines.dr(direction));
    }

    /** The packed cell that an axial move leads to, or -1. */
    public int moved(int cell, int dq, int dr) {
        int q = layout.q(Steps.x(cell), Steps.y(cell)) + dq;
        int r = layout.r(Steps.x(cell), Steps.y(cell)) + dr;
        return cell(layout.x(q, r), layout.y(q, r));
    }

    /** The shortest axial move between packed cells, which may cross an edge that wraps, as the halves of a place. */
    public long move(int from, int to) {
        int x = Steps.x(from);
        int y = Steps.y(from);
        int toX = Steps.x(to);
        int toY = Steps.y(to);
        if (grid.wrapsX() || grid.wrapsY()) {
            boolean pointy = layout.isPointyTop();
            int shift = shift(pointy ? toY : toX) - shift(pointy ? y : x);
            toX -= grid.wrapsX() ? lap(2 * (toX - x) + (pointy ? shift : 0), grid.width()) : 0;
            toY -= grid.wrapsY() ? lap(2 * (toY - y) + (pointy ? 0 : shift), grid.height()) : 0;
        }
        return GridPlaces.of(layout.q(toX, toY) - layout.q(x, y), layout.r(toX, toY) - layout.r(x, y));
    }

    /** The steps between packed cells, were nothing in the way. */
    public int distance(int from, int to) {
        long move = move(from, to);
        return HexLines.steps(GridPlaces.column(move), GridPlaces.row(move));
    }

    /** Visits the cells at a distance from a packed one, and returns whether there are any. */
    public boolean visitRing(int center, int radius, CellVisitor visitor) {
        boolean any = false;
        int size = radius > grid.width() + grid.height() ? 0 : HexLines.ringSize(radius);
        for (int index = 0; index < size; index++) {
            int dq = HexLines.ringQ(radius, index);
            int dr = HexLines.ringR(radius, index);
            int cell = moved(center, dq, dr);
            // Where the grid wraps, many moves lead to one cell. Only the shortest counts.
            if (cell >= 0 && move(center, cell) == GridPlaces.of(dq, dr)) {
                visitor.visit(Steps.x(cell), Steps.y(cell));
                any = true;
            }
        }
        return any;
    }

    /** Turns a packed cell into {@code y * width + x}. */
    int index(int cell) {
        return Steps.y(cell) * grid.width() + Steps.x(cell);
    }

    private int shift(int line) {
        return layout.isShifted(line) ? 1 : 0;
    }

    private static int lap(int halfCells, int side) {
        return halfCells > side ? side : halfCells < -side ? -side : 0;
    }
}
