package dev.wits.nav.internal.meshspace;

import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import dev.wits.nav.internal.meshsearch.Permissions;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One agent's routes on a mesh. It holds only the agent's permissions, and borrows a search for each route. */
public final class MeshRouter implements Router {
    final Permissions permissions = new Permissions();

    private final SearchPool pool;

    public MeshRouter(SearchPool pool) {
        this.pool = pool;
    }

    @Override
    public Reason find(
            double fromX, double fromY, double toX, double toY, double radius, boolean nearest, Waypoints route) {
        return find(fromX, fromY, Double.NaN, toX, toY, Double.NaN, radius, nearest, route);
    }

    @Override
    public Reason find(
            double fromX,
            double fromY,
            double fromHeight,
            double toX,
            double toY,
            double toHeight,
            double radius,
            boolean nearest,
            Waypoints route) {
        MeshRouteSearch search = pool.borrow();
        try {
            search.begin(this, toX, toY, toHeight, radius, nearest, 1);
            search.startFrom(fromX, fromY, fromHeight);
            search.advance(Long.MAX_VALUE);
            return search.collect(route);
        } finally {
            pool.giveBack(search);
        }
    }

    @Override
    public void setKinds(@Nullable Set<String> kinds) {
        permissions.setKinds(kinds);
    }

    @Override
    public void exclude(List<Door> doors, List<NavLink> links) {
        permissions.exclude(doors, links);
    }
}
