package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Geometry.NONE;

import dev.wits.nav.NavLink;
import java.util.Arrays;
import java.util.List;

/**
 * A mesh as searches read it, frozen so that one can outlast an edit. It leaves out the states of doors and links, which
 * change often and differ between agents.
 *
 * <p>A <em>region</em> is open floor that hangs together without a door or a link. Each door's own floor is a region too. A
 * <em>mouth</em> is one end of a link: twice the link's id for its start, and one more for its end.
 */
public final class Chart {
    /** In {@link #marks}: it is blocked, or is part of a door. */
    public static final int BARRED = 1;

    /** It shares a vertex with a barred polygon, so its wedges depend on who asks. */
    public static final int BESIDE_BARRED = 2;

    public static final int HAS_MOUTH = 4;

    public final Geometry mesh;

    // By polygon. A blocked one's region is NONE.
    public final byte[] marks;
    public final double[] costs;
    public final int[] doors;
    public final int[] regions;

    /** The least cost of an open polygon, and whether all have it. */
    public final double leastCost;

    public final boolean isUniform;

    /** For each region, the door that it is, or {@code NONE}. */
    public final int[] regionDoors;

    /** The ways out of each region: the region that it touches, or else a mouth, as {@code ~mouth}. */
    public final int[] exits;

    public final int[] firstExits;

    /** For each mouth: x, y and height. */
    public final double[] mouthPoints;

    public final int[] mouthPolygons;

    /** Each mouth, with the rank of its polygon in the high half, in order. */
    private final long[] mouthsByRank;

    Chart(Geometry mesh, boolean[] blocked, double[] costs, int[] doors, List<NavLink> links) {
        this.mesh = mesh;
        this.costs = costs.clone();
        this.doors = doors.clone();
        marks = new byte[blocked.length];
        regions = new int[blocked.length];
        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        for (int polygon = 0; polygon < blocked.length; polygon++) {
            if (blocked[polygon] || doors[polygon] != NONE) {
                bar(polygon);
            }
            if (!blocked[polygon]) {
                least = Math.min(least, costs[polygon]);
                most = Math.max(most, costs[polygon]);
            }
        }
        leastCost = most == 0 ? 1 : least;
        isUniform = most <= least;

        IntList ways = new IntList();
        regionDoors = label(blocked, ways);
        mouthPoints = new double[6 * links.size()];
        mouthPolygons = new int[2 * links.size()];
        mouthsByRank = new long[mouthPolygons.length];
        for (NavLink link : links) {
            addMouth(2 * link.id(), link.fromX(), link.fromY(), link.fromHeight(), ways);
            addMouth(2 * link.id() + 1, link.toX(), link.toY(), link.toHeight(), ways);
        }
        Arrays.sort(mouthsByRank);

        firstExits = new int[regionDoors.length + 1];
        exits = new int[ways.size / 2];
        for (int way = 0; way < ways.size; way += 2) {
            firstExits[ways.get(way)]++;
        }
        for (int region = 1; region < firstExits.length; region++) {
            firstExits[region] += firstExits[region - 1];
        }
        for (int way = 0; way < ways.size; way += 2) {
            exits[--firstExits[ways.get(way)]] = ways.get(way + 1);
        }
    }

    /** Where the mouths of polygons of at least a rank begin, as an index for {@link #mouth}. */
    public int firstMouthFrom(int rank) {
        int found = Arrays.binarySearch(mouthsByRank, (long) rank << 32);
        return found < 0 ? ~found : found;
    }

    public int mouth(int index) {
        return (int) mouthsByRank[index];
    }

    private void bar(int polygon) {
        marks[polygon] |= BARRED | BESIDE_BARRED;
        for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
            int first = Wedges.first(mesh, Passable.ALL, slot);
            int start = first == NONE ? slot : first;
            int at = start;
            do {
                marks[mesh.owners[at]] |= BESIDE_BARRED;
                at = mesh.counterClockwise(at);
            } while (at != NONE && at != start);
        }
    }

    /** Fills in the regions, adds each pair that touch, and returns their doors. */
    private int[] label(boolean[] blocked, IntList ways) {
        Arrays.fill(regions, NONE);
        IntList found = new IntList();
        IntList pending = new IntList();
        for (int seed = 0; seed < regions.length; seed++) {
            if (blocked[seed] || regions[seed] != NONE) {
                continue;
            }
            int region = found.size;
            found.add(doors[seed]);
            regions[seed] = region;
            pending.add(seed);
            while (pending.size > 0) {
                int polygon = pending.pop();
                for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
                    int other = mesh.across(slot);
                    if (other == NONE || blocked[other] || regions[other] == region) {
                        continue;
                    }
                    if (doors[other] == doors[seed]) {
                        regions[other] = region;
                        pending.add(other);
                    } else if (regions[other] != NONE) {
                        addWay(ways, region, regions[other]);
                        addWay(ways, regions[other], region);
                    }
                }
            }
        }
        return found.toArray();
    }

    private void addMouth(int mouth, double x, double y, double height, IntList ways) {
        // On the edge between a blocked polygon and an open one, the open one counts.
        int polygon = Locator.nearest(mesh, Passable.ALL, x, y, height, Locator.DROP, mesh.scale);
        IntList around = new IntList();
        Locator.touching(mesh, other -> regions[other] != NONE, polygon, x, y, around);
        polygon = regions[polygon] == NONE ? around.get(around.size - 1) : polygon;
        mouthPoints[3 * mouth] = mesh.nearestX(polygon, x, y);
        mouthPoints[3 * mouth + 1] = mesh.nearestY(polygon, x, y);
        mouthPoints[3 * mouth + 2] = height;
        mouthPolygons[mouth] = polygon;
        mouthsByRank[mouth] = (long) mesh.pockets.ranks[polygon] << 32 | mouth;
        marks[polygon] |= HAS_MOUTH;
        if (regions[polygon] != NONE) {
            addWay(ways, regions[polygon], ~mouth);
        }
    }

    private static void addWay(IntList ways, int from, int to) {
        ways.add(from);
        ways.add(to);
    }
}
