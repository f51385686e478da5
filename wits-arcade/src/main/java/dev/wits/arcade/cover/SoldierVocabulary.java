package dev.wits.arcade.cover;

import static dev.wits.core.Behaviors.action;

import dev.wits.arcade.Role;
import dev.wits.core.Trait;
import dev.wits.formats.brain.Vocabulary;

/** The names by which brain files reach the {@link Soldier}. */
final class SoldierVocabulary {
    private static final Trait CAUTION = Trait.of("caution", 15).between(0, 50);

    static final Role<Soldier> ROLE = Role.of("soldier", SoldierVocabulary::create, "cover", "safe", "shortest")
            .offering(CAUTION, "How many hidden steps he will add to save one in the sentry's sight.");

    private SoldierVocabulary() {}

    private static Vocabulary<Soldier> create() {
        return Vocabulary.of(Soldier.class)
                .condition("told to move", soldier -> soldier.hasOrders)
                .condition("seen", Soldier::isSeen)
                .condition("in a skip", soldier -> soldier.inSkip)
                .condition("grenade", Soldier::isInBlast)
                .condition("it has burst", Soldier::isGrenadeSpent)
                .condition("sentry moved", Soldier::isRouteStale)
                .condition("points left", Soldier::hasPointsLeft)
                .effect("climb out", soldier -> soldier.inSkip = false)
                .effect("pick spot", Soldier::pickSpot)
                .effect("pick refuge", Soldier::pickRefuge)
                .effect("plan a safe route", (soldier, context) -> soldier.planRoute(context.get(CAUTION)))
                .effect("plan the shortest route", soldier -> soldier.planRoute(0))
                .effect("take the next point", Soldier::takeNextPoint)
                .leaf(action("run", Soldier::runToPoint))
                .leaf(Walker.goToDestination("dive clear"))
                .effect("settle in", Soldier::settleIn);
    }
}
