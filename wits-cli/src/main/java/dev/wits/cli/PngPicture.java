package dev.wits.cli;

import dev.wits.arcade.AtomicFile;
import dev.wits.nav.hex.HexSpace;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** A map of any size as a picture, with a key below it. Small maps are enlarged; no cell is ever dropped. */
final class PngPicture {
    static final Color START = new Color(0x15803D);
    static final Color GOAL = new Color(0xDC2626);
    static final Color ROUTE = new Color(0x2563EB);
    static final Color STEPS = new Color(0xF59E0B);

    private static final Color WALL = new Color(0x1F2937);
    private static final Color FLOOR = new Color(0xF8F7F2);
    private static final Color TIGHT = new Color(0xA8B0BD);
    private static final Color COSTLY = new Color(0xC89B5C);
    private static final Color CHEAP = new Color(0xBFE6D4);
    private static final Color GRID_LINE = new Color(0x20808080, true);

    /** From near to far. It darkens steadily, so it reads in grey too, and stops short of the walls' colour. */
    private static final Color[] HEAT = {
        new Color(0xFDE68A), new Color(0xFBA55B), new Color(0xE8626D), new Color(0xA8449B), new Color(0x5B4BC4)
    };

    private static final int LEAST_WIDTH = 720;
    private static final int LEAST_LINED_CELL = 10;
    private static final int LEAST_NUMBERED_CELL = 24;
    private static final int CONTOURS = 24;

    private final Board board;
    private final Tiling tiling;
    private final int cell;

    /** The height of the lettering, which all margins and line widths follow. */
    private final int unit;

    private final BufferedImage image;
    private final Graphics2D pen;
    private final boolean hasFonts;
    private int keyX;

    /** A colour for each cell, or null to leave it as it is. */
    interface Ground {
        @Nullable
        Color at(int x, int y);
    }

    PngPicture(Board board) {
        this.board = board;
        tiling = Tiling.of(board);
        cell = tiling.cell();
        unit = Math.max(14, Math.min(60, tiling.width() / 70));
        image = new BufferedImage(
                Math.max(LEAST_WIDTH, tiling.width() + 2 * unit),
                tiling.height() + 6 * unit,
                BufferedImage.TYPE_INT_RGB);
        pen = image.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.translate(unit, unit);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        hasFonts = loadFont();
    }

    /** The memory that a large map's picture takes. Any other's is too little to count. */
    static long bytesFor(Board board) {
        Tiling tiling = Tiling.of(board);
        return (long) Integer.BYTES * Math.max(LEAST_WIDTH, tiling.width()) * tiling.height();
    }

