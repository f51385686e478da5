package dev.wits.nav.hex;

import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.GridRules;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.hex.HexLines;
import dev.wits.nav.internal.hex.HexMap;
import dev.wits.nav.internal.space.GridPlaces;

/**
 * A map of hexagons, each open or blocked and with a cost to enter. Cells are named by column and row, as its {@link HexLayout}
 * says. A {@link HexSpace} can lay doors and links on it. Its sizes and costs have the limits of a grid of squares.
 *
 * <p>Any number of threads may read a grid and search it at once. Edit it only between queries, with no other thread reading.
 * Finders and distance fields notice an edit by themselves.
 */
public final class HexGrid {
    final HexMap map;
    private final CellGrid cells;

    /**
     * Makes a grid with every cell open, at cost 1.
     *
     * @throws IllegalArgumentException if a side is not from 1 to 32,768, or there would be more than 67,108,864 cells
     */
    public HexGrid(HexLayout layout, int width, int height) {
        this(new HexMap(layout, width, height));
    }

    private HexGrid(HexMap map) {
        this.map = map;
        cells = map.grid;
    }

    /**
     * Makes a grid from rows of text, or from one text block: {@code #} is a wall, {@code .} is open, and a digit from 1 to 9 is an
     * open cell of that cost. Spaces are ignored, so rows can be indented as they lie.
     *
     * @throws IllegalArgumentException if the rows differ in length or hold any other character
     */
    public static HexGrid of(HexLayout layout, String... rows) {
        String[] lines = GridRules.lines(String.join("\n", rows).replace(" ", ""));
        HexGrid grid = new HexGrid(layout, lines[0].length(), lines.length);
        GridRules.read(lines, grid.cells);
        return grid;
    }

    /** Returns an independent grid with the same walls, costs and wrap-around, and its own copy of each door and link. */
    public HexGrid copy() {
        return new HexGrid(map.copy());
    }

    /** Returns how its cells are numbered, which also gives their neighbours, rings and lines. */
    public HexLayout layout() {
        return map.layout;
    }

    /** Returns the number of columns. */
    public int width() {
        return cells.width();
    }

    /** Returns the number of rows. */
    public int height() {
        return cells.height();
    }

    /** Returns whether x is from 0 to width - 1 and y from 0 to height - 1. */
    public boolean contains(int x, int y) {
        return cells.contains(x, y);
    }

    /** Returns whether a cell is a wall. Everything past an edge is a wall, unless that edge wraps around. */
    public boolean isBlocked(int x, int y) {
        return cells.isWall(x, y);
    }

    /** Returns whether a cell stops bodies and sight: it is a wall, or has a door that is shut or locked. */
    public boolean isSolid(int x, int y) {
        return cells.isSolid(x, y);
    }

    /**
     * Makes a cell a wall, or opens it. Its cost is kept.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public void setBlocked(int x, int y, boolean blocked) {
        cells.requireCell("Cell", x, y);
        cells.setBlocked(x, y, blocked);
    }

    /**
     * Returns what a step into a cell costs.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public double cost(int x, int y) {
        cells.requireCell("Cell", x, y);
        return cells.groundCost(x, y);
    }

    /**
     * Sets what a step into a cell costs.
     *
     * @param cost from 0.001 to 1,000,000; every cell starts at 1
     * @throws IllegalArgumentException if the cell is off the grid or the cost is out of range
     */
    public void setCost(int x, int y, double cost) {
        GridRules.setCost(cells, x, y, cost);
    }

    /** Returns whether any cell has a cost other than 1. */
    public boolean hasCosts() {
        return cells.hasGroundCosts();
    }

    /**
     * Joins the left edge to the right ({@code x}), the top to the bottom ({@code y}), both or neither.
     *
     * @throws IllegalArgumentException if that would join two shifted rows or columns, or two that are not
     */
    public void setWrap(boolean x, boolean y) {
        boolean pointy = map.layout.isPointyTop();
        if (pointy ? y && height() % 2 != 0 : x && width() % 2 != 0) {
            String lines = pointy ? "rows" : "columns";
            throw new IllegalArgumentException("The first and last of " + (pointy ? height() : width()) + " " + lines
                    + " of hexagons do not fit together. Use an even number of " + lines + ".");
        }
        cells.setWrap(x, y);
    }

    /** Returns whether the left edge is joined to the right. */
    public boolean wrapsX() {
        return cells.wrapsX();
    }

    /** Returns whether the top edge is joined to the bottom. */
    public boolean wrapsY() {
        return cells.wrapsY();
    }

    /** Brings a column back onto the grid if the grid wraps that way; otherwise returns it as it is. */
    public int wrapX(int x) {
        return cells.wrapX(x);
    }

    /** Brings a row back onto the grid if the grid wraps that way; otherwise returns it as it is. */
    public int wrapY(int y) {
        return cells.wrapY(y);
    }

    /**
     * Returns the number of steps from one cell to another were nothing in the way, across an edge that wraps if that is shorter.
     *
     * @throws IllegalArgumentException if either cell is off the grid
     */
    public int distance(int fromX, int fromY, int toX, int toY) {
        return map.distance(require("Cell", fromX, fromY), require("Cell", toX, toY));
    }

    /**
     * Visits each cell of the grid that is at just so great a {@link #distance} from one, walls included. Cells past an edge are left
     * out or, if it wraps, brought back onto the grid. None is visited twice.
     *
     * @throws IllegalArgumentException if the cell is off the grid, or the radius is negative
     */
    public void forEachInRing(int x, int y, int radius, CellVisitor visitor) {
        HexLayout.requireRadius(radius);
        map.visitRing(require("Cell", x, y), radius, visitor);
    }

    /**
     * Visits a cell and the {@linkplain #forEachInRing rings} round it up to a radius, nearest first.
     *
     * @throws IllegalArgumentException if the cell is off the grid, or the radius is negative
     */
    public void forEachWithin(int x, int y, int radius, CellVisitor visitor) {
        HexLayout.requireRadius(radius);
        int center = require("Cell", x, y);
        int ring = 0;
        while (ring <= radius && map.visitRing(center, ring, visitor)) {
            ring++;
        }
    }

    /**
     * Returns whether the line between the centres of two cells enters no {@linkplain #isSolid solid} cell on the way. The two
     * cells themselves do not count. The line may touch walls on one side of it, as when it runs along the edge of one, but not on
     * both sides. The answer is exact, and the same from both ends and in all six directions.
     *
     * @throws IllegalArgumentException if either cell is off the grid
     */
    public boolean isClear(int fromX, int fromY, int toX, int toY) {
        long move = map.move(require("The viewer's cell", fromX, fromY), require("The target's cell", toX, toY));
        int dq = GridPlaces.column(move);
        int dr = GridPlaces.row(move);
        return HexLines.isClear(map, fromX, fromY, dq, dr, 1) || HexLines.isClear(map, fromX, fromY, dq, dr, -1);
    }

    /** Returns a number that grows with every edit that changes something, so a game can tell when to plan again. */
    public long version() {
        return cells.version();
    }

    /** Returns the rows as {@link #of} reads them, with {@code ~} for a cost that is not a single digit. Shifted rows are indented. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                boolean spaced = x > 0 || (map.layout.isPointyTop() && map.layout.isShifted(y));
                text.append(spaced ? " " : "").append(GridRules.symbol(cells, x, y));
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** Packs a cell, or refuses one that is off the grid. {@code role} starts the message, as in "The goal". */
    int require(String role, int x, int y) {
        cells.requireCell(role, x, y);
        return Steps.pack(x, y);
    }
}
