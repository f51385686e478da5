package dev.wits.formats.map;

import static dev.wits.formats.map.Maps.READER;
import static dev.wits.formats.map.Tmx.layer;
import static dev.wits.formats.map.Tmx.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wits.formats.Source;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.ReachField;
import dev.wits.nav.hex.HexPathFinder;
import dev.wits.nav.hex.HexReachField;
import dev.wits.nav.hex.HexSpace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StaggeredMapTest {
    private static final int ROUNDS = Integer.getInteger("wits.seeds", 200);

    /** A kind of map, and where Tiled's renderer draws its tiles. */
    private record Kind(String orientation, String axis, String index) {
        int side() {
            return orientation.equals("hexagonal") ? 12 : 0;
        }

        double[] center(int column, int row) {
            boolean shifted = Math.floorMod(axis.equals("x") ? column : row, 2) == (index.equals("odd") ? 1 : 0);
            return axis.equals("x")
                    ? new double[] {column * (32 + side()) / 2.0 + 16, row * 28 + (shifted ? 28 : 14)}
                    : new double[] {column * 32 + (shifted ? 32 : 16), row * (28 + side()) / 2.0 + 14};
        }

        String map(int width, int height, String... parts) {
            return "<map orientation='%s' staggeraxis='%s' staggerindex='%s' hexsidelength='12' width='%d' height='%d'"
                            .formatted(orientation, axis, index, width, height)
                    + " tilewidth='32' tileheight='28'>\n<tileset firstgid='1' tilewidth='32' tileheight='28'/>\n"
                    + String.join("\n", parts) + "\n</map>";
        }

        String point(int column, int row, double right, double down) {
            double[] at = center(column, row);
            return "<object name='%d,%d' x='%s' y='%s'/>".formatted(column, row, at[0] + right, at[1] + down);
        }
    }

    static Stream<Kind> kinds() {
        return Stream.of("hexagonal", "staggered")
                .flatMap(orientation -> Stream.of("x", "y")
                        .flatMap(axis -> Stream.of("odd", "even").map(index -> new Kind(orientation, axis, index))));
    }

    private static List<Integer> tileOf(GameMap map, int x, int y) {
        return List.of(
                map.originX()
                        + map.stagger().map(stagger -> stagger.column(x, y)).orElse(x),
                map.originY() + map.stagger().map(stagger -> stagger.row(x, y)).orElse(y));
    }

    private static List<List<Integer>> wallsOf(GameMap map) {
        List<List<Integer>> walls = new ArrayList<>();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                Stagger stagger = map.stagger().orElse(null);
                if (map.symbol(x, y) == '#'
                        && (stagger == null || stagger.contains(stagger.column(x, y), stagger.row(x, y)))) {
                    walls.add(tileOf(map, x, y));
                }
            }
        }
        return walls;
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void anInfiniteMapThatStartsOnAnyLineHasItsTilesAndObjectsWhereTiledDrawsThem(Kind kind) {
        for (int corner = 0; corner < 4; corner++) {
            int left = -3 + corner % 2;
            int top = -2 + corner / 2;
            List<String> points = new ArrayList<>();
            for (int i = 0; i < 12; i++) {
                points.add(kind.point(left + i % 4, top + i / 4, i % 3 * 7 - 7, i % 2 * 12 - 6));
            }
            String chunk =
                    "<chunk x='%d' y='%d' width='4' height='3'>1,0,0,0,0,0,1,0,0,0,0,1</chunk>".formatted(left, top);
            GameMap map = Maps.read(kind.map(9, 9, layer("walls", chunk), objects("things", String.join("", points)))
                    .replace("<map ", "<map infinite='1' "));
            assertThat(wallsOf(map))
                    .containsExactlyInAnyOrder(
                            List.of(left, top), List.of(left + 2, top + 1), List.of(left + 3, top + 2));
            assertThat(map.points()).hasSize(12);
            for (GameMap.Point point : map.points()) {
                List<Integer> tile = tileOf(map, point.x(), point.y());
                assertEquals(point.name(), tile.get(0) + "," + tile.get(1));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void neighborsAreThoseOnTiledsScreenAndHexagonsKeepTheirCentersWithYUp(Kind kind) {
        for (int height = 4; height <= 5; height++) {
            GameMap map = Maps.read(kind.map(5, height, objects("walls", kind.point(2, 1, 0, 0))));
            Distances steps = stepsFrom(map, 2, 1);
            double[] from = kind.center(2, 1);
            double bottom = Math.max(kind.center(0, height - 1)[1], kind.center(1, height - 1)[1]) + 14;
            for (int cell = 0; cell < 5 * height; cell++) {
                int x = cell % 5;
                int y = cell / 5;
                double[] at = kind.center(x, y);
                double across = Math.abs(at[0] - from[0]);
                double down = Math.abs(at[1] - from[1]);
                if (map.stagger().isPresent()) {
                    assertEquals(across == 16 && down == 14, steps.at(x, y) == 1);
                    assertEquals(
                            (across == 32 && down == 0) || (across == 0 && down == 28), steps.at(x, y) == Math.sqrt(2));
                } else {
                    assertEquals(across + down > 0 && Math.hypot(across, down) <= 32, steps.at(x, y) == 1);
                    HexSpace world = HexSpace.yUp(map.hexGrid(), 1)
                            .withCellSize(map.cellWidth(), map.cellHeight(), map.hexSide());
                    assertEquals(at[0], world.worldX(x, y), 1e-9);
                    assertEquals(bottom - at[1], world.worldY(x, y), 1e-9);
                    assertEquals(
                            bottom - from[1], map.object("2,1").center(world).y(), 1e-3);
                }
            }
        }
    }

    private interface Distances {
        double at(int column, int row);
    }

    private static Distances stepsFrom(GameMap map, int column, int row) {
        if (map.stagger().isEmpty()) {
            return new HexReachField(map.hexGrid()).setSource(column, row).fillWithin(9)::distance;
        }
        Stagger stagger = map.stagger().orElseThrow();
        ReachField reach = new ReachField(map.grid())
                .setSource(stagger.x(column, row), stagger.y(column, row))
                .fillWithin(9);
        return (x, y) -> reach.distance(stagger.x(x, y), stagger.y(x, y));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void offsetsShapesAndTileObjectsBlockTheCellsUnderThem(Kind kind) {
        double[] one = kind.center(0, 0);
        double[] other = kind.center(1, 1);
        String moved = layer("walls", "1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0")
                .replace(
                        "<layer ",
                        "<layer offsetx='%s' offsety='%s' ".formatted(other[0] - one[0] + 2, other[1] - one[1]));
        double[] rock = kind.center(3, 0);
        double[] tree = kind.center(2, 3);
        GameMap map = Maps.read(kind.map(
                4,
                4,
                moved,
                objects(
                        "obstacles",
                        "<object x='%s' y='%s' width='10' height='10'/>".formatted(rock[0] - 5, rock[1] - 5),
                        "<object gid='1' x='%s' y='%s' width='32' height='60'/>"
                                .formatted(tree[0] - 16, tree[1] + 14))));
        assertThat(wallsOf(map)).containsExactlyInAnyOrder(List.of(1, 1), List.of(3, 0), List.of(2, 3));
    }

    private static final String HEXES_IN_JSON = """
            {"type": "map", "orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "even", "hexsidelength": 12,
             "width": 4, "height": 2, "tilewidth": 32, "tileheight": 28, "infinite": false,
             "tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 28, "tiles": [
               {"id": 0, "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 32, "height": 28}]}},
               {"id": 1, "properties": [{"name": "cost", "value": 3}]}]}],
             "layers": [{"type": "tilelayer", "name": "land", "offsetx": 0, "data": [0, 1, 0, 2, 0, 0, 0, 0]},
               {"type": "objectgroup", "name": "things", "objects": [
                 {"id": 1, "type": "door", "x": 44, "y": 30, "width": 8, "height": 8, "rotation": 0},
                 {"id": 2, "type": "jump", "x": 32, "y": 14, "polyline": [{"x": 0, "y": 0}, {"x": 80, "y": 20}]}]}]}
            """;

    @Test
    void aHexagonalMapInJsonBringsCostsDoorsAndLinks() {
        GameMap map = Maps.read(READER.withDoors("door").withLinks("jump"), HEXES_IN_JSON);
        assertThat(map.hexGrid()).hasToString(" . # . 3\n. . . .\n");
        HexSpace space = HexSpace.yUp(map.hexGrid(), 2).withOrigin(5, 5);
        map.addDoors(space);
        assertThat(map.hexGrid().isSolid(1, 1)).isTrue();
        assertThat(new HexPathFinder(map.hexGrid()).find(0, 0, 3, 1).cost()).isEqualTo(7);
        map.addLinks(space);
        assertThat(new HexPathFinder(map.hexGrid()).find(0, 0, 3, 1).toString()).endsWith("0,0 (jump) 3,1");
        assertThatThrownBy(map::grid).hasMessageContaining("this map is hexagonal");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> map.addDoors(GridSpace.yUp(new Grid(4, 2), 1)))
                .withMessageContaining("another shape");
    }

    @Test
    void aStaggerThatCannotBeDrawnIsRefusedWithItsLine() {
        String good = new Kind("hexagonal", "y", "odd").map(2, 2);
        Maps.assertRefused(good.replace("axis='y'", "axis='z'"), "level:1", "staggeraxis 'z'");
        Maps.assertRefused(good.replace("'odd'", "'od'"), "staggerindex 'od'", "odd");
        Maps.assertRefused(good.replace("'12'", "'40'"), "hexsidelength is 40", "tileheight, 28");
        Maps.assertRefused(new Kind("staggered", "y", "odd").map(30000, 2), "needs a grid of 30001 by");
        assertThatThrownBy(() -> Maps.read(READER.withCellsPerTile(2), good)).hasMessageContaining("--cells-per-tile");
    }

    @Test
    void damagedMapsEndInAResultOrALocatedError() {
        MapReader reader = READER.withDoors("door").withLinks("jump");
        Maps.assertSurvivesDamage(reader, "hexes.tmj", HEXES_IN_JSON, ROUNDS);
        Kind kind = new Kind("staggered", "x", "even");
        String chunk = "<chunk x='-3' y='5' width='2' height='2'>1,0,0,1</chunk>";
        String text = kind.map(2, 2, layer("walls", chunk), objects("walls", "<object gid='1' x='9' y='150'/>"))
                .replace("<map ", "<map infinite='1' ")
                .replace("<layer ", "<layer offsetx='3' offsety='4' ");
        Maps.assertSurvivesDamage(reader, "diamonds.tmx", text, ROUNDS);
        Maps.assertSurvivesDamage(reader, "hexes.tmx", text.replace("staggered", "hexagonal"), ROUNDS);
    }

    @Test
    void everyTileOfARealMapsLayerBlocksOneCell() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Maps.shared("formats/tiled-hex"))) {
            files = all.filter(file -> file.toString().endsWith(".tmx")).toList();
        }
        assertThat(files).hasSize(6);
        for (Path file : files) {
            GameMap.Layer first = READER.read(Source.file(file)).layers().get(0);
            GameMap map = READER.withLayers(first.name()).read(Source.file(file));
            assertThat(Maps.walls(map)).as("%s", file).isEqualTo(first.count());
        }
    }
}
