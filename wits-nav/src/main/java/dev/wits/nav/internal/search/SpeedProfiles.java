package dev.wits.nav.internal.search;

import dev.wits.nav.internal.query.Kinematics;
import java.util.Arrays;

/**
 * Speed along unfinished routes, each driven as fast as its turns so far allow.
 *
 * <p>At constant acceleration the square of speed is linear in distance, so a profile is a chain of knots, named by its
 * last. Chains share their beginnings. A profile never brakes for what lies ahead; when a turn calls for it, the braking
 * is worked into the chain afterwards.
 */
final class SpeedProfiles {
    private static final int NONE = -1;

    // The fields of a knot.
    private static final int DISTANCE = 0;
    private static final int SPEED = 1;
    private static final int TIME = 2;
    private static final int PREVIOUS = 3;
    private static final int STOP_TIME = 4;
    private static final int FIELDS = 5;

    private static final int PAGE_BITS = 10;

    /** Knots lie in pages, since one array would need room for two copies of them all whenever it grew. */
    private double[][] pages = new double[16][];

    private int pageCount;
    private Kinematics momentum = Kinematics.of(1, 1);
    private double acceleration;
    private double startSquared;

    /** Knots are handed out from here; setting it back frees those made since. */
    int top;

    /** Forgets all profiles, and returns that of standing at the start. */
    int begin(Kinematics newMomentum) {
        momentum = newMomentum;
        acceleration = momentum.acceleration();
        startSquared = momentum.startSpeed() * momentum.startSpeed();
        top = 0;
        return add(NONE, 0, momentum.startSpeed(), 0);
    }

    /** The memory that the knots in use take. */
    long bytes() {
        return (long) top * FIELDS * Double.BYTES;
    }

    double time(int knot) {
        return page(knot)[offset(knot) + TIME];
    }

    double speed(int knot) {
        return page(knot)[offset(knot) + SPEED];
    }

    /** Whether the agent has come far enough from its starting speed to be down to this one. */
    boolean canSlowTo(int knot, double speed) {
        return speed * speed >= leastSquared(knot) - startSquared * Kinematics.SLACK;
    }

    /** The profile that ends no faster than a speed, to which it must be able to slow. */
    int slowTo(int knot, double speed) {
        if (speed >= speed(knot)) {
            return knot;
        }
        int braking = brakingPoint(knot, speed);
        return add(braking, distance(knot), speed, time(braking) + (speed(braking) - speed) / acceleration);
    }

    /** The profile that goes on for a further distance at full throttle. */
    int extend(int knot, double further) {
        double limit = momentum.topSpeed();
        double end = distance(knot) + further;
        double time = time(knot) + momentum.sprintSeconds(speed(knot), further);
        int before = previous(knot);
        if (speed(knot) == limit) {
            return add(before != NONE && speed(before) == limit ? before : knot, end, limit, time);
        }
        int from = before != NONE && speed(before) < speed(knot) ? before : knot;
        double speed = Math.sqrt(squared(knot) + 2 * acceleration * further);
        if (speed > limit) {
            from = add(
                    from,
                    distance(knot) + (limit * limit - squared(knot)) / (2 * acceleration),
                    limit,
                    time(knot) + (limit - speed(knot)) / acceleration);
        }
        return add(from, end, Math.min(speed, limit), time);
    }

    /** When the profile ends if it has to end at rest, or infinity if it cannot. Worked out once, as it is asked often. */
    double stopTime(int knot) {
        if (Double.isNaN(page(knot)[offset(knot) + STOP_TIME])) {
            double time = canSlowTo(knot, 0) ? timeAt(knot, 0) : Double.POSITIVE_INFINITY;
            page(knot)[offset(knot) + STOP_TIME] = time;
        }
        return page(knot)[offset(knot) + STOP_TIME];
    }

    /** When the profile ends, if it has to end no faster than a speed. */
    private double timeAt(int knot, double speed) {
        int mark = top;
        double time = time(slowTo(knot, speed));
        top = mark;
        return time;
    }

    /** Whether, of two profiles that end in the same place and heading, the first is as good whatever comes next. */
    boolean dominates(int one, int other) {
        double slack = Kinematics.SLACK * time(other);
        // A lower speed can cost no more later on than the extra time that it needs to reach top speed.
        double catchUp = Math.max(0, momentum.lag(speed(one)) - momentum.lag(speed(other)));
        if (time(one) + catchUp > time(other) + slack || leastSquared(one) > leastSquared(other)) {
            return false;
        }
        double least = Math.sqrt(leastSquared(other));
        double most = Math.min(speed(one), speed(other));
        return (least == 0
                        ? stopTime(one) <= stopTime(other) + slack
                        : timeAt(one, least) <= timeAt(other, least) + slack)
                && timeAt(one, most) <= timeAt(other, most) + slack
                && leadsAtCrossings(one, other, slack);
    }

