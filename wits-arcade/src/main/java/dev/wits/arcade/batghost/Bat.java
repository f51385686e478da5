package dev.wits.arcade.batghost;

/** A little slower than the ghost, and slower to turn, so that a player can get away. */
final class Bat extends Flier {
    final Ghost ghost;

    Bat(Ghost ghost) {
        super(5, 0.4);
        this.ghost = ghost;
        body.setPosition(Roost.CENTRE.x, Roost.CENTRE.y);
    }

    boolean hasGhostWithin(double range) {
        return ghost.isVisible() && distanceTo(ghost.body.x(), ghost.body.y()) < range;
    }
}
