package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.ListSlot;
import dev.wits.core.Scratch;
import dev.wits.core.Slot;
import dev.wits.core.portable.SplitMix;
import dev.wits.nav.Space;
import org.jspecify.annotations.Nullable;

/** A route and the place on it, kept in a mind's slots so that both are saved and copied with the mind. */
final class Itinerary {
    /** What was last found clear. A space's version means nothing after a load, so this only spares a repeated check. */
    private static final class Checked {
        @Nullable
        Space space;

        long version;
        long fingerprint;
    }

    /** The high and low half of each place in turn, as saves hold them. Places run on past an edge that wraps. */
    private final ListSlot halves;

    private final Slot next;
    private final Scratch<Checked> checked;

    Itinerary(Layout<?> layout) {
        halves = layout.listSlot(Lifetime.RUN);
        next = layout.slot(Lifetime.RUN);
        checked = layout.scratch(Checked::new);
    }

    boolean isEmpty(Context context) {
        return halves.size(context) == 0;
    }

    void clear(Context context) {
        halves.clear(context);
    }

    void set(Context context, TripPlanner route) {
        halves.clear(context);
        for (int point = 0; point < route.size(); point++) {
            halves.add(context, high(route.place(point)));
            halves.add(context, low(route.place(point)));
        }
        next.set(context, Math.min(1, route.size() - 1));
    }

    /** The point that the body is heading for. */
    int next(Context context) {
        return next.getInt(context);
    }

    int last(Context context) {
        return halves.size(context) / 2 - 1;
    }

    long place(Context context, int point) {
        return join(halves.get(context, 2 * point), halves.get(context, 2 * point + 1));
    }

    long end(Context context) {
        return place(context, last(context));
    }

    /** Moves on past the legs that are done, and returns the current one. The end is shifted from its place. */
    Leg advance(Context context, Navigator navigator, double shiftX, double shiftY) {
        Space space = navigator.space;
        Leg leg = navigator.steering.leg();
        for (int point = next(context); ; point++) {
            long from = place(context, Math.max(0, point - 1));
            long to = place(context, point);
            boolean last = point == last(context);
            leg.aim(
                    space,
                    navigator.steering.body(),
                    space.placeX(from),
                    space.placeY(from),
                    space.placeX(to) + (last ? shiftX : 0),
                    space.placeY(to) + (last ? shiftY : 0));
            if (last || !leg.isDone()) {
                next.set(context, point);
                return leg;
            }
        }
    }

    /** The length, in world units, of the legs after the current one. */
    double lengthAfterLeg(Context context, Space space) {
        double length = 0;
        long from = place(context, next(context));
        for (int point = next(context) + 1, last = last(context); point <= last; point++) {
            long to = place(context, point);
            length += space.legLength(from, to);
            from = to;
        }
        return length * space.scale();
    }

    /** Whether the legs still to go are free of walls. */
    boolean isClear(Context context, Space space, double radius) {
        int first = Math.max(0, next(context) - 1);
        long fingerprint = Double.doubleToLongBits(radius);
        for (int i = 2 * first, size = halves.size(context); i < size; i++) {
            fingerprint = (fingerprint + halves.get(context, i) + 1) * SplitMix.GAMMA;
        }
        Checked known = checked.get(context);
        if (known.space == space && known.version == space.version() && known.fingerprint == fingerprint) {
            return true;
        }
        for (int point = next(context); point <= last(context); point++) {
            long from = place(context, Math.max(0, point - 1));
            long to = place(context, point);
            if (!space.isClear(space.placeX(from), space.placeY(from), space.placeX(to), space.placeY(to), radius)) {
                return false;
            }
        }
        known.space = space;
        known.version = space.version();
        known.fingerprint = fingerprint;
        return true;
    }

    static int high(long place) {
        return (int) (place >> 32);
    }

    static int low(long place) {
        return (int) place;
    }

    /** Takes the low 32 bits of each half. */
    static long join(long high, long low) {
        return high << 32 | (low & 0xFFFF_FFFFL);
    }
}
