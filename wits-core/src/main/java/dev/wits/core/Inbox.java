package dev.wits.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mind's events: first those that were delivered and are still visible to the update, then those that wait. */
final class Inbox {
    /** How many generations of events that raise events one safe point allows. */
    static final int LONGEST_CASCADE = 100;

    static final int CAPACITY = 65_536;

    /** Reused, so that sending allocates nothing once the inbox has grown. */
    static final class Letter {
        Event<?> event;

        @Nullable
        Object payload;

        /** Whether a waiting leaf has finished on it. */
        boolean taken;

        @Nullable
        Letter cause;

        int generation;

        Letter(Event<?> event) {
            this.event = event;
        }
    }

    final List<Letter> letters = new ArrayList<>(0);
    int size;
    int delivered;

    /** The letter that the parts are hearing now. */
    @Nullable
    Letter current;

    Letter add(Event<?> event, @Nullable Object payload) {
        if (size - delivered >= CAPACITY) {
            throw current != null
                    ? endless(current)
                    : new IllegalStateException("More than " + CAPACITY + " events wait for this mind, the last being '"
                            + event + "'. Tick the mind, or send fewer.");
        }
        if (size == letters.size()) {
            letters.add(new Letter(event));
        }
        Letter letter = letters.get(size++);
        letter.event = event;
        letter.payload = payload;
        letter.taken = false;
        letter.cause = current;
        letter.generation = current == null ? 0 : current.generation + 1;
        return letter;
    }

    /** Delivers every waiting event, and those that they cause, each to completion before the next. */
    void deliver(Mind<?> mind, Part root) {
        while (delivered < size) {
            Letter letter = letters.get(delivered++);
            current = letter;
            if (letter.generation > LONGEST_CASCADE) {
                throw endless(letter);
            }
            for (MindListener listener : mind.listeners()) {
                listener.delivered(mind, letter.event);
            }
            if (root.listens) {
                root.hear(mind, letter.event);
            }
        }
        current = null;
    }

    /** The latest delivered letter of the event. */
    @Nullable
    Letter latest(Event<?> event) {
        for (int i = delivered - 1; i >= 0; i--) {
            if (letters.get(i).event.is(event)) {
                return letters.get(i);
            }
        }
        return null;
    }

    /** The earliest delivered letter of the event that no leaf has taken. */
    @Nullable
    Letter untaken(Event<?> event) {
        for (int i = 0; i < delivered; i++) {
            if (!letters.get(i).taken && letters.get(i).event.is(event)) {
                return letters.get(i);
            }
        }
        return null;
    }

    void dropDelivered() {
        current = null;
        for (int i = 0; i < delivered; i++) {
            letters.get(i).payload = null;
        }
        for (int i = delivered; i < size; i++) {
            Letter waiting = letters.get(i);
            waiting.cause = null;
            waiting.generation = 0;
            Collections.swap(letters, i, i - delivered);
        }
        size -= delivered;
        delivered = 0;
    }

    void clear() {
        delivered = size;
        dropDelivered();
    }

    void copyFrom(Inbox source) {
        clear();
        for (int i = 0; i < source.size; i++) {
            Letter letter = source.letters.get(i);
            delivered = size;
            add(letter.event, letter.payload).taken = letter.taken;
        }
        delivered = source.delivered;
    }

    /** Drops the cascade, so that the next tick can start afresh, and names its cycle. */
    private IllegalStateException endless(Letter last) {
        List<String> cycle = new ArrayList<>();
        for (Letter letter = last; letter != null; letter = letter.cause) {
            int seen = cycle.indexOf(letter.event.name);
            cycle.add(0, letter.event.name);
            if (seen >= 0) {
                cycle = cycle.subList(0, seen + 2);
                break;
            }
        }
        clear();
        return new IllegalStateException("Events keep raising events: " + String.join(" -> ", cycle)
                + ". The limit is " + LONGEST_CASCADE + " in a chain and " + CAPACITY
                + " waiting. Break the cycle with a condition or a timed transition.");
    }
}
