package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.check.DryRun;
import dev.wits.formats.check.DryRun.Tick;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Replays runs that were recorded from BehaviorTree.CPP 4.10.0 and gdx-ai 1.8.2. */
class TracesTest {
    record Trace(String name, String text, Map<String, String> leaves, List<Tick> ticks) {}

    @Test
    void behaviorTreeCppIsReproducedTickForTick() throws IOException {
        replay("traces/btcpp.jsonl", ".xml");
    }

    @Test
    void gdxAiIsReproducedTickForTick() throws IOException {
        replay("traces/gdx-ai.jsonl", ".tree");
    }

    private static void replay(String file, String extension) throws IOException {
        JsonMapper json = new JsonMapper();
        List<String> lines = Files.readAllLines(Samples.shared(file));
        assertThat(lines).isNotEmpty();
        for (int i = 0; i < lines.size(); i++) {
            Trace trace = json.readValue(lines.get(i), Trace.class);
            Source source = Source.ofText(trace.name() + extension, trace.text());
            int middle = 1 + i % (trace.ticks().size() - 1);
            assertThat(play(trace, source, -1))
                    .as(trace.name() + "\n" + trace.text())
                    .isEqualTo(trace.ticks());
            assertThat(play(trace, Samples.converted(source), -1))
                    .as(trace.name() + " converted")
                    .isEqualTo(trace.ticks());
            assertThat(play(trace, source, middle))
                    .as(trace.name() + " loaded at " + middle)
                    .isEqualTo(trace.ticks());
        }
    }

    private static List<Tick> play(Trace trace, Source source, int loadAt) {
        DryRun.Builder standIns = BrainFile.of(source).check().dryRun();
        trace.leaves().forEach(standIns::script);
        DryRun trial = standIns.start(1);
        List<Tick> ticks = new ArrayList<>();
        for (int tick = 0; tick < trace.ticks().size(); tick++) {
            if (tick == loadAt) {
                byte[] save = trial.mind().save();
                trial = standIns.start(2);
                trial.mind().loadExactly(save);
            }
            ticks.add(trial.tick(0.1));
        }
        return ticks;
    }
}
