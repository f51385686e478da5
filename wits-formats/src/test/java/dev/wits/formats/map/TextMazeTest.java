package dev.wits.formats.map;

import static dev.wits.formats.map.Maps.READER;
import static dev.wits.formats.map.Maps.assertRefused;
import static dev.wits.formats.map.Maps.picture;
import static dev.wits.formats.map.Maps.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextMazeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "####\n#P..\n####",
                "XXXX\nX\nXXXX\n",
                "\n\n%%%%  \r\n%o.G\t\r\n%%%%\r\n\r\n",
                "\t\t####\n\t\t#P..\n\t\t####",
                "1111\n1P00\n1111",
                "1,1,1,1\n1, 0, 0, 0,\n1,1,1,1",
                "\"1\";\"1\";\"1\";\"1\"\n1;;;\n1;1;1;1",
                "#\t#\t#\t#\n#\t\t\t\n#\t#\t#\t#",
                " 1  1  1  1\n 1  0  2  0\n 1  1  1  1",
                "# # # #\n# . . .\n# # # #",
                "1,1,1,1\n,,,\n１,0,0,0\n1,1,1,1",
                "[\n  [1, 1, 1, 1],\n  [1, 0, 0, 0],\n  [1, 1, 1, 1]\n]",
                "{{1,1,1,1},\n {1,0,0,0},\n {1,1,1,1}};",
                "['#','#','#','#'],\n['#','.','.','.'],\n['#','#','#','#']",
                "[\n  \"####\",\n  \"#   \",\n  \"####\"\n];",
                "```text\n####\n#...\n####\n```",
                "3 4\n####\n#...\n####",
                "4 3\n1 1 1 1\n1 0 0 0\n1 1 1 1",
                "####\n\n# P\n\n####",
                "####\n#..X\n####",
                "####\n#123\n####",
                "████\n█\n████"
            })
    void aMazeReadsTheSameHoweverItWasTyped(String text) {
        assertThat(picture(read(text))).isEqualTo("#### #... ####");
    }

    @Test
    void spacesAreCells() {
        GameMap map = read("  # #\n\n#");
        assertThat(picture(map)).isEqualTo("..#.# ..... #....");
        assertThat(map.symbol(4, 2)).isEqualTo(' ');
        assertThat(picture(read("# # #\n# # #"))).isEqualTo("#.#.# #.#.#");
        assertThat(picture(read("11 11\n1P  1\n11 11"))).isEqualTo("##.## #...# ##.##");
        assertThat(picture(read("1 1 1\n1   1"))).isEqualTo("#.#.# #...#");
        assertThat(picture(read("  S\n## ##\n00000"))).isEqualTo("..... ##.## .....");
        assertThat(picture(read("S...\n...G"))).isEqualTo(".... ....");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"#X#\nX.X\n#X#", "*****\n*..X*\n*****", "+--+\n|  |\n+--+", "1191\n1991\n1111", "OOO\nO.O\nOOO"})
    void unclearWallsAreAskedFor(String text) {
        assertRefused(text, "unclear", "--walls");
    }

    @Test
    void theSuggestedWallsAreAllThatAreNotMarkers() {
        assertRefused("+---+\n|P G|\n+---+", "--walls '-+|'");
        assertRefused("P.O.G", "--walls '#'");
    }

    @Test
    void wallsAndCostsCanBeNamed() {
        assertThat(picture(read(READER.withWalls("+-|").withCost('~', 3), "+--+\n|~#|")))
                .isEqualTo("#### #3.#");
        assertThat(picture(read(READER.withCost('1', 4), "#111\n#111"))).isEqualTo("#444 #444");
        assertThat(picture(read(READER.withCost(',', 3), ".,#\n,.,"))).isEqualTo(".3# 3.3");
        assertThatThrownBy(() -> read(READER.withWalls("#").withCost('#', 2), "#."))
                .hasMessageContaining("both");
        assertThatThrownBy(() -> read(READER.withLayers("a"), "#.")).hasMessageContaining("leave out --layer");
        assertThatThrownBy(() -> READER.withCost('~', 0)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void lettersArePoints() {
        GameMap map = read("#####\n#G.PG");
        assertThat(map.point("P")).isEqualTo(new GameMap.Point("P", "", 3, 1, Map.of()));
        assertThat(map.points("G")).extracting(GameMap.Point::x).containsExactly(1, 4);
        assertThatThrownBy(() -> map.point("p")).hasMessageContaining("did you mean 'P'?");
    }

    @Test
    void whatIsNotAMazeIsRefused() {
        assertRefused(" \n\n", "empty");
        assertRefused("Level one\n####\n#..#", "level:1:1", "words");
        assertRefused("LEVEL 1\n#####\n#...#\n#####", "level:1:1", "words");
        assertRefused("####\n#..#\nnext one\n####", "level:3:1", "words");
        assertRefused("4\n3\n####\n#..#\n####", "level:1", "outside");
        assertRefused("####\n#..#\n####\n2 2", "level:4", "outside");
        assertRefused("1,1,1\n1,0,1\n1,0", "level:3", "2 cells");
        assertRefused("####\n#\t.#", "level:2:2", "tab");
        assertRefused("9 9\n###\n#.#", "level:1", "3 by 2");
        assertRefused("1,1,1\n1,-1,12", "level:2", "'-1'");
        assertRefused("1,1,1\n1,N/A,0", "level:2", "'N/A'");
        assertRefused("#".repeat(40_000), "40000 by 1");
        assertRefused("#\n".repeat(40_000), "keep each side");
    }

    @ParameterizedTest
    @CsvSource({"jpacman/board.txt,#,23,21", "fxglgames/pacman_level0.txt,1,21,21", "pyafai-pacman/pacman.txt,X,28,31"})
    void otherPeoplesMazesRead(String name, char wall, int width, int height) throws IOException {
        Path file = Maps.shared("formats/ascii/" + name);
        GameMap map = READER.read(Source.file(file));
        assertThat(new int[] {map.width(), map.height()}).containsExactly(width, height);
        assertThat(Maps.walls(map))
                .isEqualTo(Files.readString(file).chars().filter(c -> c == wall).count());
        assertThat(map.points("P")).hasSize(1);
    }
}
