package dev.wits.examples.nightwatch;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.math.Vector2;
import dev.wits.formats.Source;
import dev.wits.formats.map.GameMap;
import dev.wits.formats.map.MapReader;
import dev.wits.motion.Body;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.GridSpace;
import dev.wits.nav.PathFinder;
import java.util.ArrayList;
import java.util.List;

/** The world and its rules. One unit is one tile, and y is up. */
final class Keep {
    static final String MAP = "keep.tmx";

    private static final double THIEF_SPEED = 4.5;
    private static final double REACH = 0.6;

    final GridSpace space;
    final PathFinder finder;
    final SimpleBody thief;
    final List<Vector2> coins;
    final List<Guard> guards = new ArrayList<>();
    boolean caught;

    Keep() {
        GameMap map = new MapReader()
                .read(Source.of(MAP, name -> Gdx.files.internal(name).read()));
        space = GridSpace.yUp(map.grid(), 1);
        finder = new PathFinder(map.grid());

        Vector2 start = places(map, "thief").get(0);
        thief = new SimpleBody(start.x, start.y, 0.3, THIEF_SPEED);
        coins = new ArrayList<>(places(map, "coin"));
        // Each polygon of the class "patrol" is one guard's round.
        for (String name : map.points("patrol").stream()
                .map(GameMap.Point::name)
                .distinct()
                .toList()) {
            guards.add(new Guard(name, this, places(map, name)));
        }
    }

    private List<Vector2> places(GameMap map, String name) {
        return map.points(name).stream()
                .map(point -> new Vector2((float) space.worldX(point.x()), (float) space.worldY(point.y())))
                .toList();
    }

    boolean isOver() {
        return caught || coins.isEmpty();
    }

    void update(Vector2 stick, double seconds) {
        if (isOver()) {
            return;
        }
        setPace(thief, THIEF_SPEED);
        move(thief, stick.x, stick.y, seconds);
        coins.removeIf(coin -> distance(thief, coin.x, coin.y) < REACH);
        for (Guard guard : guards) {
            guard.update(seconds);
            caught |= distance(guard.body, thief.x(), thief.y()) < REACH;
        }
    }

    /** Water's {@code cost} in the map both slows whoever wades and makes routes go round it. */
    void setPace(SimpleBody body, double speed) {
        body.setTopSpeed(speed / space.grid().cost(space.cellX(body.x()), space.cellY(body.y())));
    }

    /** The thief and the guards move by the same rule: one has a player's stick, and the others their steering. */
    void move(SimpleBody body, double inputX, double inputY, double seconds) {
        body.move(inputX, inputY, seconds);
        body.collide(space);
    }

    static double distance(Body body, double x, double y) {
        return Math.hypot(body.x() - x, body.y() - y);
    }
}
