package dev.wits.motion;

import dev.wits.core.Context;
import dev.wits.nav.Door;
import org.jspecify.annotations.Nullable;

/** How far a trip's body can go before its route is cut or a door is shut. The map is read only after a change. */
final class WayAhead {
    /** An obstruction this far behind the body, as a share of the space's scale, has been passed. */
    private static final double PASSED = 0.5;

    // From the body, in world units; infinity if there is none.
    double toCut;
    double toDoor;

    @Nullable
    Door door;

    // The current line changes more often than the legs after it.
    private final Obstruction current = new Obstruction();
    private final Obstruction later = new Obstruction();

    void look(Context context, Navigator navigator, Itinerary itinerary, Course course, Crossings crossings) {
        int next = itinerary.next(context);
        if (later.isStale(navigator, itinerary.stamp(context))) {
            later.surveyRoute(context, navigator, crossings, itinerary, next + 1, itinerary.last(context));
        }
        lookAtLine(context, navigator, itinerary, course, crossings);
        Leg leg = course.leg(context, navigator);
        if (leg.left() + Math.min(current.cutAt, current.doorAt) < -PASSED * navigator.space.scale()) {
            course.dropPast(context, navigator);
            lookAtLine(context, navigator, itinerary, course, crossings);
            leg = course.leg(context, navigator);
        }
        double toEnd = leg.distanceToEnd();
        double aside = leg.distanceFromLeg();
        toCut = Math.min(leg.left() + current.cutAt, toEnd + later.cutAt);
        door = current.door != null ? current.door : later.door;
        // A body that is well off the line is not at the door, even if it is level with it.
        double detour = Math.max(0, aside - navigator.body().radius() - PASSED * navigator.space.scale());
        toDoor = current.door != null ? Math.max(0, leg.left() + current.doorAt) + detour : toEnd + later.doorAt;
    }

    boolean isCut() {
        return toCut != Obstruction.NEVER;
    }

    private void lookAtLine(
            Context context, Navigator navigator, Itinerary itinerary, Course course, Crossings crossings) {
        if (!current.isStale(navigator, itinerary.stamp(context) + course.stamp(context))) {
            return;
        }
        if (course.isShortcut(context)) {
            course.survey(context, navigator, current, crossings);
        } else {
            int next = itinerary.next(context);
            current.surveyRoute(context, navigator, crossings, itinerary, next, next);
        }
    }
}
