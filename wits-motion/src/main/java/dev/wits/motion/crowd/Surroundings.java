package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.Neighbors;
import dev.wits.motion.SpatialIndex;
import dev.wits.motion.internal.Angles;
import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;
import dev.wits.nav.internal.portable.Doubles;
import java.util.Arrays;
import java.util.List;

/**
 * The walls and the other discs near each disc, for one tick. Each is a <em>sighting</em>: a unit normal that points
 * from it to the disc, and the gap between them. A disc's walls come first, and then its neighbours, nearest first.
 */
final class Surroundings implements WallProbe {
    /** Beyond those at close quarters, a disc heeds about this many others. */
    private static final int HEEDED = 6;

    /** In seconds at top speed: the least and the greatest gap at which a disc notices others. */
    static final double CLOSE = 0.25;

    private static final double FAR = 1.2;

    private static final double FAR_LOOK_SECONDS = 0.07;

    private final Space space;
    private SpatialIndex<Disc> index = new SpatialIndex<>(1);
    private Neighbors<Disc> found = new Neighbors<>(index);
    private double cellSize = 1;
    private double widest;
    private boolean anyObstacle;

    // By disc: where its walls and its neighbours start. They end where the next disc's start.
    private int[] starts = new int[2];

    // By sighting.
    private double[] measures = new double[3 * 64];
    private int[] others = new int[64];
    private int size;

    private Disc probed = new Disc();

    Surroundings(Space space) {
        this.space = space;
    }

    /**
     * Looks round every disc. A wall matters only if it can be reached within so many seconds. The discs take turns to look
     * beyond close quarters.
     *
     * @param tick counts the crowd's ticks
     */
    void survey(List<Disc> discs, double wallSeconds, double seconds, long tick) {
        int period = (int) Math.max(1, Math.min(100, Doubles.rint(FAR_LOOK_SECONDS / seconds)));
        int turn = (int) (tick % period);
        reindex(discs);
        if (starts.length < 2 * discs.size() + 1) {
            starts = new int[4 * discs.size() + 1];
        }
        size = 0;
        for (int i = 0; i < discs.size(); i++) {
            Disc disc = discs.get(i);
            starts[2 * i] = size;
            probed = disc;
            disc.nearWall = disc.floor(space).visitWalls(this, disc.standoff + disc.speed * wallSeconds);
            starts[2 * i + 1] = size;
            disc.looksFar = turn == 0;
            turn = turn + 1 == period ? 0 : turn + 1;
            findNeighbors(disc, Math.max(CLOSE, wallSeconds), period * seconds);
        }
        starts[2 * discs.size()] = size;
    }

    /** Whether any disc may refuse to make way. */
    boolean hasObstacles() {
        return anyObstacle;
    }

    int firstWall(Disc disc) {
        return starts[2 * disc.index];
    }

    /** Also the end of the disc's walls. */
    int firstNeighbor(Disc disc) {
        return starts[2 * disc.index + 1];
    }

    int end(Disc disc) {
        return starts[2 * disc.index + 2];
    }

    double normalX(int sighting) {
        return measures[3 * sighting];
    }

    double normalY(int sighting) {
        return measures[3 * sighting + 1];
    }

    /** Negative for an overlap. */
    double gap(int sighting) {
        return measures[3 * sighting + 2];
    }

    /** The neighbour's index. */
    int other(int sighting) {
        return others[sighting];
    }

