package dev.wits.inspector;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.inspector.Yard.Hen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/inspector.md. */
class InspectorDocsTest {
    private final Yard game = new Yard(2);
    private final List<Mind<Hen>> minds = game.minds;

    @Test
    void attachingAndRecording(@TempDir Path folder) throws IOException {
        Inspector inspector = Inspector.attach(minds);
        inspector.record(folder.resolve("bug.witsrec"));
        game.step();
        inspector.tick(() -> game.step());
        inspector.close();
        assertThat(Seen.in(folder.resolve("bug.witsrec")).ticks).containsExactly(1L, 2L);
    }

    @Test
    void drawing(@TempDir Path folder) throws IOException {
        Scene scene = new Scene("Hens")
                .minds(minds)
                .add(Control.readout("Ticks", () -> game.ticks))
                .add(Control.overlay("Sight", true).hotKeys("V"))
                .world(canvas -> {
                    canvas.viewYUp(0, 0, 20, 10, 0xFF102010);
                    canvas.cached("fence", 1, still -> still.rect(0, 0, 20, 10, Style.stroke(0xFFB08040, 0.2)));
                    for (Mind<Hen> mind : minds) {
                        Hen hen = mind.agent();
                        canvas.circle(hen.x, hen.y, 0.5, Style.fill(0xFFFFD54A));
                        canvas.agent(mind, hen.x, hen.y, 0.5);
                        canvas.overlay("Sight", sight -> sight.circle(hen.x, hen.y, 3, Style.fill(0x22FFFFFF)));
                    }
                });
        Inspector inspector = Inspector.attach(scene);
        inspector.record(folder.resolve("hens.witsrec")).close();

        Seen seen = Seen.in(folder.resolve("hens.witsrec"));
        assertThat(seen.part("picture").toString()).contains("[\"c\",7.31,7.5,0.5],[\"agent\",7.31,7.5,0.5,1]");
        assertThat(seen.part("layer:0").toString()).contains("[\"r\",0,0,20,10,0]");
    }

    @Test
    void aNotedValueIsRecordedAndNoConditionIsAskedAgain(@TempDir Path folder) throws IOException {
        int[] asked = {0};
        Behavior<Hen> guarded = when("close", (hen, mind) -> mind.note("distance", 20 - hen.x) < 5, idle());
        Behavior<Hen> counted = when("counted", hen -> asked[0]++ < 0, idle());
        Mind<Hen> mind = Brain.of("hen", Hen.class, priority(guarded, counted)).spawn(new Hen(), 1);
        Path file = folder.resolve("noted.witsrec");
        try (Inspector inspector =
                new Inspector().show(new Scene("Hens").minds(List.of(mind))).record(file)) {
            inspector.tick(() -> mind.tick(1));
        }
        assertThat(Seen.in(file).part("values:0")).hasToString("[[1,\"distance\",20]]");
        assertThat(asked[0]).isEqualTo(1);
    }
}
