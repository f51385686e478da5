package dev.wits.arcade.aiman;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.keepDoing;

import dev.wits.arcade.aiman.Aim.Purpose;
import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Fuzzy;
import dev.wits.core.NumberKey;
import dev.wits.core.Status;
import dev.wits.core.Trait;
import dev.wits.nav.Direction;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What every ghost brain is built from: traits, leaves, conditions, degrees and layers. The brains only arrange them. */
public final class GhostLeaves {
    /** A ghost's speed on the first level, as a share of the player's. */
    static final Trait SPEED = Trait.of("speed", 0.8).between(0.3, 1.2);

    /** How many cells ahead of the player, or behind him, an ambusher aims. */
    static final Trait LOOKAHEAD = Trait.of("lookahead", 4).between(0, 20);

    /** A ghost stops evading when the pill has this many seconds left. */
    static final Trait COURAGE = Trait.of("courage", 0).between(0, Board.PILL_SECONDS);

    /** How many cells away the player counts as near, for the brains that care. */
    static final Trait RANGE = Trait.of("range", 9).between(1, 40);

    static final NumberKey WANDER_CELL = NumberKey.of("wander cell", Corridors.NOWHERE);

    /** Succeeds once the ghost is out. */
    static final Behavior<Ghost> LEAVE_HOME = trip("leave home", GhostLeaves::leaveHomeLayer);

    /** Succeeds once an eaten ghost is back. */
    static final Behavior<Ghost> GO_HOME = trip("go home", GhostLeaves::goHomeLayer);

    static final Behavior<Ghost> TO_PLAYER = following("to the player", (ghost, context) -> toPlayer(ghost));
    static final Behavior<Ghost> AHEAD = following("ahead of the player", GhostLeaves::ahead);
    static final Behavior<Ghost> BEHIND = following("behind the player", GhostLeaves::behind);
    static final Behavior<Ghost> WANDER = following("to a random cell", GhostLeaves::wanderLayer);

    /** Chases in whichever of those four ways is the ghost's habit. */
    static final Behavior<Ghost> CHASE = following("chase", GhostLeaves::byHabit);

    static final Behavior<Ghost> EVADE = following("evade", (ghost, context) -> awayFromPlayer(ghost));

    private GhostLeaves() {}

    /** Makes a leaf that steers for ever. The degree is 1 except in a fuzzy state, where it blends this pull with others. */
    private static Behavior<Ghost> following(String name, BiFunction<Ghost, Context, Aim> aim) {
        return keepDoing(name, (ghost, context) -> ghost.steer(aim.apply(ghost, context), context.degree()));
    }

    /** Makes a leaf that steers until there is nothing more to aim at. */
    private static Behavior<Ghost> trip(String name, BiFunction<Ghost, Context, @Nullable Aim> aim) {
        return action(name, (ghost, context) -> {
            Aim next = aim.apply(ghost, context);
            if (next == null) {
                return Status.SUCCESS;
            }
            ghost.steer(next, context.degree());
            return Status.RUNNING;
        });
    }

    // Conditions, beside Ghost's own isEaten, isAtHome and isOut.

    static boolean pillHolds(Ghost ghost, Context context) {
        return ghost.board.pillTicks > 0 && ghost.board.pillSeconds() > context.get(COURAGE);
    }

    /** Fear fades as the pill runs out, and with distance. */
    static double fear(Ghost ghost, Context context) {
        if (!ghost.isEdible()) {
            return 0;
        }
        double range = context.get(RANGE);
        double secondsLeft = ghost.board.pillSeconds() - context.get(COURAGE);
        return Fuzzy.and(Fuzzy.rising(secondsLeft, 0, 2), Fuzzy.falling(ghost.stepsToPlayer(), range, 3 * range));
    }

    // Layers, for the subsumption brain. Each gives an aim, or null when it has nothing to say.

    static Aim wanderLayer(Ghost ghost, Context context) {
        int cell = (int) context.get(WANDER_CELL);
        if (cell == Corridors.NOWHERE || cell == ghost.body.cell()) {
            int[] floor = ghost.board.maze.floor;
            cell = floor[context.random(floor.length)];
            context.set(WANDER_CELL, cell);
        }
        return new Aim(Purpose.WANDER, cell);
    }

    static @Nullable Aim leaveHomeLayer(Ghost ghost, Context context) {
        return ghost.isAtHome() ? new Aim(Purpose.LEAVE_HOME, ghost.home.exit()) : null;
    }

    static @Nullable Aim goHomeLayer(Ghost ghost, Context context) {
        return ghost.isEaten() ? new Aim(Purpose.GO_HOME, ghost.home.cell()) : null;
    }

    /** The subsumption brain's one actuator. */
    static void steer(Ghost ghost, @Nullable Aim aim) {
        if (aim != null) {
            ghost.steer(aim, 1);
        }
    }

    // The targets.

    static Aim byHabit(Ghost ghost, Context context) {
        return switch (ghost.habit()) {
            case AHEAD -> ahead(ghost, context);
            case BEHIND -> behind(ghost, context);
            case WANDER -> wanderLayer(ghost, context);
            default -> toPlayer(ghost);
        };
    }

    private static Aim toPlayer(Ghost ghost) {
        return new Aim(Purpose.TO_PLAYER, ghost.board.player.body.cell());
    }

    static Aim awayFromPlayer(Ghost ghost) {
        return new Aim(Purpose.EVADE, ghost.board.player.body.cell());
    }

    private static Aim ahead(Ghost ghost, Context context) {
        return new Aim(Purpose.AHEAD, ambush(ghost, context, ghost.board.player.body.heading()));
    }

    private static Aim behind(Ghost ghost, Context context) {
        return new Aim(Purpose.BEHIND, ambush(ghost, context, Corridors.opposite(ghost.board.player.body.heading())));
    }

    /** Returns a cell down the corridor from the player, or his own once the ghost is as near as that. */
    private static int ambush(Ghost ghost, Context context, Direction way) {
        int player = ghost.board.player.body.cell();
        int steps = (int) Math.round(context.get(LOOKAHEAD));
        return ghost.stepsToPlayer() <= steps ? player : ghost.board.maze.doorsShut.along(player, way, steps);
    }
}
