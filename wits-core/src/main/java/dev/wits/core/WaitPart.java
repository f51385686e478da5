package dev.wits.core;

/** Runs for a time, then succeeds. */
final class WaitPart extends Part {
    private final Interval interval;

    WaitPart(Placement placement, Amount seconds) {
        super(placement);
        interval = Interval.shown(placement, seconds);
        hasLifecycle = interval.varies();
    }

    @Override
    void enter(Mind<?> mind) {
        interval.draw(mind, this);
    }

    @Override
    Status update(Mind<?> mind) {
        return interval.isOver(mind, this) ? Status.SUCCESS : Status.RUNNING;
    }

    @Override
    void report(Mind<?> mind, Readings readings) {
        interval.reportLeft(mind, this, readings);
    }
}
