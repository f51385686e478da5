package dev.wits.core;

import static dev.wits.core.Behaviors.children;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.waitUntil;
import static dev.wits.core.Behaviors.when;
import static dev.wits.core.Status.RUNNING;
import static dev.wits.core.Status.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.plan.Goal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The short forms that a game's author reaches for first. */
class ConveniencesTest {
    static final class Dog {
        final List<String> tricks = new ArrayList<>();
        boolean called;
        float nap = 3;
    }

    record Spot(double x, double y) {}

    static final Codec<Spot> SPOTS = Codec.of(
            (spot, output) -> {
                output.writeDouble(spot.x());
                output.writeDouble(spot.y());
            },
            input -> new Spot(input.readDouble(), input.readDouble()));

    static final Key<Spot> LAST_SEEN = Key.of("last seen", Spot.class, SPOTS);

    private static Mind<Dog> spawn(Behavior<Dog> root) {
        return Brain.of("dog", Dog.class, root).spawn(new Dog(), 1);
    }

    @Test
    void aCodecOfLambdasSavesKeysAndGoals() {
        Goal<Spot> stray = Goal.of("stray", Spot.class, SPOTS);
        Mind<Dog> mind = spawn(idle());
        mind.set(LAST_SEEN, new Spot(1, 2));
        mind.set(stray.key(), new Spot(3, 4));
        Mind<Dog> loaded = spawn(idle());
        loaded.load(mind.save());
        assertThat(loaded.get(LAST_SEEN)).isEqualTo(new Spot(1, 2));
        assertThat(stray.get(loaded)).isEqualTo(new Spot(3, 4));
    }

    @Test
    void countingStartsAtTheKeysInitialNumber() {
        NumberKey barks = NumberKey.of("barks");
        NumberKey bones = NumberKey.of("bones", 5);
        Mind<Dog> mind = spawn(idle());
        mind.add(barks, 1);
        mind.add(barks, 2);
        mind.add(bones, -1);
        assertThat(mind.get(barks)).isEqualTo(3);
        assertThat(mind.get(bones)).isEqualTo(4);
    }

    @Test
    void aDurationMayComeFromTheAgent() {
        Mind<Dog> mind = spawn(waitFor(Amount.of(Dog.class, dog -> dog.nap)));
        mind.agent().nap = 2;
        assertThat(List.of(mind.tick(1), mind.tick(1), mind.tick(1))).containsExactly(RUNNING, RUNNING, SUCCESS);
    }

    @Test
    void aWaitForAConditionEndsInTheTickInWhichItHolds() {
        Mind<Dog> mind = spawn(sequence(
                waitUntil("called", dog -> dog.called), waitUntil("late", (dog, context) -> context.now() >= 3)));
        assertThat(mind.tick(1)).isEqualTo(RUNNING);
        assertThat(mind.explain()).startsWith("wait until called, since 1.0 s");
        mind.agent().called = true;
        assertThat(mind.tick(1)).isEqualTo(RUNNING);
        assertThat(mind.explain()).startsWith("wait until late, since 2.0 s");
        assertThat(mind.tick(1)).isEqualTo(SUCCESS);
    }

    @Test
    void childrenMayComeFromAList() {
        List<Behavior<Dog>> tricks = new ArrayList<>();
        for (String trick : List.of("sit", "beg")) {
            tricks.add(perform(trick, dog -> dog.tricks.add(trick)));
        }
        Mind<Dog> mind = spawn(sequence(children(tricks)));
        assertThat(mind.tick(1)).isEqualTo(SUCCESS);
        assertThat(mind.agent().tricks).containsExactly("sit", "beg");
    }

    @Test
    void anEventsConditionMayTakeTheAgentAlone() {
        Event<Void> whistle = Event.of("whistle");
        Mind<Dog> mind = spawn(machine("dog", m -> {
            m.state("lie").on(whistle, "called", dog -> dog.called, "come");
            m.state("come");
        }));
        mind.tick(1);
        mind.send(whistle);
        mind.tick(1);
        assertThat(mind.explain()).startsWith("lie");
        mind.agent().called = true;
        mind.send(whistle);
        mind.tick(1);
        assertThat(mind.explain()).startsWith("come");
    }

    @Test
    void aBehaviourInPlaceOfAStatesNameIsRefused() {
        Behavior<Dog> sit = perform("sit", dog -> dog.tricks.add("sit"));
        assertThatThrownBy(() -> spawn(machine("tricks", m -> m.state(sit))))
                .isInstanceOf(BrainException.class)
                .hasMessageContainingAll("dog/tricks/sit", "state(name, behavior)");
    }

    @Test
    void anIdleMindSaysWhatItLacks() {
        Mind<Dog> mind =
                spawn(priority(when("called", dog -> dog.called, idle()), when("tired", dog -> dog.nap > 5, idle())));
        mind.agent().called = true;
        mind.tick(1);
        mind.agent().called = false;
        mind.tick(1);
        assertThat(mind.explain()).endsWith("the root, which needs called or tired");
    }

    @Test
    void aSchedulerListsThePresentMindsAndMayBeChangedMeanwhile() {
        Scheduler<Dog> scheduler = new Scheduler<>();
        Iterable<? extends Mind<?>> followed = scheduler;
        scheduler.add(spawn(idle()));
        scheduler.add(spawn(idle()));
        assertThat(followed).hasSize(2);
        scheduler.forEach(scheduler::remove);
        assertThat(followed).isEmpty();
    }
}
