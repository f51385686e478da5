package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import java.awt.Rectangle;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "field", description = "Find the distance from every cell to a goal, or from a start.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class FieldCommand implements Callable<Integer> {
    @Parameters(paramLabel = "MAP", description = MapCommand.KINDS)
    private Path file;

    @Option(
            names = "--goal",
            paramLabel = "X,Y",
            parameterConsumer = SeveralCells.class,
            description = "A cell, or the name of points on the map. There may be several.")
    private List<String> goalNames = new ArrayList<>();

    @Option(
            names = "--from",
            paramLabel = "X,Y",
            parameterConsumer = SeveralCells.class,
            description = "In place of --goal: the cost of going from here to every cell.")
    private List<String> startNames = new ArrayList<>();

    @Option(names = "--within", paramLabel = "COST", description = "Leave out the cells that cost more than this.")
    private double within = Double.POSITIVE_INFINITY;

    @Mixin
    private MoveOptions moves;

    @Mixin
    private MapOptions walls;

    @Mixin
    private PngOption png;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        checkFlags();
        moves.check();
        png.check(file, "the map itself");
        GameMap map = moves.read(file, walls);
        Board board = moves.board(map);
        boolean outward = !startNames.isEmpty();
        List<Cell> ends = outward
                ? Cell.findAll("--from", startNames, map, board)
                : Cell.findAll("--goal", goalNames, map, board);
        for (Cell end : ends) {
            String obstacle = board.obstacle(end);
            if (!obstacle.isEmpty()) {
                output.err()
                        .println(
                                outward
                                        ? "wits: the start " + end + " " + obstacle + ", so no route leads from it"
                                        : "wits: the goal " + end + " " + obstacle + ", so no route leads to it");
            }
        }
        png.checkMemory(board, board.bytesFor(ends.size(), outward, within), "a field");
        Distances field = new Distances(board, within, board.distances(ends, outward, within));
        // One row at a time, since a large field as a whole would double the memory.
        Iterable<double[]> rows = () ->
                IntStream.range(0, board.height()).mapToObj(y -> row(field, y)).iterator();
        DoubleSummaryStatistics reached = new DoubleSummaryStatistics();
        rows.forEach(row -> Arrays.stream(row).filter(Double::isFinite).forEach(reached));
        double farthest = Math.max(0, reached.getMax());
        String summary = reached.getCount() + (outward ? " cells can be reached" : " cells reach a goal")
                + (Double.isFinite(within) ? " within " + Table.number(within) : "")
                + "; the farthest is " + Table.number(farthest) + " away";

        png.draw(file, board, summary, picture -> {
            picture.heat(field, farthest);
            picture.dots(ends, outward ? PngPicture.START : PngPicture.GOAL, outward ? "start" : "goal");
        });
        if (output.isJson()) {
            output.json(json -> {
                json.writeArrayPropertyStart("distances");
                rows.forEach(row -> json.writeArray(row, 0, row.length));
                json.writeEndArray();
            });
        } else {
            if (TextPicture.suits(board)) {
                print(output.out(), field, farthest);
            }
            output.out().println(summary + ".");
            png.report(output.out(), board);
        }
        return reached.getCount() > 0 ? Shell.DONE : Shell.NEGATIVE;
    }

    private static double[] row(Distances field, int y) {
        double[] row = new double[field.board().width()];
        Arrays.setAll(row, x -> field.distance(x, y));
        return row;
    }

    private void checkFlags() {
        if (goalNames.isEmpty() == startNames.isEmpty()) {
            throw new BadInput(
                    (goalNames.isEmpty() ? "a field needs --goal or --from" : "--goal and --from do not go together")
                            + "; give --goal X,Y for the cost of going to a cell, or --from X,Y for that of going from it");
        }
        if (!(within >= 0)) {
            throw new BadInput("--within cannot be " + within + "; use a cost of 0 or more");
        }
    }

    /** Spells a distance in few characters, to fit a cell. */
    static String brief(double distance) {
        return Table.number(distance < 100 ? Math.round(distance * 10) / 10.0 : Math.rint(distance));
    }

    /** Prints the distances as fully as the width allows: with a decimal, as whole numbers, or as tenths of the range. */
    private static void print(PrintWriter out, Distances field, double farthest) {
        Board board = field.board();
        TextPicture picture = new TextPicture(board);
        List<DoubleFunction<String>> spellings =
                List.of(FieldCommand::brief, distance -> Long.toString(Math.round(distance)));
        for (DoubleFunction<String> spelling : spellings) {
            String[][] cells = new String[board.height()][board.width()];
            int column = 1;
            for (int y = 0; y < board.height(); y++) {
                for (int x = 0; x < board.width(); x++) {
                    cells[y][x] = field.isReachable(x, y)
                            ? spelling.apply(field.distance(x, y))
                            : String.valueOf(picture.symbol(x, y)).replace('~', '.');
                    column = Math.max(column, cells[y][x].length());
                }
            }
            int pitch = Math.max(column + 1, TextPicture.pitch(board, column));
            if (pitch * board.width() <= TextPicture.WIDEST) {
                String wall = "#".repeat(column);
                TextPicture.printRows(
                        out,
                        board,
                        new Rectangle(board.width(), board.height()),
                        column,
                        pitch,
                        (x, y) -> cells[y][x].equals("#") ? wall : cells[y][x]);
                picture.printKey(out, ". " + field.unreached());
                return;
            }
        }
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (field.isReachable(x, y)) {
                    picture.mark(
                            new Cell(x, y),
                            Character.forDigit(Math.min(9, (int) (10 * field.distance(x, y) / farthest)), 10));
                }
            }
        }
        picture.print(out, ". " + field.unreached() + "   0 to 9 from near to far");
    }
}
