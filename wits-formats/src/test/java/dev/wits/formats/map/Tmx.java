package dev.wits.formats.map;

/** Writes small Tiled maps, with tiles of 10 pixels. */
final class Tmx {
    private Tmx() {}

    static String map(int width, int height, String... parts) {
        return "<map orientation='orthogonal' width='" + width + "' height='" + height
                + "' tilewidth='10' tileheight='10'>\n" + String.join("\n", parts) + "\n</map>";
    }

    static String layer(String name, String csv) {
        return "<layer name='" + name + "'><data encoding='csv'>" + csv + "</data></layer>";
    }

    static String objects(String name, String... objects) {
        return "<objectgroup name='" + name + "'>" + String.join("", objects) + "</objectgroup>";
    }

    static String tileset(String... tiles) {
        return "<tileset firstgid='1' tilewidth='10' tileheight='10'>" + String.join("", tiles) + "</tileset>";
    }

    static String tile(int id, String content) {
        return "<tile id='" + id + "'>" + content + "</tile>";
    }

    static String property(String name, String value) {
        return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
    }
}
