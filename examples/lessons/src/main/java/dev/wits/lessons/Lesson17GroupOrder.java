package dev.wits.lessons;

import dev.wits.motion.SimpleBody;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Formation;
import dev.wits.motion.crowd.Order;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;

/**
 * One order takes a group through a gate. The crowd finds the route, keeps the bodies apart and brings them to rest.
 *
 * <pre>
 * 9 of 9 arrived in a wedge
 * </pre>
 */
public final class Lesson17GroupOrder {
    private Lesson17GroupOrder() {}

    public static void main(String[] arguments) {
        GridSpace space = GridSpace.yDown(new Grid(40, 20), 1);
        space.block(Shape.rectangle(20, 0, 1, 9)).block(Shape.rectangle(20, 11, 1, 9));

        Crowd crowd = new Crowd(space);
        for (int i = 0; i < 9; i++) {
            crowd.add(new SimpleBody(3, 5 + i, 0.4, 4)); // x, y, radius, top speed
        }
        Order order = crowd.move(crowd.units(), 32, 10).formation(Formation.WEDGE);
        while (!order.isDone()) {
            crowd.update(1 / 60.0);
        }

        long arrived = crowd.units().stream().filter(order::hasArrived).count();
        System.out.println(arrived + " of 9 arrived in a wedge");
    }
}
