package dev.wits.cli;

/** The cost of going to the nearest of some cells, or from it, up to a limit that may be infinite. */
record Distances(Board board, double limit, Lookup costs) {
    /** A sum of costs such as 0.1 must still reach a limit that it equals on paper. */
    private static final double ROUNDING = 1e-9;

    interface Lookup {
        double at(int x, int y);
    }

    /** Infinite where there is no route within the limit. */
    double distance(int x, int y) {
        double cost = costs.at(x, y);
        return cost <= limit + ROUNDING ? cost : Double.POSITIVE_INFINITY;
    }

    boolean isReachable(int x, int y) {
        return Double.isFinite(distance(x, y));
    }

    /** What a picture's key calls the open cells that have no distance. */
    String unreached() {
        return Double.isFinite(limit) ? "out of reach" : "no route";
    }
}
