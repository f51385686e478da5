package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.Grid;
import dev.wits.nav.Momentum;
import dev.wits.nav.Route;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "path", description = "Find the best route between two places.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class PathCommand implements Callable<Integer> {
    @Parameters(paramLabel = "MAP", description = MapCommand.KINDS + " Or a navigation mesh.")
    private Path file;

    @Option(
            names = "--from",
            required = true,
            paramLabel = "X,Y",
            description = "The start: a cell, or the name of a point on the map. On a mesh, X,Y or X,Y,Z with Y up.")
    private String from;

    @Option(names = "--to", required = true, paramLabel = "X,Y", description = "The goal, likewise.")
    private String to;

    @Option(names = "--smooth", description = "Go in straight lines at any angle.")
    private boolean smooth;

    @Option(names = "--taut", description = "Find the shortest route at any angle, turning at the corners of walls.")
    private boolean taut;

    @Option(names = "--nearest", description = "If the goal is out of reach, go as near to it as possible.")
    private boolean nearest;

    @Option(names = "--landmarks", description = "Prepare landmarks first, as a game may for a map with costs.")
    private boolean landmarks;

    @Option(
            names = "--accel",
            paramLabel = "A",
            description = "Find the quickest route from rest, at A cells a second squared.")
    private @Nullable Double acceleration;

    @Option(names = "--top-speed", paramLabel = "V", description = "In cells a second. Goes with --accel.")
    private @Nullable Double topSpeed;

    @Mixin
    private MoveOptions moves;

    @Mixin
    private MapOptions walls;

    @Mixin
    private PngOption png;

    @Mixin
    private Output output;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() {
        if (MeshInput.isMesh(file)) {
            return new MeshCommands(file, command, png, output).path(from, to, nearest);
        }
        if (taut) {
            TautPath.checkFlags(command);
        }
        moves.check();
        moves.refuseDiagonalCostIf(smooth, "--smooth, which measures true lengths");
        moves.refuseDiagonalCostIf(acceleration != null, "--accel, which measures true lengths");
        Board.Search search = new Board.Search(smooth, nearest, landmarks, momentum());
        png.check(file, "the map itself");
        GameMap map = moves.read(file, walls);
        Board board = moves.board(map);
        Cell start = one("--from", from, map, board);
        Cell goal = one("--to", to, map, board);
        if (taut) {
            return new TautPath(file, png, output).run(map, board, start, goal, nearest);
        }
        png.checkMemory(board, board.bytesFor(search), "a search");
        Board.Way route = board.find(start, goal, search);
        String summary = summary(route, board, start, goal);

        png.draw(file, board, summary, picture -> {
            picture.terrain();
            if (!route.points().isEmpty()) {
                if (smooth) {
                    Board.Search inSteps = new Board.Search(false, nearest, landmarks, search.momentum());
                    picture.line(board.find(start, goal, inSteps).points(), PngPicture.STEPS, 0.7, "steps");
                }
                picture.line(route.points(), PngPicture.ROUTE, 1, "route");
            }
            picture.dots(List.of(start), PngPicture.START, "start");
            picture.dots(List.of(goal), PngPicture.GOAL, "goal");
        });
        if (output.isJson()) {
            output.json(json -> write(json, route, board));
        } else {
            PrintWriter out = output.out();
            if (TextPicture.suits(board)) {
                print(out, board, route.points(), start, goal);
            }
            out.println(Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".");
            if (route.points().isEmpty() && !nearest && route.reason() != Route.Reason.START_BLOCKED) {
                out.println("--nearest goes as near as possible.");
            }
            png.report(out, board);
        }
        return route.status() == Route.Status.FOUND ? Shell.DONE : Shell.NEGATIVE;
    }

    /** Roughly the memory that a finder takes. */
    static double bytesFor(Grid grid) {
        return 9.0 * grid.width() * grid.height();
    }

    /** The same, with what it takes to prepare landmarks if they are wanted. */
    static double bytesFor(Grid grid, boolean landmarks) {
        return bytesFor(grid) + (landmarks ? 51.0 * grid.width() * grid.height() : 0);
    }

    private @Nullable Momentum momentum() {
        if (acceleration != null && topSpeed != null) {
            return Momentum.of(acceleration, topSpeed);
        }
        if (acceleration != null || topSpeed != null) {
            throw new BadInput("--accel and --top-speed go together; give both, as in --accel 2 --top-speed 5");
        }
        return null;
    }

    private static Cell one(String option, String value, GameMap map, Board board) {
        List<Cell> cells = Cell.find(option, value, map, board);
        if (cells.size() > 1) {
            throw new BadInput(option + " " + Wording.quote(value) + " names " + cells.size()
                    + " cells; choose one, such as " + cells.get(0));
        }
        return cells.get(0);
    }

    private String summary(Board.Way route, Board board, Cell start, Cell goal) {
        String why = switch (route.reason()) {
            case REACHED -> "";
            case START_BLOCKED -> "the start " + start + " " + board.obstacle(start);
            case GOAL_BLOCKED -> "the goal " + goal + " " + board.obstacle(goal);
            case SEARCH_LIMIT -> "the search met its size limit";
            default -> goal + " cannot be reached from " + start;
        };
        if (route.points().isEmpty()) {
            return "no route: " + why;
        }
        int last = route.points().size() - 1;
        return (route.status() == Route.Status.FOUND ? "route" : "partial route") + " from " + start + " to "
                + board.wrap(route.points().get(last))
                + ", cost " + Table.number(route.cost())
                + (acceleration == null ? "" : ", " + Table.number(route.seconds()) + " seconds")
                + ", " + last + (smooth ? " line" : " step") + (last == 1 ? "" : "s")
                + (why.isEmpty() ? "" : "; " + why);
    }

    private void write(Json json, Board.Way route, Board board) {
        json.writeStringProperty("status", route.status().name().toLowerCase(Locale.ROOT));
        json.writeStringProperty("reason", route.reason().name().toLowerCase(Locale.ROOT));
        json.writeNumberProperty("cost", route.cost());
        if (acceleration != null) {
            json.writeNumberProperty("seconds", route.seconds());
        }
        json.writeArrayPropertyStart("points");
        route.points().stream().map(board::wrap).forEach(cell -> json.writeArray(new int[] {cell.x(), cell.y()}, 0, 2));
        json.writeEndArray();
    }

    private void print(PrintWriter out, Board board, List<Cell> points, Cell start, Cell goal) {
        TextPicture picture = new TextPicture(board);
        for (int i = 1; i < points.size(); i++) {
            List<Cell> leg = board.line(points.get(i - 1), points.get(i));
            for (int step = 1; step < leg.size(); step++) {
                picture.mark(board.wrap(leg.get(step)), smooth && step == leg.size() - 1 ? 'O' : '*');
            }
        }
        picture.mark(start, 'S');
        picture.mark(goal, 'G');
        picture.print(
                out,
                (board.hasCosts() ? "~ has a cost   " : "") + "S start   G goal   * route"
                        + (smooth ? "   O turn" : ""));
    }
}
