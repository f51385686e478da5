package dev.wits.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.formats.Source;
import dev.wits.formats.map.GameMap;
import dev.wits.formats.map.MapReader;
import dev.wits.formats.mesh.ObjModel;
import dev.wits.nav.GridSpace;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.NavMesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/baking.md. */
class BakingDocsTest {
    @Test
    void aLevel() {
        Path file = Path.of(System.getProperty("wits.root", ".."), "examples", "levels", "balcony.obj");
        ObjModel level = ObjModel.read(Source.file(file));
        NavMesh mesh = new LevelBaker().radius(0.5).height(1.8).bake(level.vertices(), level.faces());
        MeshFinder finder = new MeshFinder(NavMesh.fromBytes(mesh.toBytes()));
        assertThat(finder.find(27, 12, 0, 10, 18, 4).length()).isBetween(55.0, 70.0);
    }

    @Test
    void sightInALevel() {
        Path file = Path.of(System.getProperty("wits.root", ".."), "examples", "levels", "balcony.obj");
        ObjModel level = ObjModel.read(Source.file(file));
        LevelSight sight = new LevelSight(level.vertices(), level.faces(), 1.6); // eyes are 1.6 above the feet
        boolean seen = sight.isClear(24.5, 12, 4, 15, 12, 0); // true: from the balcony down into the hall
        assertThat(seen).isTrue();
        assertThat(sight.isClear(27, 12, 4, 27, 10, 0)).isFalse();
    }

    @Test
    void aMap(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("level.tmx"), """
                <map orientation="orthogonal" width="10" height="10" tilewidth="16" tileheight="16">
                 <objectgroup name="walls"><object x="70" y="0" width="20" height="100"/></objectgroup>
                </map>
                """);
        GameMap map = new MapReader().withShapesApart().read(Source.file(file));
        GridSpace pixels = GridSpace.yUp(map.grid(), 16);
        OutlineBaker baker = new OutlineBaker().floor(pixels).radius(6);
        map.wallShapes(pixels).forEach(baker::obstacle);
        NavMesh mesh = baker.bake();
        assertThat(new MeshFinder(mesh).find(64, 150, 96, 150).length())
                .isCloseTo(2 * 90 + 20 + 6 * Math.PI, within(0.5));
    }
}
