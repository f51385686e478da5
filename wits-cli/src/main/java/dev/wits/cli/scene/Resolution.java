package dev.wits.cli.scene;

import dev.wits.motion.Point;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Route;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import java.util.HashSet;
import java.util.Set;

/**
 * Chooses how finely to grid a scene's map. Routes go by the centres of cells, so a wide unit needs finer ones to use a
 * gap whose middle is the line between two.
 */
final class Resolution {
    private static final int[] FINER = {3, 5, 11};
    private static final long MOST_CELLS = 4_000_000;
    private static final double MOST_RADIUS_IN_CELLS = 50;

    private Resolution() {}

    /** Returns the coarsest space that gives a route to as many wide units as any does. */
    static GridSpace spaceFor(Scene scene) {
        Grid grid = scene.grid();
        GridSpace best = GridSpace.yDown(grid, 1);
        int least = stranded(scene, best);
        double widest =
                scene.units().stream().mapToDouble(Scene.Start::radius).max().orElse(0);
        for (int parts : FINER) {
            if (least > 0
                    && (long) grid.width() * grid.height() * parts * parts <= MOST_CELLS
                    && widest * parts <= MOST_RADIUS_IN_CELLS) {
                GridSpace finer = divided(grid, parts);
                int stranded = stranded(scene, finer);
                best = stranded < least ? finer : best;
                least = Math.min(least, stranded);
            }
        }
        return best;
    }

    /** Tries one unit of each size in each order. */
    private static int stranded(Scene scene, Space space) {
        Router router = space.router();
        int count = 0;
        for (Scene.Group group : scene.groups()) {
            Point to = group.to();
            Set<Double> tried = new HashSet<>();
            for (Scene.Start unit : group.units()) {
                if (to != null && unit.radius() > 0.5 && tried.add(unit.radius())) {
                    long from = space.nearestPlace(unit.x(), unit.y(), unit.radius());
                    long goal = space.nearestPlace(to.x(), to.y(), unit.radius());
                    count += isJoined(space, router, from, goal, unit.radius()) ? 0 : 1;
                }
            }
        }
        return count;
    }

    private static boolean isJoined(Space space, Router router, long from, long to, double radius) {
        return from != Space.NOWHERE
                && to != Space.NOWHERE
                && router.find(
                                space.placeX(from),
                                space.placeY(from),
                                space.placeX(to),
                                space.placeY(to),
                                radius,
                                false,
                                (x, y) -> {})
                        == Route.Reason.REACHED;
    }

    private static GridSpace divided(Grid grid, int parts) {
        Grid fine = new Grid(grid.width() * parts, grid.height() * parts);
        for (int y = 0; y < fine.height(); y++) {
            for (int x = 0; x < fine.width(); x++) {
                fine.setBlocked(x, y, grid.isBlocked(x / parts, y / parts));
            }
        }
        return GridSpace.yDown(fine, 1.0 / parts);
    }
}
