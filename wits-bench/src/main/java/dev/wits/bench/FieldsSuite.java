package dev.wits.bench;

import com.github.tommyettinger.gand.GradientGridI2;
import com.github.tommyettinger.gand.utils.GridMetric;
import dev.wits.bench.BenchMap.Query;
import dev.wits.core.portable.Numbers;
import dev.wits.nav.DistanceField;
import dev.wits.nav.Grid;
import dev.wits.nav.Movement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;

/** Whole-map distance fields beside gand's, and the cost of mending one after an edit. */
final class FieldsSuite implements Suite {
    private static final String PEER = "gand";
    private static final int GOALS = 4;
    private static final int DOORS = 64;

    @Override
    public List<Row> run(Settings settings) {
        List<BenchMap> maps = settings.maps();
        double seconds = (settings.quick() ? 6.0 : 24.0) / maps.size();
        List<Row> rows = new ArrayList<>();
        rows.add(fills("field-4", Movement.FOUR_WAY, seconds, settings).withTarget(6));
        rows.add(fills("field-8", Movement.EIGHT_WAY, seconds, settings).withTarget(5));
        rows.add(repairs(seconds, settings));
        DistanceField field = new DistanceField(maps.get(0).grid());
        List<Query> queries = maps.get(0).sample(GOALS);
        rows.add(Row.alone("field-allocation", "bytes per fill", Heap.allocatedBy(() -> fillAll(field, queries)))
                .withTarget(0));
        return rows;
    }

    private static Row fills(String name, Movement movement, double seconds, Settings settings) {
        List<BenchMap> maps = settings.maps();
        double[] ours = new double[maps.size()];
        double[] theirs = new double[maps.size()];
        for (int i = 0; i < maps.size(); i++) {
            BenchMap map = maps.get(i);
            List<Query> queries = map.sample(GOALS);
            DistanceField field = new DistanceField(map.grid(), movement);
            GradientGridI2 peer = peer(map, movement);
            queries.forEach(query -> compare(map, field, peer, query));
            double[] nanos = Race.nanos(seconds, () -> fillAll(field, queries), () -> scanAll(peer, queries));
            ours[i] = nanos[0] / queries.size() / 1000;
            theirs[i] = nanos[1] / queries.size() / 1000;
            settings.progress()
                    .accept(name + " on " + map.name() + ": " + Numbers.fixed(ours[i], 0) + " us, "
                            + Numbers.fixed(theirs[i] / ours[i], 1) + "x");
        }
        return Row.versus(name, PEER, "us per field", Race.geometricMean(ours), Race.geometricMean(theirs));
    }

    /** Random open cells are blocked and opened again. The peer has no repair, so it scans afresh after each edit. */
    private static Row repairs(double seconds, Settings settings) {
        List<BenchMap> maps = settings.maps();
        double[] ours = new double[maps.size()];
        double[] theirs = new double[maps.size()];
        for (int i = 0; i < maps.size(); i++) {
            BenchMap map = maps.get(i);
            Query query = map.sample(1).get(0);
            DistanceField field = new DistanceField(map.grid())
                    .setGoal(query.toX(), query.toY())
                    .fill();
            GradientGridI2 peer = peer(map, Movement.EIGHT_WAY);
            DoubleSupplier edits = edits(map, field, query);
            double[] nanos = Race.nanos(seconds, edits, () -> scan(peer, query));
            compareFilled(map, field, peer);
            ours[i] = nanos[0] / (2 * DOORS) / 1000;
            theirs[i] = nanos[1] / 1000;
            settings.progress().accept("field-repair on " + map.name() + ": " + Numbers.fixed(ours[i], 0) + " us");
        }
        return Row.versus("field-repair", PEER, "us per edit", Race.geometricMean(ours), Race.geometricMean(theirs));
    }

    private static DoubleSupplier edits(BenchMap map, DistanceField field, Query query) {
        Grid grid = field.grid();
        int[] doors = new Random(1)
                .ints(0, map.width() * map.height())
                .filter(cell -> field.isReachable(cell % map.width(), cell / map.width()))
                .limit(DOORS)
                .toArray();
        return () -> {
            double sum = 0;
            for (int door : doors) {
                grid.setBlocked(door % map.width(), door / map.width(), true);
                sum += field.distance(query.fromX(), query.fromY());
                grid.setBlocked(door % map.width(), door / map.width(), false);
                sum += field.distance(query.fromX(), query.fromY());
            }
            return sum;
        };
    }

    private static GradientGridI2 peer(BenchMap map, Movement movement) {
        char[][] level = new char[map.width()][map.height()];
        for (int x = 0; x < map.width(); x++) {
            Arrays.fill(level[x], '.');
            for (int y = 0; y < map.height(); y++) {
                if (map.isBlocked(x, y)) {
                    level[x][y] = '#';
                }
            }
        }
        GradientGridI2 peer =
                new GradientGridI2(level, movement.allowsDiagonals() ? GridMetric.EUCLIDEAN : GridMetric.MANHATTAN);
        // One wall beside a diagonal forbids it, as in Wits.
        peer.setBlockingRequirement(1);
        return peer;
    }

    private static double fillAll(DistanceField field, List<Query> queries) {
        double sum = 0;
        for (int i = 0; i < queries.size(); i++) {
            Query query = queries.get(i);
            sum += field.setGoal(query.toX(), query.toY()).fill().distance(query.fromX(), query.fromY());
        }
        return sum;
    }

    private static double scanAll(GradientGridI2 peer, List<Query> queries) {
        double sum = 0;
        for (Query query : queries) {
            sum += scan(peer, query);
        }
        return sum;
    }

    /** This overload of scan is gand's quickest: it skips the pass that marks unreachable cells. */
    private static double scan(GradientGridI2 peer, Query query) {
        peer.reset();
        peer.setGoal(query.toX(), query.toY());
        peer.scan(null, null);
        return peer.gradientMap[query.fromX()][query.fromY()];
    }

    private static void compare(BenchMap map, DistanceField field, GradientGridI2 peer, Query query) {
        field.setGoal(query.toX(), query.toY()).fill();
        scan(peer, query);
        compareFilled(map, field, peer);
    }

    private static void compareFilled(BenchMap map, DistanceField field, GradientGridI2 peer) {
        String question = "A distance on " + map.name();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                float scanned = peer.gradientMap[x][y];
                boolean reached = scanned < GradientGridI2.FLOOR;
                // The peer adds up floats, so its error grows with the distance.
                WrongAnswer.check(
                        question,
                        field.distance(x, y),
                        reached ? scanned : Double.POSITIVE_INFINITY,
                        reached ? 1e-3 * scanned : 0);
            }
        }
    }
}
