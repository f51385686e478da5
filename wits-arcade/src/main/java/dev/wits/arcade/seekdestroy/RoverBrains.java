package dev.wits.arcade.seekdestroy;

import static dev.wits.core.Behaviors.subsumption;
import static dev.wits.core.plan.Plans.timetable;

import dev.wits.arcade.seekdestroy.Rover.Move;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Trait;
import dev.wits.core.Wire;
import dev.wits.core.plan.Goal;
import org.jspecify.annotations.Nullable;

/** Two layers and one suppressor. The plan is wrapped round them, and neither layer knows. */
final class RoverBrains {
    /** How near an enemy must come to be chased. A rover with 0 is a pacifist. */
    static final Trait RANGE = Trait.of("range", 5).between(0, 12);

    /** In degrees: how far to the left a target may lie before the rover turns. */
    static final Trait LEFT_THRESHOLD = Trait.of("leftThreshold", 8).between(2, 60);

    static final Trait RIGHT_THRESHOLD = Trait.of("rightThreshold", 8).between(2, 60);

    static final Goal<Place> GOAL = Goal.of("goal", Place.class);

    private static final Behavior<Rover> NETWORK = subsumption("seek and destroy", n -> {
        Wire<Move> seek = n.layer("seek", RoverBrains::seek);
        Wire<Move> destroy = n.layer("destroy", RoverBrains::destroy);
        n.actuator("motors", seek.suppressedBy(destroy), Rover::drive);
        n.actuator("blades", destroy, Rover::arm);
    });

    private static final Behavior<Rover> PATROL = timetable("patrol", GOAL, NETWORK, t -> {
        t.goal(Place.ALPHA).expiresAfter(20);
        t.goal(Place.BRAVO).expiresAfter(20);
        t.goal(Place.CHARLIE).expiresAfter(20);
        t.goal(Place.DELTA).expiresAfter(20);
        t.goal(Place.ECHO).expiresAfter(20);
        t.loop();
    });

    static final Brain<Rover> PLANNED = brain(PATROL);
    static final Brain<Rover> UNPLANNED = brain(NETWORK);

    private RoverBrains() {}

    private static Brain<Rover> brain(Behavior<Rover> root) {
        return Brain.of("rover", Rover.class, root, RANGE, LEFT_THRESHOLD, RIGHT_THRESHOLD);
    }

    /** With no plan, the rover guards its home. */
    static Place destination(Context context) {
        return GOAL.getOr(context, Place.HOME);
    }

    private static @Nullable Move seek(Rover rover, Context context) {
        Place place = destination(context);
        boolean isThere = rover.rangeTo(place.x, place.y) < Place.RADIUS;
        return isThere ? null : steer(rover.bearingTo(place.x, place.y), context);
    }

    private static @Nullable Move destroy(Rover rover, Context context) {
        Drone enemy = rover.enemyWithin(context.get(RANGE));
        return enemy == null ? null : steer(rover.bearingTo(enemy.body.x(), enemy.body.y()), context);
    }

    private static Move steer(double bearing, Context context) {
        if (bearing < -context.get(LEFT_THRESHOLD)) {
            return Move.LEFT;
        }
        return bearing > context.get(RIGHT_THRESHOLD) ? Move.RIGHT : Move.FORWARD;
    }
}
