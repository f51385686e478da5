package dev.wits.nav;

import dev.wits.nav.internal.space.GraphRouter;
import dev.wits.nav.internal.space.Passages;
import dev.wits.nav.internal.space.RoadNetwork;
import dev.wits.nav.internal.space.Roads.Road;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Space} made of a game's own graph, such as waypoints or streets, so that trips can follow it. Each edge is a
 * straight road that bodies of any size can walk. A goal may be anywhere on a road, and a body that is off them all
 * walks straight to the nearest. There are no walls for steering to keep off.
 *
 * <p>Any number of threads may ask at once, while none edits it.
 *
 * @param <N> a node, with {@code equals} and {@code hashCode}
 */
public final class GraphSpace<N> implements Space {
    /** Routes keep their points as floats, so a leg may stray this many times as far as a goal may. */
    private static final double SLACK = 1.05;

    private final List<N> nodes;
    private final Map<N, Integer> numbers = new HashMap<>();
    private final GraphFinder.Edges<N> edges;
    private final double halfWidth;
    private final RoadNetwork network;
    private final Map<Long, Door> doorOn = new HashMap<>();
    private final List<Door> doors = new ArrayList<>();
    private final List<NavLink> links = new ArrayList<>();
    private final List<Door> doorsView = Collections.unmodifiableList(doors);
    private final List<NavLink> linksView = Collections.unmodifiableList(links);
    private long version;

