package dev.wits.arcade.armies;

/** The two armies. Blue starts in the west and red in the east. */
enum Side {
    BLUE("Blue", 1),
    RED("Red", -1);

    final String title;

    /** The sign of x in which it faces at the start. */
    final int forwards;

    Side(String title, int forwards) {
        this.title = title;
        this.forwards = forwards;
    }
}
