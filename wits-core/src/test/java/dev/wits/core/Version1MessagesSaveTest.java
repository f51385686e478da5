package dev.wits.core;

import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * A scheduler that release 0.1.0 saved with messages on their way, in the middle of a budgeted round. Neither the
 * samples nor the brain may change.
 */
class Version1MessagesSaveTest {
    private record Spot(int x, int y) {}

    private static final Codec<Spot> SPOTS = Codec.of(
            (spot, output) -> {
                output.writeInt(spot.x());
                output.writeInt(spot.y());
            },
            input -> new Spot(input.readInt(), input.readInt()));
    private static final Event<Spot> SIGHTING = Event.of("sighting", Spot.class, SPOTS);
    private static final Key<Spot> SEEN = Key.of("seen", Spot.class, SPOTS);
    private static final Event<?> BELL = Event.of("bell");

    private static final Behavior<Puppet> SENTRY = parallel(
            forever(sequence(waitFor(SIGHTING, SEEN), perform("note", (puppet, context) -> {
                Spot spot = context.get(SEEN);
                puppet.say(spot.x() + "," + spot.y() + "@" + context.now());
            }))),
            forever(sequence(
                    waitFor(BELL), perform("wake", (puppet, context) -> puppet.say("bell@" + context.now())))));

    static Scheduler<Puppet> spawn() {
        Scheduler<Puppet> scheduler = new Scheduler<>();
        IntStream.range(0, 4).forEach(i -> scheduler.add(Puppet.mind(SENTRY)));
        scheduler.setBudget(3);
        return scheduler;
    }

    /** Plays up to the moment at which the samples were saved. */
    static Scheduler<Puppet> original() {
        Scheduler<Puppet> scheduler = spawn();
        List<Mind<? extends Puppet>> minds = scheduler.minds();
        scheduler.setRate(minds.get(1), 0.5);
        scheduler.join(minds.get(2), "wall");
        scheduler.join(minds.get(1), "wall");
        scheduler.join(minds.get(3), "gâte");
        scheduler.toGroup("wall").after(3).send(SIGHTING, new Spot(4, -2));
        scheduler.toGroup("gâte").after(6).send(BELL);
        scheduler.to(minds.get(0)).after(9).send(SIGHTING, new Spot(7, 7));
        scheduler.to(minds.get(1)).after(9).send(BELL);
        IntStream.range(0, 3).forEach(i -> scheduler.tick(0.5));
        scheduler.to(minds.get(3)).send(SIGHTING, new Spot(0, 1));
        return scheduler;
    }

    static List<String> future(Scheduler<Puppet> scheduler) {
        IntStream.range(0, 30).forEach(i -> scheduler.tick(0.5));
        return scheduler.minds().stream().map(mind -> mind.agent().drain()).toList();
    }

    @Test
    void eachMessageReachesWhomItWouldHaveAndWhen() throws IOException {
        Scheduler<Puppet> scheduler = spawn();
        for (int i = 0; i < 4; i++) {
            scheduler.minds().get(i).loadExactly(Version1SaveTest.sample("messages-version-1/mind-" + i + ".save"));
        }
        scheduler.load(Version1SaveTest.sample("messages-version-1/scheduler.save"));
        assertThat(future(scheduler)).containsExactly("7,7@9.0", "4,-2@3.5 bell@9.5", "4,-2@3.0", "0,1@2.0 bell@6.0");
    }
}
