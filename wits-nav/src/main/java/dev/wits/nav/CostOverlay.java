package dev.wits.nav;

/**
 * Costs that one query adds to a grid's own, such as for danger or for one kind of unit. The grid is not edited, so other agents,
 * fields and routes are unaffected. See {@link PathFinder#setOverlay}.
 *
 * <p>A cost of infinity forbids a cell: it is a wall to that query, so a route keeps its radius from it and does not cut its
 * corners. The cell where a query starts is never forbidden, so that an agent can leave it.
 */
@FunctionalInterface
public interface CostOverlay {
    /**
     * Returns what to add to the {@linkplain Grid#cost cost} of an open cell: 0 or more, or {@link Double#POSITIVE_INFINITY} to
     * forbid it. A finite number over 1,000,000 counts as that. A query asks about a cell at most once, on its own thread, and throws
     * {@code IllegalArgumentException} at a negative number or NaN.
     */
    double extraCost(int x, int y);
}
