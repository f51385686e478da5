package dev.wits.nav;

import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.Clearance;
import dev.wits.nav.internal.cells.GridRules;
import dev.wits.nav.internal.search.LandmarkSurvey;
import dev.wits.nav.internal.space.GridPassages;

/**
 * A map of square cells, each open or blocked and with a cost to enter. Cell (0, 0) is at the top left; x grows to the
 * right and y downwards.
 *
 * <p>A {@link GridSpace} can lay doors and links on a grid. A door lies over its cells and leaves them as they were set,
 * so {@link #isBlocked} and {@link #cost} ignore it. Ask {@link #isSolid} for what stops a body.
 *
 * <p>Any number of threads may read a grid and search it at once. Edit it only between queries, with no other thread
 * reading. Fields, finders and clearance notice an edit by themselves and catch up on just the cells it touched.
 */
public final class Grid {
    /** The greatest width or height, in cells. */
    public static final int MAX_SIDE = CellGrid.MAX_SIDE;

    /** The greatest number of cells, which is 8192 by 8192. */
    public static final int MAX_CELLS = GridRules.MAX_CELLS;

    private final CellGrid cells;
    private final GridPassages passages;

    /**
     * Makes a grid with every cell open, at cost 1.
     *
     * @throws IllegalArgumentException if a side is not from 1 to {@link #MAX_SIDE}, or there would be more than
     *     {@link #MAX_CELLS} cells
     */
    public Grid(int width, int height) {
        cells = GridRules.newCells(width, height);
        passages = new GridPassages(cells, true);
    }

    /**
     * Makes a grid from rows of text, or from one text block: {@code #} is a wall, {@code .} is open, and a digit from
     * 1 to 9 is an open cell of that cost. For map files, use the readers in {@code wits-formats}.
     *
     * @throws IllegalArgumentException if the rows differ in length or hold any other character
     */
    public static Grid of(String... rows) {
        String[] lines = GridRules.lines(rows);
        Grid grid = new Grid(lines[0].length(), lines.length);
        GridRules.read(lines, grid.cells);
        return grid;
    }

    /** Returns an independent grid with the same walls, costs and wrap-around, and its own copy of each door and link. It has the same landmarks, at no cost in memory. */
    public Grid copy() {
        Grid copy = new Grid(width(), height());
        copy.cells.copyFrom(cells);
        copy.passages.follow(passages);
        copy.cells.shareLandmarks(cells);
        return copy;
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
     * Returns what a step of length 1 into a cell costs.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public double cost(int x, int y) {
        cells.requireCell("Cell", x, y);
        return cells.groundCost(x, y);
    }

    /**
     * Sets what a step of length 1 into a cell costs. A diagonal step costs √2 times as much, unless the {@link Movement} says otherwise.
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

    /** Joins the left edge to the right ({@code x}), the top to the bottom ({@code y}), both or neither. */
    public void setWrap(boolean x, boolean y) {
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
     * Returns whether a disc can stand at the centre of a cell: the cell is open, and its centre is at least the radius
     * from every wall and from any edge that does not wrap. As for routes, a locked door is a wall and a shut one is not.
     *
     * @param radius in cells, from 0 to 100; 0.5 or less fits any open cell
     */
    public boolean fits(int x, int y, double radius) {
        return cells.fits(x, y, Clearance.requireRadius(radius));
    }

    /**
     * Returns the distance, in cells, from a cell's centre to the nearest wall, locked door or edge that does not wrap: the radius of
     * the largest disc that fits there. It is 0 in a wall, and infinite on an empty grid that wraps both ways.
     *
     * @throws IllegalArgumentException if the cell is off the grid
     */
    public double clearance(int x, int y) {
        cells.requireCell("Cell", x, y);
        return cells.clearance(x, y);
    }

    /** Prepares landmarks for 8-way movement, as {@link #prepareLandmarks(Movement)} does. They serve 4-way movement too. */
    public void prepareLandmarks() {
        prepareLandmarks(Movement.EIGHT_WAY);
    }

    /**
     * Measures the cost between every cell and a few landmarks, in place of any earlier ones. Every finder, router and route
     * service on this grid then searches far fewer cells, above all where costs differ from cell to cell. Routes cost the same
     * as without, though they may be others of equal cost.
     *
     * <p>This takes as long as about twenty searches of the whole map, and keeps about 33 bytes a cell. Like an edit, it must
     * not run while another thread reads the grid. Doors and links are measured as if open, so they may open and close freely.
     * Other edits may make the landmarks {@linkplain #areLandmarksStale stale}.
     *
     * @param movement the freest that will be used. Landmarks serve it and any with fewer steps, a stricter corner rule, dearer
     *     diagonals or a greater radius; others search without them. Its kinds of door and link do not matter.
     */
    public void prepareLandmarks(Movement movement) {
        cells.setLandmarks(LandmarkSurvey.of(cells, movement));
    }

    /** Returns whether landmarks have been prepared and not dropped, even if they are stale. */
    public boolean hasLandmarks() {
        return cells.hasLandmarks();
    }

    /**
     * Returns whether the grid has landmarks that searches are not using, because it is somewhere easier to cross than when
     * they were prepared: a wall is gone, a cell or a link costs less, or there is a new link, a new way along a link or a newly
     * joined edge. Routes are still exact. To get the speed back, prepare landmarks again or undo those edits. New walls and higher
     * costs never make them stale.
     */
    public boolean areLandmarksStale() {
        return cells.areLandmarksStale();
    }

    /** Drops the landmarks, if there are any. Finders let go of their memory as they search again. */
    public void dropLandmarks() {
        cells.setLandmarks(null);
    }

    /** Returns a number that grows with every edit that changes something, so a game can tell when to plan again. */
    public long version() {
        return cells.version();
    }

    /** Returns the rows as {@link #of} reads them, with {@code ~} for a cost that is not a single digit. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                text.append(GridRules.symbol(cells, x, y));
            }
            text.append('\n');
        }
        return text.toString();
    }

    CellGrid cells() {
        return cells;
    }

    GridPassages passages() {
        return passages;
    }
}
