package dev.wits.arcade.cover;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.forceSuccess;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Status;
import dev.wits.core.Trait;

/** Three levels of machines. The grenade is mentioned only at the top, yet it interrupts a state at any depth. */
final class SoldierBrains {
    /** How many hidden steps the soldier will add to save one in the sentry's sight. */
    static final Trait CAUTION = Trait.of("caution", 15).between(0, 50);

    private static final Behavior<Soldier> LEAVE_HIDING = machine("leave hiding", m -> {
        m.state("lift the lid").when("not in a skip", s -> !s.inSkip, "out").after(0.35, "climb out");
        m.state("climb out").after(0.35, "out");
        m.finalState("out", Status.SUCCESS).onEnter(s -> s.inSkip = false);
    });

    private static final Behavior<Soldier> FOLLOW_ROUTE = machine("follow route", m -> {
        m.state("next point")
                .when("points left", Soldier::hasPointsLeft, "run to it")
                .when("none left", s -> !s.hasPointsLeft(), "there");
        m.state("run to it", action("run", Soldier::runToPoint))
                .onEnter(s -> s.next += 2)
                .whenDone("next point");
        m.finalState("there", Status.SUCCESS);
    });

    private static final Behavior<Soldier> DODGE = sequence(
            perform("pick refuge", Soldier::pickRefuge), forceSuccess(Walker.goToDestination("dive clear")), idle());

    static final Brain<Soldier> SAFE = Brain.of("safe", Soldier.class, soldier(CAUTION), CAUTION);

    /** The same states, but blind to being seen on the way. */
    static final Brain<Soldier> SHORTEST = Brain.of("shortest", Soldier.class, soldier(context -> 0));

    private SoldierBrains() {}

    private static Behavior<Soldier> soldier(Amount caution) {
        return machine("soldier", m -> {
            m.state("hold")
                    .when("grenade", Soldier::isInBlast, "dodge")
                    .when("told to move", s -> s.hasOrders, "find cover")
                    .when("seen", Soldier::isSeen, "find cover");
            m.state("find cover", findCover(caution))
                    .when("grenade", Soldier::isInBlast, "dodge")
                    .whenDone("hold");
            m.state("dodge", DODGE).when("it has burst", Soldier::isGrenadeSpent, "find cover");
        });
    }

    private static Behavior<Soldier> findCover(Amount caution) {
        return machine("find cover", m -> {
            m.state("leave hiding", LEAVE_HIDING).whenDone("pick spot");
            m.state("pick spot").onEnter(Soldier::pickSpot).after(0.1, "plan route");
            m.state("plan route")
                    .onEnter((soldier, context) -> soldier.planRoute(caution.get(context)))
                    .after(0.1, "follow route");
            m.state("follow route", FOLLOW_ROUTE)
                    .when("new orders", s -> s.hasOrders, "pick spot")
                    .when("sentry moved", Soldier::isRouteStale, "pick spot")
                    .whenDone("in cover");
            m.finalState("in cover", Status.SUCCESS).onEnter(Soldier::settleIn);
        });
    }
}
