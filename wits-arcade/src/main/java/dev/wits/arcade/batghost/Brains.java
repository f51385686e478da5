package dev.wits.arcade.batghost;

import static dev.wits.core.Behaviors.subsumption;
import static dev.wits.core.plan.Plans.timetable;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Trait;
import dev.wits.core.Wire;
import dev.wits.core.plan.Goal;
import dev.wits.nav.Direction;
import org.jspecify.annotations.Nullable;

/** The two networks. The player is just one more layer, and the plan is added without touching any. */
final class Brains {
    /** How near the ghost must come to be chased. */
    static final Trait RANGE = Trait.of("range", 6).between(0, 20);

    static final Goal<Roost> HOME = Goal.of("home", Roost.class);

    static final double AT_HOME = 0.7;

    /** For so many seconds after the last key, the ghost stays where the player left it. */
    static final double HOLD = 1;

    private static final Key<Direction> DRIFT = Key.of("drift", Direction.class);
    private static final double WHIMS_PER_SECOND = 1.5;

    private static final Behavior<Bat> HUNT = subsumption("hunt", n -> {
        Wire<Direction> home = n.layer("fly home", Brains::flyHome);
        Wire<Direction> chase = n.layer("chase", Brains::chase);
        n.actuator("wings", home.suppressedBy(chase), Bat::steer);
    });

    private static final Behavior<Bat> HUNT_FROM_CRYPTS = timetable("swap crypts", HOME, HUNT, t -> {
        Amount stay = Amount.between(5, 12);
        t.goal(Roost.WEST_CRYPT).expiresAfter(stay);
        t.goal(Roost.EAST_CRYPT).expiresAfter(stay);
        t.goal(Roost.SOUTH_CRYPT).expiresAfter(stay);
        t.atRandom();
    });

    private static final Behavior<Ghost> HAUNT = subsumption("haunt", n -> {
        Wire<Direction> drift = n.layer("float", Brains::drift);
        Wire<Direction> player = n.layer("player", Ghost::input);
        n.actuator("glide", drift.suppressedBy(player, HOLD), Ghost::steer);
    });

    static final Brain<Bat> PLANNED_BAT = Brain.of("bat", Bat.class, HUNT_FROM_CRYPTS, RANGE);
    static final Brain<Bat> UNPLANNED_BAT = Brain.of("bat", Bat.class, HUNT, RANGE);
    static final Brain<Ghost> GHOST = Brain.of("ghost", Ghost.class, HAUNT, DRIFT);

    private Brains() {}

    static Roost home(Context context) {
        return HOME.getOr(context, Roost.CENTRE);
    }

    private static @Nullable Direction flyHome(Bat bat, Context context) {
        Roost home = home(context);
        return bat.distanceTo(home.x, home.y) < AT_HOME ? null : bat.towards(home.x, home.y);
    }

    private static @Nullable Direction chase(Bat bat, Context context) {
        return bat.hasGhostWithin(context.get(RANGE)) ? bat.towards(bat.ghost.body.x(), bat.ghost.body.y()) : null;
    }

    /** Heading for a random point, and not in a random direction, keeps the ghost off the edges. */
    private static @Nullable Direction drift(Ghost ghost, Context context) {
        if (context.chance(WHIMS_PER_SECOND * context.delta())) {
            Direction whim = ghost.towards(context.random(0, BatGhost.WIDTH), context.random(0, BatGhost.HEIGHT));
            context.set(DRIFT, context.chance(0.4) ? null : whim);
        }
        return context.get(DRIFT);
    }
}
