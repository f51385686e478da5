package dev.wits.nav.internal.hex;

import dev.wits.nav.Route.Reason;
import dev.wits.nav.RouteSearch;
import dev.wits.nav.Router;
import dev.wits.nav.Space;

/** Gives the answers of a {@link HexRouter} a little at a time, from a frozen copy of the map. */
public final class HexSearch implements RouteSearch {
    private final Space space;
    private final HexMap live;
    private final HexMap frozen;
    private final HexQuery query;

    public HexSearch(Space space, HexMap live, Hexagons shape) {
        this.space = space;
        this.live = live;
        frozen = live.copy();
        query = new HexQuery(new HexPlanner(new Strides(frozen, shape), false));
    }

    @Override
    public void begin(Router agent, double toX, double toY, double radius, boolean nearest, int starts) {
        if (!(agent instanceof HexRouter router)) {
            throw new IllegalArgumentException("A search on hexagons was given a router of another space."
                    + " A space with its own router() needs its own search(), or the default one.");
        }
        frozen.follow(live);
        query.aim(router.access, space.placeAt(toX, toY), radius, nearest);
    }

    @Override
    public void startFrom(double x, double y) {
        query.startFrom(space.placeAt(x, y));
    }

    @Override
    public long advance(long work) {
        return query.advance(work);
    }

    @Override
    public Reason collect(Router.Waypoints points) {
        return query.collect(space, points);
    }
}
