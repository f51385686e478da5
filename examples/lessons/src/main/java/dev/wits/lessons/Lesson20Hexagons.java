package dev.wits.lessons;

import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.when;
import static dev.wits.tactics.Turns.turn;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.nav.hex.HexDistanceField;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexReachField;
import dev.wits.tactics.Turns;

/**
 * A turn-based game on hexagons. A rider with four points of movement a turn hunts a deer behind the rocks. One field says how far
 * the deer is from every cell, another which cells this turn can reach, and the rider takes the best of those.
 *
 * <pre>
 * ride: found, cost 4.00: 0,1 1,2 1,3 2,3 3,4
 * ride: found, cost 4.00: 3,4 4,4 4,3 5,3 6,4
 * ride: found, cost 4.00: 6,4 7,4 8,4 8,3 9,2
 * shoot from 9,2
 * </pre>
 */
public final class Lesson20Hexagons {
    private Lesson20Hexagons() {}

    // Odd rows are shifted half a cell to the right. A digit is a forest, which costs that much to enter.
    static final HexGrid LAND = HexGrid.of(HexLayout.ODD_ROWS, """
            . . . 3 3 . # . . .
             . . # 3 . . # . . .
            . . # # 3 . # # # .
             . . . # . . 3 . . .
            . . . . . # . . . .
            """);
    static final int DEER_X = 8;
    static final int DEER_Y = 0;

    static final class Rider {
        final HexDistanceField toDeer =
                new HexDistanceField(LAND).setGoal(DEER_X, DEER_Y).fill();
        final HexReachField reach = new HexReachField(LAND);
        int x = 0;
        int y = 1;
        boolean fed;

        boolean canShoot() {
            return LAND.distance(x, y, DEER_X, DEER_Y) <= 3 && LAND.isClear(x, y, DEER_X, DEER_Y);
        }

        void ride() {
            reach.setSource(x, y).fillWithin(4);
            for (int i = 0; i < reach.size(); i++) {
                if (toDeer.distance(reach.x(i), reach.y(i)) < toDeer.distance(x, y)) {
                    x = reach.x(i);
                    y = reach.y(i);
                }
            }
            System.out.println("ride: " + reach.routeTo(x, y));
        }

        void shoot() {
            System.out.println("shoot from " + x + "," + y);
            fed = true;
        }
    }

    static final Brain<Rider> HUNT = Brain.of(
            "hunt",
            Rider.class,
            priority(
                    when("has a clear shot", Rider::canShoot, turn("shoot", Rider::shoot)), turn("ride", Rider::ride)));

    public static void main(String[] arguments) {
        Rider rider = new Rider();
        Mind<Rider> mind = HUNT.spawn(rider, 1);
        while (!rider.fed) {
            Turns.take(mind);
        }
    }
}
