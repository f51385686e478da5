package dev.wits.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.nav.Door;
import dev.wits.nav.Shape;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.MeshRoute;
import dev.wits.nav.mesh.NavMesh;
import org.junit.jupiter.api.Test;

/** The Java that the manual quotes for meshes. */
class MeshDocsTest {
    @Test
    void aHallWithAWing() {
        MeshBuilder floors = new MeshBuilder().scale(1);
        floors.rectangle(0, 0, 10, 4, 0); // x, y, its two sizes, and its height
        floors.rectangle(6, 4, 4, 8, 0);
        NavMesh mesh = floors.build();
        MeshFinder finder = new MeshFinder(mesh);
        MeshRoute route = finder.find(2, 1, 9, 8); // found, cost 10.00: 2.00,1.00 6.00,4.00 9.00,8.00
        assertThat(route).hasToString("found, cost 10.00: 2.00,1.00 6.00,4.00 9.00,8.00");

        MeshPoint point = new MeshPoint();
        mesh.snap(3, 6, 0, 5, point); // x, y, height and reach; it gives 3,4
        boolean clear = mesh.raycast(2, 1, 0, 2, 9, point); // false, and the point is at the wall: 2,4
        assertThat(clear).isFalse();
        assertThat(point).hasToString("2.00,4.00 at height 0.00");
        assertThat(mesh.snap(3, 6, 0, 5, point)).isTrue();
        assertThat(point).hasToString("3.00,4.00 at height 0.00");

        mesh.block(Shape.circle(8, 2, 1)); // a crate
        mesh.setCost(Shape.rectangle(0, 0, 1, 4), 3); // mud
        Door door = mesh.door(Shape.rectangle(6, 6, 4, 0.5)).lock();
        mesh.link(2, 3, 7, 10, 20, "ladder"); // from, to, cost and kind
        assertThat(finder.find(2, 1, 9, 8).toString()).contains("(ladder)");
        door.open();
        assertThat(finder.find(2, 1, 9, 8).cost()).isEqualTo(10);

        SimpleBody body = new SimpleBody(0, 0, 0.3, 4);
        body.setPosition(2, 1, 0); // x, y and height
        Steering steering = new Steering(body);
        Navigator navigator = new Navigator(steering, mesh.space());
        Key<Point> goal = Point.key("goal");
        Mind<Navigator> mind = Brain.of("walker", Navigator.class, Navigator.goTo("go", (Navigator own) -> own, goal))
                .spawn(navigator, 1);
        mind.set(goal, Point.of(9, 8, 0));
        Status status = Status.RUNNING;
        for (int tick = 0; tick < 600 && status == Status.RUNNING; tick++) {
            steering.clear();
            status = mind.tick(1 / 60.0);
            body.move(steering.x(), steering.y(), 1 / 60.0);
            body.collide(mesh.space());
        }
        assertThat(status).isEqualTo(Status.SUCCESS);
        assertThat(body.distanceTo(9, 8)).isLessThan(0.5);
    }
}
