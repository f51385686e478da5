package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.Slot;
import dev.wits.core.portable.SplitMix;
import dev.wits.motion.TripMemory.Field;
import dev.wits.nav.Space;

/**
 * A route, the point being made for, and the doors and links that have let the trip down. All are in a mind's slots, so
 * they are saved and copied with the mind. Places run on past an edge that wraps.
 */
final class Itinerary {
    // The memory's tail holds the excluded passages, and then these for each point.
    private static final int PLACE = 0;
    private static final int LENGTH = 1;
    private static final int LINK = 2;
    private static final int WIDTH = 3;

    private final TripMemory memory;
    private final Slot next;
    private final Field size;
    private final Field excluded;
    private final Field stamp;

    Itinerary(Layout<?> layout, TripMemory memory) {
        this.memory = memory;
        next = layout.slot(Lifetime.RUN);
        size = memory.field();
        excluded = memory.field();
        stamp = memory.field();
    }

    boolean isEmpty(Context context) {
        return !size.isSet(context);
    }

    void clear(Context context) {
        size.set(context, 0);
    }

    void set(Context context, Space space, TripPlanner route) {
        clear(context);
        for (int point = 0; point < route.size(); point++) {
            add(context, space, route.place(point), route.link(point));
        }
        next.set(context, route.size() > 1 && route.link(1) == Passage.NONE ? 1 : 0);
    }

    /** Takes a route of release 0.1.0, whose next point is in its slot already. */
    void restore(Context context, Space space, long[] places) {
        for (long place : places) {
            add(context, space, place, Passage.NONE);
        }
    }

    /** Adds a point at the end, with the {@link Passage} of the link that leads to it, or none. */
    void add(Context context, Space space, long place, long link) {
        int point = last(context) + 1;
        double length = point == 0
                ? 0
                : lengthTo(context, point - 1) + Passage.legLength(space, place(context, point - 1), place, link);
        memory.set(context, index(context, point, PLACE), place);
        memory.set(context, index(context, point, LENGTH), Double.doubleToLongBits(length));
        memory.set(context, index(context, point, LINK), link);
        size.set(context, point + 1);
        stamp.set(context, SplitMix.mix(SplitMix.mix(stamp.get(context) + place) + link * SplitMix.GAMMA + point));
    }

    /** Drops the last point, before another is added. */
    void removeEnd(Context context) {
        size.set(context, last(context));
    }

    /** The point that the body is heading for. */
    int next(Context context) {
        return next.getInt(context);
    }

    void setNext(Context context, int point) {
        next.set(context, point);
    }

    int last(Context context) {
        return (int) size.get(context) - 1;
    }

    long place(Context context, int point) {
        return memory.get(context, index(context, point, PLACE));
    }

    long end(Context context) {
        return place(context, last(context));
    }

    boolean endsAt(Context context, Space space, long place) {
        return space.wrapPlace(end(context)) == space.wrapPlace(place);
    }

    /** The {@link Passage} of the link that leads to a point, or none. */
    long link(Context context, int point) {
        return memory.get(context, index(context, point, LINK));
    }

    /** Where the walk to a point starts. The first point, and one that a link leads to, have a walk of no length. */
    long legStart(Context context, int point) {
        return place(context, point == 0 || link(context, point) != Passage.NONE ? point : point - 1);
    }

    /** Whether a walk ends at a point: the route does, or a link starts there. */
    boolean isStop(Context context, int point) {
        return point == last(context) || link(context, point + 1) != Passage.NONE;
    }

    /** In world units, from the start. */
    double lengthTo(Context context, int point) {
        return Double.longBitsToDouble(memory.get(context, index(context, point, LENGTH)));
    }

    /** The length, in world units, of the legs after the current one. */
    double lengthAfterLeg(Context context) {
        return lengthTo(context, last(context)) - lengthTo(context, next(context));
    }

    /** A hash of the points and of the place among them, by which work on them can be kept. */
    long stamp(Context context) {
        return stamp.get(context) + next(context);
    }

    /** Drops the route, and keeps a {@link Passage} out of all later ones. */
    void exclude(Context context, long passage) {
        clear(context);
        memory.set(context, excludedCount(context), passage);
        excluded.set(context, excludedCount(context) + 1);
    }

    int excludedCount(Context context) {
        return (int) excluded.get(context);
    }

    long excluded(Context context, int index) {
        return memory.get(context, index);
    }

    private int index(Context context, int point, int item) {
        return excludedCount(context) + WIDTH * point + item;
    }
}
