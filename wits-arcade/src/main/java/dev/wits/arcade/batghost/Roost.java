package dev.wits.arcade.batghost;

/** The places that the bat can call home: the middle of the yard, and the door of each crypt. */
enum Roost {
    CENTRE(16, 12.5),
    WEST_CRYPT(4.5, 12),
    EAST_CRYPT(27.5, 11),
    SOUTH_CRYPT(18.5, 21.5);

    final double x;
    final double y;

    Roost(double x, double y) {
        this.x = x;
        this.y = y;
    }
}
