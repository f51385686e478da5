package dev.wits.nav;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The rules of movement written as plainly as possible, to check the real code against. */
final class NaiveField {
    static final double INFINITY = Double.POSITIVE_INFINITY;

    final Grid grid;
    final Movement movement;
    final boolean[][] usable;

    /** Each way across a link that the agent may take, between cells. */
    final List<Hop> hops = new ArrayList<>();

    record Hop(NavLink link, int fromX, int fromY, int toX, int toY, double cost) {}

    NaiveField(Grid grid, Movement movement) {
        this.grid = grid;
        this.movement = movement;
        usable = new boolean[grid.width()][grid.height()];
        for (int x = 0; x < grid.width(); x++) {
            for (int y = 0; y < grid.height(); y++) {
                usable[x][y] = !grid.isBlocked(x, y)
                        && clearance(grid, x, y, (int) movement.radius() + 2) >= movement.radius();
            }
        }
    }

    static Grid randomGrid(Random random, int width, int height, double walls) {
        Grid grid = new Grid(width, height);
        for (int cell = 0; cell < width * height; cell++) {
            grid.setBlocked(cell % width, cell / width, random.nextDouble() < walls);
        }
        return grid;
    }

    /** The distance from a cell's centre to the nearest wall among the cells in range. */
    static double clearance(Grid grid, int x, int y, int range) {
        double least = INFINITY;
        for (int dx = -range; dx <= range; dx++) {
            for (int dy = -range; dy <= range; dy++) {
                if (grid.isBlocked(x + dx, y + dy)) {
                    least = Math.min(least, gap(dx, dy));
                }
            }
        }
        return least;
    }

    /** The distance from a cell's centre to the square of the cell at an offset. */
    static double gap(int dx, int dy) {
        double across = Math.max(0, Math.abs(dx) - 0.5);
        double down = Math.max(0, Math.abs(dy) - 0.5);
        return Math.sqrt(across * across + down * down);
    }

    boolean isUsable(int x, int y) {
        return grid.contains(grid.wrapX(x), grid.wrapY(y)) && usable[grid.wrapX(x)][grid.wrapY(y)];
    }

    /** The cost of one step, or infinity if it is not allowed. */
    double step(int x, int y, int dx, int dy) {
        if (!isUsable(x, y) || !isUsable(x + dx, y + dy)) {
            return INFINITY;
        }
        if (dx != 0 && dy != 0) {
            int sides = (isUsable(x + dx, y) ? 1 : 0) + (isUsable(x, y + dy) ? 1 : 0);
            int needed = switch (movement.corners()) {
                case AVOID -> 2;
                case CUT -> 1;
                case SQUEEZE -> 0;
            };
            if (!movement.allowsDiagonals() || sides < needed) {
                return INFINITY;
            }
        }
        return (dx != 0 && dy != 0 ? movement.diagonalCost() : Math.abs(dx + dy))
                * grid.cost(grid.wrapX(x + dx), grid.wrapY(y + dy));
    }

    /** Dijkstra's algorithm with a scan in place of a queue. */
    double[][] distances(List<int[]> goals) {
        double[][] distances = new double[grid.width()][grid.height()];
        boolean[][] done = new boolean[grid.width()][grid.height()];
        Arrays.stream(distances).forEach(column -> Arrays.fill(column, INFINITY));
        goals.stream().filter(goal -> isUsable(goal[0], goal[1])).forEach(goal -> distances[goal[0]][goal[1]] = 0);
        while (true) {
            int bestX = -1;
            int bestY = -1;
            double best = INFINITY;
            for (int x = 0; x < grid.width(); x++) {
                for (int y = 0; y < grid.height(); y++) {
                    if (!done[x][y] && distances[x][y] < best) {
                        best = distances[x][y];
                        bestX = x;
                        bestY = y;
                    }
                }
            }
            if (bestX < 0) {
                return distances;
            }
            done[bestX][bestY] = true;
            for (Hop hop : hops) {
                if (hop.toX == bestX && hop.toY == bestY && isUsable(hop.fromX, hop.fromY)) {
                    distances[hop.fromX][hop.fromY] = Math.min(distances[hop.fromX][hop.fromY], best + hop.cost);
                }
            }
            for (int dx = -1; dx <= 1; dx++) {
                for (int dy = -1; dy <= 1; dy++) {
                    int x = grid.wrapX(bestX - dx);
                    int y = grid.wrapY(bestY - dy);
                    if (grid.contains(x, y)) {
                        distances[x][y] = Math.min(distances[x][y], best + step(x, y, dx, dy));
                    }
                }
            }
        }
    }
}
