package dev.wits.core;

import dev.wits.core.internal.Clock;
import java.util.Objects;

/**
 * The address and delay of a message between the minds of a {@link Scheduler}. Immutable. Messages reach a mind in the
 * order of their due times, then of their sending, and it hears them in its next tick.
 */
public final class Post {
    private final Scheduler<?> scheduler;
    private final Object address;
    private final long delay;

    Post(Scheduler<?> scheduler, Object address, long delay) {
        this.scheduler = scheduler;
        this.address = address;
        this.delay = delay;
    }

    /** Returns this address with a delay in seconds. Without one, a message arrives at the start of the next frame. */
    public Post after(double seconds) {
        return new Post(scheduler, address, Clock.deadline(seconds));
    }

    /** Sends an event without a payload. */
    public void send(Event<?> event) {
        scheduler.post(address, delay, Objects.requireNonNull(event, "The event is null."), null);
    }

    /** Sends an event with its payload, which the recipients share. */
    public <T> void send(Event<T> event, T payload) {
        scheduler.post(address, delay, Objects.requireNonNull(event, "The event is null."), payload);
    }
}
