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
                .describe("told to move", "He has an order, and has not picked a spot for it.")
                .condition("seen", Soldier::isSeen)
                .describe("seen", "The sentry can see him.")
                .condition("in a skip", soldier -> soldier.inSkip)
                .describe("in a skip", "He is hiding in a skip.")
                .condition("grenade", Soldier::isInBlast)
                .describe("grenade", "A live grenade would reach him.")
                .condition("it has burst", Soldier::isGrenadeSpent)
                .describe("it has burst", "No grenade is live.")
                .condition("sentry moved", Soldier::isRouteStale)
                .describe("sentry moved", "The sentry is far from where it was when the route was planned.")
                .condition("points left", Soldier::hasPointsLeft)
                .describe("points left", "The route goes on beyond the present point.")
                .effect("climb out", soldier -> soldier.inSkip = false)
                .describe("climb out", "Leaves the skip.")
                .effect("pick spot", Soldier::pickSpot)
                .describe("pick spot", "Chooses cover near the flag, as his destination.")
                .effect("pick refuge", Soldier::pickRefuge)
                .describe("pick refuge", "Chooses a place clear of the grenade, as his destination.")
                .effect("plan a safe route", (soldier, context) -> soldier.planRoute(context.get(CAUTION)))
                .describe(
                        "plan a safe route",
                        "Plans a route to his destination, on which a step in sight costs 'caution' more.")
                .effect("plan the shortest route", soldier -> soldier.planRoute(0))
                .describe("plan the shortest route", "Plans one with no regard for being seen.")
                .effect("take the next point", Soldier::takeNextPoint)
                .describe("take the next point", "Moves on by one point of the route.")
                .leaf(action("run", Soldier::runToPoint))
                .describe("run", "Runs to the present point of the route. Fails with no route.")
                .leaf(Walker.goToDestination("dive clear"))
                .describe("dive clear", "Takes the shortest way to his destination.")
                .effect("settle in", Soldier::settleIn)
                .describe("settle in", "Counts this place as cover, and climbs in if it is a skip.");
    }
}
