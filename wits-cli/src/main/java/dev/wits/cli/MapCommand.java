package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import dev.wits.formats.map.LevelObject;
import dev.wits.formats.map.Stagger;
import dev.wits.formats.wording.Wording;
import dev.wits.motion.Point;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "map", description = "Show how a map was read: its walls, layers and points.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class MapCommand implements Callable<Integer> {
    static final String KINDS = "A text maze, Moving AI .map, PNG mask, Tiled .tmx, .tmj or .json, or LDtk .ldtk.";
    private static final int NAMES_SHOWN = 30;
    private static final int CELLS_SHOWN = 6;

    @Parameters(paramLabel = "MAP", description = KINDS + " Or a navigation mesh.")
    private Path file;

    @Mixin
    private MapOptions walls;

    @Mixin
    private PngOption png;

    @Mixin
    private Output output;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        if (MeshInput.isMesh(file)) {
            return new MeshCommands(file, command, png, output).map();
        }
        GameMap map = walls.read(file);
        Board board = Board.toShow(map);
        int blocked = countBlocked(board);
        String summary =
                board.width() + " by " + board.height() + " " + board.cellsName() + ", " + blocked + " blocked";
        png.draw(file, board, summary, picture -> draw(picture, map, board));
        if (output.isJson()) {
            output.json(json -> write(json, map, board, blocked));
        } else {
            print(map, board, summary);
        }
        return Shell.DONE;
    }

    private static void draw(PngPicture picture, GameMap map, Board board) {
        picture.terrain();
        Map<String, List<Cell>> points = pointsByName(map, board);
        points.replaceAll(
                (name, cells) -> cells.stream().filter(board::contains).toList());
        points.values().removeIf(List::isEmpty);
        if (!points.isEmpty()) {
            picture.dots(points.values().stream().flatMap(List::stream).toList(), PngPicture.ROUTE, "point");
            points.entrySet().stream()
                    .limit(NAMES_SHOWN)
                    .forEach(point -> picture.label(point.getValue().get(0), point.getKey()));
        }
    }

    private static int countBlocked(Board board) {
        int blocked = 0;
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                blocked += board.isBlocked(x, y) ? 1 : 0;
            }
        }
        return blocked;
    }

    private static void write(Json json, GameMap map, Board board, int blocked) {
        json.writeNumberProperty("width", board.width());
        json.writeNumberProperty("height", board.height());
        HexLayout layout = board.layout();
        if (layout != null) {
            json.writeStringProperty("orientation", map.stagger().isPresent() ? "staggered" : "hexagonal");
            json.writeStringProperty("layout", layout.name().toLowerCase(Locale.ROOT));
        }
        if (!map.levels().isEmpty()) {
            json.writeStringProperty("level", map.level());
            json.writeStringsProperty("levels", map.levels());
        }
        json.writeNumberProperty("blocked", blocked);
        json.writeStringProperty("walls", map.wallRule().isEmpty() ? null : map.wallRule());
        json.writeName("origin").writeArray(new int[] {map.originX(), map.originY()}, 0, 2);
        Map<Boolean, List<GameMap.Layer>> layers =
                map.layers().stream().collect(Collectors.partitioningBy(GameMap.Layer::hasTiles));
        json.writeObjectsProperty("layers", layers.getOrDefault(true, List.of()), MapCommand::writeLayer);
        json.writeObjectsProperty("objectLayers", layers.getOrDefault(false, List.of()), MapCommand::writeLayer);
        json.writeObjectsProperty(
                "points", map.points(), (each, point) -> writePoint(each, point, board.cellOf(point)));
        Function<LevelObject, List<Point>> corners = cornersOn(map);
        json.writeObjectsProperty(
                "objects", map.objects(), (each, object) -> writeObject(each, object, corners.apply(object)));
        json.writeStringsProperty(
                "warnings", map.warnings().stream().map(Object::toString).toList());
    }

    private static void writeLayer(Json json, GameMap.Layer layer) {
        json.writeStringProperty("name", layer.name());
        json.writeNumberProperty(layer.hasTiles() ? "tiles" : "objects", layer.count());
    }

    private static void writePoint(Json json, GameMap.Point point, Cell cell) {
        json.writeStringProperty("name", point.name());
        json.writeStringProperty("type", point.type());
        json.writeNumberProperty("x", cell.x());
        json.writeNumberProperty("y", cell.y());
        writeProperties(json, point.properties());
    }

    /** Corners are in cells if those are plain squares, and else in pixels from the top left of the tiles. */
    private static Function<LevelObject, List<Point>> cornersOn(GameMap map) {
        double width = map.cellWidth();
        double height = map.cellHeight();
        if (map.hexLayout().isPresent()) {
            HexGrid grid = new HexGrid(map.hexLayout().get(), map.width(), map.height());
            HexSpace pixels = HexSpace.yDown(grid, 1).withCellSize(width, height, map.hexSide());
            return object -> object.corners(pixels).stream()
                    .map(at -> pixel(at.x(), at.y()))
                    .toList();
        }
        GridSpace cells = GridSpace.yDown(new Grid(map.width(), map.height()), 1);
        if (map.stagger().isEmpty()) {
            return object -> object.corners(cells);
        }
        Stagger stagger = map.stagger().get();
        HexSpace tiles = HexSpace.yDown(new HexGrid(stagger.layout(), 1, 1), 1).withCellSize(width, height, 0);
        GridSpace fromFirst = cells.withOrigin(-stagger.x(0, 0) - 0.5, -stagger.y(0, 0) - 0.5);
        return object -> object.corners(fromFirst).stream()
                .map(at -> pixel(
                        tiles.worldX(0, 0) + (at.x() - at.y()) * width / 2,
                        tiles.worldY(0, 0) + (at.x() + at.y()) * height / 2))
                .toList();
    }

    /** Outlines are kept to a small part of a cell, which is noise beyond a hundredth of a pixel. */
    private static Point pixel(double x, double y) {
        return Point.of(Math.rint(100 * x) / 100, Math.rint(100 * y) / 100);
    }

    private static void writeObject(Json json, LevelObject object, List<Point> corners) {
        json.writeNumberProperty("id", object.id());
        json.writeStringProperty("name", object.name());
        json.writeStringProperty("type", object.type());
        json.writeStringProperty("layer", object.layer());
        json.writeStringProperty("form", object.form().name().toLowerCase(Locale.ROOT));
        json.writeArrayPropertyStart("corners");
        corners.forEach(corner -> json.writeArray(new double[] {corner.x(), corner.y()}, 0, 2));
        json.writeEndArray();
        writeProperties(json, object.properties());
    }

    private static void writeProperties(Json json, Map<String, String> properties) {
        json.writeObjectPropertyStart("properties");
        properties.forEach(json::writeStringProperty);
        json.writeEndObject();
    }

    private void print(GameMap map, Board board, String summary) {
        PrintWriter out = output.out();
        boolean known = !map.wallRule().isEmpty();
        if (known && TextPicture.suits(board)) {
            new TextPicture(board).print(out, ". open   " + (board.hasCosts() ? "~ has a cost" : ""));
        }
        out.println(summary + ".");
        out.println(
                known
                        ? "Walls: " + map.wallRule() + "."
                        : "Nothing in this map says what blocks. Name the layers that do with --layer.");
        if (!map.levels().isEmpty()) {
            List<String> others = map.levels().stream()
                    .filter(name -> !name.equals(map.level()))
                    .toList();
            out.println("Level: " + map.level() + "."
                    + (others.isEmpty() ? "" : " With --level, " + Wording.choose("", others) + "."));
        }
        if (map.originX() != 0 || map.originY() != 0) {
            out.println("Cell 0,0 here is tile " + map.originX() + "," + map.originY() + " in Tiled.");
        }
        if (!map.layers().isEmpty()) {
            Table table = new Table("layer", "tiles", "objects");
            map.layers()
                    .forEach(layer -> table.row(
                            layer.name(),
                            layer.hasTiles() ? layer.count() : "",
                            layer.hasTiles() ? "" : layer.count()));
            out.println();
            table.print(out);
        }
        printPoints(out, pointsByName(map, board));
        png.report(out, board);
    }

    private static void printPoints(PrintWriter out, Map<String, List<Cell>> points) {
        if (points.isEmpty()) {
            return;
        }
        Table table = new Table("point", "at");
        points.entrySet().stream().limit(NAMES_SHOWN).forEach(point -> {
            List<Cell> cells = point.getValue();
            String shown = cells.stream().limit(CELLS_SHOWN).map(Cell::toString).collect(Collectors.joining("  "));
            table.row(
                    point.getKey(),
                    shown + (cells.size() > CELLS_SHOWN ? "  and " + (cells.size() - CELLS_SHOWN) + " more" : ""));
        });
        out.println();
        table.print(out);
        if (points.size() > NAMES_SHOWN) {
            out.println("--json lists the other " + (points.size() - NAMES_SHOWN) + ".");
        }
    }

    private static Map<String, List<Cell>> pointsByName(GameMap map, Board board) {
        return map.points().stream()
                .collect(Collectors.groupingBy(
                        GameMap.Point::name,
                        LinkedHashMap::new,
                        Collectors.mapping(board::cellOf, Collectors.toList())));
    }
}
