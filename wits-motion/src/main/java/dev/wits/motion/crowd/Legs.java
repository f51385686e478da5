package dev.wits.motion.crowd;

import dev.wits.motion.Point;
import dev.wits.motion.internal.Archive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The points that an order leads through, of which there is at least one. A leg has the number of the point that it ends at. */
final class Legs {
    private final List<Point> points = new ArrayList<>();

    final List<Point> view = Collections.unmodifiableList(points);
    boolean loops;

    /** The leg of the foremost unit. */
    int current;

    void add(Point point) {
        points.add(point);
    }

    Point goal(int leg) {
        return points.get(leg);
    }

    int last() {
        return points.size() - 1;
    }

    boolean goOnFrom(int leg) {
        return leg < last() || (loops && last() > 0);
    }

    /** Notes that someone has come to the end of a leg, and returns the next. */
    int pass(int leg) {
        int next = leg < last() ? leg + 1 : 0;
        current = leg == current ? next : current;
        return next;
    }

    /** Before version 3, an order had one point. */
    void sync(Archive archive) {
        int count = 1;
        if (archive.isAtLeast(3)) {
            count = archive.sync(points.size());
            loops = archive.sync(loops);
            current = archive.sync(current);
        }
        Point[] written = points.toArray(new Point[0]);
        points.clear();
        for (int i = 0; i < count; i++) {
            Point point = written[archive.isReading() ? 0 : i];
            points.add(Point.of(archive.sync(point.x()), archive.sync(point.y()), archive.syncHeight(point.height())));
        }
    }
}
