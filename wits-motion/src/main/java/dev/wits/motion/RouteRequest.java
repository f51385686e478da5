package dev.wits.motion;

import dev.wits.motion.internal.Archive;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import org.jspecify.annotations.Nullable;

/** The state behind one ticket of a {@link RouteService}: its question, its answer, and where it stands. */
final class RouteRequest {
    enum State {
        IDLE,
        QUEUED,
        /** Part of the batch that is being worked on. */
        IN_HAND,
        CLOSED
    }

    final RouteAnswer answer = new RouteAnswer();
    State state = State.IDLE;

    /** Its place in the {@link RouteQueue}. */
    int index;

    /** The number of the update before which it joined the queue. */
    long since;

    int priority;
    double fromX;
    double fromY;
    double fromHeight;
    double toX;
    double toY;
    double toHeight;
    double radius;
    boolean nearest;
    Permits permits = Permits.ALL;

    private @Nullable Router router;
    private Permits given = Permits.ALL;

    boolean isWaiting() {
        return state == State.QUEUED || state == State.IN_HAND;
    }

    /** Whether one search can serve both. */
    boolean sharesGoalWith(RouteRequest other) {
        return toX == other.toX
                && toY == other.toY
                && Double.compare(toHeight, other.toHeight) == 0
                && radius == other.radius
                && nearest == other.nearest
                && permits.equals(other.permits);
    }

    /** Returns a router that has this request's permits. */
    Router router(Space space) {
        if (router == null) {
            router = space.router();
        }
        if (!given.equals(permits)) {
            permits.giveTo(router);
            given = permits;
        }
        return router;
    }

    void sync(Archive archive, Space space) {
        state = archive.sync(state);
        answer.sync(archive);
        if (isWaiting()) {
            since = archive.sync(since);
            priority = archive.sync(priority);
            fromX = archive.sync(fromX);
            fromY = archive.sync(fromY);
            toX = archive.sync(toX);
            toY = archive.sync(toY);
            fromHeight = archive.syncHeight(fromHeight);
            toHeight = archive.syncHeight(toHeight);
            radius = archive.sync(radius);
            nearest = archive.sync(nearest);
            permits = permits.sync(archive, space);
        }
    }
}
