package dev.wits.formats.map;

import dev.wits.formats.wording.Wording;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A layer of an LDtk level, and what each value of its integer grid does. */
final class LdtkLayer {
    final LdtkValue value;
    final String name;
    final boolean isIntGrid;
    final boolean hasEntities;

    /** In pixels, as the offsets are. */
    final int cellSize;

    final double offsetX;
    final double offsetY;

    /** The values that it may hold, each with its name and its group's, which may be empty. */
    final Map<Integer, List<String>> labels = new TreeMap<>();

    /** What values put on the grid: a cost, or {@link GridBrush#WALL}. Any other leaves it alone. */
    final Map<Integer, Double> paints = new TreeMap<>();

    /** Whether all its tiles or entities block. */
    boolean blocks;

    private final int columns;
    private final int[] values;

    /** In pixels, as x and y in turn. */
    private final int[] tiles;

    LdtkLayer(LdtkValue value, LdtkValue definitions) {
        this.value = value;
        name = value.get("__identifier").text();
        String type = value.get("__type").text();
        List<String> types = List.of("IntGrid", "Entities", "Tiles", "AutoLayer");
        if (!types.contains(type)) {
            throw value.get("__type")
                    .problem("the type of layer " + Wording.quote(type) + " is unknown", Wording.choose(type, types));
        }
        isIntGrid = type.equals("IntGrid");
        hasEntities = type.equals("Entities");
        cellSize = value.get("__gridSize").whole(1);
        offsetX = value.get("__pxTotalOffsetX").numberOr(0);
        offsetY = value.get("__pxTotalOffsetY").numberOr(0);
        columns = isIntGrid ? value.get("__cWid").whole(1) : 1;
        values = isIntGrid
                ? readValues(value.get("intGridCsv"), value.get("__cHei").whole(1))
                : new int[0];
        tiles = value.get(type.equals("Tiles") ? "gridTiles" : "autoLayerTiles").numbers();
        if (isIntGrid) {
            readLabels(definitions);
        }
    }

    private int[] readValues(LdtkValue list, int rows) {
        if (list.isAbsent()) {
            throw list.wrong("a list");
        } else if (list.numbers().length != (long) columns * rows) {
            throw list.problem(
                    "the layer " + Wording.quote(name) + " has " + list.numbers().length + " values for its " + columns
                            + " by " + rows + " cells",
                    LdtkValue.SAVE_AGAIN);
        }
        return list.numbers();
    }

    private void readLabels(LdtkValue definitions) {
        for (LdtkValue definition : definitions.get("layers").items()) {
            if (definition.get("identifier").textOr("").equals(name)) {
                Map<Double, String> groups = new HashMap<>();
                for (LdtkValue group : definition.get("intGridValuesGroups").items()) {
                    groups.put(
                            group.get("uid").number(), group.get("identifier").textOr(""));
                }
                for (LdtkValue each : definition.get("intGridValues").items()) {
                    // In early versions a value has no number but its place in the list.
                    int number = each.get("value").isAbsent()
                            ? labels.size() + 1
                            : each.get("value").whole(1);
                    String group = groups.getOrDefault(each.get("groupUid").numberOr(-1), "");
                    labels.put(number, List.of(each.get("identifier").textOr(""), group));
                }
            }
        }
        Arrays.stream(values).filter(each -> each != 0).forEach(each -> labels.putIfAbsent(each, List.of("", "")));
    }

    /** Its cells that are not empty, its tiles or its entities. */
    int count() {
        if (isIntGrid) {
            return (int) Arrays.stream(values).filter(each -> each != 0).count();
        }
        return hasEntities ? value.get("entityInstances").items().size() : tiles.length / 2;
    }

    /** Whether its cells put anything on the grid, so that the grid's must fit them. */
    boolean hasPaint() {
        return !hasEntities && (blocks || !paints.isEmpty());
    }

    /** Paints a grid whose cells divide this layer's. An offset goes to the nearest of them, or of two to the nearer to none. */
    void paint(GridBrush brush, double gridCell, Warnings warnings) {
        int side = (int) Math.rint(cellSize / gridCell);
        long left = round(offsetX / gridCell);
        long top = round(offsetY / gridCell);
        if (Math.abs(left * gridCell - offsetX) + Math.abs(top * gridCell - offsetY) > 1e-6) {
            warnings.add(
                    value.source().equals(warnings.source()) ? value.line() : 0,
                    "the layer " + Wording.quote(name)
                            + " is offset by part of a cell, so it is put on the nearest cells",
                    "to follow it more closely, use --cells-per-tile");
        }
        for (int cell = 0; cell < values.length; cell++) {
            Double paint = paints.get(values[cell]);
            if (paint != null) {
                brush.square(left + (long) (cell % columns) * side, top + (long) (cell / columns) * side, side, paint);
            }
        }
        for (int i = 0; i < tiles.length && blocks && !isIntGrid; i += 2) {
            brush.square(left + round(tiles[i] / gridCell), top + round(tiles[i + 1] / gridCell), side, GridBrush.WALL);
        }
    }

    /** The names of its values, at the centres of a grid's cells. It is offset as it is when it is painted. */
    TileTypes types(double gridCell) {
        Map<Integer, String> names = new HashMap<>();
        labels.forEach((number, both) -> names.put(number, both.get(0)));
        if (names.values().stream().allMatch(String::isEmpty)) {
            return TileTypes.NONE;
        }
        long left = round(offsetX / gridCell);
        long top = round(offsetY / gridCell);
        return (x, y) -> {
            long column = (long) Math.floor((x - left + 0.5) * gridCell / cellSize);
            long row = (long) Math.floor((y - top + 0.5) * gridCell / cellSize);
            boolean inside = column >= 0 && column < columns && row >= 0 && row < values.length / columns;
            return inside ? names.getOrDefault(values[(int) (row * columns + column)], "") : "";
        };
    }

    private static long round(double cells) {
        return (long) Math.copySign(Math.ceil(Math.abs(cells) - 0.5), cells);
    }
}
