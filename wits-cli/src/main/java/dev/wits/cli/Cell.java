package dev.wits.cli;

import dev.wits.formats.map.GameMap;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.GridSpace.CellVisitor;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell of a map, from its top-left corner. */
record Cell(int x, int y) {
    private static final Pattern PAIR = Pattern.compile("[(\\[]?\\s*(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})\\s*[)\\]]?");

    static boolean isPair(String value) {
        return PAIR.matcher(value.strip()).matches();
    }

    /** Reads an option's value: {@code X,Y}, or the name of some of the map's points. Gives at least one cell. */
    static List<Cell> find(String option, String value, GameMap map, Board board) {
        Matcher pair = PAIR.matcher(value.strip());
        List<Cell> cells = pair.matches()
                ? List.of(new Cell(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))))
                : map.points(value).stream().map(board::cellOf).toList();
        if (cells.isEmpty()) {
            List<String> names =
                    map.points().stream().map(GameMap.Point::name).distinct().toList();
            throw new BadInput(
                    option + " " + Wording.quote(value) + " is not a cell; write whole numbers as X,Y, such as 3,4"
                            + (names.isEmpty() ? "" : ", or name a point: " + Wording.choose(value, names)));
        }
        for (Cell cell : cells) {
            if (!board.contains(cell)) {
                throw new BadInput(option + " " + cell + " is off the " + board.width() + " by " + board.height()
                        + " map; use x from 0 to " + (board.width() - 1) + " and y from 0 to " + (board.height() - 1));
            }
        }
        return cells;
    }

    /** Does {@link #find} for each value, in order. */
    static List<Cell> findAll(String option, List<String> values, GameMap map, Board board) {
        return values.stream()
                .flatMap(value -> find(option, value, map, board).stream())
                .toList();
    }

    /** Sorts a list from the top left, and visits its cells. */
    static void visitByRows(List<Cell> cells, CellVisitor visitor) {
        cells.sort(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x));
        cells.forEach(cell -> visitor.visit(cell.x(), cell.y()));
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
