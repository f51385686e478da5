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
                .describe("range", "How near a drone must come to be chased. A rover with 0 is a pacifist.")
                .declare(LEFT_THRESHOLD)
                .describe("leftThreshold", "How many degrees to the left a target may lie before the rover turns.")
                .declare(RIGHT_THRESHOLD)
                .describe("rightThreshold", "The same, to the right.")
                .declare(GOAL.key())
                .describe("goal", "The beacon to seek. While it is empty, that is HOME.")
                .condition("at the goal", (rover, context) -> rover.isAt(destination(context)))
                .describe("at the goal", "It stands at its beacon.")
                .number("drone distance", RoverVocabulary::droneDistance)
                .describe("drone distance", "To the nearest drone, in cells. Infinite with none.")
                .value("towards the goal", RoverVocabulary::towardsGoal)
                .describe("towards the goal", "LEFT, RIGHT or FORWARD, to get to the beacon.")
                .value("towards the drone", RoverVocabulary::towardsDrone)
                .describe("towards the drone", "The same for the nearest drone. Empty with none.")
                .actuator("motors", Move.class, Rover::drive)
                .describe("motors", "Takes 'LEFT', 'RIGHT' or 'FORWARD'. With no message, the rover stops.")
                .actuator("blades", Move.class, Rover::arm)
                .describe("blades", "Spins the blades while it hears any move.");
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
