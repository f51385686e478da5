package dev.wits.arcade.aiman;

import dev.wits.arcade.Cast;
import dev.wits.arcade.World;
import dev.wits.arcade.aiman.Aim.Purpose;
import dev.wits.arcade.aiman.Match.Stage;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Painter;
import dev.wits.inspector.Style;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Composes one frame of AI-Man. Nothing here affects play. */
final class Picture {
    static final String TARGETS = "Targets";
    static final String ROUTES = "Routes";
    static final String FIELD = "Field";

    private static final double MARGIN = 0.8;
    private static final int POINTS_TICKS = World.TICKS_PER_SECOND;
    private static final int MOST_GHOSTS_ANNOTATED = 12;
    private static final int MOST_CELLS_SHADED = 10_000;
    private static final int WHITE = 0xFFF6F8FF;

    private record Points(int points, double x, double y, int shownAt) {}

    private final Board board;
    private final Maze maze;
    private final Match match;
    private final List<Mind<Ghost>> ghosts;
    private final Mind<Autopilot> autopilot;
    private final Cast cast;
    private final Deque<Points> points = new ArrayDeque<>();
    private int clock;

    Picture(Board board, Match match, List<Mind<Ghost>> ghosts, Mind<Autopilot> autopilot, Cast cast) {
        this.board = board;
        this.maze = board.maze;
        this.match = match;
        this.ghosts = ghosts;
        this.autopilot = autopilot;
        this.cast = cast;
    }

    void tick() {
        clock++;
        if (!points.isEmpty() && clock - points.getFirst().shownAt >= POINTS_TICKS) {
            points.removeFirst();
        }
    }

    void showPoints(int value, Ghost eaten) {
        points.addLast(new Points(value, x(eaten.body), y(eaten.body), clock));
    }

    void draw(Canvas canvas) {
        canvas.view(-MARGIN, -MARGIN, maze.width - 1 + 2 * MARGIN, maze.height - 1 + 2 * MARGIN, MazeArt.GROUND);
        boolean playing = match.stage == Stage.PLAYING || match.stage == Stage.CAUGHT;
        boolean cleared = match.stage == Stage.CLEARED;
        MazeArt.walls(canvas, maze, match.levels - (cleared ? 1 : 0), cleared && match.ticksInStage / 23 % 2 == 0);
        MazeArt.pellets(canvas, board, match.levels);
        MazeArt.pills(canvas, board, clock);
        if (playing) {
            canvas.overlay(
                    FIELD, layer -> ghosts.forEach(mind -> layer.whenSelected(mind, c -> field(c, mind.agent()))));
        }
        if (playing) {
            canvas.overlay(ROUTES, layer -> annotate(layer, this::route));
            canvas.overlay(TARGETS, layer -> annotate(layer, this::target));
        }
        for (Mind<Ghost> mind : ghosts) {
            Ghost ghost = mind.agent();
            sprite(canvas, ghost.body, c -> Sprites.ghost(c, ghost, clock));
            canvas.agent(mind, x(ghost.body), y(ghost.body), 0.8);
        }
        sprite(canvas, board.player.body, this::player);
        canvas.agent(autopilot, x(board.player.body), y(board.player.body), 0.8);
        if (playing) {
            canvas.overlay(TARGETS, layer -> annotate(layer, this::label));
        }
        for (Points shown : points) {
            double age = (double) (clock - shown.shownAt) / POINTS_TICKS;
            Style style = Style.fill(WHITE).bold().outlined(MazeArt.GROUND, 0.2).faded(2 - 2 * age);
            canvas.text("+" + shown.points, shown.x, shown.y - age, 0.8, style);
        }
        banner(canvas);
    }

    private interface Annotation {
        void draw(Canvas canvas, Mind<Ghost> mind, Aim aim);
    }

    /** Annotates every ghost, or in a crowd only the selected one. */
    private void annotate(Canvas canvas, Annotation annotation) {
        for (Mind<Ghost> mind : ghosts) {
            Aim aim = mind.agent().aim();
            if (aim != null && ghosts.size() <= MOST_GHOSTS_ANNOTATED) {
                annotation.draw(canvas, mind, aim);
            } else if (aim != null) {
                canvas.whenSelected(mind, layer -> annotation.draw(layer, mind, aim));
            }
        }
    }

    private void field(Canvas canvas, Ghost ghost) {
        Aim aim = ghost.aim();
        if (aim != null && maze.width * maze.height <= MOST_CELLS_SHADED) {
            Distances field = ghost.field(aim);
            boolean fleeing = aim.purpose() == Purpose.EVADE;
            long version = 4L * aim.cell() + (fleeing ? 2 : 0) + (ghost.isOut() ? 1 : 0);
            Canvas.CellValues steps = (x, y) -> field.at(y * maze.width + x);
            canvas.cached("field " + ghost.number, version, layer -> {
                // The numbers go where the food was drawn, so that is blanked and drawn again beside them.
                layer.cells(
                        -0.5,
                        -0.5,
                        1,
                        maze.width,
                        maze.height,
                        (x, y) -> Double.isFinite(steps.at(x, y)) ? MazeArt.GROUND : 0);
                layer.heat(-0.5, -0.5, 1, maze.width, maze.height, steps, 0.8, !fleeing);
            });
            MazeArt.foodInCorners(canvas, board, match.levels);
        }
    }

