package dev.wits.arcade.tanks;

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
import dev.wits.tune.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The game loop of Tanks: round after round of one heavy tank against several light ones. */
public final class Tanks implements World {
    /** The game, for the catalogue. */
    public static final Game GAME = Game.named("tanks", "Tanks")
            .blurb("With a fuzzy brain, a tank backs away from one raider while it fires on another."
                    + " Give it a state machine, and it shudders between attack and retreat.")
            .help("Keys 1 and 2 swap the green tank's brain. Both have the same senses and leaves.")
            .roles(CrewVocabulary.HERO, CrewVocabulary.RAIDER)
            .ticks(3 * 60 * TICKS_PER_SECOND)
            .agents(3, 12)
            .metrics(
                    Metric.higher("wins", "Rounds that the heavy tank won"),
                    Metric.lower("losses", "Rounds that the heavy tank lost"),
                    Metric.neutral("draws", "Rounds that ran out of time"),
                    Metric.higher("kills", "Raiders that the heavy tank destroyed"),
                    Metric.lower("hitsTaken", "Shells that hit the heavy tank"),
                    Metric.neutral("splitShots", "Its shots at one raider while it retreated from another"),
                    Metric.lower("thrashWarnings", "Times that its states were cut short 4 times in a second"))
            .start(Tanks::new);

    /** How a round stands. One that is over stays on show for a moment. */
    enum Outcome {
        OPEN,
        WON,
        LOST,
        DRAWN
    }

    private static final int ROUND_TICKS = 60 * TICKS_PER_SECOND;
    private static final int BREAK_TICKS = 2 * TICKS_PER_SECOND;

    final Battlefield field = new Battlefield();
    final List<Mind<Crew>> minds = new ArrayList<>();
    final List<Shell> shells = new ArrayList<>();
    final ThrashTally thrashing = new ThrashTally();
    final Effects effects = new Effects();
    Outcome outcome = Outcome.OPEN;

    private final Dice dice;
    private int wins;
    private int losses;
    private int draws;
    private int ticksLeft;
    private int kills;
    private int hitsTaken;
    private int splitShots;

    private Tanks(Settings settings, Cast cast) {
        dice = new Dice(settings.seed());
        minds.add(cast.lead("Hero", enlist(Tank.HEAVY)));
        for (int number = 1; number <= settings.agents(); number++) {
            minds.add(cast.support("Raider " + number, enlist(Tank.LIGHT), CrewVocabulary.RAIDER));
        }
        minds.get(0).addListener(thrashing);
        startRound();
    }

    private Crew enlist(Tank.Make make) {
        Tank tank = new Tank(make);
        field.tanks.add(tank);
        shells.add(new Shell(tank));
        return new Crew(field, tank);
    }

    private void startRound() {
        field.deploy(dice);
        shells.forEach(Shell::stop);
        effects.clear();
        outcome = Outcome.OPEN;
        ticksLeft = ROUND_TICKS;
    }

    @Override
    public void tick() {
        ticksLeft--;
        effects.tick(field.tanks);
        if (outcome == Outcome.OPEN) {
            think();
            move();
            shells.forEach(this::fly);
            judge();
        } else if (ticksLeft == 0) {
            startRound();
        }
    }

    private void think() {
        for (Mind<Crew> mind : minds) {
            if (mind.agent().tank.isAlive()) {
                mind.agent().look();
                mind.tick(DT);
            }
        }
    }

    private void move() {
        for (int i = 0; i < minds.size(); i++) {
            Crew crew = minds.get(i).agent();
            if (crew.tank.isAlive()) {
                crew.tank.steering.keepOffWalls(field.space, 0.3);
                crew.tank.drive();
                if (crew.pullsTrigger && crew.tank.reloading == 0) {
                    shells.get(i).fire(dice);
                    splitShots += crew.retreating > crew.attacking && crew.target != crew.threat ? 1 : 0;
                }
            }
        }
        field.collide();
    }

    private void fly(Shell shell) {
        if (!shell.isFlying()) {
            return;
        }
        shell.fly();
        for (Tank tank : field.tanks) {
            if (shell.hits(tank)) {
                shell.stop();
                damage(tank, shell);
                return;
            }
        }
        if (field.isSolid(shell.x, shell.y) || !shell.isFlying()) {
            shell.stop();
            effects.miss(shell.x, shell.y);
        }
    }

    private void damage(Tank tank, Shell shell) {
        tank.armor--;
        effects.hit(shell.x, shell.y, tank);
        if (tank == field.hero()) {
            hitsTaken++;
        } else if (!tank.isAlive()) {
            kills++;
        }
    }

    private void judge() {
        if (!field.hero().isAlive()) {
            outcome = Outcome.LOST;
            losses++;
        } else if (field.tanks.stream().filter(Tank::isAlive).count() == 1) {
            outcome = Outcome.WON;
            wins++;
        } else if (ticksLeft == 0) {
            outcome = Outcome.DRAWN;
            draws++;
        } else {
            return;
        }
        ticksLeft = BREAK_TICKS;
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        metrics.put("wins", wins);
        metrics.put("losses", losses);
        metrics.put("draws", draws);
        metrics.put("kills", kills);
        metrics.put("hitsTaken", hitsTaken);
        metrics.put("splitShots", splitShots);
        metrics.put("thrashWarnings", thrashing.warnings);
    }

    @Override
    public void hash(Hash hash) {
        for (Tank tank : field.tanks) {
            hash.add(tank.x()).add(tank.y()).add(tank.turret).add(tank.armor);
        }
    }

    @Override
    public void sync(Archive archive) {
        dice.sync(archive);
        field.tanks.forEach(tank -> tank.sync(archive));
        shells.forEach(shell -> shell.sync(archive));
        thrashing.sync(archive);
        wins = archive.sync(wins);
        losses = archive.sync(losses);
        draws = archive.sync(draws);
        outcome = archive.sync(outcome);
        ticksLeft = archive.sync(ticksLeft);
        kills = archive.sync(kills);
        hitsTaken = archive.sync(hitsTaken);
        splitShots = archive.sync(splitShots);
    }

    @Override
    public List<Control> controls() {
        return List.of(
                Control.readout("Wins", () -> wins),
                Control.readout("Losses", () -> losses),
                Control.readout("Thrash warnings", () -> thrashing.warnings),
                Control.overlay(Picture.INTENTIONS, true).hotKeys("I"),
                Control.overlay(Picture.RANGES, false).hotKeys("R"));
    }

    @Override
    public void draw(Canvas canvas) {
        Picture.draw(canvas, this);
    }
}
