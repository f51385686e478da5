package dev.wits.arcade.woodcutters;

import dev.wits.arcade.Archive;

/** What the game counts besides wood. No brain reads it. */
final class Tally {
    int raids;
    int fights;
    int meals;
    int resumed;
    int abandoned;

    /** Notes the first cut after a fight that broke off the felling of a tree. */
    void noteReturnToWork(boolean sameTree) {
        resumed += sameTree ? 1 : 0;
        abandoned += sameTree ? 0 : 1;
    }

    void sync(Archive archive) {
        raids = archive.sync(raids);
        fights = archive.sync(fights);
        meals = archive.sync(meals);
        resumed = archive.sync(resumed);
        abandoned = archive.sync(abandoned);
    }
}
