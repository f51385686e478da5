package dev.wits.motion;

import dev.wits.nav.Shape;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.MeshPoint;
import dev.wits.nav.mesh.NavMesh;
import java.util.Random;

/** Three floors of 24 by 14, one above another and 2.5 apart, with a ramp between each two and pillars on each. */
final class Tower {
    static final double STOREY = 2.5;

    private Tower() {}

    static NavMesh bare() {
        MeshBuilder builder = new MeshBuilder().scale(1);
        for (int floor = 0; floor < 3; floor++) {
            double low = floor * STOREY;
            builder.rectangle(0, 0, 24, 14, low);
            builder.rectangle(0, 14, 4, 4, low);
            builder.rectangle(20, 14, 4, 4, low);
            if (floor < 2) {
                double high = low + STOREY;
                builder.polygon(
                        builder.vertex(4, 15, low),
                        builder.vertex(20, 15, high),
                        builder.vertex(20, 18, high),
                        builder.vertex(4, 18, low));
            }
        }
        return builder.build();
    }

    static NavMesh withPillars(Random random) {
        NavMesh mesh = bare();
        for (int pillar = 0; pillar < 9; pillar++) {
            double x = 4 + 8 * (pillar % 3) + random.nextDouble();
            double y = 2 + 8 * random.nextDouble();
            Shape shape =
                    random.nextBoolean() ? Shape.circle(x, y, 1.5) : Shape.polygon(x - 2, y, x + 1, y - 1, x, y + 3);
            int floor = pillar / 3;
            for (int polygon : mesh.cut(shape, floor * STOREY - 1, floor * STOREY + 1)) {
                mesh.setBlocked(polygon, true);
            }
        }
        return mesh;
    }

    static Point anywhere(NavMesh mesh, Random random) {
        MeshPoint point = new MeshPoint();
        mesh.randomPoint(random::nextDouble, point);
        return Point.of(point.x(), point.y(), point.height());
    }

    static SimpleBody body(Point at, double radius) {
        return new SimpleBody(at, radius, 4);
    }

    /** Whether a body stands on open floor, at its height. */
    static boolean holds(NavMesh mesh, Body body) {
        MeshPoint point = new MeshPoint();
        return mesh.snap(body.x(), body.y(), body.height(), 1e-6, point)
                && Math.abs(point.height() - body.height()) < 1e-3;
    }

    static double distance(Body body, Point point) {
        return Math.hypot(body.distanceTo(point.x(), point.y()), body.height() - point.height());
    }
}
