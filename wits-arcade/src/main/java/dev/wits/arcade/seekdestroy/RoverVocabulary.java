package dev.wits.arcade.seekdestroy;

import dev.wits.arcade.Role;
import dev.wits.arcade.seekdestroy.Rover.Move;
import dev.wits.core.Context;
import dev.wits.core.Trait;
import dev.wits.core.plan.Goal;
import dev.wits.formats.brain.Vocabulary;
import org.jspecify.annotations.Nullable;

/** The names by which brain files reach the {@link Rover}. */
final class RoverVocabulary {
    static final Trait RANGE = Trait.of("range", 5).between(0, 12);
    static final Trait LEFT_THRESHOLD = Trait.of("leftThreshold", 8).between(2, 60);
    static final Trait RIGHT_THRESHOLD = Trait.of("rightThreshold", 8).between(2, 60);
    static final Goal<Place> GOAL = Goal.of("goal", Place.class);
    static final Role<Rover> ROLE = Role.of("rover", RoverVocabulary::create, "seek-destroy", "planned", "unplanned");

    private RoverVocabulary() {}

    private static Vocabulary<Rover> create() {
        return Vocabulary.of(Rover.class)
                .declare(RANGE)
                .declare(LEFT_THRESHOLD)
                .declare(RIGHT_THRESHOLD)
                .declare(GOAL.key())
                .condition("at the goal", (rover, context) -> rover.isAt(destination(context)))
                .number("drone distance", RoverVocabulary::droneDistance)
                .value("towards the goal", RoverVocabulary::towardsGoal)
                .value("towards the drone", RoverVocabulary::towardsDrone)
                .actuator("motors", Move.class, Rover::drive)
                .actuator("blades", Move.class, Rover::arm);
    }

    /** With no plan, the rover guards its home. */
    static Place destination(Context context) {
        return GOAL.getOr(context, Place.HOME);
    }

    private static double droneDistance(Rover rover) {
        Drone drone = rover.enemyWithin(Double.POSITIVE_INFINITY);
        return drone == null ? Double.POSITIVE_INFINITY : rover.rangeTo(drone.body.x(), drone.body.y());
    }

    private static Move towardsGoal(Rover rover, Context context) {
        Place place = destination(context);
        return steer(rover.bearingTo(place.x, place.y), context);
    }

    private static @Nullable Move towardsDrone(Rover rover, Context context) {
        Drone drone = rover.enemyWithin(Double.POSITIVE_INFINITY);
        return drone == null ? null : steer(rover.bearingTo(drone.body.x(), drone.body.y()), context);
    }

    private static Move steer(double bearing, Context context) {
        if (bearing < -context.get(LEFT_THRESHOLD)) {
            return Move.LEFT;
        }
        return bearing > context.get(RIGHT_THRESHOLD) ? Move.RIGHT : Move.FORWARD;
    }
}
