package dev.wits.motion;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.motion.Navigator.Outcome;
import dev.wits.nav.Space;
import java.util.function.Consumer;

/** An agent for tests, which goes to the point under {@link #GOAL} at 60 ticks a second. */
final class Traveller {
    static final Key<Point> GOAL = Point.key("goal");
    static final double TICK = 1 / 60.0;

    final SimpleBody body;
    final Steering steering;
    final Navigator navigator;
    Mind<Traveller> mind;
    int ticks;

    private final Space space;

    Traveller(Space space, double x, double y) {
        this(space, null, new SimpleBody(x, y, 0.3, 4));
    }

    Traveller(Space space, RouteService routes, SimpleBody body) {
        this.space = space;
        this.body = body;
        steering = new Steering(body);
        navigator = routes == null ? new Navigator(steering, space) : new Navigator(steering, routes);
    }

    static Behavior<Traveller> trip(Consumer<Trip> settings) {
        return Navigator.goTo("go", traveller -> traveller.navigator, GOAL, settings);
    }

    Traveller to(double x, double y) {
        return to(x, y, trip -> {});
    }

    Traveller to(double x, double y, Consumer<Trip> settings) {
        mind = Brain.of("traveller", Traveller.class, trip(settings)).spawn(this, 1);
        mind.set(GOAL, Point.of(x, y));
        return this;
    }

    Status think() {
        ticks++;
        steering.clear();
        return mind.tick(TICK);
    }

    void move() {
        steering.keepOffWalls(space, 0.27);
        body.move(steering.x(), steering.y(), TICK);
        body.collide(space);
    }

    /** Runs until the trip ends or the time is up, and returns null in that case. */
    Outcome run(double seconds, Runnable afterTick) {
        for (int i = 0; i < seconds * 60; i++) {
            if (think() != Status.RUNNING) {
                return mind.get(Navigator.OUTCOME);
            }
            move();
            afterTick.run();
        }
        return null;
    }

    Outcome run(double seconds) {
        return run(seconds, () -> {});
    }
}
