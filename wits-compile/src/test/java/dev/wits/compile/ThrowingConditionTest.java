package dev.wits.compile;

import static dev.wits.core.Behaviors.machine;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Brain;
import dev.wits.core.Event;
import dev.wits.core.Mind;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThrowingConditionTest {
    private static final Event<Void> NOISE = Event.of("noise");

    private static Predicate<String> throwsIf(String culprit) {
        return agent -> {
            if (agent.equals(culprit)) {
                throw new IllegalStateException("broken");
            }
            return false;
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"first", "second", "late", "anywhere", "on noise if loud"})
    void theTransitionIsNamedByEitherEngine(String culprit) {
        Brain<String> brain = Brain.of("guard", String.class, machine("m", m -> {
            m.state("rest")
                    .when("first", throwsIf("first"), "run")
                    .when("second", throwsIf("second"), "run")
                    .after(9, "run")
                    .when("late", throwsIf("late"), "run")
                    .on(NOISE, "loud", throwsIf("on noise if loud"), "run");
            m.state("run");
            m.fromAnyState("anywhere", throwsIf("anywhere"), "run");
        }));
        for (Brain<String> each : List.of(brain, BrainCompiler.compile(brain))) {
            Mind<String> mind = each.spawn(culprit, 1);
            assertThatThrownBy(() -> {
                        mind.tick(1);
                        mind.tick(1);
                        mind.send(NOISE);
                        mind.tick(1);
                    })
                    .hasMessageStartingWith("At guard/m/rest, asking '" + culprit + "' to go to run: ");
        }
    }
}
