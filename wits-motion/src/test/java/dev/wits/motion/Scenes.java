package dev.wits.motion;

import com.sun.management.ThreadMXBean;
import dev.wits.core.Mind;
import dev.wits.core.Readings;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;

/** What the tests of this module share. */
public final class Scenes {
    static final double DT = 1 / 60.0;

    private Scenes() {}

    /** Scattered walls, at a random scale and origin, with y up or down. */
    static GridSpace randomSpace(Random random, int side, double walls) {
        Grid grid = new Grid(side, side);
        for (int cell = 0; cell < side * side; cell++) {
            grid.setBlocked(cell % side, cell / side, random.nextDouble() < walls);
        }
        double size = 0.25 + 20 * random.nextDouble();
        return (random.nextBoolean() ? GridSpace.yUp(grid, size) : GridSpace.yDown(grid, size)).withOrigin(-7, 30);
    }

    static int[] freeCell(Random random, Grid grid, double radius) {
        while (true) {
            int[] cell = {random.nextInt(grid.width()), random.nextInt(grid.height())};
            if (grid.fits(cell[0], cell[1], radius)) {
                return cell;
            }
        }
    }

    /** The distance from a body's edge to the nearest wall within a few cells, by plain geometry. */
    static double gapToWalls(GridSpace space, Body body) {
        double least = Double.POSITIVE_INFINITY;
        for (int x = space.cellX(body.x()) - 3; x <= space.cellX(body.x()) + 3; x++) {
            for (int y = space.cellY(body.y()) - 3; y <= space.cellY(body.y()) + 3; y++) {
                if (space.grid().isBlocked(x, y)) {
                    double across = Math.max(0, Math.abs(body.x() - space.worldX(x)) - space.cellSize() / 2);
                    double down = Math.max(0, Math.abs(body.y() - space.worldY(y)) - space.cellSize() / 2);
                    least = Math.min(least, Math.sqrt(across * across + down * down));
                }
            }
        }
        return least - body.radius();
    }

    static double distance(Body body, double x, double y) {
        return Math.hypot(body.x() - x, body.y() - y);
    }

    /** What the root of a mind tells tools. */
    static Map<String, Object> readings(Mind<?> mind) {
        Map<String, Object> values = new LinkedHashMap<>();
        mind.view().readings(mind.brain().nodes().get(0), new Readings() {
            @Override
            public void number(String name, double value) {
                values.put(name, value);
            }

            @Override
            public void text(String name, String value) {
                values.put(name, value);
            }
        });
        return values;
    }

    static void copyBody(Body from, SimpleBody to) {
        to.setPosition(from.x(), from.y());
        to.setVelocity(from.velocityX(), from.velocityY());
    }

    /** The least that any of a few runs allocates, which leaves out set-up. */
    public static long bytesAllocatedBy(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 4; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            work.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
