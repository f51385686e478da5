package dev.wits.formats.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ObjModelTest {
    private static final String LEVEL = """
            # Ends in a backslash, as a folder does: C:\\levels\\
            mtllib my level.mtl
            o hall
            f 1 2 5
            v 0 0 0
            v 0 0 1 1.0
            v 1 0 1 0.5 0.5 0.5
            v 1 \\
              -2.5e-1 0 # the last but one
            vt 0 0
            vn 0 1 0
            g floor west
            usemtl stone
            s off
            f 1/1/1 2//1 3/1 4
            f -1 -2\\
             -3
            l 1 2
            V 7 8 9
            """;

    private static ObjModel read(String text) {
        return ObjModel.read(Source.ofText("level.obj", text));
    }

    @Test
    void everyWayOfWritingAFaceIsRead() {
        for (String text : new String[] {LEVEL, "\uFEFF" + LEVEL.replace("\n", " \r\n")}) {
            ObjModel model = read(text);
            assertThat(model.vertices()).containsExactly(0, 0, 0, 0, 0, 1, 1, 0, 1, 1, -0.25, 0, 7, 8, 9);
            assertThat(model.faces()).isDeepEqualTo(new int[][] {{0, 1, 4}, {0, 1, 2, 3}, {3, 2, 1}});
        }
    }

    @Test
    void eachFaultGetsOneLocatedMessage() {
        refused(LEVEL.replace("f 1 2 5", "f 1 2 6"), "level.obj:4: this face names vertex 6, but the file has 5");
        refused(LEVEL.replace("f 1 2 5", "f 1 2 0"), "level.obj:4:7:");
        refused(LEVEL.replace("f 1 2 5", "f 1 2"), "level.obj:4:5: this face has 2 corners");
        refused(LEVEL.replace(" -3", " -5"), "level.obj:17:2:");
        refused(LEVEL.replace("v 0 0 0", "v 0 0"), "level.obj:5:");
        refused(LEVEL.replace("v 0 0 0", "v0 0 0"), "level.obj:5:1:");
        refused(LEVEL.replace("v 0 0 0", "v 0,5 0 0"), "level.obj:5:3:");
        refused(LEVEL + "surf 0 1 0 1 1 2 3 4", "level.obj:20:1: this is a free-form surface");
        refused("v 0 0 0", "level.obj: the level has no faces");
    }

    private static void refused(String text, String start) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(FormatException.class).hasMessageStartingWith(start);
    }

    @Test
    void mutantsAreSoundOrRefused() {
        int loaded = 0;
        for (int seed = 0; seed < 1000; seed++) {
            try {
                ObjModel model = read(Mutant.of(LEVEL, new Random(seed)));
                loaded++;
                assertThat(Arrays.stream(model.faces()).flatMapToInt(Arrays::stream))
                        .allMatch(vertex -> vertex >= 0 && 3 * vertex < model.vertices().length);
            } catch (FormatException refusal) {
                assertThat(refusal.problems().get(0).line()).isPositive();
            }
        }
        assertThat(loaded).isBetween(100, 900);
    }
}
