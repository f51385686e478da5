package dev.wits.inspector;

import dev.wits.core.Mind;
import dev.wits.core.MindListener;
import dev.wits.core.Status;
import dev.wits.inspector.Roster.Agent;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the end of each tick for a game that never calls {@link Inspector#tick}, by listening to a few of its minds. A
 * tick ends with the mind that came last in the round before.
 */
final class Pacer implements MindListener {
    /** How many minds are listened to at each end of the list. One of them must outlive each tick. */
    private static final int AT_EACH_END = 16;

    /** Whether each mind has ticked in this round. */
    private final IdentityHashMap<Mind<?>, Boolean> heard = new IdentityHashMap<>();

    private final Runnable onTick;
    private final Consumer<Throwable> onFailure;
    private List<Agent> agents = List.of();
    private @Nullable Mind<?> closer;
    private @Nullable Mind<?> latest;
    private @Nullable Thread thread;
    private boolean gaveUp;

    Pacer(Runnable onTick, Consumer<Throwable> onFailure) {
        this.onTick = onTick;
        this.onFailure = onFailure;
    }

    @SuppressWarnings("ReferenceEquality") // The roster makes a new list when it changes.
    void listenTo(List<Agent> current) {
        if (current == agents) {
            return;
        }
        agents = current;
        heard.keySet().forEach(mind -> mind.removeListener(this));
        heard.clear();
        for (int i = 0; i < current.size(); i++) {
            if (i < AT_EACH_END || i >= current.size() - AT_EACH_END) {
                closer = current.get(i).mind();
                closer.addListener(this);
                heard.put(closer, false);
            }
        }
    }

    @Override
    public void ticked(Mind<?> mind, Status status) {
        if (!isOnTheOneThread() || !heard.containsKey(mind)) {
            return;
        }
        boolean again = Boolean.TRUE.equals(heard.put(mind, true));
        if (again || mind == closer) {
            heard.replaceAll((each, ticked) -> false);
            if (mind != closer) {
                // The closer did not tick in this round, which therefore ended with the mind before this one.
                closer = latest;
                heard.put(mind, mind != closer);
            }
            onTick.run();
        }
        latest = mind;
    }

    @Override
    public void failed(Mind<?> mind, Throwable failure) {
        if (isOnTheOneThread()) {
            onFailure.accept(failure);
        }
    }

    /** With minds on several threads there is no moment at which all of them can be read, so the pacer gives up. */
    private synchronized boolean isOnTheOneThread() {
        if (thread == null) {
            thread = Thread.currentThread();
        } else if (thread != Thread.currentThread() && !gaveUp) {
            gaveUp = true;
            System.err.println(
                    "Wits inspector: minds tick on several threads; pass the game's update to Inspector.tick");
        }
        return !gaveUp;
    }
}
