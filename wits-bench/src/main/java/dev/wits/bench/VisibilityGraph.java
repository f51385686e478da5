package dev.wits.bench;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The true shortest any-angle routes of a small map, by brute force. Cell centres are at whole coordinates. */
final class VisibilityGraph {
    /** Walls are grown by this much, so that touching one counts. */
    private static final double SKIN = 1e-7;

    private final BenchMap map;
    private final List<Point2D> turns = new ArrayList<>();
    private final boolean[][] visible;

    /** Routes turn at any open cell's centre or else, as a taut string would, at the corners of walls. */
    VisibilityGraph(BenchMap map, boolean hugsCorners) {
        this.map = map;
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                if (hugsCorners) {
                    addCorners(x, y);
                } else if (!map.isBlocked(x, y)) {
                    turns.add(new Point2D.Double(x, y));
                }
            }
        }
        visible = new boolean[turns.size()][turns.size()];
        for (int one = 0; one < turns.size(); one++) {
            for (int other = 0; other < one; other++) {
                visible[one][other] = sees(turns.get(one), turns.get(other));
                visible[other][one] = visible[one][other];
            }
        }
    }

    double length(BenchMap.Query query) {
        Point2D start = new Point2D.Double(query.fromX(), query.fromY());
        Point2D goal = new Point2D.Double(query.toX(), query.toY());
        double best = leg(start, goal);
        double[] lengths = new double[turns.size()];
        Arrays.setAll(lengths, turn -> leg(start, turns.get(turn)));
        boolean[] done = new boolean[turns.size()];
        while (true) {
            int next = -1;
            double least = best;
            for (int turn = 0; turn < lengths.length; turn++) {
                double bound =
                        done[turn] ? best : lengths[turn] + turns.get(turn).distance(goal);
                if (bound < least) {
                    least = bound;
                    next = turn;
                }
            }
            if (next < 0) {
                return best;
            }
            done[next] = true;
            best = Math.min(best, lengths[next] + leg(turns.get(next), goal));
            for (int turn = 0; turn < lengths.length; turn++) {
                if (visible[next][turn]) {
                    lengths[turn] = Math.min(
                            lengths[turn], lengths[next] + turns.get(next).distance(turns.get(turn)));
                }
            }
        }
    }

    private void addCorners(int x, int y) {
        for (int corner = 0; corner < 4 && map.isBlocked(x, y); corner++) {
            int dx = corner % 2 * 2 - 1;
            int dy = corner / 2 * 2 - 1;
            if (!map.isBlocked(x + dx, y) && !map.isBlocked(x, y + dy) && !map.isBlocked(x + dx, y + dy)) {
                turns.add(new Point2D.Double(x + dx * (0.5 + 100 * SKIN), y + dy * (0.5 + 100 * SKIN)));
            }
        }
    }

    private double leg(Point2D from, Point2D to) {
        return sees(from, to) ? from.distance(to) : Double.POSITIVE_INFINITY;
    }

    private boolean sees(Point2D from, Point2D to) {
        Line2D line = new Line2D.Double(from, to);
        int right = (int) Math.round(Math.max(from.getX(), to.getX()));
        int bottom = (int) Math.round(Math.max(from.getY(), to.getY()));
        for (int y = (int) Math.round(Math.min(from.getY(), to.getY())); y <= bottom; y++) {
            for (int x = (int) Math.round(Math.min(from.getX(), to.getX())); x <= right; x++) {
                if (map.isBlocked(x, y)
                        && line.intersects(x - 0.5 - SKIN, y - 0.5 - SKIN, 1 + 2 * SKIN, 1 + 2 * SKIN)) {
                    return false;
                }
            }
        }
        return true;
    }
}
