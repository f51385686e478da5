package dev.wits.arcade.aiman;

import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import java.util.Arrays;
import java.util.List;

/** Draws the walls and the food. A cell is one unit wide, with its centre on whole coordinates. */
final class MazeArt {
    static final int GROUND = 0xFF070A14;

    private record Palette(int edge, int body) {}

    /** Each level has its own colours. */
    private static final List<Palette> PALETTES = List.of(
            new Palette(0xFF6C7BFF, 0xFF171C4A),
            new Palette(0xFF25B9A4, 0xFF0B2E35),
            new Palette(0xFFC065E8, 0xFF2C1440),
            new Palette(0xFFE8894A, 0xFF38200F));

    private static final Palette FLASH = new Palette(0xFFFFFFFF, 0xFF39426E);
    private static final int PELLET = 0xFFF3E3BE;
    private static final int PILL_COLOR = 0xFFB8FF6A;
    private static final double CORNER = 0.38;
    private static final Style PILL = Style.fill(PILL_COLOR).glowing(0.6);
    private static final Style DOOR = Style.stroke(0xFFFF9ECF, 0.1);

    private MazeArt() {}

    static void walls(Canvas canvas, Maze maze, int level, boolean flashing) {
        int look = flashing ? -1 : level % PALETTES.size();
        canvas.cached("walls", look, layer -> {
            Palette palette = flashing ? FLASH : PALETTES.get(look);
            for (int door : maze.doors) {
                boolean upright = maze.isWall(maze.x(door), maze.y(door) - 1);
                layer.at(maze.x(door), maze.y(door), upright ? Math.PI / 2 : 0, c -> c.line(-0.7, 0, 0.7, 0, DOOR));
            }
            // The same strokes, each narrower than the last, leave a halo, a bright rim and a dark body.
            strokes(layer, maze, Style.stroke(palette.body, 0.76));
            strokes(layer, maze, Style.stroke(palette.edge, 0.62));
            strokes(layer, maze, Style.stroke(palette.body, 0.46));
            Style solid = Style.fill(palette.body);
            for (int y = 0; y < maze.height; y++) {
                for (int x = 0; x < maze.width; x++) {
                    if (maze.isWall(x, y)
                            && maze.isWall(x + 1, y)
                            && maze.isWall(x, y + 1)
                            && maze.isWall(x + 1, y + 1)) {
                        layer.rect(x - 0.1, y - 0.1, 1.2, 1.2, solid);
                    }
                }
            }
        });
    }

    /** Joins the centres of each unbroken row and column of walls. */
    private static void strokes(Canvas canvas, Maze maze, Style style) {
        for (int y = 0; y < maze.height; y++) {
            for (int x = 0; x < maze.width; x++) {
                if (!maze.isWall(x, y)) {
                    continue;
                }
                int across = maze.isWall(x - 1, y) ? 0 : run(maze, x, y, 1, 0);
                int down = maze.isWall(x, y - 1) ? 0 : run(maze, x, y, 0, 1);
                if (across > 1 || (across == 1 && down == 1)) {
                    canvas.line(x - 0.01, y, x + across - 1, y, style);
                }
                if (down > 1) {
                    canvas.line(x, y, x, y + down - 1, style);
                }
            }
        }
    }

    private static int run(Maze maze, int x, int y, int dx, int dy) {
        int length = 0;
        while (maze.isWall(x + length * dx, y + length * dy)) {
            length++;
        }
        return length;
    }

    static void pellets(Canvas canvas, Board board, int level) {
        Maze maze = board.maze;
        int[] pellets =
                Arrays.stream(maze.pellets).filter(board.food::hasPellet).toArray();
        canvas.cached(
                "pellets",
                (long) level * Maze.MAX_CELLS + pellets.length,
                layer -> layer.dots(
                        pellets.length, i -> maze.x(pellets[i]), i -> maze.y(pellets[i]), i -> 0.11, i -> PELLET));
    }

    /** Leaves the middle of each cell free for a number. */
    static void foodInCorners(Canvas canvas, Board board, int level) {
        Maze maze = board.maze;
        Food food = board.food;
        int[] cells = Arrays.stream(maze.floor)
                .filter(cell -> food.hasPellet(cell) || food.hasPill(cell))
                .toArray();
        canvas.cached(
                "food in corners",
                (long) level * Maze.MAX_CELLS + cells.length,
                layer -> layer.dots(
                        cells.length,
                        i -> maze.x(cells[i]) + CORNER,
                        i -> maze.y(cells[i]) - CORNER,
                        i -> food.hasPill(cells[i]) ? 0.17 : 0.08,
                        i -> food.hasPill(cells[i]) ? PILL_COLOR : PELLET));
    }

    static void pills(Canvas canvas, Board board, int clock) {
        Maze maze = board.maze;
        double size = 0.34 + 0.05 * Math.sin(clock / 8.0);
        for (int cell : maze.pills) {
            if (board.food.hasPill(cell)) {
                double x = maze.x(cell);
                double y = maze.y(cell);
                canvas.polygon(new double[] {x, y - size, x + size * 0.8, y, x, y + size, x - size * 0.8, y}, PILL);
            }
        }
    }
}
