package dev.wits.nav.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The naive way to a shortest route, in whole numbers: join every two points that see each other, and run Dijkstra's
 * algorithm. A node is a point in one triangle, so nothing slips between walls that meet at a point.
 */
@SuppressWarnings("ArrayRecordComponent") // No record is compared or hashed.
final class VisibilityGraph {
    private record Node(int[] point, int triangle) {}

    private record Jump(int[] from, int[] to, double cost) {}

    private final Level level;
    private final List<int[][]> walls = new ArrayList<>();
    private final List<Jump> jumps = new ArrayList<>();
    private final List<Node> fixed = new ArrayList<>();
    private final Map<List<Integer>, Integer> owners = new HashMap<>();
    private final double[][] known;

    VisibilityGraph(Level level) {
        this.level = level;
        for (int t = 0; t < level.triangles.size(); t++) {
            for (int k = 0; k < 3 && level.open.get(t); k++) {
                int[] corners = level.triangles.get(t);
                owners.put(List.of(corners[k], corners[(k + 1) % 3]), t);
            }
        }
        owners.keySet().stream()
                .filter(edge -> !owners.containsKey(List.of(edge.get(1), edge.get(0))) || level.fences.contains(edge))
                .forEach(edge -> walls.add(new int[][] {level.points.get(edge.get(0)), level.points.get(edge.get(1))}));
        level.points.forEach(point -> fixed.addAll(nodesAt(point)));
        known = new double[fixed.size()][];
    }

    boolean isOnFloor(int[] point) {
        return !nodesAt(point).isEmpty();
    }

    void addJump(int[] from, int[] to, double cost) {
        jumps.add(new Jump(from, to, cost));
    }

    double shortest(int[] start, int[] goal) {
        List<Node> nodes = new ArrayList<>(fixed);
        nodes.addAll(nodesAt(start));
        nodes.addAll(nodesAt(goal));
        for (Jump jump : jumps) {
            nodes.addAll(nodesAt(jump.from));
            nodes.addAll(nodesAt(jump.to));
        }
        double[] costs = new double[nodes.size()];
        Arrays.setAll(costs, i -> Arrays.equals(nodes.get(i).point, start) ? 0 : Double.POSITIVE_INFINITY);
        boolean[] done = new boolean[nodes.size()];
        while (true) {
            int at = -1;
            for (int i = 0; i < costs.length; i++) {
                at = !done[i] && (at < 0 || costs[i] < costs[at]) ? i : at;
            }
            if (at < 0 || costs[at] == Double.POSITIVE_INFINITY) {
                return Double.POSITIVE_INFINITY;
            }
            Node node = nodes.get(at);
            if (Arrays.equals(node.point, goal)) {
                return costs[at];
            }
            done[at] = true;
            if (at < known.length && known[at] == null) {
                known[at] =
                        fixed.stream().mapToDouble(other -> step(node, other)).toArray();
            }
            for (int i = 0; i < costs.length; i++) {
                double step = at < known.length && i < known.length ? known[at][i] : step(node, nodes.get(i));
                for (Jump jump : jumps) {
                    if (Arrays.equals(jump.from, node.point) && Arrays.equals(jump.to, nodes.get(i).point)) {
                        step = Math.min(step, jump.cost);
                    }
                }
                costs[i] = Math.min(costs[i], costs[at] + step);
            }
        }
    }

    private List<Node> nodesAt(int[] point) {
        List<Node> nodes = new ArrayList<>();
        for (int t = 0; t < level.triangles.size(); t++) {
            if (level.open.get(t) && side(t, 0, point) >= 0 && side(t, 1, point) >= 0 && side(t, 2, point) >= 0) {
                nodes.add(new Node(point, t));
            }
        }
        return nodes;
    }

    private double step(Node from, Node to) {
        boolean joined = from.triangle == to.triangle
                || (Arrays.equals(from.point, to.point) ? areNeighbors(from, to) : seeEachOther(from, to));
        return joined ? level.distance(from.point, to.point) : Double.POSITIVE_INFINITY;
    }

    private boolean areNeighbors(Node one, Node other) {
        int[] corners = level.triangles.get(one.triangle);
        for (int k = 0; k < 3; k++) {
            List<Integer> back = List.of(corners[(k + 1) % 3], corners[k]);
            if (owners.getOrDefault(back, -1) == other.triangle && !level.fences.contains(back)) {
                return true;
            }
        }
        return false;
    }

    /** A line through a vertex or along an edge is left to shorter steps. */
    private boolean seeEachOther(Node from, Node to) {
        int[] a = from.point;
        int[] b = to.point;
        if (!headsInside(from, b) || !headsInside(to, a)) {
            return false;
        }
        for (int[] p : level.points) {
            if (cross(a, b, p) == 0 && (p[0] - a[0]) * (p[0] - b[0]) + (p[1] - a[1]) * (p[1] - b[1]) < 0) {
                return false;
            }
        }
        for (int[][] wall : walls) {
            if (cross(a, b, wall[0]) * cross(a, b, wall[1]) < 0
                    && cross(wall[0], wall[1], a) * cross(wall[0], wall[1], b) < 0) {
                return false;
            }
        }
        return true;
    }

    private boolean headsInside(Node node, int[] towards) {
        for (int k = 0; k < 3; k++) {
            if (side(node.triangle, k, node.point) == 0 && side(node.triangle, k, towards) <= 0) {
                return false;
            }
        }
        return true;
    }

    private long side(int triangle, int edge, int[] point) {
        int[] corners = level.triangles.get(triangle);
        return cross(level.points.get(corners[edge]), level.points.get(corners[(edge + 1) % 3]), point);
    }

    private static long cross(int[] a, int[] b, int[] c) {
        return (long) (b[0] - a[0]) * (c[1] - a[1]) - (long) (b[1] - a[1]) * (c[0] - a[0]);
    }
}
