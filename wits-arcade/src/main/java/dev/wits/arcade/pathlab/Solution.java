package dev.wits.arcade.pathlab;

import dev.wits.nav.DistanceField;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Momentum;
import dev.wits.nav.Movement;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;

/**
 * Everything that the lab asks of the library, for one ground and one set-up.
 *
 * @param shortest the cheapest route, for comparison
 * @param route the route under the chosen settings
 */
record Solution(GridSpace space, DistanceField field, Route shortest, Route route) {
    private static final double ACCELERATION = 3;
    private static final double TOP_SPEED = 10;

    static Solution of(Ground ground, Setup setup, boolean withMomentum) {
        GridSpace space = ground.toGrid(setup.cellSize);
        int startX = space.cellX(setup.start[0]);
        int startY = space.cellY(setup.start[1]);
        int goalX = space.cellX(setup.goal[0]);
        int goalY = space.cellY(setup.goal[1]);

        // The library measures in cells, so world lengths are divided by the cell size.
        Movement movement =
                (setup.diagonal ? Movement.EIGHT_WAY : Movement.FOUR_WAY).withRadius(setup.radius / setup.cellSize);
        DistanceField field =
                new DistanceField(space.grid(), movement).setGoal(goalX, goalY).fill();
        PathFinder finder =
                new PathFinder(space.grid(), movement).setNearest(true).setSmooth(setup.smooth);
        Route shortest = finder.find(startX, startY, goalX, goalY);
        if (!withMomentum) {
            return new Solution(space, field, shortest, shortest);
        }
        finder.setMomentum(Momentum.of(ACCELERATION / setup.cellSize, TOP_SPEED / setup.cellSize));
        return new Solution(space, field, shortest, finder.find(startX, startY, goalX, goalY));
    }

    double length() {
        return route.length() * space.cellSize();
    }

    /** A route's speed at a point, from 0 to 1 of top speed. Without momentum, the pace is steady. */
    double pace(int point) {
        return Double.isNaN(route.seconds()) ? 0.6 : route.speed(point) * space.cellSize() / TOP_SPEED;
    }

    /** Where a runner is, as x and y, after some seconds. It rests a moment at the end and then sets off again. */
    double[] runnerAt(double seconds) {
        double total = 1;
        for (int point = 1; point < route.size(); point++) {
            total += legSeconds(point);
        }
        double left = seconds % total;
        int point = 1;
        while (point < route.size() && left >= legSeconds(point)) {
            left -= legSeconds(point++);
        }
        if (point == route.size()) {
            return new double[] {space.worldX(route.x(point - 1)), space.worldY(route.y(point - 1))};
        }
        double time = left / legSeconds(point);
        double share = time * (from(point) + time * (to(point) - from(point)) / 2) / ((from(point) + to(point)) / 2);
        return new double[] {
            space.worldX(route.x(point - 1) + share * route.dx(point)),
            space.worldY(route.y(point - 1) + share * route.dy(point))
        };
    }

    /** Only for show: the speed changes evenly along a leg, and never falls below a crawl. */
    private double legSeconds(int point) {
        double length = StrictMath.hypot(route.dx(point), route.dy(point)) * space.cellSize();
        return length * space.grid().cost(route.x(point), route.y(point)) / ((from(point) + to(point)) / 2);
    }

    private double from(int point) {
        return to(point - 1);
    }

    private double to(int point) {
        return TOP_SPEED * Math.max(0.1, pace(point));
    }
}
