package dev.wits.bench;

import dev.wits.formats.Source;
import dev.wits.formats.map.MapReader;
import dev.wits.formats.map.Scenario;
import dev.wits.nav.Grid;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A map in a form that favours neither side, with journeys that can all be made.
 *
 * @param walls blocked cells, at {@code y * width + x}
 */
record BenchMap(String name, int width, int height, BitSet walls, List<Query> queries) {
    /** One journey. */
    record Query(int fromX, int fromY, int toX, int toY) {}

    boolean isBlocked(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height || walls.get(y * width + x);
    }

    /** A new grid with this map's walls. */
    Grid grid() {
        Grid grid = new Grid(width, height);
        walls.stream().forEach(cell -> grid.setBlocked(cell % width, cell / width, true));
        return grid;
    }

    /** The journeys that routes are timed on: 200, or 50 in a quick run, unless the map has fewer. */
    List<Query> routes(Settings settings) {
        return sample(settings.quick() ? 50 : 200);
    }

    /** At most {@code count} queries, spread evenly over the list, which scenario files order by length. */
    List<Query> sample(int count) {
        int taken = Math.min(count, queries.size());
        return IntStream.range(0, taken)
                .mapToObj(i -> queries.get((int) ((i + 0.5) * queries.size() / taken)))
                .toList();
    }

    /** Reads every {@code .map} file in a folder or in those directly inside it. One without a {@code .scen} file beside it gets seeded queries. */
    static List<BenchMap> readAll(Path folder) {
        List<BenchMap> maps = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(f -> f.toString().matches("(?is).*\\.map"))
                    .sorted()
                    .toList()) {
                maps.add(read(file));
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    folder + ": cannot read this folder. Give --maps a folder of .map files.", e);
        }
        if (maps.isEmpty()) {
            throw new IllegalArgumentException(
                    folder + ": no .map files here. Give --maps a folder of Moving AI maps.");
        }
        return maps;
    }

    private static BenchMap read(Path file) {
        Grid grid = new MapReader().read(Source.file(file)).grid();
        BitSet walls = new BitSet();
        for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
            walls.set(cell, grid.isBlocked(cell % grid.width(), cell / grid.width()));
        }
        String name = file.getFileName().toString().replaceFirst("(?i)\\.map$", "");
        Source scenarios = Source.file(file.resolveSibling(file.getFileName() + ".scen"));
        List<Query> queries = List.of();
        if (scenarios.exists()) {
            queries = Scenario.readAll(scenarios, grid).stream()
                    .filter(scenario -> scenario.length() > 0)
                    .map(scenario -> new Query(scenario.fromX(), scenario.fromY(), scenario.toX(), scenario.toY()))
                    .filter(query -> !grid.isBlocked(query.fromX, query.fromY) && !grid.isBlocked(query.toX, query.toY))
                    .toList();
        }
        return queries.isEmpty()
                ? GeneratedMaps.withQueries(name, grid.width(), grid.height(), walls)
                : new BenchMap(name, grid.width(), grid.height(), walls, queries);
    }
}
