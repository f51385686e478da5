package dev.wits.formats.map;

import static dev.wits.formats.map.Maps.READER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.motion.Point;
import dev.wits.nav.Door;
import dev.wits.nav.GridSpace;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LdtkTest {
    private static final Source CAVES = Source.resource("maps/caves.ldtk");

    private static String picture(MapReader reader) {
        return Maps.picture(reader.read(CAVES));
    }

    private static void assertRefused(MapReader reader, String... parts) {
        assertThatThrownBy(() -> reader.read(CAVES))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll(parts);
    }

    @Test
    void everyValueButZeroBlocksUnlessSomeAreNamed() {
        assertThat(picture(READER)).isEqualTo(".#.. .##.");
        assertThat(picture(READER.withLayers("collisions").withWalls("1"))).isEqualTo(".#.. ....");
        assertThat(picture(READER.withWalls("12"))).isEqualTo(".... ..#.");
        assertThat(picture(READER.withWalls("21"))).isEqualTo(".#.. .#..");
        assertThat(picture(READER.withWalls("Rock, 12"))).isEqualTo(".#.. ..#.");
        assertThat(picture(READER.withWalls("0"))).isEqualTo("#.## #..#");
        assertThat(picture(READER.withCost("wet", 4))).isEqualTo(".#.. .44.");
        assertThat(picture(READER.withCost('2', 5))).isEqualTo(".#.. .5#.");
        assertThat(picture(READER.withLayers("Trees", "Things"))).isEqualTo("#.## #...");
        assertThat(picture(READER.withLayers(""))).isEqualTo(".... ....");
        assertThat(READER.withWalls("rock,water").read(CAVES).wallRule())
                .isEqualTo("values 1 and 2 of layer 'Collisions'");
    }

    @Test
    void gridsOfTwoCellSizesMeetInTheCellsThatDivideBoth() {
        GameMap map = READER.withCost("mud", 3).read(CAVES);
        assertThat(map.cellWidth()).isEqualTo(8);
        assertThat(map.grid().isBlocked(2, 0) && map.grid().cost(2, 0) == 3).isTrue();
        assertThat(Maps.picture(map)).isEqualTo("33##.... 33##.... 33####.. ..####..");
        assertThat(picture(READER.withCost("Ground/1", 3))).isEqualTo(Maps.picture(map));
        assertThat(map.point("Hero").properties()).containsEntry("patrol", "1,1\n7,3");
    }

    @Test
    void entitiesArePointsShapesDoorsAndLinks() {
        GameMap map = READER.withDoors("door").withLinks("pad").read(CAVES);
        assertThat(map.point("Hero"))
                .isEqualTo(new GameMap.Point("Hero", "Hero", 0, 1, Map.of("life", "3", "patrol", "0,0\n3,1")));
        GridSpace space = GridSpace.yDown(map.grid(), 16);
        assertThat(map.object("Hero").corners(space)).contains(Point.of(2, -8), Point.of(14, 32));
        Shape pad = map.object("Pad").shape(space);
        assertThat(List.of(pad.contains(8, 1), pad.contains(1, 1))).containsExactly(true, false);
        assertThat(map.addDoors(space).values()).map(Door::state).containsExactly(Door.State.SHUT);
        map.addLinks(space);
        assertThat(new PathFinder(map.grid()).find(0, 1, 3, 0).toString()).endsWith("0,1 0,0 (pad) 3,0");
    }

    @Test
    void levelsAreFoundInEveryWorld() {
        assertThat(READER.read(CAVES).levels()).containsExactly("Above/Gate", "Below/Gate", "Deep");
        assertThat(picture(READER.withLevel("below/gate"))).isEqualTo("#.");
        assertThat(READER.withLevel("g2").read(CAVES).level()).isEqualTo("Below/Gate");
        assertRefused(READER.withLevel("Gate"), "2 levels are named 'Gate'", "Below/Gate");
        assertRefused(READER.withLevel("Dep"), "no level 'Dep'", "Deep");
    }

    @Test
    void mistakesAreLocated() {
        assertRefused(READER.withLevel("Deep"), "caves.ldtk:30:", "level 'Deep' is missing", "maps/caves/Deep.ldtkl");
        assertRefused(READER.withLayers("Colisions"), "no layer 'Colisions'", "Collisions");
        assertRefused(READER.withWalls("7"), "no value of the layer 'Collisions'", "12");
        assertRefused(READER.withWalls("rock").withCost('1', 2), "both a wall and a cost");
        assertThatThrownBy(() -> Maps.read(READER.withLevel("a"), "#.#")).hasMessageContaining("leave out --level");
        String text = CAVES.text(1 << 20);
        assertThat(READER.read(Source.ofText("a.ldtk", "// By hand\n" + text)).width())
                .isEqualTo(4);
        assertThatThrownBy(() -> READER.read(Source.ofText("a.ldtk", "// By hand")))
                .hasMessageContaining("only comments");
        Maps.assertRefused(text.replace("2, 12, 0]", "2, 12]"), "level:22:", "7 values for its 4 by 2 cells");
        Maps.assertRefused(text.replace("2, 12, 0]", "2, -4, 0]"), "level:22:", "'-4'");
        Maps.assertRefused(text.replace("\"pxWid\": 60", "\"pxWid\": 9000000"), "level:12:", "562500 by 2");
    }

    @Test
    void damagedProjectsEndInAResultOrALocatedError() {
        MapReader reader = READER.withDoors("door").withLinks("pad").withCost("mud", 2);
        Maps.assertSurvivesDamage(reader, "caves.ldtk", CAVES.text(1 << 20), Integer.getInteger("wits.seeds", 400));
    }

    @Test
    void everyLevelOfTheEditorsSamplesHasTheWallsAndEntitiesThatItsFileLists() throws IOException {
        int levels = 0;
        for (String name :
                List.of("SeparateLevelFiles", "Test_file_for_API_showing_all_features", "Typical_TopDown_example")) {
            Path file = Maps.shared("formats/ldtk/" + name + ".ldtk");
            List<String> names = READER.read(Source.file(file)).levels();
            List<String> texts = new ArrayList<>(List.of(Files.readString(file).split("\"layerInstances\"", -1)));
            for (int i = 0; i < names.size(); i++, levels++) {
                Path own = file.resolveSibling(name).resolve(names.get(i) + ".ldtkl");
                String text = Files.exists(own) ? Files.readString(own) : texts.get(i + 1);
                checkLevel(READER.withLevel(names.get(i)), Source.file(file), text);
                if (Files.exists(own)) {
                    checkLevel(READER, Source.file(own), text);
                }
            }
        }
        assertThat(levels).isEqualTo(10);
    }

    private static void checkLevel(MapReader reader, Source source, String text) {
        Matcher grid = Pattern.compile("(?s)\"(\\w+)\",\\s*\"__type\": \"IntGrid\".*?\"intGridCsv\": \\[(.*?)]")
                .matcher(text);
        GameMap map = reader.read(source);
        while (grid.find()) {
            map = reader.withLayers(grid.group(1)).read(source);
            assertEquals(
                    grid.group(2).replaceAll("[1-9]\\d*", "#").replace('0', '.').replaceAll("[,\\s]", ""),
                    Maps.picture(map).replace(" ", ""));
        }
        int scale = (int) (16 / map.cellWidth());
        assertThat(map.points().stream().map(point -> point.x() / scale + "," + point.y() / scale))
                .containsExactlyElementsOf(Pattern.compile("\"__grid\": \\[(.*?)]")
                        .matcher(text)
                        .results()
                        .map(match -> match.group(1))
                        .toList());
    }
}
