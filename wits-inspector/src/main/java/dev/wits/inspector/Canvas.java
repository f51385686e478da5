package dev.wits.inspector;

import dev.wits.core.Mind;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where a game draws its world. The shapes are sent to the page and kept in recordings, so both show the world without
 * the game's code.
 *
 * <p>Later shapes cover earlier ones. Lengths are in the game's own units. Angles are in radians, from the x axis
 * towards the y axis. Colours are {@code 0xAARRGGBB}. A canvas is valid only during the {@link Painter}'s call,
 * on its thread.
 */
public final class Canvas {
    /** A number for each cell of a grid. */
    @FunctionalInterface
    public interface CellValues {
        /** The cell's number. A cell whose number is not finite is left undrawn. */
        double at(int column, int row);
    }

    private final JsonWriter json;
    private final Easel easel;
    private @Nullable Style style;

    Canvas(JsonWriter json, Easel easel) {
        this.json = json;
        this.easel = easel;
    }

    /** Shows the rectangle whose least corner is (x, y), with y growing downwards. Call this or {@link #viewYUp} first. */
    public void view(double x, double y, double width, double height, int background) {
        view(x, y, width, height, background, 0);
    }

    /** Like {@link #view}, with y growing upwards, as in libGDX. Text stays upright. */
    public void viewYUp(double x, double y, double width, double height, int background) {
        view(x, y, width, height, background, 1);
    }

    private void view(double x, double y, double width, double height, int background, int up) {
        if (!(width > 0 && height > 0 && Double.isFinite(x + y + width + height))) {
            throw new IllegalArgumentException("a view needs a finite corner and a size above 0, but got " + width
                    + " by " + height + " at " + x + ", " + y);
        }
        begin("view").value(x).value(y).value(width).value(height);
        json.value(background).value(up).endArray();
        easel.view = new Bounds(x, y, x + width, y + height);
    }

    /** The view, or null if there is none yet, or the origin has been moved. */
    @Nullable
    Bounds shown() {
        return easel.view;
    }

    /** Draws a rectangle from its least corner. */
    public void rect(double x, double y, double width, double height, Style style) {
        roundedRect(x, y, width, height, 0, style);
    }

    /** Draws a rectangle whose corners have the given radius. */
    public void roundedRect(double x, double y, double width, double height, double radius, Style style) {
        begin("r", style).value(x).value(y).value(width).value(height);
        json.value(radius).endArray();
    }

    /** Draws a circle about its centre. */
    public void circle(double x, double y, double radius, Style style) {
        begin("c", style).value(x).value(y).value(radius).endArray();
    }

    /** Draws an ellipse about its centre. */
    public void ellipse(double x, double y, double radiusX, double radiusY, Style style) {
        begin("e", style).value(x).value(y).value(radiusX).value(radiusY).endArray();
    }

    /** Draws part of a circle's rim, from one angle up to a greater one. */
    public void arc(double x, double y, double radius, double from, double to, Style style) {
        begin("a", style).value(x).value(y).value(radius).value(from).value(to).endArray();
    }

    /** Draws a slice of a circle, such as a field of view, from one angle up to a greater one. */
    public void pie(double x, double y, double radius, double from, double to, Style style) {
        begin("p", style).value(x).value(y).value(radius).value(from).value(to).endArray();
    }

    /** Draws a straight line. */
    public void line(double fromX, double fromY, double toX, double toY, Style style) {
        begin("l", style).value(fromX).value(fromY).value(toX).value(toY).endArray();
    }

    /** Draws a line with a head at its end. */
    public void arrow(double fromX, double fromY, double toX, double toY, Style style) {
        begin("v", style).value(fromX).value(fromY).value(toX).value(toY).endArray();
    }

    /** Draws an open line through points given as x0, y0, x1, y1 and so on. */
    public void polyline(double[] points, Style style) {
        points("l", points, style);
    }

    /** Draws a closed shape through points given as x0, y0, x1, y1 and so on. */
    public void polygon(double[] points, Style style) {
        points("g", points, style);
    }

