package dev.wits.formats.map;

import static dev.wits.formats.map.Maps.READER;
import static dev.wits.formats.map.Maps.assertRefused;
import static dev.wits.formats.map.Maps.picture;
import static dev.wits.formats.map.Maps.read;
import static dev.wits.formats.map.Tmx.layer;
import static dev.wits.formats.map.Tmx.map;
import static dev.wits.formats.map.Tmx.objects;
import static dev.wits.formats.map.Tmx.property;
import static dev.wits.formats.map.Tmx.tile;
import static dev.wits.formats.map.Tmx.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What blocks in a Tiled map, and where. */
class TiledWallsTest {
    /** Its first tile has a shape over its top-right quarter. */
    private static final String QUARTER = tileset(tile(0, objects("", "<object x='5' y='0' width='5' height='5'/>")));

    @Test
    void aMapThatDoesNotSayStillListsItsLayers() {
        String text = map(2, 1, layer("ground", "1,1"), "<group name='town'>", layer("trees", "0,1"), "</group>");
        assertThat(read(text).layers()).extracting(GameMap.Layer::name).containsExactly("ground", "town/trees");
        assertRefused(text, "--layer", "'town/trees'");
        for (String name : new String[] {"town/trees", "trees", "town", "Trees"}) {
            assertThat(picture(read(READER.withLayers(name), text))).isEqualTo(".#");
        }
        assertThatThrownBy(() -> read(READER.withLayers("grund"), text)).hasMessageContaining("did you mean 'ground'?");
    }

    @Test
    void namedLayersReplaceWhatTheMapSays() {
        String text = map(3, 1, QUARTER, layer("Collision Layer", "2,0,0"), layer("a", "0,1,0"), layer("b", "0,0,2"));
        assertThat(picture(read(text))).isEqualTo("##.");
        assertThat(picture(read(READER.withLayers("b"), text))).isEqualTo("..#");
    }

    @Test
    void propertiesGiveWallsAndCosts() {
        String text = map(
                6,
                1,
                tileset(
                        tile(0, property("collides", "true")),
                        tile(1, property("collides", "false")),
                        tile(2, property("Walkable", "false")),
                        tile(3, property("cost", "3")),
                        tile(4, property("deep", "")),
                        tile(5, property("cost", "9"))),
                layer("ground", "1,2,3,4,5,0"),
                objects(
                        "mud",
                        "<object x='50' y='0' width='10' height='10'>" + property("cost", "2.0") + "</object>",
                        "<object gid='6' x='10' y='10'/>"));
        assertThat(picture(read(text))).isEqualTo("#.#3.2");
        assertThat(picture(read(READER.withWallProperty("deep"), text))).isEqualTo("...3#2");
        assertThatThrownBy(() -> read(READER.withWallProperty("depe"), text)).hasMessageContaining("'depe'");
        assertRefused(text.replace("value='3'", "value='-3'"), "level:2", "cannot cost '-3'");
    }

