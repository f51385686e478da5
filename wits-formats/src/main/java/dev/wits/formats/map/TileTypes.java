package dev.wits.formats.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** What one layer has at each cell of the grid: a Tiled tile's class or the name of an LDtk value, or else an empty text. */
@FunctionalInterface
interface TileTypes {
    /** For a layer in which nothing has a class or a name. */
    TileTypes NONE = (x, y) -> "";

    String at(int x, int y);

    /** Is painted when it is first asked, so that a large map takes no more memory for a game that never asks. */
    final class Painted implements TileTypes {
        private final GridBrush brush;
        private final int width;
        private final int height;
        private final BiConsumer<GridBrush, ToIntFunction<String>> painter;
        private final List<String> types = new ArrayList<>(List.of(""));
        private int @Nullable [] cells;

        /** The painter paints each tile's number with the brush that it is given, and the function gives a class its number. */
        Painted(GridBrush brush, Frame frame, BiConsumer<GridBrush, ToIntFunction<String>> painter) {
            this.brush = brush;
            this.painter = painter;
            width = frame.grid().width();
            height = frame.grid().height();
        }

        @Override
        public synchronized String at(int x, int y) {
            if (cells == null) {
                int[] numbers = new int[width * height];
                Map<String, Integer> known = new HashMap<>();
                painter.accept(
                        brush.onto((column, row, number) -> numbers[row * width + column] = (int) number),
                        type -> known.computeIfAbsent(type, this::add));
                cells = numbers;
            }
            return types.get(cells[y * width + x]);
        }

        private int add(String type) {
            types.add(type);
            return types.size() - 1;
        }
    }
}
