package dev.wits.arcade.batghost;

import dev.wits.arcade.Role;
import dev.wits.core.Context;
import dev.wits.core.Trait;
import dev.wits.core.plan.Goal;
import dev.wits.formats.brain.Vocabulary;
import dev.wits.nav.Direction;

/** The names by which brain files reach the {@link Bat}. */
final class BatVocabulary {
    static final Trait RANGE = Trait.of("range", 6).between(0, 20);
    static final Goal<Roost> HOME = Goal.of("home", Roost.class);
    static final Role<Bat> ROLE = Role.of("bat", BatVocabulary::create, "bat-ghost", "planned", "unplanned");

    private static final double AT_HOME = 0.7;

    private BatVocabulary() {}

    private static Vocabulary<Bat> create() {
        return Vocabulary.of(Bat.class)
                .declare(RANGE)
                .describe("range", "How near the ghost must come to be chased.")
                .declare(HOME.key())
                .describe("home", "The place that is lit. While it is empty, that is CENTRE.")
                .condition("at home", BatVocabulary::isAtHome)
                .describe("at home", "It is at the place that is lit.")
                .number("ghost distance", Bat::ghostDistance)
                .describe("ghost distance", "In cells. Infinite while the ghost is gone.")
                .value("towards home", BatVocabulary::towardsHome)
                .describe("towards home", "The direction of home.")
                .value("towards the ghost", bat -> bat.towards(bat.ghost.body.x(), bat.ghost.body.y()))
                .describe("towards the ghost", "The direction of the ghost.")
                .actuator("wings", Direction.class, Bat::steer)
                .describe("wings", "Flies in the direction that it hears, such as 'NORTH'.");
    }

    static Roost home(Context context) {
        return HOME.getOr(context, Roost.CENTRE);
    }

    static boolean isAtHome(Bat bat, Context context) {
        Roost home = home(context);
        return bat.distanceTo(home.x, home.y) < AT_HOME;
    }

    private static Direction towardsHome(Bat bat, Context context) {
        Roost home = home(context);
        return bat.towards(home.x, home.y);
    }
}
