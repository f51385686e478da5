package dev.wits.motion;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.core.Trait;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Formation;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.CostOverlay;
import dev.wits.nav.Door;
import dev.wits.nav.GraphFinder;
import dev.wits.nav.GraphSpace;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Router;
import dev.wits.nav.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The examples in docs/doors.md, docs/route-service.md and docs/crowds.md, and those on goals in docs/motion.md. */
class TripsDocsTest {
    private static final double DT = 1 / 60.0;

    static final class Guard {
        final SimpleBody body = new SimpleBody(1.5, 1.5, 0.3, 4);
        final Steering steering = new Steering(body);
        Navigator navigator;
    }

    static final class Captain {
        List<Unit> squad;
    }

    static final Key<Point> SPOT = Point.key("spot");
    static final Trait REACH = Trait.of("reach", 1.5);
    static final Behavior<Guard> INVESTIGATE =
            Navigator.goTo("investigate", g -> g.navigator, SPOT, trip -> trip.within(REACH));

    static final Behavior<Guard> OPEN =
            sequence(waitFor(0.5), perform("open", g -> g.navigator.door().open()));
    static final Behavior<Guard> JUMP =
            sequence(waitFor(0.3), perform("land", g -> g.body.setPosition(g.navigator.exitX(), g.navigator.exitY())));
    static final Behavior<Guard> GO = Navigator.goTo(
            "go", g -> g.navigator, SPOT, trip -> trip.onDoor(OPEN).onLink("jump", JUMP));

    static final Behavior<Captain> ADVANCE = Order.give(
            "advance", c -> c.squad, (c, context) -> context.get(SPOT), order -> order.formation(Formation.LINE));

    private final GridSpace space = GridSpace.yDown(new Grid(24, 12), 1);
    private final Guard guard = new Guard();

    private Mind<Guard> start(Behavior<Guard> behavior, double x, double y) {
        Mind<Guard> mind = Brain.of("guard", Guard.class, behavior).spawn(guard, 1);
        mind.set(SPOT, Point.of(x, y));
        return mind;
    }

    private void assertArrives(Mind<Guard> mind, Runnable eachFrame) {
        Status status = Status.RUNNING;
        for (int tick = 0; tick < 1200 && status == Status.RUNNING; tick++) {
            guard.steering.clear();
            status = mind.tick(DT);
            guard.body.move(guard.steering.x(), guard.steering.y(), DT);
            eachFrame.run();
        }
        assertThat(mind.get(Navigator.OUTCOME)).isEqualTo(Navigator.Outcome.ARRIVED);
    }

    @Test
    void theGuardOpensTheDoorAndJumpsTheDitch() {
        space.block(Shape.rectangle(6, 0, 1, 12)).block(Shape.rectangle(12, 0, 2, 12));

        Shape doorway = Shape.rectangle(6, 4, 1, 2);
        Door door = space.open(doorway).door(doorway).setCost(6);
        space.link(11.5, 8.5, 14.5, 8.5, 5, "jump").setOneWay(true); // from, to, cost, kind

        guard.navigator = new Navigator(guard.steering, space);
        assertArrives(start(GO, 20, 2), () -> {});
        assertThat(door.state()).isEqualTo(Door.State.OPEN);
    }

    @Test
    void theGuardAsksAService() {
        RouteService routes = new RouteService(space);
        guard.navigator = new Navigator(guard.steering, routes);

        assertArrives(start(INVESTIGATE, 20, 2), () -> {
            routes.update(); // once a frame, after the minds have ticked
        });
        assertThat(guard.body.distanceTo(20, 2)).isBetween(1.3, 1.5);
    }

    @Test
    void theGuardFollowsAGraph() {
        Point gate = Point.of(1.5, 1.5);
        Point well = Point.of(10, 8);
        Point keep = Point.of(20, 2);

        Map<Point, List<Point>> paths = Map.of(gate, List.of(well), well, List.of(gate, keep), keep, List.of(well));
        GraphFinder.Edges<Point> edges = (from, edge) ->
                paths.get(from).forEach(to -> edge.accept(to, Math.hypot(to.x() - from.x(), to.y() - from.y())));
        GraphSpace<Point> town = new GraphSpace<>(List.of(gate, well, keep), edges, Point::x, Point::y, 2);
        guard.navigator = new Navigator(guard.steering, town);

        double[] furthest = {0};
        assertArrives(start(GO, 20, 2), () -> furthest[0] = Math.max(furthest[0], guard.body.y()));
        assertThat(furthest[0]).isGreaterThan(7.5);
    }

    @Test
    void aGuardInACrowdGetsPastAnIdler() {
        Crowd crowd = new Crowd(space);
        crowd.add(new SimpleBody(10, 1.5, 0.5, 4));

        crowd.add(guard.steering);
        guard.navigator = new Navigator(guard.steering, crowd.routes());

        Mind<Guard> mind = start(INVESTIGATE, 20, 1.5);
        for (int tick = 0; tick < 360; tick++) {
            guard.steering.clear(); // in each tick
            mind.tick(DT);
            crowd.update(DT);
        }
        assertThat(guard.body.distanceTo(20, 1.5)).isLessThan(1.5);
    }

