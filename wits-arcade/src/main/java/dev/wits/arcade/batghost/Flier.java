package dev.wits.arcade.batghost;

import static dev.wits.arcade.World.DT;

import dev.wits.motion.SimpleBody;
import dev.wits.nav.Direction;
import dev.wits.nav.GridSpace;
import org.jspecify.annotations.Nullable;

/** Anything that flies by an eight-way stick, whether a person or a layer holds it. */
abstract class Flier {
    /** The tangent of 22.5 degrees, where a straight direction gives way to a diagonal. */
    private static final double DIAGONAL = 0.41421356;

    private static final Direction[] DIRECTIONS = Direction.values();

    final SimpleBody body;
    private Direction stick = Direction.NONE;

    Flier(double topSpeed, double responseTime) {
        body = new SimpleBody(0, 0, 0.8, topSpeed);
        body.setResponseTime(responseTime);
    }

    /** Returns the direction with these signs. */
    static Direction direction(int east, int south) {
        for (Direction direction : DIRECTIONS) {
            if (direction.dx() == east && direction.dy() == south) {
                return direction;
            }
        }
        return Direction.NONE;
    }

    final double distanceTo(double x, double y) {
        double east = x - body.x();
        double south = y - body.y();
        return Math.sqrt(east * east + south * south);
    }

    final Direction towards(double x, double y) {
        double east = x - body.x();
        double south = y - body.y();
        return direction(
                Math.abs(east) > DIAGONAL * Math.abs(south) ? (int) Math.signum(east) : 0,
                Math.abs(south) > DIAGONAL * Math.abs(east) ? (int) Math.signum(south) : 0);
    }

    final void steer(@Nullable Direction message) {
        stick = message == null ? Direction.NONE : message;
    }

    final void fly(GridSpace yard) {
        body.move(stick.dx(), stick.dy(), DT);
        body.collide(yard);
        stick = Direction.NONE;
    }
}
