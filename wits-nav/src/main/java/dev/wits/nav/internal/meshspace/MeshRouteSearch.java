package dev.wits.nav.internal.meshspace;

import static dev.wits.nav.internal.mesh.Geometry.NONE;
import static dev.wits.nav.internal.mesh.Plane.length;

import dev.wits.nav.Route.Reason;
import dev.wits.nav.RouteSearch;
import dev.wits.nav.Router;
import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.MeshState;
import dev.wits.nav.internal.mesh.Ray;
import dev.wits.nav.internal.meshsearch.MeshPath;
import dev.wits.nav.internal.meshsearch.MeshPlanner;
import dev.wits.nav.internal.query.Work;

/** Finds routes for bodies, a little at a time. Their bends are eased off the corners, so that a body need not scrape by. */
public final class MeshRouteSearch implements RouteSearch {
    /** How far a bend is eased, as a share of the scale. */
    private static final double EASE = 0.1;

    private final MeshState state;
    private final MeshPlanner planner;
    private final MeshPath path;
    private double goalX;
    private double goalY;
    private boolean done;

    public MeshRouteSearch(MeshState state) {
        this.state = state;
        planner = new MeshPlanner(state);
        path = planner.path;
    }

    @Override
    public void begin(Router agent, double toX, double toY, double radius, boolean nearest, int starts) {
        begin(agent, toX, toY, Double.NaN, radius, nearest, starts);
    }

    @Override
    public void begin(
            Router agent, double toX, double toY, double toHeight, double radius, boolean nearest, int starts) {
        if (!(agent instanceof MeshRouter router)) {
            throw new IllegalArgumentException("A mesh's search was given a router of another space."
                    + " A space with its own router() needs its own search(), or the default one.");
        }
        goalX = toX;
        goalY = toY;
        planner.work.spent = 0;
        planner.begin(router.permissions, toX, toY, toHeight, nearest);
    }

    @Override
    public void startFrom(double x, double y) {
        startFrom(x, y, Double.NaN);
    }

    @Override
    public void startFrom(double x, double y, double height) {
        done = false;
        planner.startFrom(x, y, height);
    }

    @Override
    public long advance(long work) {
        planner.work.limit = work;
        if (!done && planner.run()) {
            done = true;
            for (int bend = 1; bend < path.size - 1; bend++) {
                if (path.mouths[bend] == NONE && path.mouths[bend + 1] == NONE) {
                    ease(bend);
                }
            }
        }
        long spent = planner.work.spent;
        planner.work.spent = 0;
        return spent;
    }

    @Override
    public Reason collect(Router.Waypoints route) {
        for (int point = 0; done && point < path.size; point++) {
            if (path.mouths[point] != NONE) {
                route.cross(state.links().get(path.mouths[point] / 2));
            }
            // The goal may be a hair off the mesh, and must still be given as itself.
            boolean atGoal = point == path.size - 1 && path.reason == Reason.REACHED;
            route.add(atGoal ? goalX : path.xs[point], atGoal ? goalY : path.ys[point], path.heights[point]);
        }
        return done ? path.reason : Reason.UNFINISHED;
    }

    private void ease(int bend) {
        double x = path.xs[bend];
        double y = path.ys[bend];
        double before = length(x - path.xs[bend - 1], y - path.ys[bend - 1]);
        double after = length(x - path.xs[bend + 1], y - path.ys[bend + 1]);
        double outX = (x - path.xs[bend - 1]) / before + (x - path.xs[bend + 1]) / after;
        double outY = (y - path.ys[bend - 1]) / before + (y - path.ys[bend + 1]) / after;
        double share = EASE * planner.mesh().scale / length(outX, outY);
        if (!Double.isFinite(share)) {
            return;
        }
        planner.work.spent += 8 * Work.LEG;
        double toX = x + share * outX;
        double toY = y + share * outY;
        int polygon = walk(path.polygons[bend], x, y, toX, toY);
        if (polygon != NONE
                && walk(polygon, toX, toY, path.xs[bend - 1], path.ys[bend - 1]) != NONE
                && walk(polygon, toX, toY, path.xs[bend + 1], path.ys[bend + 1]) != NONE) {
            path.xs[bend] = toX;
            path.ys[bend] = toY;
        }
    }

    /** The polygon that a straight walk ends in, or {@code NONE} if a wall stops it. */
    private int walk(int from, double x, double y, double toX, double toY) {
        Geometry mesh = planner.mesh();
        int end = Ray.cast(mesh, planner.floor(), from, x, y, toX, toY);
        return Ray.hasArrived(end) ? Ray.polygon(mesh, end) : NONE;
    }
}
