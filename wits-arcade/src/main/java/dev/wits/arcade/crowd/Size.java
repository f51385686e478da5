package dev.wits.arcade.crowd;

/** The builds that walkers come in. The first two fit any open cell; a big one needs a gap three cells wide. */
enum Size {
    SMALL(0.3, 6),
    MEDIUM(0.42, 5),
    BIG(1.2, 4.5);

    /** In cells. */
    final double radius;

    /** In cells a second. */
    final double speed;

    Size(double radius, double speed) {
        this.radius = radius;
        this.speed = speed;
    }
}
