package dev.wits.core;

import dev.wits.core.internal.Clock;

/** A custom node's timer in each mind, exact on the mind's clock. */
public final class Stopwatch {
    private final SlotAddress address;

    Stopwatch(SlotAddress address) {
        this.address = address;
    }

    /** Sets the time to 0. */
    public void restart(Context context) {
        address.requireWritable(context);
        if (address.lifetime() == Lifetime.MIND) {
            // One more than the clock, since 0 means "never started".
            context.setLong(address.slot(), context.clock + 1);
        } else {
            context.setLong(address.slot(), address.part().isPaused(context) ? 0 : context.clock);
        }
    }

    /** Returns the seconds since the start; infinity for a stopwatch of the mind that was never started. */
    public double elapsed(Context context) {
        long ticks = ticks(context);
        return ticks == Long.MAX_VALUE ? Double.POSITIVE_INFINITY : Clock.seconds(ticks);
    }

    /** Returns whether the seconds have passed, exactly as a wait of that length would judge it. */
    public boolean hasElapsed(Context context, double seconds) {
        return ticks(context) >= Clock.deadline(seconds);
    }

    private long ticks(Context context) {
        if (address.lifetime() == Lifetime.RUN) {
            return address.isReadable(context) ? address.part().elapsed(context, address.slot()) : 0;
        }
        long stored = context.getLong(address.slot());
        return stored == 0 ? Long.MAX_VALUE : context.clock - (stored - 1);
    }
}
