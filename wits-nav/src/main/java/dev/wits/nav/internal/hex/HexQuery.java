package dev.wits.nav.internal.hex;

import dev.wits.nav.Movement;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.Steps;
import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.space.GridPlaces;

/** Puts a space's question to a planner: its ends are places, which may be off the map or beyond an edge that wraps. */
final class HexQuery {
    final HexPlanner planner;

    private final HexMap map;
    private final CellRoute route = new CellRoute();
    private int goal;
    private boolean goalOnMap;
    private long start;
    private boolean done;

    HexQuery(HexPlanner planner) {
        this.planner = planner;
        map = planner.strides.map;
        planner.smooth = true;
    }

    void aim(Movement access, long place, double radius, boolean nearest) {
        planner.strides.access = access;
        planner.strides.radius = planner.strides.shape.requireRadius(radius);
        planner.nearest = nearest;
        planner.work.spent = 0;
        int x = map.grid.wrapX(GridPlaces.column(place));
        int y = map.grid.wrapY(GridPlaces.row(place));
        goalOnMap = map.grid.contains(x, y);
        goal = Steps.pack(
                Math.max(0, Math.min(map.grid.width() - 1, x)), Math.max(0, Math.min(map.grid.height() - 1, y)));
    }

    void startFrom(long place) {
        start = place;
        int cell = map.cell(GridPlaces.column(place), GridPlaces.row(place));
        planner.begin(cell, goal, route);
        done = route.reason == Reason.START_BLOCKED;
        if (!done && !goalOnMap && !planner.nearest) {
            route.setNone(Reason.GOAL_BLOCKED);
            done = true;
        }
    }

    /** Returns the work done since it last returned. */
    long advance(long work) {
        planner.work.limit = work;
        done = done || planner.run(route);
        long spent = planner.work.spent;
        planner.work.spent = 0;
        return spent;
    }

    Reason collect(Space space, Router.Waypoints points) {
        if (!done) {
            return Reason.UNFINISHED;
        }
        for (int point = 0; point < route.size; point++) {
            if (route.arcTo(point) != Arcs.NONE) {
                points.cross(space.links().get(CellLinks.link(route.arcTo(point))));
            }
            long place = GridPlaces.of(
                    GridPlaces.column(start) + route.xs[point] - route.xs[0],
                    GridPlaces.row(start) + route.ys[point] - route.ys[0]);
            points.add(space.placeX(place), space.placeY(place));
        }
        return goalOnMap || route.size == 0 ? route.reason : Reason.GOAL_BLOCKED;
    }
}
