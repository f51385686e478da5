package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Mind;
import dev.wits.formats.Source;
import dev.wits.tactics.Turns;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Brain files with nodes that release 0.2 added to version 1, each with a save from the middle of its work. A loaded mind
 * must go on as one that was never saved. None of the samples may change.
 */
class Release02BrainFilesTest {
    private static Mind<Object> spawn(String name) {
        Vocabulary<Object> words =
                TacticsWords.addTurnsTo(Vocabulary.of(Object.class)).condition("wolf near", agent -> false);
        return new BrainReader<>(words).read(sample(name + ".yaml")).spawn(new Object(), 1);
    }

    private static Source sample(String file) {
        return Source.resource("brains/release-0.2/" + file);
    }

    private static Mind<Object> loaded(String name) {
        Mind<Object> mind = spawn(name);
        mind.loadExactly(sample(name + ".save").bytes(1 << 16));
        return mind;
    }

    private static List<String> work(Mind<Object> mind, int ticks) {
        List<String> lines = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            mind.tick(0.5);
            lines.add(mind.explain());
        }
        return lines;
    }

    private static List<String> take(Mind<Object> mind, int turns) {
        List<String> actions = new ArrayList<>();
        for (int turn = 0; turn < turns; turn++) {
            actions.add(Turns.take(mind));
        }
        return actions;
    }

    @Test
    void aTaskNetworkGoesOnInMidPlan() {
        Mind<Object> straight = spawn("smith");
        work(straight, 7);
        assertThat(work(loaded("smith"), 40)).isEqualTo(work(straight, 40)).anyMatch(line -> line.contains("FORGE"));
    }

    @Test
    void turnsGoOnAfterAnAction() {
        Mind<Object> straight = spawn("orc");
        assertThat(take(straight, 4)).endsWith("strike");
        assertThat(take(loaded("orc"), 8)).isEqualTo(take(straight, 8)).startsWith("gloat", "raise club");
    }
}
