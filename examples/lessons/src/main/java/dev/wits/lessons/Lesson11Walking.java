package dev.wits.lessons;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.motion.Navigator;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.PathFinder;

/**
 * A go-to behaviour plans a route and steers along it. It only yields an input: the game moves the body.
 *
 * <pre>
 * ARRIVED in cell 5,0
 * </pre>
 */
public final class Lesson11Walking {
    private Lesson11Walking() {}

    static final Grid GRID = Grid.of("...#..", "...#..", "......");

    static final class Walker {
        final SimpleBody body = new SimpleBody(0.5, 0.5, 0.3, 4);
        final Steering steering = new Steering(body);
        final Navigator navigator = new Navigator(steering, GridSpace.yDown(GRID, 1), new PathFinder(GRID));
    }

    static final Behavior<Walker> GO =
            Navigator.goTo("to the corner", walker -> walker.navigator, walker -> 5.5, walker -> 0.5);

    public static void main(String[] arguments) {
        Walker walker = new Walker();
        Mind<Walker> mind = Brain.of("walker", Walker.class, GO).spawn(walker, 1);
        Status status;
        do {
            walker.steering.clear();
            status = mind.tick(1 / 60.0);
            walker.body.move(walker.steering.x(), walker.steering.y(), 1 / 60.0);
        } while (status == Status.RUNNING);
        System.out.println(
                mind.get(Navigator.OUTCOME) + " in cell " + (int) walker.body.x() + "," + (int) walker.body.y());
    }
}
