package dev.wits.examples.nightwatch;

import static dev.wits.core.Behaviors.forceSuccess;
import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;

import dev.wits.core.Amount;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.Steering;
import java.util.Comparator;

/** Stands in for the player in a {@link Burglary}. It runs from coin to coin, and swerves round guards who come close. */
final class Burglar {
    private static final double WARY_WITHIN = 3;
    private static final double SWERVE = 4;
    private static final Key<Point> COIN = Key.of("coin", Point.class);
    private static final Brain<Burglar> BRAIN = Brain.of(
            "burglar",
            Burglar.class,
            sequence(
                    waitFor(Amount.between(0, 10)),
                    forever(sequence(
                            perform("choose a coin", Burglar::chooseCoin),
                            forceSuccess(Navigator.<Burglar>goTo("fetch it", burglar -> burglar.navigator, COIN))))));

    private final Keep keep;
    private final Navigator navigator;
    private final Mind<Burglar> mind;

    Burglar(Keep keep, long seed) {
        this.keep = keep;
        navigator = new Navigator(new Steering(keep.thief), keep.space);
        mind = BRAIN.spawn(this, seed);
    }

    /** Returns how it holds the stick in this frame. */
    Steering steer(double seconds) {
        Steering stick = navigator.steering().clear();
        mind.tick(seconds);
        for (Guard guard : keep.guards) {
            double distance = keep.thief.distanceTo(guard.body.x(), guard.body.y());
            if (distance < WARY_WITHIN) {
                stick.flee(guard.body.x(), guard.body.y(), SWERVE * (1 - distance / WARY_WITHIN));
            }
        }
        return stick.keepOffWalls(keep.space, 0.2);
    }

    /** One of the two nearest, so that each seed takes another way round. */
    private void chooseCoin(Context context) {
        keep.coins.stream()
                .sorted(Comparator.comparingDouble(coin -> keep.thief.distanceTo(coin.x(), coin.y())))
                .skip(context.random(Math.min(2, keep.coins.size())))
                .findFirst()
                .ifPresent(coin -> context.set(COIN, coin));
    }
}
