package dev.wits.arcade.cover;

import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.LineOfSight;
import dev.wits.nav.Movement;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The walls, the hiding places, and which cells the sentry can see. One world unit is one cell. */
final class Yard {
    /** {@code H} is a skip to hide in, and {@code P} one of the sentry's posts. */
    private static final List<String> ROWS = List.of(
            "..............................",
            ".H.......###.......##.......H.",
            "..####...###.H.....##..####...",
            "..####.................####...",
            "..####..######..#####..####...",
            "..............................",
            ".....#..................#.....",
            ".##..#.........P........#..##.",
            ".##..#...##.........##..#..##.",
            ".....#...##.........##........",
            "..............................",
            "..H.#.........##.........#....",
            "....#...P.....##.....P...#.H..",
            "....#....................#....",
            "..............................",
            ".....#...##.........##..#.....",
            ".##..#...##.........##..#..##.",
            ".##..#........P.........#..##.",
            "........................#.....",
            "..............................",
            "..####..#####..######..####...",
            "..####.................####...",
            "..####...##.....H.###..####...",
            ".H.......##.......###.......H.",
            "..............................");

    static final int WIDTH = ROWS.get(0).length();
    static final int HEIGHT = ROWS.size();
    static final List<Cell> SKIPS = marked('H');
    static final List<Cell> POSTS = marked('P');

    private static final double SIGHT_RANGE = 16;
    private static final Movement WITH_ELBOW_ROOM = Movement.EIGHT_WAY.withRadius(0.45);

    final Grid walls = Grid.of(String.join("\n", ROWS).replaceAll("[HP]", "."));
    final GridSpace space = GridSpace.yDown(walls, 1);

    /** The same walls, where a step in the sentry's sight costs more. */
    private final Grid danger = walls.copy();

    private final PathFinder dangerFinder = new PathFinder(danger, WITH_ELBOW_ROOM).setSmooth(true);
    private final List<Cell> open = cells(cell -> !walls.isBlocked(cell.x(), cell.y()));

    /** Where the sentry looks from. */
    Cell eye = POSTS.get(0);

    boolean isSeen(Cell cell) {
        return cell.distanceTo(eye) <= SIGHT_RANGE && LineOfSight.isClear(walls, eye.x(), eye.y(), cell.x(), cell.y());
    }

    /** Out of sight, with a wall to lean on or a skip to climb into, and still hidden after a step to any side. */
    boolean isCover(Cell cell) {
        boolean sheltered = SKIPS.contains(cell);
        for (Cell side : List.of(
                new Cell(cell.x() - 1, cell.y()),
                new Cell(cell.x() + 1, cell.y()),
                new Cell(cell.x(), cell.y() - 1),
                new Cell(cell.x(), cell.y() + 1))) {
            if (isSeen(side)) {
                return false;
            }
            sheltered |= walls.contains(side.x(), side.y()) && walls.isBlocked(side.x(), side.y());
        }
        return sheltered && !isSeen(cell);
    }

    /** The open cell with the lowest score. */
    Cell best(ToDoubleFunction<Cell> score) {
        Cell best = open.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (Cell cell : open) {
            double value = score.applyAsDouble(cell);
            if (value < least) {
                least = value;
                best = cell;
            }
        }
        return best;
    }

    /** The cheapest route when a step in sight costs {@code caution} steps extra. At 0 it is the shortest route. */
    Route route(Cell from, Cell to, double caution) {
        for (Cell cell : open) {
            danger.setCost(cell.x(), cell.y(), isSeen(cell) ? 1 + caution : 1);
        }
        return dangerFinder.find(from.x(), from.y(), to.x(), to.y());
    }

    private static List<Cell> marked(char symbol) {
        return cells(cell -> ROWS.get(cell.y()).charAt(cell.x()) == symbol);
    }

    private static List<Cell> cells(Predicate<Cell> wanted) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .mapToObj(index -> new Cell(index % WIDTH, index / WIDTH))
                .filter(wanted)
                .toList();
    }
}
