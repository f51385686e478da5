package dev.wits.cli;

import dev.wits.nav.GridSpace.CellVisitor;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.io.PrintWriter;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** All that any of some viewers see, as a picture in text or in colour. */
final class SeenCells {
    static final Color SEEN_FLOOR = new Color(0xFCD96B);
    static final Color SEEN_WALL = new Color(0xB45309);

    private final Board board;
    private final List<Cell> viewers;

    // Both at y * width + x.
    private final BitSet floor = new BitSet();
    private final BitSet walls = new BitSet();

    /** Holds every seen cell. A negative size makes it empty. */
    private final Rectangle bounds = new Rectangle(-1, -1);

    SeenCells(Board board, List<Cell> viewers, BiConsumer<Cell, CellVisitor> look) {
        this.board = board;
        this.viewers = viewers;
        for (Cell viewer : viewers) {
            look.accept(viewer, (x, y) -> {
                (board.isBlocked(x, y) ? walls : floor).set(y * board.width() + x);
                bounds.add(x, y);
                bounds.add(x + 1, y + 1);
            });
        }
    }

    String summary() {
        return count(floor.cardinality(), "open cell") + " and " + count(walls.cardinality(), "wall")
                + " are seen from " + (viewers.size() == 1 ? viewers.get(0) : viewers.size() + " viewers");
    }

    private static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }

    /** Prints a small map whole, or else the part that is seen. Returns false if even that is too large. */
    boolean print(PrintWriter out) {
        Rectangle part = TextPicture.suits(board) ? new Rectangle(board.width(), board.height()) : bounds;
        if (!TextPicture.suits(board, part.width, part.height)) {
            return false;
        }
        Set<Cell> eyes = new HashSet<>(viewers);
        TextPicture.printRows(
                out,
                board,
                part,
                1,
                TextPicture.pitch(board, 1),
                (x, y) -> String.valueOf(eyes.contains(new Cell(x, y)) ? '@' : symbol(x, y)));
        out.println("@ viewer   . seen   # seen wall   - hidden wall   blank: hidden floor");
        if (!TextPicture.suits(board)) {
            out.println("This is the part of the map from " + new Cell(part.x, part.y) + " to "
                    + new Cell(part.x + part.width - 1, part.y + part.height - 1) + ".");
        }
        out.println();
        return true;
    }

    private char symbol(int x, int y) {
        int cell = y * board.width() + x;
        if (board.isBlocked(x, y)) {
            return walls.get(cell) ? '#' : '-';
        }
        return floor.get(cell) ? '.' : ' ';
    }

    void draw(PngPicture picture) {
        picture.terrain();
        paint(picture, floor, SEEN_FLOOR, "seen");
        paint(picture, walls, SEEN_WALL, "seen wall");
        picture.dots(viewers, PngPicture.START, "viewer");
    }

    /** Paints squares a row's run at a time. */
    private void paint(PngPicture picture, BitSet cells, Color color, String meaning) {
        picture.key(color, meaning);
        if (board.layout() != null) {
            picture.paintTiles((x, y) -> cells.get(y * board.width() + x) ? color : null);
            return;
        }
        Graphics2D pen = picture.inCells();
        pen.setColor(color);
        int width = board.width();
        int runEnd = 0;
        for (int first = cells.nextSetBit(0); first >= 0; ) {
            runEnd = first < runEnd ? runEnd : cells.nextClearBit(first);
            int length = Math.min(runEnd - first, width - first % width);
            pen.fillRect(first % width, first / width, length, 1);
            first = cells.nextSetBit(first + length);
        }
        pen.dispose();
    }
}
