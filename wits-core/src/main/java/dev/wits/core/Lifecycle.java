package dev.wits.core;

import dev.wits.core.Hook.Moment;
import org.jspecify.annotations.Nullable;

/** The rarer side of a part's lifecycle: hooks, listeners, pauses, and unwinding after an exception. */
final class Lifecycle {
    private Lifecycle() {}

    /** Every listener and hook hears of an entry, even if an earlier one throws, since each will hear of the exit. */
    static void entered(Mind<?> mind, Part part) {
        mind.at = part.id;
        Throwable failure = null;
        if (mind.isWatched()) {
            for (MindListener listener : mind.listeners()) {
                try {
                    listener.entered(mind, part.info);
                } catch (Throwable thrown) {
                    failure = combine(failure, thrown);
                }
            }
        }
        failure = callHooks(mind, part, Moment.ENTER, failure);
        rethrowAny(failure);
        if (part.hasLifecycle) {
            part.enter(mind);
        }
    }

    /** Everyone hears of an exit, even if an earlier one throws. */
    static void exited(Mind<?> mind, Part part, Exit exit) {
        mind.at = part.id;
        mind.flags |= Context.EXITING;
        Throwable failure = null;
        if (part.hasLifecycle) {
            try {
                part.exit(mind, exit);
            } catch (Throwable thrown) {
                failure = thrown;
            }
        }
        if (part.keepsBacklogs) {
            EventLoops.abandon(mind, part, part);
        }
        if (!part.isPaused(mind)) {
            OwnedKeys.release(mind, part);
        }
        for (int i = part.hooks.length - 1; i >= 0; i--) {
            Hook hook = part.hooks[i];
            if (hook.moment() == Moment.EXIT || (hook.moment() == Moment.INTERRUPT && exit == Exit.INTERRUPTED)) {
                try {
                    hook.call(mind, exit);
                } catch (Throwable thrown) {
                    failure = combine(failure, thrown);
                }
            }
        }
        endExit(mind, part, exit, failure);
    }

    /** What follows the exit hooks, given what they threw. */
    static void endExit(Mind<?> mind, Part part, Exit exit, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        if (mind.isWatched()) {
            for (MindListener listener : mind.listeners()) {
                try {
                    listener.exited(mind, part.info, exit);
                } catch (Throwable thrown) {
                    failure = combine(failure, thrown);
                }
            }
        }
        mind.flags &= ~Context.EXITING;
        rethrowAny(failure);
    }

    static void replaced(Mind<?> mind) {
        Throwable failure = null;
        for (MindListener listener : mind.listeners()) {
            try {
                listener.replaced(mind);
            } catch (Throwable thrown) {
                failure = combine(failure, thrown);
            }
        }
        rethrowAny(failure);
    }

    /** Pauses a running part, leaves first. What an inner stack has paused already is left alone. */
    static void pause(Mind<?> mind, Part part) {
        for (int next = mind.firstEntered(part.id + 1, part.end);
                next >= 0;
                next = mind.firstEntered(part.parts[next].end, part.end)) {
            if (!part.parts[next].isPaused(mind)) {
                pause(mind, part.parts[next]);
            }
        }
        toggle(mind, part, true);
    }

    /** Resumes a paused part, parents first. Of an inner stack, only the top task resumes. */
    static void resume(Mind<?> mind, Part part) {
        toggle(mind, part, false);
        if (part instanceof StackPart stack) {
            Part top = stack.top(mind);
            if (top != null) {
                resume(mind, top);
            }
            return;
        }
        for (int next = mind.firstEntered(part.id + 1, part.end);
                next >= 0;
                next = mind.firstEntered(part.parts[next].end, part.end)) {
            resume(mind, part.parts[next]);
        }
    }

    private static void toggle(Mind<?> mind, Part part, boolean paused) {
        mind.slots[part.pausedWord] ^= part.bit;
        // The same subtraction turns a start into a time run, and that back into a later start.
        for (int slot : part.stopwatchSlots) {
            mind.setLong(slot, mind.clock - mind.getLong(slot));
        }
        mind.at = part.id;
        Throwable failure = null;
        try {
            part.setPaused(mind, paused);
        } catch (Throwable thrown) {
            failure = thrown;
        }
        if (paused) {
            OwnedKeys.release(mind, part);
        }
        failure = callHooks(mind, part, paused ? Moment.PAUSE : Moment.RESUME, failure);
        for (MindListener listener : mind.listeners()) {
            try {
                if (paused) {
                    listener.paused(mind, part.info);
                } else {
                    listener.resumed(mind, part.info);
                }
            } catch (Throwable thrown) {
                failure = combine(failure, thrown);
            }
        }
        rethrowAny(failure);
    }

    /** Returns the earlier failure, with those of the hooks. */
    private static @Nullable Throwable callHooks(Mind<?> mind, Part part, Moment moment, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (Hook hook : part.hooks) {
            if (hook.moment() == moment) {
                try {
                    hook.call(mind, Exit.INTERRUPTED);
                } catch (Throwable thrown) {
                    failure = combine(failure, thrown);
                }
            }
        }
        return failure;
    }

    private static void rethrowAny(@Nullable Throwable failure) {
        if (failure != null) {
            Lifecycle.<RuntimeException>rethrow(failure);
        }
    }

    /** Exits whatever is entered after user code threw, and returns what to throw. An Error is thrown as it is. */
    static RuntimeException unwind(Mind<?> mind, Throwable thrown) {
        Part[] parts = mind.brain.program.parts;
        Link culprit = mind.extras == null ? null : mind.extras.culprit;
        if (mind.extras != null) {
            mind.extras.culprit = null;
        }
        Throwable failure =
                thrown instanceof Error ? thrown : new TickException(parts[mind.at].info.path(), culprit, thrown);
        mind.forgetShortcuts();
        for (int last = mind.lastEntered(0, parts.length); last >= 0; last = mind.lastEntered(0, last)) {
            try {
                parts[last].closeAlone(mind, Exit.INTERRUPTED);
            } catch (Throwable another) {
                combine(failure, another);
            }
        }
        mind.abandonTick();
        for (MindListener listener : mind.listeners()) {
            try {
                listener.failed(mind, failure);
            } catch (Throwable another) {
                combine(failure, another);
            }
        }
        if (failure instanceof Error error) {
            throw error;
        }
        return (RuntimeException) failure;
    }

    @SuppressWarnings("ReferenceEquality") // A throwable may not suppress itself.
    static Throwable combine(@Nullable Throwable first, Throwable next) {
        if (first == null) {
            return next;
        }
        if (first != next) {
            first.addSuppressed(next);
        }
        return first;
    }

    /** Kotlin and Scala callbacks may throw checked exceptions, which must reach the tick unchanged. */
    @SuppressWarnings("unchecked")
    static <T extends Throwable> void rethrow(Throwable failure) throws T {
        throw (T) failure;
    }
}
