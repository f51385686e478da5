package dev.wits.core;

import dev.wits.core.internal.Amounts;
import dev.wits.core.internal.Clock;

/** A duration of one part. A fixed one costs a mind nothing; any other is read once and kept in the part's frame. */
final class Interval {
    private final Amount seconds;
    private final long fixedTicks;
    private final int offset;

    Interval(Placement placement, Amount seconds, String label) {
        this.seconds = checked(placement, seconds, "duration");
        boolean fixed = seconds instanceof Amounts.Fixed;
        this.fixedTicks = fixed ? Clock.deadline(Amounts.least(seconds)) : -1;
        this.offset = fixed ? -1 : placement.longCell(label);
    }

    /** An interval that is the part's one setting. */
    static Interval shown(Placement placement, Amount seconds) {
        Interval interval = new Interval(placement, seconds, "duration");
        placement.setting("seconds", seconds);
        placement.detail(interval.toString());
        return interval;
    }

    static Amount checked(Placement placement, Amount amount, String what) {
        placement.require(amount, "the " + what);
        if (!(Amounts.least(amount) >= 0)) {
            throw placement.mistake("the " + what + " is " + Amounts.describe(amount, ""), "Make it 0 or more.");
        }
        placement.declare(amount);
        return amount;
    }

    boolean varies() {
        return offset >= 0;
    }

    void draw(Context mind, Part owner) {
        if (offset >= 0) {
            mind.at = owner.id;
            mind.setLong(owner.base + offset, Clock.deadline(seconds.get(mind)));
        }
    }

    long ticks(Context mind, Part owner) {
        return offset < 0 ? fixedTicks : mind.getLong(owner.base + offset);
    }

    /** Whether the owner has run for this long. */
    boolean isOver(Context mind, Part owner) {
        return owner.elapsed(mind, owner.timerSlot) >= ticks(mind, owner);
    }

    void reportLeft(Context mind, Part owner, Readings readings) {
        readings.number("seconds left", secondsLeft(mind, owner));
    }

    double secondsLeft(Context mind, Part owner) {
        return Clock.seconds(Math.max(0, ticks(mind, owner) - owner.elapsed(mind)));
    }

    @Override
    public String toString() {
        return Amounts.describe(seconds, " s");
    }
}
