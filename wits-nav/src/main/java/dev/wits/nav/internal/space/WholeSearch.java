package dev.wits.nav.internal.space;

import dev.wits.nav.Route.Reason;
import dev.wits.nav.RouteSearch;
import dev.wits.nav.Router;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The search of a space that has none of its own. It asks a router for each route at once, at a fixed charge. */
public final class WholeSearch implements RouteSearch {
    private static final long CHARGE = 50_000;

    private @Nullable Router router;
    private double fromX;
    private double fromY;
    private double fromHeight;
    private double goalX;
    private double goalY;
    private double goalHeight;
    private double size;
    private boolean orNearest;

    @Override
    public void begin(Router agent, double toX, double toY, double radius, boolean nearest, int starts) {
        begin(agent, toX, toY, Double.NaN, radius, nearest, starts);
    }

    @Override
    public void begin(
            Router agent, double toX, double toY, double toHeight, double radius, boolean nearest, int starts) {
        router = agent;
        goalHeight = toHeight;
        goalX = toX;
        goalY = toY;
        size = radius;
        orNearest = nearest;
    }

    @Override
    public void startFrom(double x, double y) {
        startFrom(x, y, Double.NaN);
    }

    @Override
    public void startFrom(double x, double y, double height) {
        fromHeight = height;
        fromX = x;
        fromY = y;
    }

    @Override
    public long advance(long work) {
        return CHARGE;
    }

    @Override
    public Reason collect(Router.Waypoints route) {
        Reason reason = Objects.requireNonNull(router, "There is no search. Call begin() first.")
                .find(fromX, fromY, fromHeight, goalX, goalY, goalHeight, size, orNearest, route);
        if (reason == null || reason == Reason.UNFINISHED) {
            throw new IllegalStateException(
                    "The router returned " + reason + ". Return REACHED, or why the route stops short.");
        }
        return reason;
    }
}
