package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Lifetime;
import dev.wits.core.ListSlot;

/**
 * Shares out a trip's one list slot. A saved node goes on only if its slots are unchanged, so all that trips have come
 * to keep since release 0.1.0 is in that list: a mark, the {@linkplain #field fields}, and then a tail of any length.
 *
 * <p>In 0.1.0 the list held only the high and the low half of each place of the route. The mark is no such half.
 */
final class TripMemory {
    /** The number of fields is added, so a list with other fields is never misread. */
    private static final long MARK = 1L << 48;

    private static final long[] NO_PLACES = {};

    /** One number, which starts at 0. Use it either for whole numbers, for a double or for a flag. */
    final class Field {
        private final int index;

        private Field(int index) {
            this.index = index;
        }

        long get(Context context) {
            return list.get(context, index);
        }

        void set(Context context, long value) {
            list.set(context, index, value);
        }

        double getDouble(Context context) {
            return list.getDouble(context, index);
        }

        void setDouble(Context context, double value) {
            list.setDouble(context, index, value);
        }

        boolean isSet(Context context) {
            return get(context) != 0;
        }

        void set(Context context, boolean value) {
            set(context, value ? 1 : 0);
        }
    }

    private final ListSlot list;
    private int tailStart = 1;

    TripMemory(Layout<?> layout) {
        list = layout.listSlot(Lifetime.RUN);
    }

    /** Returns the next field. Saves depend on the order of these calls. */
    Field field() {
        return new Field(tailStart++);
    }

    /** Whether the fields and the tail may be used: not before a run's first tick, nor just after loading an old save. */
    boolean isOpen(Context context) {
        return list.size(context) >= tailStart && list.get(context, 0) == MARK + tailStart;
    }

    boolean holdsOldRoute(Context context) {
        return list.size(context) > 0 && list.get(context, 0) < MARK;
    }

    /** Makes room for the fields, and returns the route that release 0.1.0 left in the list, if it did. */
    long[] open(Context context) {
        long[] places = holdsOldRoute(context) ? new long[list.size(context) / 2] : NO_PLACES;
        for (int point = 0; point < places.length; point++) {
            places[point] = join(list.get(context, 2 * point), list.get(context, 2 * point + 1));
        }
        list.clear(context);
        list.add(context, MARK + tailStart);
        for (int index = 1; index < tailStart; index++) {
            list.add(context, 0);
        }
        return places;
    }

    /** Returns an item of the tail that has been set. */
    long get(Context context, int index) {
        return list.get(context, tailStart + index);
    }

    /** Sets an item of the tail, which grows to hold it. */
    void set(Context context, int index, long value) {
        while (list.size(context) <= tailStart + index) {
            list.add(context, 0);
        }
        list.set(context, tailStart + index, value);
    }

    /** Takes the low 32 bits of each half. */
    static long join(long high, long low) {
        return high << 32 | (low & 0xFFFF_FFFFL);
    }
}
