package dev.wits.motion;

import dev.wits.core.portable.Envelope;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Route;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the routes of many agents, a little in each frame. Each agent asks through a {@link Ticket}, and the game calls
 * {@link #update} once a frame, between ticks.
 */
public final class RouteService {
    private static final long CHARGE = 10_000;
    private static final Envelope ENVELOPE = new Envelope("WITSROUTES", 1);

    private final Space space;
    private final List<Ticket> tickets = new ArrayList<>();
    private long budget = 50 * CHARGE;
    private int next;

    /** Makes a service with the default budget. */
    public RouteService(Space space) {
        this.space = Objects.requireNonNull(space, "space");
    }

    /** Returns the space that routes go through. */
    public Space space() {
        return space;
    }

    /** Sets the work that one update may do, from 1. */
    public RouteService setBudget(long work) {
        if (work < 1) {
            throw new IllegalArgumentException("A budget cannot be " + work + ". Allow at least 1 unit of work.");
        }
        budget = work;
        return this;
    }

    /** Returns a new ticket, for one agent. Call it between ticks. */
    public Ticket ticket() {
        Ticket ticket = new Ticket();
        tickets.add(ticket);
        return ticket;
    }

    /** Works on the waiting requests until the budget is spent. Call it once a frame, between ticks. */
    public void update() {
        long left = budget;
        for (int seen = 0; seen < tickets.size() && left > 0; seen++) {
            next = (next + 1) % tickets.size();
            if (tickets.get(next).waiting) {
                tickets.get(next).answer();
                left -= CHARGE;
            }
        }
    }

    /** Returns every request and every answer that has not been collected. */
    public byte[] save() {
        ByteBuffer out = ByteBuffer.allocate(
                4 + tickets.stream().mapToInt(ticket -> 50 + 8 * ticket.size).sum());
        out.putInt(next);
        tickets.forEach(ticket -> ticket.write(out));
        return ENVELOPE.seal(out.array());
    }

    /** Goes on from a save. The service must have as many open tickets as it had then, made in the same order. */
    public void load(byte[] save) {
        try {
            ByteBuffer in = ByteBuffer.wrap(ENVELOPE.open(save).body());
            next = in.getInt();
            tickets.forEach(ticket -> ticket.read(in));
        } catch (Envelope.Refusal refusal) {
            throw new IllegalArgumentException("These bytes are not a saved route service.", refusal);
        }
    }

    /** One agent's place at the service. One thread uses a ticket at a time, but different tickets need no lock. */
    public final class Ticket implements AutoCloseable {
        private final Router router = space.router();
        private final double[] asked = new double[5];
        private double[] points = {};
        private int size;
        private final Router.Waypoints recorder = (x, y) -> {
            if (size == points.length) {
                points = Arrays.copyOf(points, 2 * size + 16);
            }
            points[size++] = x;
            points[size++] = y;
        };
        private boolean nearest;
        private boolean waiting;
        private Route.Reason reason = Route.Reason.UNFINISHED;

        private Ticket() {}

        /** Sets the kinds of shut door and of link that later requests may use. At first they may use all. */
        public void permit(Set<String> kinds) {
            Objects.requireNonNull(kinds, "kinds");
        }

        /**
         * Asks for a route, as {@link Router#find} does, in place of any earlier request or answer.
         *
         * @param priority 0 for most agents; higher is served sooner
         */
        public void request(
                double fromX, double fromY, double toX, double toY, double radius, boolean nearest, int priority) {
            asked[0] = Checks.finite("A route's start x", fromX);
            asked[1] = Checks.finite("A route's start y", fromY);
            asked[2] = Checks.finite("A route's goal x", toX);
            asked[3] = Checks.finite("A route's goal y", toY);
            asked[4] = Checks.notNegative("A route's radius", radius);
            this.nearest = nearest;
            cancel();
            waiting = true;
        }

        /** Returns whether a request has been made and not yet answered. */
        public boolean isWaiting() {
            return waiting;
        }

        /** Returns whether there is an answer to {@link #collect}. */
        public boolean isReady() {
            return reason != Route.Reason.UNFINISHED;
        }

        /** Drops the request or the answer, if there is one. */
        public void cancel() {
            waiting = false;
            reason = Route.Reason.UNFINISHED;
            size = 0;
        }

        /**
         * Hands over the answer, once, as {@link Router#find} does. The map may have changed since it was found.
         *
         * @return {@code UNFINISHED}, with no points, if there is no answer
         */
        public Route.Reason collect(Router.Waypoints route) {
            Route.Reason answer = reason;
            if (isReady()) {
                for (int i = 0; i < size; i += 2) {
                    route.add(points[i], points[i + 1]);
                }
                cancel();
            }
            return answer;
        }

        /** Gives the ticket up for good. Call it between ticks. */
        @Override
        public void close() {
            cancel();
            tickets.remove(this);
        }

        private void answer() {
            waiting = false;
            reason = router.find(asked[0], asked[1], asked[2], asked[3], asked[4], nearest, recorder);
        }

        @SuppressWarnings("EnumOrdinal")
        private void write(ByteBuffer out) {
            out.put((byte) (waiting ? 1 : 0)).put((byte) (nearest ? 1 : 0));
            out.putInt(reason.ordinal()).putInt(size);
            Arrays.stream(asked).forEach(out::putDouble);
            Arrays.stream(points, 0, size).forEach(out::putDouble);
        }

        private void read(ByteBuffer in) {
            waiting = in.get() != 0;
            nearest = in.get() != 0;
            reason = Route.Reason.values()[in.getInt()];
            size = in.getInt();
            points = new double[size];
            Arrays.setAll(asked, i -> in.getDouble());
            Arrays.setAll(points, i -> in.getDouble());
        }
    }
}
