package dev.wits.nav.internal.space;

import dev.wits.nav.CostOverlay;
import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.NavLink;
import dev.wits.nav.Occupancy;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks a finder for one agent's smooth routes. Other agents share the finder, so every setting is made afresh for each
 * route, under the finder's lock.
 */
public final class GridRouter implements Router {
    private final GridSpace space;
    private final Supplier<PathFinder> finders;
    private final Route route = new Route();
    private Movement movement;
    private @Nullable Occupancy others;
    private int asker;
    private @Nullable CostOverlay overlay;

    /** The movement gives the steps and the corner rule. */
    public GridRouter(GridSpace space, Supplier<PathFinder> finders, Movement movement) {
        this.space = space;
        this.finders = finders;
        // Smooth routes go by true length.
        this.movement = movement.withDiagonalCost(Math.sqrt(2));
    }

    @Override
    public void avoid(@Nullable Occupancy others, int asker) {
        PathFinder finder = finders.get();
        synchronized (finder) {
            // The finder refuses an overlay of another grid, which is better said here than in some later tick.
            finder.avoid(others, asker);
        }
        this.others = others;
        this.asker = asker;
    }

    @Override
    public void setOverlay(@Nullable CostOverlay overlay) {
        this.overlay = overlay;
    }

    @Override
    public void setKinds(@Nullable Set<String> kinds) {
        movement = movement.withKinds(kinds);
    }

    @Override
    public void exclude(List<Door> doors, List<NavLink> links) {
        movement = Exclusions.apply(movement, doors, links);
    }

    @Override
    public Reason find(
            double fromX, double fromY, double toX, double toY, double radius, boolean nearest, Waypoints points) {
        double cells = movementFor(radius).radius();
        Grid grid = space.grid();
        int x = space.cellX(fromX);
        int y = space.cellY(fromY);
        int goalX = grid.wrapX(space.cellX(toX));
        int goalY = grid.wrapY(space.cellY(toY));
        if (!grid.fits(x, y, cells)) {
            return Reason.START_BLOCKED;
        }
        boolean onGrid = grid.contains(goalX, goalY);
        if (!onGrid && !nearest) {
            return Reason.GOAL_BLOCKED;
        }
        search(grid.wrapX(x), grid.wrapY(y), clamp(goalX, grid.width()), clamp(goalY, grid.height()), nearest);
        for (int point = 0; point < route.size(); point++) {
            NavLink link = route.link(point);
            if (link != null) {
                points.cross(link);
            }
            x += route.dx(point);
            y += route.dy(point);
            points.add(space.worldX(x), space.worldY(y));
        }
        return onGrid ? route.reason() : Reason.GOAL_BLOCKED;
    }

    /** The agent's movement, for a radius in world units. */
    Movement movementFor(double radius) {
        if (radius / space.cellSize() != movement.radius()) {
            movement = movement.withRadius(radius / space.cellSize());
        }
        return movement;
    }

    /** Where other agents close every way, the route goes through them. */
    private void search(int startX, int startY, int goalX, int goalY, boolean nearest) {
        PathFinder finder = finders.get();
        synchronized (finder) {
            finder.setMovement(movement)
                    .setSmooth(true)
                    .setMomentum(null)
                    .setNearest(false)
                    .setOverlay(overlay);
            if (others != null) {
                finder.avoid(others, asker).find(startX, startY, goalX, goalY, route);
            }
            if (others == null || !route.isFound()) {
                finder.avoid(null, Occupancy.NOBODY).setNearest(nearest).find(startX, startY, goalX, goalY, route);
            }
        }
    }

    static int clamp(int coordinate, int side) {
        return Math.max(0, Math.min(side - 1, coordinate));
    }
}
