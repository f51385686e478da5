package dev.wits.formats.brain;

import static dev.wits.formats.brain.Samples.gdx;
import static dev.wits.formats.brain.Samples.xml;
import static dev.wits.formats.brain.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.wits.core.Amount;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.core.Trait;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class VocabularyTest {
    enum Gait {
        WALK,
        RUN
    }

    record Spot(int x) {}

    static final class Dog {
        final List<Object> log = new ArrayList<>();
        double hunger = 3;
    }

    private static final Trait PACE = Trait.of("pace", 2).between(0, 5);
    private static final Key<Gait> GAIT = Key.of("gait", Gait.class);

    private final Vocabulary<Dog> names = Vocabulary.of(Dog.class)
            .declare(PACE, GAIT)
            .constant("STARVING", 3)
            .number("hunger", dog -> dog.hunger)
            .condition("hungry", dog -> dog.hunger > 2)
            .actuator("legs", Gait.class, (dog, gait) -> dog.log.add(gait))
            .leaf(
                    "Move",
                    arguments -> {
                        Gait gait = arguments.fixed("gait", Gait.class);
                        Amount speed = arguments.amount("speed");
                        return Behaviors.perform(
                                "move", (dog, context) -> dog.log.add(gait + " " + speed.get(context)));
                    },
                    Port.input("gait").withDefault("walk").withDescription("<walk> & \"run\""),
                    Port.input("speed"))
            .leaf(
                    "Find",
                    arguments -> {
                        BiConsumer<Context, Object> found = arguments.output("spot");
                        return Behaviors.perform("find", (dog, context) -> found.accept(context, new Spot(4)));
                    },
                    Port.output("spot"))
            .leaf(
                    "Dig",
                    arguments -> {
                        Function<Context, Spot> spot = arguments.input("spot", Spot.class);
                        return Behaviors.perform("dig", (dog, context) -> dog.log.add(spot.apply(context)));
                    },
                    Port.inout("spot"))
            .decorator("Twice", (arguments, child) -> Behaviors.repeat(2, child));

    private List<Object> logOf(Source source) {
        Mind<Dog> mind = new BrainReader<>(names).read(source).spawn(new Dog(), 1);
        mind.tick(0);
        return mind.agent().log;
    }

    @Test
    void oneVocabularyServesEveryFormat() {
        assertThat(logOf(yaml("traits: {pace: 4}\nbrain: [hungry, Move: {gait: run, speed: {pace + hunger}}]")))
                .containsExactly("RUN 7.0");
        assertThat(
                        logOf(
                                xml(
                                        "<Twice _skipIf='hunger != STARVING'><Inverter><Move speed='{pace}' gait=''/></Inverter></Twice>")))
                .containsExactly("WALK 2.0");
        assertThat(logOf(gdx("import go:\"pets.Move\"\n(hungry) go gait:\"RUN\" speed:\"constant,1.5\"")))
                .containsExactly("RUN 1.5");
    }

    @Test
    void objectsPassThroughPortsAndSubtrees() {
        Source tree = Source.ofText("a.xml", """
                <root BTCPP_format="4">
                  <BehaviorTree ID="Main"><Sequence><SubTree ID="Look" result="{bone}"/><Dig spot="{bone}"/></Sequence></BehaviorTree>
                  <BehaviorTree ID="Look"><Find spot="{result}"/></BehaviorTree>
                </root>""");
        assertThat(logOf(tree)).containsExactly(new Spot(4));
        assertThat(logOf(yaml("memory: {bone: }\nbrain: [Find: {spot: {bone}}, Dig: {spot: {bone}}]")))
                .containsExactly(new Spot(4));
    }

    @Test
    void textBecomesAnEnumConstantForKeysGoalsAndActuators() {
        assertThat(logOf(yaml("""
                brain:
                  timetable: t
                  goal: gait
                  goals: [run]
                  do:
                    subsumption: n
                    layers: {slow: {emit: "'walk'"}, fast: {when: gait == 'RUN', emit: gait}}
                    wiring: {suppress: slow, by: fast}
                    actuators: {legs: slow}
                """))).containsExactly(Gait.RUN);
    }

    @Test
    void namesAndArgumentsAreCheckedTogether() {
        Source file = yaml(
                "traits: {pace: 9}\nbrain:\n- Mvoe\n- Move: {gait: trot}\n- Move: {sped: 1}\n- hungr > 1\n- Twice\n- java.lang.Thread");
        assertThatThrownBy(() -> logOf(file))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        faults -> assertThat(faults.problems())
                                .map(problem -> problem.line() + ": " + problem.cause() + "; "
                                        + problem.cure().replaceAll(" ?[Cc]hoose from.*", ""))
                                .containsExactly(
                                        "2: 'default' cannot be '9'; write a number from 0 to 5",
                                        "4: there is no leaf called 'Mvoe'; did you mean 'Move'?",
                                        "5: 'Move' needs 'speed'; add it",
                                        "5: 'gait' cannot be 'trot'; ",
                                        "6: 'Move' has no 'sped'; did you mean 'speed'?",
                                        "7: there is no number called 'hungr'; did you mean 'hunger'?",
                                        "8: 'Twice' takes exactly one child, and has 0; check the nesting",
                                        "9: there is no leaf called 'java.lang.Thread'; "));
        assertThatThrownBy(() -> names.number("pace", dog -> 1)).hasMessageContaining("'pace' already");
    }

    @Test
    void theModelIsWellFormedXmlWithEveryNodeAndPort() throws XPathExpressionException {
        String model = names.toTreeNodesModel();
        String query =
                "concat(count(/root[@BTCPP_format=4]/TreeNodesModel/*), //Action[@ID='Move']/input_port[@default='walk'],"
                        + " //Action[@ID='Find']/output_port/@name, count(//inout_port), //Condition/@ID, //Decorator/@ID)";
        assertThat(XPathFactory.newInstance().newXPath().evaluate(query, new InputSource(new StringReader(model))))
                .isEqualTo("5<walk> & \"run\"spot1hungryTwice");
    }

    @Test
    void aSteadyTickAllocatesNothing() {
        Source file = yaml("""
                memory: {steps: 0}
                brain:
                  parallel:
                    - {when: "hungry and 1 < hunger <= pace * 2 and rising(steps, -1, 0) > 0", do: {forever: {set: steps += 1}}}
                    - gdx: {dynamicGuardSelector: [{if: hungry, do: {wait: {seconds: 1000}}}]}
                    - btcpp4: {ReactiveSequence: [hungry, Sleep: {msec: 1000000, _while: hunger == STARVING}]}
                """);
        Mind<Dog> mind = new BrainReader<>(names).read(file).spawn(new Dog(), 1);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(mind.tick(0.01)).isEqualTo(Status.RUNNING);
        mind.tick(0.01);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) {
            mind.tick(0.01);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    }
}
