package dev.wits.core;

/** A timeout, which fails its child after a time, or a delay, which holds it back for a time. */
final class TimerPart extends Part {
    private final Part child;
    private final Interval interval;
    private final boolean delays;

    TimerPart(Placement placement, Amount seconds, Behavior<?> body, boolean delays) {
        super(placement);
        this.interval = Interval.shown(placement, seconds);
        this.child = placement.child(body);
        this.delays = delays;
        hasLifecycle = interval.varies();
    }

    @Override
    void enter(Mind<?> mind) {
        interval.draw(mind, this);
    }

    @Override
    Status update(Mind<?> mind) {
        if (delays) {
            return child.isEntered(mind) || interval.isOver(mind, this) ? child.run(mind) : Status.RUNNING;
        }
        return interval.isOver(mind, this) ? Status.FAILURE : child.run(mind);
    }

    @Override
    void report(Mind<?> mind, Readings readings) {
        interval.reportLeft(mind, this, readings);
    }
}
