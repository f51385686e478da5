package dev.wits.motion.crowd;

import dev.wits.motion.SimpleBody;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** A map with a crowd on it, watched by a referee at 60 ticks a second. */
final class Ground {
    final List<String> rows = new ArrayList<>();
    final GridSpace space;
    final Crowd crowd;
    final Referee referee;

    Ground(int width, int height, BiPredicate<Integer, Integer> isWall) {
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                row.append(isWall.test(x, y) ? '#' : '.');
            }
            rows.add(row.toString());
        }
        space = GridSpace.yDown(Grid.of(rows.toArray(String[]::new)), 1);
        crowd = new Crowd(space);
        referee = new Referee(crowd, rows, 60);
    }

    static Ground open() {
        return new Ground(64, 30, (x, y) -> false);
    }

    /** Has a wall at x from 26 to 28, with a gate at y from 14 to 16. */
    static Ground gated() {
        return new Ground(64, 30, (x, y) -> x >= 26 && x < 28 && (y < 14 || y > 15));
    }

    Unit add(double x, double y, double speed) {
        return crowd.add(new SimpleBody(x, y, 0.4, speed));
    }

    /** Adds units of speed 4, in ranks of a width. */
    List<Unit> block(double x, double y, int count, int width) {
        List<Unit> units = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int rank = i / width;
            units.add(add(x + i % width, y + rank, 4));
        }
        return units;
    }

    /** Plays until all are still, and returns what was against the rules. */
    List<String> settle() {
        referee.playUntilStill(120);
        return referee.faults();
    }
}
