package dev.wits.arcade.seekdestroy;

/** The places that the rover can be sent to. */
enum Place {
    HOME(16, 12.5),
    ALPHA(5, 4.5),
    BRAVO(26, 3.5),
    CHARLIE(28, 19),
    DELTA(14.5, 21.5),
    ECHO(3.5, 16);

    /** The rover is at a place when it is this near. */
    static final double RADIUS = 1.1;

    final double x;
    final double y;

    Place(double x, double y) {
        this.x = x;
        this.y = y;
    }
}
