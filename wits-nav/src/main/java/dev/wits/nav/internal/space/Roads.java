package dev.wits.nav.internal.space;

import dev.wits.nav.Door;
import dev.wits.nav.internal.portable.Doubles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The edges of a graph as strips of ground, sorted into square buckets so that few need looking at. */
public final class Roads {
    /** One way along an edge, between nodes that are known by number. */
    public static final class Road {
        public final int from;
        public final int to;
        final double cost;
        public final double length;

        public @Nullable Door door;

        private final double fromX;
        private final double fromY;
        private final double spanX;
        private final double spanY;

        public Road(int from, int to, double cost, double[] xs, double[] ys) {
            this.from = from;
            this.to = to;
            this.cost = cost;
            fromX = xs[from];
            fromY = ys[from];
            spanX = xs[to] - fromX;
            spanY = ys[to] - fromY;
            length = GridWalls.length(spanX, spanY);
        }

        /** How far along it the nearest point to another lies, from 0 to 1. */
        public double share(double x, double y) {
            double along = (x - fromX) * spanX + (y - fromY) * spanY;
            return length == 0 ? 0 : Math.max(0, Math.min(1, along / (length * length)));
        }

        public double x(double share) {
            return fromX + spanX * share;
        }

        public double y(double share) {
            return fromY + spanY * share;
        }

        public double distanceTo(double x, double y) {
            double share = share(x, y);
            return GridWalls.length(x - x(share), y - y(share));
        }

        /** Its door, if that is not open and stands between two shares. A door is half way along. */
        public @Nullable Door doorBetween(double first, double second) {
            return door != null && door.state() != Door.State.OPEN && (first < 0.5) != (second < 0.5) ? door : null;
        }
    }

    private final List<Road> all;
    private final List<List<Road>> buckets = new ArrayList<>();
    private final int side;
    private final double left;
    private final double top;
    private final double size;

    /** Each road is put in every bucket that it comes within a reach of. */
    Roads(List<Road> all, double reach) {
        this.all = all;
        double minX = Double.POSITIVE_INFINITY;
        double minY = Double.POSITIVE_INFINITY;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = Double.NEGATIVE_INFINITY;
        for (Road road : all) {
            minX = Math.min(minX, Math.min(road.x(0), road.x(1)));
            minY = Math.min(minY, Math.min(road.y(0), road.y(1)));
            maxX = Math.max(maxX, Math.max(road.x(0), road.x(1)));
            maxY = Math.max(maxY, Math.max(road.y(0), road.y(1)));
        }
        side = (int) Math.sqrt(all.size() / 4.0) + 1;
        left = minX;
        top = minY;
        size = Math.max(reach, Math.max(maxX - minX, maxY - minY) / side);
        for (int i = 0; i < side * side; i++) {
            buckets.add(new ArrayList<>());
        }
        for (Road road : all) {
            int lastRow = index(Math.max(road.y(0), road.y(1)) + reach - top);
            int lastColumn = index(Math.max(road.x(0), road.x(1)) + reach - left);
            for (int row = index(Math.min(road.y(0), road.y(1)) - reach - top); row <= lastRow; row++) {
                for (int column = index(Math.min(road.x(0), road.x(1)) - reach - left);
                        column <= lastColumn;
                        column++) {
                    if (road.distanceTo(left + (column + 0.5) * size, top + (row + 0.5) * size) <= size + 2 * reach) {
                        buckets.get(row * side + column).add(road);
                    }
                }
            }
        }
    }

    /** Returns some roads, among which are all that come within the reach of a point. */
    public List<Road> near(double x, double y) {
        return buckets.get(index(y - top) * side + index(x - left));
    }

    /** Returns the roads that come nearest to a point: both ways of an edge, or all that meet at a node. */
    public List<Road> nearest(double x, double y, double reach) {
        List<Road> candidates = leastDistance(near(x, y), x, y) <= reach ? near(x, y) : all;
        double limit = leastDistance(candidates, x, y) + 0.01 * reach;
        List<Road> found = new ArrayList<>();
        for (Road road : candidates) {
            if (road.distanceTo(x, y) <= limit) {
                found.add(road);
            }
        }
        return found;
    }

    private static double leastDistance(List<Road> roads, double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (Road road : roads) {
            least = Math.min(least, road.distanceTo(x, y));
        }
        return least;
    }

    private int index(double offset) {
        return Math.max(0, Math.min(side - 1, Doubles.toInt(offset / size)));
    }
}
