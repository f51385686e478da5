package dev.wits.bake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.motion.SimpleBody;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Order;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CrowdOnALevelTest {
    private static final int AGENTS = 200;
    private static final double RADIUS = 0.6;
    private static final double CLIMB = 0.9;

    private final NavMesh mesh = Sketch.shared("nav_test");
    private final Random random = new Random(Integer.getInteger("wits.seed", 1));

    @Test
    void twoHundredWalkEveryFloorAndStayOnIt() {
        Crowd crowd = new Crowd(mesh.space());
        MeshFinder finder = new MeshFinder(mesh);
        List<MeshPoint> starts = new ArrayList<>();
        List<MeshPoint> goals = new ArrayList<>();
        List<SimpleBody> bodies = new ArrayList<>();
        List<Order> orders = new ArrayList<>();
        while (bodies.size() < AGENTS) {
            MeshPoint start = apartFrom(starts);
            MeshPoint goal = apartFrom(goals);
            // Left to chance, few would start or end on the small upper floors.
            boolean wanted = bodies.size() % 8 != 0 || Math.max(start.height(), goal.height()) > 2;
            if (wanted
                    && finder.find(start.x(), start.y(), start.height(), goal.x(), goal.y(), goal.height())
                            .isFound()) {
                SimpleBody body = new SimpleBody(start.x(), start.y(), RADIUS, 3.5);
                body.setPosition(start.x(), start.y(), start.height());
                starts.add(start);
                goals.add(goal);
                bodies.add(body);
                orders.add(crowd.move(crowd.add(body), goal.x(), goal.y(), goal.height()));
            }
        }

        List<MeshPoint> feet = starts;
        for (int tick = 0; tick < 30 * 90 && !orders.stream().allMatch(Order::isDone); tick++) {
            crowd.update(1 / 30.0);
            for (int i = 0; i < AGENTS; i++) {
                SimpleBody body = bodies.get(i);
                double before = feet.get(i).height();
                if (!mesh.snap(body.x(), body.y(), body.height(), 0.001, feet.get(i))
                        || !(Math.abs(feet.get(i).height() - body.height()) < CLIMB)
                        || Math.abs(feet.get(i).height() - before) > CLIMB) {
                    throw new AssertionError("In tick " + tick + ", " + body + " left its floor at height " + before);
                }
            }
        }

        int arrived = 0;
        for (int i = 0; i < AGENTS; i++) {
            arrived +=
                    orders.get(i).hasArrived(crowd.units().get(i)) && distance(feet.get(i), goals.get(i)) < 2 ? 1 : 0;
        }
        assertThat(arrived).isGreaterThanOrEqualTo(194);
    }

    private MeshPoint apartFrom(List<MeshPoint> taken) {
        MeshPoint point = new MeshPoint();
        do {
            mesh.randomPoint(random::nextDouble, point);
        } while (taken.stream().anyMatch(other -> distance(point, other) < 2 * RADIUS));
        return point;
    }

    private static double distance(MeshPoint a, MeshPoint b) {
        return Math.hypot(Math.hypot(a.x() - b.x(), a.y() - b.y()), a.height() - b.height());
    }
}
