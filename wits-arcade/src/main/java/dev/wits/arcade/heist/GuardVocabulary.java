package dev.wits.arcade.heist;

import static dev.wits.tactics.Where.TARGET;

import dev.wits.arcade.Role;
import dev.wits.core.Amount;
import dev.wits.core.Trait;
import dev.wits.formats.brain.MotionWords;
import dev.wits.formats.brain.Port;
import dev.wits.formats.brain.TacticsWords;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.tactics.Gaze;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Tokens;
import dev.wits.tactics.Where;

/** The guards' senses, and the names by which brain files reach a {@link Guard}: the library's words, and the game's. */
final class GuardVocabulary {
    static final Trait SIGHT = Trait.of("sight", 8).between(0, 16);
    static final Trait CONE = Trait.of("cone", 80).between(10, 180);
    static final Trait HEARING = Trait.of("hearing", 9).between(0, 20);

    /** How far a guard sees out of the corner of its eye, as a share of its sight. */
    static final double SIDE_SHARE = 0.35;

    static final Perception SENSES = Perception.NONE
            .sight(SIGHT, CONE)
            .loseSight(context -> 1.5 * context.get(SIGHT))
            .peripheral(context -> SIDE_SHARE * context.get(SIGHT), Amount.of(200))
            .hearing(HEARING)
            .touch()
            .awareness(1.8, 0.06)
            .memory(30)
            .turning(280);

    /** The token of the guards that are shown and counted as attacking. A file says how many there are. */
    static final Tokens ATTACK = Tokens.of("attack", 1);

    static final Role<Guard> ROLE = Role.of("guard", GuardVocabulary::create, "heist", "squad", "loners");

    private static final Where LEAD = Where.of("the lead", Guard.class, Guard::lead);
    private static final Where AHEAD = Where.of("where he is heading", Guard.class, Guard::ahead);

    /** Where a guard that does not attack may stand. */
    private enum Position {
        AHEAD,
        FLANK
    }

    private GuardVocabulary() {}

    private static Vocabulary<Guard> create() {
        Vocabulary<Guard> words = Vocabulary.of(Guard.class);
        MotionWords.addTo(words, guard -> guard.navigator);
        TacticsWords.addTo(words, Guard::actor, names -> names.perception(SENSES));
        for (Duty duty : Duty.values()) {
            words.effect(duty + " duty", guard -> guard.duty = duty)
                    .describe(
                            duty + " duty", "Shows this duty, and sets the pace to " + duty.speed + " cells a second.");
        }
        return words.describe("sight", "How many cells away it spots a thief who stands in the light.")
                .describe("cone", "The width of its view, in degrees.")
                .describe("hearing", "In cells. A footstep carries half of this.")
                .declare(Person.SPOT)
                .describe("spot", "Where it has chosen to go.")
                .condition("sensed something", Guard::hasWarmTrail)
                .describe("sensed something", "It has had news of the thief in the last 1.2 s.")
                .condition("alarmed", Guard::isAlarmed)
                .describe("alarmed", "It has such news, and is alert.")
                .condition("lost him", Guard::hasColdTrail)
                .describe("lost him", "It has had no news for 4 s.")
                .condition("near him", Guard::isNearTarget)
                .describe("near him", "He was last sensed within 8 cells.")
                .condition("in sight", guard -> guard.actor.seesTarget())
                .describe("in sight", "It sees him now.")
                .condition("a clear shot", Guard::hasShot)
                .describe("a clear shot", "It sees him within 4 cells.")
                .effect("next post", Guard::pickNextPost)
                .describe("next post", "Makes the next post of its beat the spot.")
                .effect("call", Guard::radio)
                .describe("call", "Tells the other guards where he is, and shows that it does.")
                .effect("fire", Guard::fire)
                .describe("fire", "Shoots a dart at him, if he is in sight.")
                .leaf(Person.goToSpot("walk"))
                .describe("walk", "Walks to the spot, and opens the doors on the way.")
                .leaf(Person.<Guard>go("follow the lead", 0.9, (guard, context) -> guard.lead()))
                .describe("follow the lead", "Goes to where he was last sensed.")
                .leaf(Gaze.watch(Guard::actor, LEAD))
                .describe("watch the lead", "Keeps facing where he was last sensed.")
                .decorator(
                        "claim a spot",
                        (arguments, child) ->
                                spots(arguments.fixed("where", Position.class)).claim(Person.SPOT, child),
                        Port.input("where")
                                .withType(Position.class)
                                .withDescription("AHEAD of a thief who runs, or on his FLANK.")
                                .required())
                .describe("claim a spot", "Chooses the spot, and keeps other guards from it while it runs its child.");
    }

    private static Spots<Guard> spots(Position position) {
        return switch (position) {
            case AHEAD ->
                Spots.around(Guard::actor, AHEAD, 0, 3.5)
                        .atLeast(2, TARGET)
                        .closeTo(AHEAD, 1)
                        .quickToReach(1)
                        .apart(3);
            case FLANK ->
                Spots.around(Guard::actor, TARGET, 2.5, 4.5)
                        .inSightOf(TARGET)
                        .flanking(TARGET, 1)
                        .quickToReach(1)
                        .apart(2);
        };
    }
}
