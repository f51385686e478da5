package dev.wits.formats.map;

import static dev.wits.formats.map.Maps.READER;
import static dev.wits.formats.map.Maps.assertRefused;
import static dev.wits.formats.map.Maps.picture;
import static dev.wits.formats.map.Maps.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.Source;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mazes as programs save them give the right grid, and those that could mean two things say so. */
class AmbiguousMazeTest {
    /** In the tables below, a slash ends a line. */
    private static String lines(String text) {
        return text.replace('/', '\n');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",0,1,2,3/0,1,1,1,1/1,1,0,0,0/2,1,1,1,1",
                "\t0\t1\t2\t3/0\t1.0\t1.0\t1.0\t1.0/1\t1.0\t\t\t/2\t1.0\t1.0\t1.0\t1.0",
                "\"\",\"V1\",\"V2\",\"V3\",\"V4\"/\"1\",1,1,1,1/\"2\",1,0,0,0/\"3\",1,1,1,1",
                ";A;B;C;D/1;#;#;#;#/2;#;.;.;./3;#;#;#;#",
                "   0  1  2  3/0  1  1  1  1/1  1  0  0  0/2  1  1  1  1",
                "y,0,1,2,3/2,1,1,1,1/1,1,0,0,0/0,1,1,1,1",
                "1.0,1.0,1.0,1.0/1.0,0.0,-0.0,0.00/1.0,1.0,1.0,1.0",
                "1,0;1,0;1,0;1,0/1,0;0,0;0,0;0,0/1,0;1,0;1,0;1,0",
                "1.00e+00 1.00e+00 1.00e+00 1.00e+00/1.00e+00 0.00e+00 0.00e+00 0.00e+00/1 1 1 1",
                "1E+00,1E+00,1E+00,1E+00/1,0E+00,0,0/1,1,1,1",
                "sep=,/1,1,1,1/1,0,0,0/1,1,1,1",
                "\"SEP=;\"/1;1;1;1/1;0;0;0/1;1;1;1",
                "sep=|/1|1|1|1/1|0|0|0/1|1|1|1",
                "sep=\t/1\t1\t1\t1/1\t0\t0\t0/1\t1\t1\t1",
                "1,1,1,1,,/1,0,0,0,,/1,1,1,1,,/,,,,,",
                "1,1,1,1,/1,,,,/1,1,1,1",
                "[[1,1,1,1],[1,0,0,0],[1,1,1,1]]",
                "((1, 1, 1, 1), (1, 0, 0, 0), (1, 1, 1, 1))",
                "[[1,1,1,1],[1,0,/0,0],/[1,1,1,1]];",
                "[/ [/  1,/  1,/  1,/  1/ ],/ [/  1,/  0,/  0,/  0/ ],/ [/  1,/  1,/  1,/  1/ ]/]",
                "[[1. 1. 1. 1.]/ [1. 0. 0. 0.]/ [1. 1. 1. 1.]]",
                "[\"####\", \"#   \", \"####\"]",
                "[[\"#\",\"#\",\"#\",\"#\"],[\"#\",\" \",\" \",\" \"],[\"#\",\"#\",\"#\",\"#\"]]",
                "```json/[[1,1,1,1],[1,0,0,0],[1,1,1,1]]/```",
                "['#','#','#','#',/'#','.','.','.',/'#','#','#','#']",
                "“####”,/“#...”,/“####”",
                "####/\u200B#...\u2028####",
                "⬛\uFE0F⬛\uFE0F⬛\uFE0F⬛\uFE0F/⬛\uFE0F⬜\uFE0F⬜\uFE0F⬜\uFE0F/⬛⬛⬛⬛"
            })
    void whatCanMeanOnlyOneThingIsReadWithoutAWord(String text) {
        GameMap map = read(lines(text));
        assertThat(picture(map)).isEqualTo("#### #... ####");
        assertThat(map.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"#####/#---#/#-+-#/#####", "#####/#1.2#/#3.4#/#####", "11111/12001/10031/11111"})
    void floorAndNumberedPlacesAreNotTakenForPiecesOfWall(String text) {
        GameMap map = read(lines(text));
        assertThat(picture(map)).isEqualTo("##### #...# #...# #####");
        assertThat(map.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"True,True,True/True,False,True", "wall;floor/wall;wall"})
    void aTableOfWordsIsNotReadLetterByLetterEvenWithTheWallsNamed(String table) {
        assertThatThrownBy(() -> read(READER.withWalls("Tw"), lines(table)))
                .hasMessageContaining("write 1 for a wall and 0 for floor");
    }

    @Test
    void aListMayBeNamedAsJson() {
        assertThat(picture(READER.read(Source.ofText("a.json", "[[1,0],[0,1]]"))))
                .isEqualTo("#. .#");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            1,1,1,/1,,,/1,1,1,@###. #... ###.
            1;1;;/;;;/1;1;;@##.. .... ##..
            #\t#\t/\t\t/#\t\t@##. ... #..
            1,1,1,/1,0,0,/1,1,1,@### #.. ###
            #,#,#,/#, ,#,/#,#,#,@### #.# ###
            #,#, /#, , /#,#, @##. #.. ##.
            """)
    void emptyCellsAtTheEndCountWhereEmptyCellsAreFloor(String text, String expected) {
        assertThat(picture(read(lines(text)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            0,1,2,3,4/1,1,1,1,1/1,0,0,0,1                   @ header
            0,1,2,3,4,5,6,7,8,9,10/1,1,1,1,1,1,1,1,1,1,1    @ header
            A;B;C;D;E/#;#;#;#;#/#;.;.;.;#                   @ header
            c1,c2,c3/1,1,1/1,0,1                            @ header
            LEFT,MID,RIGHT/1,1,1/1,0,1                      @ header
            x,y,wall/0,0,1/1,0,0                            @ header
            0,1,1/1,1,0/2,1,0/3,1,0/4,1,1                   @ index
            1: ####/2: #..#/3: ####                         @ index
            MAP/1,1,1/1,0,1/1,1,1                           @ title
            1,1,1/1,0.5,1                                   @ '0.5'
            1,000;0/1,000;0                                 @ '1,000'
            [1,1,1],[1,0,1]                                 @ several lists
            [[1,1,1],[1,0,1],[1,                            @ several lists
            [[[1,0],[0,1]],[[1,1],[0,0]]]                   @ several lists
            [[1,1,1],[1,0]]                                 @ 2 cells
            [[TRUE,FALSE],[TRUE,TRUE]]                      @ 'TRUE'
            1|1|1/1|0|1                                     @ sep=|
            ["###","#\\u00b7#"]                             @ escape
            `########/#……#/#.####.#/########`               @ ellipsis
            `#######/#.—..#/#######`                        @ long dash
            X X X X X/X 1 1 7 X/X 1 . 3 X/X 1 . 1 X/X 2 1 1 X/X X X X X @ --walls 'X1237'
            `######/#4115#/#2..2#/#6117#/######`            @ --walls '#124567'
            XXXXXX/X┌──┐X/X│..│X/X└──┘X/XXXXXX              @ unclear
            """)
    void whatIsProbablyNotAsItSeemsIsAskedAbout(String text, String cause) {
        assertRefused(lines(text), cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            0,1,2/1,1,1/1,0,1                 @ .#. ### #.#                   @ header
            0,1,1/1,1,0/2,1,1                 @ .## ##. .##                   @ index
            `01234/#####/#...#`               @ ..... ##### #...#             @ header
            0##/1#./2#./3##                   @ .## .#. .#. .##               @ index
            ,1,1/,1,0                         @ .## .#.                       @ empty cells
            `#,#,#,/#,,.,/#,#,#,`             @ ### #.. ###                   @ last column
            ##,##/#.,.#                       @ ##.## #...#                   @ separator
            [1,1,0,1]                         @ ##.#                          @ flat list
            `###\\n#.#`                       @ ###..#.#                      @ one row
            `###/#…#/###`                     @ ### #.# ###                   @ ellipsis
            11111/10201/10201/10201/11111     @ ##### #...# #...# #...# ##### @ '2' (3)
            `###/#.# exit/###`                @ ###..... #.#..... ###.....    @ 'exit'
            """)
    void whatMayWellBeAsItSeemsIsReadWithAWarning(String text, String grid, String cause) {
        GameMap map = read(lines(text));
        assertThat(picture(map)).isEqualTo(grid);
        assertThat(map.warnings()).singleElement().asString().contains(cause);
    }

    @Test
    void namingTheCharactersAnswersTheQuestion() {
        GameMap pieces = read(READER.withWalls("X1237"), lines("XXXXX/X117X/X1.3X/X211X"));
        assertThat(picture(pieces)).isEqualTo("##### ##### ##.## #####");
        GameMap dots = read(READER.withCost('…', 2), lines("####/#…#/####"));
        assertThat(picture(dots)).isEqualTo("#### #2#. ####");
        GameMap terrain = read(READER.withCost('2', 2), lines("#####/#222#/#2.2#/#222#/#####"));
        assertThat(List.of(pieces, dots, terrain))
                .allMatch(map -> map.warnings().isEmpty());

        GameMap counted = read(READER.withWalls("1"), lines("0,1,2,3,4/1,0,0,0,1"));
        assertThat(picture(counted)).isEqualTo(".#... #...#");
        assertThat(counted.warnings()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            +--+--+/| cccc|/+cc+cc+/|ccccc|/+--+--+  @ +-|
            +--+--+/|*****|/$*$+$**/|*****|/+--+--+  @ -+|
            ******/*$$$$*/*$1$X*/******              @ *
            ┌─┬─┐/│$│$│/├─┼─┤/│$$$│/└─┴─┘            @ ─│┌┐└┘├┤┬┴┼
            ...../.WWW./..$..                        @ W
            """)
    void theAdvisedWallsLeaveOutWhatLiesAboutInside(String text, String walls) {
        assertRefused(lines(text), "--walls '" + walls + "'");
    }

    @Test
    void anyGridSurvivesEveryWayOfSavingATable() {
        Random random = new Random(3);
        for (int trial = 0; trial < 600; trial++) {
            int width = 3 + random.nextInt(30);
            int height = 3 + random.nextInt(12);
            boolean[] walls = new boolean[width * height];
            IntStream.range(0, walls.length).forEach(i -> walls[i] = i == 1 || (i > 1 && random.nextBoolean()));
            String separator = List.of(",", ";", "\t").get(random.nextInt(3));
            String suffix = random.nextBoolean() ? "" : ".0";
            String floor = random.nextBoolean() ? "0" + suffix : "";
            IntFunction<String> row = y -> join(width, separator, x -> walls[y * width + x] ? "1" + suffix : floor);
            String text = switch (random.nextInt(4)) {
                case 0 -> join(height, "\r\n", row);
                case 1 -> "sep=" + separator + "\n" + join(height, "\n", row);
                case 2 ->
                    separator + join(width, separator, String::valueOf) + "\n"
                            + join(height, "\n", y -> y + separator + row.apply(y));
                default ->
                    "[" + join(height, ",", y -> "[" + join(width, ", ", x -> walls[y * width + x] ? "1" : "0") + "]")
                            + "]";
            };
            GameMap map = read(text);
            assertThat(picture(map))
                    .as(text)
                    .isEqualTo(join(height, " ", y -> join(width, "", x -> walls[y * width + x] ? "#" : ".")));
            assertThat(map.warnings()).as(text).isEmpty();
        }
    }

    @Test
    void lettersWithCostsAreTerrainAndNotWords() {
        MapReader reader = Maps.READER.withCost('f', 2).withCost('w', 5).withCost('h', 3);
        assertThat(Maps.walls(read(reader, "ffwh.\n.##..\n.Sfwg"))).isEqualTo(2);
        assertThat(read(reader, "fwhh\nfwf\n.").grid().cost(1, 0)).isEqualTo(5);
        assertThat(read(reader, "####\nfwh\n####").grid().cost(2, 1)).isEqualTo(3);
        assertThatThrownBy(() -> read(reader, "The fort\n#####\n#.f.#\n#####"))
                .hasMessageContainingAll("level:1", "looks like words");
    }

    private static String join(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }
}
