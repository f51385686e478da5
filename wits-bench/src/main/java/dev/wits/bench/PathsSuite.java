package dev.wits.bench;

import dev.wits.bench.BenchMap.Query;
import dev.wits.core.portable.Numbers;
import dev.wits.nav.Grid;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** Routes beside gdx-ai's, and what a finder costs in memory, in setting up and after an edit. */
final class PathsSuite implements Suite {
    private static final String PEER = "gdx-ai";
    private static final String PER_ROUTE = "us per route";

    /** Open cells times queries that the peer gets through, several times over, in a second on a map without costs. */
    private static final double WORK_PER_SECOND = 3e6;

    private static final int OWN_QUERIES = 200;

    /** Microseconds per route on one map. */
    private record Timing(double ours, double theirs) {}

    @Override
    public List<Row> run(Settings settings) {
        List<BenchMap> maps = settings.maps();
        double seconds = (settings.quick() ? 12.0 : 36.0) / maps.size();
        List<Timing> plain = maps.stream()
                .map(map -> race("path", map, map.grid(), seconds, settings))
                .toList();
        List<Timing> weighted = maps.stream()
                .map(map -> race("path-weighted", map, weighted(map), seconds, settings))
                .toList();
        Timing worst = plain.stream()
                .min(Comparator.comparingDouble(timing -> timing.theirs / timing.ours))
                .orElseThrow();
        List<Row> rows = new ArrayList<>();
        rows.add(meanRow("path", plain).withTarget(60));
        rows.add(Row.versus("path-worst", PEER, PER_ROUTE, worst.ours, worst.theirs)
                .withTarget(3));
        rows.add(meanRow("path-weighted", weighted).withTarget(3));
        settings.progress().accept("smoothing, set-up, edits and memory");
        double brief = 2.0 / maps.size();
        rows.add(Row.alone("path-smooth", PER_ROUTE, mean(maps, map -> smoothMicros(map, brief))));
        rows.add(Row.alone(
                "path-setup", "us for a new finder's first route", mean(maps, map -> setupMicros(map, brief))));
        rows.add(Row.alone(
                "path-after-edit", "us for an edit and a one-step route", mean(maps, map -> editMicros(map, brief))));
        rows.addAll(memory(maps));
        rows.addAll(SmoothingRows.measure(settings));
        return rows;
    }

    private static Timing race(String name, BenchMap map, Grid grid, double seconds, Settings settings) {
        int open = map.width() * map.height() - map.walls().cardinality();
        List<Query> queries =
                map.sample((int) Math.max(4, seconds * WORK_PER_SECOND / open / (grid.hasCosts() ? 3 : 1)));
        PathFinder finder = new PathFinder(grid);
        GdxGrid peer = new GdxGrid(grid);
        for (Query query : queries) {
            double cost = find(finder, query, new Route()).cost();
            // The peer adds up floats, so it may miss the cheapest route by a little.
            WrongAnswer.check(query + " on " + map.name(), cost, peer.cost(query), 1e-5 * cost);
        }
        double[] nanos = Race.nanos(
                seconds * 0.8,
                findAll(finder, queries),
                () -> queries.stream().mapToInt(peer::find).sum());
        Timing timing = new Timing(nanos[0] / queries.size() / 1000, nanos[1] / queries.size() / 1000);
        settings.progress()
                .accept(name + " on " + map.name() + ": " + queries.size() + " routes, " + Numbers.fixed(timing.ours, 1)
                        + " us each, " + Numbers.fixed(timing.theirs / timing.ours, 1) + "x");
        return timing;
    }

    private static double smoothMicros(BenchMap map, double seconds) {
        List<Query> queries = map.sample(20);
        return Race.nanos(seconds, findAll(new PathFinder(map.grid()).setSmooth(true), queries))[0]
                / queries.size()
                / 1000;
    }

