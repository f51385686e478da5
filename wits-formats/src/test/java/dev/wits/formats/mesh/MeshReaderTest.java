package dev.wits.formats.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.MeshRoute;
import dev.wits.nav.mesh.NavMesh;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshReaderTest {
    /** Four squares, numbered along the rows. */
    private static final String SQUARES = """
            mesh
            3
            9 4
            0 0  2 0  4 0  0 2  2 2  4 2  0 4  2 4  4 4
            1 4  1 2 5 4  0 0 2 3
            1 4  2 3 6 5  1 0 0 4
            1 4  4 5 8 7  0 1 4 0
            1 4  5 6 9 8  3 2 0 0
            """;

    private static final String WALLED = SQUARES.replace("0 0 2 3", "0 0 -2 3").replace("1 0 0 4", "-1 0 0 4");

    private static NavMesh read(String text) {
        return MeshReader.read(Source.ofText("level.mesh", text));
    }

    private static double across(String text) {
        return new MeshFinder(read(text)).find(1, 1, 3, 1).length();
    }

    private static Source shared(String name) {
        Path file = Path.of(System.getProperty("wits.shared", "../../shared"), "maps", "meshes", name);
        assumeTrue(Files.exists(file), () -> file + " is absent");
        return Source.file(file);
    }

    @ParameterizedTest
    @CsvSource({"arena,120,160", "aurora,19244,2990"})
    void everyPublishedLengthIsMatched(String name, int polygons, int count) {
        NavMesh mesh = MeshReader.read(shared(name + ".mesh"));
        List<MeshScenario> scenarios = MeshScenario.readAll(shared(name + ".mesh.scen"));
        assertThat(mesh.polygonCount()).isEqualTo(polygons);
        assertThat(scenarios).hasSize(count);
        MeshFinder finder = new MeshFinder(mesh);
        MeshRoute route = new MeshRoute();
        for (MeshScenario query : scenarios) {
            finder.find(query.fromX(), query.fromY(), query.toX(), query.toY(), route);
            assertThat(route.length()).as(query::toString).isCloseTo(query.length(), within(0.001));
        }
    }

    @Test
    void clockwisePolygonsAreTakenAndUnwalkableOnesAreNot() {
        NavMesh cube = MeshReader.read(shared("cube.mesh"));
        assertThat(cube.polygonCount()).isEqualTo(3);
        assertThat(new MeshFinder(cube).find(1, 1, 9, 1).length()).isCloseTo(2 * Math.sqrt(32), within(1e-9));
    }

    @Test
    void anEdgeThatCannotBeCrossedIsAWall() {
        double round = 2 * Math.sqrt(2);
        assertThat(across(SQUARES)).isEqualTo(2);
        assertThat(across(WALLED)).isCloseTo(round, within(1e-9));
        assertThat(across(WALLED.replace("-2", "0").replace("-1", "0"))).isCloseTo(round, within(1e-9));
        assertThat(across(WALLED.replace("2 3 6 5  -1 0 0 4", "5 6 3 2  -1 4 0 0")))
                .isCloseTo(round, within(1e-9));
        String version2 =
                "mesh 2 6 2  0 0 0  2 0 0  4 0 0  0 2 0  2 2 0  4 2 0  4 0 1 4 3 -1 -1 %d -1  4 1 2 5 4 %d -1 -1 -1";
        assertThat(across(version2.formatted(1, 0))).isEqualTo(2);
        assertThat(across(version2.formatted(-1, -1))).isInfinite();
    }

    @Test
    void piecesThatAbutAreJoinedUnlessTheFileForbidsIt() {
        String pieces = "mesh 3 8 2  0 0 2 0 2 2 0 2  2 .5 4 .5 4 9 2 9  1 4 1 2 3 4 0 0 %d 0  1 4 5 6 7 8 %d 0 0 0";
        assertThat(across(pieces.formatted(0, 0))).isEqualTo(2);
        assertThat(across(pieces.formatted(2, 1))).isEqualTo(2);
        assertThat(across(pieces.formatted(-2, -1))).isInfinite();
        refused(pieces.formatted(2, 1).replace("2 .5", "3 .5"), "polygon 1 names polygon 2", "do not meet");
    }

    @Test
    void anObstacleOfNoWidthStillBlocks() {
        String fence = """
                mesh 3 7 3  0 0  2 0  4 0  0 2  2 2  4 2  2 1
                1 4  1 2 5 4  0 0 -3 0
                1 5  2 3 6 5 7  -3 0 0 0 -3
                0 3  2 7 5  -1 -2 -2
                """;
        assertThat(across(fence)).isInfinite();
    }

    @Test
    void whatRoundingFoldsOrDentsIsMended() {
        String sliver = """
                mesh 3 5 4  0 0  50 0  100 1  50 100  %s 50
                1 3  1 2 4  0 0 2
                1 3  2 5 4  1 3 4
                1 3  2 3 5  2 0 4
                1 3  5 3 4  2 3 0
                """;
        for (String tip : List.of("50.0001", "50", "49.9999")) {
            MeshFinder finder = new MeshFinder(read(sliver.formatted(tip)));
            assertThat(finder.find(40, 20, 60, 20).length()).as(tip).isEqualTo(20);
            assertThat(finder.find(55, 70, 45, 70).length()).as(tip).isEqualTo(10);
        }
        refused(sliver.formatted("49.9"), "on top of another");
        String side = "mesh 3 5 1  0 0  100 0  100 100  50 %s  0 100  1 5 1 2 3 4 5 0 0 0 0 0";
        assertThat(across(side.formatted("99.999"))).isEqualTo(2);
        refused(side.formatted("99.9"), "concave");
    }

    @Test
    void filesAsPeopleSaveThemReadAlike() {
        String saved = "\uFEFF# A test\n"
                + SQUARES.replace("mesh", "Mesh").replace("9 4", "9.0\t4").replace("\n", " \r\n\r\n");
        assertThat(read(saved).toBytes()).isEqualTo(read(SQUARES).toBytes());
    }

    @Test
    void eachFaultGetsOneLocatedMessage() {
        refused(SQUARES.replace("2 2  4 2", "0.5 0.5  4 2"), "level.mesh:5: polygon 1 is concave at 0.5,0.5; split");
        refused(SQUARES.replace("5 6 9 8", "5 6 10 8"), "level.mesh:8:10: '10' cannot be a polygon's vertex", "1 to 9");
        refused(SQUARES.replace("3 2 0 0", "3 5 0 0"), "level.mesh:8:17:", "neighbour");
        refused(SQUARES.replace("\n1 4", "\n0 4"), "level.mesh: the mesh has no floor");
        refused(SQUARES.replace("0 0 2 3", "0 2 3 0"), "level.mesh:5:", "from 2,0 to 2,2", "corner i - 1");
        refused(SQUARES.replace("0 0 2 3", "0 0 4 3"), "level.mesh:5:", "but polygon 2 lies there");
        refused(SQUARES.replace("1 0 0 4", "-1 0 0 4"), "level.mesh:5:", "on line 6, has a wall", "one way");
        refused(SQUARES.replace("9 4", "9 5") + "1 4 1 2 5 4 0 0 2 3", "level.mesh:9:", "on top of another");
        refused(SQUARES.replace("9 4", "9 5"), "level.mesh:8:", "the file ends");
        refused(SQUARES + "1", "level.mesh:9:1:", "goes on");
        refused(SQUARES.replace("9 4", "9 4194305"), "level.mesh:3:3:", "4194304");
        refused("mesh 3 33000000 4000000", "the file ends");
        refused(SQUARES.replace("2 0  4 0", "2,5 0  4 0"), "level.mesh:4:6:", "with a point");
        refused("mesh 1", "version", "2 to 3");
        refused("", "the file ends");
    }

    private static void refused(String text, String... parts) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(FormatException.class).hasMessageContainingAll(parts);
    }

    @Test
    void bakedFilesOpenUnlessDamaged() {
        byte[] bytes = read(WALLED).toBytes();
        Source baked = Source.of("level.bin", name -> new ByteArrayInputStream(bytes));
        assertThat(MeshReader.recognizes(bytes)).isTrue();
        assertThat(MeshReader.read(baked).toBytes()).isEqualTo(bytes);
        bytes[30]++;
        assertThatThrownBy(() -> MeshReader.read(baked))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll("level.bin", "damaged");
    }

    @Test
    void scenariosMayHaveFractionsAndSigns() {
        String line = "0\tmy level.mesh\t8.5 9\t-1.5 2e1 .25 -3\t7.5";
        assertThat(MeshScenario.readAll(Source.ofText("s", "version 1\n\n" + line)))
                .containsExactly(new MeshScenario(3, -1.5, 20, 0.25, -3, 7.5));
        for (String bad : List.of(line + " 4", line.replace("7.5", "-1"), line.replace("1.5", "1,5"), "0 m 1 1")) {
            assertThatThrownBy(() -> MeshScenario.readAll(Source.ofText("s", bad)))
                    .hasMessageStartingWith("s:1: ");
        }
    }

    @Test
    void aSearchEndsAmongSliversThatFoldOver() {
        MeshFinder finder = new MeshFinder(read(WALLED.replace("2 0  4 0  0 2", "2 5  4 0  -1e12 2")));
        finder.begin(-2.552637948843402E11, 0.5105275897686804, 0, 2, 2, 0);
        assertThat(finder.resume(1_000_000, new MeshRoute())).isTrue();
    }

    @Test
    void mutantsLoadAndGiveRoutesOrAreRefused() {
        String[] originals = {SQUARES, WALLED, shared("arena.mesh").text(1 << 20)};
        int loaded = 0;
        for (int seed = 0; seed < Integer.getInteger("wits.seeds", 1500); seed++) {
            Random random = new Random(seed);
            NavMesh mesh;
            try {
                mesh = read(Mutant.of(originals[seed % 3], random));
            } catch (FormatException refusal) {
                assertThat(refusal.problems())
                        .singleElement()
                        .matches(
                                problem -> problem.line() > 0 || problem.cause().contains("no floor"));
                continue;
            }
            loaded++;
            MeshFinder finder = new MeshFinder(mesh).setNearest(true);
            MeshPoint a = new MeshPoint();
            MeshPoint b = new MeshPoint();
            for (int i = 0; i < 5; i++) {
                mesh.randomPoint(random::nextDouble, a);
                mesh.randomPoint(random::nextDouble, b);
                finder.begin(a.x(), a.y(), 0, b.x(), b.y(), 0);
                assertThat(finder.resume(100_000_000, new MeshRoute()))
                        .as("seed " + seed)
                        .isTrue();
            }
        }
        assertThat(loaded).isGreaterThan(50);
    }
}
