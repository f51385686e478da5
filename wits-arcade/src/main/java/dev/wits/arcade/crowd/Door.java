package dev.wits.arcade.crowd;

import static dev.wits.nav.Door.State.LOCKED;
import static dev.wits.nav.Door.State.OPEN;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Dice;
import dev.wits.arcade.World;
import dev.wits.arcade.crowd.Survey.Doorway;
import dev.wits.nav.Shape;

/**
 * A door that opens and shuts at random times. It warns first: routes stop using it at once, and it becomes solid only
 * when the last walker is clear.
 */
final class Door {
    enum State {
        OPEN,
        CLOSING,
        SHUT
    }

    /** In cells: enough for a walker at full speed to stop in. */
    private static final double SAFE_DISTANCE = 0.8;

    final Doorway way;
    State state = State.OPEN;

    private final Streets streets;
    private final dev.wits.nav.Door forRoutes;
    private final dev.wits.nav.Door forBodies;
    private int ticksLeft;

    Door(Doorway way, Streets streets, Dice dice) {
        this.way = way;
        this.streets = streets;
        Shape shape = Shape.rectangle(way.x(), way.y(), way.width(), way.height());
        forRoutes = streets.routes.door(shape).open();
        forBodies = streets.walls.door(shape).open();
        ticksLeft = ticks(dice, 1, 25);
    }

    /** Returns whether the door has just shut. */
    boolean tick(Dice dice) {
        if (--ticksLeft <= 0) {
            boolean opening = state != State.OPEN;
            become(opening ? State.OPEN : State.CLOSING);
            ticksLeft = opening ? ticks(dice, 15, 45) : ticks(dice, 5, 9);
        } else if (state == State.CLOSING && isClear()) {
            become(State.SHUT);
            return true;
        }
        return false;
    }

    void sync(Archive archive) {
        ticksLeft = archive.sync(ticksLeft);
        become(archive.sync(state));
    }

    private void become(State next) {
        state = next;
        forRoutes.setState(next == State.OPEN ? OPEN : LOCKED);
        forBodies.setState(next == State.SHUT ? LOCKED : OPEN);
    }

    private boolean isClear() {
        double x = way.x() + way.width() / 2.0;
        double y = way.y() + way.height() / 2.0;
        var near = streets.near.around(x, y, way.span() / 2.0 + 1 + Size.BIG.radius + SAFE_DISTANCE);
        for (int i = 0; i < near.size(); i++) {
            double reach = near.get(i).radius() + SAFE_DISTANCE;
            if (Math.abs(near.get(i).x() - x) < way.width() / 2.0 + reach
                    && Math.abs(near.get(i).y() - y) < way.height() / 2.0 + reach) {
                return false;
            }
        }
        return true;
    }

    private static int ticks(Dice dice, double fromSeconds, double toSeconds) {
        return (int) (dice.between(fromSeconds, toSeconds) * World.TICKS_PER_SECOND);
    }
}
