package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CollisionsTest {
    private static final double TICK = 1 / 60.0;

    @Test
    void twoThatOverlapPartAboutTheirCentreOfMass() {
        SimpleBody light = new SimpleBody(0, 0, 0.5, 4);
        SimpleBody heavy = new SimpleBody(0.94, 0, 0.5, 4);
        light.setMass(1);
        heavy.setMass(3);
        Collisions collisions = new Collisions();
        assertThat(collisions.resolve(List.of(light, heavy), TICK)).isTrue();
        for (int tick = 0; tick < 60; tick++) {
            collisions.resolve(List.of(light, heavy), TICK);
        }
        assertThat(light.distanceTo(heavy)).isCloseTo(1, within(0.01));
        assertThat((light.x() + 3 * heavy.x()) / 4).isCloseTo(0.705, within(1e-9));
    }

    @Test
    void bodiesThatAllPressIntoACornerStayApartAndOutOfTheWalls() {
        GridSpace room = GridSpace.yDown(new Grid(20, 20), 1);
        Random random = new Random(3);
        List<SimpleBody> bodies = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            bodies.add(
                    new SimpleBody(random.nextDouble(2, 18), random.nextDouble(2, 18), random.nextDouble(0.3, 0.6), 2));
        }
        Collisions collisions = new Collisions(room);
        for (int tick = 0; tick < 1200; tick++) {
            for (SimpleBody body : bodies) {
                body.move(-1, -1, TICK);
                body.collide(room);
            }
            collisions.resolve(bodies, TICK);
        }
        for (SimpleBody body : bodies) {
            assertThat(Math.min(body.x(), body.y())).isBetween(body.radius() - 1e-9, 6.0);
            assertThat(bodies)
                    .allMatch(
                            other -> other == body || body.distanceTo(other) > 0.85 * (body.radius() + other.radius()));
        }
    }
}
