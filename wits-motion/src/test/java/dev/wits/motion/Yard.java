package dev.wits.motion;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.GraphFinder;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import dev.wits.nav.WallProbe;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A space with no grid: obstacles on an endless plane, and routes through a visibility graph. Quoted in docs/motion.md. */
final class Yard implements Space {
    private final List<Obstacle> obstacles = new ArrayList<>();

    void add(Obstacle obstacle) {
        obstacles.add(obstacle);
    }

    @Override
    public double scale() {
        return 1;
    }

    @Override
    public long version() {
        return obstacles.size();
    }

    @Override
    public boolean isClear(double fromX, double fromY, double toX, double toY, double radius) {
        for (int i = 0; i < obstacles.size(); i++) {
            if (obstacles.get(i).distanceToLeg(fromX, fromY, toX, toY) <= radius) {
                return false;
            }
        }
        return true;
    }

    @Override
    public long nearestPlace(double x, double y, double radius) {
        for (double away = 0; away <= 2; away += 0.125) {
            for (double angle = 0; angle < 2 * Math.PI; angle += Math.PI / 8) {
                long place = placeAt(x + away * StrictMath.cos(angle), y + away * StrictMath.sin(angle));
                if (fits(placeX(place), placeY(place), radius) && isClear(x, y, placeX(place), placeY(place), 0)) {
                    return place;
                }
            }
        }
        return NOWHERE;
    }

    @Override
    public boolean visitWalls(WallProbe probe, double range) {
        boolean found = false;
        for (int i = 0; i < obstacles.size(); i++) {
            found |= obstacles.get(i).tell(probe, range);
        }
        return found;
    }

    @Override
    public Router router() {
        return (fromX, fromY, toX, toY, radius, nearest, route) -> {
            List<Point> way = shortestWay(new Point(fromX, fromY), new Point(toX, toY), radius, nearest);
            way.forEach(point -> route.add(point.x(), point.y()));
            if (way.contains(new Point(toX, toY))) {
                return Reason.REACHED;
            }
            return fits(toX, toY, radius) ? Reason.UNREACHABLE : Reason.GOAL_BLOCKED;
        };
    }

    /** With {@code nearest}, settles for the reachable turning point that is nearest to the goal. */
    private List<Point> shortestWay(Point start, Point goal, double radius, boolean nearest) {
        List<Point> points = new ArrayList<>(List.of(goal, start));
        obstacles.forEach(obstacle -> points.addAll(obstacle.turningPoints(radius + 0.1)));
        points.removeIf(point -> !fits(point.x(), point.y(), radius));
        GraphFinder<Point> finder = new GraphFinder<>(
                (from, edge) -> points.stream()
                        .filter(to -> isClear(from.x(), from.y(), to.x(), to.y(), radius))
                        .forEach(to -> edge.accept(to, from.distanceTo(to))),
                Point::distanceTo);
        points.sort(Comparator.comparingDouble(goal::distanceTo));
        for (Point end : nearest ? points : List.of(goal)) {
            List<Point> way = finder.find(start, end).nodes();
            if (!way.isEmpty()) {
                return way;
            }
        }
        return List.of();
    }

    record Point(double x, double y) {
        double distanceTo(Point other) {
            return Checks.length(other.x - x, other.y - y);
        }
    }
}
