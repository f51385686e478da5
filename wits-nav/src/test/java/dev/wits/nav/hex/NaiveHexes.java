package dev.wits.nav.hex;

import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;

/** A random map, with answers that are worked out from the centres of its cells alone. */
final class NaiveHexes {
    static final double NEVER = Double.POSITIVE_INFINITY;

    final HexGrid grid;
    final HexSpace space;
    final int width;
    final int cells;
    final Door[] doorAt;
    private final List<List<Integer>> neighbors = new ArrayList<>();

    NaiveHexes(Random random, HexLayout layout, boolean wraps, double walls) {
        grid = new HexGrid(layout, 6 + 2 * random.nextInt(4), 6 + 2 * random.nextInt(4));
        grid.setWrap(wraps, wraps && random.nextBoolean());
        space = HexSpace.yDown(grid, 1);
        width = grid.width();
        cells = width * grid.height();
        doorAt = new Door[cells];
        for (int cell = 0; cell < cells; cell++) {
            grid.setBlocked(cell % width, cell / width, random.nextDouble() < walls);
            neighbors.add(new ArrayList<>());
            for (int other = 0; other < cells; other++) {
                if (Math.abs(apart(cell, other) - 1) < 1e-9) {
                    neighbors.get(cell).add(other);
                }
            }
        }
    }

    static double[] center(HexLayout layout, int x, int y) {
        double pitch = Math.sqrt(3) / 2;
        return switch (layout) {
            case ODD_ROWS -> new double[] {x + Math.abs(y % 2) / 2.0, y * pitch};
            case EVEN_ROWS -> new double[] {x - Math.abs(y % 2) / 2.0, y * pitch};
            case ODD_COLUMNS -> new double[] {x * pitch, y + Math.abs(x % 2) / 2.0};
            case EVEN_COLUMNS -> new double[] {x * pitch, y - Math.abs(x % 2) / 2.0};
        };
    }

    static double apart(HexLayout layout, int x, int y, int otherX, int otherY) {
        double[] one = center(layout, x, y);
        double[] other = center(layout, otherX, otherY);
        return Math.hypot(one[0] - other[0], one[1] - other[1]);
    }

    double apart(int one, int other) {
        double least = NEVER;
        for (int across = grid.wrapsX() ? -1 : 0; across <= (grid.wrapsX() ? 1 : 0); across++) {
            for (int down = grid.wrapsY() ? -1 : 0; down <= (grid.wrapsY() ? 1 : 0); down++) {
                int x = other % width + across * width;
                int y = other / width + down * grid.height();
                least = Math.min(least, apart(grid.layout(), one % width, one / width, x, y));
            }
        }
        return least;
    }

    /** Adds costs, doors of one cell and links, of the kinds "a" and "b". */
    void furnish(Random random) {
        for (int i = 0; i < cells / 3; i++) {
            int cell = random.nextInt(cells);
            grid.setCost(cell % width, cell / width, 0.25 * (1 + random.nextInt(16)));
        }
        for (int i = 0; i < 4; i++) {
            int cell = random.nextInt(cells);
            int other = (cell + 1 + random.nextInt(cells - 1)) % cells;
            String kind = random.nextBoolean() ? "a" : "b";
            if (doorAt[cell] == null && i % 2 == 0) {
                doorAt[cell] = space.door(space.hexagon(cell % width, cell / width), kind)
                        .setState(List.of(Door.State.values()).get(random.nextInt(3)));
            } else {
                space.link(x(cell), y(cell), x(other), y(other), 1 + random.nextInt(6), kind)
                        .setOneWay(random.nextBoolean());
            }
        }
    }

    double x(int cell) {
        return space.worldX(cell % width, cell / width);
    }

    double y(int cell) {
        return space.worldY(cell % width, cell / width);
    }

    int cellAt(double x, double y) {
        return space.cellY(x, y) * width + space.cellX(x, y);
    }

    /** For an agent that may use only the kind "a". */
    boolean isUsable(int cell) {
        Door door = doorAt[cell];
        return !grid.isBlocked(cell % width, cell / width)
                && (door == null
                        || door.isOpen()
                        || (door.state() == Door.State.SHUT && door.kind().equals("a")));
    }

    /** The cost of the cheapest single step or link. */
    double move(int from, int to) {
        double cost = NEVER;
        if (neighbors.get(from).contains(to)) {
            cost = grid.cost(to % width, to / width)
                    + (doorAt[to] == null || doorAt[to].isOpen() ? 0 : doorAt[to].cost());
        }
        for (NavLink link : space.links()) {
            int start = cellAt(link.fromX(), link.fromY());
            int end = cellAt(link.toX(), link.toY());
            if (link.kind().equals("a")
                    && ((start == from && end == to) || (start == to && end == from && !link.isOneWay()))) {
                cost = Math.min(cost, link.cost());
            }
        }
        return isUsable(from) && isUsable(to) ? cost : NEVER;
    }

    /** The costs between all pairs, by Floyd and Warshall. */
    double[][] costs() {
        double[][] costs = new double[cells][cells];
        for (int from = 0; from < cells; from++) {
            int start = from;
            Arrays.setAll(costs[from], to -> start == to && isUsable(to) ? 0 : move(start, to));
        }
        for (int via = 0; via < cells; via++) {
            for (int from = 0; from < cells; from++) {
                for (int to = 0; to < cells && costs[from][via] != NEVER; to++) {
                    costs[from][to] = Math.min(costs[from][to], costs[from][via] + costs[via][to]);
                }
            }
        }
        return costs;
    }

    /** The steps from a cell to each other, whatever is in the way. */
    int[] steps(int from) {
        int[] steps = new int[cells];
        Arrays.fill(steps, -1);
        steps[from] = 0;
        List<Integer> queue = new ArrayList<>(List.of(from));
        for (int i = 0; i < queue.size(); i++) {
            for (int next : neighbors.get(queue.get(i))) {
                if (steps[next] < 0) {
                    steps[next] = steps[queue.get(i)] + 1;
                    queue.add(next);
                }
            }
        }
        return steps;
    }

    /** Whether a line between centres, moved a hair to either side, has the corners of each wall all on one side or is past it. */
    static boolean isInSight(HexLayout layout, BiPredicate<Integer, Integer> isWall, int x, int y, int toX, int toY) {
        double[] from = center(layout, x, y);
        double[] to = center(layout, toX, toY);
        double length = apart(layout, x, y, toX, toY);
        double aheadX = (to[0] - from[0]) / length;
        double aheadY = (to[1] - from[1]) / length;
        boolean left = true;
        boolean right = true;
        for (int row = Math.min(y, toY) - 1; row <= Math.max(y, toY) + 1; row++) {
            for (int column = Math.min(x, toX) - 1; column <= Math.max(x, toX) + 1; column++) {
                double[] wall = center(layout, column, row);
                double along = (wall[0] - from[0]) * aheadX + (wall[1] - from[1]) * aheadY;
                if (along > 0.1 && along < length - 0.1 && isWall.test(column, row)) {
                    double aside = (wall[0] - from[0]) * aheadY - (wall[1] - from[1]) * aheadX;
                    double half = 0;
                    for (int corner = 0; corner < 6; corner++) {
                        double angle = Math.toRadians(60 * corner + (layout.isPointyTop() ? 30 : 0));
                        half = Math.max(half, (Math.cos(angle) * aheadY - Math.sin(angle) * aheadX) / Math.sqrt(3));
                    }
                    left &= Math.abs(aside - 1e-6) > half;
                    right &= Math.abs(aside + 1e-6) > half;
                }
            }
        }
        return left || right;
    }
}
