package dev.wits.motion;

import dev.wits.nav.CostOverlay;
import dev.wits.nav.Occupancy;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import org.jspecify.annotations.Nullable;

/** Where one agent's routes come from: a router that answers at once, or a service that answers in a later frame. */
interface RouteSource {
    /** Asks for a route from one place to another, in place of any earlier question. */
    void ask(long start, long goal, double radius, boolean nearest, int priority, Permits permits);

    /** Puts the answer in a planner, or returns {@code UNFINISHED} if there is none. */
    Reason collect(TripPlanner into);

    void avoid(@Nullable Occupancy others, int asker);

    void setOverlay(@Nullable CostOverlay overlay);

    default boolean avoidsOthers() {
        return false;
    }

    /** Whether an answer may be of a map that has since changed. */
    default boolean isDeferred() {
        return false;
    }

    default boolean isWaiting() {
        return false;
    }

    /** Whether the question can be changed without losing its turn. */
    default boolean isQueued() {
        return false;
    }

    default boolean isReady() {
        return false;
    }

    /** Whether an answer that ends in the wrong place can be put down to something other than a faulty router. */
    default boolean mayAnswerAnother() {
        return false;
    }

    default void cancel() {}

    default void close() {}

    /** Searches within the tick, unless the question is the last one and that found no way. */
    final class Direct implements RouteSource {
        private final Space space;
        private final Router router;
        private boolean avoidsOthers;
        private boolean overlaid;

        private long start;
        private long goal;
        private double radius;
        private boolean nearest;
        private long version;
        private @Nullable Permits permits;

        /** Why that question has no route, whose part-way points the planner still holds. Other agents are never why. */
        private @Nullable Reason refusal;

        Direct(Space space) {
            this.space = space;
            router = space.router();
        }

        @Override
        public void ask(long start, long goal, double radius, boolean nearest, int priority, Permits permits) {
            boolean samePermits = permits.equals(this.permits);
            if (!samePermits
                    || overlaid
                    || start != this.start
                    || goal != this.goal
                    || radius != this.radius
                    || nearest != this.nearest
                    || version != space.version()) {
                refusal = null;
            }
            if (!samePermits) {
                permits.giveTo(router);
            }
            this.start = start;
            this.goal = goal;
            this.radius = radius;
            this.nearest = nearest;
            this.permits = permits;
            version = space.version();
        }

        @Override
        public Reason collect(TripPlanner into) {
            if (refusal != null) {
                return refusal;
            }
            into.clear();
            Reason reason = router.find(
                    space.placeX(start),
                    space.placeY(start),
                    space.placeHeight(start),
                    space.placeX(goal),
                    space.placeY(goal),
                    space.placeHeight(goal),
                    radius,
                    nearest,
                    into);
            if (reason == Reason.UNFINISHED) {
                throw new IllegalStateException("The router returned UNFINISHED. Finish the search before returning.");
            }
            refusal = reason == Reason.REACHED || overlaid ? null : reason;
            return reason;
        }

        @Override
        public void avoid(@Nullable Occupancy others, int asker) {
            router.avoid(others, asker);
            avoidsOthers = others != null;
        }

        @Override
        public void setOverlay(@Nullable CostOverlay overlay) {
            router.setOverlay(overlay);
            overlaid = overlay != null;
        }

        @Override
        public boolean avoidsOthers() {
            return avoidsOthers;
        }
    }

    /** Asks through a ticket of a {@link RouteService}. */
    final class Served implements RouteSource {
        private final Space space;
        private final RouteService.Ticket ticket;
        private int strayAnswers;

        Served(RouteService service) {
            space = service.space();
            ticket = service.ticket();
        }

        @Override
        public void ask(long start, long goal, double radius, boolean nearest, int priority, Permits permits) {
            ticket.permit(permits);
            ticket.request(
                    space.placeX(start),
                    space.placeY(start),
                    space.placeHeight(start),
                    space.placeX(goal),
                    space.placeY(goal),
                    space.placeHeight(goal),
                    radius,
                    nearest,
                    priority);
        }

        @Override
        public Reason collect(TripPlanner into) {
            into.clear();
            strayAnswers = ticket.isReady() ? Math.max(0, strayAnswers - 1) : strayAnswers;
            return ticket.collect(into);
        }

        @Override
        public void avoid(@Nullable Occupancy others, int asker) {
            if (others != null) {
                throw new IllegalArgumentException("Routes from a service cannot go round an occupancy."
                        + " Give this navigator a finder instead, or let a crowd steer round other agents.");
            }
        }

        @Override
        public void setOverlay(@Nullable CostOverlay overlay) {
            if (overlay != null) {
                throw new IllegalArgumentException("Routes from a service are shared between agents, so they take no"
                        + " cost overlay. Make this navigator with the space instead of the service.");
            }
        }

        @Override
        public boolean isDeferred() {
            return true;
        }

        @Override
        public boolean isWaiting() {
            return ticket.isWaiting();
        }

        @Override
        public boolean isQueued() {
            return ticket.isQueued();
        }

        @Override
        public boolean isReady() {
            return ticket.isReady();
        }

        /** A mind that was loaded without its service may find another's answer, but not twice running. */
        @Override
        public boolean mayAnswerAnother() {
            boolean first = strayAnswers == 0;
            strayAnswers = 2;
            return first;
        }

        @Override
        public void cancel() {
            ticket.cancel();
        }

        @Override
        public void close() {
            ticket.close();
        }
    }
}
