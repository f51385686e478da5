package dev.wits.inspector;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.subsumption;
import static dev.wits.core.Behaviors.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Wire;
import org.junit.jupiter.api.Test;

/** Some summaries are cut from the mind's explanation, so these fail if its wording moves. */
class DoingTest {
    private static Doing after(Behavior<String> root) {
        Mind<String> mind = Brain.of("brain", String.class, root).spawn("agent", 1);
        mind.tick(1);
        mind.tick(1);
        return Doing.of(mind);
    }

    @Test
    void nestedStatesAreNamedFromTheOutside() {
        Doing doing = after(machine("outer", m -> {
            m.state("calm").when("seen", agent -> true, "fight");
            m.state("fight", machine("inner", inner -> inner.state("aim")));
        }));
        assertThat(doing.what()).isEqualTo("fight › aim");
        assertThat(doing.cause()).contains("seen");
    }

    @Test
    void aTreeIsNamedByItsLeafEvenWhenThatEndsAtOnce() {
        Doing running = after(priority(when("hurt", agent -> true, keepDoing("flee", agent -> {}))));
        Doing instant = after(priority(when("hurt", agent -> true, perform("heal", agent -> {}))));
        assertThat(running.what()).isEqualTo("flee");
        assertThat(instant.what()).isEqualTo("heal");
        assertThat(running.cause()).contains("hurt");
        assertThat(instant.cause()).contains("hurt");
    }

    @Test
    void aNetworkIsNamedByWhatItsActuatorsHear() {
        Doing doing = after(subsumption("network", n -> {
            Wire<String> seek = n.layer("seek", agent -> "left");
            n.actuator("steer", seek.suppressedBy(n.layer("dodge", agent -> "right")), (agent, message) -> {});
        }));
        assertThat(doing.what()).isEqualTo("steer: dodge");
    }
}
