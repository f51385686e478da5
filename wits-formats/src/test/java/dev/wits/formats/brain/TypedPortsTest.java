package dev.wits.formats.brain;

import static dev.wits.formats.brain.Samples.xml;
import static dev.wits.formats.brain.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Amount;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A port's type is checked against the file, and against what the node asks for. */
class TypedPortsTest {
    enum Gait {
        WALK,
        RUN
    }

    private final List<Object> log = new ArrayList<>();
    private final Vocabulary<Object> names = Vocabulary.of(Object.class)
            .leaf(
                    "go",
                    arguments -> {
                        Function<Context, Integer> steps = arguments.input("steps", Integer.class);
                        Amount pace = arguments.amount("pace");
                        return Behaviors.perform(
                                "go", (agent, context) -> log.addAll(List.of(steps.apply(context), pace.get(context))));
                    },
                    Port.input("steps").withType(int.class).withDefault("1"),
                    Port.input("pace").withDefault("uniform,2,2").withType(Amount.class),
                    Port.input("gait").withType(Gait.class).withDescription("Never asked for."),
                    Port.output("reached").withType(Boolean.class),
                    Port.input("note"));

    private void run(Source source) {
        new BrainReader<>(names).read(source).spawn(new Object(), 1).tick(0);
    }

    @Test
    void fittingValuesDefaultsAndReferencesAreRead() {
        run(yaml(
                "memory: {n: 3, done: }\nbrain: [go, go: {steps: {n}, pace: 0.5, gait: run, reached: done, note: 1}]"));
        assertThat(log).containsExactly(1, 2.0, 3, 0.5);
    }

    @Test
    void eachUnfitValueIsOneFaultEvenIfTheNodeNeverAsks() {
        assertThatThrownBy(() -> run(xml("\n<go steps='1.5' pace='fast' gait='rnu'/>")))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        refused -> assertThat(refused.problems())
                                .extracting(problem -> problem.column() + " " + problem.cause())
                                .containsExactly(
                                        "12 'steps' cannot be '1.5'",
                                        "23 'fast' is neither a number nor a distribution",
                                        "35 'gait' cannot be 'rnu'"));
    }

    @Test
    void aNodeCannotAskForAnotherType() {
        names.leaf(
                "say",
                arguments -> Behaviors.named(arguments.fixed("n", String.class), Behaviors.succeed()),
                Port.input("n").withType(Long.class));
        assertThatThrownBy(() -> run(yaml("brain: {say: 1}")))
                .hasMessageContaining("'n' as String, and declares it as Long");
    }

    @Test
    void grootIsToldTheTypes() {
        assertThat(names.toTreeNodesModel())
                .contains(
                        "<input_port name=\"steps\" type=\"int\" default=\"1\"/>",
                        "<input_port name=\"pace\" type=\"double\" default=\"uniform,2,2\"/>",
                        "<input_port name=\"gait\" type=\"Gait\">Never asked for.</input_port>",
                        "<output_port name=\"reached\" type=\"bool\"/>",
                        "<input_port name=\"note\"/>");
    }
}
