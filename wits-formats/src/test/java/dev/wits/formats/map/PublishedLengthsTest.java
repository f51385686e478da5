package dev.wits.formats.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import dev.wits.nav.Grid;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every scenario of nine Moving AI maps, against the length that the lab published. */
class PublishedLengthsTest {
    /** Some files give two decimals. */
    private static final double TOLERANCE = 0.0051;

    @Test
    void everyValidScenarioMatches() throws IOException {
        try (Stream<Path> files = Files.list(Maps.shared("maps/movingai"))) {
            List<Path> maps =
                    files.filter(file -> file.toString().endsWith(".map")).toList();
            assertThat(maps.parallelStream()
                            .mapToLong(PublishedLengthsTest::matches)
                            .sum())
                    .isEqualTo(24_366);
        }
    }

    private static long matches(Path map) {
        Grid grid = Maps.READER.read(Source.file(map)).grid();
        PathFinder finder = new PathFinder(grid);
        Route route = new Route();
        return Scenario.readAll(Source.file(Path.of(map + ".scen")), grid).stream()
                .filter(scenario -> {
                    finder.find(scenario.fromX(), scenario.fromY(), scenario.toX(), scenario.toY(), route);
                    return Math.abs(route.cost() - scenario.length()) <= TOLERANCE;
                })
                .count();
    }
}
