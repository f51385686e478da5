package dev.wits.formats.map;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the map tests share. */
final class Maps {
    static final MapReader READER = new MapReader();

    private Maps() {}

    static Path shared(String name) {
        Path path = Path.of(System.getProperty("wits.shared", "../../shared"), name);
        assumeTrue(Files.exists(path), () -> path + " is absent");
        return path;
    }

    static GameMap read(String text) {
        return read(READER, text);
    }

    static GameMap read(MapReader reader, String text) {
        return reader.read(Source.ofText("level", text));
    }

    /** The grid's rows with a space between them. */
    static String picture(GameMap map) {
        return map.grid().toString().strip().replace('\n', ' ');
    }

    static long walls(GameMap map) {
        return picture(map).chars().filter(c -> c == '#').count();
    }

    static void assertRefused(String text, String... parts) {
        assertThatThrownBy(() -> read(text).grid())
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll(parts);
    }
}
