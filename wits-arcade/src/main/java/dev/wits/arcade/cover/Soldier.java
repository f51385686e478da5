package dev.wits.arcade.cover;

import dev.wits.arcade.Archive;
import dev.wits.core.Status;
import dev.wits.nav.DistanceField;
import dev.wits.nav.Route;

/** The soldier's senses and deeds. {@link SoldierBrains} decides which happens when. */
final class Soldier extends Walker {
    private static final double TOP_SPEED = 5.5;
    private static final double NEAR_A_POINT = 0.3;

    /** How far the sentry may move before a route is worth planning again. */
    private static final double STALE_DISTANCE = 4;

    /** Outweighs any distance in the yard. */
    private static final double UNSUITABLE = 1000;

    private final Grenade grenade;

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

    /** The cover nearest to the flag, a skip for choice. */
    void pickSpot() {
        hasOrders = false;
        destination = yard.best(cell ->
                cell.distanceTo(flag) + (Yard.SKIPS.contains(cell) ? 0 : 2) + (yard.isCover(cell) ? 0 : UNSUITABLE));
    }

    void planRoute(double caution) {
        shortest = points(yard.route(cell(), destination, 0));
        route = points(yard.route(cell(), destination, caution));
        plannedAgainst = yard.eye;
        next = 0;
    }

    boolean hasPointsLeft() {
        return next + 2 < route.length;
    }

    Status runToPoint() {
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

    /** The nearest place well clear of the blast, out of sight if that is not much further. */
    void pickRefuge() {
        dodges++;
        inSkip = false;
        forgetRoute();
        DistanceField steps =
                new DistanceField(yard.walls).setGoal(cell().x(), cell().y()).fill();
        destination = yard.best(cell -> cell.distanceTo(grenade.target) < Grenade.BLAST_RADIUS + 1
                ? UNSUITABLE
                : steps.distance(cell.x(), cell.y()) + (yard.isSeen(cell) ? 3 : 0));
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

    private double[] points(Route found) {
        double[] points = new double[2 * found.size()];
        for (int point = 0; point < found.size(); point++) {
            points[2 * point] = yard.space.worldX(found.x(point));
            points[2 * point + 1] = yard.space.worldY(found.y(point));
        }
        return points;
    }
}
