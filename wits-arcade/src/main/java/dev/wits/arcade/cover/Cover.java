package dev.wits.arcade.cover;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Cast;
import dev.wits.arcade.Dice;
import dev.wits.arcade.Game;
import dev.wits.arcade.Hash;
import dev.wits.arcade.Settings;
import dev.wits.arcade.World;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Control;
import dev.wits.inspector.Scene;
import dev.wits.tune.Metric;
import java.util.List;
import java.util.Map;

/** A soldier crosses a watched yard from cover to cover, while a sentry changes posts and throws grenades. */
public final class Cover implements World {
    /** The game, for the catalogue. */
    public static final Game GAME = Game.named("cover", "Cover")
            .blurb("Told to find cover, a soldier leaves his hiding place, picks a spot and plans a route through the"
                    + " shadows. Each is a state within a state, and a grenade interrupts them at any depth.")
            .help(
                    "Click to order the soldier there. Red ground is in the sentry's sight; the dashed route is the shortest.")
            .roles(SoldierVocabulary.ROLE, SentryVocabulary.ROLE)
            .ticks(120 * TICKS_PER_SECOND)
            .pointer()
            .metrics(
                    Metric.lower("exposedTicks", "Ticks that the soldier spent in the sentry's sight"),
                    Metric.higher("covers", "Hiding places that the soldier reached"),
                    Metric.neutral("distance", "Cells that the soldier ran"),
                    Metric.neutral("dodges", "Grenades that the soldier ran from"),
                    Metric.lower("hits", "Grenades that hit the soldier"))
            .start(Cover::new);

    private static final double SENTRY_SPEED = 2.4;
    private static final double LEAST_ERRAND = 20;
    private static final int TICKS_BETWEEN_ORDERS = 11 * TICKS_PER_SECOND;

    /** The time of the next automatic order, while the soldier is carrying out the player's. */
    private static final int NOT_YET = Integer.MAX_VALUE;

    /** In cells. The page takes a click near a figure for one on it, and the sentry may have moved on since. */
    private static final double SELECTING_REACH = 1.5;

    final Yard yard = new Yard();
    final Grenade grenade = new Grenade();
    final Soldier soldier;
    final Walker sentry = new Walker(yard, yard.eye, SENTRY_SPEED);
    final Mind<Soldier> soldierMind;
    final Mind<Walker> sentryMind;
    int ticks;

    private final Dice dice;
    private int nextOrder = TICKS_PER_SECOND;
    private int nextThrow;
    private int exposedTicks;
    private int hits;
    private double distance;

    private Cover(Settings settings, Cast cast) {
        dice = new Dice(settings.seed());
        yard.watchFrom(sentry.cell());
        soldier = new Soldier(yard, grenade, anySkip());
        soldierMind = cast.lead("Soldier", soldier);
        sentryMind = cast.support("Sentry", sentry, SentryVocabulary.ROLE);
        scheduleThrow();
    }

    @Override
    public void tick() {
        ticks++;
        if (ticks >= nextOrder) {
            Cell skip = anySkip();
            while (skip.distanceTo(soldier.flag) < LEAST_ERRAND && skip.distanceTo(soldier.flag) < furthestSkip()) {
                skip = anySkip();
            }
            soldier.order(skip);
            nextOrder = ticks + TICKS_BETWEEN_ORDERS;
        }
        if (ticks >= nextThrow) {
            throwGrenade();
            scheduleThrow();
        }
        sentry.thinkAndMove(sentryMind);
        yard.watchFrom(sentry.cell());
        int covers = soldier.covers;
        soldier.thinkAndMove(soldierMind);
        if (nextOrder == NOT_YET && soldier.covers > covers && !soldier.hasOrders) {
            nextOrder = ticks + TICKS_BETWEEN_ORDERS;
        }
        hits += grenade.tick() && grenade.reaches(soldier.cell()) ? 1 : 0;
        exposedTicks += soldier.isSeen() ? 1 : 0;
        distance += StrictMath.hypot(soldier.body.velocityX(), soldier.body.velocityY()) * DT;
    }

    @Override
    public void pointer(Scene.Pointer stage, double x, double y) {
        // A click on a character only selects it.
        if (stage == Scene.Pointer.DOWN
                && Math.min(soldier.body.distanceTo(x, y), sentry.body.distanceTo(x, y)) > SELECTING_REACH) {
            soldier.order(Cell.at(x, y));
            nextOrder = NOT_YET;
        }
    }

    boolean throwGrenade() {
        return grenade.lob(sentry.cell(), soldier.cell());
    }

    private void scheduleThrow() {
        nextThrow = ticks + (int) (dice.between(14, 26) * TICKS_PER_SECOND);
    }

    private Cell anySkip() {
        return Yard.SKIPS.get(dice.nextInt(Yard.SKIPS.size()));
    }

    private double furthestSkip() {
        return Yard.SKIPS.stream().mapToDouble(soldier.flag::distanceTo).max().orElseThrow();
    }

    @Override
    public List<Control> controls() {
        return List.of(
                Control.readout("Ticks in sight", () -> exposedTicks),
                Control.readout("Cover found", () -> soldier.covers),
                Control.readout("Dodges", () -> soldier.dodges),
                Control.button("Throw a grenade", this::throwGrenade).hotKeys("T"),
                Control.overlay(YardPicture.ROUTES, true).hotKeys("R"));
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        metrics.put("exposedTicks", exposedTicks);
        metrics.put("covers", soldier.covers);
        metrics.put("distance", Math.round(distance));
        metrics.put("dodges", soldier.dodges);
        metrics.put("hits", hits);
    }

    @Override
    public void hash(Hash hash) {
        hash.add(soldier.body.x()).add(soldier.body.y()).add(sentry.body.x()).add(sentry.body.y());
        hash.add(exposedTicks).add(grenade.age);
    }

    @Override
    public void sync(Archive archive) {
        dice.sync(archive);
        soldier.sync(archive);
        sentry.sync(archive);
        grenade.sync(archive);
        yard.watchFrom(sentry.cell());
        ticks = archive.sync(ticks);
        nextOrder = archive.sync(nextOrder);
        nextThrow = archive.sync(nextThrow);
        exposedTicks = archive.sync(exposedTicks);
        hits = archive.sync(hits);
        distance = archive.sync(distance);
    }

    @Override
    public void draw(Canvas canvas) {
        YardPicture.draw(canvas, this);
    }
}
