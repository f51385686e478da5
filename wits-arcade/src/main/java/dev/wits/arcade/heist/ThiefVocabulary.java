package dev.wits.arcade.heist;

import static dev.wits.core.Behaviors.keepDoing;

import dev.wits.arcade.Role;
import dev.wits.core.Context;
import dev.wits.core.NumberKey;
import dev.wits.formats.brain.MotionWords;
import dev.wits.formats.brain.Port;
import dev.wits.formats.brain.TacticsWords;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.motion.Point;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Where;
import java.util.Comparator;

/** The names by which brain files reach the {@link Thief}, for when no person steers him. */
final class ThiefVocabulary {
    static final Perception SENSES = Perception.NONE.turning(900);
    static final Role<Thief> ROLE = Role.of("thief", ThiefVocabulary::create, "heist", "autopilot");

    /** With this many seconds of the night gone, he leaves with what he has. */
    private static final double TIME_TO_GO = Heist.NIGHT_SECONDS - 45;

    /** He does not step into more danger than this. */
    private static final double WATCHED = 0.45 * 0.7;

    private static final double EARSHOT = 6;
    private static final NumberKey HELD_UP = NumberKey.of("held up", 0);
    private static final Where GUARD = Where.of("the nearest guard", Thief.class, ThiefVocabulary::nearestGuard);

    private static final Spots<Thief> REFUGES = Spots.near(Thief::actor, 7)
            .avoiding(Lookout.DANGER, 2)
            .farFrom(GUARD, 1)
            .score("dark", 0.3, (thief, context, spot) -> 1 - FloorPlan.light(spot.x(), spot.y()))
            .withinTravel(11)
            .budget(2_000);

    /** What he may want a spot for. */
    private enum Purpose {
        DECOY,
        REFUGE,
        NEAR_REFUGE,
        HIDDEN_REFUGE
    }

    private ThiefVocabulary() {}

    private static Vocabulary<Thief> create() {
        Vocabulary<Thief> words = Vocabulary.of(Thief.class);
        MotionWords.addTo(words, thief -> thief.navigator);
        TacticsWords.addTo(
                words,
                Thief::actor,
                names -> names.perception(SENSES).influence(Lookout.DANGER).navigator(thief -> thief.navigator));
        return words.declare(Person.SPOT)
                .describe("spot", "Where he has chosen to go, or to throw a coin.")
                .declare(HELD_UP)
                .describe("held up", "The seconds for which cones have kept him from going on.")
                .condition("hunted", thief -> thief.lookout.isHunted(thief))
                .describe("hunted", "Guards are after him.")
                .number("danger", ThiefVocabulary::danger)
                .describe("danger", "How closely the place where he stands is watched. 0 is safe.")
                .number("guard distance", thief -> thief.distanceTo(nearestGuard(thief)))
                .describe("guard distance", "To the nearest guard, in cells.")
                .number("coins", thief -> thief.coins)
                .describe("coins", "How many he has left.")
                .number("lives", thief -> thief.lives)
                .describe("lives", "The darts that it would take to end the night.")
                .effect("pick a prize", ThiefVocabulary::pickPrize)
                .describe("pick a prize", "Makes the spot the nearest exhibit that is not watched, or the way out.")
                .effect("throw a coin", ThiefVocabulary::throwCoin)
                .describe("throw a coin", "Throws one at the spot.")
                .effect("crouch", thief -> thief.crouching = true)
                .describe("crouch", "Makes him slow, silent and harder to see.")
                .effect("stand up", thief -> thief.crouching = false)
                .describe("stand up", "Ends that.")
                .leaf(Person.goToSpot("go"))
                .describe("go", "Goes to the spot, and opens the doors on the way.")
                .leaf(keepDoing("mind the cones", ThiefVocabulary::mindTheCones))
                .describe(
                        "mind the cones", "Creeps when a guard might hear, and waits while the next steps are watched.")
                .leaf(
                        "choose a spot",
                        arguments ->
                                spots(arguments.fixed("for", Purpose.class)).find(Person.SPOT),
                        Port.input("for")
                                .withType(Purpose.class)
                                .withDescription("A DECOY is a place for a coin. The rest are places to get away to.")
                                .required())
                .describe("choose a spot", "Chooses the spot, and fails if there is none.");
    }

    private static Spots<Thief> spots(Purpose purpose) {
        return switch (purpose) {
            case DECOY ->
                Spots.around(Thief::actor, Where.SELF, 5, Thief.THROW)
                        .inSightOf(Where.SELF)
                        .atMost(7, GUARD)
                        .farFrom(Where.key(Person.SPOT), 1)
                        .evenOutOfReach();
            case REFUGE -> REFUGES;
            case NEAR_REFUGE -> REFUGES.quickToReach(1);
            case HIDDEN_REFUGE -> REFUGES.hiddenFrom(GUARD);
        };
    }

    private static void pickPrize(Thief thief, Context context) {
        Museum museum = thief.museum;
        boolean enough = museum.piecesTaken() > 0 && (thief.lives == 1 || museum.tactics.now() > TIME_TO_GO);
        context.set(
                Person.SPOT,
                museum.loot.stream()
                        .filter(piece -> !piece.isTaken() && !enough)
                        .map(piece -> piece.place)
                        .min(Comparator.comparingDouble(
                                place -> thief.distanceTo(place) + 10 * thief.lookout.danger.at(place.x(), place.y())))
                        .orElse(FloorPlan.EXIT));
    }

    private static void mindTheCones(Thief thief, Context context) {
        thief.crouching = thief.distanceTo(nearestGuard(thief)) < EARSHOT || danger(thief) > 0.05;
        double x = thief.body.x() + thief.steering.x();
        double y = thief.body.y() + thief.steering.y();
        if (thief.lookout.danger.at(x, y) > WATCHED) {
            thief.steering.clear();
            context.add(HELD_UP, context.delta());
        }
    }

    private static void throwCoin(Thief thief, Context context) {
        Point aim = context.get(Person.SPOT);
        if (aim != null) {
            thief.throwCoin(aim.x(), aim.y());
        }
    }

    private static double danger(Thief thief) {
        return thief.lookout.danger.at(thief.body.x(), thief.body.y());
    }

    private static Point nearestGuard(Thief thief) {
        return thief.lookout.nearestGuard(thief);
    }
}
