package dev.wits.inspector;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The tabs that ask for frames, each with its place in the feed. One that stops asking gives way to a newcomer. */
final class Tabs {
    static final int MOST = 16;

    private static final long GONE_NANOS = TimeUnit.SECONDS.toNanos(5);
    /** A browser has six connections to one server, and requests need some of them. */
    private static final int MOST_THAT_LINGER = 3;

    private static final long LONG_TURN_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long SHORT_TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(40);

    private record Tab(Feed.Position position, long askedAt) {}

    private final Map<String, Tab> byName = new HashMap<>();
    private final LongSupplier nanoTime;

    Tabs(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** Returns the tab's place, or null if it is new and there is no room. */
    synchronized Feed.@Nullable Position admit(String name) {
        Tab known = byName.get(name);
        if (known == null && byName.size() == MOST && !byName.values().removeIf(this::isGone)) {
            return null;
        }
        Tab tab = new Tab(known == null ? new Feed.Position() : known.position, nanoTime.getAsLong());
        byName.put(name, tab);
        return tab.position;
    }

    synchronized void leave(String name) {
        byName.remove(name);
    }

    /** How long a tab may hold its connection before it must ask again, and so let the others have theirs. */
    synchronized long turnNanos() {
        long present = byName.values().stream().filter(tab -> !isGone(tab)).count();
        return present <= MOST_THAT_LINGER ? LONG_TURN_NANOS : SHORT_TURN_NANOS;
    }

    private boolean isGone(Tab tab) {
        return nanoTime.getAsLong() - tab.askedAt > GONE_NANOS;
    }
}
