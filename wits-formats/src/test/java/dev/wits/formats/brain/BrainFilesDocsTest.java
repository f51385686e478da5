package dev.wits.formats.brain;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.custom;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.perform;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Child;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Lifetime;
import dev.wits.core.Mind;
import dev.wits.core.Slot;
import dev.wits.core.Status;
import dev.wits.core.TickException;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code and the files in docs/brain-files.md and docs/importing.md. */
class BrainFilesDocsTest {
    static final class Guard {
        final List<String> log = new ArrayList<>();
        double distance = 20;

        boolean isHurt() {
            return false;
        }

        double enemyDistance() {
            return distance;
        }

        void flee() {
            log.add("flee");
        }

        void chase() {
            log.add("chase");
        }

        void swing() {
            log.add("swing");
        }

        Status walkTo(String place) {
            log.add(place);
            return Status.SUCCESS;
        }

        void bark(double times) {
            log.add("bark " + times);
        }

        Status follow(String path) {
            log.add("follow " + path);
            return Status.FAILURE;
        }
    }

    static final class Page {
        void showError(String message) {}
    }

    @Test
    void aGuardIsReadAndFollowed() {
        Path path = Samples.project("examples/brains/guard.yaml");
        Guard guard = new Guard();
        long seed = 1;
        Page inspector = new Page();

        Vocabulary<Guard> names = Vocabulary.of(Guard.class)
                .condition("hurt", Guard::isHurt)
                .number("distance", Guard::enemyDistance)
                .leaf(keepDoing("flee", Guard::flee))
                .leaf(keepDoing("chase", Guard::chase))
                .effect("swing", Guard::swing)
                .leaf("walk", Leaves::walk, Port.input("to"));

        Brain<Guard> brain = new BrainReader<>(names).read(Source.file(path));

        brain.spawn(guard, seed).tick(0);
        guard.distance = 2;
        double seconds = 0;

        LiveBrain<Guard> live = new BrainReader<>(names).watch(Source.file(path));
        List<Mind<Guard>> minds = List.of(live.brain().spawn(guard, seed));

        // Once a frame, between ticks:
        if (live.poll(minds)) {
            inspector.showError(live.error());
        }

        try {
            minds.forEach(mind -> mind.tick(seconds));
        } catch (TickException failure) {
            if (!live.recover(failure)) {
                throw failure;
            }
        }

        assertThat(guard.log).containsExactly("gate", "chase");
    }

    static final class Leaves {
        static Behavior<Guard> walk(Arguments arguments) {
            String place = arguments.fixed("to", String.class);
            return action("walk", guard -> guard.walkTo(place));
        }

        static Behavior<Guard> bark(Arguments arguments) {
            Amount times = arguments.count("times");
            return perform("bark", (guard, context) -> guard.bark(times.get(context)));
        }

        static Behavior<Guard> followPath(Arguments arguments) {
            Function<Context, String> path = arguments.input("path", String.class);
            return action("FollowPath", (guard, context) -> guard.follow(path.apply(context)));
        }

        static Behavior<Guard> recovery(Arguments arguments, List<Behavior<Guard>> children) {
            int retries = arguments.fixed("number_of_retries", Integer.class);
            if (children.size() != 2) {
                throw new IllegalArgumentException("give it a task and a remedy");
            }
            return custom("RecoveryNode", "recover", layout -> {
                Child task = layout.child(children.get(0));
                Child remedy = layout.child(children.get(1));
                Slot tries = layout.slot(Lifetime.RUN);
                return (guard, context) -> {
                    if (!remedy.isRunning(context)) {
                        Status status = task.run(context);
                        if (status != Status.FAILURE || tries.get(context) == retries) {
                            return status;
                        }
                        tries.set(context, tries.get(context) + 1);
                    }
                    return remedy.run(context) == Status.FAILURE ? Status.FAILURE : Status.RUNNING;
                };
            });
        }
    }

    @Test
    void treesAreImported(@TempDir Path folder) throws IOException {
        Vocabulary<Guard> names = Vocabulary.of(Guard.class)
                .leaf("bark", Leaves::bark, Port.input("times").withDefault("1"))
                .leaf("FollowPath", Leaves::followPath, Port.input("path"))
                .control("RecoveryNode", Leaves::recovery, Port.input("number_of_retries"));

        Files.writeString(folder.resolve("palette.xml"), names.toTreeNodesModel());

        assertThat(BrainFile.of(Source.file(folder.resolve("palette.xml")))
                        .check()
                        .warnings())
                .isEmpty();
        Source tree =
                Samples.xml("<RecoveryNode number_of_retries='1'><FollowPath path='{route}'/><bark/></RecoveryNode>");
        Mind<Guard> mind = new BrainReader<>(names).read(tree).spawn(new Guard(), 1);
        mind.set(Key.of("route", String.class), "north");
        assertThat(List.of(mind.tick(0), mind.tick(0))).containsExactly(Status.RUNNING, Status.FAILURE);
        assertThat(mind.agent().log).containsExactly("follow north", "bark 1.0", "follow north");
    }

    @Test
    void everyYamlBlockIsASoundFileOrNode() throws IOException {
        String text = Files.readString(Samples.project("docs/brain-files.md"))
                + Files.readString(Samples.project("docs/importing.md"));
        List<String> blocks = Pattern.compile("(?s)```yaml\n(.*?)```")
                .matcher(text)
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).hasSizeGreaterThan(5);
        for (String block : blocks) {
            String file = block.startsWith("wits:") ? block : "wits: 1\nbrain:\n" + block.indent(2);
            assertThat(BrainFile.of(Source.ofText("a.yaml", file)).check().nodes())
                    .as(block)
                    .isPositive();
        }
        assertThat(Files.readString(Samples.project("examples/brains/guard.yaml")))
                .contains(blocks.get(0));
    }
}
