package dev.wits.arcade.woodcutters;

import dev.wits.arcade.Archive;
import java.util.List;

/** Comes out of the forest for a log from the pile, hits whoever puts up a fight, and runs when beaten. */
final class Raider extends Person {
    static final int FULL_COURAGE = 4;

    boolean isHere;
    int courage;

    Spot entry = new Spot(0.5, 0.5);

    Raider(Village village) {
        super(village, new Spot(0.5, 0.5), 3.2);
    }

    void setOut(Spot from) {
        entry = from;
        body.setPosition(from.x(), from.y());
        body.setVelocity(0, 0);
        courage = FULL_COURAGE;
        isHere = true;
    }

    boolean isBeaten() {
        return courage == 0;
    }

    void steal() {
        if (isHere && village.logsOnPile() > 0) {
            hasLog = true;
            village.stolen++;
        }
    }

    void vanish() {
        isHere = false;
        hasLog = false;
    }

    @Override
    boolean isFoe() {
        return !isBeaten();
    }

    @Override
    List<Villager> otherSide() {
        return village.villagers;
    }

    @Override
    void beStruck() {
        super.beStruck();
        courage = Math.max(0, courage - 1);
    }

    @Override
    void sync(Archive archive) {
        super.sync(archive);
        isHere = archive.sync(isHere);
        courage = archive.sync(courage);
        entry = new Spot(archive.sync(entry.x()), archive.sync(entry.y()));
    }
}
