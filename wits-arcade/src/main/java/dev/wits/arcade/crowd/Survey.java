package dev.wits.arcade.crowd;

import dev.wits.arcade.Dice;
import dev.wits.arcade.Level;
import dev.wits.nav.Direction;
import dev.wits.nav.DistanceField;
import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds places for gates and doors on any map. Cells are numbered {@code y * width + x}. */
final class Survey {
    /** A rectangle of cells, one cell thick, from wall to wall. */
    record Doorway(int x, int y, int width, int height) {
        int span() {
            return Math.max(width, height);
        }
    }

    private static final int MOST_DOORS = 10;
    private static final int WIDEST_DOOR = 8;
    private static final int DOOR_SPACING = 12;

    /** Each gate takes two fields, so a map with more cells than this gets only one. */
    private static final int HUGE = 1 << 22;

    final int[] openCells;

    /** Each gate's cells. */
    final List<int[]> gates = new ArrayList<>();

    final List<Doorway> doorways = new ArrayList<>();

    Survey(Level level) {
        Grid grid = level.newGrid();
        int width = grid.width();
        openCells = IntStream.range(0, width * grid.height())
                .filter(cell -> !grid.isBlocked(cell % width, cell / width))
                .toArray();
        if (openCells.length == 0) {
            throw level.problem("every cell is a wall", "give the crowd some open ground");
        }
        Dice dice = new Dice(1);
        DistanceField field = new DistanceField(grid);
        int[] mainland = mainland(field, dice);
        double radius = Math.min(grid.width(), grid.height()) / 32.0;
        int count = width * grid.height() > HUGE ? 1 : 4;
        for (int corner = 0; corner < count; corner++) {
            int center = roomyCellNear(grid, mainland, corner % 2 == 0 ? 0.125 : 0.875, corner < 2 ? 0.125 : 0.875);
            field.setGoal(center % width, center / width).fill();
            gates.add(IntStream.of(mainland)
                    .filter(cell -> field.distance(cell % width, cell / width) <= radius)
                    .toArray());
            for (int tries = 0; tries < 40 && doorways.size() < MOST_DOORS * (corner + 1) / count; tries++) {
                Doorway doorway = narrowestOnRoute(field, mainland[dice.nextInt(mainland.length)], radius);
                if (doorway != null) {
                    doorways.add(doorway);
                }
            }
        }
    }

    /** The largest of the connected areas that a few samples fall in. */
    private int[] mainland(DistanceField field, Dice dice) {
        int width = field.grid().width();
        int[] largest = {};
        for (int sample = 0; sample < 12 && largest.length <= openCells.length / 2; sample++) {
            int start = openCells[dice.nextInt(openCells.length)];
            field.setGoal(start % width, start / width).fill();
            int[] area = IntStream.of(openCells)
                    .filter(cell -> field.isReachable(cell % width, cell / width))
                    .toArray();
            largest = area.length > largest.length ? area : largest;
        }
        return largest;
    }

    private static int roomyCellNear(Grid grid, int[] cells, double across, double down) {
        int best = cells[0];
        double least = Double.POSITIVE_INFINITY;
        for (int cell : cells) {
            int x = cell % grid.width();
            int y = cell / grid.width();
            double dx = (x + 0.5) / grid.width() - across;
            double dy = (y + 0.5) / grid.height() - down;
            double score = dx * dx + dy * dy + (grid.fits(x, y, 3) ? 0 : 0.02);
            if (score < least) {
                least = score;
                best = cell;
            }
        }
        return best;
    }

    /** Walks towards a gate, so that a door is always where people pass. */
    private @Nullable Doorway narrowestOnRoute(DistanceField field, int start, double gateRadius) {
        Grid grid = field.grid();
        int x = start % grid.width();
        int y = start / grid.width();
        Doorway narrowest = null;
        while (field.distance(x, y) > gateRadius + DOOR_SPACING / 2.0) {
            Direction step = field.direction(x, y);
            if (step.dx() == 0 || step.dy() == 0) {
                Doorway across = across(grid, x, y, Math.abs(step.dy()), Math.abs(step.dx()));
                if (across.span() <= (narrowest == null ? WIDEST_DOOR : narrowest.span() - 1) && isAlone(across)) {
                    narrowest = across;
                }
            }
            x += step.dx();
            y += step.dy();
        }
        return narrowest;
    }

    private static Doorway across(Grid grid, int x, int y, int dx, int dy) {
        int before = 0;
        while (before < WIDEST_DOOR && !grid.isBlocked(x - dx * (before + 1), y - dy * (before + 1))) {
            before++;
        }
        int after = 0;
        while (after < WIDEST_DOOR && !grid.isBlocked(x + dx * (after + 1), y + dy * (after + 1))) {
            after++;
        }
        return new Doorway(x - dx * before, y - dy * before, 1 + dx * (before + after), 1 + dy * (before + after));
    }

    private boolean isAlone(Doorway doorway) {
        return doorways.stream()
                .allMatch(other -> Math.abs(other.x - doorway.x) + Math.abs(other.y - doorway.y) >= DOOR_SPACING);
    }
}
