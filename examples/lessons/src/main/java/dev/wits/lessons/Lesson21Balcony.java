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
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.NavMesh;
import java.util.Locale;

/**
 * A 3D level is a mesh of polygons, and {@code goTo} works on it as on a grid. The only way from the hall to the garden is under
 * the balcony, up the ramp, along the balcony and down by a jump. Where floors overlap, the body's height says which it is on:
 * it is under the balcony after 1 second, and over nearly the same spot after 7.
 *
 * <pre>
 * 0 s: at 18,6, height 0.0
 * 1 s: at 14,5, height 0.0
 * 2 s: at 10,4, height 0.0
 * 3 s: at 6,4, height 0.0
 * 4 s: at 4,2, height 0.0
 * 5 s: at 8,2, height 1.4
 * 6 s: at 12,2, height 2.9
 * 7 s: at 13,5, height 3.0
 * 8 s: at 15,9, height 3.0
 * jumps from 15,9, height 3.0
 * 9 s: at 16,13, height 0.0
 * 10 s: at 13,14, height 0.0
 * ARRIVED at 10,14, height 0.0
 * </pre>
 */
public final class Lesson21Balcony {
    private Lesson21Balcony() {}

    static final NavMesh LEVEL = level();
    static final Key<Point> GOAL = Point.key("goal");

    /** Polygons join where their edges meet at the same height. The one that slopes is the ramp. */
    static NavMesh level() {
        MeshBuilder floors = new MeshBuilder().scale(1);
        floors.rectangle(0, 3, 20, 7, 0); // The hall: x, y, its two sizes, and its height.
        floors.rectangle(0, 0, 4, 3, 0); // The foot of the ramp.
        floors.polygon(
                floors.vertex(4, 0, 0), floors.vertex(12, 0, 3), floors.vertex(12, 2, 3), floors.vertex(4, 2, 0));
        floors.rectangle(12, 0, 4, 10, 3); // The balcony, which crosses the hall.
        floors.rectangle(6, 12, 14, 4, 0); // The garden, which touches nothing.
        NavMesh mesh = floors.build();
        mesh.link(15, 9.5, 3, 18, 13, 0, 4, "jump")
                .setOneWay(true); // From x, y and height to the same, at a cost of 4.
        return mesh;
    }

    static final class Thief {
        final SimpleBody body = new SimpleBody(0, 0, 0.3, 4);
        final Steering steering = new Steering(body);
        final Navigator navigator = new Navigator(steering, LEVEL.space());

        void land() {
            report("jumps from");
            body.setPosition(navigator.exitX(), navigator.exitY(), navigator.exitHeight());
        }

        void report(String what) {
            System.out.println(
                    String.format(Locale.ROOT, "%s %.0f,%.0f, height %.1f", what, body.x(), body.y(), body.height()));
        }
    }

    static final Behavior<Thief> JUMP = sequence(waitFor(0.3), perform("land", Thief::land));
    static final Behavior<Thief> GO =
            Navigator.goTo("go", thief -> thief.navigator, GOAL, trip -> trip.onLink("jump", JUMP));

    public static void main(String[] arguments) {
        Thief thief = new Thief();
        thief.body.setPosition(18, 6, 0);
        Mind<Thief> mind = Brain.of("thief", Thief.class, GO).spawn(thief, 1);
        mind.set(GOAL, Point.of(10, 14, 0));
        Status status = Status.RUNNING;
        for (int tick = 0; status == Status.RUNNING; tick++) {
            if (tick % 60 == 0) {
                thief.report(tick / 60 + " s: at");
            }
            thief.steering.clear();
            status = mind.tick(1 / 60.0);
            thief.body.move(thief.steering.x(), thief.steering.y(), 1 / 60.0);
            thief.body.collide(LEVEL.space()); // This also sets the body on the ground.
        }
        thief.report(mind.get(Navigator.OUTCOME) + " at");
    }
}
