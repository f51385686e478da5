package dev.wits.nav.mesh;

import dev.wits.nav.internal.meshsearch.MeshPlanner;
import dev.wits.nav.internal.meshsearch.Permissions;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds routes on a {@link NavMesh}. One thread uses a finder at a time, and the finders of one mesh may be on different
 * threads. Once its memory has grown to fit, a query into a reused route makes no garbage.
 *
 * <p>Where all the floor costs the same, a route is the shortest at any angle in plan view, counting links and shut doors at
 * their costs. Where costs differ, it is never dearer than that route, and is the cheapest if that one keeps to the cheapest
 * ground. Otherwise it is pulled taut through a cheap corridor of polygons, and may not be the very cheapest.
 *
 * <p>A goal that cannot be reached is answered without a search.
 */
public final class MeshFinder {
    private final NavMesh mesh;
    private final MeshPlanner planner;
    private final Permissions permissions = new Permissions();
    private boolean nearest;
    private boolean begun;

    /** Makes a finder, which may use every kind of door and link. */
    public MeshFinder(NavMesh mesh) {
        this.mesh = mesh;
        planner = new MeshPlanner(mesh.state);
    }

    /** Returns the mesh. */
    public NavMesh mesh() {
        return mesh;
    }

    /** Sets whether a goal that is off the floor or cut off gets a route to the nearest point that can be reached. */
    public MeshFinder setNearest(boolean nearest) {
        this.nearest = nearest;
        return this;
    }

    /** Limits routes to some kinds of shut door and of link, or with null allows all. Any other shut door is a wall. */
    public MeshFinder setKinds(@Nullable Set<String> kinds) {
        permissions.setKinds(kinds);
        return this;
    }

    /** Finds a route between points of the lowest floor, and returns it as a new object. */
    public MeshRoute find(double startX, double startY, double goalX, double goalY) {
        return find(startX, startY, goalX, goalY, new MeshRoute());
    }

    /** Does the same into a route that is reused, and returns that. */
    public MeshRoute find(double startX, double startY, double goalX, double goalY, MeshRoute route) {
        return find(startX, startY, Double.NaN, goalX, goalY, Double.NaN, route);
    }

    /** Finds a route between points with heights, and returns it as a new object. */
    public MeshRoute find(
            double startX, double startY, double startHeight, double goalX, double goalY, double goalHeight) {
        return find(startX, startY, startHeight, goalX, goalY, goalHeight, new MeshRoute());
    }

    /**
     * Does the same into a route that is reused, and returns that. A start that is off the floor has no route, so {@linkplain
     * NavMesh#snap snap} one that may be.
     *
     * @throws IllegalArgumentException if an x or a y is not from -1e12 to 1e12, or a height is infinite
     */
    public MeshRoute find(
            double startX,
            double startY,
            double startHeight,
            double goalX,
            double goalY,
            double goalHeight,
            MeshRoute route) {
        begin(startX, startY, startHeight, goalX, goalY, goalHeight);
        resume(Long.MAX_VALUE, route);
        return route;
    }

    /** Starts a search that {@link #resume} spreads over frames. It is of the mesh as it is now, whatever is edited later. */
    public void begin(double startX, double startY, double startHeight, double goalX, double goalY, double goalHeight) {
        planner.begin(permissions, goalX, goalY, goalHeight, nearest);
        planner.startFrom(startX, startY, startHeight);
        begun = true;
    }

    /**
     * Goes on with a search, and returns whether it has finished. Until then the route is {@code UNFINISHED}.
     *
     * @param work from 1, in units of about a nanosecond that are counted and never timed
     * @throws IllegalStateException if no search has begun
     */
    public boolean resume(long work, MeshRoute route) {
        if (!begun) {
            throw new IllegalStateException("There is no search to resume. Call begin() first.");
        }
        if (work < 1) {
            throw new IllegalArgumentException(
                    "A search cannot go on with " + work + " units of work. Give 1 or more.");
        }
        planner.work.spent = 0;
        planner.work.limit = work;
        boolean done = planner.run();
        route.set(done ? planner.path : null, mesh.state.links());
        return done;
    }
}
