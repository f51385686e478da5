package dev.wits.core;

import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.invert;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.random;
import static dev.wits.core.Behaviors.repeat;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Behaviors.subsumption;
import static dev.wits.core.Behaviors.succeed;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.weighted;
import static dev.wits.core.Behaviors.when;
import static dev.wits.core.Puppet.knows;
import static dev.wits.core.Puppet.leaf;
import static dev.wits.core.Puppet.mind;
import static dev.wits.core.Puppet.step;
import static dev.wits.core.Puppet.tick;
import static dev.wits.core.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MistakesTest {
    private static void refused(Behavior<Puppet> root, String path, String... words) {
        BrainException mistake = catchThrowableOfType(BrainException.class, () -> mind(root));
        assertThat(mistake.path()).isEqualTo(path);
        assertThat(mistake).hasMessageContainingAll(words);
        assertThat(mistake.cure()).endsWith(".");
    }

    @Test
    void machines() {
        refused(machine("m", m -> {}), "test/m", "no states");
        refused(sequence(machine("m", m -> m.state("A").after(1, "Z"))), "test/sequence/m/A", "'Z'", "Choose from: A");
        refused(machine("m", m -> m.state("A").leadsTo("Z")), "test/m/A", "'Z'");
        refused(
                machine("m", m -> List.of(m.state("A"), m.state("A")).forEach(state -> {})),
                "test/m",
                "'A' is declared twice");
        refused(machine("m", m -> m.state("A").whenDone("A")), "test/m/A", "no body");
        refused(machine("m", m -> m.state("A").after(1, History.deep("A"))), "test/m/A", "holds no machine");
        Behavior<Puppet> region = machine("n", n -> n.state("B"));
        refused(machine("m", m -> m.state("A", parallel(region)).after(1, History.deep("A"))), "test/m/A", "regions");
        refused(machine("m", m -> m.finalState("A", SUCCESS).after(1, "A")), "test/m/A", "has transitions");
        refused(
                machine(
                        "m",
                        m -> m.state(
                                "A", sequence(machine("n", n -> n.state("B").after(1, "A"))))),
                "test/m/A/sequence/n/B",
                "send it an event");
        Behavior<Puppet> inner = machine("n", n -> n.state("twin"));
        refused(
                machine("m", m -> {
                    m.state("A", inner).after(1, "B");
                    m.state("B", inner).after(1, "twin");
                }),
                "test/m/B",
                "both test/m/A/n/twin and test/m/B/n/twin");
    }

    @Test
    void trees() {
        refused(sequence(), "test/sequence", "no children");
        refused(sequence(succeed(), invert(null)), "test/sequence/invert/null", "static field");
        refused(sequence(waitFor(1), waitFor(-1)), "test/sequence/wait#2", "duration is -1");
        refused(timeout(Double.NaN, idle()), "test/timeout", "NaN");
        refused(repeat(-1, idle()), "test/repeat", "forever()");
        refused(parallel(3, idle(), idle()), "test/parallel", "1 to 2");
        refused(parallel(0, idle(), idle()), "test/parallel", "1 to 2");
        refused(priority(leaf("a", "R"), leaf("b", "R")), "test/priority/b", "can never run", "'a'");
        refused(sequence(weighted(2, idle())), "test/sequence/idle", "random()");
        refused(random(weighted(0, idle())), "test/random", "every weight is 0");
        refused(
                sequence(waitFor(Trait.of("t", 1)), waitFor(Trait.of("t", 2))),
                "test/sequence/wait#2",
                "declared twice");
    }

    @Test
    void stacksFuzzyMachinesAndNetworks() {
        refused(stack("s", s -> {}), "test/s", "bottom()");
        refused(
                stack("s", s -> {
                    s.bottom("a", idle());
                    s.task("b", idle());
                }),
                "test/s/b",
                "nothing pushes");
        refused(
                fuzzy("f", f -> {
                    f.state("a", puppet -> 1, idle());
                    f.threshold(0.2, 0.5);
                }),
                "test/f",
                "the higher first");
        refused(subsumption("n", n -> n.layer("a", puppet -> 1)), "test/n", "no actuator");
        refused(
                subsumption("n", n -> {
                    Wire<Integer> low = n.layer("low", puppet -> 1);
                    low.suppressedBy(n.layer("high", puppet -> 2));
                    n.actuator("out", low, (puppet, message) -> {});
                }),
                "test/n/high suppresses low",
                "return a new wire");
    }

    private static Behavior<Puppet> nested(int times, UnaryOperator<Behavior<Puppet>> wrap) {
        Behavior<Puppet> behavior = waitFor(1);
        for (int i = 0; i < times; i++) {
            behavior = wrap.apply(behavior);
        }
        return behavior;
    }

    @Test
    @Timeout(60)
    void brainsWorkUpToTheLimitsAndAreRefusedPastThem() {
        Mind<Puppet> deep = mind(nested(Brain.MAX_DEPTH - 1, child -> sequence(child)));
        tick(deep);
        deep.loadExactly(deep.save());
        assertThat(deep.explain()).isEqualTo("wait 1 s, since 1.0 s");
        assertThat(tick(deep)).isEqualTo(SUCCESS);
        refused(nested(50_000, child -> invert(child)), "test", "deep");
        refused(nested(60, child -> sequence(child, child)), "test", "250000 nodes");
    }

    @Test
    void aThreadWithASmallStackGetsAMistakeAndNoOverflow() throws Exception {
        FutureTask<Void> build = new FutureTask<>(
                () -> refused(nested(Brain.MAX_DEPTH - 1, child -> sequence(child)), "test", "larger stack"), null);
        new Thread(null, build, "small", 160_000).start();
        build.get();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.001, Double.NaN, Double.POSITIVE_INFINITY})
    void aBadTimeStepLeavesTheMindUntouched(double step) {
        Mind<Puppet> mind = mind(idle());
        tick(mind);
        byte[] before = mind.save();
        assertThatThrownBy(() -> mind.tick(step))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("time step is " + step);
        assertThat(mind.save()).isEqualTo(before);
    }

    @Test
    void traitsKeepToTheirRangesAndUnknownNamesListTheKnown() {
        Trait range = Trait.of("range", 8).between(0, 50);
        Brain<Puppet> brain = Brain.of("guard", Puppet.class, idle(), range, Trait.of("nerve", 1));
        Mind<Puppet> mind = brain.with(range, 12).spawn(new Puppet(), 0);
        assertThat(mind.get(range)).isEqualTo(12);
        mind.set(brain.trait("range"), 3);
        assertThatThrownBy(() -> mind.set(range, 51)).hasMessageContaining("from 0 to 50");
        assertThatThrownBy(() -> mind.set(range, Double.NaN)).hasMessageContaining("'range'");
        assertThatThrownBy(() -> brain.trait("rang")).hasMessageContaining("range, nerve");
        mind.switchTo(brain);
        assertThat(mind.get(range)).isEqualTo(3);
        mind.clear(range);
        assertThat(mind.get(range)).isEqualTo(8);
    }

    @Test
    void aCallbackCannotTickItsOwnMind() {
        Mind<Puppet> mind = mind(perform("cheat", (puppet, context) -> ((Mind<?>) context).tick(1)));
        assertThatThrownBy(() -> mind.tick(1)).hasMessageContainingAll("test/cheat", "between ticks");
    }

    @Test
    void aGuardThatThrowsIsNamed() {
        Mind<Puppet> mind = mind(priority(
                when("broken", puppet -> knows("x").test(puppet) && List.of().get(0) != null, idle()), leaf("a", "R")));
        step(mind);
        assertThat(catchThrowableOfType(TickException.class, () -> tick(mind, "x"))
                        .path())
                .isEqualTo("test/priority/broken");
        assertThat(step(mind)).isEqualTo("!a +a a");
    }
}
