package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Status;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Formation;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Frozen saves of one moment: two groups are jammed in a gate, one unit has just asked the route service, and a trip is
 * opening a door.
 */
class Version1CrowdSaveTest {
    final GridSpace space = GridSpace.yDown(new Grid(40, 20), 1)
            .block(Shape.rectangle(19, 0, 3, 9))
            .block(Shape.rectangle(19, 11, 3, 9))
            .block(Shape.rectangle(0, 17, 10, 1))
            .block(Shape.rectangle(11, 17, 8, 1));
    final Door door = space.door(Shape.rectangle(10, 17, 1, 1));
    final RouteService routes = new RouteService(space);
    final Crowd crowd = new Crowd(routes);
    final Traveller traveller = new Traveller(space, routes, new SimpleBody(10.5, 16.5, 0.3, 4))
            .to(3.5, 18.5, trip -> trip.onDoor(DoorsAndLinksTest.OPEN));

    Version1CrowdSaveTest() {
        for (int i = 0; i < 17; i++) {
            crowd.add(new SimpleBody(i < 8 ? 12 : 29, 5 + i % 9, 0.4, 4));
        }
    }

    private static byte[] sample(String name) throws IOException {
        try (InputStream sample = Version1CrowdSaveTest.class.getResourceAsStream(name + "-version-1.save")) {
            return sample.readAllBytes();
        }
    }

    @Test
    void theCrowdGoesOnToItsGoals() throws IOException {
        routes.load(sample("routes"));
        crowd.load(sample("crowd"));
        assertThat(routes.waiting()).isOne();
        assertThat(crowd.units()).anyMatch(unit -> Math.abs(unit.body().x() - 20.5) < 1.5);
        List<Order> orders = crowd.units().stream().map(Unit::order).distinct().toList();
        assertThat(orders).extracting(Order::x).containsExactly(33.0, 6.0, 36.0);
        assertThat(orders).extracting(Order::formation).containsExactly(Formation.WEDGE, null, null);
        for (int tick = 0; tick < 1800; tick++) {
            crowd.update(Traveller.TICK);
            routes.update();
        }
        assertThat(crowd.units()).allMatch(unit -> unit.order().hasArrived(unit));
    }

    @Test
    void theTripFinishesOpeningItsDoor() throws IOException {
        traveller.mind.loadExactly(sample("at-door"));
        assertThat(traveller.think()).isEqualTo(Status.RUNNING);
        assertThat(traveller.mind.explain()).contains("door 0");
        traveller.run(0.6, routes::update);
        assertThat(door.state()).isEqualTo(Door.State.OPEN);
        assertThat(traveller.run(4, routes::update)).isEqualTo(Navigator.Outcome.ARRIVED);
    }
}
