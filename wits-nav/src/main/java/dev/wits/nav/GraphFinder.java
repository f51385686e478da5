package dev.wits.nav;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A* over a graph of the game's own, such as a waypoint network. Nodes are any objects with sound {@code equals} and
 * {@code hashCode}. The graph is read afresh by each query, so it may change between them.
 *
 * <p>A finder keeps no state, and threads may share one. A query gives up after reaching a million nodes, so an endless
 * graph cannot hang the game.
 *
 * @param <N> the type of a node
 */
public final class GraphFinder<N> {
    private static final int MOST_NODES = 1_000_000;

    /**
     * The edges of a graph.
     *
     * @param <N> the type of a node
     */
    @FunctionalInterface
    public interface Edges<N> {
        /** Calls {@code edge} with the far end and cost of each edge out of a node. An infinite cost is a closed edge. */
        void from(N node, ObjDoubleConsumer<N> edge);
    }

    private final Edges<N> edges;
    private final ToDoubleBiFunction<? super N, ? super N> estimate;

    /** Makes a finder that searches evenly in all directions. */
    public GraphFinder(Edges<N> edges) {
        this(edges, (from, to) -> 0);
    }

    /**
     * Makes a finder that heads for the goal.
     *
     * @param estimate the cost from a node to the goal, such as the straight-line distance. If it never overestimates,
     *     routes are the cheapest.
     */
    public GraphFinder(Edges<N> edges, ToDoubleBiFunction<? super N, ? super N> estimate) {
        this.edges = Objects.requireNonNull(edges, "edges");
        this.estimate = Objects.requireNonNull(estimate, "estimate");
    }

    /**
     * Returns the cheapest route from one node to another.
     *
     * @throws IllegalArgumentException if an edge's cost or an estimate is negative or NaN
     */
    public GraphRoute<N> find(N start, N goal) {
        return new Walk(start, goal).run();
    }

    /** Ties go to the visit that has come further, then to the earlier one, so no answer depends on hash codes. */
    private record Visit<N>(
            N node,
            double cost,
            double bound,
            long order,
            @Nullable Visit<N> parent) implements Comparable<Visit<N>> {
        @Override
        public int compareTo(Visit<N> other) {
            if (bound != other.bound) {
                return Double.compare(bound, other.bound);
            }
            return cost != other.cost ? Double.compare(other.cost, cost) : Long.compare(order, other.order);
        }
    }

    private final class Walk {
        private final N goal;
        private final Map<N, Double> costs = new HashMap<>();
        private final PriorityQueue<Visit<N>> open = new PriorityQueue<>();
        private long visits;

        Walk(N start, N goal) {
            this.goal = Objects.requireNonNull(goal, "goal");
            reach(Objects.requireNonNull(start, "start"), 0, null);
        }

        GraphRoute<N> run() {
            while (!open.isEmpty() && costs.size() <= MOST_NODES) {
                Visit<N> visit = open.remove();
                if (visit.node().equals(goal)) {
                    return routeTo(visit);
                }
                if (visit.cost() == costs.getOrDefault(visit.node(), 0.0)) {
                    edges.from(
                            visit.node(),
                            (next, cost) ->
                                    reach(next, visit.cost() + require("cost", visit.node(), next, cost), visit));
                }
            }
            Route.Reason reason = open.isEmpty() ? Route.Reason.UNREACHABLE : Route.Reason.SEARCH_LIMIT;
            return new GraphRoute<>(Collections.emptyList(), Double.POSITIVE_INFINITY, reason);
        }

        private void reach(N node, double cost, @Nullable Visit<N> parent) {
            if (cost < costs.getOrDefault(node, Double.POSITIVE_INFINITY)) {
                costs.put(node, cost);
                double bound = cost + require("estimate", node, goal, estimate.applyAsDouble(node, goal));
                open.add(new Visit<>(node, cost, bound, visits++, parent));
            }
        }

        private GraphRoute<N> routeTo(Visit<N> last) {
            List<N> nodes = new ArrayList<>();
            for (Visit<N> visit = last; visit != null; visit = visit.parent()) {
                nodes.add(visit.node());
            }
            Collections.reverse(nodes);
            return new GraphRoute<>(Collections.unmodifiableList(nodes), last.cost(), Route.Reason.REACHED);
        }

        private double require(String what, N from, N to, double value) {
            if (!(value >= 0)) {
                throw new IllegalArgumentException(
                        "The " + what + " from " + from + " to " + to + " is " + value + ". It must be 0 or more.");
            }
            return value;
        }
    }
}