    private void route(Canvas canvas, Mind<Ghost> mind, Aim aim) {
        Ghost ghost = mind.agent();
        Style style = Style.stroke(Sprites.color(ghost), 0.11).faded(0.85);
        // Each character has its own lane, so that routes along one corridor all show.
        double lane = (ghost.kind() - 1.5) * 0.15;
        List<Integer> cells = ghost.route();
        for (int start = 0, end = 1; end <= cells.size(); end++) {
            if (end == cells.size() || isTunnel(cells.get(end - 1), cells.get(end))) {
                double[] line = new double[2 * (end - start)];
                for (int i = start; i < end; i++) {
                    line[2 * (i - start)] = maze.x(cells.get(i)) + lane;
                    line[2 * (i - start) + 1] = maze.y(cells.get(i)) + lane;
                }
                canvas.polyline(line, style);
                start = end;
            }
        }
    }

    private boolean isTunnel(int from, int to) {
        return Math.abs(maze.x(from) - maze.x(to)) + Math.abs(maze.y(from) - maze.y(to)) > 1;
    }

    /** Puts a sight on the target. Each character's is turned differently, so that two on one cell both show. */
    private void target(Canvas canvas, Mind<Ghost> mind, Aim aim) {
        Ghost ghost = mind.agent();
        int cell = aim.cell();
        if (aim.purpose() == Purpose.EVADE) {
            List<Integer> route = ghost.route();
            cell = route.get(route.size() - 1);
        }
        Style style = Style.stroke(Sprites.color(ghost), 0.09);
        double radius = 0.42 + 0.06 * ghost.kind();
        canvas.at(maze.x(cell), maze.y(cell), clock / 30.0 + ghost.kind() * Math.PI / 8, sight -> {
            for (int quarter = 0; quarter < 4; quarter++) {
                sight.arc(0, 0, radius, quarter * Math.PI / 2, quarter * Math.PI / 2 + 0.8, style);
            }
        });
    }

    /** Says what a ghost is doing, and with which brain if they differ. It yields to the label of a ghost beside it. */
    private void label(Canvas canvas, Mind<Ghost> mind, Aim aim) {
        Ghost ghost = mind.agent();
        String text = cast.brainName().isEmpty() ? Cast.brief(cast.brainName(mind)) + ": " + aim : aim.toString();
        double halfWidth = text.length() * 0.15;
        int crowding = 0;
        for (Ghost other : board.ghosts.subList(0, ghosts.size() <= MOST_GHOSTS_ANNOTATED ? ghost.number : 0)) {
            boolean close = Math.abs(x(other.body) - x(ghost.body)) < 2 * halfWidth + 0.6
                    && Math.abs(y(other.body) - y(ghost.body)) < 0.6;
            crowding += close ? 1 : 0;
        }
        if (crowding < 2 && !ghost.isWaiting()) {
            double x = Math.max(halfWidth - 0.5, Math.min(maze.width - 0.5 - halfWidth, x(ghost.body)));
            Style style = Style.fill(Sprites.color(ghost)).bold().outlined(MazeArt.GROUND, 0.22);
            canvas.text(text, x, y(ghost.body) + (crowding == 0 ? -1.15 : 0.95), 0.54, style);
        }
    }

    private void player(Canvas canvas) {
        Body body = board.player.body;
        if (match.stage == Stage.CAUGHT || match.stage == Stage.OVER) {
            Sprites.burst(canvas, match.stage == Stage.OVER ? 1 : match.pauseProgress());
        } else {
            double bite = Math.abs(Math.sin(Math.PI * (x(body) + y(body)) / 2));
            Sprites.player(canvas, body.heading(), bite, board.pillTicks > 0);
        }
    }

    /** Draws a sprite, and in a tunnel draws it at both ends. */
    private void sprite(Canvas canvas, Body body, Painter painter) {
        double x = x(body);
        double y = y(body);
        canvas.at(x, y, 0, painter);
        int acrossX = x < 0 ? maze.width : x > maze.width - 1 ? -maze.width : 0;
        int acrossY = y < 0 ? maze.height : y > maze.height - 1 ? -maze.height : 0;
        if (acrossX != 0 || acrossY != 0) {
            canvas.at(x + acrossX, y + acrossY, 0, painter);
        }
    }

    private void banner(Canvas canvas) {
        String text = switch (match.stage) {
            case READY -> "Level " + (match.levels + 1) + ": get ready";
            case CLEARED -> "Level cleared";
            case OVER -> "Game over";
            case PLAYING, CAUGHT -> "";
        };
        if (!text.isEmpty()) {
            double size = Math.min(maze.width / 24.0, maze.height / 6.0);
            double x = (maze.width - 1) / 2.0;
            double y = (maze.height - 1) * 0.22;
            Style panel = Style.fill(0xF0070A14).outlined(Sprites.PLAYER_COLOR, size / 16);
            canvas.roundedRect(x - 6.5 * size, y - 1.1 * size, 13 * size, 2.2 * size, 0.6 * size, panel);
            canvas.text(text, x, y, size, Style.fill(WHITE).bold());
        }
    }

    private static double x(Body body) {
        return (double) body.x() / Body.CELL;
    }

    private static double y(Body body) {
        return (double) body.y() / Body.CELL;
    }
}
