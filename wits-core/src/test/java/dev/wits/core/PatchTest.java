package dev.wits.core;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.when;
import static dev.wits.core.Puppet.knows;
import static dev.wits.core.Puppet.leaf;
import static dev.wits.core.Puppet.logged;
import static dev.wits.core.Puppet.mind;
import static dev.wits.core.Puppet.statuses;
import static dev.wits.core.Puppet.step;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What it means for a node to restart, when an edited brain takes over a running mind. */
class PatchTest {
    private static final Event<Void> BELL = Event.of("bell");

    private static LoadReport reload(Mind<Puppet> mind, Behavior<Puppet> root) {
        mind.agent().drain();
        return mind.reload(Brain.of("test", Puppet.class, root));
    }

    private static Behavior<Puppet> guarded(Behavior<Puppet> child) {
        return priority(when("always", puppet -> true, child));
    }

    @Test
    void aWaitThatRestartsUnderAGuardTakesItsWholeTime() {
        Mind<Puppet> mind = mind(guarded(idle()));
        statuses(mind, 10);
        reload(mind, guarded(named("rest", waitFor(3))));
        assertThat(statuses(mind, 4)).isEqualTo("RRRS");
    }

    private static Behavior<Puppet> life(Amount sleep) {
        return machine("life", m -> {
            logged("awake", m.state("awake")).when("tired", knows("tired"), "asleep");
            logged("asleep", m.state("asleep")).after(sleep, "awake").on(BELL, "up");
            logged("up", m.state("up"));
        });
    }

    private static Mind<Puppet> asleepAndPatched() {
        Mind<Puppet> mind = mind(life(Amount.of(9)));
        step(mind, "tired");
        LoadReport report = reload(mind, life(Amount.between(2, 2)));
        assertThat(report.kept()).containsExactly("test/life");
        assertThat(report.restarted()).containsExactly("test/life/asleep");
        return mind;
    }

    @Test
    void aStateThatRestartsIsEnteredAgainAndItsMachineDoesNotGoBackToTheStart() {
        Mind<Puppet> mind = asleepAndPatched();
        mind.loadExactly(mind.save());
        assertThat(step(mind)).isEqualTo("-asleep +asleep");
        assertThat(step(mind) + "|" + step(mind)).isEqualTo("|-asleep +awake");
    }

    @Test
    void aStateThatRestartsHearsTheEventsThatWereWaiting() {
        Mind<Puppet> mind = asleepAndPatched();
        mind.send(BELL);
        assertThat(step(mind)).isEqualTo("-asleep +asleep -asleep +up");
    }

    private static Behavior<Puppet> jobs(String bottom, String other) {
        return stack("jobs", s -> {
            s.bottom(bottom, leaf(bottom, "R"));
            s.task(other, leaf(other, "R")).pushWhen("asked", knows(other));
        });
    }

    @Test
    void aTaskThatBecomesTheBottomOneOrCeasesToBeRestarts() {
        Mind<Puppet> mind = mind(jobs("dig", "eat"));
        step(mind, "eat");
        reload(mind, jobs("eat", "dig"));
        assertThat(step(mind)).isEqualTo("!eat !dig +eat eat");
        assertThat(step(mind, "dig")).isEqualTo("<eat +dig dig");
    }
}
