package dev.wits.examples.web;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.reactiveSelector;
import static dev.wits.core.Behaviors.repeatFor;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.when;
import static dev.wits.motion.Navigator.goTo;
import static dev.wits.motion.Navigator.goToPoint;
import static dev.wits.tactics.Gaze.lookAround;
import static dev.wits.tactics.Gaze.watch;
import static dev.wits.tactics.Where.TARGET;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.NumberKey;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.motion.Trip;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Search;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Tokens;
import java.util.function.Consumer;
import java.util.function.Function;

/** A guard in the {@link Scene}, which uses as much of motion and tactics as one brain sensibly can. */
final class Sentry {
    static final Event<Integer> WHISTLE = Event.of("whistle", Integer.class);

    private static final Key<Point> SPOT = Point.key("spot");
    private static final NumberKey BLOWS = NumberKey.of("blows");
    static final Function<Sentry, Actor> ME = sentry -> sentry.actor;
    private static final Consumer<Trip> WAYS = trip -> trip.onDoor("gate", perform("open", Sentry::open))
            .onLink("jump", sequence(waitFor(0.3), perform("land", Sentry::land)));
    private static final Behavior<Sentry> WALK = goTo("walk", sentry -> sentry.navigator, SPOT, WAYS);
    private static final Behavior<Sentry> CLOSE_IN = goToPoint(
            "close in",
            sentry -> sentry.navigator,
            (sentry, context) -> sentry.actor.lastKnown(),
            WAYS.andThen(trip -> trip.within(1)));
    private static final Behavior<Sentry> LOOK = lookAround(ME, Amount.of(1.5));
    private static final Behavior<Sentry> ROAM = repeatFor(1, keepDoing("roam", Sentry::roam));
    private static final Behavior<Sentry> HOLD = sequence(WALK, timeout(3, watch(ME, TARGET)));
    private static final Behavior<Sentry> STRIKE = perform("strike", sentry -> sentry.actor.addShared(BLOWS, 0.1));
    private static final Behavior<Sentry> FIGHT = reactiveSelector(
            Tokens.of("attack", 1).holding(ME, sequence(CLOSE_IN, STRIKE, waitFor(1))),
            Spots.around(ME, TARGET, 3, 5)
                    .inSightOf(TARGET)
                    .flanking(TARGET, 1)
                    .apart(2)
                    .claim(SPOT, HOLD));
    private static final Behavior<Sentry> HIDE =
            Spots.near(ME, 6).hiddenFrom(TARGET).quickToReach(1).claim(SPOT, HOLD);
    private static final Brain<Sentry> BRAIN = Brain.of("sentry", Sentry.class, machine("duty", m -> {
        m.state("patrol", sequence(perform("next post", Sentry::choosePost), WALK, ROAM, LOOK))
                .on(WHISTLE, "stand down")
                .when("suspicious", sentry -> sentry.actor.target() != null, "investigate");
        m.state("investigate", sequence(CLOSE_IN, LOOK))
                .when("alert", sentry -> sentry.actor.isAtLeast("alert"), "fight")
                .when("calm", sentry -> sentry.actor.target() == null, "patrol");
        m.state("fight", priority(when("timid", sentry -> sentry.number == 5, HIDE), FIGHT))
                .onEnter(sentry -> sentry.actor.radio())
                .when("lost", Sentry::hasLostTheThief, "search");
        m.state("search", Search.sweep(ME, TARGET, Amount.of(6), SPOT, WALK))
                .when("found", sentry -> sentry.actor.seesTarget(), "investigate")
                .whenDone("stand down");
        m.state("stand down", LOOK)
                .onEnter(sentry -> sentry.actor.forgetContacts())
                .whenDone("patrol");
    }));

    final SimpleBody body;
    final Steering steering;
    final Mind<Sentry> mind;
    private final Scene scene;
    private final int number;
    private final Navigator navigator;
    private final Actor actor;

    Sentry(Scene scene, int number, Point start) {
        this.scene = scene;
        this.number = number;
        body = new SimpleBody(start.x(), start.y(), 0.3, 3.5);
        steering = new Steering(body);
        navigator = number % 2 == 0 ? new Navigator(steering, scene.routes) : new Navigator(steering, scene.space);
        mind = BRAIN.spawn(this, number);
        actor = scene.tactics.add("sentry " + number, "guards", body).attach(mind, Perception.STANDARD);
        scene.tactics.squad(number < 3 ? "west" : "east").add(actor);
    }

    private boolean hasLostTheThief() {
        return actor.target() == null || actor.target().age() > 3;
    }

    private void choosePost(Context context) {
        context.set(SPOT, scene.somewhere(context.random(10_000)));
    }

    private void roam(Context context) {
        steering.wander(number, context.now(), 1).avoidWalls(scene.space, 1, 2);
    }

    private void open() {
        System.out.println(actor + " opened a gate");
        navigator.door().open();
    }

    private void land() {
        System.out.println(actor + " jumped");
        body.setPosition(navigator.exitX(), navigator.exitY(), navigator.exitHeight());
    }
}