    /**
     * Reads a graph. An edge leads one way, so list it from both ends for a two-way road.
     *
     * @param nodes every node, in an order that is the same in each run of the game
     * @param x with {@code y}, where a node is, in world units
     * @param width of a road, in world units and above 0. Half of it is the space's {@linkplain #scale scale}.
     * @throws IllegalArgumentException if there is no node, a node is listed twice, an edge leads to one that is not
     *     listed, or a number is out of range
     */
    public GraphSpace(
            List<? extends N> nodes,
            GraphFinder.Edges<N> edges,
            ToDoubleFunction<? super N> x,
            ToDoubleFunction<? super N> y,
            double width) {
        if (!(width > 0 && width < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("A road cannot be " + width + " wide. Use a finite number above 0.");
        }
        if (nodes.isEmpty()) {
            throw new IllegalArgumentException("The graph has no nodes. List at least one.");
        }
        this.nodes = new ArrayList<>(nodes);
        this.edges = edges;
        halfWidth = width / 2;
        network = new RoadNetwork(nodes.size(), halfWidth);
        for (N node : this.nodes) {
            int number = numbers.size();
            if (numbers.put(node, number) != null) {
                throw new IllegalArgumentException("The node " + node + " is listed twice. List each once.");
            }
            network.xs[number] = x.applyAsDouble(node);
            network.ys[number] = y.applyAsDouble(node);
            Passages.requirePoint("The node " + node, network.xs[number], network.ys[number]);
        }
        readEdges();
    }

    /**
     * Reads the edges and their costs again, after the game has changed them. Trips then check their routes.
     *
     * @throws IllegalArgumentException as the constructor does; the space is then unchanged
     */
    public GraphSpace<N> refresh() {
        readEdges();
        version++;
        return this;
    }

    /** Adds a {@linkplain #door(Object, Object, String) door} of the default kind. */
    public Door door(N first, N second) {
        return door(first, second, Door.DEFAULT_KIND);
    }

    /**
     * Puts a shut door half way along the edges between two nodes. Its cost is in the units of the edges' costs.
     *
     * @throws IllegalArgumentException if no edge joins the nodes, or there is a door already
     */
    public Door door(N first, N second, String kind) {
        int one = number(first);
        int other = number(second);
        List<Road> between = new ArrayList<>(network.roadsFrom(one));
        between.addAll(network.roadsFrom(other));
        between.removeIf(road -> pair(road.from, road.to) != pair(one, other));
        if (between.isEmpty() || doorOn.containsKey(pair(one, other))) {
            throw new IllegalArgumentException("Cannot put a door between " + first + " and " + second
                    + ". Choose two nodes that an edge joins, with no door on it.");
        }
        Road road = between.get(0);
        Door door = new Door(doors.size(), kind, road.x(0.5), road.y(0.5), changed -> version++);
        between.forEach(way -> way.door = door);
        doorOn.put(pair(one, other), door);
        doors.add(door);
        version++;
        return door;
    }

    /**
     * Joins two nodes with an open, two-way link.
     *
     * @param cost in the units of the edges' costs
     * @throws IllegalArgumentException if a node is not in the graph, or the cost is out of range
     */
    public NavLink link(N from, N to, double cost, String kind) {
        int start = number(from);
        int end = number(to);
        NavLink link = new NavLink(
                links.size(),
                kind,
                network.xs[start],
                network.ys[start],
                network.xs[end],
                network.ys[end],
                cost,
                this::linkChanged);
        links.add(link);
        network.addLink(link, start, end);
        linkChanged(link);
        return link;
    }

    @Override
    public List<Door> doors() {
        return doorsView;
    }

    @Override
    public List<NavLink> links() {
        return linksView;
    }

    @Override
    public double scale() {
        return halfWidth;
    }

    @Override
    public long version() {
        return version;
    }

    @Override
    public Router router() {
        return new GraphRouter(network);
    }

    /** Returns whether one road holds both points, leads from the first towards the second, and is not locked. */
    @Override
    public boolean isClear(double fromX, double fromY, double toX, double toY, double radius) {
        List<Road> near = network.roads().near(fromX, fromY);
        for (int i = 0; i < near.size(); i++) {
            Road road = near.get(i);
            if (holds(road, fromX, fromY) && holds(road, toX, toY)) {
                double from = road.share(fromX, fromY);
                double to = road.share(toX, toY);
                Door door = road.doorBetween(from, to);
                if ((from - to) * road.length <= halfWidth && (door == null || door.state() != Door.State.LOCKED)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public @Nullable Door shutDoorOn(double fromX, double fromY, double toX, double toY, double radius) {
        List<Road> near = network.roads().near(fromX, fromY);
        for (int i = 0; i < near.size(); i++) {
            Road road = near.get(i);
            if (road.door != null && holds(road, fromX, fromY) && holds(road, toX, toY)) {
                Door door = road.doorBetween(road.share(fromX, fromY), road.share(toX, toY));
                if (door != null && door.state() == Door.State.SHUT) {
                    return door;
                }
            }
        }
        return null;
    }

    /** Returns true unless a shut door is between, since the space knows of no walls. */
    @Override
    public boolean canTouch(double x, double y, double goalX, double goalY) {
        return shutDoorOn(x, y, goalX, goalY, 0) == null;
    }

    /** Returns the nearest point of any road, however far off. */
    @Override
    public long nearestPlace(double x, double y, double radius) {
        Road road = network.roads().nearest(x, y, halfWidth).get(0);
        return placeAt(road.x(road.share(x, y)), road.y(road.share(x, y)));
    }

    @Override
    public boolean visitWalls(WallProbe probe, double range) {
        return false;
    }

    private void linkChanged(NavLink link) {
        network.notePrice(link);
        version++;
    }

    private boolean holds(Road road, double x, double y) {
        return road.distanceTo(x, y) <= SLACK * halfWidth;
    }

    private void readEdges() {
        List<Road> all = new ArrayList<>();
        for (N node : nodes) {
            int from = number(node);
            // A road of no length makes every node a place to stand, even one that only links lead to.
            all.add(new Road(from, from, 0, network.xs, network.ys));
            edges.from(node, (next, cost) -> {
                if (!(cost >= 0)) {
                    throw new IllegalArgumentException(
                            "The edge from " + node + " to " + next + " costs " + cost + ". Use 0 or more.");
                }
                if (cost < Double.POSITIVE_INFINITY) {
                    all.add(new Road(from, number(next), cost, network.xs, network.ys));
                }
            });
        }
        all.forEach(road -> road.door = doorOn.get(pair(road.from, road.to)));
        network.setRoads(all, SLACK * halfWidth);
    }

    private int number(N node) {
        Integer number = numbers.get(node);
        if (number == null) {
            throw new IllegalArgumentException(
                    "The node " + node + " is not in the graph. Add it to the list of nodes.");
        }
        return number;
    }

    private static long pair(int one, int other) {
        return (long) Math.min(one, other) << 32 | Math.max(one, other);
    }
}
