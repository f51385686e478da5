package dev.wits.nav.internal.space;

import dev.wits.nav.Door;
import dev.wits.nav.GraphFinder;
import dev.wits.nav.GraphRoute;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import dev.wits.nav.internal.space.Roads.Road;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Finds routes through a {@link RoadNetwork}, which may start and end part of the way along an edge. */
public final class GraphRouter implements Router {
    // Two nodes that stand for the ends of the route in hand.
    private static final int START = -1;
    private static final int GOAL = -2;

    private final RoadNetwork network;
    private final GraphFinder<Integer> finder = new GraphFinder<>(this::edges, (node, goal) -> estimate(node));
    private final Set<Object> excluded = new HashSet<>();
    private @Nullable Set<String> kinds;

    private List<Road> entries = Collections.emptyList();
    private List<Road> exits = Collections.emptyList();
    private double startX;
    private double startY;
    private double endX;
    private double endY;

    // Of the nodes that the search has reached, the one nearest to the goal.
    private int closest;
    private double closestDistance;

    public GraphRouter(RoadNetwork network) {
        this.network = network;
    }

    @Override
    public void setKinds(@Nullable Set<String> permitted) {
        kinds = permitted == null ? null : new HashSet<>(permitted);
    }

    @Override
    public void exclude(List<Door> doors, List<NavLink> links) {
        excluded.clear();
        excluded.addAll(doors);
        excluded.addAll(links);
    }

    @Override
    public Reason find(
            double fromX, double fromY, double toX, double toY, double radius, boolean nearest, Waypoints route) {
        entries = network.roads().nearest(fromX, fromY, network.halfWidth);
        exits = network.roads().nearest(toX, toY, network.halfWidth);
        boolean onRoad = exits.get(0).distanceTo(toX, toY) <= network.halfWidth;
        if (!onRoad && !nearest) {
            return Reason.GOAL_BLOCKED;
        }
        Road entry = entries.get(0);
        Road exit = exits.get(0);
        startX = entry.x(entry.share(fromX, fromY));
        startY = entry.y(entry.share(fromX, fromY));
        endX = exit.x(exit.share(toX, toY));
        endY = exit.y(exit.share(toX, toY));
        closestDistance = Double.POSITIVE_INFINITY;
        GraphRoute<Integer> found = finder.find(START, GOAL);
        if (!found.isFound() && !nearest) {
            return Reason.UNREACHABLE;
        }
        List<Integer> nodes = new ArrayList<>(found.nodes());
        if (!found.isFound()) {
            endX = x(closest);
            endY = y(closest);
            exits = network.roads().nearest(endX, endY, network.halfWidth);
            nodes.addAll(finder.find(START, GOAL).nodes());
        }
        boolean reached = found.isFound() && onRoad;
        give(fromX, fromY, nodes, route);
        if (reached && (toX != endX || toY != endY)) {
            route.add(toX, toY);
        }
        return reached ? Reason.REACHED : onRoad ? Reason.UNREACHABLE : Reason.GOAL_BLOCKED;
    }

    private void give(double fromX, double fromY, List<Integer> nodes, Waypoints route) {
        route.add(fromX, fromY);
        double lastX = fromX;
        double lastY = fromY;
        int previous = START;
        for (int node : nodes) {
            NavLink link = previous >= 0 && node >= 0 ? cheapestLink(previous, node) : null;
            if (link != null) {
                route.cross(link);
            }
            if (link != null || x(node) != lastX || y(node) != lastY) {
                lastX = x(node);
                lastY = y(node);
                route.add(lastX, lastY);
            }
            previous = node;
        }
    }

    /** Returns null where a road is as cheap. */
    private @Nullable NavLink cheapestLink(int from, int to) {
        double least = Double.POSITIVE_INFINITY;
        for (Road road : network.roadsFrom(from)) {
            least = road.to == to ? Math.min(least, cost(road, 0, 1)) : least;
        }
        NavLink best = null;
        for (NavLink link : network.linksAt(from)) {
            if (network.beyond(link, from) == to && mayCross(link, from) && link.cost() < least) {
                least = link.cost();
                best = link;
            }
        }
        return best;
    }

    private void edges(int node, ObjDoubleConsumer<Integer> edge) {
        if (distanceToEnd(node) < closestDistance) {
            closestDistance = distanceToEnd(node);
            closest = node;
        }
        for (Road road : node == START ? entries : network.roadsFrom(node)) {
            double from = node == START ? road.share(startX, startY) : 0;
            offer(edge, road.to, cost(road, from, 1));
            if (node == START && from * road.length <= network.halfWidth / 2 && road.doorBetween(from, 0) == null) {
                // A body that has only just entered a one-way road is still at the junction.
                offer(edge, road.from, road.cost * from);
            }
            if (exits.contains(road) && road.share(endX, endY) >= from) {
                offer(edge, GOAL, cost(road, from, road.share(endX, endY)));
            }
        }
        if (node != START) {
            for (NavLink link : network.linksAt(node)) {
                if (mayCross(link, node)) {
                    offer(edge, network.beyond(link, node), link.cost());
                }
            }
        }
    }

    private static void offer(ObjDoubleConsumer<Integer> edge, int node, double cost) {
        if (cost < Double.POSITIVE_INFINITY) {
            edge.accept(node, cost);
        }
    }

    private double cost(Road road, double from, double to) {
        Door door = road.doorBetween(from, to);
        if (door != null && (door.state() == Door.State.LOCKED || !isPermitted(door, door.kind()))) {
            return Double.POSITIVE_INFINITY;
        }
        return road.cost * (to - from) + (door == null ? 0 : door.cost());
    }

    private boolean mayCross(NavLink link, int from) {
        return link.isOpen() && isPermitted(link, link.kind()) && (!link.isOneWay() || network.startsAt(link, from));
    }

    private boolean isPermitted(Object passage, String kind) {
        return (kinds == null || kinds.contains(kind)) && !excluded.contains(passage);
    }

    private double estimate(int node) {
        return distanceToEnd(node) * network.leastCostOfDistance();
    }

    private double distanceToEnd(int node) {
        return GridWalls.length(endX - x(node), endY - y(node));
    }

    private double x(int node) {
        return node == START ? startX : node == GOAL ? endX : network.xs[node];
    }

    private double y(int node) {
        return node == START ? startY : node == GOAL ? endY : network.ys[node];
    }
}
