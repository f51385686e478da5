package dev.wits.arcade.armies;

import dev.wits.arcade.Archive;
import dev.wits.inspector.Scene;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns clicks, drags and keys into a selection and orders. */
final class Player {
    /** In cells: a shorter drag is a click. */
    private static final double LEAST_DRAG = 0.8;

    /** In cells: how far a click may miss a troop or a gate. */
    private static final double REACH = 0.3;

    Drill drill = Drill.NONE;
    boolean usesCaptains = true;

    /** It has no bearing on play, and is not saved. */
    boolean hasGivenOrders;

    /** Whether the selection grows, as it does while Shift is held. */
    boolean isAdding;

    /** The corners of the drag. */
    double fromX;

    double fromY;
    double toX;
    double toY;

    private final Armies game;
    private boolean isPressed;

    /** Whether the selection has been sent to the goal, so that a new formation applies at once. */
    private boolean hasGoal;

    private double goalX;
    private double goalY;

    Player(Armies game) {
        this.game = game;
    }

    boolean isDragging() {
        return isPressed && Math.abs(toX - fromX) + Math.abs(toY - fromY) >= LEAST_DRAG;
    }

    boolean isInBox(Troop troop) {
        double reach = troop.kind.radius;
        return Math.abs(troop.body.x() - (fromX + toX) / 2) <= Math.abs(toX - fromX) / 2 + reach
                && Math.abs(troop.body.y() - (fromY + toY) / 2) <= Math.abs(toY - fromY) / 2 + reach;
    }

    List<Troop> selection() {
        return game.troops.stream().filter(troop -> troop.isSelected).toList();
    }

    void pointer(Scene.Pointer stage, double x, double y) {
        toX = Math.max(0, Math.min(Terrain.WIDTH, x));
        toY = Math.max(0, Math.min(Terrain.HEIGHT, y));
        if (stage == Scene.Pointer.DOWN) {
            isPressed = true;
            fromX = toX;
            fromY = toY;
        } else if (stage == Scene.Pointer.UP && isPressed) {
            if (isDragging()) {
                select(this::isInBox);
            } else {
                click(toX, toY);
            }
            isPressed = false;
        }
    }

    void select(Predicate<Troop> chosen) {
        game.troops.forEach(troop -> troop.isSelected = chosen.test(troop) || (isAdding && troop.isSelected));
        hasGoal = false;
    }

    void choose(Drill chosen) {
        drill = chosen;
        if (hasGoal && selection().stream().allMatch(Troop::isDetached)) {
            order(goalX, goalY);
        }
    }

    /** A gate comes first, or a busy one could never be barred. */
    private void click(double x, double y) {
        for (Gate gate : game.gates) {
            if (gate.distanceTo(x, y) <= REACH) {
                gate.toggle();
                return;
            }
        }
        Troop hit = troopAt(x, y);
        if (hit == null) {
            order(x, y);
        } else {
            boolean isCaptain = game.companies.stream().anyMatch(company -> company.captain() == hit);
            select(troop -> troop == hit || (isCaptain && troop.side == hit.side && troop.kind == hit.kind));
        }
    }

    private @Nullable Troop troopAt(double x, double y) {
        Troop nearest = null;
        double least = REACH;
        for (Troop troop : game.troops) {
            double gap = troop.body.distanceTo(x, y) - troop.kind.radius;
            if (gap < least) {
                nearest = troop;
                least = gap;
            }
        }
        return nearest;
    }

    private void order(double x, double y) {
        List<Troop> selection = selection();
        if (!selection.isEmpty()) {
            selection.forEach(Troop::detach);
            Troop.send(selection, x, y, drill);
            hasGivenOrders = true;
            hasGoal = true;
            goalX = x;
            goalY = y;
        }
    }

    void sync(Archive archive) {
        drill = archive.sync(drill);
        usesCaptains = archive.sync(usesCaptains);
        isAdding = archive.sync(isAdding);
        isPressed = archive.sync(isPressed);
        fromX = archive.sync(fromX);
        fromY = archive.sync(fromY);
        toX = archive.sync(toX);
        toY = archive.sync(toY);
        hasGoal = archive.sync(hasGoal);
        goalX = archive.sync(goalX);
        goalY = archive.sync(goalY);
    }
}
