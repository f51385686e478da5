package dev.wits.arcade.armies;

import java.util.List;

/** The kinds of troop. In an army of the usual size, each kind has the same strength in all. */
enum Kind {
    PIKES(0.42, 3.4, 1.5, 1, 2.5),
    ARCHERS(0.34, 4.2, 0.6, 1, 3),
    HORSE(0.6, 6, 5, 2, 2.5),
    RAMS(0.9, 2.7, 20, 4, 0.5);

    /** An army is recruited in this order, round and round. */
    private static final List<Kind> MIX =
            List.of(PIKES, ARCHERS, HORSE, RAMS, PIKES, ARCHERS, PIKES, ARCHERS, HORSE, PIKES, ARCHERS);

    /** In cells. */
    final double radius;

    /** In cells a second. */
    final double speed;

    final double mass;

    /** How fast it raises a banner. */
    final int strength;

    /** How long it takes to open a gate. */
    final double gateSeconds;

    Kind(double radius, double speed, double mass, int strength, double gateSeconds) {
        this.radius = radius;
        this.speed = speed;
        this.mass = mass;
        this.strength = strength;
        this.gateSeconds = gateSeconds;
    }

    /** How many of this kind an army of some size has. */
    int countIn(int armySize) {
        int count = 0;
        for (int i = 0; i < armySize; i++) {
            count += MIX.get(i % MIX.size()) == this ? 1 : 0;
        }
        return count;
    }
}
