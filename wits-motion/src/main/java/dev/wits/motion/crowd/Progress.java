package dev.wits.motion.crowd;

import dev.wits.motion.internal.Archive;

/** Tells one unit's waiting from a deadlock, and gives a unit that is cornered in one the right of way. */
final class Progress {
    /** In seconds with no headway by anyone in a jam: when those who give way stop doing so. */
    private static final double DEADLOCK = 1.5;

    /** A unit that was cornered keeps its right of way until it has had this many seconds clear of others. */
    private static final double ESCAPE = 2;

    /** After so many turns that brought it no nearer than it had been, a unit takes no more. */
    private static final int TRIES = 4;

    /** The headway that counts, in spans. */
    private static final double GAIN = 0.25;

    /** Ground that is won back counts only in the open, more than this many spans from where it was lost. */
    private static final double STRIDE = 3;

    // In seconds: the time without headway after which a unit wriggles, and the length of each turn.
    private static final double WEDGED = 2;
    private static final double WRIGGLE_SECONDS = 0.7;

    private final Disc disc;

    /** The way left when it last made headway, or the most since then if it was pushed back; and the least ever. */
    private double mark;

    private double least;

    /** The way left at which it next counts as moving the jam on. Jostling to and fro at the back does not. */
    private double flowAt;

    private double lastGain;
    private double escaping;
    private double cornered;
    private int tries;

    Progress(Disc disc) {
        this.disc = disc;
    }

    void restart(double now) {
        mark = Double.POSITIVE_INFINITY;
        least = Double.POSITIVE_INFINITY;
        flowAt = Double.POSITIVE_INFINITY;
        lastGain = now;
        disc.lastFlow = now;
        escaping = 0;
        tries = 0;
    }

    /** A new route's length is neither a gain nor a loss. */
    void rebase(double remaining) {
        flowAt = mark == Double.POSITIVE_INFINITY ? flowAt : flowAt + remaining - mark;
        mark = remaining;
    }

    void measure(double remaining, double span, double now) {
        // A slow unit is judged by what it could do.
        double gain = Math.min(GAIN * span, GAIN * disc.speed);
        if (remaining < mark - gain) {
            mark = remaining;
            excuseAlone(now);
        } else if (disc.yielding && tries < TRIES) {
            mark = Math.max(mark, remaining);
        }
        if (remaining < flowAt) {
            flowAt = remaining - gain;
            disc.lastFlow = now;
        } else if (!disc.heldUp && lastGain == now && remaining > flowAt + STRIDE * span) {
            disc.lastFlow = now;
        }
        if (remaining < least - 4 * span) {
            least = remaining;
            tries = 0;
        }
    }

    /** For time that is well spent, though the unit is no nearer. */
    void excuse(double now) {
        lastGain = now;
        disc.lastFlow = now;
    }

    /** The same, but of no comfort to those who wait for it. */
    void excuseAlone(double now) {
        lastGain = now;
    }

    double sinceGain(double now) {
        return now - lastGain;
    }

    /** The seconds since the unit, or anyone that it waits for, made headway. */
    double sinceFlow(double now) {
        return now - disc.lastFlow;
    }

    /**
     * Turns the wish of a unit that has long been wedged, to one side and then the other, with a try straight on between.
     * Those that it presses on may be locked against a wall, and give only to a push from another angle.
     */
    void wriggle(double now) {
        double turns = (Math.min(sinceFlow(now), sinceGain(now)) - WEDGED) / WRIGGLE_SECONDS;
        if (turns >= 0 && (int) turns % 2 == 0) {
            double side = (int) turns % 4 == 0 ? 1 : -1;
            double x = disc.wishX;
            double y = disc.wishY;
            disc.wishX = -0.6 * x - 0.8 * y * side;
            disc.wishY = -0.6 * y + 0.8 * x * side;
        }
    }

    /** A unit that was cornered keeps its right of way while others back out for it. */
    void keepClaim() {
        escaping = escaping > 0 ? ESCAPE : 0;
    }

    /** Winning back lost ground is no headway for the jam, but it buys the unit itself some time. */
    boolean isHopeless(double now, double patience) {
        return sinceFlow(now) > (sinceGain(now) > DEADLOCK ? patience : 3 * patience);
    }

    /** Sets the standing of a unit that is on its way somewhere. */
    void claim(double now, double seconds) {
        if (disc.yielding && tries < TRIES && sinceFlow(now) > DEADLOCK) {
            tries++;
            escaping = ESCAPE;
            disc.lastFlow = now;
            cornered = now;
        } else if (!disc.heldUp && !disc.pressing) {
            escaping = Math.max(0, escaping - seconds);
        }
        disc.standing = escaping > 0 ? Disc.Standing.CORNERED : Disc.Standing.UNDER_WAY;
        disc.corneredAt = escaping > 0 ? cornered : 0;
    }

    void sync(Archive archive) {
        mark = archive.sync(mark);
        least = archive.sync(least);
        flowAt = archive.sync(flowAt);
        lastGain = archive.sync(lastGain);
        escaping = archive.sync(escaping);
        cornered = archive.sync(cornered);
        tries = archive.sync(tries);
    }
}
