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
import java.util.List;
import org.junit.jupiter.api.Test;

class DoingTest {
    private static Doing after(Behavior<String> root) {
        Mind<String> mind = Brain.of("brain", String.class, root).spawn("agent", 1);
        mind.tick(1);
        mind.tick(1);
        return Doing.of(mind, mind.view().explanation());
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
    void aNameThatReadsLikeAnExplanationStaysWhole() {
        String name = " wait, since 3 s, because + ›\nwhy not";
        Doing doing = after(priority(when("hurt", agent -> true, keepDoing(name, agent -> {}))));
        assertThat(doing.strands()).containsExactly(new Doing.Strand(List.of(name), null));
        assertThat(doing.cause()).isEqualTo("hurt is true");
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
