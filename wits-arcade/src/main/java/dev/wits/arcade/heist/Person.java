package dev.wits.arcade.heist;

import static dev.wits.core.Behaviors.perform;

import dev.wits.arcade.World;
import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.tactics.Actor;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What the guards and the thief share: a body, the actor by which others sense it, and a way through doors. */
class Person {
    static final double RADIUS = 0.3;

    /** Where a brain has chosen to go. */
    static final Key<Point> SPOT = Point.key("spot");

    final SimpleBody body;
    final Steering steering;
    final Navigator navigator;
    final Actor actor;

    Person(Museum museum, String name, String team, Point start) {
        body = new SimpleBody(start, RADIUS, 1);
        steering = new Steering(body);
        navigator = new Navigator(steering, museum.space);
        actor = museum.tactics.add(name, team, body);
    }

    /** Goes to within a distance of a point, and opens the doors on the way. */
    static <P extends Person> Behavior<P> go(String name, double within, BiFunction<P, Context, @Nullable Point> goal) {
        Behavior<Person> open =
                perform("open the door", person -> person.navigator.door().open());
        return Navigator.goToPoint(
                name,
                person -> person.navigator,
                goal,
                trip -> trip.within(within).orNearest().onDoor(open));
    }

    static <P extends Person> Behavior<P> goToSpot(String name) {
        return go(name, 0.35, (person, context) -> context.get(SPOT));
    }

    Actor actor() {
        return actor;
    }

    double distanceTo(Point point) {
        return body.distanceTo(point.x(), point.y());
    }

    void move(double topSpeed) {
        body.setTopSpeed(topSpeed);
        body.move(steering.x(), steering.y(), World.DT);
        body.collide(actor.tactics().space());
        steering.clear();
    }
}
