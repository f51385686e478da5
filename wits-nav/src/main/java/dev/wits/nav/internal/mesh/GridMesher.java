package dev.wits.nav.internal.mesh;

import dev.wits.nav.Grid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleUnaryOperator;

/**
 * Covers a grid's floor with rectangles of one cost each. To leave room for a radius, it first lays finer lines over the
 * grid, that far on each side of the cells' edges. The spaces between the lines are <em>tiles</em>.
 */
public final class GridMesher {
    private static final int MAX_TILES = 1 << 28;

    private final Grid grid;
    private final double[] xs;
    private final double[] ys;
    private final int columns;

    /** The tiles that are floor, and not yet in a rectangle. */
    private final BitSet free = new BitSet();

    private final IntList rectangles = new IntList();

    private GridMesher(Grid grid, double radius) {
        this.grid = grid;
        xs = lines(grid.width(), radius, grid.hasCosts());
        ys = lines(grid.height(), radius, grid.hasCosts());
        columns = Math.max(0, xs.length - 1);
        if ((long) columns * ys.length > MAX_TILES) {
            throw new IllegalArgumentException("A grid of " + grid.width() + " by " + grid.height()
                    + " is too large to make into a mesh with a radius. Use a radius of 0, or a coarser grid.");
        }
        int[] wallsBefore = new int[grid.width() + 1];
        for (int row = 0; row + 1 < ys.length; row++) {
            double y = (ys[row] + ys[row + 1]) / 2;
            for (int x = 0; x < grid.width(); x++) {
                boolean wall = false;
                for (int near = (int) (y - radius); near <= (int) (y + radius) && !wall; near++) {
                    wall = grid.isBlocked(x, near);
                }
                wallsBefore[x + 1] = wallsBefore[x] + (wall ? 1 : 0);
            }
            for (int column = 0; column < columns; column++) {
                double x = (xs[column] + xs[column + 1]) / 2;
                free.set(
                        row * columns + column, wallsBefore[(int) (x + radius) + 1] == wallsBefore[(int) (x - radius)]);
            }
        }
    }

    /**
     * Returns a mesh of the floor that keeps a radius from the walls.
     *
     * @param radius in cells
     * @param worldX with {@code worldY}, turns a distance from the grid's top left corner, in cells, into world units
     */
    public static MeshState mesh(
            Grid grid, double radius, double cellSize, DoubleUnaryOperator worldX, DoubleUnaryOperator worldY) {
        if (grid.wrapsX() || grid.wrapsY()) {
            throw new IllegalArgumentException(
                    "A mesh cannot wrap round, as this grid does. Make it from a copy with setWrap(false, false).");
        }
        GridMesher mesher = new GridMesher(grid, radius);
        if (mesher.free.isEmpty()) {
            throw new IllegalArgumentException("The grid has no floor to make a mesh of"
                    + (radius > 0 ? " for that radius. Open some cells, or use a smaller one." : ". Open some cells."));
        }
        Draft draft = new Draft();
        draft.scale = cellSize;
        for (int tile = mesher.free.nextSetBit(0); tile >= 0; tile = mesher.free.nextSetBit(tile)) {
            mesher.cover(tile % mesher.columns, tile / mesher.columns, draft, worldX, worldY);
        }
        MeshState state = new MeshState(Assembler.assemble(draft));
        for (int polygon = 0; polygon < mesher.rectangles.size; polygon++) {
            int tile = mesher.rectangles.get(polygon);
            state.setCost(polygon, mesher.cost(tile % mesher.columns, tile / mesher.columns));
        }
        return state;
    }

    /** Takes the rectangle from a tile that is largest and squarest, since long strips slow a search. */
    private void cover(int left, int top, Draft draft, DoubleUnaryOperator worldX, DoubleUnaryOperator worldY) {
        double cost = cost(left, top);
        int right = left + 1;
        int bottom = top + 1;
        double best = 0;
        int limit = columns;
        for (int row = top; row + 1 < ys.length && limit > left; row++) {
            int end = left;
            while (end < limit && free.get(row * columns + end) && cost(end, row) == cost) {
                end++;
            }
            limit = end;
            double width = xs[end] - xs[left];
            double height = ys[row + 1] - ys[top];
            double score = width * height * Math.min(width, height);
            if (score > best) {
                best = score;
                right = end;
                bottom = row + 1;
            }
        }
        for (int row = top; row < bottom; row++) {
            free.clear(row * columns + left, row * columns + right);
        }
        for (int corner = 0; corner < 4; corner++) {
            double x = worldX.applyAsDouble(xs[corner == 1 || corner == 2 ? right : left]);
            draft.addCorner(draft.addVertex(x, worldY.applyAsDouble(ys[corner < 2 ? top : bottom]), 0), false);
        }
        draft.closePolygon();
        rectangles.add(top * columns + left);
    }

    private double cost(int column, int row) {
        return grid.hasCosts()
                ? grid.cost((int) ((xs[column] + xs[column + 1]) / 2), (int) ((ys[row] + ys[row + 1]) / 2))
                : 1;
    }

    private static double[] lines(int cells, double radius, boolean withEdges) {
        double[] all = new double[3 * (cells + 1)];
        for (int edge = 0; edge <= cells; edge++) {
            all[3 * edge] = edge - radius;
            all[3 * edge + 1] = edge + radius;
            all[3 * edge + 2] = withEdges ? edge : radius;
        }
        Arrays.sort(all);
        int count = 0;
        for (double line : all) {
            if (line >= radius && line <= cells - radius && (count == 0 || line - all[count - 1] > 1e-4)) {
                all[count++] = line;
            }
        }
        return Arrays.copyOf(all, count);
    }
}
