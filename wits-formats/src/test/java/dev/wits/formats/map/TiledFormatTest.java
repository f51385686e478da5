package dev.wits.formats.map;

import static dev.wits.formats.map.Maps.READER;
import static dev.wits.formats.map.Maps.assertRefused;
import static dev.wits.formats.map.Maps.picture;
import static dev.wits.formats.map.Maps.read;
import static dev.wits.formats.map.Tmx.layer;
import static dev.wits.formats.map.Tmx.map;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiled's encodings and file structure, and damage to them. */
class TiledFormatTest {
    private static final String JSON = """
            {"width": 3, "height": 1, "tilewidth": 10, "tileheight": 10, "infinite": true,
             "tilesets": [{"firstgid": 1, "tilewidth": 10, "tileheight": 10,
               "tiles": [{"id": 1, "properties": [{"name": "cost", "type": "int", "value": 4}]}],
               "tileproperties": {"2": {"solid": true}}}],
             "layers": [{"type": "group", "name": "a", "layers": [
               {"type": "tilelayer", "name": "b", "chunks": [
                 {"x": -16, "y": 5, "width": 3, "height": 2, "data": [0, 2147483650, 3, 0, 1, 1]}]},
               {"type": "objectgroup", "name": "c", "objects": [
                 {"name": "way", "x": -150, "y": 50, "polyline": [{"x": 0, "y": 0}, {"x": 15, "y": 15}]}]}]}]}""";

    @TempDir
    Path folder;

    @Test
    void realMapsHaveTheExpectedTiles() throws IOException {
        Path table = Maps.shared("formats/tiled/expected.tsv");
        List<String> lines = Files.readAllLines(table);
        assertThat(lines).hasSizeGreaterThan(1);
        for (String line : lines.subList(1, lines.size())) {
            String[] row = line.split("\t", -1);
            Source source = Source.file(table.resolveSibling(row[0]));
            GameMap map = READER.withLayers(row[5]).read(source);
            assertThat(map.layers()).contains(new GameMap.Layer(row[5], true, Integer.parseInt(row[7])));
            assertThat(Maps.walls(map)).as(line).isEqualTo(Long.parseLong(row[7]));
            assertThat(wallBounds(map)).as(line).isEqualTo(row[9]);
        }
    }

