package dev.wits.motion;

import dev.wits.nav.Corners;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.LineOfSight;
import dev.wits.nav.Movement;
import dev.wits.nav.Occupancy;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers a trip's questions about the map, for one body. No answer depends on an earlier one. */
final class TripPlanner {
    /** How many cells a body looks for one that it fits, when its own is too near a wall. */
    private static final int START_REACH = 2;

    /** The room, in cells, that a resting place leaves between the body and a wall. */
    private static final double ROOM = 0.03;

    private static final Movement SIGHT = Movement.EIGHT_WAY.withCorners(Corners.CUT);
    private static final Walls.Visitor<TripPlanner> IGNORE = (owner, normalX, normalY, distance) -> {};

    private final Steering steering;
    private final GridSpace space;
    private final Grid grid;
    private final Supplier<PathFinder> finders;
    private final Route route = new Route();
    private final SimpleBody probe = new SimpleBody(0, 0, 0, 0);
    private Movement movement;
    private @Nullable Occupancy others;
    private int asker;

    TripPlanner(Steering steering, GridSpace space, Supplier<PathFinder> finders) {
        this.steering = steering;
        this.space = space;
        this.finders = finders;
        grid = space.grid();
        movement = finders.get().movement();
    }

    void avoid(@Nullable Occupancy overlay, int self) {
        finders.get().avoid(overlay, self);
        others = overlay;
        asker = self;
    }

    Movement movement() {
        double radius = steering.body().radius() / space.cellSize();
        if (radius != movement.radius()) {
            movement = movement.withRadius(radius);
        }
        return movement;
    }

    /** Returns a route that is good until the next call, or null if the body is nowhere that it fits. */
    @Nullable
    Route plan(int goalX, int goalY, boolean nearest) {
        int start = findStart();
        if (start < 0) {
            return null;
        }
        int startX = start % grid.width();
        int startY = start / grid.width();
        int x = Math.max(0, Math.min(grid.width() - 1, goalX));
        int y = Math.max(0, Math.min(grid.height() - 1, goalY));
        PathFinder finder = finders.get();
        finder.setMovement(movement()).setSmooth(true).setMomentum(null).setNearest(false);
        if (others != null
                && finder.avoid(others, asker).find(startX, startY, x, y, route).isFound()) {
            return route;
        }
        return finder.avoid(null, Occupancy.NOBODY).setNearest(nearest).find(startX, startY, x, y, route);
    }

    /** Whether the body could still go from one point of a route to the next. */
    boolean isClear(int fromX, int fromY, int toX, int toY) {
        return LineOfSight.isClear(grid, movement(), fromX, fromY, toX, toY) || stepsFit(fromX, fromY, toX, toY);
    }

    /** Whether no wall lies between the body and a goal that is an offset away. A goal in a wall counts as seen. */
    boolean sees(double offsetX, double offsetY) {
        int x = space.cellX(steering.body().x());
        int y = space.cellY(steering.body().y());
        int goalX = space.cellX(steering.body().x() + offsetX);
        int goalY = space.cellY(steering.body().y() + offsetY);
        return grid.isBlocked(goalX, goalY) || LineOfSight.isClear(grid, SIGHT, x, y, goalX, goalY);
    }

    /** How far from a cell's centre towards a point the body can rest without touching a wall, from 0 to 1. */
    double restingShare(double centerX, double centerY, double offsetX, double offsetY) {
        for (double share = 1; share > 0; share -= 0.125) {
            probe.setPosition(centerX + offsetX * share, centerY + offsetY * share);
            if (!Walls.visit(space, probe, steering.body().radius() + ROOM * space.cellSize(), this, IGNORE)) {
                return share;
            }
        }
        return 0;
    }

    /** A step between two cells that fit may pass nearer a corner than a smooth line is allowed to. */
    private boolean stepsFit(int fromX, int fromY, int toX, int toY) {
        if (fromX != toX && fromY != toY && Math.abs(toX - fromX) != Math.abs(toY - fromY)) {
            return false;
        }
        int dx = Integer.signum(toX - fromX);
        int dy = Integer.signum(toY - fromY);
        for (int x = fromX, y = fromY; x != toX || y != toY; x += dx, y += dy) {
            boolean sides = movement.corners() != Corners.AVOID || (fits(x + dx, y) && fits(x, y + dy));
            if (!sides || !fits(x + dx, y + dy)) {
                return false;
            }
        }
        return fits(fromX, fromY);
    }

    private boolean fits(int x, int y) {
        return grid.fits(x, y, movement().radius());
    }

    /** The nearest cell that the body fits and can see, as {@code y * width + x}, or -1. */
    private int findStart() {
        int ownX = space.cellX(steering.body().x());
        int ownY = space.cellY(steering.body().y());
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int y = ownY - START_REACH; y <= ownY + START_REACH; y++) {
            for (int x = ownX - START_REACH; x <= ownX + START_REACH; x++) {
                double distance = Checks.length(
                        space.worldX(x) - steering.body().x(),
                        space.worldY(y) - steering.body().y());
                if (distance < least && fits(x, y) && LineOfSight.isClear(grid, ownX, ownY, x, y)) {
                    least = distance;
                    best = grid.wrapY(y) * grid.width() + grid.wrapX(x);
                }
            }
        }
        return best;
    }
}
