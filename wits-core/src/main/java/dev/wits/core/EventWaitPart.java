package dev.wits.core;

import dev.wits.core.internal.Cell.Use;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs until an event arrives. It hears while paused too, so that the answer to a request is not lost. */
final class EventWaitPart<T> extends Part {
    private final Event<T> event;
    private final @Nullable Key<T> destination;
    private final int heard;

    EventWaitPart(Placement placement, Event<T> event, @Nullable Key<T> destination) {
        super(placement);
        this.event = placement.require(event, "the event");
        this.destination = destination;
        heard = placement.cell("heard", Use.PLAIN);
        listens = true;
        placement.declare(event);
        placement.declare(destination);
        placement.setting("event", event.name());
        if (destination != null) {
            placement.setting("into", destination.name());
        }
    }

    @Override
    void hear(Mind<?> mind, Event<?> sent) {
        if (sent.is(event) && mind.slots[base + heard] == 0) {
            take(mind, Objects.requireNonNull(mind.extras().inbox.current));
        }
    }

    @Override
    Status update(Mind<?> mind) {
        if (mind.slots[base + heard] == 0) {
            // The event may have come earlier in this tick, before the leaf was entered.
            Inbox.Letter letter = mind.extras == null ? null : mind.extras.inbox.untaken(event);
            if (letter == null) {
                return Status.RUNNING;
            }
            take(mind, letter);
        }
        return Status.SUCCESS;
    }

    private void take(Mind<?> mind, Inbox.Letter letter) {
        mind.at = id;
        mind.slots[base + heard] = 1;
        letter.taken = true;
        if (destination != null) {
            mind.set(destination, letter.payload == null ? null : event.type.open(letter.payload));
        }
    }
}
