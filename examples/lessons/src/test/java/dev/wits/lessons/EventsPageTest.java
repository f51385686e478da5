package dev.wits.lessons;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.send;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Event;
import dev.wits.core.Mind;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What docs/events.md says beyond its example. */
class EventsPageTest {
    private static final Event<Void> BELL = Event.of("bell");

    private final List<String> log = new ArrayList<>();

    private static Mind<Object> mind(Behavior<Object> root) {
        return Brain.of("test", Object.class, root).spawn(new Object(), 1);
    }

    private Behavior<Object> listener(String name, Behavior<Object> meanwhile) {
        return machine(name, m -> {
            m.state("before", meanwhile).on(BELL, "after");
            m.state("after", keepDoing("work", agent -> log.add(name + " works")))
                    .onEnter(agent -> log.add(name + " enters"));
        });
    }

    @Test
    void anEventSentInATickMovesTheMachineAtItsEnd() {
        Mind<Object> mind = mind(listener("a", sequence(send(BELL), idle())));
        mind.tick(1);
        assertThat(log).containsExactly("a enters");
        mind.tick(1);
        assertThat(log).containsExactly("a enters", "a works");
    }

    @Test
    void branchesHearInTheOrderWrittenAndAnOuterMoveHidesTheEvent() {
        Mind<Object> mind = mind(parallel(listener("a", listener("inner", idle())), listener("b", idle())));
        mind.tick(1);
        mind.send(BELL);
        mind.tick(1);
        assertThat(log).containsExactly("a enters", "b enters", "a works", "b works");
    }

    @Test
    void aWaitThatStartsInALaterTickHasMissedTheEvent() {
        Mind<Object> mind = mind(sequence(waitFor(1), waitFor(BELL), perform("answer", agent -> log.add("answer"))));
        mind.send(BELL);
        for (int tick = 0; tick < 4; tick++) {
            mind.tick(1);
        }
        assertThat(log).isEmpty();
        mind.send(BELL);
        mind.tick(1);
        assertThat(log).containsExactly("answer");
    }

    @Test
    void aWaitingEventIsSaved() {
        Behavior<Object> root = listener("a", idle());
        Mind<Object> saved = mind(root);
        saved.send(BELL);
        Mind<Object> loaded = mind(root);
        loaded.load(saved.save());
        loaded.tick(1);
        assertThat(log).containsExactly("a enters", "a works");
    }
}
