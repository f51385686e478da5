package dev.wits.motion.crowd;

import static dev.wits.motion.internal.Checks.length;

import dev.wits.motion.internal.Archive;
import dev.wits.nav.Space;

/**
 * Keeps one unit in its place on the march. Where walls leave no room for the place, or hide it, the unit follows the
 * formation's route instead, and so files through a gap.
 */
final class Station {
    private static final double LOOK_SECONDS = 0.3;

    /** The seconds in which a unit would close the way to its place. */
    private static final double CLOSING_SECONDS = 0.5;

    /** A place counts as walled in from this many spacings before the wall, so that a rank closes up in time. */
    private static final double FORESIGHT = 2;

    Place place = new Place();

    /** How far the unit is behind where it should be. It is 0 while walls leave its place no room. */
    double lag;

    /** When it last changed places, on the crowd's clock. */
    double swappedAt = Double.NEGATIVE_INFINITY;

    private final Space space;
    private final Disc disc;
    private final Pilot pilot;
    private boolean inSight;
    private double untilLook;

    Station(Space space, Disc disc, Pilot pilot) {
        this.space = space;
        this.disc = disc;
        this.pilot = pilot;
    }

    boolean isInSight() {
        return inSight;
    }

    void lookSoon() {
        untilLook = 0;
    }

    /** Sets the disc's wish. */
    void keep(March march, Order order, double now, double seconds) {
        untilLook -= seconds;
        if (untilLook <= 0) {
            untilLook = LOOK_SECONDS;
            look(march, order);
        }
        double toX = space.offsetX(disc.x, place.x);
        double toY = space.offsetY(disc.y, place.y);
        double left = march.route.total() - march.along - place.ahead;
        if (inSight) {
            lag = length(toX, toY);
            double wishX = place.headingX * march.speed + toX / CLOSING_SECONDS;
            double wishY = place.headingY * march.speed + toY / CLOSING_SECONDS;
            double excess = Math.max(1, length(wishX, wishY) / disc.speed);
            disc.wishX = wishX / excess;
            disc.wishY = wishY / excess;
            disc.secondsToGo = Math.max(CLOSING_SECONDS, lag / disc.speed);
            disc.remaining = left + lag;
            pilot.progress.measure(disc.remaining, disc.span(space), now);
            if (lag < march.spacing / 2) {
                pilot.progress.excuseAlone(now);
                disc.lastFlow = now;
            }
        } else if (left < 0 && !pilot.course.isEmpty() && pilot.course.isAtEnd(FORESIGHT * march.spacing)) {
            // Its place has run on past the goal into a wall, so it stands until the halt finds it another.
            lag = 0;
            pilot.progress.excuse(now);
        } else {
            double behind = pilot.course.isEmpty() ? 0 : pilot.course.remaining() - Math.max(0, left);
            lag = place.roomy ? behind : 0;
            // One with no place keeps behind its rank, and out of the way of those in it.
            behind -= place.roomy ? 0 : march.spacing;
            double speed = Math.max(march.pace / 4, march.pace + behind / CLOSING_SECONDS / 2);
            pilot.travel(Math.min(disc.speed, speed), seconds);
        }
    }

    private void look(March march, Order order) {
        boolean was = inSight;
        place.hang(
                march.route, Math.min(march.route.total(), march.along + FORESIGHT * march.spacing), march.smoothing);
        double soonX = place.x;
        double soonY = place.y;
        boolean roomSoon = place.reach(space.atHeight(march.route.ground(space)), disc);
        place.hang(march.route, march.along, march.smoothing);
        place.roomy = place.reach(space.atHeight(march.route.ground(space)), disc)
                && roomSoon
                && disc.canSweep(space.atHeight(place.height), place.x, place.y, soonX, soonY);
        inSight = place.roomy
                && disc.canSweepTo(space, place.x, place.y)
                && disc.isLevelWith(space, place.x, place.y, place.height);
        if (inSight) {
            pilot.course.clear();
        } else if (pilot.course.isLost()) {
            pilot.course.join(march.route, march.along + place.ahead, order.x(), order.y(), order.height());
        }
        if (was != inSight) {
            pilot.progress.rebase(inSight || pilot.course.isEmpty() ? disc.remaining : pilot.course.remaining());
        }
    }

    void sync(Archive archive) {
        place.sync(archive);
        lag = archive.sync(lag);
        swappedAt = archive.sync(swappedAt);
        inSight = archive.sync(inSight);
        untilLook = archive.sync(untilLook);
    }
}
