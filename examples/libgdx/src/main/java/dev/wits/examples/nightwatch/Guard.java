package dev.wits.examples.nightwatch;

import static dev.wits.core.Behaviors.forceSuccess;
import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.repeatFor;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.motion.Navigator.goTo;

import com.badlogic.gdx.math.Vector2;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Mind;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import dev.wits.motion.Navigator;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.LineOfSight;
import java.util.List;

/** A guard walks a round, chases the thief on sight, and searches where the thief was last seen. */
final class Guard {
    enum Duty {
        PATROL,
        CHASE,
        SEARCH
    }

    /** How far a guard sees to each side, in radians. */
    static final double HALF_VIEW = Math.toRadians(50);

    static final Trait SIGHT = Trait.of("sight", 6).between(0, 20);
    static final Trait PATIENCE = Trait.of("patience", 3).between(0, 20);

    private static final double HEARING = 1.2;
    private static final double WALK = 2;
    private static final double RUN = 3.8;
    private static final double TURN_RATE = 7;

    // What a guard remembers lives in the mind, so it is saved with the mind and shows in the inspector.
    private static final NumberKey POST = NumberKey.of("post", 0);
    private static final NumberKey SEEN_X = NumberKey.of("last seen x", 0);
    private static final NumberKey SEEN_Y = NumberKey.of("last seen y", 0);

    private static final Behavior<Guard> ROUNDS = forever(sequence(
            forceSuccess(goTo("walk to post", Guard::navigator, (g, c) -> g.post(c).x, (g, c) -> g.post(c).y)),
            waitFor(0.8),
            perform("next post", (g, c) -> c.set(POST, c.get(POST) + 1))));

    private static final Behavior<Guard> TO_SIGHTING =
            goTo("run to thief", Guard::navigator, (g, c) -> c.get(SEEN_X), (g, c) -> c.get(SEEN_Y));

    private static final Behavior<Guard> LOOK_AROUND = repeatFor(PATIENCE, keepDoing("look around", Guard::turn));

    static final Brain<Guard> BRAIN = Brain.of(
            "guard",
            Guard.class,
            machine("duty", m -> {
                m.state(Duty.PATROL, ROUNDS)
                        .onEnter(g -> g.duty = Duty.PATROL)
                        .when("sees thief", Guard::seesThief, Duty.CHASE);
                m.state(Duty.CHASE, TO_SIGHTING)
                        .onEnter(g -> g.duty = Duty.CHASE)
                        .whenDone(Duty.SEARCH);
                m.state(Duty.SEARCH, LOOK_AROUND)
                        .onEnter(g -> g.duty = Duty.SEARCH)
                        .when("sees thief", Guard::seesThief, Duty.CHASE)
                        .whenDone(Duty.PATROL);
            }),
            SIGHT,
            POST,
            SEEN_X,
            SEEN_Y);

    final SimpleBody body;
    final Mind<Guard> mind;
    Duty duty = Duty.PATROL;

    /** In radians, anticlockwise from the right. */
    double facing;

    private final String name;
    private final Keep keep;
    private final List<Vector2> posts;
    private final Steering steering;
    private final Navigator navigator;
    private double turning;

    Guard(String name, Keep keep, List<Vector2> posts) {
        this.name = name;
        this.keep = keep;
        this.posts = posts;
        body = new SimpleBody(posts.get(0).x, posts.get(0).y, 0.35, WALK);
        steering = new Steering(body);
        navigator = new Navigator(steering, keep.space, keep.finder);
        mind = BRAIN.spawn(this, name.hashCode());
    }

    void update(double seconds) {
        if (seesThief(mind)) {
            mind.set(SEEN_X, keep.thief.x());
            mind.set(SEEN_Y, keep.thief.y());
        }
        turning = 0;
        steering.clear();
        keep.setPace(body, duty == Duty.CHASE ? RUN : WALK);
        mind.tick(seconds);
        steering.keepOffWalls(keep.space, 0.3);
        keep.move(body, steering.x(), steering.y(), seconds);
        facing += (turning + TURN_RATE * steering.turnFrom(facing)) * seconds;
    }

    Navigator navigator() {
        return navigator;
    }

    private boolean seesThief(Context context) {
        SimpleBody thief = keep.thief;
        double distance = Keep.distance(body, thief.x(), thief.y());
        double ahead = (thief.x() - body.x()) * Math.cos(facing) + (thief.y() - body.y()) * Math.sin(facing);
        return distance < context.get(SIGHT)
                && (distance < HEARING || ahead > distance * Math.cos(HALF_VIEW))
                && LineOfSight.isClear(keep.space, body.x(), body.y(), thief.x(), thief.y());
    }

    private Vector2 post(Context context) {
        return posts.get((int) context.get(POST) % posts.size());
    }

    private void turn() {
        turning = 2;
    }

    /** The inspector lists a guard under this name. */
    @Override
    public String toString() {
        return name;
    }
}
