package dev.wits.arcade.armies;

import java.util.Locale;

/** A place where a banner may stand. */
enum Site {
    WEST_HILL(7.5, 6.5),
    WEST_GREEN(8.5, 19.5),
    WEST_SHORE(8.5, 32.5),
    WEST_BANK(19.5, 4.5),
    CASTLE(28.5, 17.5),
    ISLAND(28.5, 32.5),
    EAST_BANK(37.5, 4.5),
    EAST_HILL(49.5, 6.5),
    EAST_GREEN(48.5, 19.5),
    EAST_SHORE(48.5, 32.5);

    /** Troops that stand this near raise the banner. */
    static final double RADIUS = 4;

    final double x;
    final double y;

    Site(double x, double y) {
        this.x = x;
        this.y = y;
    }

    /** The lanes to the island are one cell wide. */
    boolean admits(Kind kind) {
        return this != ISLAND || kind.radius <= 0.5;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
