package dev.wits.examples.web;

import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.when;
import static dev.wits.motion.Navigator.goTo;
import static dev.wits.motion.Navigator.goToPoint;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.motion.Navigator;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Tactics;

/** The game: a guard patrols, and chases a thief that it has seen. Nothing here knows of the web. */
final class Yard {
    private static final Behavior<Yard> CHASE = goToPoint(
            "chase",
            yard -> yard.navigator,
            (yard, context) -> yard.actor.lastKnown(),
            trip -> trip.within(1).orNearest());
    private static final Behavior<Yard> PATROL = forever(sequence(
            goTo("walk to the gate", yard -> yard.navigator, yard -> 14.5, yard -> 8.5),
            goTo("walk to the well", yard -> yard.navigator, yard -> 1.5, yard -> 1.5)));
    private static final Brain<Yard> BRAIN = Brain.of(
            "guard",
            Yard.class,
            priority(when("knows of a thief", yard -> yard.actor.target() != null, CHASE), PATROL));

    final GridSpace space = GridSpace.yDown(Grid.of("""
            ................
            ................
            ...##......#....
            ...##......#....
            ...........#....
            .......##.......
            ..#....##.......
            ..#.........##..
            ..###...........
            ................
            """), 1);
    final SimpleBody thief = new SimpleBody(14.5, 0.5, 0.3, 0);
    final SimpleBody guard = new SimpleBody(1.5, 1.5, 0.3, 3);
    final Mind<Yard> mind = BRAIN.spawn(this, 1);
    final Actor actor;
    private final Steering steering = new Steering(guard);
    private final Navigator navigator = new Navigator(steering, space);
    private final Tactics tactics = new Tactics(space);

    Yard() {
        tactics.add("thief", "thieves", thief);
        actor = tactics.add("guard", "guards", guard)
                .attach(mind, Perception.NONE.sight(6, 100).memory(3));
    }

    void play(double seconds) {
        steering.clear();
        mind.tick(seconds);
        guard.move(steering.x(), steering.y(), seconds);
        guard.collide(space);
        tactics.update(seconds);
    }
}
