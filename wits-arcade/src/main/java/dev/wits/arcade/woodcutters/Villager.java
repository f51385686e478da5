package dev.wits.arcade.woodcutters;

import dev.wits.arcade.Archive;
import dev.wits.core.Context;
import dev.wits.core.Status;
import java.util.List;

/** A woodcutter's senses and deeds. Which deed comes when is the brain's business. */
final class Villager extends Person {
    private static final int NONE = -1;
    private static final int TREES_PER_AXE = 3;
    private static final int TREES_TO_COMPARE = 3;
    private static final double SPEED = 3;

    /** A brain cannot have work done from further off than this. */
    private static final double REACH = 2.2;

    final Tally tally;

    /** The tree that this villager has chosen, which others leave alone. */
    int tree = NONE;

    /** In seconds since the last meal. */
    double hunger;

    private int treesLeftInAxe;
    private boolean hasDelivered;
    private boolean isFighting;

    /** For the tally alone: the standing tree that was cut last, and whether there has been a fight since. */
    private int lastCut = NONE;

    private boolean foughtSinceCut;

    Villager(Village village, Tally tally, Spot start, double hunger) {
        super(village, start, SPEED);
        this.tally = tally;
        this.hunger = hunger;
    }

    double hunger() {
        return hunger;
    }

    boolean hasAxe() {
        return treesLeftInAxe > 0;
    }

    boolean hasDelivered() {
        return hasDelivered;
    }

    boolean isBusy() {
        return hasLog || tree != NONE;
    }

    boolean seesLooseLog() {
        return !village.looseLogs.isEmpty();
    }

    double secondsTo(Spot spot) {
        return spot.distanceFrom(body) / SPEED;
    }

    /** The nearest loose log, or the pile if there is none. */
    Spot looseLog() {
        Spot log = village.nearestLooseLog(body);
        return log == null ? Village.PILE : log;
    }

    /** The chosen tree, or the pile if there is none. */
    Spot treeSpot() {
        return tree == NONE ? Village.PILE : village.trees.get(tree).spot;
    }

    void startLoad() {
        hasDelivered = false;
    }

    void takeAxe() {
        treesLeftInAxe = isAt(Village.SHED) ? TREES_PER_AXE : treesLeftInAxe;
    }

    /** Takes the nearest of a few free trees, drawn at random. It does not look for notches. */
    Status chooseTree(Context context) {
        int best = NONE;
        for (int tries = 0, compared = 0; tries < 50 && compared < TREES_TO_COMPARE; tries++) {
            int index = context.random(village.trees.size());
            if (village.isFree(index)) {
                compared++;
                best = best == NONE || distanceToTree(index) < distanceToTree(best) ? index : best;
            }
        }
        tree = best;
        return Status.of(best != NONE);
    }

    private double distanceToTree(int index) {
        return village.trees.get(index).spot.distanceFrom(body);
    }

    void leaveTree() {
        tree = NONE;
    }

    Status chop() {
        if (tree == NONE || !village.trees.get(tree).isStanding() || !hasAxe() || !isAt(treeSpot())) {
            return Status.FAILURE;
        }
        if (!swingAt(treeSpot().x())) {
            return Status.RUNNING;
        }
        if (foughtSinceCut && lastCut != NONE) {
            tally.noteReturnToWork(lastCut == tree);
        }
        foughtSinceCut = false;
        lastCut = tree;
        if (!village.trees.get(tree).cut()) {
            return Status.RUNNING;
        }
        lastCut = NONE;
        treesLeftInAxe--;
        hasLog = true;
        return Status.SUCCESS;
    }

    Status pickUpLog() {
        hasLog = hasLog || (isAt(looseLog()) && village.looseLogs.remove(looseLog()));
        return Status.of(hasLog);
    }

    void deliver() {
        if (isAt(Village.PILE)) {
            village.wood += hasLog ? 1 : 0;
            hasLog = false;
            hasDelivered = true;
        }
    }

    void finishMeal() {
        if (isAt(Village.FIRE)) {
            hunger = 0;
            tally.meals++;
        }
    }

    private boolean isAt(Spot spot) {
        return spot.distanceFrom(body) < REACH;
    }

    /** A change of brain drops the tree, which the new brain must not be blamed for. */
    void forgetLastCut() {
        lastCut = NONE;
    }

    void joinFight() {
        isFighting = true;
        foughtSinceCut = true;
        tally.fights++;
    }

    void leaveFight() {
        isFighting = false;
    }

    @Override
    boolean isFoe() {
        return isFighting;
    }

    @Override
    List<Raider> otherSide() {
        return village.raiders;
    }

    @Override
    void beStruck() {
        super.beStruck();
        if (hasLog) {
            hasLog = false;
            village.looseLogs.add(new Spot(body.x(), body.y()));
        }
    }

    @Override
    void sync(Archive archive) {
        super.sync(archive);
        tree = archive.sync(tree);
        hunger = archive.sync(hunger);
        treesLeftInAxe = archive.sync(treesLeftInAxe);
        hasDelivered = archive.sync(hasDelivered);
        isFighting = archive.sync(isFighting);
        lastCut = archive.sync(lastCut);
        foughtSinceCut = archive.sync(foughtSinceCut);
    }
}
