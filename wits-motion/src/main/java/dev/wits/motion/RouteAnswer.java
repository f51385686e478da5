package dev.wits.motion;

import dev.wits.motion.internal.Archive;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import java.util.Arrays;

/** What a router said, kept so that it can be said again later. */
final class RouteAnswer implements Router.Waypoints {
    private static final double[] NO_POINTS = {};
    private static final int WALKED = -1;

    /** {@code UNFINISHED} while there is no answer. */
    Reason reason = Reason.UNFINISHED;

    /** For each point: its x, its y, and the id of the link that leads to it. */
    private double[] points = NO_POINTS;

    private double[] heights = NO_POINTS;
    private int end;
    private int link = WALKED;

    boolean isGiven() {
        return reason != Reason.UNFINISHED;
    }

    void clear() {
        reason = Reason.UNFINISHED;
        end = 0;
        link = WALKED;
    }

    @Override
    public void add(double x, double y) {
        add(x, y, Double.NaN);
    }

    @Override
    public void add(double x, double y, double height) {
        if (end / 3 == heights.length) {
            heights = Arrays.copyOf(heights, end + 8);
        }
        heights[end / 3] = height;
        if (end == points.length) {
            points = Arrays.copyOf(points, 2 * end + 24);
        }
        points[end++] = x;
        points[end++] = y;
        points[end++] = link;
        link = WALKED;
    }

    @Override
    public void cross(NavLink crossed) {
        link = crossed.id();
    }

    Reason replay(Space space, Router.Waypoints route) {
        for (int at = 0; at < end; at += 3) {
            if (points[at + 2] != WALKED) {
                route.cross(space.links().get((int) points[at + 2]));
            }
            route.add(points[at], points[at + 1], heights[at / 3]);
        }
        return reason;
    }

    void sync(Archive archive) {
        reason = archive.sync(reason);
        end = archive.sync(end);
        points = archive.sync(points, end);
        heights = archive.syncHeights(heights, end / 3);
    }
}
