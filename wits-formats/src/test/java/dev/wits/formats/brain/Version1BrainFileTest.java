package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behaviors;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.formats.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * What release 0.1.0 made of a brain file with every kind of node, which includes a tree in each imported format: the
 * nodes, a save after tick 8, when every architecture is at work, and the ticks that followed. Saves find nodes by path, so a reader that builds other nodes
 * from an old file would orphan them. None of the samples may change.
 */
class Version1BrainFileTest {
    private static final Path FOLDER =
            Path.of(System.getProperty("wits.root", ".."), "wits-formats/src/test/resources/brains");
    private static final List<Status> ANSWERS = List.of(Status.RUNNING, Status.RUNNING, Status.SUCCESS, Status.FAILURE);

    static final class Diary {
        final List<String> entries = new ArrayList<>();
    }

    static Mind<Diary> spawn() {
        Vocabulary<Diary> words = Vocabulary.of(Diary.class)
                .condition("near", (diary, context) -> context.random(3) == 0)
                .condition("hungry?", (diary, context) -> context.random(3) == 0)
                .effect("yawn", diary -> diary.entries.add("yawn"))
                .actuator("steer", String.class, (diary, message) -> diary.entries.add("steer:" + message))
                .semaphore("yard", 1);
        Port[] ports = {Port.input("force"), Port.input("toy"), Port.input("eager"), Port.input("times")};
        for (String leaf : "a b Climb IsOpen Smash TurnKey Walk bark eat fetch pets.SleepTask".split(" ", -1)) {
            words.leaf(
                    leaf,
                    arguments -> Behaviors.action(leaf, (diary, context) -> {
                        diary.entries.add(leaf);
                        return ANSWERS.get(context.random(ANSWERS.size()));
                    }),
                    ports);
        }
        Brain<Diary> brain = new BrainReader<>(words).read(Source.file(FOLDER.resolve("every-kind.yaml")));
        return brain.spawn(new Diary(), 3);
    }

    static List<String> nodes(Mind<Diary> mind) {
        return mind.brain().nodes().stream()
                .map(node -> node.kind() + " " + node.path())
                .toList();
    }

    static List<String> play(Mind<Diary> mind, int ticks) {
        List<String> lines = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            mind.agent().entries.clear();
            lines.add(mind.tick(0.1) + " " + String.join(" ", mind.agent().entries));
        }
        return lines;
    }

    @Test
    void theFileGivesTheSameNodes() throws IOException {
        assertThat(nodes(spawn())).isEqualTo(Files.readAllLines(FOLDER.resolve("version-1/nodes.txt")));
    }

    @Test
    void aSaveOfItsMindGoesOnAsItWouldHave() throws IOException {
        Mind<Diary> mind = spawn();
        mind.loadExactly(Files.readAllBytes(FOLDER.resolve("version-1/mind.save")));
        assertThat(play(mind, 40)).isEqualTo(Files.readAllLines(FOLDER.resolve("version-1/ticks.txt")));
    }
}
