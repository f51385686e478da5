package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.SaveException;
import dev.wits.core.Status;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.nav.Space;
import dev.wits.nav.mesh.NavMesh;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The ways to give a trip its goal, and what becomes of a navigator whose unit leaves its crowd. */
class GoalsTest {
    private static final double DT = 1 / 30.0;

    static final class Hunter {
        final SimpleBody body = new SimpleBody(Point.of(2, 2, 0), 0.3, 4);
        final Steering steering = new Steering(body);
        Navigator navigator;
        Point post = Point.of(8, 6, 0);
        SimpleBody prey = new SimpleBody(post, 0.3, 4);
        int asked;

        Point post() {
            asked++;
            return post;
        }

        double postX() {
            return post.x();
        }
    }

    private final Hunter hunter = new Hunter();

    private Mind<Hunter> mind(Behavior<Hunter> trip) {
        return Brain.of("hunter", Hunter.class, trip).spawn(hunter, 1);
    }

    private Status run(Mind<Hunter> mind, Space space) {
        Status status = Status.RUNNING;
        for (int tick = 0; tick < 900 && status == Status.RUNNING; tick++) {
            hunter.steering.clear();
            status = mind.tick(DT);
            hunter.body.move(hunter.steering.x(), hunter.steering.y(), DT);
            hunter.body.collide(space);
        }
        return status;
    }

    @Test
    void everyFormTakesImplicitLambdasAndMethodReferences() {
        Space space = GridSpace.yDown(new Grid(12, 12), 1);
        hunter.navigator = new Navigator(hunter.steering, space);
        List<Behavior<Hunter>> trips = List.of(
                Navigator.goTo("go", h -> h.navigator, h -> 8, h -> 6),
                Navigator.goTo("go", h -> h.navigator, Hunter::postX, h -> 6, Trip::orNearest),
                Navigator.goTo("go", h -> h.navigator, (h, context) -> 8, (h, context) -> 6),
                Navigator.goTo("go", h -> h.navigator, (h, context) -> 8, (h, context) -> 6, trip -> trip.within(0.2)),
                Navigator.goToPoint("go", h -> h.navigator, h -> h.post),
                Navigator.goToPoint("go", h -> h.navigator, Hunter::post, trip -> trip.within(0.2)),
                Navigator.goToPoint("go", h -> h.navigator, (h, context) -> h.post, Trip::orNearest),
                Navigator.goToBody("go", h -> h.navigator, h -> h.prey),
                Navigator.goToBody("go", h -> h.navigator, h -> h.prey, trip -> trip.within(0.2)));
        for (Behavior<Hunter> trip : trips) {
            hunter.body.setPosition(2, 2);
            assertThat(run(mind(trip), space)).isEqualTo(Status.SUCCESS);
            assertThat(hunter.body.distanceTo(8, 6)).isLessThan(0.5);
        }
        hunter.asked = 0;
        mind(trips.get(5)).tick(DT);
        assertThat(hunter.asked).isOne();
    }

    @Test
    void aTripAfterABodyEndsOnItsFloorAndFailsWithNone() {
        Space space = Tower.bare().space();
        hunter.navigator = new Navigator(hunter.steering, space);
        hunter.prey = new SimpleBody(Point.of(3, 3, Tower.STOREY), 0.3, 4);
        Mind<Hunter> mind = mind(Navigator.goToBody("chase", h -> h.navigator, h -> h.prey, trip -> trip.within(2)));
        assertThat(run(mind, space)).isEqualTo(Status.SUCCESS);
        assertThat(hunter.body.height()).isEqualTo(Tower.STOREY);
        hunter.prey = null;
        assertThat(run(mind, space)).isEqualTo(Status.FAILURE);
    }

    @Test
    void aTripIsNotStuckWhileItsBodyStands() {
        hunter.navigator = new Navigator(hunter.steering, GridSpace.yDown(new Grid(12, 12), 1));
        Mind<Hunter> mind = mind(Navigator.goToPoint("go", h -> h.navigator, h -> h.post));
        hunter.steering.stand();
        for (int tick = 0; tick < 300; tick++) {
            assertThat(mind.tick(DT)).isEqualTo(Status.RUNNING);
        }
    }

    @Test
    void anOrderLeadsFromFloorToFloor() {
        Crowd crowd = new Crowd(Tower.bare().space());
        Unit unit = crowd.add(hunter.steering);
        Order order = crowd.move(unit, Point.of(8, 8, Tower.STOREY)).then(8, 8, 0);
        double highest = 0;
        for (int tick = 0; tick < 1800 && !order.isDone(); tick++) {
            crowd.update(DT);
            highest = hunter.body.distanceTo(8, 8) < 1.5 ? Math.max(highest, hunter.body.height()) : highest;
        }
        assertThat(highest).isEqualTo(Tower.STOREY);
        assertThat(Tower.distance(hunter.body, Point.of(8, 8, 0))).isLessThan(0.2);
    }

    @Test
    void aUnitOnAMeshIsPutOutOfANewBuildingOnItsOwnFloor() {
        NavMesh mesh = Tower.bare();
        Crowd crowd = new Crowd(mesh.space());
        hunter.body.setPosition(12, 7, Tower.STOREY);
        crowd.add(hunter.steering);
        for (int polygon : mesh.cut(Shape.rectangle(7, 2, 9, 10), 2, 3)) {
            mesh.setBlocked(polygon, true);
        }
        crowd.update(DT);
        assertThat(Tower.holds(mesh, hunter.body)).isTrue();
        assertThat(Tower.distance(hunter.body, Point.of(16, 7, Tower.STOREY))).isLessThan(1);
    }

    @Test
    void aNavigatorLeavesTheServiceWithItsUnitStillWorksAndComesBackWithIt() {
        Space space = GridSpace.yDown(new Grid(12, 12), 1).block(Shape.rectangle(5, 0, 1, 9));
        Crowd crowd = new Crowd(space);
        Unit unit = crowd.add(hunter.steering);
        hunter.navigator = new Navigator(hunter.steering, crowd.routes());
        byte[] withIt = crowd.save();
        Mind<Hunter> mind = mind(Navigator.goToPoint("go", h -> h.navigator, h -> h.post));
        mind.tick(DT);

        crowd.remove(unit);
        new Crowd(space).load(crowd.save());
        assertThat(run(mind, space)).isEqualTo(Status.SUCCESS);

        crowd.add(hunter.steering);
        crowd.load(withIt);
        hunter.navigator.close();
        assertThatThrownBy(() -> crowd.load(withIt))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("close its navigator");
        assertThatThrownBy(() -> crowd.load(new byte[40])).isInstanceOf(SaveException.class);
        assertThatThrownBy(() -> new Crowd(space).load(withIt)).isInstanceOf(SaveException.class);
    }
}
