package dev.wits.core;

import dev.wits.core.internal.SaveInput;
import dev.wits.core.internal.SaveOutput;
import dev.wits.core.portable.SplitMix;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A scheduler's minds and when each is due, in flat arrays, so that passing over an idle mind touches one long. During a
 * frame, several threads may take turns for different seats.
 */
final class Roster<A> {
    private static final long NEVER = Long.MAX_VALUE;

    /** A seat's longs: when it is due, when it last ticked, its period, and the period that it was last spread by. */
    private static final int COLUMNS = 4;

    private final Map<Mind<?>, Integer> seats = new HashMap<>();
    private @Nullable Mind<?>[] minds = new Mind<?>[0];
    private long[] due = {};
    private long[] last = {};
    private long[] periods = {};
    private long[] spreadPeriods = {};

    /** Seats in use, those that removals have emptied included. */
    private int used;

    /** The seat where this frame begins, and where the next will. */
    private int first;

    private int nextFirst;

    /**
     * Where the round of the seats turns back to the first, in this frame and the next. Seats from there on were filled
     * during the round and wait for the following one; otherwise a stream of newcomers would keep it from ever ending.
     */
    private int roundEnd;

    private int nextRoundEnd;
    private long spreadCount;

    boolean contains(Mind<?> mind) {
        return seats.containsKey(mind);
    }

    void add(Mind<? extends A> mind, long now) {
        if (contains(mind)) {
            return;
        }
        if (used == minds.length) {
            closeGaps(Math.max(16, 2 * seats.size()));
        }
        seats.put(mind, used);
        minds[used] = mind;
        due[used] = 0;
        last[used] = now;
        periods[used] = 0;
        spreadPeriods[used++] = 0;
    }

    boolean remove(Mind<?> mind) {
        Integer seat = seats.remove(mind);
        if (seat != null) {
            minds[seat] = null;
            due[seat] = NEVER;
        }
        return seat != null;
    }

    private void closeGaps(int capacity) {
        int kept = 0;
        int keptBeforeNext = 0;
        int keptInRound = 0;
        for (int seat = 0; seat < used; seat++) {
            Mind<?> mind = minds[seat];
            if (mind != null) {
                keptBeforeNext += seat < nextFirst ? 1 : 0;
                keptInRound += seat < nextRoundEnd ? 1 : 0;
                if (kept < seat) {
                    seats.put(mind, kept);
                    minds[kept] = mind;
                    minds[seat] = null;
                    due[kept] = due[seat];
                    last[kept] = last[seat];
                    periods[kept] = periods[seat];
                    spreadPeriods[kept] = spreadPeriods[seat];
                }
                kept++;
            }
        }
        used = kept;
        nextFirst = keptBeforeNext;
        nextRoundEnd = keptInRound;
        if (capacity != minds.length) {
            minds = Arrays.copyOf(minds, capacity);
            due = Arrays.copyOf(due, capacity);
            last = Arrays.copyOf(last, capacity);
            periods = Arrays.copyOf(periods, capacity);
            spreadPeriods = Arrays.copyOf(spreadPeriods, capacity);
        }
    }

    void setPeriod(Mind<?> mind, long period) {
        Integer seat = seats.get(mind);
        if (seat == null || periods[seat] == period) {
            return;
        }
        periods[seat] = period;
        // A rate that drifts with distance keeps its rhythm; a leap would bunch up all who leap together.
        if (Math.abs(period - spreadPeriods[seat]) > spreadPeriods[seat] / 4) {
            spreadPeriods[seat] = period;
            double share = SplitMix.fraction(++spreadCount * SplitMix.GAMMA);
            due[seat] = period == 0 ? 0 : last[seat] + 1 + (long) (share * period);
        }
    }

    /** Returns how many places the frame covers: all, or as far as the budget reaches. */
    int beginFrame(long now, int budget) {
        if (used > 2 * seats.size() + 16) {
            closeGaps(minds.length);
        }
        first = nextFirst;
        roundEnd = nextRoundEnd;
        int places = 0;
        for (int left = budget; budget < seats.size() && left > 0 && places < used; places++) {
            left -= isDue(seatAt(places), now) ? 1 : 0;
        }
        if (places == 0) {
            nextFirst = 0;
            nextRoundEnd = used;
            return used;
        }
        // Just past the last mind that was served, which does not depend on where the gaps lie.
        int served = places;
        while (served > 0 && !isDue(seatAt(served - 1), now)) {
            served--;
        }
        if (served > 0) {
            nextFirst = seatAt(served - 1) + 1;
            nextRoundEnd = first + served > roundEnd ? used : roundEnd;
        }
        return served;
    }

    int seatAt(int place) {
        int seat = first + place;
        return seat < roundEnd ? seat : place < roundEnd ? seat - roundEnd : place;
    }

    boolean isDue(int seat, long now) {
        return due[seat] <= now;
    }

    @SuppressWarnings("unchecked") // Only add() fills the array.
    Mind<? extends A> mindAt(int seat) {
        return (Mind<? extends A>) Objects.requireNonNull(minds[seat]);
    }

    /** Books the seat's next tick, and returns the clock ticks since its previous one. */
    long takeTurn(int seat, long now) {
        long step = now - last[seat];
        last[seat] = now;
        if (due[seat] != 0) {
            due[seat] += ((now - due[seat]) / periods[seat] + 1) * periods[seat];
        }
        return step;
    }

    List<Mind<? extends A>> toList() {
        List<Mind<? extends A>> list = new ArrayList<>();
        for (int seat = 0; seat < used; seat++) {
            if (minds[seat] != null) {
                list.add(mindAt(seat));
            }
        }
        return list;
    }

    void write(SaveOutput output) throws IOException {
        closeGaps(minds.length);
        output.writeLong(spreadCount);
        output.writeInt(nextFirst);
        output.writeInt(nextRoundEnd);
        output.writeCount(used);
        for (int seat = 0; seat < used; seat++) {
            for (long[] column : columns()) {
                output.writeLong(column[seat]);
            }
        }
    }

    /** Reads everything, and returns what puts it in place. */
    Runnable read(SaveInput input) throws IOException {
        long savedSpreadCount = input.readLong();
        int savedNextFirst = input.readInt();
        int savedRoundEnd = input.readInt();
        int count = input.readCount();
        if (count != seats.size()) {
            throw new SaveException("The save has " + count + " minds, and the scheduler " + seats.size()
                    + ". Add the same minds, in the same order, before loading.");
        }
        long[] saved = new long[count * COLUMNS];
        for (int i = 0; i < saved.length; i++) {
            saved[i] = input.readLong();
        }
        return () -> {
            closeGaps(minds.length);
            spreadCount = savedSpreadCount;
            nextFirst = savedNextFirst;
            nextRoundEnd = savedRoundEnd;
            long[][] columns = columns();
            for (int i = 0; i < saved.length; i++) {
                columns[i % COLUMNS][i / COLUMNS] = saved[i];
            }
        };
    }

    private long[][] columns() {
        return new long[][] {due, last, periods, spreadPeriods};
    }
}
