package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Formation;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Shape;
import dev.wits.nav.mesh.NavMesh;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Avoidance, orders and formations on floors above floors. */
class MeshCrowdTest {
    private static final double DT = 1 / 30.0;

    private static List<Unit> block(Crowd crowd, int count, double x, double y, double height) {
        List<Unit> units = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            units.add(crowd.add(Tower.body(Point.of(x + i % 4, y + Math.floorDiv(i, 4), height), 0.4)));
        }
        return units;
    }

    private static void play(NavMesh mesh, Crowd crowd) {
        for (int tick = 0;
                tick < 3000
                        && !crowd.units().stream()
                                .allMatch(unit ->
                                        unit.order() == null || unit.order().isDone());
                tick++) {
            crowd.update(DT);
            for (Unit unit : crowd.units()) {
                if (unit.state() != Unit.State.CROSSING && !Tower.holds(mesh, unit.body())) {
                    throw new AssertionError("In tick " + tick + " the " + unit + " has left the mesh.");
                }
            }
        }
    }

    @Test
    void unitsWithGoalsOfTheirOwnAllArriveOnTheirFloors() {
        for (int seed = 0; seed < Integer.getInteger("wits.seeds", 3); seed++) {
            Random random = new Random(seed);
            NavMesh mesh = Tower.withPillars(random);
            Crowd crowd = new Crowd(mesh.space());
            List<Point> goals = new ArrayList<>();
            while (goals.size() < 24) {
                Point goal = Tower.anywhere(mesh, random);
                if (goals.stream().allMatch(other -> Tower.distance(Tower.body(other, 0), goal) > 1.2)) {
                    goals.add(goal);
                    crowd.move(
                            crowd.add(Tower.body(Tower.anywhere(mesh, random), 0.4)),
                            goal.x(),
                            goal.y(),
                            goal.height());
                }
            }
            play(mesh, crowd);
            for (int i = 0; i < goals.size(); i++) {
                Unit unit = crowd.units().get(i);
                assertThat(unit.order().hasArrived(unit))
                        .as("seed %d: %s", seed, unit)
                        .isTrue();
                assertThat(Tower.distance(unit.body(), goals.get(i)))
                        .as("seed %d: %s", seed, unit)
                        .isLessThan(1.5);
            }
        }
    }

    @Test
    void nobodyIsHinderedByThoseOverheadOrByTheirWalls() {
        NavMesh mesh = Tower.bare();
        for (int polygon : mesh.cut(Shape.rectangle(14, 4, 3, 6), 2, 3)) {
            mesh.setBlocked(polygon, true);
        }
        Crowd crowd = new Crowd(mesh.space());
        List<Unit> above = block(crowd, 12, 8, 6, Tower.STOREY);
        Unit below = crowd.add(Tower.body(Point.of(2, 7, 0), 0.4));
        crowd.move(below, 22, 7, 0);
        for (int tick = 0; tick < 170; tick++) {
            crowd.update(DT);
            assertThat(below.body().y()).isBetween(6.999, 7.001);
        }
        assertThat(below.order().hasArrived(below)).isTrue();
        assertThat(above)
                .allMatch(unit -> unit.body().y() == Math.rint(unit.body().y()));
    }

    @Test
    void aGroupAndAFormationClimbTwoFloorsAndStandThere() {
        for (Formation formation : new Formation[] {null, Formation.WEDGE, Formation.LINE}) {
            NavMesh mesh = Tower.bare();
            Crowd crowd = new Crowd(mesh.space());
            List<Unit> units = block(crowd, 11, 10, 5, 0);
            Order order = crowd.move(units, 12, 6, 5).formation(formation);
            play(mesh, crowd);
            assertThat(units)
                    .as("%s", formation)
                    .allMatch(unit -> order.hasArrived(unit)
                            && unit.body().height() == 5
                            && unit.body().distanceTo(12, 6) < 7);
        }
    }

    @Test
    void unitsJumpDownByALink() {
        NavMesh mesh = Tower.bare();
        mesh.link(12, 0, 5, 12, 1, 0, 3, "jump").setOneWay(true);
        Crowd crowd = new Crowd(mesh.space()).onLink("jump", (unit, link, exit, seconds) -> {
            ((SimpleBody) unit.body()).setPosition(exit.x(), exit.y());
            return seconds > 0.2;
        });
        List<Unit> units = block(crowd, 5, 10, 5, 5);
        Order order = crowd.move(units, 12, 8, 0);
        play(mesh, crowd);
        assertThat(units).allMatch(unit -> order.hasArrived(unit) && unit.body().height() == 0);
    }

    /** A wedge is on the first ramp, a loose group is gathering on the top floor, and one unit has just asked for a route. */
    static Crowd inMidMarch(NavMesh mesh) {
        Crowd crowd = new Crowd(mesh.space());
        crowd.routes().setBudget(2000);
        crowd.move(block(crowd, 7, 1, 9, 0), 12, 6, Tower.STOREY).formation(Formation.WEDGE);
        crowd.move(block(crowd, 8, 1, 1, 5), 14, 7, 5);
        Unit late = block(crowd, 1, 20, 2, 5).get(0);
        for (int tick = 0; tick < 90; tick++) {
            crowd.update(DT);
        }
        crowd.move(late, 20, 2, 0);
        crowd.update(DT);
        return crowd;
    }

    private static Crowd loaded(NavMesh mesh, byte[] save) {
        Crowd crowd = new Crowd(mesh.space());
        crowd.routes().setBudget(2000);
        block(crowd, 16, 1, 1, 0);
        crowd.load(save);
        return crowd;
    }

    @Test
    void aSaveGoesOnTheSame() {
        NavMesh mesh = Tower.bare();
        Crowd crowd = inMidMarch(mesh);
        Crowd copy = loaded(mesh, crowd.save());
        play(mesh, crowd);
        play(mesh, copy);
        assertThat(copy.save()).isEqualTo(crowd.save());
    }

    @Test
    void theFrozenSampleOfVersion2GoesOnToItsFloors() throws IOException {
        NavMesh mesh = Tower.bare();
        Crowd crowd;
        try (InputStream sample = getClass().getResourceAsStream("crowd-version-2.save")) {
            crowd = loaded(mesh, sample.readAllBytes());
        }
        assertThat(crowd.routes().waiting()).isOne();
        play(mesh, crowd);
        assertThat(crowd.units())
                .allMatch(unit -> unit.order().hasArrived(unit)
                        && unit.body().height() == unit.order().height());
        assertThat(crowd.units().stream().map(unit -> unit.order().height()).distinct())
                .containsExactly(2.5, 5.0, 0.0);
    }
}