    /** A server may have no fonts at all. The picture is then drawn without words. */
    private boolean loadFont() {
        try {
            pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, unit));
            return pen.getFontMetrics().stringWidth("0") > 0;
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            return false;
        }
    }

    /** Paints walls and costs. */
    void terrain() {
        double dearest = 1;
        boolean anyCheap = false;
        for (int y = 0; board.hasCosts() && y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                dearest = Math.max(dearest, board.cost(x, y));
                anyCheap |= board.cost(x, y) < 1;
            }
        }
        double range = Math.log(dearest);
        paint((x, y) -> {
            double cost = board.cost(x, y);
            return cost == 1 ? FLOOR : cost < 1 ? CHEAP : mix(FLOOR, COSTLY, 0.3 + 0.7 * Math.log(cost) / range);
        });
        if (dearest > 1) {
            key(COSTLY, "cost " + Table.number(dearest));
        }
        if (anyCheap) {
            key(CHEAP, "cost below 1");
        }
    }

    /** Paints walls and distances: as numbers where there is room, and otherwise with bands that show the contours. */
    void heat(Distances field, double farthest) {
        boolean numbered = hasFonts && cell >= LEAST_NUMBERED_CELL && farthest < 1000;
        double range = farthest > 0 ? farthest : 1;
        paint((x, y) -> {
            if (!field.isReachable(x, y)) {
                return FLOOR;
            }
            double share = field.distance(x, y) / range;
            boolean band = cell < LEAST_LINED_CELL && (int) (share * CONTOURS) % 2 == 1;
            return band ? mix(heat(share), Color.WHITE, 0.14) : heat(share);
        });
        key(FLOOR, field.unreached());
        keyText("0");
        for (int i = 0; i < 8 * unit; i++) {
            pen.setColor(heat(i / (8.0 * unit)));
            pen.fillRect(keyX++, keyTop(), 1, unit);
        }
        keyX += unit / 2;
        keyText(Table.number(farthest));
        keyX += unit;
        if (numbered) {
            numbers(field, range);
        }
    }

    private void numbers(Distances field, double range) {
        Font usual = pen.getFont();
        pen.setFont(usual.deriveFont(cell * 0.36f));
        FontMetrics metrics = pen.getFontMetrics();
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (field.isReachable(x, y)) {
                    String text = FieldCommand.brief(field.distance(x, y));
                    pen.setColor(field.distance(x, y) / range < 0.55 ? WALL : Color.WHITE);
                    pen.drawString(
                            text,
                            (float) tiling.x(x, y) - metrics.stringWidth(text) / 2f,
                            (float) tiling.y(x, y) + cell * 0.13f);
                }
            }
        }
        pen.setFont(usual);
    }

    /** Paints walls, and in its own colour each cell that the agent can stand on. */
    private void paint(Ground ground) {
        Ground all = (x, y) -> board.isBlocked(x, y) ? WALL : board.fits(x, y) ? ground.at(x, y) : TIGHT;
        if (tiling.tiles() == null) {
            paintSquares(all);
        } else {
            paintTiles(all);
        }
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        key(WALL, "wall");
        if (board.radius() > 0.5) {
            key(TIGHT, "too tight");
        }
    }

    private void paintSquares(Ground ground) {
        int[] row = new int[tiling.width()];
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                Arrays.fill(
                        row,
                        x * cell,
                        (x + 1) * cell,
                        Objects.requireNonNull(ground.at(x, y)).getRGB());
            }
            for (int line = 0; line < cell; line++) {
                image.getRaster().setDataElements(unit, unit + y * cell + line, row.length, 1, row);
            }
        }
        pen.setColor(GRID_LINE);
        for (int x = 1; cell >= LEAST_LINED_CELL && x < board.width(); x++) {
            pen.fillRect(x * cell, 0, 1, tiling.height());
        }
        for (int y = 1; cell >= LEAST_LINED_CELL && y < board.height(); y++) {
            pen.fillRect(0, y * cell, row.length, 1);
        }
        pen.setColor(TIGHT);
        pen.drawRect(-1, -1, row.length + 1, tiling.height() + 1);
    }

    /** Paints a board of hexagons or diamonds: each with its outline where there is room, and otherwise pixel by pixel. */
    void paintTiles(Ground ground) {
        HexSpace tiles = Objects.requireNonNull(tiling.tiles());
        if (cell < LEAST_LINED_CELL) {
            for (int y = 0; y < tiling.height(); y++) {
                for (int x = 0; x < tiling.width(); x++) {
                    Cell at = new Cell(tiles.cellX(x + 0.5, y + 0.5), tiles.cellY(x + 0.5, y + 0.5));
                    Color color = board.contains(at) ? ground.at(at.x(), at.y()) : null;
                    if (color != null) {
                        image.setRGB(unit + x, unit + y, color.getRGB());
                    }
                }
            }
            return;
        }
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                Color color = ground.at(x, y);
                if (color != null) {
                    paintTile(tiles.hexagon(x, y).corners(), color);
                }
            }
        }
    }

    private void paintTile(double[] corners, Color color) {
        Path2D outline = new Path2D.Double();
        outline.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            outline.lineTo(corners[i], corners[i + 1]);
        }
        outline.closePath();
        pen.setColor(color);
        pen.fill(outline);
        pen.setColor(mix(color, Color.GRAY, 0.25));
        pen.draw(outline);
    }

    /** Draws a line through cells. They may run on past an edge that wraps, and then come in at the other side. */
    void line(List<Cell> cells, Color color, double weight, String meaning) {
        Path2D path = new Path2D.Double();
        int[] laps = new int[4];
        for (Cell next : cells) {
            if (path.getCurrentPoint() == null) {
                path.moveTo(tiling.x(next.x(), next.y()), tiling.y(next.x(), next.y()));
            }
            path.lineTo(tiling.x(next.x(), next.y()), tiling.y(next.x(), next.y()));
            laps[0] = Math.min(laps[0], Math.floorDiv(next.x(), board.width()));
            laps[1] = Math.max(laps[1], Math.floorDiv(next.x(), board.width()));
            laps[2] = Math.min(laps[2], Math.floorDiv(next.y(), board.height()));
            laps[3] = Math.max(laps[3], Math.floorDiv(next.y(), board.height()));
        }
        for (int across = laps[0]; across <= laps[1]; across++) {
            for (int down = laps[2]; down <= laps[3]; down++) {
                Graphics2D lap = (Graphics2D) pen.create();
                lap.clipRect(0, 0, tiling.width(), tiling.height());
                lap.translate(
                        tiling.x(-across * board.width(), 0) - tiling.x(0, 0),
                        tiling.y(0, -down * board.height()) - tiling.y(0, 0));
                lap.setColor(color);
                lap.setStroke(new BasicStroke(
                        (float) (weight * Math.max(unit / 5.0, cell / 7.0)),
                        BasicStroke.CAP_ROUND,
                        BasicStroke.JOIN_ROUND));
                lap.draw(path);
                lap.dispose();
            }
        }
        key(color, meaning);
    }

    void dots(List<Cell> cells, Color color, String meaning) {
        double size = Math.max(unit * 0.8, cell * 0.6);
        pen.setStroke(new BasicStroke(unit / 8f));
        for (Cell at : cells) {
            Ellipse2D dot = new Ellipse2D.Double(
                    tiling.x(at.x(), at.y()) - size / 2, tiling.y(at.x(), at.y()) - size / 2, size, size);
            pen.setColor(color);
            pen.fill(dot);
            pen.setColor(Color.WHITE);
            pen.draw(dot);
        }
        key(color, meaning);
    }

    /** Writes a name above a cell. */
    void label(Cell at, String text) {
        if (hasFonts) {
            int width = pen.getFontMetrics().stringWidth(text) + unit / 2;
            int left = (int) Math.max(
                    0, Math.min(tiling.x(at.x(), at.y()) - width / 2.0, image.getWidth() - unit - width));
            int top = (int) Math.max(-unit, tiling.y(at.x(), at.y()) - Math.max(unit * 0.4, cell * 0.3) - unit * 1.4);
            pen.setColor(new Color(0xD9FFFFFF, true));
            pen.fillRoundRect(left, top, width, unit * 5 / 4, unit / 2, unit / 2);
            pen.setColor(WALL);
            pen.drawString(text, left + unit / 4, top + unit);
        }
    }

    /** Returns a pen of the caller's own, for which a square cell is one unit wide. */
    Graphics2D inCells() {
        Graphics2D scaled = (Graphics2D) pen.create();
        scaled.clipRect(0, 0, tiling.width(), tiling.height());
        scaled.scale(cell, cell);
        return scaled;
    }

    void write(Path file, String caption) {
        if (hasFonts) {
            pen.setColor(WALL);
            pen.drawString(caption, 0, keyTop() + unit * 11 / 4);
        }
        pen.dispose();
        AtomicFile.write(file, out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            }
        });
    }

    void key(Color color, String meaning) {
        pen.setColor(TIGHT);
        pen.fillRect(keyX, keyTop(), unit, unit);
        pen.setColor(color);
        pen.fillRect(keyX + 1, keyTop() + 1, unit - 2, unit - 2);
        keyX += unit * 7 / 5;
        keyText(meaning);
        keyX += unit * 2 / 3;
    }

    private void keyText(String text) {
        if (hasFonts) {
            pen.setColor(WALL);
            pen.drawString(text, keyX, keyTop() + unit * 7 / 8);
            keyX += pen.getFontMetrics().stringWidth(text) + unit / 2;
        }
    }

    private int keyTop() {
        return tiling.height() + unit;
    }

    private static Color heat(double share) {
        double position = share * (HEAT.length - 1);
        int below = Math.min(HEAT.length - 2, (int) position);
        return mix(HEAT[below], HEAT[below + 1], position - below);
    }

    static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) (from.getRed() + (to.getRed() - from.getRed()) * share),
                (int) (from.getGreen() + (to.getGreen() - from.getGreen()) * share),
                (int) (from.getBlue() + (to.getBlue() - from.getBlue()) * share));
    }
}