    @ParameterizedTest
    @CsvSource({"0,.# ..", "8,#. ..", "4,.. .#", "C,.. #.", "2,.. #.", "A,.. .#", "6,#. ..", "1,.# .."})
    void collisionShapesFlipWithTheirTile(String flags, String expected) {
        long gid = Long.parseLong(flags, 16) << 28 | 1;
        assertThat(picture(read(READER.withCellsPerTile(2), map(1, 1, QUARTER, layer("a", "" + gid)))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    <object x='10' y='10' width='20' height='10'/>                            | .... .##. .... ....
                    <object x='20' y='10' width='20' height='10' rotation='90'/>              | .... .#.. .#.. ....
                    <object x='7' y='7' width='26' height='26'><ellipse/></object>            | .##. #### #### .##.
                    <object x='0' y='0'><polygon points='0,0 30,0 0,30'/></object>            | ###. ##.. #... ....
                    <object x='5' y='5'><polyline points='0,0 20,0 20,20'/></object>          | ###. ..#. ..#. ....
                    <object x='0' y='20' width='30'/>                                         | .... .... ###. ....
                    <object x='-900' y='30' width='910' height='900'/>                        | .... .... .... #...
                    <object x='5' y='5'><point/></object>                                     | .... .... .... ....
                    <object gid='2' x='10' y='30' width='10' height='20'/>                    | .... .#.. .#.. ....
                    <object gid='1' x='0' y='40' width='40' height='40'/>                     | ..## ..## .... ....
                    <object gid='2147483649' x='0' y='20' width='20' height='20' rotation='90'/> | .... .... .#.. ....
                    """)
    void objectsBlockWhatTheyOverlap(String object, String expected) {
        assertThat(picture(read(map(4, 4, QUARTER, objects("walls", object))))).isEqualTo(expected);
    }

    @Test
    void offsetsAlignmentAndLargeTilesMoveShapes() {
        String box = "<object width='10' height='10'/>";
        assertThat(picture(read(map(
                        3,
                        1,
                        "<group offsetx='10'>",
                        objects("walls", box).replace("name=", "offsetx='10' name="),
                        "</group>"))))
                .isEqualTo("..#");
        assertThat(picture(read(map(2, 2, QUARTER.replace("'10'", "'20'"), layer("a", "0,0,1,0")))))
                .isEqualTo("#. ..");
        assertThat(picture(read(map(
                        2,
                        2,
                        QUARTER.replace("firstgid", "objectalignment='topleft' firstgid"),
                        objects("a", "<object gid='1' x='10' y='10'/>")))))
                .isEqualTo(".. .#");
    }

    @Test
    void aShapeThatSlipsOverItsTileLeavesTheNeighborsOpen() {
        String slipped = tileset(tile(0, objects("", "<object x='-0.2' y='0.1' width='11' height='10'/>")));
        String text = map(3, 2, slipped, layer("a", "0,1,0,0,0,0"));
        assertThat(picture(read(text))).isEqualTo(".#. ...");
        assertThat(picture(read(text.replace("'11'", "'14'")))).isEqualTo(".## ...");
    }

    @Test
    void anyPropertyOrShapeNameThatBlocksCounts() {
        String text = map(
                3,
                1,
                tileset(tile(0, property("isWall", "false") + property("solid", "true"))),
                layer("a", "1,0,0"),
                objects("things", "<object name='Wall 2' x='20' width='10' height='10'/>"));
        assertThat(picture(read(text))).isEqualTo("#.#");
    }

    @Test
    void aMapMayHaveCostsAndNoWalls() {
        String text = map(2, 1, tileset(tile(0, property("cost", "3"))), layer("a", "1,2"));
        assertRefused(text, "--layer ''");
        assertThat(picture(read(READER.withLayers(""), text))).isEqualTo("3.");
    }

    @Test
    void tilesetsInsideTheEditorAreNotLookedFor() {
        String automap = "<tileset firstgid='1' source=':/automap-tiles.tsx'/>";
        assertThat(picture(read(map(2, 1, automap, layer("walls", "0,1"))))).isEqualTo(".#");
    }

    @Test
    void sensorsAndCharactersDoNotBlock() {
        GameMap map = read(map(
                3,
                1,
                QUARTER,
                objects("cast", "<object name='hero' gid='1' x='0' y='10'/>", "<object gid='1' x='10' y='10'/>"),
                objects("walls", "<object x='20' width='9' height='9'>" + property("isSensor", "true") + "</object>")));
        assertThat(picture(map)).isEqualTo(".#.");
        assertThat(map.points()).extracting(GameMap.Point::name).containsExactly("hero");
    }

    @Test
    void isometricObjectsAreMeasuredInTileHeights() {
        GameMap map = read(map(
                        3,
                        2,
                        objects("walls", "<object x='20' y='0' width='10' height='20'/>"),
                        objects("cast", "<object name='hero' gid='1' x='20' y='20'/>"))
                .replace("orthogonal", "isometric")
                .replace("tilewidth='10'", "tilewidth='20'"));
        assertThat(picture(map)).isEqualTo("..# ..#");
        assertThat(map.point("hero")).extracting("x", "y").containsExactly(1, 1);
    }

    @Test
    void realGamesSayWhatBlocks() {
        GameMap village = READER.read(Source.file(Maps.shared("formats/tiled/masamune/village.tmx")));
        GameMap.Point player = village.point("Player");
        assertThat(village.wallRule()).contains("collision shapes");
        assertThat(village.grid().isBlocked(player.x(), player.y())).isFalse();
        assertThat(village.grid().hasCosts())
                .as("its 'cost' is the price of an item")
                .isFalse();
        assertThat(READER.read(Source.file(Maps.shared("formats/tiled/quillys-adventure/map1.tmx")))
                        .wallRule())
                .isEqualTo("layer 'collision'");
    }
}
