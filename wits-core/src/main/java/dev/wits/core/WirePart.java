package dev.wits.core;

import org.jspecify.annotations.Nullable;

/** A node of a subsumption network that has an output. */
abstract class WirePart extends Part {
    private final int messageCell;

    WirePart(Placement placement) {
        super(placement);
        messageCell = placement.scratchCell();
    }

    final @Nullable Object message(Context mind) {
        return mind.objects()[messageCell];
    }

    final void carry(Context mind, @Nullable Object message) {
        mind.objects()[messageCell] = message;
    }

    /** The layer whose message is on this wire, given that there is one. */
    abstract Part sender(Context mind);

    /** The last junction on the way here that is blocking its input, if any. */
    abstract @Nullable Part blocker(Context mind);

    @Override
    void report(Mind<?> mind, Readings readings) {
        report(readings, "message", message(mind));
    }

    static void report(Readings readings, String name, @Nullable Object message) {
        if (message != null) {
            readings.text(name, String.valueOf(message));
        }
    }
}
