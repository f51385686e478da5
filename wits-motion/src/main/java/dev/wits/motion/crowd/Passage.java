package dev.wits.motion.crowd;

import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Space;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes one unit through the doors and links on its route, by calling the game's code for their kinds. */
final class Passage {
    /** A unit waits this many seconds for a door, or on a link, before that counts as being stuck. */
    private static final double PATIENCE = 30;

    private final Space space;
    private final Unit unit;
    private boolean crossing;
    private double seconds;
    private @Nullable Point exit;

    Passage(Space space, Unit unit) {
        this.space = space;
        this.unit = unit;
    }

    /** Whether the game's code has the unit, which is then no part of the crowd. */
    boolean isCrossing() {
        return crossing;
    }

    boolean isDue() {
        Course course = unit.pilot.course;
        boolean walks = !course.isEmpty() && !unit.pilot.standing;
        boolean due = crossing || (walks && (course.door != Course.NO_DOOR || course.linkExit() >= 0));
        seconds = due ? seconds : 0;
        return due;
    }

    void abandon() {
        crossing = false;
        exit = null;
    }

    void work(Map<String, Crowd.Opening> openings, Map<String, Crowd.Crossing> crossings, double now, double tick) {
        Course course = unit.pilot.course;
        if (!isDue()) {
            return;
        }
        if (seconds < PATIENCE) {
            unit.pilot.progress.excuse(now);
        }
        if (!crossing && course.door != Course.NO_DOOR) {
            Door door = space.doors().get(course.door);
            Crowd.Opening opening = openings.get(door.kind());
            seconds += tick;
            if (opening != null && door.state() == Door.State.SHUT && unit.mayUse(door.kind())) {
                opening.open(unit, door, seconds);
            }
            return;
        }
        int point = course.linkExit();
        NavLink link = space.links().get(course.route.link(point));
        Crowd.Crossing way = crossings.get(link.kind());
        if (way == null || !(crossing || link.isOpen())) {
            abandon();
            return;
        }
        seconds = (crossing ? seconds : 0) + tick;
        crossing = true;
        if (exit == null) {
            long place = space.wrapPlace(
                    course.route.floor(space, point).placeAt(course.route.x(point), course.route.y(point)));
            exit = Point.of(space.placeX(place), space.placeY(place), course.route.height(point));
        }
        // The game's code may give the unit another order, which ends the crossing.
        double height = exit.height();
        if (way.cross(unit, link, exit, seconds) && crossing) {
            if (!Double.isNaN(height) && unit.body() instanceof SimpleBody body) {
                body.setPosition(body.x(), body.y(), height);
            }
            abandon();
            unit.sense();
            course.leaveLink();
        }
    }

    void sync(Archive archive) {
        crossing = archive.sync(crossing);
        seconds = archive.sync(seconds);
        exit = null;
    }
}
