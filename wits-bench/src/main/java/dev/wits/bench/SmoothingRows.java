package dev.wits.bench;

import dev.wits.bench.BenchMap.Query;
import dev.wits.core.portable.Numbers;
import dev.wits.nav.PathFinder;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** How much longer smooth routes are than the true shortest any-angle ones, on small generated maps. */
final class SmoothingRows {
    private static final int SIZE = 48;
    private static final int QUERIES = 200;

    private SmoothingRows() {}

    static List<Row> measure(Settings settings) {
        return List.of(
                Row.alone("smooth-excess", "% over the best via cell centres", excess(false, settings))
                        .withTarget(1),
                Row.alone("smooth-excess-taut", "% over a string round the corners", excess(true, settings)));
    }

    private static double excess(boolean hugsCorners, Settings settings) {
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        for (BenchMap map : GeneratedMaps.ofSize(SIZE)) {
            VisibilityGraph graph = new VisibilityGraph(map, hugsCorners);
            PathFinder finder = new PathFinder(map.grid()).setSmooth(true);
            DoubleSummaryStatistics excess = new DoubleSummaryStatistics();
            for (Query query : map.sample(QUERIES)) {
                double ours = finder.find(query.fromX(), query.fromY(), query.toX(), query.toY())
                        .length();
                double shortest = graph.length(query);
                // A route shorter than the shortest would have clipped a wall.
                WrongAnswer.check("The least length on " + map.name(), Math.min(ours, shortest), shortest, 1e-3);
                excess.accept(shortest == 0 ? 0 : 100 * (ours / shortest - 1));
            }
            settings.progress()
                    .accept("smooth-excess" + (hugsCorners ? "-taut" : "") + " on " + map.name() + ": mean "
                            + Numbers.fixed(excess.getAverage(), 2) + "%, worst " + Numbers.fixed(excess.getMax(), 1)
                            + "%");
            all.combine(excess);
        }
        return all.getAverage();
    }
}
