package dev.wits.formats.map;

import static dev.wits.formats.map.Maps.READER;
import static dev.wits.formats.map.Maps.picture;
import static dev.wits.formats.map.Maps.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.Source;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kinds of ground: classes in Tiled, names in LDtk, and letters in a text map of hexagons. */
class TerrainTest {
    private static final MapReader HEXAGONS = READER.withHexLayout(HexLayout.ODD_ROWS);

    private static String land(String orientation, int offset) {
        return """
                <map orientation='%s' staggeraxis='y' staggerindex='odd' hexsidelength='8' width='4' height='2'
                     tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16'>
                <tile id='1' type='forest'><properties><property name='cost' value='2'/></properties></tile>
                <tile id='2' class='deep water'><properties><property name='walkable' value='false'/></properties></tile>
                </tileset><tileset firstgid='9' class='road' tilewidth='16' tileheight='16'/>
                <layer name='ground' offsetx='%d'><data encoding='csv'>1,2,3,2,2,2147483651,1,1</data></layer>
                <layer name='above'><data encoding='csv'>0,0,0,9,1,0,0,0</data></layer></map>
                """.formatted(orientation, offset);
    }

    private static List<String> types(GameMap map, int y) {
        return IntStream.range(0, map.width()).mapToObj(x -> map.tileType(x, y)).toList();
    }

    @Test
    void aCellHasTheClassOfItsUppermostTileThatHasOne() {
        GameMap map = read(land("orthogonal", 0));
        assertThat(types(map, 0)).containsExactly("", "forest", "deep water", "road");
        assertThat(types(map, 1)).containsExactly("forest", "deep water", "", "");
        assertThat(map.tileType("ground", 3, 0)).isEqualTo("forest");
        assertThatThrownBy(() -> map.tileType("grund", 0, 0)).hasMessageContaining("'ground'");
        assertThatThrownBy(() -> map.tileType(4, 0)).hasMessageContaining("off the 4 by 2 map");
        assertThat(read("#.").tileType(0, 0)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"orthogonal", "isometric", "staggered", "hexagonal"})
    void classesLieWhereTheirCostsDo(String orientation) {
        boolean square = orientation.equals("orthogonal");
        GameMap map = read(READER.withWalls("").withCellsPerTile(square ? 2 : 1), land(orientation, square ? 8 : 16));
        int forests = 0;
        for (int cell = 0; cell < map.width() * map.height(); cell++) {
            int x = cell % map.width();
            int y = cell / map.width();
            double cost = map.hexLayout().isPresent()
                    ? map.hexGrid().cost(x, y)
                    : map.grid().cost(x, y);
            assertThat(map.tileType("ground", x, y).equals("forest")).isEqualTo(cost == 2);
            forests += cost == 2 ? 1 : 0;
        }
        assertThat(forests).isPositive();
    }

    @Test
    void wallsAndCostsCanBeGivenByClass() {
        String text = land("orthogonal", 0);
        assertThat(picture(read(text))).isEqualTo(".2#2 2#..");
        assertThat(picture(read(READER.withCost("Forest", 4).withCost("road", 3), text)))
                .isEqualTo(".4#3 4#..");
        assertThat(picture(read(READER.withCost("deep water", 9), text))).isEqualTo(".292 29..");
        assertThat(picture(read(READER.withWalls("forest"), text))).isEqualTo(".#.# #...");
        assertThat(picture(read(READER.withWalls("road, deep water"), text))).isEqualTo(".2## 2#..");
        assertThat(picture(read(READER.withLayers("ground").withCost("forest", 5), text)))
                .isEqualTo("#5#5 5###");
        String pond = "<objectgroup><object class='pond' x='32' y='16' width='32' height='16'/></objectgroup></map>";
        assertThat(picture(read(READER.withCost("pond", 7), text.replace("</map>", pond))))
                .endsWith("#77");
        assertThat(picture(read(READER.withWalls("pond"), text.replace("</map>", pond))))
                .endsWith(".##");
    }

    @Test
    void mistakesNameTheFlagAndTheMethod() {
        String text = land("orthogonal", 0);
        assertThatThrownBy(() -> read(READER.withCost("forrest", 4), text))
                .hasMessageContainingAll("--cost names 'forrest'", "'forest'", "(in Java, withCost)");
        assertThatThrownBy(() -> read(READER.withWalls("road").withCost("road", 4), text))
                .hasMessageEndingWith("(in Java, withWalls, withCost)");
        assertThatThrownBy(() -> read(HEXAGONS, text)).hasMessageEndingWith("(in Java, withHexLayout)");
        assertThatThrownBy(() -> read(READER.withCellsPerTile(2), "#."))
                .hasMessageEndingWith("withLayers, withWallProperty, withCellsPerTile)");
    }

    @Test
    void anLdtkCellHasTheNameOfItsValue() {
        GameMap level = READER.withLayers("Collisions").read(Source.resource("maps/caves.ldtk"));
        assertThat(types(level, 0)).containsExactly("mud", "rock", "", "");
        assertThat(types(level, 1)).containsExactly("", "water", "", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "T # f .\n . f # .\n. . . #\n",
                "\t\tT # f .  \r\n\r\n\t\t . f # .\r\n\t\t. . . #",
                "T#f.\n.f#.\n...#",
                "T#f.\n .f#.\n...#",
                "4 3\nT   #   f   .\n  .   f   #   .\n.   .   .   #",
                "T,#,f,.\n .,f,#,.\n.,.,.,#",
                "T # f .\n. f # .\n. . . #"
            })
    void aTextMapIsReadAsHexagonsHoweverItIsSpaced(String text) {
        GameMap map = read(HEXAGONS.withCost('f', 3), text);
        assertThat(map.hexGrid())
                .hasToString(
                        HexGrid.of(HexLayout.ODD_ROWS, ".#3.", ".3#.", "...#").toString());
        assertThat(map.symbol(1, 1)).isEqualTo('f');
        assertThat(map.point("T").x()).isZero();
        assertThat(map.warnings()).isEmpty();
    }

    @Test
    void hexagonsThatCouldBeMisreadAreQuestioned() {
        String even = " . # .\n. . #\n . . .";
        assertThat(read(even).warnings().toString()).contains("--hex-layout even_rows (in Java, withHexLayout)");
        assertThatThrownBy(() -> read(HEXAGONS, even)).hasMessageContaining("indented as even_rows");
        assertThatThrownBy(() -> read(HEXAGONS, "####\n#  #\n####")).hasMessageContaining("level:2: this row has 2");
        assertThatThrownBy(() -> read("#.").hexGrid()).hasMessageContaining("withHexLayout");
    }
}
