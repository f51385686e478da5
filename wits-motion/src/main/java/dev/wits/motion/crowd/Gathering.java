package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.internal.Archive;
import dev.wits.nav.Space;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * The spots where a group can come to rest round a point. They are the points of a fine hexagonal lattice, flooded out
 * from there across open ground. A unit claims one as it draws near, and the far side fills first, so that nobody has to
 * get past those who have stopped.
 */
final class Gathering {
    /** The share of the ground that discs cover when they are placed one by one on the lattice. */
    private static final double PACKING = 0.8;

    /** The lattice goes on this far, by area, past what the group should need. */
    private static final double SPARE = 1.6;

    private static final double ROW_HEIGHT = Math.sqrt(3) / 2;
    private static final int[] COLUMN_STEPS = {1, 0, -1, -1, 0, 1};
    private static final int[] ROW_STEPS = {0, 1, 1, 0, -1, -1};

    // The numbers kept for each spot: where it is from the centre, how far out, and the room that claims have left it.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int OUT = 2;
    private static final int ROOM = 3;
    private static final int FIELDS = 4;

    private record Reached(int column, int row, double out, double height) {
        long key() {
            return (long) column << 32 | Integer.toUnsignedLong(row);
        }
    }

    double centerX;
    double centerY;

    /** How far out the spots go that the group should need. */
    double reach;

    /** What the last {@link #claim} chose. */
    double x;

    double y;
    double height;

    private double[] spots = {};
    private double[] heights = {};
    private int size;
    private int core;

    /** Each unit is given this many times its radius. */
    private double elbow;

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    /**
     * Lays the spots out.
     *
     * @param space at the height of the point
     * @param smallest the unit whose size decides where spots can lie
     * @param typical a radius, which sets how fine the lattice is
     * @param squares the sum of the squared radii
     */
    void lay(Space space, double x, double y, Disc smallest, double typical, double squares, double elbowRoom) {
        centerX = x;
        centerY = y;
        elbow = elbowRoom;
        double pitch = typical * elbow;
        double wanted = Math.PI * squares * elbow * elbow / PACKING / (pitch * pitch * ROW_HEIGHT);
        int most = (int) (SPARE * wanted) + 60;
        spots = new double[most * FIELDS];
        heights = new double[most];
        size = 0;
        Set<Long> laid = new HashSet<>();
        PriorityQueue<Reached> open =
                new PriorityQueue<>(Comparator.comparingDouble(Reached::out).thenComparingLong(Reached::key));
        open.add(new Reached(0, 0, 0, space.groundAt(x, y)));
        laid.add(0L);
        while (size < most && !open.isEmpty()) {
            Reached from = open.remove();
            double fromX = (from.column + from.row / 2.0) * pitch;
            double fromY = from.row * ROW_HEIGHT * pitch;
            Space floor = space.atHeight(from.height);
            heights[size] = from.height;
            System.arraycopy(
                    new double[] {fromX, fromY, from.out, Double.POSITIVE_INFINITY}, 0, spots, size++ * FIELDS, FIELDS);
            for (int step = 0; step < COLUMN_STEPS.length; step++) {
                int column = from.column + COLUMN_STEPS[step];
                int row = from.row + ROW_STEPS[step];
                double toX = (column + row / 2.0) * pitch;
                double toY = row * ROW_HEIGHT * pitch;
                // Ground that is reached only by coming back round a wall is further than it looks.
                Reached to = new Reached(
                        column,
                        row,
                        Math.max(length(toX, toY), from.out + 0.4 * pitch),
                        floor.groundAhead(x + fromX, y + fromY, x + toX, y + toY));
                if (!laid.contains(to.key()) && smallest.canSweep(floor, x + fromX, y + fromY, x + toX, y + toY)) {
                    laid.add(to.key());
                    open.add(to);
                }
            }
        }
        core = Math.min(size, (int) Math.ceil(wanted));
        reach = spots[(core - 1) * FIELDS + OUT];
    }

    /**
     * Chooses a spot for a unit and keeps it for that unit. Returns false if there is no room left.
     *
     * @param flowX with {@code flowY}, the mean direction from which the rest of the group will come in: of length 1 if
     *     all come one way, and 0 if they come from all sides, when the middle fills first
     */
    boolean claim(Space space, Disc disc, double flowX, double flowY) {
        double fromX = space.offsetX(centerX, disc.x);
        double fromY = space.offsetY(centerY, disc.y);
        double inward = 1 - length(flowX, flowY);
        double best = Double.NEGATIVE_INFINITY;
        int chosen = -1;
        for (int spot = 0; spot < size && (spot < core || chosen < 0); spot++) {
            int at = spot * FIELDS;
            if (spots[at + ROOM] >= disc.radius * elbow * 0.999) {
                double score = 1.3 * (spots[at + X] * flowX + spots[at + Y] * flowY)
                        - 1.3 * inward * spots[at + OUT]
                        - 0.3 * length(spots[at + X] - fromX, spots[at + Y] - fromY);
                if (score > best && fits(space, disc, at)) {
                    best = score;
                    chosen = at;
                }
            }
        }
        if (chosen >= 0) {
            x = centerX + spots[chosen + X];
            y = centerY + spots[chosen + Y];
            height = heights[chosen / FIELDS];
            take(x, y, disc.radius);
        }
        return chosen >= 0;
    }

    /** Keeps later claims off a disc. */
    void take(double atX, double atY, double radius) {
        for (int at = 0; at < size * FIELDS; at += FIELDS) {
            double room = length(centerX + spots[at + X] - atX, centerY + spots[at + Y] - atY) - radius * elbow;
            spots[at + ROOM] = Math.min(spots[at + ROOM], room);
        }
    }

    private boolean fits(Space space, Disc disc, int at) {
        double spotX = centerX + spots[at + X];
        double spotY = centerY + spots[at + Y];
        return disc.canSweep(space.atHeight(heights[at / FIELDS]), spotX, spotY, spotX, spotY);
    }

    void sync(Archive archive) {
        size = archive.sync(size);
        spots = archive.sync(spots, size * FIELDS);
        heights = archive.syncHeights(heights, size);
        core = archive.sync(core);
        elbow = archive.sync(elbow);
        centerX = archive.sync(centerX);
        centerY = archive.sync(centerY);
        reach = archive.sync(reach);
    }
}
