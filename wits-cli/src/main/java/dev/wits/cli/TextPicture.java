package dev.wits.cli;

import dev.wits.nav.hex.HexLayout;
import java.awt.Rectangle;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;

/** A small map in characters: walls, costs, the cells that an agent is too wide for, and marks on top. */
final class TextPicture {
    static final int WIDEST = 120;
    private static final int TALLEST = 100;

    /** Spells one cell. */
    interface Speller {
        String at(int x, int y);
    }

    private final Board board;
    private final Map<Cell, Character> marks = new HashMap<>();

    TextPicture(Board board) {
        this.board = board;
    }

    static boolean suits(Board board) {
        return suits(board, board.width(), board.height());
    }

    /** Whether so many of a board's cells can be printed. */
    static boolean suits(Board board, int columns, int rows) {
        HexLayout layout = board.layout();
        return columns * pitch(board, 1) <= WIDEST
                && rows * (layout == null || layout.isPointyTop() ? 1 : 2) <= TALLEST;
    }

    /** The characters from one column to the next, for cells that take so many. A shifted row needs half of that. */
    static int pitch(Board board, int characters) {
        HexLayout layout = board.layout();
        return layout == null ? characters : layout.isPointyTop() ? (characters + 2) / 2 * 2 : characters + 1;
    }

    /** Prints part of a board, with cells at the right of their columns. Shifted columns go on lines of their own. */
    static void printRows(PrintWriter out, Board board, Rectangle part, int characters, int pitch, Speller cells) {
        HexLayout layout = board.layout();
        boolean interleaved = layout != null && !layout.isPointyTop();
        for (int y = part.y; y < part.y + part.height; y++) {
            int indent = layout != null && !interleaved && layout.isShifted(y) ? pitch / 2 : 0;
            for (int half = 0; half < (interleaved ? 2 : 1); half++) {
                StringBuilder line = new StringBuilder();
                for (int x = part.x; x < part.x + part.width; x++) {
                    if (layout == null || !interleaved || layout.isShifted(x) == (half == 1)) {
                        String cell = cells.at(x, y);
                        int start = indent + (x - part.x) * pitch + characters - cell.length();
                        line.append(" ".repeat(start - line.length())).append(cell);
                    }
                }
                out.println(line.toString().stripTrailing());
            }
        }
    }

    void mark(Cell cell, char symbol) {
        marks.put(cell, symbol);
    }

    char symbol(int x, int y) {
        Character mark = marks.get(new Cell(x, y));
        if (mark != null) {
            return mark;
        }
        if (!board.fits(x, y)) {
            return board.isBlocked(x, y) ? '#' : '+';
        }
        return board.cost(x, y) == 1 ? '.' : '~';
    }

    /** Prints the rows and a key, to which {@code marksKey} is added. */
    void print(PrintWriter out, String marksKey) {
        Rectangle all = new Rectangle(board.width(), board.height());
        printRows(out, board, all, 1, pitch(board, 1), (x, y) -> String.valueOf(symbol(x, y)));
        printKey(out, marksKey);
    }

    void printKey(PrintWriter out, String marksKey) {
        out.println(("# wall   " + (board.radius() > 0.5 ? "+ too tight   " : "") + marksKey).strip());
        out.println();
    }
}
