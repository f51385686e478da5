package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Geometry.NONE;

import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mesh as it is now: its polygons, and what the game has blocked, priced, or added to them. */
public final class MeshState {
    public static final double MIN_COST = 0.001;
    public static final double MAX_COST = 1_000_000;

    private Geometry geometry;
    private boolean[] blocked;
    private double[] costs;
    private int[] doorIds;
    private final List<Door> doors = new ArrayList<>();
    private final List<NavLink> links = new ArrayList<>();
    private final List<Door> doorView = Collections.unmodifiableList(doors);
    private final List<NavLink> linkView = Collections.unmodifiableList(links);
    private long version;

    /** Made when a search first needs it. Threads may race to, and each makes the same. */
    private volatile @Nullable Chart chart;

    /** What routes may cross: all but blocked polygons and locked doors. */
    public final Passable toRoutes = polygon -> !blocked[polygon] && doorState(polygon) != Door.State.LOCKED;

    /** What bodies and sight may cross, which leaves out shut doors too. */
    public final Passable toBodies = polygon -> !blocked[polygon] && doorState(polygon) == Door.State.OPEN;

    public MeshState(Geometry geometry) {
        this.geometry = geometry;
        blocked = new boolean[geometry.polygonCount()];
        costs = new double[blocked.length];
        doorIds = new int[blocked.length];
        Arrays.fill(costs, 1);
        Arrays.fill(doorIds, NONE);
    }

    public Geometry geometry() {
        return geometry;
    }

    public long version() {
        return version;
    }

    public Chart chart() {
        Chart known = chart;
        if (known == null) {
            known = new Chart(geometry, blocked, costs, doorIds, links);
            chart = known;
        }
        return known;
    }

    public List<Door> doors() {
        return doorView;
    }

    public List<NavLink> links() {
        return linkView;
    }

    public boolean isBlocked(int polygon) {
        return blocked[polygon];
    }

    public double cost(int polygon) {
        return costs[polygon];
    }

    public @Nullable Door door(int polygon) {
        return doorIds[polygon] == NONE ? null : doors.get(doorIds[polygon]);
    }

    public void setBlocked(int polygon, boolean wall) {
        if (blocked[polygon] != wall) {
            blocked[polygon] = wall;
            outdateChart();
        }
    }

    public void setCost(int polygon, double cost) {
        if (costs[polygon] != requireCost(cost)) {
            costs[polygon] = cost;
            outdateChart();
        }
    }

    public static double requireCost(double cost) {
        if (!(cost >= MIN_COST && cost <= MAX_COST)) {
            throw new IllegalArgumentException("A polygon cannot cost " + cost
                    + ". Use a cost from 0.001 to 1000000, or block the polygon instead.");
        }
        return cost;
    }

    public Door addDoor(String kind, double x, double y, int[] polygons) {
        for (int polygon : polygons) {
            if (doorIds[polygon] != NONE) {
                throw new IllegalArgumentException("A door at " + x + "," + y + " would overlap " + door(polygon)
                        + ". On a mesh, give each door ground of its own.");
            }
        }
        Door door = new Door(doors.size(), kind, x, y, changed -> version++);
        doors.add(door);
        for (int polygon : polygons) {
            doorIds[polygon] = door.id();
        }
        outdateChart();
        return door;
    }

    /** Takes the x, y and height of its start, and then of its end. Each must be on the mesh. */
    public NavLink addLink(String kind, double[] ends, double cost) {
        NavLink link = new NavLink(
                links.size(), kind, ends[0], ends[1], ends[2], ends[3], ends[4], ends[5], cost, changed -> version++);
        links.add(link);
        outdateChart();
        return link;
    }

    /** Splits the polygons along a shape's outline, and returns those inside it whose ground is between two heights. */
    public int[] cut(double[] corners, double radius, double lowest, double highest) {
        Cutter cutter = new Cutter(geometry, Cutter.outline(corners, radius, geometry.scale), lowest, highest);
        if (cutter.result != geometry) {
            geometry = cutter.result;
            int before = blocked.length;
            blocked = Arrays.copyOf(blocked, geometry.polygonCount());
            costs = Arrays.copyOf(costs, blocked.length);
            doorIds = Arrays.copyOf(doorIds, blocked.length);
            for (int polygon = before; polygon < blocked.length; polygon++) {
                blocked[polygon] = blocked[cutter.source(polygon)];
                costs[polygon] = costs[cutter.source(polygon)];
                doorIds[polygon] = doorIds[cutter.source(polygon)];
            }
            outdateChart();
        }
        int[] inside = cutter.inside.toArray();
        Arrays.sort(inside);
        return inside;
    }

    private Door.State doorState(int polygon) {
        return doorIds[polygon] == NONE
                ? Door.State.OPEN
                : doors.get(doorIds[polygon]).state();
    }

    private void outdateChart() {
        chart = null;
        version++;
    }
}
