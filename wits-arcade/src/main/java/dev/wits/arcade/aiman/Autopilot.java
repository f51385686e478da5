package dev.wits.arcade.aiman;

import dev.wits.arcade.aiman.Lookout.Sight;
import dev.wits.core.Context;
import dev.wits.core.Trait;
import dev.wits.nav.Direction;
import java.util.function.ToDoubleFunction;

/** Plays AI-Man by pressing the same directions as a person. It thinks only when he is about to be able to turn. */
final class Autopilot {
    /** How many steps it wants to stay ahead of any ghost. */
    static final Trait CAUTION = Trait.of("caution", 1.5).between(0, 6);

    /** A frightened ghost loses about half a step for each of the player's. */
    private static final double STEPS_TO_GAIN_ONE = 1.6;

    private static final int CHASED_WITHIN = 6;
    private static final int PILL_WITHIN = 8;

    private final Board board;
    private final Corridors corridors;
    private final Lookout lookout;
    private int center;

    Autopilot(Board board) {
        this.board = board;
        corridors = board.maze.doorsShut;
        lookout = new Lookout(board);
    }

    /** Looks round from the cell that the player is reaching, ahead of a tick of the mind. */
    void look(Context context) {
        center = board.player.body.nextCenter();
        lookout.survey(center, context.get(CAUTION));
    }

    boolean isCornered() {
        for (Direction way : Corridors.WAYS) {
            if (lookout.sight(way).isSafe()) {
                return false;
            }
        }
        return true;
    }

    boolean hasPrey() {
        return prey() != Corridors.NOWHERE;
    }

    boolean wantsPill() {
        if (board.pillTicks > 0 || lookout.ghostSteps(center) > CHASED_WITHIN) {
            return false;
        }
        for (Direction way : Corridors.WAYS) {
            if (lookout.sight(way).pill <= PILL_WITHIN) {
                return true;
            }
        }
        return false;
    }

    double stepsToGhost() {
        return lookout.ghostSteps(center);
    }

    double pillSeconds() {
        return board.pillSeconds();
    }

    void escape(Context context) {
        pressCheapest(context, way -> {
            double lead = Math.min(lookout.ghostSteps(corridors.next(center, way)), Lookout.HORIZON);
            return -lookout.sight(way).room - lead;
        });
    }

    void hunt(Context context) {
        int prey = prey();
        if (prey != Corridors.NOWHERE) {
            pressSafeWayDown(context, corridors.toward(prey));
        }
    }

    void takePill(Context context) {
        pressCheapest(context, way -> lookout.sight(way).pill);
    }

    void graze(Context context) {
        for (Direction way : Corridors.WAYS) {
            if (stepsToFood(way) < Lookout.NOT_SEEN) {
                pressCheapest(context, this::stepsToFood);
                return;
            }
        }
        pressSafeWayDown(context, corridors.toward(nearestFood()));
    }

    private double stepsToFood(Direction way) {
        Sight sight = lookout.sight(way);
        return sight.isSafe() ? Math.min(sight.food, sight.pill) : Lookout.NOT_SEEN;
    }

    /** Returns the cell of the nearest ghost that can be caught before the pill wears off. */
    private int prey() {
        int prey = Corridors.NOWHERE;
        double nearest = lookout.pillSteps() / STEPS_TO_GAIN_ONE;
        for (Ghost ghost : board.ghosts) {
            if (ghost.isEdible() && stepsTo(ghost.body.cell()) < nearest) {
                prey = ghost.body.cell();
                nearest = stepsTo(prey);
            }
        }
        return prey;
    }

    private int nearestFood() {
        int nearest = center;
        double least = Double.POSITIVE_INFINITY;
        for (int cell : board.maze.floor) {
            if ((board.food.hasPellet(cell) || board.food.hasPill(cell)) && stepsTo(cell) < least) {
                nearest = cell;
                least = stepsTo(cell);
            }
        }
        return nearest;
    }

    private double stepsTo(int cell) {
        return corridors.toward(center).at(cell);
    }

    private void pressSafeWayDown(Context context, Distances field) {
        pressCheapest(
                context, way -> lookout.sight(way).isSafe() ? field.at(corridors.next(center, way)) : Lookout.NOT_SEEN);
    }

    /** Presses the open way of least cost. Chance breaks ties, which is what makes one seed's game differ from another's. */
    private void pressCheapest(Context context, ToDoubleFunction<Direction> cost) {
        double least = Double.POSITIVE_INFINITY;
        for (Direction way : Corridors.WAYS) {
            if (corridors.isOpen(center, way)) {
                double blurred = cost.applyAsDouble(way) + context.random() / 2;
                if (blurred < least) {
                    least = blurred;
                    board.player.press(way);
                }
            }
        }
    }
}