    @Test
    void aCaptainLeadsASquadThroughADoorAndOverALinkAndItStopsWhenHeDoes() {
        space.block(Shape.rectangle(6, 0, 1, 12)).block(Shape.rectangle(12, 0, 2, 12));
        space.open(Shape.rectangle(6, 4, 1, 2)).door(Shape.rectangle(6, 4, 1, 2));
        space.link(11.5, 8.5, 14.5, 8.5, 5, "teleport");
        Crowd crowd = new Crowd(space);
        for (int i = 0; i < 4; i++) {
            crowd.add(new SimpleBody(2, 2 + i, 0.4, 4));
        }

        crowd.onDoor("door", (unit, door, seconds) -> {
            if (seconds > 0.5) {
                door.open();
            }
        });
        crowd.onLink("teleport", (unit, link, exit, seconds) -> {
            ((SimpleBody) unit.body()).setPosition(exit.x(), exit.y());
            return true; // it is across
        });

        Captain captain = new Captain();
        captain.squad = crowd.units();
        Mind<Captain> mind = Brain.of("captain", Captain.class, ADVANCE).spawn(captain, 1);
        assertThat(mind.tick(DT)).isEqualTo(Status.FAILURE);
        mind.set(SPOT, Point.of(20, 6));
        Status status = Status.RUNNING;
        for (int tick = 0; tick < 1800 && status == Status.RUNNING; tick++) {
            status = mind.tick(DT);
            crowd.update(DT);
            crowd.load(crowd.save());
        }
        assertThat(status).isEqualTo(Status.SUCCESS);
        assertThat(captain.squad).allMatch(unit -> unit.body().distanceTo(20, 6) < 2.5);

        mind.set(SPOT, Point.of(2, 2));
        mind.tick(DT);
        mind.stop();
        assertThat(captain.squad).allMatch(unit -> unit.order() == null);
    }

    static final class Soldier {
        final Steering steering;
        final Navigator navigator;
        SimpleBody foe;
        int shots;

        Soldier(Crowd crowd, SimpleBody foe) {
            steering = crowd.add(new SimpleBody(2, 2, 0.4, 4)).setTeam("blue").steering();
            navigator = new Navigator(steering, crowd.routes());
            this.foe = foe;
        }

        boolean hasFoeWithin(double distance) {
            return foe != null && steering.body().distanceTo(foe) < distance;
        }

        void fire() {
            foe = ++shots < 60 ? foe : null;
        }
    }

    static final Behavior<Soldier> FIRE = keepDoing("fire", s -> {
        s.steering.stand();
        s.fire();
    });
    static final Behavior<Soldier> ATTACK_MOVE = priority(
            when("foe in range", s -> s.hasFoeWithin(3), FIRE),
            when("foe in sight", s -> s.hasFoeWithin(8), Navigator.goToBody("chase", s -> s.navigator, s -> s.foe)),
            named("obey the order", idle()));

    @Test
    void aSoldierFightsOnTheWayAndGoesOn() {
        Crowd crowd = new Crowd(space);
        Soldier soldier = new Soldier(crowd, new SimpleBody(12, 9, 0.4, 4));
        Mind<Soldier> mind = Brain.of("soldier", Soldier.class, ATTACK_MOVE).spawn(soldier, 1);
        List<Unit> army = crowd.units();

        Order order = crowd.move(army, 22, 2).stuckAfter(60);

        for (int tick = 0; tick < 900 && !order.isDone(); tick++) {
            soldier.steering.clear();
            mind.tick(DT);
            crowd.update(DT);
        }
        assertThat(soldier.shots).isEqualTo(60);
        assertThat(army).allMatch(order::hasArrived);
    }

    @Test
    void aPatrolComesRoundAgain() {
        Crowd crowd = new Crowd(space);
        List<Unit> army = List.of(crowd.add(guard.steering));

        Order patrol = crowd.move(army, 20, 2).then(20, 10).then(4, 10).loop();

        int turns = 0;
        for (int tick = 0; tick < 900; tick++) {
            int leg = patrol.leg();
            crowd.update(DT);
            turns += patrol.leg() == leg ? 0 : 1;
        }
        assertThat(turns).isGreaterThan(3);
    }

    @Test
    void anArmyGoesRoundDanger() {
        Crowd crowd = new Crowd(space);
        for (int i = 0; i < 4; i++) {
            crowd.add(new SimpleBody(2, 1 + i, 0.4, 4));
        }
        List<Unit> army = crowd.units();
        CostOverlay danger = (x, y) -> x >= 9 && x < 15 && y < 8 ? 20 : 0;

        Router router = space.router();
        router.setOverlay(danger);
        List<Point> way = new ArrayList<>();
        Body from = army.get(0).body();
        router.find(from.x(), from.y(), 22, 2, from.radius(), true, (x, y) -> way.add(Point.of(x, y)));
        Order order = crowd.move(army, way.get(0));
        way.subList(1, way.size()).forEach(order::then);

        for (int tick = 0; tick < 900; tick++) {
            crowd.update(DT);
            assertThat(army)
                    .noneMatch(unit ->
                            Math.abs(unit.body().x() - 12) < 2 && unit.body().y() < 6.5);
        }
        assertThat(army).allMatch(unit -> order.hasArrived(unit) && unit.body().distanceTo(22, 2) < 2.5);
    }

    @Test
    void aFormationOfOnesOwn() {
        Formation pairs = Formation.of("pairs", (index, count) -> Point.of(-Math.floorDiv(index, 2), index % 2));

        Crowd crowd = new Crowd(space);
        for (int i = 0; i < 6; i++) {
            crowd.add(new SimpleBody(2, 2 + i, 0.4, 4));
        }
        crowd.move(crowd.units(), 18, 6).formation(pairs).facing(1, 0);
        for (int tick = 0; tick < 600; tick++) {
            crowd.update(DT);
        }
        assertThat(crowd.units()).allMatch(unit -> Math.abs(Math.abs(unit.body().y() - 6) - 0.6) < 0.1);
    }
}
