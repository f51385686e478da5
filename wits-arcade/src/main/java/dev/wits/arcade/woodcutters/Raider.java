package dev.wits.arcade.woodcutters;

import static dev.wits.core.Behaviors.delay;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;

import dev.wits.arcade.Archive;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import java.util.List;

/** Comes out of the forest for a log from the pile, hits whoever puts up a fight, and runs when beaten. */
final class Raider extends Person {
    static final int FULL_COURAGE = 4;

    private static final Behavior<Raider> ROB = sequence(
            Errands.walkTo("the woodpile", raider -> Village.PILE, Errands.NEAR),
            delay(1.5, perform("steal a log", Raider::steal)));

    static final Brain<Raider> BRAIN = Brain.of("raider", Raider.class, machine("raid", m -> {
        m.state("away").when("set out", raider -> raider.isHere, "rob");
        m.state("rob", ROB)
                .when("beaten", Raider::isBeaten, "run")
                .when("challenged", raider -> raider.foeWithin(2.5) != null, "brawl")
                .whenDone("run");
        m.state("brawl", Errands.FIGHT)
                .when("beaten", Raider::isBeaten, "run")
                .when("left alone", raider -> raider.foeWithin(4) == null, "rob");
        m.state("run", Errands.walkTo("the edge", raider -> raider.entry, Errands.NEAR))
                .onEnter(raider -> raider.courage = 0)
                .onExit(Raider::vanish)
                .whenDone("away");
    }));

    boolean isHere;
    int courage;

    private Spot entry = new Spot(0.5, 0.5);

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

    private boolean isBeaten() {
        return courage == 0;
    }

    private void steal() {
        hasLog = village.logsOnPile() > 0;
        village.stolen += hasLog ? 1 : 0;
    }

    private void vanish() {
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
        courage--;
    }

    @Override
    void sync(Archive archive) {
        super.sync(archive);
        isHere = archive.sync(isHere);
        courage = archive.sync(courage);
        entry = new Spot(archive.sync(entry.x()), archive.sync(entry.y()));
    }
}
