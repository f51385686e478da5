package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Door;
import dev.wits.nav.Space;
import org.jspecify.annotations.Nullable;

/**
 * What stands on a stretch of a route: the first <em>cut</em>, which is a wall or a door or link that the trip cannot
 * use, and the first shut door that it can. It follows from the map and the route alone, so keeping it changes nothing.
 */
final class Obstruction {
    static final double NEVER = Double.POSITIVE_INFINITY;

    /** How nearly a contact is found, as a share of the space's scale. */
    private static final double PRECISION = 0.05;

    // How far along the route, from the end of the current leg, the body would touch each. On that leg it is below 0.
    double cutAt;
    double doorAt;

    @Nullable
    Door door;

    private @Nullable Space space;
    private long version;
    private long stamp;
    private double radius;

    // The leg being surveyed, and how far along the route it ends.
    private double fromX;
    private double fromY;
    private double fromHeight;
    private double spanX;
    private double spanY;
    private double endsAt;

    /** Returns true, having forgotten its findings, unless they are for this map, body and stretch. */
    boolean isStale(Navigator navigator, long stretch) {
        double size = navigator.body().radius();
        if (space == navigator.space && version == navigator.space.version() && stamp == stretch && radius == size) {
            return false;
        }
        space = navigator.space;
        version = navigator.space.version();
        stamp = stretch;
        radius = size;
        cutAt = NEVER;
        doorAt = NEVER;
        door = null;
        return true;
    }

    /** Looks at the legs that lead to a range of points. */
    void surveyRoute(Context context, Navigator navigator, Crossings crossings, Itinerary route, int first, int last) {
        Space map = navigator.space;
        double origin = route.lengthTo(context, route.next(context));
        for (int point = first; point <= last && cutAt == NEVER; point++) {
            long link = route.link(context, point);
            if (link != Passage.NONE && point > route.next(context) && !crossings.canCross(map, link)) {
                cutAt = route.lengthTo(context, point - 1) - origin;
                return;
            }
            long from = route.legStart(context, point);
            long to = route.place(context, point);
            aim(map.placeX(from), map.placeY(from), map.placeX(to), map.placeY(to));
            fromHeight = map.placeHeight(from);
            endsAt = route.lengthTo(context, point) - origin;
            if (!floor(navigator).isClear(fromX, fromY, map.placeX(to), map.placeY(to), radius)) {
                cutAt = contact(navigator, false);
            }
            surveyDoors(context, navigator, crossings);
        }
    }

    /** Looks at a line between any two points, which ends at or near the place where the current leg does. */
    void surveyShortcut(
            Context context,
            Navigator navigator,
            Crossings crossings,
            long end,
            double startX,
            double startY,
            double endX,
            double endY) {
        aim(startX, startY, endX, endY);
        Space map = navigator.space;
        fromHeight = map.atHeight(map.placeHeight(end)).groundAhead(map.placeX(end), map.placeY(end), startX, startY);
        endsAt = 0;
        surveyDoors(context, navigator, crossings);
        if (!isFree(navigator, false, 1)) {
            double solidAt = contact(navigator, false);
            cutAt = solidAt < doorAt ? solidAt : NEVER;
        }
    }

    private Space floor(Navigator navigator) {
        return navigator.space.atHeight(fromHeight);
    }

    private void aim(double startX, double startY, double endX, double endY) {
        fromX = startX;
        fromY = startY;
        spanX = endX - startX;
        spanY = endY - startY;
    }

    private void surveyDoors(Context context, Navigator navigator, Crossings crossings) {
        Door met = floor(navigator).shutDoorOn(fromX, fromY, fromX + spanX, fromY + spanY, Course.slim(navigator));
        if (met == null) {
            return;
        }
        if (!crossings.canOpen(context, met)) {
            // A route that may cut corners brushes such a door as it would any wall.
            if (meetsDoor(floor(navigator), 1) && meetsDoor(floor(navigator), -1)) {
                cutAt = Math.min(cutAt, contact(navigator, true));
            }
        } else if (door == null) {
            door = met;
            doorAt = contact(navigator, true);
        }
    }

    /** Whether the middle of the body meets a shut door, going a hair to one side of the leg. */
    private boolean meetsDoor(Space map, int side) {
        double shift = side * 0.01 * map.scale() / Math.max(map.scale(), Checks.length(spanX, spanY));
        double x = fromX - spanY * shift;
        double y = fromY + spanX * shift;
        return map.shutDoorOn(x, y, x + spanX, y + spanY, Math.max(0, radius - map.scale() / 2)) != null;
    }

    /** Finds by halving how far the body can go along the leg. */
    private double contact(Navigator navigator, boolean doorsOnly) {
        double length = Checks.length(spanX, spanY);
        double free = 0;
        for (double step = 0.5; 2 * step * length > PRECISION * navigator.space.scale(); step /= 2) {
            free += isFree(navigator, doorsOnly, free + step) ? step : 0;
        }
        return endsAt - (1 - free) * length;
    }

    private boolean isFree(Navigator navigator, boolean doorsOnly, double share) {
        double x = fromX + spanX * share;
        double y = fromY + spanY * share;
        return doorsOnly
                ? floor(navigator).shutDoorOn(fromX, fromY, x, y, Course.slim(navigator)) == null
                : floor(navigator).canSweep(fromX, fromY, x, y, Course.slim(navigator));
    }
}