    private static String wallBounds(GameMap map) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                if (map.symbol(x, y) == '#') {
                    xs.accept(x + map.originX());
                    ys.accept(y + map.originY());
                }
            }
        }
        return xs.getMin() + "," + ys.getMin() + "," + xs.getMax() + "," + ys.getMax();
    }

    private static String packed(String compression, byte[] bytes) throws IOException {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(buffer);
            case "zlib" -> new DeflaterOutputStream(buffer);
            case "zstd" -> new ZstdOutputStream(buffer);
            default -> buffer;
        }) {
            out.write(bytes);
        }
        return "<layer name='walls'><data encoding='base64' compression='" + compression + "'>\n "
                + Base64.getMimeEncoder().encodeToString(buffer.toByteArray()) + "\n</data></layer>";
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void packedDataMustFitItsLayer(String compression) throws IOException {
        byte[] tiles = {1, 0, 0, (byte) 0x80, 0, 0, 0, (byte) 0xF0, 0, 1, 0, 0};
        assertThat(picture(read(map(3, 1, packed(compression, tiles))))).isEqualTo("#.#");
        assertRefused(map(4, 1, packed(compression, tiles)), "level:2", "holds 3 tiles");
        assertRefused(map(3, 1, packed(compression, new byte[1 << 20])), "more than the 3 tiles");
        assertRefused(map(3, 1, packed(compression, new byte[13])), "middle of a tile");
    }

    @Test
    void tileNumbersMayHaveAPoint() {
        assertThat(picture(read(map(3, 1, layer("walls", "10.0,0.00,100"))))).isEqualTo("#.#");
        assertRefused(map(1, 1, layer("walls", "1.50")), "'1.50'");
    }

    @Test
    void tilesMayBeElements() {
        assertThat(picture(read(map(2, 1, "<layer name='walls'><data><tile/><tile gid='7'/></data></layer>"))))
                .isEqualTo(".#");
    }

    @Test
    void anInfiniteJsonMapIsTheBoxAroundItsTiles() {
        GameMap map = read(JSON);
        assertThat(picture(map)).isEqualTo("4# ..");
        assertThat(List.of(map.originX(), map.originY())).containsExactly(-15, 5);
        assertThat(map.layers()).containsExactly(new GameMap.Layer("a/b", true, 4), new GameMap.Layer("a/c", false, 1));
        assertThat(map.points("way"))
                .extracting(point -> point.x() + "," + point.y())
                .containsExactly("0,0", "1,1");
    }

    @Test
    void tilesetsAndTemplatesAreFoundInAJar() throws IOException {
        Map<String, String> files = Map.of(
                "maps/a.tmx",
                map(
                        3,
                        2,
                        "<tileset firstgid='5' source='../sets/b.tsj'/>",
                        layer("ground", "6,5,5,5,5,5"),
                        Tmx.objects(
                                "things",
                                "<object template='../parts/rock.tx' x='20' y='20'/>",
                                "<object template='../parts/guard.tj' name='Ann' x='15' y='5'>"
                                        + Tmx.property("hp", "9") + "</object>")),
                "sets/b.tsj",
                "{\"tilewidth\":10,\"tileheight\":10,\"tiles\":[{\"id\":1,\"properties\":[{\"name\":\"collides\",\"value\":true}]}]}",
                "parts/rock.tx",
                "<template><tileset firstgid='1' source='../sets/b.tsj'/><object gid='2' width='10' height='10'/></template>",
                "parts/guard.tj",
                "{\"type\":\"template\",\"object\":{\"type\":\"guard\",\"point\":true,\"properties\":{\"hp\":1,\"shy\":true}}}");
        Path jar = folder.resolve("game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            GameMap map = READER.read(Source.resource("maps/a.tmx"));
            assertThat(picture(map)).isEqualTo("#.. ..#");
            assertThat(map.point("guard"))
                    .isEqualTo(new GameMap.Point("Ann", "guard", 1, 0, Map.of("hp", "9", "shy", "true")));
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Test
    void faultsAreNamedAndLocated() {
        String good = map(2, 1, layer("walls", "1,0"));
        assertRefused(good.replace("orthogonal", "triangular"), "'triangular'");
        assertRefused(good.replace("orthogonal", "Isometric"), "did you mean 'isometric'?");
        assertRefused(good.replace("width='2'", "width='2000000000'"), "level:1", "2000000000 by 1");
        assertRefused(good.replace("name=", "width='1' name="), "level:2", "the map's is 2");
        assertRefused(good.replace("1,0", "1,x"), "level:2", "'x'");
        assertRefused(good.replace("csv", "hex"), "'hex' is unknown");
        assertRefused(good.replace("tilewidth='10'", "tilewidth='0'"), "tilewidth is 0");
        assertRefused(map(2, 1, "<tileset firstgid='1' source='gone.tsx'/>"), "level:2", "'gone.tsx' is missing");
        assertRefused(map(2, 1, Tmx.objects("a", "<object template='gone.tx'/>")), "'gone.tx' is missing");
        assertRefused(map(2, 1, "<group>".repeat(10_000)), "nest");
        assertRefused(map(8192, 8192, layer("a", "").repeat(5)), "tiles in all");
        assertRefused(Tmx.tileset(), "holds a 'tileset'");
        assertRefused("{\"name\": \"a package\"}", "not a Tiled map");
        assertRefused("{\"a\":".repeat(10_000), "nests");
        assertRefused(
                JSON.replace(
                        "\"chunks\": [", "\"chunks\": [{\"x\":900000,\"y\":0,\"width\":1,\"height\":1,\"data\":[1]},"),
                "900016 by");
    }

    @Test
    void nothingOutsideTheXmlIsLoaded() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.txt"), "1,0");
        assertRefused(
                "<!DOCTYPE map [<!ENTITY tiles SYSTEM '" + outside.toUri() + "'>]>"
                        + map(2, 1, layer("walls", "&tiles;")),
                "XML entity");
        // The file is no DTD, so loading it as one would fail.
        assertThat(picture(read("\n<?xml version='1.0'?><!DOCTYPE map SYSTEM '" + outside.toUri() + "'>"
                        + map(2, 1, layer("walls", "1,0")))))
                .isEqualTo("#.");
    }

    @Test
    void damageOnlyEverGivesAFormatException() throws IOException {
        String xml = map(
                3,
                1,
                Tmx.tileset(
                        Tmx.tile(0, Tmx.objects("", "<object x='1' y='1'><polygon points='0,0 5,0 5,5'/></object>"))),
                packed("zlib", new byte[12]),
                Tmx.objects("walls", "<object gid='1' x='5' y='10' rotation='30'/>"));
        Random random = new Random(1);
        int refused = 0;
        for (String good : List.of(xml, JSON)) {
            for (int length = 0; length < good.length(); length += 3) {
                assertRefused(good.substring(0, length), "level");
            }
            for (int trial = 0; trial < 500; trial++) {
                char[] text = good.toCharArray();
                text[random.nextInt(text.length)] = "0-9e,[{\"x ".charAt(random.nextInt(10));
                try {
                    read(new String(text));
                } catch (FormatException expected) {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(300);
    }
}
