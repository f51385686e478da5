package dev.wits.arcade.batghost;

/** A little slower than the ghost, and slower to turn, so that a player can get away. */
final class Bat extends Flier {
    final Ghost ghost;

    Bat() {
        super(5, 0.4);
        ghost = new Ghost(body);
        body.setPosition(Roost.CENTRE.x, Roost.CENTRE.y);
    }

    boolean hasGhostWithin(double range) {
        return ghostDistance() < range;
    }

    double ghostDistance() {
        return ghost.isVisible() ? distanceTo(ghost.body.x(), ghost.body.y()) : Double.POSITIVE_INFINITY;
    }
}
