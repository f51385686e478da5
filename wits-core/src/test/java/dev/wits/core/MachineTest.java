package dev.wits.core;

import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.regions;
import static dev.wits.core.Behaviors.repeat;
import static dev.wits.core.Behaviors.send;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.succeed;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.when;
import static dev.wits.core.Puppet.knows;
import static dev.wits.core.Puppet.leaf;
import static dev.wits.core.Puppet.logged;
import static dev.wits.core.Puppet.mind;
import static dev.wits.core.Puppet.statuses;
import static dev.wits.core.Puppet.step;
import static dev.wits.core.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MachineTest {
    private static final Event<Void> GO = Event.of("go");
    private static final Event<Void> BACK = Event.of("back");

    @Test
    void aTickTakesTheFirstEnabledTransitionThenUpdatesTheNewState() {
        Mind<Puppet> mind = mind(machine("m", m -> {
            m.state("A", leaf("a", "R")).when("x", knows("x"), "B").when("y", knows("y"), "C");
            m.state("B", leaf("b", "R")).when("y", knows("y"), "C");
            m.state("C", leaf("c", "R"));
        }));
        assertThat(step(mind, "x", "y")).isEqualTo("+a !a +b b");
        assertThat(step(mind, "x", "y")).isEqualTo("!b +c c");
    }

    @Test
    void resultsTimesAndFinalStatesLeadOn() {
        Mind<Puppet> mind = mind(machine("m", m -> {
            m.state("try", leaf("try", "FS")).whenSucceeded("won").whenFailed("rest");
            m.state("rest").after(2, "try");
            m.finalState("won", SUCCESS);
        }));
        assertThat(statuses(mind, 5)).isEqualTo("RRRRS");
    }

    @Test
    void aBodyWhoseResultNobodyAwaitsStartsAgain() {
        Mind<Puppet> mind = mind(machine("m", m -> m.state("A", leaf("a", "S"))));
        assertThat(List.of(step(mind), step(mind))).containsOnly("+a a -a");
    }

    @Test
    void dwellHoldsBackAStatesOwnTransitionsButNotThoseFromAnyState() {
        Mind<Puppet> mind = mind(machine("m", m -> {
            m.dwell(2);
            m.fromAnyState("dead", knows("dead"), "D");
            m.fromAnyState("hurt", knows("hurt"), "A");
            m.state("A").when("always", puppet -> true, "B");
            logged("B", m.state("B"));
            logged("D", m.state("D"));
        }));
        assertThat(List.of(step(mind), step(mind), step(mind))).containsExactly("", "", "+B");
        assertThat(step(mind, "dead", "hurt")).isEqualTo("-B +D");
        assertThat(step(mind, "dead", "hurt")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStateNamesItsSuccessorAndATickMovesOnce(boolean nested) {
        Behavior<Puppet> machine = machine("m", m -> {
            logged(
                    "A",
                    m.state(
                            "A",
                            keepDoing(
                                    "a",
                                    (puppet, context) ->
                                            context.goTo(knows("go").test(puppet) ? "B" : "A"))));
            logged("B", m.state("B", perform("b", (puppet, context) -> {
                puppet.say("moved " + context.justMoved());
                context.goTo("C");
            })));
            m.state("C", leaf("c", "R"));
        });
        Mind<Puppet> mind = mind(nested ? sequence(machine) : machine);
        assertThat(List.of(step(mind), step(mind))).containsExactly("+A", "");
        assertThat(step(mind, "go")).isEqualTo("-A +B moved true");
        assertThat(step(mind)).isEqualTo("-B +c c");
        assertThat(mind.explain()).isEqualTo("c, since 4.0 s, because B chose it");
    }

    @Test
    void theGameMayNameTheNextStateBetweenTicks() {
        Mind<Puppet> mind = mind(machine("m", m -> {
            m.state("A", leaf("a", "R"));
            m.state("B", leaf("b", "R"));
        }));
        step(mind);
        mind.goTo("B");
        assertThat(step(mind)).isEqualTo("!a +b b");
        assertThatThrownBy(() -> mind.goTo("Z")).hasMessageContaining("'Z'").hasMessageContaining("A, B");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 2})
    void noTransitionOrDwellTimeOverridesTheStateThatTheGameNames(double dwell) {
        Mind<Puppet> mind = mind(machine("m", m -> {
            m.state("walk").dwell(dwell).when("x", knows("x"), "run").on(GO, "run");
            logged("run", m.state("run"));
            logged("dead", m.state("dead"));
        }));
        step(mind);
        mind.goTo("dead");
        mind.loadExactly(mind.save());
        assertThat(step(mind, "x")).isEqualTo("+dead");
        assertThat(mind.explain()).isEqualTo("dead, since 2.0 s, because the game chose it");

        mind.goTo("walk");
        step(mind);
        mind.goTo("dead");
        mind.send(GO);
        assertThat(step(mind)).isEqualTo("+dead");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEventFromAHookWaitsForTheTransitionToComplete(boolean fromExit) {
        BiConsumer<Puppet, Context> raise = (puppet, context) -> context.send(GO);
        Mind<Puppet> mind = mind(machine("m", m -> {
            StateBuilder<Puppet> a = logged("A", m.state("A")).when("x", knows("x"), "B");
            StateBuilder<Puppet> b = logged("B", m.state("B")).on(GO, "C");
            logged("C", m.state("C")).on(BACK, "A");
            if (fromExit) {
                a.onExit(raise);
            } else {
                b.onEnter(raise);
            }
        }));
        step(mind);
        for (int round = 0; round < 2; round++) {
            assertThat(step(mind, "x")).isEqualTo("-A +B -B +C");
            mind.send(BACK);
            assertThat(step(mind)).isEqualTo("-C +A");
        }
    }

    @Test
    void aBodysResultDoesNotFollowItIntoTheNextState() {
        Mind<Puppet> mind = mind(machine("m", m -> {
            m.state("A", sequence(send(GO), succeed())).on(GO, "B").whenDone("C");
            m.state("B", leaf("b", "R")).whenDone("C");
            m.state("C", leaf("c", "R"));
        }));
        assertThat(List.of(step(mind), step(mind), step(mind))).containsExactly("+b", "b", "b");
    }

    /** Outer(Middle(A, B), Side), Away. */
    private static Mind<Puppet> hierarchy(Object returnTo) {
        Behavior<Puppet> inner = machine("inner", m -> {
            logged("A", m.state("A")).when("next", knows("next"), "B");
            logged("B", m.state("B")).when("escape", knows("escape"), "Away");
        });
        Behavior<Puppet> middle = machine("middle", m -> {
            logged("Side", m.state("Side")).when("next", knows("next"), "Middle");
            logged("Middle", m.state("Middle", inner));
        });
        return mind(machine("outer", m -> {
            logged("Away", m.state("Away")).when("return", knows("return"), returnTo);
            logged("Outer", m.state("Outer", middle)).when("leave", knows("leave"), "Away");
        }));
    }

    @Test
    void outerTransitionsGoFirstAndExitsRunFromLeafToRoot() {
        Mind<Puppet> mind = hierarchy("A");
        assertThat(step(mind, "return")).isEqualTo("+Away -Away +Outer +Middle +A");
        List<String> heard = new ArrayList<>();
        mind.addListener(new MindListener() {
            @Override
            public void exited(Mind<?> watched, NodeInfo node, Exit exit) {
                heard.add(node.name());
            }
        });
        assertThat(step(mind, "leave", "next")).isEqualTo("-A -Middle -Outer +Away");
        assertThat(heard).containsExactly("A", "inner", "Middle", "middle", "Outer");
    }

    @ParameterizedTest
    @CsvSource({"NONE, +Side", "SHALLOW, +Middle +A", "DEEP, +Middle +B"})
    void historyStartsAtTheInitialStatesAndLaterRestores(History.Depth depth, String restored) {
        Mind<Puppet> mind = hierarchy(
                depth == History.Depth.NONE
                        ? "Outer"
                        : depth == History.Depth.DEEP ? History.deep("Outer") : History.shallow("Outer"));
        assertThat(step(mind, "return")).isEqualTo("+Away -Away +Outer +Side");
        step(mind, "next");
        step(mind, "next");
        assertThat(step(mind, "escape")).isEqualTo("-B -Middle -Outer +Away");
        assertThat(step(mind, "return")).isEqualTo("-Away +Outer " + restored);
    }

    private static Behavior<Puppet> region(String name) {
        return machine(name, m -> {
            logged(name + 1, m.state("one")).on(GO, "two");
            logged(name + 2, m.state("two")).on(GO, "one");
        });
    }

    @Test
    void twoRegionsEachMoveOnceOnOneEventAndKeepTheirHistory() {
        Mind<Puppet> mind = mind(machine("m", m -> {
            m.state("both", regions(region("l"), region("r"))).on(BACK, "out");
            m.state("out").on(BACK, History.shallow("both"));
        }));
        mind.send(GO);
        assertThat(step(mind)).isEqualTo("+l1 +r1 -l1 +l2 -r1 +r2");
        mind.send(BACK);
        mind.send(BACK);
        assertThat(step(mind)).isEqualTo("-r2 -l2 +l2 +r2");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    @Timeout(60)
    void endlessEventsEndInAnErrorThatNamesTheCycle(int copies) {
        Mind<Puppet> mind = mind(machine("m", m -> {
            m.state("A")
                    .onEnter((puppet, context) -> IntStream.range(0, copies).forEach(i -> context.send(GO)))
                    .on(GO, "B");
            m.state("B").onEnter((puppet, context) -> context.send(BACK)).on(BACK, "A");
        }));
        for (int round = 0; round < 2; round++) {
            assertThatThrownBy(() -> mind.tick(1))
                    .isInstanceOf(TickException.class)
                    .hasMessageMatching(".*: (go -> back -> go|back -> go -> back)\\. The limit is 100.*");
        }
    }

    @Test
    void aWaitingLeafTakesEachEventOnceAndKeepsItsPayload() {
        Event<String> reply = Event.of("reply", String.class);
        Key<String> answer = Key.of("answer", String.class);
        Mind<Puppet> mind = mind(repeat(
                2,
                sequence(
                        waitFor(reply, answer), perform("use", (puppet, context) -> puppet.say(context.get(answer))))));
        assertThat(step(mind)).isEmpty();
        mind.send(reply, "yes");
        assertThat(step(mind)).isEqualTo("yes");
        mind.send(reply, "no");
        mind.send(reply, "late");
        assertThat(step(mind)).isEqualTo("no");
    }

    @Test
    void aGuardSeesAnEventForExactlyOneUpdate() {
        Mind<Puppet> mind = mind(forever(priority(
                when("go", (puppet, context) -> context.received(GO), leaf("heard", "S")),
                when("tell", knows("tell"), send(GO)))));
        assertThat(List.of(step(mind, "tell"), step(mind), step(mind))).containsExactly("", "+heard heard -heard", "");
    }
}
