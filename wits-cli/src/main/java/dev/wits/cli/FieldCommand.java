package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import dev.wits.nav.DistanceField;
import dev.wits.nav.Grid;
import dev.wits.nav.Movement;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Stack;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "field", description = "Find the distance from every cell to the nearest goal.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class FieldCommand implements Callable<Integer> {
    @Parameters(paramLabel = "MAP", description = MapCommand.KINDS)
    private Path file;

    @Option(
            names = "--goal",
            required = true,
            paramLabel = "X,Y",
            parameterConsumer = Goals.class,
            description = "A cell, or the name of points on the map. There may be several.")
    private List<String> goalNames;

    @Mixin
    private MoveOptions moves;

    @Mixin
    private MapOptions walls;

    @Mixin
    private PngOption png;

    @Mixin
    private Output output;

    /** Takes one value, and then any cells that follow it, so that the map may still come after the goals. */
    static final class Goals implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // Picocli hands over a Stack.
        public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
            if (words.isEmpty() || words.peek().startsWith("--")) {
                throw new BadInput("--goal has no value; write it as --goal 3,4");
            }
            List<String> given = option.getValue();
            List<String> goals = given == null ? new ArrayList<>() : new ArrayList<>(given);
            do {
                goals.add(words.pop());
            } while (!words.isEmpty() && Cell.isPair(words.peek()));
            option.setValue(goals);
        }
    }

    @Override
    public Integer call() throws IOException {
        Movement movement = moves.movement();
        GameMap map = moves.read(file, walls);
        Grid grid = map.grid();
        List<Cell> goals = goalNames.stream()
                .flatMap(name -> Cell.find("--goal", name, map).stream())
                .toList();
        DistanceField field = new DistanceField(grid, movement);
        for (Cell goal : goals) {
            field.addGoal(goal.x(), goal.y());
            String obstacle = moves.obstacle(grid, goal);
            if (!obstacle.isEmpty()) {
                output.err().println("wits: the goal " + goal + " " + obstacle + ", so no route leads to it");
            }
        }
        field.fill();
        // One row at a time, since a large field as a whole would double the memory.
        Iterable<double[]> rows = () ->
                IntStream.range(0, grid.height()).mapToObj(y -> row(field, y)).iterator();
        DoubleSummaryStatistics reached = new DoubleSummaryStatistics();
        rows.forEach(row -> Arrays.stream(row).filter(Double::isFinite).forEach(reached));
        double farthest = Math.max(0, reached.getMax());
        String summary =
                reached.getCount() + " cells reach a goal; the farthest is " + Table.number(farthest) + " away";

        png.draw(file, grid, movement.radius(), summary, picture -> {
            picture.heat(field, farthest);
            picture.dots(goals, PngPicture.GOAL, "goal");
        });
        if (output.isJson()) {
            output.json(json -> {
                json.writeArrayPropertyStart("distances");
                rows.forEach(row -> json.writeArray(row, 0, row.length));
                json.writeEndArray();
            });
        } else {
            if (TextPicture.suits(grid)) {
                print(output.out(), field, farthest);
            }
            output.out().println(summary + ".");
            png.report(output.out(), grid);
        }
        return reached.getCount() > 0 ? Shell.DONE : Shell.NEGATIVE;
    }

    private static double[] row(DistanceField field, int y) {
        double[] row = new double[field.grid().width()];
        Arrays.setAll(row, x -> field.distance(x, y));
        return row;
    }

    /** Spells a distance in few characters, to fit a cell. */
    static String brief(double distance) {
        return Table.number(distance < 100 ? Math.round(distance * 10) / 10.0 : Math.rint(distance));
    }

    /** Prints the distances as fully as the width allows: with a decimal, as whole numbers, or as tenths of the range. */
    private static void print(PrintWriter out, DistanceField field, double farthest) {
        Grid grid = field.grid();
        TextPicture picture = new TextPicture(grid, field.movement().radius());
        List<DoubleFunction<String>> spellings =
                List.of(FieldCommand::brief, distance -> Long.toString(Math.round(distance)));
        for (DoubleFunction<String> spelling : spellings) {
            String[][] cells = new String[grid.height()][grid.width()];
            int column = 1;
            for (int y = 0; y < grid.height(); y++) {
                for (int x = 0; x < grid.width(); x++) {
                    cells[y][x] = field.isReachable(x, y)
                            ? spelling.apply(field.distance(x, y))
                            : String.valueOf(picture.symbol(x, y)).replace('~', '.');
                    column = Math.max(column, cells[y][x].length());
                }
            }
            if ((column + 1) * grid.width() <= TextPicture.WIDEST) {
                for (String[] row : cells) {
                    StringJoiner line = new StringJoiner(" ");
                    for (String cell : row) {
                        line.add(cell.equals("#") ? cell.repeat(column) : " ".repeat(column - cell.length()) + cell);
                    }
                    out.println(line);
                }
                picture.printKey(out, ". no route");
                return;
            }
        }
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (field.isReachable(x, y)) {
                    picture.mark(
                            new Cell(x, y),
                            Character.forDigit(Math.min(9, (int) (10 * field.distance(x, y) / farthest)), 10));
                }
            }
        }
        picture.print(out, ". no route   0 to 9 from near to far");
    }
}
