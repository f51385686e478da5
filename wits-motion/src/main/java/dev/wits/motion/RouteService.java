package dev.wits.motion;

import dev.wits.core.SaveException;
import dev.wits.core.portable.Envelope;
import dev.wits.motion.RouteRequest.State;
import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Route;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import dev.wits.nav.internal.portable.Doubles;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the routes of many agents, a little in each frame. Give it to each {@link Navigator}, or ask through a {@link
 * Ticket}, and call {@link #update} once a frame, between ticks.
 *
 * <p>Requests are served in the order of asking, with a head start for those of higher priority. Those with one goal share
 * a search. On a grid or a mesh, a search goes on through edits, on the map as it was when the search began.
 *
 * <p>Work is counted, never timed, so an answer comes in the same frame on any machine, on any number of threads and
 * across a {@link #save}. Call the service's own methods on one thread, while no ticket is in use.
 */
public final class RouteService {
    static final long GREATEST_BUDGET = 1L << 60;

    private static final long USUAL_BUDGET = 1_000_000;
    private static final long BURST_BUDGET = 2_500_000;

    /** While requests are left over, the budget grows by the usual one in this many updates. */
    private static final int RAMP = 2;

    private static final Envelope ENVELOPE = new Envelope("WITSROUTES", 2);

    private final Space space;
    private final RouteQueue queue = new RouteQueue();
    private final RouteBatch batch;
    private long usual = USUAL_BUDGET;
    private long most = BURST_BUDGET;
    private long updates;

    /** How many updates running have left work over. */
    private long behind;

    /** Makes a service with the default budget. */
    public RouteService(Space space) {
        this.space = Objects.requireNonNull(space, "space");
        batch = new RouteBatch(space, queue);
    }

    /** Returns the space that routes go through. */
    public Space space() {
        return space;
    }

    /**
     * Sets the work that each update may do. A unit takes about a nanosecond on a desktop computer. Like the other settings
     * of a game, it is not saved.
     *
     * @param work from 1; {@code Long.MAX_VALUE} answers every request in the next update
     */
    public RouteService setBudget(long work) {
        return setBudget(work, work);
    }

    /**
     * Sets a budget that grows while requests are left over, by half the usual one in each update, so that a rush is soon
     * served. The default is from 1,000,000 to 2,500,000.
     *
     * @param usual from 1
     * @param most the work that no update exceeds, and at least the usual
     */
    public RouteService setBudget(long usual, long most) {
        if (usual < 1 || most < usual) {
            throw new IllegalArgumentException("A budget cannot be " + usual + (most == usual ? "" : " to " + most)
                    + ". Allow at least 1 unit of work, and give the lesser amount first.");
        }
        this.usual = Math.min(usual, GREATEST_BUDGET);
        this.most = Math.min(most, GREATEST_BUDGET);
        return this;
    }

    /** Returns a new ticket, for one agent. */
    public Ticket ticket() {
        return new Ticket(queue.open());
    }

    /** Returns how many requests have no answer yet. It takes time in step with the number of tickets. */
    public int waiting() {
        return (int) queue.compact().stream().filter(RouteRequest::isWaiting).count();
    }

    /** Works on the waiting requests until the budget is spent. If the space throws, the request in hand is dropped. */
    public void update() {
        int tickets = queue.compact().size();
        batch.review();
        try {
            RouteRequest first = queue.first();
            long left = Math.min(most, Doubles.toLong(usual * (1 + (double) behind / RAMP)));
            for (; left > 0; left = batch.spend(left)) {
                if (first != null && (batch.isEmpty() || batch.yieldsTo(first))) {
                    batch.abandon();
                    batch.begin(first, tickets);
                    first = queue.first();
                } else if (batch.isEmpty()) {
                    break;
                }
            }
            behind = first == null && batch.isEmpty() ? 0 : behind + 1;
        } catch (RuntimeException failure) {
            batch.fail();
            throw failure;
        }
        updates++;
    }

    /**
     * Returns every request, and every answer that has not been collected. It first finishes the search in hand, outside
     * the budget. That changes nothing: the answers still come in the frames that they would have.
     */
    public byte[] save() {
        Archive archive = new Archive();
        batch.finish();
        sync(archive);
        return archive.seal(ENVELOPE);
    }

    /**
     * Goes on from a save. First make the navigators, units and tickets that it served then, in the same order.
     *
     * @throws SaveException if the save is damaged or does not fit this service, which is then unchanged
     */
    public void load(byte[] save) {
        sync(Archive.open(ENVELOPE, save, "route service"));
    }

    private void sync(Archive archive) {
        List<RouteRequest> requests = queue.compact();
        int tickets = archive.sync(requests.size());
        if (tickets != requests.size()) {
            throw new SaveException("The route service served " + tickets + " navigators and units when it was saved,"
                    + " and serves " + requests.size()
                    + " now. When a character leaves the game, close its navigator or"
                    + " remove its unit from the crowd. Before loading, make those that were left, in the same order.");
        }
        archive.requirePassages(space);
        updates = archive.sync(updates);
        behind = archive.sync(behind);
        for (RouteRequest request : requests) {
            request.sync(archive, space);
            queue.move(request, request.state);
        }
        batch.sync(archive, requests);
    }

    /** One agent's place at the service. One thread uses a ticket at a time, but different tickets need no lock. */
    public final class Ticket implements AutoCloseable {
        private final RouteRequest request;
        private Permits permits = Permits.ALL;

        private Ticket(RouteRequest request) {
            this.request = request;
        }

        /** Limits later requests to some kinds of shut door and of link, as {@link Router#setKinds} does. */
        public void setKinds(@Nullable Set<String> kinds) {
            permits = permits.withKinds(kinds);
        }

        /** Keeps later requests from certain doors and links, as {@link Router#exclude} does. */
        public void exclude(List<Door> doors, List<NavLink> links) {
            permits = permits.excluding(doors, links);
        }

        void permit(Permits next) {
            permits = next;
        }

        /**
         * Asks for a route, as {@link Router#find} does, in place of any earlier request or answer. It keeps that request's
         * place in the queue, unless work on it had begun. So to follow a moving goal, ask again once the answer has come.
         *
         * @param priority 0 for most agents. Each step up counts as having waited for 30 updates, so nobody waits for ever.
         * @throws IllegalArgumentException if a number is not finite or the radius is negative
         * @throws IllegalStateException if the ticket is closed
         */
        public void request(
                double fromX, double fromY, double toX, double toY, double radius, boolean nearest, int priority) {
            request(fromX, fromY, Double.NaN, toX, toY, Double.NaN, radius, nearest, priority);
        }

        /** Does the same between two points with {@linkplain Space#atHeight heights}. */
        public void request(
                double fromX,
                double fromY,
                double fromHeight,
                double toX,
                double toY,
                double toHeight,
                double radius,
                boolean nearest,
                int priority) {
            Checks.height("A route's start height", fromHeight);
            Checks.height("A route's goal height", toHeight);
            Checks.finite("A route's start x", fromX);
            Checks.finite("A route's start y", fromY);
            Checks.finite("A route's goal x", toX);
            Checks.finite("A route's goal y", toY);
            Checks.notNegative("A route's radius", radius);
            if (request.state == State.CLOSED) {
                throw new IllegalStateException("This navigator or ticket has been closed. Make a new one.");
            }
            request.since = request.state == State.QUEUED ? request.since : updates;
            request.priority = priority;
            request.fromX = fromX;
            request.fromY = fromY;
            request.fromHeight = fromHeight;
            request.toX = toX;
            request.toY = toY;
            request.toHeight = toHeight;
            request.radius = radius;
            request.nearest = nearest;
            request.permits = permits;
            request.answer.clear();
            queue.move(request, State.QUEUED);
        }

        /** Returns whether a request has been made and not yet answered. */
        public boolean isWaiting() {
            return request.isWaiting();
        }

        /** Whether work on the request has yet to begin, so that it can be changed at no cost. */
        boolean isQueued() {
            return request.state == State.QUEUED;
        }

        /** Returns whether there is an answer to {@link #collect}. */
        public boolean isReady() {
            return request.answer.isGiven();
        }

        /** Drops the request or the answer, if there is one. */
        public void cancel() {
            request.answer.clear();
            if (isWaiting()) {
                queue.move(request, State.IDLE);
            }
        }

        /**
         * Hands over the answer, once, as {@link Router#find} does. The map may have changed since it was found.
         *
         * @return {@code UNFINISHED}, with no points, if there is no answer
         */
        public Route.Reason collect(Router.Waypoints route) {
            Route.Reason reason = request.answer.replay(space, route);
            request.answer.clear();
            return reason;
        }

        /** Gives the ticket up for good. Call it between ticks. */
        @Override
        public void close() {
            request.answer.clear();
            if (request.state != State.CLOSED) {
                queue.move(request, State.CLOSED);
            }
        }
    }
}
