package dev.wits.arcade.tanks;

import dev.wits.arcade.Dice;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import java.util.ArrayList;
import java.util.List;

/** The ground, its bunkers and the tanks on it. One world unit is one cell. */
final class Battlefield {
    static final int WIDTH = 34;
    static final int HEIGHT = 28;

    /** Left, top, width and height. They stop tanks, shells and sight. */
    static final int[][] BUNKERS = {{9, 8, 3, 2}, {22, 7, 2, 3}, {22, 18, 3, 2}, {10, 18, 2, 3}};

    private static final double SIGHT_STEP = 0.4;

    final GridSpace space = GridSpace.yDown(new Grid(WIDTH, HEIGHT), 1);

    /** The hero first, and then the raiders. A destroyed tank stays in the list. */
    final List<Tank> tanks = new ArrayList<>();

    Battlefield() {
        for (int[] bunker : BUNKERS) {
            space.block(Shape.rectangle(bunker[0], bunker[1], bunker[2], bunker[3]));
        }
    }

    Tank hero() {
        return tanks.get(0);
    }

    /** Puts the hero in the middle, and the raiders round the edge. */
    void deploy(Dice dice) {
        hero().deploy(WIDTH / 2.0, HEIGHT / 2.0, dice.between(-Math.PI, Math.PI));
        double first = dice.between(-Math.PI, Math.PI);
        for (int i = 1; i < tanks.size(); i++) {
            double angle = first + 2 * Math.PI * (i + dice.between(-0.3, 0.3)) / (tanks.size() - 1);
            double x = WIDTH / 2.0 + (WIDTH / 2.0 - 1.5) * StrictMath.cos(angle);
            double y = HEIGHT / 2.0 + (HEIGHT / 2.0 - 1.5) * StrictMath.sin(angle);
            tanks.get(i).deploy(x, y, angle + Math.PI);
        }
    }

    boolean isSolid(double x, double y) {
        return space.grid().isBlocked(space.cellX(x), space.cellY(y));
    }

    boolean isInSight(Tank from, Tank to) {
        int steps = (int) (from.distanceTo(to) / SIGHT_STEP);
        for (int step = 1; step < steps; step++) {
            double share = (double) step / steps;
            if (isSolid(from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()))) {
                return false;
            }
        }
        return true;
    }

    /** Pushes tanks out of each other, and then out of the walls. */
    void collide() {
        for (int i = 0; i < tanks.size(); i++) {
            for (int j = i + 1; j < tanks.size(); j++) {
                part(tanks.get(i), tanks.get(j));
            }
            tanks.get(i).body.collide(space);
        }
    }

    private static void part(Tank first, Tank second) {
        double distance = first.distanceTo(second);
        if (first.isAlive() && second.isAlive() && distance > 0 && distance < 2 * Tank.RADIUS) {
            double share = (Tank.RADIUS - distance / 2) / distance;
            double x = share * (second.x() - first.x());
            double y = share * (second.y() - first.y());
            first.body.setPosition(first.x() - x, first.y() - y);
            second.body.setPosition(second.x() + x, second.y() + y);
        }
    }
}