    /** All of the preprocessing: a finder builds what it needs on its first query. */
    private static double setupMicros(BenchMap map, double seconds) {
        Grid grid = map.grid();
        Query step = oneStep(map);
        return Race.nanos(
                        seconds,
                        () -> find(new PathFinder(grid), step, new Route()).size())[0]
                / 1000;
    }

    /** The route is as short as can be, so any pass over the map would show. */
    private static double editMicros(BenchMap map, double seconds) {
        Grid grid = map.grid();
        DoubleSupplier query = findAll(new PathFinder(grid), List.of(oneStep(map)));
        List<Query> doors = map.sample(OWN_QUERIES);
        DoubleSupplier edits = () -> {
            double sum = 0;
            for (Query door : doors) {
                grid.setBlocked(door.toX(), door.toY(), true);
                sum += query.getAsDouble();
                grid.setBlocked(door.toX(), door.toY(), false);
                sum += query.getAsDouble();
            }
            return sum;
        };
        return Race.nanos(seconds, edits)[0] / (2 * doors.size()) / 1000;
    }

    /** The worst of the larger maps, with and without costs. On a small one, the finder's fixed 50 KB would dominate. */
    private static List<Row> memory(List<BenchMap> maps) {
        int mostCells =
                maps.stream().mapToInt(map -> map.width() * map.height()).max().orElseThrow();
        double bytesPerCell = 0;
        double allocated = 0;
        for (BenchMap map : maps) {
            int cells = map.width() * map.height();
            for (int costs = 0; costs < 2; costs++) {
                boolean weighted = costs == 1;
                List<Query> queries = map.sample(weighted ? 2 : 40);
                Supplier<PathFinder> usedFinder = () -> {
                    PathFinder finder = new PathFinder(weighted ? weighted(map) : map.grid());
                    findAll(finder, queries, new Route());
                    return finder;
                };
                if (cells >= Math.min(mostCells, 100_000)) {
                    bytesPerCell = Math.max(bytesPerCell, (double) Heap.retainedBy(usedFinder) / cells);
                }
                PathFinder finder = usedFinder.get();
                Route route = new Route();
                allocated =
                        Math.max(allocated, Heap.allocatedBy(() -> findAll(finder, queries, route)) / queries.size());
            }
        }
        return List.of(
                Row.alone("path-allocation", "bytes per repeated query", allocated)
                        .withTarget(0),
                Row.alone("path-memory", "bytes per cell, grid and finder", bytesPerCell)
                        .withTarget(16));
    }

    private static Query oneStep(BenchMap map) {
        Query query = map.sample(1).get(0);
        Route route = find(new PathFinder(map.grid()), query, new Route());
        int next = Math.min(1, route.size() - 1);
        return new Query(query.fromX(), query.fromY(), route.x(next), route.y(next));
    }

    private static Grid weighted(BenchMap map) {
        Grid grid = map.grid();
        Random random = new Random(1);
        for (int cell = 0; cell < map.width() * map.height(); cell++) {
            grid.setCost(cell % map.width(), cell / map.width(), 1 + random.nextInt(4));
        }
        return grid;
    }

    private static DoubleSupplier findAll(PathFinder finder, List<Query> queries) {
        Route route = new Route();
        return () -> findAll(finder, queries, route);
    }

    private static double findAll(PathFinder finder, List<Query> queries, Route route) {
        double cells = 0;
        for (int i = 0; i < queries.size(); i++) {
            cells += find(finder, queries.get(i), route).size();
        }
        return cells;
    }

    private static Route find(PathFinder finder, Query query, Route route) {
        return finder.find(query.fromX(), query.fromY(), query.toX(), query.toY(), route);
    }

    private static Row meanRow(String name, List<Timing> timings) {
        return Row.versus(name, PEER, PER_ROUTE, mean(timings, Timing::ours), mean(timings, Timing::theirs));
    }

    private static <T> double mean(List<T> items, ToDoubleFunction<T> figure) {
        return Race.geometricMean(items.stream().mapToDouble(figure).toArray());
    }
}
