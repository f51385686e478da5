package dev.wits.nav;

import dev.wits.nav.internal.portable.Doubles;
import java.util.List;
import java.util.Locale;

/**
 * The answer of a {@link GraphFinder}. Immutable.
 *
 * @param <N> the type of a node
 */
public final class GraphRoute<N> {
    private final List<N> nodes;
    private final double cost;
    private final Route.Reason reason;

    GraphRoute(List<N> nodes, double cost, Route.Reason reason) {
        this.nodes = nodes;
        this.cost = cost;
        this.reason = reason;
    }

    /** Returns the nodes from the start to the goal, both included, or none if there is no route. */
    public List<N> nodes() {
        return nodes;
    }

    /** Returns the sum of the edges' costs. It is infinite if there is no route. */
    public double cost() {
        return cost;
    }

    /** Returns why the search ended: {@code REACHED}, {@code UNREACHABLE} or {@code SEARCH_LIMIT}. */
    public Route.Reason reason() {
        return reason;
    }

    /** Returns whether there is a route. */
    public boolean isFound() {
        return reason == Route.Reason.REACHED;
    }

    /** Returns a line such as {@code found, cost 5.00: [gate, yard, keep]} or {@code none (unreachable)}. */
    @Override
    public String toString() {
        return isFound()
                ? "found, cost " + Doubles.twoDecimals(cost) + ": " + nodes
                : "none (" + reason.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ")";
    }
}