    private void points(String shape, double[] points, Style style) {
        if (points.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "points come as pairs of x and y, but got " + points.length + " numbers");
        }
        begin(shape, style);
        for (double coordinate : points) {
            json.value(coordinate);
        }
        json.endArray();
    }

    /** Draws one line of text, centred on a point unless the style aligns it. The size is its height in world units. */
    public void text(String text, double x, double y, double size, Style style) {
        begin("t", style)
                .value(String.valueOf(text))
                .value(x)
                .value(y)
                .value(size)
                .endArray();
    }

    /**
     * Draws a grid of square cells, such as a map's walls, from its least corner. Up to 4096 by 4096 cells; put a big
     * one inside {@link #cached}.
     *
     * @param colors the colour for a column and row; 0 leaves the cell undrawn
     */
    public void cells(double x, double y, double cellSize, int columns, int rows, IntBinaryOperator colors) {
        Bulk.checkGrid(columns, rows);
        begin("cells").value(x).value(y).value(cellSize).value(columns).value(rows);
        Bulk.cells(json, columns, rows, colors);
        json.endArray();
    }

    /**
     * Shades a grid by value, from the least (warm) to the greatest (cool): a distance field, say. Put a big one inside
     * {@link #cached}.
     *
     * @param opacity from 0 to 1
     * @param numbers whether to print each value wherever cells are large enough on screen to hold it
     */
    public void heat(
            double x,
            double y,
            double cellSize,
            int columns,
            int rows,
            CellValues values,
            double opacity,
            boolean numbers) {
        Bulk.checkGrid(columns, rows);
        begin("heat").value(x).value(y).value(cellSize).value(columns).value(rows);
        json.value(opacity).value(numbers ? 1 : 0);
        Bulk.heat(json, columns, rows, values, numbers);
        json.endArray();
    }

    /** Draws many discs cheaply, in five bytes each. Each function takes a dot's index. Use few colours and radii. */
    public void dots(
            int count,
            IntToDoubleFunction x,
            IntToDoubleFunction y,
            IntToDoubleFunction radius,
            IntUnaryOperator color) {
        begin("dots").value(0);
        Bulk.dots(json, count, x, y, radius, color);
        json.endArray();
    }

    /**
     * Like {@link #dots}, where dot {@code i} is the scene's {@code i}th mind, so that a click on it selects that mind.
     * A dot with no alpha takes no clicks.
     */
    public void agentDots(
            int count,
            IntToDoubleFunction x,
            IntToDoubleFunction y,
            IntToDoubleFunction radius,
            IntUnaryOperator color) {
        begin("dots").value(1);
        Bulk.dots(json, count, x, y, radius, color);
        json.endArray();
    }

    /** Draws with the origin moved to (x, y) and turned by an angle. */
    public void at(double x, double y, double angle, Painter painter) {
        begin("at").value(x).value(y).value(angle).beginArray();
        Bounds view = easel.view;
        easel.view = null;
        painter.paint(this);
        easel.view = view;
        json.endArray().endArray();
        // The page skips the whole group if its position is not finite.
        style = null;
    }

    /** Says where an agent is, so that a click there selects it and the selected one is ringed. Draws nothing else. */
    public void agent(Mind<?> mind, double x, double y, double radius) {
        int id = easel.audience().idOf(mind);
        if (id >= 0) {
            begin("agent").value(x).value(y).value(radius).value(id).endArray();
        }
    }

    /**
     * Draws something that seldom changes. The painter is called, and its shapes are sent, recorded and rasterised,
     * only when the version differs from the last one under this name.
     */
    public void cached(String name, long version, Painter painter) {
        easel.cached(json, name, version, painter);
        style = null;
    }

    /** Draws something that the viewer can switch on and off, under a label given to {@link Control#overlay}. */
    public void overlay(String label, Painter painter) {
        if (easel.audience().wantsOverlay(label)) {
            group(begin("overlay").value(label), painter);
        }
    }

    /** Draws something that shows only while this agent is the selected one, such as its route. */
    public void whenSelected(Mind<?> mind, Painter painter) {
        if (easel.audience().wantsDetailOf(mind)) {
            group(begin("selected").value(easel.audience().idOf(mind)), painter);
        }
    }

    private void group(JsonWriter shape, Painter painter) {
        easel.group(shape, painter);
        shape.endArray();
        style = null;
    }

    private JsonWriter begin(String shape) {
        return json.beginArray().value(shape);
    }

    private JsonWriter begin(String shape, Style next) {
        if (style == null || !style.looksLike(next)) {
            style = next;
            next.write(begin("s"));
            json.endArray();
        }
        return begin(shape);
    }
}
