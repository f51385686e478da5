package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.internal.Archive;
import dev.wits.nav.Space;
import org.jspecify.annotations.Nullable;

/**
 * Backs a unit out of a lane that is too narrow to pass in. A push does not go round corners, so the unit goes ahead of
 * the one that it gives way to, along that one's route and with its right of way, until there is room to step aside.
 */
final class Retreat {
    /** After this many seconds of no headway, a unit has any passage cleared that is not much wider than two. */
    private static final double JAMMED = 0.6;

    private static final double CLEARING_SECONDS = 4;
    private static final double MUCH_WIDER = 2.2;

    /** A unit is out of the way at this many times the two radii from the other's route. */
    private static final double CLEAR = 1.1;

    private final Space space;
    private final Unit unit;
    private final Disc disc;
    private final Footing footing;
    private @Nullable Unit guide;

    /** Until when others back out of wider passages too, for this unit. */
    private double clearsUntil;

    Retreat(Space space, Unit unit, Footing footing) {
        this.space = space;
        this.unit = unit;
        this.footing = footing;
        disc = unit.disc;
    }

    boolean isUnderWay() {
        return guide != null;
    }

    /** Called when another's right of way has made the unit yield. */
    void consider(Unit stronger) {
        if (stronger == guide || stronger == unit || stronger.disc.isEnemyOf(disc)) {
            return;
        }
        if (stronger.pilot.progress.sinceFlow(unit.crowd.now()) > JAMMED) {
            stronger.retreat.clearsUntil = unit.crowd.now() + CLEARING_SECONDS;
        }
        Course course = stronger.pilot.course;
        if (isHemmedIn(stronger)
                && course.leadOn(disc)
                && course.route.x * disc.wishX + course.route.y * disc.wishY <= 0) {
            guide = stronger;
        }
    }

    /** Drops a guide that has gone, or is no longer the stronger. Call it on all units before {@link #steer} on any. */
    void review() {
        if (guide != null
                && (guide.removed
                        || !guide.takesRoom()
                        || guide.pilot.standing
                        || disc.isFixed()
                        || guide.disc.isEnemyOf(disc)
                        || !guide.disc.beats(disc))) {
            end();
        }
    }

    /** Replaces the unit's wish, while it is backing out. */
    void steer() {
        if (guide == null) {
            return;
        }
        Course course = guide.pilot.course;
        if (guide.retreat.isUnderWay() || !isHemmedIn(guide) || !course.leadOn(disc)) {
            end();
            return;
        }
        double onward = Math.max(1e-3 * space.scale(), length(course.route.x, course.route.y));
        double x = course.route.x / onward;
        double y = course.route.y / onward;
        double both = disc.radius + guide.disc.radius;
        if (course.distanceFrom(disc.x, disc.y) >= CLEAR * both) {
            wish(0, 0);
        } else if (!turnsOff(course, 1, 0, both)
                && !turnsOff(course, -1, 0, both)
                && !turnsOff(course, 0, 1, both)
                && !turnsOff(course, 0, -1, both)
                && !turnsOff(course, -y, x, both)
                && !turnsOff(course, y, -x, both)) {
            wish(x, y);
        }
        disc.secondsToGo = Double.POSITIVE_INFINITY;
        guide.pilot.progress.keepClaim();
        disc.patron = guide.disc;
        disc.force = Math.max(disc.force, guide.disc.force);
        disc.lastFlow = Math.max(disc.lastFlow, guide.disc.lastFlow);
    }

    /** Heads into a side lane or an alcove, if there is one in a direction. */
    private boolean turnsOff(Course course, double x, double y, double both) {
        double toX = disc.x + x * both * CLEAR * CLEAR;
        double toY = disc.y + y * both * CLEAR * CLEAR;
        boolean open = disc.floor(space).canSweep(disc.x, disc.y, toX, toY, disc.radius / 2)
                && course.distanceFrom(toX, toY) >= CLEAR * both;
        if (open) {
            wish(x, y);
            // Or it would be pushed on past the opening.
            disc.firmness = Integer.MAX_VALUE;
        }
        return open;
    }

    private void wish(double x, double y) {
        disc.wishX = x * disc.speed;
        disc.wishY = y * disc.speed;
    }

    private void end() {
        guide = null;
        disc.patron = disc;
    }

    /** Whether there is no spot at hand that is wide enough for both. */
    private boolean isHemmedIn(Unit other) {
        double both =
                (disc.radius + other.disc.radius) * (unit.crowd.now() < other.retreat.clearsUntil ? MUCH_WIDER : 1);
        footing.find(disc.floor(space), disc, disc.x, disc.y, both);
        return !footing.hasRoom(disc.floor(space), 0.97 * both);
    }

    void sync(Archive archive) {
        clearsUntil = archive.sync(clearsUntil);
        int number = archive.sync(guide == null ? -1 : unit.crowd.units.indexOf(guide));
        if (archive.isReading()) {
            end();
            guide = number < 0 ? null : unit.crowd.units.get(number);
        }
    }
}
