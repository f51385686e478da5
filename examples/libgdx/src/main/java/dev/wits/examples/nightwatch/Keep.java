package dev.wits.examples.nightwatch;

import com.badlogic.gdx.Gdx;
import dev.wits.core.Brain;
import dev.wits.formats.Source;
import dev.wits.formats.map.GameMap;
import dev.wits.formats.map.MapReader;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.GridSpace;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;

/** The world and its rules. One unit is one tile, and y is up. */
final class Keep {
    static final String MAP = "keep.tmx";
    static final String BRAIN = "guard.yaml";

    private static final double THIEF_SPEED = 4.5;
    private static final double REACH = 0.6;

    // How far the thief's noises carry, as shares of a guard's range of hearing.
    private static final double FOOTSTEP = 0.35;
    private static final double CLINK = 0.7;
    private static final double SPLASH = 1;

    final GridSpace space;
    final Tactics tactics;
    final SimpleBody thief;
    final List<Point> coins;
    final List<Guard> guards = new ArrayList<>();
    boolean caught;

    private final Actor intruder;

    Keep() {
        this(new MapReader().read(asset(MAP)), Guard.readBrain(asset(BRAIN)));
    }

    /** Needs nothing of libGDX, so that a {@link Burglary} can be played anywhere. */
    Keep(GameMap map, Brain<Guard> brain) {
        space = GridSpace.yUp(map.grid(), 1);
        tactics = new Tactics(space);

        Point start = places(map, "thief").get(0);
        thief = new SimpleBody(start, 0.3, THIEF_SPEED);
        intruder = tactics.add("thief", "thieves", thief);
        coins = new ArrayList<>(places(map, "coin"));
        // Each polygon of the class "patrol" is one guard's round.
        for (String name : map.points("patrol").stream()
                .map(GameMap.Point::name)
                .distinct()
                .toList()) {
            guards.add(new Guard(name, this, brain, places(map, name)));
        }
    }

    private static Source asset(String path) {
        return Source.of(path, name -> Gdx.files.internal(name).read());
    }

    private List<Point> places(GameMap map, String name) {
        return map.points(name).stream()
                .map(point -> Point.of(space.worldX(point.x()), space.worldY(point.y())))
                .toList();
    }

    boolean isOver() {
        return caught || coins.isEmpty();
    }

    void update(double stickX, double stickY, double seconds) {
        if (isOver()) {
            return;
        }
        moveThief(stickX, stickY, seconds);
        for (Guard guard : guards) {
            guard.update(seconds);
            caught |= guard.body.distanceTo(thief.x(), thief.y()) < REACH;
        }
        tactics.update(seconds);
    }

    private void moveThief(double stickX, double stickY, double seconds) {
        int column = space.cellX(thief.x());
        int row = space.cellY(thief.y());
        setPace(thief, THIEF_SPEED);
        move(thief, stickX, stickY, seconds);
        if (column != space.cellX(thief.x()) || row != space.cellY(thief.y())) {
            intruder.makeNoise(costUnder(thief) > 1 ? SPLASH : FOOTSTEP);
        }
        if (coins.removeIf(coin -> thief.distanceTo(coin.x(), coin.y()) < REACH)) {
            intruder.makeNoise(CLINK);
        }
    }

    /** Water's {@code cost} in the map both slows whoever wades and makes routes go round it. */
    void setPace(SimpleBody body, double speed) {
        body.setTopSpeed(speed / costUnder(body));
    }

    /** The thief and the guards move by the same rule: one has a player's stick, and the others their steering. */
    void move(SimpleBody body, double inputX, double inputY, double seconds) {
        body.move(inputX, inputY, seconds);
        body.collide(space);
    }

    private double costUnder(SimpleBody body) {
        return space.grid().cost(space.cellX(body.x()), space.cellY(body.y()));
    }
}
