package dev.wits.nav;

/**
 * Lays a grid over a game's world: converts between cells and world units, and draws world shapes onto the grid.
 *
 * <p>The grid covers the world from its origin, (0, 0) unless set, towards greater x and y. Row 0 is always the top row,
 * so where y points up it is the row of greatest y. The mapping is immutable; the grid is not.
 */
public final class GridSpace {
    /** Receives the cells that a shape covers. */
    @FunctionalInterface
    public interface CellVisitor {
        /** Called once for each cell. */
        void visit(int x, int y);
    }

    private final Grid grid;
    private final double cellSize;
    private final boolean yUp;
    private final double originX;
    private final double originY;

    private GridSpace(Grid grid, double cellSize, boolean yUp, double originX, double originY) {
        if (!(cellSize >= 1e-9 && cellSize <= 1e9)) {
            throw new IllegalArgumentException(
                    "A cell cannot be " + cellSize + " world units wide. Use a size from 1e-9 to 1e9.");
        }
        if (!Double.isFinite(originX) || !Double.isFinite(originY)) {
            throw new IllegalArgumentException(
                    "A grid's origin cannot be " + originX + "," + originY + ". Use finite numbers.");
        }
        this.grid = grid;
        this.cellSize = cellSize;
        this.yUp = yUp;
        this.originX = originX;
        this.originY = originY;
    }

    /**
     * Maps a world whose y points down, as on a screen or in Tiled.
     *
     * @param cellSize the side of a cell in world units, above 0
     */
    public static GridSpace yDown(Grid grid, double cellSize) {
        return new GridSpace(grid, cellSize, false, 0, 0);
    }

    /**
     * Maps a world whose y points up, as in libGDX or Box2D.
     *
     * @param cellSize the side of a cell in world units, above 0
     */
    public static GridSpace yUp(Grid grid, double cellSize) {
        return new GridSpace(grid, cellSize, true, 0, 0);
    }

    /** Returns this mapping with the grid's corner of least x and y at a point of the world. */
    public GridSpace withOrigin(double x, double y) {
        return new GridSpace(grid, cellSize, yUp, x, y);
    }

    /** Returns the grid. */
    public Grid grid() {
        return grid;
    }

    /** Returns the side of a cell in world units. Divide a radius in world units by it to get one in cells. */
    public double cellSize() {
        return cellSize;
    }

    /** Returns the column that holds a world x. It may be off the grid, and is not wrapped. */
    public int cellX(double worldX) {
        return floor(toGridX(worldX));
    }

    /** Returns the row that holds a world y. It may be off the grid, and is not wrapped. */
    public int cellY(double worldY) {
        int row = floor((worldY - originY) / cellSize);
        return yUp ? grid.height() - 1 - row : row;
    }

    /** Returns the world x of a column's centre. A fraction of a column lands between centres. */
    public double worldX(double cellX) {
        return originX + (cellX + 0.5) * cellSize;
    }

    /** Returns the world y of a row's centre. A fraction of a row lands between centres. */
    public double worldY(double cellY) {
        return originY + (yUp ? grid.height() - 0.5 - cellY : cellY + 0.5) * cellSize;
    }

    /** Makes a wall of every cell that a shape covers. */
    public GridSpace block(Shape shape) {
        return forEachCell(shape, (x, y) -> grid.setBlocked(x, y, true));
    }

    /** Opens every cell that a shape covers, even one that another shape blocked. */
    public GridSpace open(Shape shape) {
        return forEachCell(shape, (x, y) -> grid.setBlocked(x, y, false));
    }

    /** Sets the {@linkplain Grid#setCost cost} of every cell that a shape covers. */
    public GridSpace setCost(Shape shape, double cost) {
        return forEachCell(shape, (x, y) -> grid.setCost(x, y, cost));
    }

    /** Visits each cell that a shape covers, once. Parts of the shape beyond the grid's edges are left out. */
    public GridSpace forEachCell(Shape shape, CellVisitor visitor) {
        shape.rasterize(this, visitor);
        return this;
    }

    /** In cells from the grid's left edge. */
    double toGridX(double worldX) {
        return (worldX - originX) / cellSize;
    }

    /** In cells from the grid's top edge. */
    double toGridY(double worldY) {
        double rows = (worldY - originY) / cellSize;
        return yUp ? grid.height() - rows : rows;
    }

    /** Far enough from the ends of int's range that a caller can add to the result. */
    private static int floor(double cells) {
        if (Double.isNaN(cells)) {
            throw new IllegalArgumentException("A position is NaN, so it lies in no cell. Check the game's physics.");
        }
        int cell = (int) Math.floor(cells);
        return Math.max(-(1 << 30), Math.min(1 << 30, cell));
    }
}
