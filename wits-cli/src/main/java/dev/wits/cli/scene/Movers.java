package dev.wits.cli.scene;

/** The units of a scene in play, by their numbers, whichever library moves them. */
public interface Movers {
    /** Plays one tick. */
    void step();

    /** Returns where a unit is now. */
    double x(int unit);

    /** Returns where a unit is now. */
    double y(int unit);
}
