package dev.wits.arcade.heist;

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
import dev.wits.motion.Point;
import dev.wits.tactics.AiSave;
import dev.wits.tactics.Squad;
import dev.wits.tune.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A thief has one night to rob a museum, whose guards know only what they have seen, heard or been told. */
public final class Heist implements World {
    static final int NIGHT_SECONDS = 240;

    private static final List<String> NAMES = List.of("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo");
    private static final double RADIO_DELAY = 0.5;
    private static final int UNSEEN_BONUS = 500;

    /** The game, for the catalogue. */
    public static final Game GAME = Game.named("heist", "Heist")
            .blurb("Rob a museum whose guards know only what they have seen, heard or been told. Watch their suspicion"
                    + " rise, two attack while the rest cut you off, and their search close in.")
            .help("Arrows or WASD move, C crouches, and E or a click throws a coin. Stand by an exhibit to take it,"
                    + " and leave by the green window.")
            .roles(GuardVocabulary.ROLE, ThiefVocabulary.ROLE)
            .ticks(NIGHT_SECONDS * TICKS_PER_SECOND)
            .agents(FloorPlan.BEATS.size(), NAMES.size())
            .keys(Player.KEYS)
            .pointer()
            .metrics(
                    Metric.lower("score", "The thief's points"),
                    Metric.lower("escaped", "1 if the thief got away"),
                    Metric.lower("pieces", "Exhibits that the thief took"),
                    Metric.higher("hits", "The guards' darts that hit the thief"),
                    Metric.neutral("coinsThrown", "Coins that the thief threw"),
                    Metric.neutral("alarms", "Times that the guards began a hunt"),
                    Metric.neutral("huntTicks", "Ticks in which some guard hunted"),
                    Metric.neutral("searchTicks", "Ticks in which no guard hunted and some searched"),
                    Metric.neutral("mostAttackers", "The most guards that attacked at once"))
            .start(Heist::new);

    final Museum museum = new Museum();
    final List<Guard> guards = new ArrayList<>();
    final List<Mind<Guard>> minds = new ArrayList<>();
    final Thief thief;
    final Mind<Thief> autopilot;
    final Tally tally = new Tally();
    int ticks;

    private final Cast cast;
    private final Player player;
    private final AiSave ai = new AiSave().with(museum.tactics);

    private Heist(Settings settings, Cast cast) {
        this.cast = cast;
        Dice dice = new Dice(settings.seed());
        Squad squad = museum.tactics.squad("night shift").setSharing(false).setDelay(RADIO_DELAY);
        for (String name : NAMES.subList(0, settings.agents())) {
            List<Point> beat = FloorPlan.BEATS.get(guards.size() % FloorPlan.BEATS.size());
            Guard guard = new Guard(museum, name, beat, dice.nextInt(beat.size()));
            Mind<Guard> mind = cast.lead(name, guard);
            squad.add(guard.actor.attach(mind, GuardVocabulary.SENSES));
            guards.add(guard);
            minds.add(mind);
        }
        thief = new Thief(museum, new Lookout(museum, minds));
        autopilot = cast.support("Thief", thief, ThiefVocabulary.ROLE);
        thief.actor.attach(autopilot, ThiefVocabulary.SENSES);
        player = new Player(thief);
    }

    @Override
    public void tick() {
        if (ticks++ % Lookout.TICKS_BETWEEN_LOOKS == 0) {
            thief.lookout.look();
        }
        minds.forEach(mind -> mind.tick(DT));
        autopilot.tick(DT);
        if (isPlayedByHand()) {
            player.steer();
        }
        thief.act();
        for (Guard guard : guards) {
            guard.keepApartFrom(guards);
            guard.move(guard.duty.speed);
            thief.bumpInto(guard);
            guard.dart.fly(museum.space);
            thief.takeHitFrom(guard.dart);
        }
        museum.swingDoorsShut();
        museum.ripples.tick();
        museum.tactics.update(DT);
        tally.count(guards);
    }

    @Override
    public boolean isOver() {
        return thief.lives == 0 || thief.hasEscaped() || secondsLeft() == 0;
    }

    int secondsLeft() {
        return NIGHT_SECONDS - ticks / TICKS_PER_SECOND;
    }

    int score() {
        return thief.hasEscaped() ? museum.haul() + (isPerfect() ? UNSEEN_BONUS : 0) : 0;
    }

    boolean isPerfect() {
        return tally.alarms == 0 && museum.piecesTaken() == museum.loot.size();
    }

    @Override
    public void key(String name, boolean down) {
        if (down) {
            setAutopilot(false);
        }
        player.key(name, down);
    }

    @Override
    public void pointer(Scene.Pointer stage, double x, double y) {
        // A click on a character only selects it, and one that misses must not spend the autopilot's coins.
        if (stage == Scene.Pointer.DOWN
                && isPlayedByHand()
                && museum.tactics.actors().stream().allMatch(actor -> actor.distanceTo(x, y) > 1)) {
            thief.throwCoin(x, y);
        }
    }

    void setAutopilot(boolean on) {
        if (!on && !isPlayedByHand()) {
            thief.crouching = false;
        }
        cast.setByHand(autopilot, !on);
    }

    @Override
    public boolean isPlayedByHand() {
        return cast.isByHand(autopilot);
    }

    @Override
    public List<Control> controls() {
        return List.of(
                Control.readout("Haul", museum::haul),
                Control.readout("Alarms", () -> tally.alarms),
                Control.readout("Seconds to dawn", this::secondsLeft),
                Control.toggle("Autopilot", () -> !isPlayedByHand(), this::setAutopilot)
                        .hotKeys("O"),
                Control.overlay(Picture.THOUGHTS, true).hotKeys("T"),
                Control.overlay(Picture.DANGER, false).hotKeys("F"));
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        metrics.put("score", score());
        metrics.put("escaped", thief.hasEscaped() ? 1 : 0);
        metrics.put("pieces", museum.piecesTaken());
        metrics.put("hits", Thief.LIVES - thief.lives);
        metrics.put("coinsThrown", Thief.COINS - thief.coins);
        tally.metrics(metrics);
    }

    @Override
    public void hash(Hash hash) {
        hash.add(thief.body.x()).add(thief.body.y()).add(thief.lives).add(thief.coins);
        for (Guard guard : guards) {
            hash.add(guard.body.x()).add(guard.body.y()).add(guard.actor.awareness());
        }
    }

    @Override
    public void sync(Archive archive) {
        // Each guard gets its brain back first, since a swap would end the tokens and claims that had been loaded.
        minds.forEach(mind -> cast.swap(mind, archive.sync(cast.brainName(mind))));
        if (archive.version() > 1) {
            cast.swap(autopilot, archive.sync(cast.brainName(autopilot)));
            cast.setByHand(autopilot, archive.sync(isPlayedByHand()));
        }
        if (archive.isLoading()) {
            ai.load(archive.syncBytes(new byte[0]));
        } else {
            archive.syncBytes(ai.save());
        }
        museum.sync(archive);
        guards.forEach(guard -> guard.sync(archive));
        thief.sync(archive);
        player.sync(archive);
        tally.sync(archive);
        if (archive.version() == 1) {
            cast.setByHandOnceLoaded(autopilot, !archive.sync(true));
        }
        ticks = archive.sync(ticks);
    }

    @Override
    public void draw(Canvas canvas) {
        Picture.draw(canvas, this);
    }
}
