package dev.wits.arcade.armies;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Dice;
import dev.wits.arcade.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The aim and the score: it plants banners far from their armies, counts those raised, and keeps the clock. */
final class Campaign {
    static final int BANNERS = 24;
    static final int TICKS = 180 * World.TICKS_PER_SECOND;

    private static final int WAITING_PER_SIDE = 3;
    private static final int POINTS_PER_SECOND_LEFT = 10;

    /** The seconds in which a whole army would raise a banner. */
    private static final double RAISING_SECONDS = 0.6;

    final List<Banner> banners = Arrays.stream(Site.values()).map(Banner::new).toList();
    int ticksLeft = TICKS;
    int score;

    private final List<Troop> troops;
    private final Dice dice;
    private final double work;
    private int bluesRaised;
    private int redsRaised;
    private double drilled;

    Campaign(List<Troop> troops, Dice dice) {
        this.troops = troops;
        this.dice = dice;
        double armyStrength =
                troops.stream().mapToInt(troop -> troop.kind.strength).sum() / 2.0;
        work = RAISING_SECONDS * armyStrength;
        for (int i = 0; i < WAITING_PER_SIDE; i++) {
            plantIfDue(Side.BLUE);
            plantIfDue(Side.RED);
        }
    }

    @SuppressWarnings("EnumOrdinal") // The list is made from the constants, in their order.
    Banner at(Site site) {
        return banners.get(site.ordinal());
    }

    int raised(Side side) {
        return side == Side.BLUE ? bluesRaised : redsRaised;
    }

    int raised() {
        return bluesRaised + redsRaised;
    }

    boolean isWon() {
        return raised() == BANNERS;
    }

    boolean isOver() {
        return isWon() || ticksLeft == 0;
    }

    int secondsLeft() {
        return (ticksLeft + World.TICKS_PER_SECOND - 1) / World.TICKS_PER_SECOND;
    }

    /** The share of the raising that was done in the right formation. */
    double drilledShare() {
        return raised() == 0 ? 0 : drilled / raised();
    }

    void tick() {
        ticksLeft--;
        for (Banner banner : banners) {
            if (banner.tick(troops, work)) {
                bluesRaised += banner.side == Side.BLUE ? 1 : 0;
                redsRaised += banner.side == Side.RED ? 1 : 0;
                drilled += banner.drilledShare();
                score += banner.points + (isWon() ? POINTS_PER_SECOND_LEFT * secondsLeft() : 0);
            }
        }
        plantIfDue(Side.BLUE);
        plantIfDue(Side.RED);
    }

    /** Picks one of the three free sites that are furthest from the army, so that the armies keep having to cross. */
    private void plantIfDue(Side side) {
        int waiting = 0;
        for (Banner banner : banners) {
            waiting += banner.waitsFor(side) ? 1 : 0;
        }
        if (waiting == WAITING_PER_SIDE || waiting + raised(side) == BANNERS / 2) {
            return;
        }
        List<Banner> free = banners.stream()
                .filter(banner -> banner.state == Banner.State.ABSENT)
                .sorted(Comparator.comparingDouble(banner -> -distance(side, banner.site)))
                .toList();
        if (free.isEmpty()) {
            return; // Banners that have just gone up still hold the other sites.
        }
        Drill[] drills = Drill.values();
        free.get(dice.nextInt(Math.min(free.size(), 3))).plant(side, drills[1 + dice.nextInt(drills.length - 1)]);
    }

    private double distance(Side side, Site site) {
        double sum = 0;
        for (Troop troop : troops) {
            sum += troop.side == side ? troop.body.distanceTo(site.x, site.y) : 0;
        }
        return sum;
    }

    void sync(Archive archive) {
        dice.sync(archive);
        banners.forEach(banner -> banner.sync(archive));
        ticksLeft = archive.sync(ticksLeft);
        score = archive.sync(score);
        bluesRaised = archive.sync(bluesRaised);
        redsRaised = archive.sync(redsRaised);
        drilled = archive.sync(drilled);
    }
}
