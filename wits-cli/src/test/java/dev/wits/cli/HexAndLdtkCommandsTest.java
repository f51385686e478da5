package dev.wits.cli;

import static dev.wits.cli.Run.wits;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class HexAndLdtkCommandsTest {
    @TempDir
    Path folder;

    /** Four columns and three rows, with walls at 1,0 and 1,1 and a flag on 3,0 where rows are shifted. */
    private Path map(String orientation, String axis) throws IOException {
        return Files.writeString(folder.resolve("map.tmx"), """
                <map orientation='%s' staggeraxis='%s' staggerindex='odd' hexsidelength='8' width='4' height='3'
                     tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16'/>
                <layer name='walls'><data encoding='csv'>0,1,0,0,0,1,0,0,0,0,0,0</data></layer>
                <objectgroup name='things'><object name='flag' x='57' y='9'/></objectgroup></map>
                """.formatted(orientation, axis));
    }

    @Test
    void hexagonsHaveRoutesFieldsAndSightInTiledsColumnsAndRows() throws IOException {
        Path map = map("hexagonal", "y");
        assertThat(wits("path", map, "--from", "0,0", "--to", "flag").succeeds().out())
                .startsWith("S # . G\n * # * .\n. * * .\n")
                .contains("cost 5, 5 steps");
        assertThat(wits("field", map, "--from", "0,0", "--within", 4, "--json")
                        .json()
                        .get("distances"))
                .hasToString("[[0,null,null,null],[1,null,4,null],[2,2,3,4]]");
        assertThat(wits("field", map, "--goal", "0,0").out()).startsWith("0 # 5 5\n 1 # 4 5\n2 2 3 4\n");
        assertThat(wits("sight", map, "--from", "0,0", "--radius", 1, "--json")
                        .json()
                        .at("/views/0/cells"))
                .hasToString("[[0,0],[1,0],[0,1]]");
        JsonNode json = wits("map", map, "--json").json();
        assertThat(json.get("layout").asString()).isEqualTo("odd_rows");
        assertThat(json.at("/objects/0/corners")).hasToString("[[57,9]]");
        wits("path", map, "--from", "0,0", "--to", "3,0", "--moves", 8).isRefused("--moves 8", "six neighbours");
        wits("path", map, "--from", "0,0", "--to", "3,0", "--wrap").isRefused("even number of rows");
    }

    @Test
    void shiftedColumnsArePrintedOnLinesOfTheirOwn() throws IOException {
        assertThat(wits("map", map("hexagonal", "x")).out()).startsWith(".   .\n  #   .\n.   .\n  #   .\n");
    }

    @Test
    void staggeredTilesAreSquaresThatShareEdgesAcrossRows() throws IOException {
        Path map = map("staggered", "y");
        assertThat(wits("field", map, "--from", "flag", "--moves", 4, "--json")
                        .json()
                        .get("distances"))
                .hasToString("[[null,null,2,0],[null,null,1,1],[null,null,2,2]]");
        JsonNode route =
                wits("path", map, "--from", "3,0", "--to", "3,2", "--json").json();
        assertThat(route.get("cost").asDouble()).isEqualTo(Math.sqrt(2));
        assertThat(route.get("points")).hasToString("[[3,0],[3,2]]");
        assertThat(wits("sight", map, "--from", "3,0", "--radius", 9, "--facing", 90, "--angle", 10, "--json")
                        .json()
                        .at("/views/0/cells"))
                .hasToString("[[3,0],[3,2]]");
        JsonNode json = wits("map", map, "--json").json();
        assertThat(Stream.of("/width", "/height", "/blocked", "/points/0/x", "/points/0/y", "/objects/0/corners")
                        .map(key -> json.at(key).toString()))
                .containsExactly("4", "3", "2", "3", "0", "[[57,9]]");
        wits("path", map, "--from", "0,0", "--to", "4,0").isRefused("off the 4 by 3 map");
    }

    @Test
    void aPictureHasEachHexagonInItsPlace() throws IOException {
        Path png = folder.resolve("route.png");
        wits("path", map("hexagonal", "y"), "--from", "0,0", "--to", "flag", "--png", png)
                .succeeds();
        BufferedImage image = ImageIO.read(png.toFile());
        // Centres are 40 pixels apart, inside a margin of 14.
        assertThat(image.getRGB(14 + 20, 14 + 23)).isEqualTo(PngPicture.START.getRGB());
        assertThat(image.getRGB(14 + 140, 14 + 23)).isEqualTo(PngPicture.GOAL.getRGB());
        assertThat(image.getRGB(14 + 120, 14 + 58)).isEqualTo(PngPicture.ROUTE.getRGB());
        assertThat(image.getRGB(14 + 95, 14 + 58)).isEqualTo(image.getRGB(14 + 60, 14 + 23));
    }

    @Test
    void anLdtkProjectListsItsLevelsAndRoutesBetweenEntities() {
        Path project = Run.shared("formats/ldtk/Typical_TopDown_example.ldtk");
        JsonNode json =
                wits("map", project, "--level", "World_Level_1", "--json").json();
        assertThat(json.get("levels")).hasToString("[\"World_Level_0\",\"World_Level_1\",\"World_Level_2\"]");
        assertThat(json.get("width").asInt()).isEqualTo(16);
        Run run = wits("path", project, "--from", "Player", "--to", "0,0", "--cost", "walls=9");
        assertThat(run.succeeds().err()).contains("'World_Level_0', the first of 3 levels");
        assertThat(wits("path", project, "--from", "Player", "--to", "0,0").out())
                .contains("0,0 cannot be reached from 10,10");
    }

    @Test
    void aTextMapIsReadAsHexagonsWhenItsLayoutIsGiven() throws IOException {
        Path map = Files.writeString(folder.resolve("land.txt"), "S # . G\n . # f .\n. . . .\n");
        assertThat(wits("path", map, "--hex-layout", "odd-rows", "--cost", "f=1.5", "--from", "S", "--to", "G")
                        .succeeds()
                        .out())
                .contains("cost 5.5");
        assertThat(wits("map", map, "--hex-layout", "odd_rows", "--json").json().get("layout"))
                .hasToString("\"odd_rows\"");
        assertThat(wits("map", map).succeeds().err()).contains("--hex-layout odd_rows");
        wits("map", map, "--hex-layout", "odd").isRefused("--hex-layout 'odd'", "odd_rows");
    }
}
