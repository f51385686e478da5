package dev.wits.motion;

import dev.wits.core.Behavior;
import dev.wits.core.Child;
import dev.wits.core.Context;
import dev.wits.core.Layout;
import dev.wits.core.Status;
import dev.wits.motion.TripMemory.Field;
import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the game's behaviours at the doors and links of a trip, and keeps it from those that let it down. */
final class Crossings {
    /** A door that shuts again this many times running, before the body is through, is given up. */
    private static final int MOST_TRIES = 16;

    private final Map<String, Child> behaviors = new LinkedHashMap<>();
    private final Permits permitted;
    private final Itinerary itinerary;
    private final Course course;
    private final Terms terms;

    /** The {@link Passage} in hand, or none. */
    private final Field passage;

    /** Whether the behaviour is done and the door has yet to open, and since when. */
    private final Field swinging;

    private final Field swingingSince;
    private final Field lastDoor;
    private final Field tries;

    // Trip is released without a type parameter, so the behaviours' agent class cannot be checked.
    @SuppressWarnings("unchecked")
    <A> Crossings(Layout<A> layout, TripMemory memory, Trip trip, Terms terms, Itinerary itinerary, Course course) {
        trip.crossings.forEach((kind, behavior) -> behaviors.put(kind, layout.child((Behavior<A>) behavior)));
        permitted = Permits.ALL.withKinds(behaviors.keySet());
        this.itinerary = itinerary;
        this.course = course;
        this.terms = terms;
        passage = memory.field();
        swinging = memory.field();
        swingingSince = memory.field();
        lastDoor = memory.field();
        tries = memory.field();
    }

    Permits permits(Context context, Space space) {
        if (itinerary.excludedCount(context) == 0) {
            return permitted;
        }
        List<Door> doors = new ArrayList<>();
        List<NavLink> links = new ArrayList<>();
        for (int i = 0; i < itinerary.excludedCount(context); i++) {
            Door door = Passage.door(space, itinerary.excluded(context, i));
            NavLink link = Passage.link(space, itinerary.excluded(context, i));
            if (door != null) {
                doors.add(door);
            } else if (link != null) {
                links.add(link);
            }
        }
        return permitted.excluding(doors, links);
    }

    boolean canCross(Space space, long way) {
        NavLink link = Passage.link(space, way);
        return link != null
                && link.isOpen()
                && !(link.isOneWay() && Passage.isBackwards(way))
                && behaviors.containsKey(link.kind());
    }

    boolean canOpen(Context context, Door door) {
        for (int i = 0; i < itinerary.excludedCount(context); i++) {
            if (itinerary.excluded(context, i) == Passage.of(door)) {
                return false;
            }
        }
        return behaviors.containsKey(door.kind());
    }

    /** The {@link Passage} in hand, or none. */
    long current(Context context) {
        return passage.get(context);
    }

    void begin(Context context, long way) {
        tries.set(context, lastDoor.get(context) == way ? tries.get(context) + 1 : 1);
        lastDoor.set(context, Passage.isDoor(way) ? way : Passage.NONE);
        passage.set(context, way);
        if (tries.get(context) > MOST_TRIES) {
            end(context, false);
        }
    }

    /** Works on the passage in hand, and returns whether there still is one. */
    boolean proceed(Context context, Navigator navigator) {
        long way = current(context);
        if (way == Passage.NONE) {
            return false;
        }
        Door door = Passage.door(navigator.space, way);
        NavLink link = Passage.link(navigator.space, way);
        navigator.passage = way;
        if (door != null) {
            open(context, door);
        } else if (link != null) {
            cross(context, navigator, link);
        } else {
            end(context, false);
        }
        return current(context) != Passage.NONE;
    }

    /** Says why a child is running. */
    @Nullable
    String reason(Context context) {
        long way = current(context);
        return way == Passage.NONE ? null : "the route goes by " + Passage.inWords(way);
    }

    private void open(Context context, Door door) {
        if (!swinging.isSet(context)) {
            Status status = run(context, door.kind());
            if (status == Status.FAILURE) {
                end(context, door.state() == Door.State.OPEN);
            }
            if (status != Status.SUCCESS) {
                return;
            }
            swinging.set(context, true);
            swingingSince.setDouble(context, context.elapsed());
        }
        boolean shut = door.state() == Door.State.SHUT;
        if (!shut || context.elapsed() - swingingSince.getDouble(context) >= terms.stuckAfter(context)) {
            end(context, !shut);
        }
    }

    private void cross(Context context, Navigator navigator, NavLink link) {
        Status status = run(context, link.kind());
        if (status == Status.RUNNING) {
            return;
        }
        // A behaviour that succeeds without moving the body would otherwise be run for ever.
        Body body = navigator.body();
        boolean across = Passage.of(navigator.space, link, body.x(), body.y(), body.height()) != current(context);
        boolean passed = status == Status.SUCCESS && across;
        if (passed && !itinerary.isEmpty(context)) {
            course.headFor(context, itinerary.next(context) + 1);
        }
        end(context, passed);
    }

    private Status run(Context context, String kind) {
        Child behavior = behaviors.get(kind);
        return behavior == null ? Status.FAILURE : behavior.run(context);
    }

    private void end(Context context, boolean passed) {
        if (!passed) {
            itinerary.exclude(context, current(context));
        }
        passage.set(context, Passage.NONE);
        swinging.set(context, false);
    }
}
