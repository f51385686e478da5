package dev.wits.lessons;

import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;

/**
 * A shut door is a wall, unless the trip has a behaviour to open it. The goal here comes from the mind's memory.
 *
 * <pre>
 * opening the door from cell 2
 * ARRIVED in cell 6
 * </pre>
 */
public final class Lesson16Doors {
    private Lesson16Doors() {}

    static final GridSpace HALL = GridSpace.yDown(Grid.of("...#...", ".......", "...#..."), 1);
    static final Key<Point> GOAL = Point.key("goal");

    static final class Butler {
        final SimpleBody body = new SimpleBody(0.5, 1.5, 0.3, 4);
        final Steering steering = new Steering(body);
        final Navigator navigator = new Navigator(steering, HALL);

        void openDoor() {
            System.out.println("opening the door from cell " + (int) body.x());
            navigator.door().open();
        }
    }

    static final Behavior<Butler> OPEN = sequence(waitFor(1), perform("open", Butler::openDoor));
    static final Behavior<Butler> GO =
            Navigator.goTo("go", butler -> butler.navigator, GOAL, trip -> trip.onDoor(OPEN));

    public static void main(String[] arguments) {
        HALL.door(Shape.rectangle(3, 1, 1, 1));
        Butler butler = new Butler();
        Mind<Butler> mind = Brain.of("butler", Butler.class, GO).spawn(butler, 1);
        mind.set(GOAL, Point.of(6.5, 1.5));
        Status status;
        do {
            butler.steering.clear();
            status = mind.tick(1 / 60.0);
            butler.body.move(butler.steering.x(), butler.steering.y(), 1 / 60.0);
        } while (status == Status.RUNNING);
        System.out.println(mind.get(Navigator.OUTCOME) + " in cell " + (int) butler.body.x());
    }
}
