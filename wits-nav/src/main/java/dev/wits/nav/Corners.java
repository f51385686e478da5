package dev.wits.nav;

/** When a diagonal step is allowed, judged by the two cells that it passes between. */
public enum Corners {
    /** Both side cells must be usable, so a route never touches a wall's corner. This is the default. */
    AVOID,
    /** One usable side cell is enough, so a route may brush a corner. */
    CUT,
    /** The side cells do not matter, so a route may pass between two walls that meet at their corners. */
    SQUEEZE
}
