package dev.wits.motion;

import dev.wits.motion.RouteRequest.State;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.RouteSearch;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The requests with one goal that a service is working on. A route is handed over once its work has been paid for, and
 * not when it is found. So a save can find them all at once, and they still arrive in the frames that they would have.
 *
 * <p>For the same reason, a request that is withdrawn keeps its place: leaving it out would change the later ones' work.
 */
final class RouteBatch {
    private static final int MOST_SHARING = 1024;

    /** The least that a route costs, so that a frame hands over only so many. */
    private static final int HANDLING = 500;

    private static final class Entry {
        final RouteAnswer answer = new RouteAnswer();

        /** Null once withdrawn. */
        @Nullable
        RouteRequest request;

        double fromX;
        double fromY;
        double fromHeight;
        boolean begun;
        long work;
    }

    private final Space space;
    private final RouteQueue queue;
    private final List<RouteRequest> group = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable RouteSearch search;
    private int size;
    private int current;

    /** What has been paid towards the current route. */
    private long paid;

    RouteBatch(Space space, RouteQueue queue) {
        this.space = space;
        this.queue = queue;
    }

    boolean isEmpty() {
        return current == size;
    }

    /** Takes in a request, and those that can share its search. */
    void begin(RouteRequest leader, long overhead) {
        group.clear();
        group.add(leader);
        if (search().isShared()) {
            queue.gather(group, MOST_SHARING);
        }
        resize(group.size());
        for (int i = 0; i < size; i++) {
            RouteRequest request = group.get(i);
            queue.move(request, State.IN_HAND);
            Entry entry = entries.get(i);
            entry.request = request;
            entry.fromX = request.fromX;
            entry.fromY = request.fromY;
            entry.fromHeight = request.fromHeight;
            entry.begun = false;
            entry.work = HANDLING + (i == 0 ? overhead : 0);
            entry.answer.clear();
        }
        search().begin(
                        leader.router(space),
                        leader.toX,
                        leader.toY,
                        leader.toHeight,
                        leader.radius,
                        leader.nearest,
                        size);
    }

    /** Notes which requests have been withdrawn, and gives up if most have. */
    void review() {
        int wanted = 0;
        for (int i = current; i < size; i++) {
            Entry entry = entries.get(i);
            if (isWanted(entry)) {
                wanted++;
            } else {
                entry.request = null;
            }
        }
        if (2 * wanted < size - current) {
            abandon();
        }
    }

    /** Whether a request that is queued should come before the next route, which has had no work yet. */
    boolean yieldsTo(RouteRequest other) {
        RouteRequest next = entries.get(current).request;
        return paid == 0
                && next != null
                && other.priority > next.priority
                && RouteQueue.due(other) < RouteQueue.due(next);
    }

    /** Puts those that have no answer back in the queue, in their old places. */
    void abandon() {
        for (; current < size; current++) {
            RouteRequest request = entries.get(current).request;
            if (request != null && request.state == State.IN_HAND) {
                queue.move(request, State.QUEUED);
            }
        }
    }

    /** After the space has thrown: drops the request that made it, which would only do so again. */
    void fail() {
        RouteRequest request = isEmpty() ? null : entries.get(current).request;
        if (request != null) {
            queue.move(request, State.IDLE);
        }
        abandon();
    }

    /** Spends on the current route, and returns what is left over: above 0 only if the route was handed over. */
    long spend(long budget) {
        Entry entry = entries.get(current);
        paid += budget;
        // A search must start in the update that began it, since not every space's can outlast an edit.
        if (!entry.answer.isGiven() && (entry.work < paid || !entry.begun)) {
            advance(entry, Math.max(1, paid - entry.work));
        }
        if (!entry.answer.isGiven() || entry.work >= paid) {
            return 0;
        }
        if (entry.request != null) {
            entry.request.answer.reason = entry.answer.replay(space, entry.request.answer);
            queue.move(entry.request, State.IDLE);
        }
        long left = paid - entry.work;
        paid = 0;
        current++;
        return left;
    }

    /** Finds every route, and hands over none. */
    void finish() {
        for (int i = current; i < size; i++) {
            while (!entries.get(i).answer.isGiven()) {
                advance(entries.get(i), RouteService.GREATEST_BUDGET);
            }
        }
    }

    /** Only a batch that is finished can be written. */
    void sync(Archive archive, List<RouteRequest> requests) {
        int left = archive.sync(size - current);
        if (archive.isReading()) {
            resize(left);
        }
        paid = archive.sync(left == 0 ? 0 : paid);
        for (int i = current; i < size; i++) {
            Entry entry = entries.get(i);
            int index = archive.sync(isWanted(entry) ? Objects.requireNonNull(entry.request).index : -1);
            entry.request = index < 0 ? null : requests.get(index);
            entry.work = archive.sync(entry.work);
            entry.answer.sync(archive);
        }
    }

    private static boolean isWanted(Entry entry) {
        return entry.request != null && entry.request.state == State.IN_HAND;
    }

    private void advance(Entry entry, long work) {
        if (!entry.begun) {
            entry.begun = true;
            search().startFrom(entry.fromX, entry.fromY, entry.fromHeight);
        }
        entry.work += search().advance(work);
        entry.answer.reason = search().collect(entry.answer);
    }

    private void resize(int count) {
        while (entries.size() < count) {
            entries.add(new Entry());
        }
        size = count;
        current = 0;
        paid = 0;
    }

    /** Made late, as a grid's takes memory for every cell. */
    private RouteSearch search() {
        if (search == null) {
            search = space.search();
        }
        return search;
    }
}
