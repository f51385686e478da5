package dev.wits.cli;

import static dev.wits.cli.Run.shared;
import static dev.wits.cli.Run.wits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class MeshCommandsTest {
    private static final Path BALCONY =
            Path.of(System.getProperty("wits.root", ".."), "examples", "levels", "balcony.obj");

    /** An L round the origin, and an island. */
    private static final String CORNER = """
            mesh 3 10 3
            -4 -4  4 -4  4 0  0 0  0 4  -4 4  6 0  8 0  8 2  6 2
            1 4  1 2 3 4  2 0 0 0
            1 4  1 4 5 6  0 1 0 0
            1 4  7 8 9 10  0 0 0 0
            """;

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aMeshIsShownWhateverItsName() throws IOException {
        Path mesh = write("corner.txt", CORNER);
        assertThat(wits("map", mesh, "--json").succeeds().out().strip())
                .isEqualTo(
                        "{\"polygons\":3,\"width\":12,\"height\":8,\"min\":[-4,-4],\"max\":[8,4],\"area\":52,\"islands\":2}");
        assertThat(wits("map", mesh).succeeds().out()).contains("....####", "3 polygons in 2 islands");
    }

    @Test
    void endsMayBeFractionalAndNegative() throws IOException {
        Path mesh = write("corner.mesh", CORNER);
        JsonNode route = wits("path", mesh, "--from", "-1.5,2", "--to", "3,-.5", "--json")
                .succeeds()
                .json();
        assertThat(route.get("points").toString()).isEqualTo("[[-1.5,2],[0,0],[3,-0.5]]");
        assertThat(route.get("cost").asDouble()).isCloseTo(2.5 + Math.hypot(3, 0.5), within(1e-9));

        Run cutOff = wits("path", mesh, "--from", "-1,-1", "--to", "7,1");
        assertThat(cutOff.status()).isEqualTo(1);
        assertThat(cutOff.out()).contains("7,1 cannot be reached from -1,-1", "--nearest");
        assertThat(wits("path", mesh, "--from", "-9,1", "--to", "1,-1").out()).contains("nearest point is -4,1");
        JsonNode near = wits("path", mesh, "--from", "-9,0", "--to", "7,1", "--nearest", "--json")
                .json();
        assertThat(near.get("status").asString()).isEqualTo("partial");
        assertThat(near.get("points").toString()).isEqualTo("[[-4,0],[4,0]]");
    }

    @Test
    void scenariosAreCheckedOnAMesh() throws IOException {
        assertThat(wits("scen", shared("maps/meshes/arena.mesh.scen"), "--json")
                        .succeeds()
                        .json()
                        .get("costs"))
                .hasSize(160);
        write("corner.mesh", CORNER);
        Run run = wits("scen", write("corner.mesh.scen", """
                version 1
                0 corner.mesh 12 8 -4.0004 0 -1 4 5
                0 corner.mesh 12 8 -1.5 2 1.5 -2 4
                0 corner.mesh 12 8 -1 -1 2 2 3
                """));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .containsPattern("3 +-1.5,2 +1.5,-2 +4.0000 +5.0000")
                .containsPattern("3 +1 +1 +1");
    }

    @Test
    void aLevelIsBakedAndWalked() throws IOException {
        Path mesh = folder.resolve("balcony.bin");
        Path png = folder.resolve("balcony.png");
        JsonNode baked =
                wits("bake", BALCONY, "--to", mesh, "--json").succeeds().json();
        assertThat(baked.get("file").asString()).isEqualTo(mesh.toString());
        assertThat(wits("map", mesh, "--json").json().get("polygons")).isEqualTo(baked.get("polygons"));
        JsonNode up = wits("path", mesh, "--from", "27,0,10", "--to", "27,4,10", "--png", png, "--json")
                .succeeds()
                .json();
        assertThat(up.get("points").get(0).toString()).isEqualTo("[27,0,10]");
        assertThat(up.get("points").get(up.get("points").size() - 1).toString()).isEqualTo("[27,4,10]");
        assertThat(up.get("cost").asDouble()).isBetween(40.0, 50.0);
        assertThat(ImageIO.read(png.toFile()).getWidth()).isGreaterThan(1000);
    }

    @Test
    void aMapIsBakedRoundItsTrueShapes() throws IOException {
        Path map = write("yard.tmx", """
                <map orientation="orthogonal" width="10" height="10" tilewidth="16" tileheight="16">
                 <objectgroup name="walls">
                  <object x="80" y="48"><polygon points="0,0 32,32 0,64 -32,32"/></object>
                  <object x="0" y="136"><polyline points="0,0 80,0 160,0"/></object>
                 </objectgroup>
                </map>
                """);
        Path mesh = folder.resolve("yard.navmesh");
        JsonNode baked = wits("bake", map, "--to", mesh, "--cell-size", 16, "--json")
                .succeeds()
                .json();
        assertThat(baked.get("area").asDouble()).isCloseTo(160 * 160 - 64 * 32, within(5.0));
        assertThat(baked.get("islands").asInt()).isEqualTo(2);
        assertThat(wits("path", mesh, "--from", "16,80", "--to", "144,80", "--json")
                        .json()
                        .get("cost")
                        .asDouble())
                .isCloseTo(2 * Math.hypot(64, 32), within(1e-6));
    }

    @Test
    void mistakesAreRefused() throws IOException {
        Path mesh = write("corner.mesh", CORNER);
        Path out = folder.resolve("out.navmesh");
        wits("map", BALCONY).isRefused("wits bake");
        wits("map", mesh, "--walls", "x").isRefused("--walls is for maps of cells");
        wits("path", mesh, "--from", "0,0", "--to", "1,1", "--radius", 1).isRefused("radius baked in");
        wits("path", mesh, "--from", "0", "--to", "1,1").isRefused("--from '0' is not a point");
        wits("field", mesh, "--goal", "0,0").isRefused("is a mesh, and field needs a map of cells");
        wits("sight", BALCONY, "--from", "0,0", "--radius", 3).isRefused("is a 3D level, and sight needs");
        wits("bake", mesh, "--to", mesh).isRefused("would overwrite");
        wits("bake", BALCONY, "--to", out, "--radius", 50).isRefused("balcony.obj: ", "no floor with room");
        wits("bake", BALCONY, "--to", out, "--layer", "a").isRefused("3D level");
        wits("bake", write("wall.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"), "--to", out)
                .isRefused("wall.obj: ", "no floor");
        wits("bake", write("maze.txt", "#.\n.."), "--to", out, "--slope", 3).isRefused("--slope is for 3D levels");
        assertThat(out).doesNotExist();
    }
}