    /**
     * Between the least and greatest end speeds, the first profile's lead is smallest where both would start to brake
     * at the same point, and that is where their speeds cross. This walks back along both to test each such place.
     */
    private boolean leadsAtCrossings(int one, int other, double slack) {
        double least = leastSquared(other);
        int oneKnot = one;
        int otherKnot = other;
        double back = 0;
        double excess = squared(one) - squared(other);
        double otherSquared = squared(other);
        while (previous(oneKnot) != NONE && previous(otherKnot) != NONE) {
            double oneBack = distance(one) - distance(previous(oneKnot));
            double otherBack = distance(other) - distance(previous(otherKnot));
            double nextBack = Math.min(oneBack, otherBack);
            double nextOtherSquared = squaredAt(otherKnot, distance(other) - nextBack);
            double nextExcess = squaredAt(oneKnot, distance(one) - nextBack) - nextOtherSquared;
            if (excess > 0 && nextExcess <= 0) {
                double share = excess / (excess - nextExcess);
                double end = otherSquared
                        + share * (nextOtherSquared - otherSquared)
                        - 2 * acceleration * (back + share * (nextBack - back));
                if (end > least && timeAt(one, Math.sqrt(end)) > timeAt(other, Math.sqrt(end)) + slack) {
                    return false;
                }
            }
            if (nextOtherSquared - 2 * acceleration * nextBack <= least) {
                break;
            }
            oneKnot = oneBack == nextBack ? previous(oneKnot) : oneKnot;
            otherKnot = otherBack == nextBack ? previous(otherKnot) : otherKnot;
            back = nextBack;
            excess = nextExcess;
            otherSquared = nextOtherSquared;
        }
        return true;
    }

    /** The last point of a profile from which full braking still gets down to a speed by its end. */
    private int brakingPoint(int last, double speed) {
        int knot = last;
        double excess = squared(last) - speed * speed;
        for (int before = previous(knot); before != NONE; before = previous(knot)) {
            double excessBefore =
                    squared(before) - speed * speed - 2 * acceleration * (distance(last) - distance(before));
            if (excessBefore == 0) {
                return before;
            }
            if (excessBefore < 0) {
                double share = excessBefore / (excessBefore - excess);
                double along = share * (distance(knot) - distance(before));
                double peak = Math.sqrt(squared(before) + share * (squared(knot) - squared(before)));
                return add(before, distance(before) + along, peak, time(before) + 2 * along / (speed(before) + peak));
            }
            knot = before;
            excess = excessBefore;
        }
        return knot;
    }

    /** The squared speed at a distance that lies between a knot and the one before. */
    private double squaredAt(int knot, double distance) {
        int before = previous(knot);
        double span = distance(knot) - distance(before);
        return span <= 0
                ? squared(before)
                : squared(before) + (squared(knot) - squared(before)) * (distance - distance(before)) / span;
    }

    private double leastSquared(int knot) {
        return Math.max(0, startSquared - 2 * acceleration * distance(knot));
    }

    private double distance(int knot) {
        return page(knot)[offset(knot) + DISTANCE];
    }

    private double squared(int knot) {
        return speed(knot) * speed(knot);
    }

    private int previous(int knot) {
        return (int) page(knot)[offset(knot) + PREVIOUS];
    }

    private double[] page(int knot) {
        return pages[knot >>> PAGE_BITS];
    }

    private static int offset(int knot) {
        return (knot & ((1 << PAGE_BITS) - 1)) * FIELDS;
    }

    private int add(int previous, double distance, double speed, double time) {
        int knot = top++;
        if (knot >>> PAGE_BITS == pageCount) {
            pages = pageCount < pages.length ? pages : Arrays.copyOf(pages, 2 * pageCount);
            pages[pageCount++] = new double[FIELDS << PAGE_BITS];
        }
        double[] page = page(knot);
        int offset = offset(knot);
        page[offset + DISTANCE] = distance;
        page[offset + SPEED] = speed;
        page[offset + TIME] = time;
        page[offset + PREVIOUS] = previous;
        page[offset + STOP_TIME] = Double.NaN;
        return knot;
    }
}
