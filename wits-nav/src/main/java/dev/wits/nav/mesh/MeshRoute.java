package dev.wits.nav.mesh;

import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Route.Status;
import dev.wits.nav.internal.meshsearch.MeshPath;
import dev.wits.nav.internal.portable.Doubles;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query on a mesh: the ends of a route and each bend between, or the reason why there is none. A leg is
 * straight in plan view, and follows the ground.
 *
 * <p>It is a snapshot. Pass the same one to query after query, and it reuses its memory. Many threads may read it while no
 * finder is filling it.
 */
public final class MeshRoute {
    private final MeshPath path = new MeshPath();
    private List<NavLink> links = Collections.emptyList();

    /** Makes an empty route, for a finder to fill. */
    public MeshRoute() {}

    /** Returns how far the route goes. */
    public Status status() {
        return path.size == 0 ? Status.NONE : isFound() ? Status.FOUND : Status.PARTIAL;
    }

    /** Returns why the search ended as it did. */
    public Reason reason() {
        return path.reason;
    }

    /** Returns whether the route ends at the goal. */
    public boolean isFound() {
        return path.reason == Reason.REACHED;
    }

    /** Returns the number of points, counting both ends. It is 1 if they are the same. */
    public int size() {
        return path.size;
    }

    /** Returns the x of a point, counted from 0 at the start. */
    public double x(int point) {
        return path.xs[require(point)];
    }

    /** Returns the y of a point. */
    public double y(int point) {
        return path.ys[require(point)];
    }

    /** Returns the height of the ground at a point. */
    public double height(int point) {
        return path.heights[require(point)];
    }

    /** Returns the link that leads to a point from the one before, or null if the point is walked to or is the start. */
    public @Nullable NavLink link(int point) {
        int mouth = path.mouths[require(point)];
        return mouth == NavMesh.NONE ? null : links.get(mouth / 2);
    }

    /** Returns the cost, which is the length on plain ground with no links or shut doors. It is infinite if there is no route. */
    public double cost() {
        return path.cost;
    }

    /** Returns the length in plan view, leaving out links. It is infinite if there is no route. */
    public double length() {
        return path.size == 0 ? Double.POSITIVE_INFINITY : path.lengthFrom(0);
    }

    /** Returns how many nodes the search looked at. */
    public long expanded() {
        return path.expanded;
    }

    /** Returns a line such as {@code found, cost 5.00: 0.00,0.00 3.00,4.00} or {@code none (goal blocked)}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(status().name().toLowerCase(Locale.ROOT));
        if (!isFound()) {
            text.append(" (")
                    .append(path.reason.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                    .append(')');
        }
        text.append(path.size == 0 ? "" : ", cost " + Doubles.twoDecimals(path.cost) + ":");
        for (int point = 0; point < path.size; point++) {
            NavLink link = link(point);
            text.append(link == null ? " " : " (" + link.kind() + ") ")
                    .append(Doubles.twoDecimals(x(point)))
                    .append(',')
                    .append(Doubles.twoDecimals(y(point)));
        }
        return text.toString();
    }

    void set(@Nullable MeshPath found, List<NavLink> ofMesh) {
        links = ofMesh;
        if (found == null) {
            path.clear(Reason.UNFINISHED);
        } else {
            path.set(found);
        }
    }

    private int require(int point) {
        if (point < 0 || point >= path.size) {
            throw new IndexOutOfBoundsException("There is no point " + point + " in the route: " + this + ".");
        }
        return point;
    }
}
