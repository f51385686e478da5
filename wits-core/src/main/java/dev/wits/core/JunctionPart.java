package dev.wits.core;

import dev.wits.core.internal.Cell.Use;
import org.jspecify.annotations.Nullable;

/** A suppressor or an inhibitor. */
final class JunctionPart extends WirePart {
    static final String SUPPRESSOR = "suppressor";
    static final String INHIBITOR = "inhibitor";

    private static final int BLOCKING = 0;
    private static final int STOPWATCH = 1;

    private final WirePart input;
    private final WirePart control;
    private final boolean suppresses;
    private final Interval hold;

    JunctionPart(Placement placement, WirePart input, WirePart control, Amount holdSeconds) {
        super(placement);
        this.input = input;
        this.control = control;
        suppresses = info.kind().equals(SUPPRESSOR);
        placement.cell("blocking", Use.PLAIN);
        placement.stopwatch("triggered");
        hold = new Interval(placement, holdSeconds, "hold");
        placement.setting("hold", holdSeconds);
        placement.detail(holdSeconds.equals(Amount.of(0)) ? "" : "holds " + hold);
    }

    private boolean isBlocking(Context mind) {
        return mind.slots[base + BLOCKING] != 0;
    }

    @Override
    Status update(Mind<?> mind) {
        Object trigger = control.message(mind);
        if (trigger != null) {
            mind.slots[base + BLOCKING] = 1;
            mind.setLong(base + STOPWATCH, mind.clock);
            hold.draw(mind, this);
        } else if (elapsed(mind, base + STOPWATCH) >= hold.ticks(mind, this)) {
            mind.slots[base + BLOCKING] = 0;
        }
        carry(mind, !isBlocking(mind) ? input.message(mind) : suppresses ? trigger : null);
        return Status.RUNNING;
    }

    @Override
    Part sender(Context mind) {
        return (suppresses && isBlocking(mind) ? control : input).sender(mind);
    }

    /** Names the layers whose messages meet here now, which may have come through other junctions. */
    String describe(Context mind) {
        return control.sender(mind).info.name()
                + (suppresses ? " suppresses " : " inhibits ")
                + input.sender(mind).info.name();
    }

    @Override
    @Nullable
    Part blocker(Context mind) {
        return isBlocking(mind) ? this : input.blocker(mind);
    }

    @Override
    void report(Mind<?> mind, Readings readings) {
        super.report(mind, readings);
        readings.number("blocking", isBlocking(mind) ? 1 : 0);
        report(readings, "lost", isBlocking(mind) ? input.message(mind) : null);
    }
}
