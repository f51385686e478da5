package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ai.DefaultTimepiece;
import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.annotation.TaskAttribute;
import com.badlogic.gdx.ai.btree.utils.BehaviorTreeParser;
import com.badlogic.gdx.ai.utils.NonBlockingSemaphoreRepository;
import dev.wits.core.Behaviors;
import dev.wits.core.Hooks;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Runs random trees in gdx-ai 1.8.2 and in Wits side by side, with waits, semaphores and guards. */
public class GdxPeerTest {
    private static final String[] BRANCHES = {"sequence", "selector", "parallel", "parallel policy:\"selector\""};
    private static final String[] DECORATORS = {
        "invert", "alwaysFail", "alwaysSucceed", "repeat times:2", "semaphoreGuard name:\"one\""
    };
    private static final String[] LEAVES = {
        "success", "failure", "wait seconds:0.5", "wait seconds:\"constant,0.25\"", "random success:1"
    };

    /** The agent in both libraries. */
    public static final class Log {
        final List<String> lines = new ArrayList<>();
        final Map<String, Integer> positions = new HashMap<>();

        char next(String id, String script) {
            lines.add(id);
            return script.charAt((positions.merge(id, 1, Integer::sum) - 1) % script.length());
        }
    }

    /** The scripted leaf as a gdx-ai task. */
    public static final class Scripted extends LeafTask<Log> {
        @TaskAttribute
        public String id;

        @TaskAttribute
        public String script;

        @Override
        public Task.Status execute() {
            char letter = getObject().next(id, script);
            return letter == 'R' ? Task.Status.RUNNING : letter == 'S' ? Task.Status.SUCCEEDED : Task.Status.FAILED;
        }

        @Override
        public void end() {
            if (getStatus() == Task.Status.CANCELLED) {
                getObject().lines.add("cancel");
            }
        }

        @Override
        protected Task<Log> copyTo(Task<Log> task) {
            return task;
        }
    }

    private static final Vocabulary<Log> NAMES = Vocabulary.of(Log.class)
            .semaphore("one", 1)
            .leaf(
                    Scripted.class.getName(),
                    arguments -> {
                        String id = arguments.fixed("id", String.class);
                        String script = arguments.fixed("script", String.class);
                        return Hooks.onInterrupt(
                                (Log log) -> log.lines.add("cancel"), Behaviors.action(id, (Log log) -> {
                                    char letter = log.next(id, script);
                                    return letter == 'R' ? Status.RUNNING : Status.of(letter == 'S');
                                }));
                    },
                    Port.input("id"),
                    Port.input("script"));

    @Test
    void randomTreesRunAlike() {
        for (int seed = 0; seed < 200; seed++) {
            StringBuilder tree = new StringBuilder("sequence\n");
            Random random = new Random(seed);
            grow(tree, 1, random);
            grow(tree, 1, random);
            compare(tree.toString());
        }
    }

    @Test
    void unevenIndentationIsReadAsGdxAiReadsIt() {
        compare("""
                selector
                    sequence
                        leaf id:"a" script:"SF"
                      leaf id:"b" script:"FSS"
                  leaf id:"c" script:"S"
                """);
    }

    private static void compare(String tree) {
        String text = "import leaf:\"" + Scripted.class.getName() + "\"\nroot\n" + tree;
        GdxAI.setTimepiece(new DefaultTimepiece());
        NonBlockingSemaphoreRepository.addSemaphore("one", 1);
        BehaviorTree<Log> theirs = new BehaviorTreeParser<Log>(BehaviorTreeParser.DEBUG_NONE).parse(text, new Log());
        Mind<Log> ours = new BrainReader<>(NAMES).read(Samples.gdx(text)).spawn(new Log(), 1);
        for (int step = 0; step < 12; step++) {
            GdxAI.getTimepiece().update(0.25f);
            theirs.step();
            theirs.getObject().lines.add(theirs.getStatus().name().substring(0, 1));
            ours.agent().lines.add(ours.tick(0.25).name().substring(0, 1));
        }
        assertThat(ours.agent().lines).as(text).isEqualTo(theirs.getObject().lines);
        ours.stop();
    }

    private static void grow(StringBuilder tree, int depth, Random random) {
        tree.append("  ".repeat(depth));
        int choice = random.nextInt(depth > 3 ? 2 : 5);
        String decorator = DECORATORS[random.nextInt(DECORATORS.length)];
        if (random.nextInt(4) == 0) {
            tree.append("(").append(leaf(tree, "SF", random)).append(") ");
        }
        int children = choice < 2 ? 0 : choice == 2 ? 1 : 2 + random.nextInt(2);
        tree.append(
                        switch (choice) {
                            case 0 -> leaf(tree, "SFR", random);
                            case 1 -> LEAVES[random.nextInt(LEAVES.length)];
                            case 2 -> decorator;
                            default -> BRANCHES[random.nextInt(BRANCHES.length)];
                        })
                .append('\n');
        for (int i = 0; i < children; i++) {
            grow(tree, depth + 1, random);
        }
    }

    private static String leaf(StringBuilder tree, String letters, Random random) {
        StringBuilder script = new StringBuilder();
        random.ints(3, 0, letters.length()).forEach(index -> script.append(letters.charAt(index)));
        return "leaf id:\"" + tree.length() + "\" script:\"" + script + "\"";
    }
}
