package dev.wits.nav.internal.hex;

import dev.wits.nav.CostOverlay;
import dev.wits.nav.Door;
import dev.wits.nav.Movement;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import dev.wits.nav.internal.space.Exclusions;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds one agent's smooth routes on hexagons. The agents of a space take turns at one planner. */
public final class HexRouter implements Router {
    /** The planner of a space. It takes 16 bytes a cell, so it is made only if a route is asked for. */
    public static final class Shared {
        private final HexMap map;
        private final Hexagons shape;
        private @Nullable HexQuery query;

        public Shared(HexMap map, Hexagons shape) {
            this.map = map;
            this.shape = shape;
        }
    }

    private final Space space;
    private final Shared shared;
    Movement access = Movement.EIGHT_WAY;
    private @Nullable CostOverlay overlay;

    public HexRouter(Space space, Shared shared) {
        this.space = space;
        this.shared = shared;
    }

    @Override
    public void setKinds(@Nullable Set<String> kinds) {
        access = access.withKinds(kinds);
    }

    @Override
    public void exclude(List<Door> doors, List<NavLink> links) {
        access = Exclusions.apply(access, doors, links);
    }

    @Override
    public void setOverlay(@Nullable CostOverlay overlay) {
        this.overlay = overlay;
    }

    @Override
    public Reason find(
            double fromX, double fromY, double toX, double toY, double radius, boolean nearest, Waypoints points) {
        synchronized (shared) {
            if (shared.query == null) {
                shared.query = new HexQuery(new HexPlanner(new Strides(shared.map, shared.shape), true));
            }
            HexQuery query = shared.query;
            query.planner.strides.overlay = overlay;
            query.aim(access, space.placeAt(toX, toY), radius, nearest);
            query.startFrom(space.placeAt(fromX, fromY));
            query.advance(Long.MAX_VALUE);
            return query.collect(space, points);
        }
    }
}
