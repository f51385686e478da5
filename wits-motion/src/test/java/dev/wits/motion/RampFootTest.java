package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.NavMesh;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A ramp rises along the very edge of a hall, so the way up turns right round a corner of no width. */
class RampFootTest {
    private static final Key<Point> GOAL = Point.key("goal");

    @ParameterizedTest
    @CsvSource({"18, 8, 4", "18, 3.5, 4", "6, 9, 1", "10, 4, 2", "18, 8, 9"})
    void aWalkerGoesRoundTheFootAndUp(double x, double y, double speed) {
        MeshBuilder floors = new MeshBuilder().scale(1);
        floors.rectangle(0, 3, 20, 7, 0);
        floors.rectangle(0, 0, 4, 3, 0);
        floors.polygon(
                floors.vertex(4, 0, 0), floors.vertex(12, 0, 3), floors.vertex(12, 3, 3), floors.vertex(4, 3, 0));
        floors.rectangle(12, 0, 4, 10, 3);
        NavMesh mesh = floors.build();
        SimpleBody body = new SimpleBody(x, y, 0.3, speed);
        Steering steering = new Steering(body);
        Mind<Navigator> mind = Brain.of(
                        "b", Navigator.class, Navigator.<Navigator>goTo("go", it -> it, GOAL, trip -> {}))
                .spawn(new Navigator(steering, mesh.space()), 1);
        mind.set(GOAL, Point.of(14, 9, 3));
        Status status = Status.RUNNING;
        for (int tick = 0; tick < 3000 && status == Status.RUNNING; tick++) {
            steering.clear();
            status = mind.tick(1 / 60.0);
            body.move(steering.x(), steering.y(), 1 / 60.0);
            body.collide(mesh.space());
        }
        assertThat(status).isEqualTo(Status.SUCCESS);
        assertThat(body.height()).isEqualTo(3);
    }
}
