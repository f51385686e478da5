package dev.wits.arcade.seekdestroy;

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
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.tune.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A rover patrols five beacons, and breaks off to ram any drone that comes in range. */
public final class SeekDestroy implements World {
    /** The game, for the catalogue. */
    public static final Game GAME = Game.named("seek-destroy", "Seek and Destroy")
            .blurb("A rover seeks one beacon after another, until a drone comes in range and Destroy suppresses Seek."
                    + " Watch Seek's messages get lost on the tape, then shrink the range to make a pacifist.")
            .help("The tape shows each layer's messages: left, right or forward. Key 2 takes the plan away.")
            .roles(RoverVocabulary.ROLE)
            .ticks(2 * 60 * TICKS_PER_SECOND)
            .agents(5, 200)
            .metrics(
                    Metric.higher("kills", "Drones that the rover destroyed"),
                    Metric.higher("goals", "Times that the rover reached its goal"),
                    Metric.neutral("destroyTicks", "Ticks that the rover spent chasing drones"))
            .start(SeekDestroy::new);

    static final int WIDTH = 32;
    static final int HEIGHT = 25;

    final List<Drone> drones = new ArrayList<>();
    final Rover rover;
    final Mind<Rover> mind;

    private final GridSpace arena = GridSpace.yDown(new Grid(WIDTH, HEIGHT), 1);
    private final Dice dice;
    private final Picture picture;
    private boolean wasAtGoal = true;
    private int ticks;
    private int kills;
    private int goals;
    private int destroyTicks;

    private SeekDestroy(Settings settings, Cast cast) {
        dice = new Dice(settings.seed());
        for (int i = 0; i < settings.agents(); i++) {
            drones.add(new Drone(dice));
        }
        rover = new Rover(drones, dice.between(0, 2 * Math.PI));
        mind = cast.lead("Rover", rover);
        picture = new Picture(mind, drones);
    }

    @Override
    public void tick() {
        ticks++;
        noteArrival();
        mind.tick(DT);
        rover.move();
        rover.body.collide(arena);
        for (Drone drone : drones) {
            drone.tick(arena, ticks * DT, dice);
        }
        Drone victim = rover.bladesOut ? rover.enemyWithin(Rover.BLADE_REACH) : null;
        if (victim != null) {
            victim.destroy();
            kills++;
        }
        destroyTicks += rover.bladesOut ? 1 : 0;
        picture.tick();
    }

    /** The game is the judge of arrival, so it is the game that tells the plan. */
    private void noteArrival() {
        boolean isAtGoal = rover.isAt(RoverVocabulary.destination(mind));
        if (isAtGoal) {
            goals += wasAtGoal ? 0 : 1;
            RoverVocabulary.GOAL.markReached(mind);
        }
        wasAtGoal = isAtGoal;
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        metrics.put("kills", kills);
        metrics.put("goals", goals);
        metrics.put("destroyTicks", destroyTicks);
    }

    @Override
    public void hash(Hash hash) {
        hash.add(rover.body.x()).add(rover.body.y()).add(kills).add(goals);
    }

    @Override
    public void sync(Archive archive) {
        dice.sync(archive);
        rover.sync(archive);
        drones.forEach(drone -> drone.sync(archive));
        wasAtGoal = archive.sync(wasAtGoal);
        ticks = archive.sync(ticks);
        kills = archive.sync(kills);
        goals = archive.sync(goals);
        destroyTicks = archive.sync(destroyTicks);
    }

    @Override
    public List<Control> controls() {
        return List.of(Control.readout("Kills", () -> kills), Control.readout("Goals", () -> goals));
    }

    @Override
    public void draw(Canvas canvas) {
        picture.draw(canvas);
    }
}
