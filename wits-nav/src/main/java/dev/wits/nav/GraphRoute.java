package dev.wits.nav;

import java.util.List;

/**
 * The answer of a {@link GraphFinder}.
 *
 * @param nodes from the start to the goal, both included; empty if there is no route
 * @param cost the sum of the edges' costs; infinite if there is no route
 * @param reason {@code REACHED}, {@code UNREACHABLE} or {@code SEARCH_LIMIT}
 * @param <N> the type of a node
 */
public record GraphRoute<N>(List<N> nodes, double cost, Route.Reason reason) {
    /** Returns whether there is a route. */
    public boolean isFound() {
        return reason == Route.Reason.REACHED;
    }
}
