package dev.wits.arcade.cover;

import dev.wits.arcade.Archive;
import dev.wits.core.Context;
import dev.wits.core.Status;
import dev.wits.motion.Point;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Where;
import org.jspecify.annotations.Nullable;

/** The soldier's senses and deeds. His brain decides which happens when. */
final class Soldier extends Walker {
    private static final double TOP_SPEED = 5.5;
    private static final double NEAR_A_POINT = 0.3;

    /** How far the sentry may move before a route is worth planning again. */
    private static final double STALE_DISTANCE = 4;

    private static final Where FLAG = Where.of("the flag", Soldier.class, s -> s.flag.center());

    /** Hidden, with a wall to lean on or a skip to climb into. Each cell from the flag loses a point. */
    private static final Spots<Soldier> COVER = Spots.around((Soldier s) -> s.actor, FLAG, 0, 12)
            .hiddenFrom(Where.of("the sentry", Soldier.class, s -> s.yard.eye.center()))
            .filter(
                    "sheltered",
                    (s, context, spot) -> isSkip(spot.x(), spot.y()) || !s.yard.space.fits(spot.x(), spot.y(), 0.6))
            .closeTo(FLAG, 12)
            .score("in a skip", 2, (s, context, spot) -> isSkip(spot.x(), spot.y()) ? 1 : 0);

    /** The nearest place well clear of the blast, out of sight if that is under three steps further. */
    private static final Spots<Soldier> REFUGE = Spots.near((Soldier s) -> s.actor, 12)
            .atLeast(Grenade.BLAST_RADIUS + 1, Where.of("the grenade", Soldier.class, s -> s.grenade.target.center()))
            .withinTravel(12)
            .quickToReach(12)
            .avoiding(Yard.SIGHT, 3);

    private final Grenade grenade;
    private final Actor actor = yard.tactics.add("Soldier", "soldiers", body);

    /** Where he has been told to find cover. */
    Cell flag;

    boolean inSkip = true;
    boolean hasOrders;
    int covers;
    int dodges;

    /** The route as x, y, x, y and so on, and beside it the shortest one, which is only drawn. */
    double[] route = {};

    double[] shortest = {};

    /** Where in the route the point that he is running to begins. */
    int next;

    private Cell plannedAgainst;

    Soldier(Yard yard, Grenade grenade, Cell skip) {
        super(yard, skip, TOP_SPEED);
        this.grenade = grenade;
        flag = skip;
        plannedAgainst = yard.eye;
    }

    void order(Cell place) {
        flag = place;
        hasOrders = true;
    }

    boolean isSeen() {
        return !inSkip && yard.isSeen(cell());
    }

    boolean isInBlast() {
        return grenade.isLive() && grenade.reaches(cell());
    }

    boolean isGrenadeSpent() {
        return !grenade.isLive();
    }

    boolean isRouteStale() {
        return yard.eye.distanceTo(plannedAgainst) > STALE_DISTANCE;
    }

    void pickSpot(Context context) {
        hasOrders = false;
        makeFor(COVER.choose(this, context));
    }

    void planRoute(double caution) {
        shortest = yard.route(cell(), destination, 0);
        route = yard.route(cell(), destination, caution);
        plannedAgainst = yard.eye;
        next = 0;
    }

    boolean hasPointsLeft() {
        return next + 2 < route.length;
    }

    void takeNextPoint() {
        next += hasPointsLeft() ? 2 : 0;
    }

    Status runToPoint() {
        if (next >= route.length) {
            return Status.FAILURE;
        }
        double x = route[next];
        double y = route[next + 1];
        steering.seek(x, y, 1);
        return StrictMath.hypot(x - body.x(), y - body.y()) < NEAR_A_POINT ? Status.SUCCESS : Status.RUNNING;
    }

    void settleIn() {
        covers++;
        inSkip = Yard.SKIPS.contains(cell());
        forgetRoute();
    }

    void pickRefuge(Context context) {
        dodges++;
        inSkip = false;
        forgetRoute();
        makeFor(REFUGE.choose(this, context));
    }

    private void makeFor(@Nullable Point spot) {
        destination = spot == null ? cell() : Cell.at(spot.x(), spot.y());
    }

    private static boolean isSkip(double x, double y) {
        return Yard.SKIPS.contains(Cell.at(x, y));
    }

    @Override
    void sync(Archive archive) {
        super.sync(archive);
        flag = flag.sync(archive);
        plannedAgainst = plannedAgainst.sync(archive);
        inSkip = archive.sync(inSkip);
        hasOrders = archive.sync(hasOrders);
        covers = archive.sync(covers);
        dodges = archive.sync(dodges);
        next = archive.sync(next);
        route = sync(archive, route);
        shortest = sync(archive, shortest);
    }

    private static double[] sync(Archive archive, double[] points) {
        int length = archive.sync(points.length);
        double[] synced = archive.isLoading() ? new double[length] : points;
        archive.sync(synced);
        return synced;
    }

    private void forgetRoute() {
        route = new double[0];
        shortest = route;
    }
}
