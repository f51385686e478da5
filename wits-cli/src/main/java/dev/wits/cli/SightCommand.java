package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import dev.wits.nav.GridSpace.CellVisitor;
import dev.wits.nav.Movement;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "sight", description = "Find what can be seen from cells of a map.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class SightCommand implements Callable<Integer> {
    @Parameters(paramLabel = "MAP", description = MapCommand.KINDS)
    private Path file;

    @Option(
            names = "--from",
            required = true,
            paramLabel = "X,Y",
            parameterConsumer = SeveralCells.class,
            description = "A viewer's cell, or the name of points on the map. There may be several.")
    private List<String> viewerNames;

    @Option(
            names = "--radius",
            required = true,
            paramLabel = "R",
            description = "How far a viewer sees, in cells from centre to centre, or in steps on hexagons.")
    private double radius;

    @Option(
            names = "--facing",
            paramLabel = "DEGREES",
            description = "See only a cone that points this way: 0 is right, and 90 down.")
    private @Nullable Double facing;

    @Option(
            names = "--angle",
            paramLabel = "DEGREES",
            description = "The cone's whole width, from 0 to 360. Goes with --facing.")
    private @Nullable Double angle;

    @Option(names = "--wrap", description = "Join opposite edges of the map.")
    private boolean wrap;

    @Mixin
    private MapOptions walls;

    @Mixin
    private PngOption png;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        checkNumbers();
        png.check(file, "the map itself");
        GameMap map = walls.read(file);
        walls.mentionLevel(map);
        Board board = Board.of(map, Movement.EIGHT_WAY, wrap);
        List<Cell> viewers = Cell.findAll("--from", viewerNames, map, board);
        for (Cell viewer : viewers) {
            if (board.isBlocked(viewer.x(), viewer.y())) {
                output.err()
                        .println("wits: the viewer " + viewer + " is in a wall, so it looks as if that cell were open");
            }
        }
        Board.Cone cone =
                new Board.Cone(Objects.requireNonNullElse(facing, 0.0), Objects.requireNonNullElse(angle, 360.0));
        BiConsumer<Cell, CellVisitor> look = (viewer, visitor) -> board.look(viewer, radius, cone, visitor);

        if (png.isWanted() || !output.isJson()) {
            show(new SeenCells(board, viewers, look), board);
        }
        if (output.isJson()) {
            output.json(
                    json -> json.writeObjectsProperty("views", viewers, (each, viewer) -> write(each, viewer, look)));
        }
        return Shell.DONE;
    }

    private void checkNumbers() {
        if (!(radius >= 0)) {
            throw new BadInput("--radius cannot be " + radius + "; use 0 or more cells, such as 8");
        }
        if ((facing == null) != (angle == null)) {
            throw new BadInput("--facing and --angle go together; give both, as in --facing 90 --angle 120");
        }
        if (facing != null && !Double.isFinite(facing)) {
            throw new BadInput("--facing cannot be " + facing + "; use degrees, where 0 is right and 90 down");
        }
        if (angle != null && !(angle >= 0 && angle <= 360)) {
            throw new BadInput("--angle cannot be " + angle + "; use the cone's whole width, from 0 to 360 degrees");
        }
    }

    private void show(SeenCells seen, Board board) {
        png.draw(file, board, seen.summary(), seen::draw);
        if (!output.isJson()) {
            PrintWriter out = output.out();
            boolean printed = seen.print(out);
            out.println(seen.summary() + ".");
            if (printed) {
                png.report(out);
            } else {
                png.report(out, board);
            }
        }
    }

    private static void write(Json json, Cell viewer, BiConsumer<Cell, CellVisitor> look) {
        json.writeName("from");
        writeCell(json, viewer.x(), viewer.y());
        json.writeArrayPropertyStart("cells");
        look.accept(viewer, (x, y) -> writeCell(json, x, y));
        json.writeEndArray();
    }

    private static void writeCell(Json json, int x, int y) {
        json.writeArray(new int[] {x, y}, 0, 2);
    }
}
