package dev.wits.core;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Behaviors.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wits.core.Explanation.Entry;
import dev.wits.core.Explanation.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The data behind the words that {@link ExplainTest} checks. */
class ExplanationTest {
    static final class Guard {
        boolean hurt;
    }

    private static List<Entry> entries(Mind<?> mind) {
        return mind.view().explanation().entries();
    }

    @Test
    void namesThatLookLikeItsOwnWordsStayWhole() {
        String name = "flee, since 3 s, because\n  in a hurry";
        Behavior<Guard> tree = priority(when("hurt", g -> g.hurt, keepDoing(name, g -> {})), idle());
        Mind<Guard> mind = Brain.of("guard", Guard.class, machine("day", m -> m.state("awake", tree)))
                .spawn(new Guard(), 1);
        mind.tick(0.5);
        mind.agent().hurt = true;
        mind.tick(0.75);

        assertThat(entries(mind))
                .extracting(Entry::kind, Entry::subject, Entry::time, Entry::reason)
                .containsExactly(
                        tuple(Kind.RUNNING, name, 1.25, "hurt became true"),
                        tuple(Kind.WITHIN, "awake", 0.5, "it is the initial state"));
        assertThat(entries(mind)).extracting(entry -> entry.node().role()).containsExactly(Role.ACTION, Role.STATE);
    }

    @Test
    void anIdleMindNamesTheGuardsThatItWaitsFor() {
        Behavior<Guard> tree = priority(named("rescue", when("hurt", (Guard g) -> g.hurt, perform("heal", g -> {}))));
        Mind<Guard> mind = Brain.of("guard", Guard.class, tree).spawn(new Guard(), 1);
        mind.tick(1);
        Explanation before = mind.view().explanation();
        mind.agent().hurt = true;
        mind.tick(1);

        assertThat(before.entries()).singleElement().satisfies(entry -> {
            assertThat(entry.kind()).isEqualTo(Kind.IDLE);
            assertThat(entry.related()).extracting(NodeInfo::name).containsExactly("rescue");
        });
        assertThat(before).hasToString("nothing runs; the next tick starts at the root, which needs hurt");
        assertThat(entries(mind))
                .extracting(Entry::kind, Entry::subject, Entry::time, Entry::reason)
                .containsExactly(tuple(Kind.FINISHED, "heal", 2.0, "hurt was true"));
    }

    @Test
    void pausedTasksAreListedFromTheTop() {
        Behavior<Guard> chores = stack("chores", s -> {
            s.bottom("patrol", idle());
            s.task("eat", idle()).pushWhen("hungry", (g, context) -> context.now() > 1);
            s.task("flee", idle()).pushWhen("hurt", g -> g.hurt);
        });
        Mind<Guard> mind = Brain.of("guard", Guard.class, chores).spawn(new Guard(), 1);
        mind.tick(1);
        mind.tick(1);
        mind.agent().hurt = true;
        mind.tick(1);

        assertThat(entries(mind)).extracting(Entry::kind).containsExactly(Kind.RUNNING, Kind.PAUSED);
        assertThat(entries(mind).get(1).related()).extracting(NodeInfo::name).containsExactly("eat", "patrol");
    }
}
