package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Geometry.NONE;

import dev.wits.nav.Route.Reason;
import dev.wits.nav.internal.mesh.Chart;
import dev.wits.nav.internal.mesh.Draft;
import dev.wits.nav.internal.mesh.Geometry;
import dev.wits.nav.internal.mesh.IntList;
import dev.wits.nav.internal.mesh.Locator;
import dev.wits.nav.internal.mesh.MeshState;
import dev.wits.nav.internal.mesh.Passable;
import dev.wits.nav.internal.mesh.Plane;
import dev.wits.nav.internal.mesh.Ray;
import dev.wits.nav.internal.query.Work;

/**
 * One query from end to end, a budget of work at a time. It finds the shortest route first. Only if that crosses dear
 * ground does it look for a cheaper corridor.
 */
public final class MeshPlanner {
    private enum Stage {
        SHORTEST,
        CHEAPER,
        DONE
    }

    public final MeshPath path = new MeshPath();
    public final Work work = new Work();

    private final MeshState state;
    private final Access access;
    private final Target target = new Target();
    private final Polyanya shortest;
    private final CorridorSearch corridor;
    private final Funnel funnel;
    private final IntList scratch = new IntList();
    private Stage stage = Stage.DONE;

    private double goalX;
    private double goalY;
    private double goalHeight;
    private boolean orNearest;

    /** What the route will be called once it is found. */
    private Reason reason = Reason.UNFINISHED;

    public MeshPlanner(MeshState state) {
        this.state = state;
        access = new Access(state);
        shortest = new Polyanya(access, target, work);
        corridor = new CorridorSearch(access, target, work);
        funnel = new Funnel(corridor);
    }

    /** Takes the mesh as it is now, which later edits leave alone. */
    public void begin(Permissions permissions, double x, double y, double height, boolean nearest) {
        Draft.requirePoint(x, y, Double.isNaN(height) ? 0 : height);
        access.freeze(state, permissions);
        work.spent += (long) Work.CELL * (access.doorCount() + access.fares.length);
        goalX = x;
        goalY = y;
        goalHeight = height;
        orNearest = nearest;
        stage = Stage.DONE;
        path.clear(Reason.UNFINISHED);
    }

    public void startFrom(double x, double y, double height) {
        Draft.requirePoint(x, y, Double.isNaN(height) ? 0 : height);
        Geometry mesh = mesh();
        work.spent += Work.SETUP;
        stage = Stage.DONE;
        int start = Locator.at(mesh, access, x, y, height);
        if (start == NONE) {
            path.clear(Reason.START_BLOCKED);
            return;
        }
        double startX = mesh.nearestX(start, x, y);
        double startY = mesh.nearestY(start, x, y);
        int goal = Locator.at(mesh, access, goalX, goalY, goalHeight);
        reason = goal == NONE ? Reason.GOAL_BLOCKED : Reason.REACHED;
        if (goal != NONE) {
            aimAt(goal);
        }
        if (goal == NONE || access.chart.regions[start] != access.chart.regions[goal]) {
            Locator.touching(mesh, access, start, startX, startY, scratch);
            work.spent += (long) Work.CELL * access.flood(scratch);
            reason = goal != NONE && !canReachTarget() ? Reason.UNREACHABLE : reason;
        }
        if (reason != Reason.REACHED) {
            if (!orNearest) {
                path.clear(reason);
                return;
            }
            work.spent += Work.MESH_NEAREST;
            aimAt(Locator.nearest(
                    mesh, access.reachable, goalX, goalY, goalHeight, Locator.EVEN, Double.POSITIVE_INFINITY));
        }
        path.clear(Reason.UNFINISHED);
        target.prepare(access);
        shortest.start(startX, startY, start);
        stage = Stage.SHORTEST;
    }

    /** Returns whether the answer is in {@link #path}. */
    public boolean run() {
        if (stage == Stage.SHORTEST && shortest.run()) {
            path.expanded = shortest.expanded;
            takeShortest();
        }
        if (stage == Stage.CHEAPER && corridor.run()) {
            path.expanded += corridor.expanded;
            if (corridor.arrival != NONE) {
                funnel.improve(path);
            }
            finish();
        }
        return stage == Stage.DONE;
    }

    /** The mesh that the route is on. */
    public Geometry mesh() {
        return access.chart.mesh;
    }

    /** What was floor to the route. */
    public Passable floor() {
        return access;
    }

    private void aimAt(int polygon) {
        target.x = mesh().nearestX(polygon, goalX, goalY);
        target.y = mesh().nearestY(polygon, goalX, goalY);
        Locator.touching(mesh(), access, polygon, target.x, target.y, target.polygons);
    }

    private boolean canReachTarget() {
        for (int i = 0; i < target.polygons.size; i++) {
            if (access.reachable.isOpen(target.polygons.get(i))) {
                return true;
            }
        }
        return false;
    }

    private void takeShortest() {
        Trail trail = shortest.trail;
        shortest.trace(scratch);
        for (int i = scratch.size - 1; i >= 0; i--) {
            int point = scratch.get(i);
            path.add(mesh(), trail.xs[point], trail.ys[point], trail.polygons[point], trail.mouth(point));
        }
        path.cost = shortest.best * access.chart.leastCost;
        double surcharge = 0;
        for (int point = 1; point < path.size && !access.chart.isUniform; point++) {
            surcharge += path.mouths[point] == NONE ? surcharge(point) : 0;
        }
        path.cost += surcharge;
        if (path.size > 0 && surcharge <= 1e-12 * path.cost) {
            finish();
        } else {
            corridor.start(trail.xs[0], trail.ys[0], trail.polygons[0]);
            stage = Stage.CHEAPER;
        }
    }

    private void finish() {
        path.reason = path.size > 0 ? reason : Reason.SEARCH_LIMIT;
        stage = Stage.DONE;
    }

    /** What the leg to a point costs over the cheapest ground. It walks back, since a point knows the polygon it was reached in. */
    private double surcharge(int point) {
        Chart chart = access.chart;
        Geometry mesh = chart.mesh;
        double x = path.xs[point];
        double y = path.ys[point];
        double toX = path.xs[point - 1];
        double toY = path.ys[point - 1];
        double slack = 8 * mesh.grain;
        double sum = 0;
        double done = 0;
        int polygon = path.polygons[point];
        for (int left = mesh.polygonCount(); polygon >= 0 && left >= 0; left--) {
            work.spent += Work.LEG;
            int step = Ray.step(mesh, access, polygon, x, y, toX, toY, slack);
            int exit = step < 0 ? step : Ray.exit(mesh, polygon, x, y, toX - x, toY - y, slack);
            double share = Math.max(done, Ray.share(mesh, exit, x, y, toX, toY));
            double middle = (done + share) / 2;
            double cost = costAt(polygon, Plane.between(x, toX, middle), Plane.between(y, toY, middle), slack);
            sum += (share - done) * (cost - chart.leastCost);
            done = share;
            polygon = step;
        }
        return (sum + (1 - done) * MeshState.MAX_COST) * Plane.length(toX - x, toY - y);
    }

    /** An edge costs what the cheaper of its sides does. */
    private double costAt(int polygon, double x, double y, double slack) {
        Geometry mesh = mesh();
        double cost = access.chart.costs[polygon];
        for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
            int other = mesh.across(slot);
            if (other != NONE && access.isOpen(other) && mesh.distanceToEdge(slot, x, y) <= slack) {
                cost = Math.min(cost, access.chart.costs[other]);
            }
        }
        return cost;
    }
}