    /** Whether another disc stands where this one would if it were at a point. */
    boolean isTaken(Disc disc, double x, double y, double height) {
        found.around(x, y, disc.radius + widest);
        for (int i = 0; i < found.size(); i++) {
            Disc other = found.get(i);
            double both = disc.radius + other.radius;
            if (other != disc
                    && other.distanceTo(x, y) < 0.9 * both
                    && !(Math.abs(other.height - height) > 1.5 * both)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Which way along a unit vector, 1 or -1, a disc should step out of a neighbour's path. It is the nearer way, unless a
     * wall is there: the disc would be driven along that wall.
     */
    double sideWithRoom(Disc disc, Disc other, int sighting, double asideX, double asideY) {
        double both = disc.radius + other.radius;
        double offset = (normalX(sighting) * asideX + normalY(sighting) * asideY) * (gap(sighting) + both);
        double side = offset > 0 ? 1 : -1;
        double near = side * both - offset;
        double far = -side * both - offset;
        boolean crosses = Math.abs(offset) < both / 2
                && !disc.floor(space)
                        .canSweep(disc.x, disc.y, disc.x + asideX * near, disc.y + asideY * near, disc.radius / 2)
                && disc.floor(space)
                        .canSweep(disc.x, disc.y, disc.x + asideX * far, disc.y + asideY * far, 0.9 * disc.radius);
        return crosses ? -side : side;
    }

    /** Keeps a disc from nearing any wall faster than would close the gap in so many seconds. */
    void keepOffWalls(Disc disc, HalfPlanes limits, double seconds) {
        for (int wall = firstWall(disc), end = firstNeighbor(disc); wall < end; wall++) {
            limits.require(normalX(wall), normalY(wall), -Math.max(0, gap(wall)) / seconds);
        }
    }

    /** Sightings are sorted, so the cell size changes no result, and can follow the crowd. */
    private void reindex(List<Disc> discs) {
        double sum = 0;
        widest = 0;
        anyObstacle = false;
        for (int i = 0; i < discs.size(); i++) {
            widest = Math.max(widest, discs.get(i).radius);
            anyObstacle |= discs.get(i).isFixed() || discs.get(i).team != Disc.NO_TEAM;
            sum += 2 * discs.get(i).radius + discs.get(i).notice;
        }
        double fitting = Math.max(sum / Math.max(1, discs.size()), 0.01 * space.scale());
        if (fitting > 3 * cellSize || fitting < cellSize / 3) {
            cellSize = fitting;
            index = new SpatialIndex<>(cellSize);
            found = new Neighbors<>(index);
        }
        index.rebuild(discs);
    }

    private void findNeighbors(Disc disc, double closeSeconds, double seconds) {
        double close = Math.max(anyObstacle ? 2 * disc.radius : disc.radius / 2, disc.speed * closeSeconds);
        double notice = Math.max(close, Math.min(disc.notice, disc.speed * FAR));
        int first = size;
        found.beside(disc, disc.looksFar ? notice : close);
        int count = found.size();
        for (int i = 0; i < count; i++) {
            Disc other = found.get(i);
            double awayX = disc.x - other.x;
            double awayY = disc.y - other.y;
            double distance = length(awayX, awayY);
            double gap = distance - disc.radius - other.radius;
            int at = makeRoom(first, gap, other.index);
            if (distance > 0) {
                set(at, awayX / distance, awayY / distance, gap, other.index);
            } else {
                // Two on one spot must part, each pair in a direction of its own.
                double angle = 2.4 * (disc.index + other.index) + (disc.index < other.index ? 0 : Math.PI);
                set(at, Angles.cos(angle), Angles.sin(angle), gap, other.index);
            }
        }
        if (disc.looksFar) {
            double change = count > HEEDED ? -4 : count < HEEDED ? 4 : 0;
            disc.notice = notice * (1 + Math.max(-0.2, Math.min(0.2, change * seconds)));
        }
    }

    private int makeRoom(int first, double gap, int other) {
        int at = append();
        for (; at > first && (gap(at - 1) > gap || (gap(at - 1) == gap && others[at - 1] > other)); at--) {
            set(at, normalX(at - 1), normalY(at - 1), gap(at - 1), others[at - 1]);
        }
        return at;
    }

    private int append() {
        if (size == others.length) {
            others = Arrays.copyOf(others, 2 * size);
            measures = Arrays.copyOf(measures, 6 * size);
        }
        return size++;
    }

    private void set(int sighting, double normalX, double normalY, double gap, int other) {
        measures[3 * sighting] = normalX;
        measures[3 * sighting + 1] = normalY;
        measures[3 * sighting + 2] = gap;
        others[sighting] = other;
    }

    @Override
    public double centerX() {
        return probed.x;
    }

    @Override
    public double centerY() {
        return probed.y;
    }

    @Override
    public double radius() {
        return probed.standoff;
    }

    @Override
    public void wall(double normalX, double normalY, double distance) {
        set(append(), normalX, normalY, distance - probed.standoff, -1);
    }
}
