package dev.wits.lessons;

import dev.wits.nav.DistanceField;
import dev.wits.nav.Grid;
import dev.wits.nav.Movement;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;

/**
 * A finder gives one agent a route. A distance field gives every agent the way to one goal.
 *
 * <pre>
 * turn at 0,0
 * turn at 3,2
 * turn at 4,2
 * turn at 5,0
 * 9 8 7 # 1 0
 * 8 7 6 # 2 1
 * 7 6 5 4 3 2
 * </pre>
 */
public final class Lesson10Routes {
    private Lesson10Routes() {}

    public static void main(String[] arguments) {
        Grid grid = Grid.of("...#..", "...#..", "......");

        Route route = new PathFinder(grid).setSmooth(true).find(0, 0, 5, 0);
        for (int i = 0; i < route.size(); i++) {
            System.out.println("turn at " + route.x(i) + "," + route.y(i));
        }

        DistanceField field =
                new DistanceField(grid, Movement.FOUR_WAY).setGoal(5, 0).fill();
        for (int y = 0; y < grid.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < grid.width(); x++) {
                row.append(grid.isBlocked(x, y) ? "#" : String.valueOf((int) field.distance(x, y)))
                        .append(' ');
            }
            System.out.println(row.toString().trim());
        }
    }
}
