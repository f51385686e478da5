package dev.wits.inspector;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Behaviors.subsumption;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Wire;
import dev.wits.core.plan.Goal;
import dev.wits.core.plan.Plans;
import java.util.List;
import org.junit.jupiter.api.Test;

class DoingTest {
    private String cause = "";

    /** Ticks once a second, and returns the last doing. The cause is that of the last change. */
    private Doing after(int ticks, Behavior<String> root) {
        Mind<String> mind = Brain.of("brain", String.class, root).spawn("agent", 1);
        Causes causes = new Causes();
        Doing before = Doing.UNKNOWN;
        for (int i = 0; i < ticks; i++) {
            mind.tick(1);
            Doing now = Doing.of(mind, mind.view().explanation());
            causes.look(mind);
            cause = now.strands().equals(before.strands()) ? cause : causes.of(mind.view(), before, now);
            before = now;
        }
        return before;
    }

    private static Behavior<String> onRounds(Behavior<String> body) {
        return Plans.timetable("rounds", Goal.of("post", String.class), body, t -> {
            t.goal("gate").expiresAfter(4);
            t.goal("tower");
        });
    }

    @Test
    void underAPlanALayerIsNotBlamedOnTheGoal() {
        Behavior<String> brain = onRounds(subsumption("network", n -> {
            Wire<String> seek = n.layer("seek", agent -> "left");
            Wire<String> destroy = n.layer("destroy", (agent, mind) -> mind.now() >= 3 ? "fire" : null);
            n.actuator("steer", seek.suppressedBy(destroy), (agent, message) -> {});
        }));
        assertThat(after(3, brain).what()).isEqualTo("gate + steer: destroy");
        assertThat(cause).isEqualTo("destroy suppresses seek");
        assertThat(after(5, brain).what()).isEqualTo("tower + steer: destroy");
        assertThat(cause).isEqualTo("it is goal 2 of 2 in the list");
    }

    @Test
    void aResumedTaskIsExplainedByTheOneThatEndedAndOnlyThen() {
        Behavior<String> brain = stack("day", s -> {
            s.bottom("work", onRounds(keepDoing("walk", agent -> {})));
            s.task("fight", waitFor(1)).pushWhen("raided", (agent, mind) -> mind.now() == 2);
        });
        assertThat(after(3, brain).what()).isEqualTo("work › gate");
        assertThat(cause).isEqualTo("fight ended");
        assertThat(after(9, brain).what()).isEqualTo("work › tower");
        assertThat(cause).isEqualTo("it is goal 2 of 2 in the list");
    }

    @Test
    void aMachineThatABranchStartsIsExplainedByTheBranch() {
        after(
                3,
                priority(
                        when("hurt", (agent, mind) -> mind.now() >= 3, machine("flight", m -> m.state("run"))),
                        machine("calm", m -> m.state("sit"))));
        assertThat(cause).isEqualTo("hurt became true");
    }

    @Test
    void nestedStatesAreNamedFromTheOutside() {
        Doing doing = after(2, machine("outer", m -> {
            m.state("calm").when("seen", agent -> true, "fight");
            m.state("fight", machine("inner", inner -> inner.state("aim")));
        }));
        assertThat(doing.what()).isEqualTo("fight › aim");
        assertThat(cause).contains("seen");
    }

    @Test
    void aTreeIsNamedByItsLeafEvenWhenThatEndsAtOnce() {
        Doing running = after(2, priority(when("hurt", agent -> true, keepDoing("flee", agent -> {}))));
        assertThat(cause).contains("hurt");
        Doing instant = after(2, priority(when("hurt", agent -> true, perform("heal", agent -> {}))));
        assertThat(running.what()).isEqualTo("flee");
        assertThat(instant.what()).isEqualTo("heal");
        assertThat(cause).contains("hurt");
    }

    @Test
    void aNameThatReadsLikeAnExplanationStaysWhole() {
        String name = " wait, since 3 s, because + ›\nwhy not";
        Doing doing = after(2, priority(when("hurt", agent -> true, keepDoing(name, agent -> {}))));
        assertThat(doing.strands()).containsExactly(new Doing.Strand(List.of(name), null));
        assertThat(cause).isEqualTo("hurt is true");
    }

    @Test
    void aNetworkIsNamedByWhatItsActuatorsHear() {
        Doing doing = after(2, subsumption("network", n -> {
            Wire<String> seek = n.layer("seek", agent -> "left");
            n.actuator("steer", seek.suppressedBy(n.layer("dodge", agent -> "right")), (agent, message) -> {});
        }));
        assertThat(doing.what()).isEqualTo("steer: dodge");
    }
}
