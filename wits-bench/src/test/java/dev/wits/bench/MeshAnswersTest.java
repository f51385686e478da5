package dev.wits.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.bake.LevelBaker;
import dev.wits.formats.Source;
import dev.wits.formats.mesh.MeshReader;
import dev.wits.formats.mesh.ObjModel;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.NavMesh;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeshAnswersTest {
    @ParameterizedTest
    @ValueSource(strings = {"dungeon", "nav_test", "undulating"})
    void noRouteOnABakedLevelIsLongerThanDetours(String name) {
        Path file = Path.of(System.getProperty("wits.shared", "../../shared"), "maps", "levels", name + ".obj");
        assumeTrue(Files.exists(file), () -> file + " is absent");
        ObjModel level = ObjModel.read(Source.file(file));
        NavMesh mesh = new LevelBaker().bake(level.vertices(), level.faces());
        MeshCourse course = new MeshCourse(name, mesh, new DetourMesh(mesh), MeshCourse.seeded(mesh, 1000));
        assertThat(course.size()).isGreaterThan(200);
        assertThat(Collections.min(course.excess)).isBetween(0.999, 1.0001);
    }

    @Test
    void aLongerRouteThanDetoursStopsTheRun() {
        NavMesh pillars = MeshReader.read(Source.ofText("pillars.mesh", MeshLoadRows.pillars(9)));
        MeshBuilder open = new MeshBuilder();
        open.rectangle(0, 0, 9, 9, 0);
        DetourMesh detour = new DetourMesh(open.build());
        assertThatThrownBy(() -> new MeshCourse("pillars", pillars, detour, MeshCourse.seeded(pillars, 20)))
                .isInstanceOf(WrongAnswer.class);
    }
}
