package dev.wits.formats.map;

import dev.wits.formats.Source;

final class TiledReader {
    private TiledReader() {}

    static GameMap read(Source source, String text, Choices choices) {
        throw source.problem(0, 0, "Tiled maps cannot be read yet", "export the map as text");
    }
}
