package dev.wits.inspector;

/**
 * How a shape or text looks. Styles are immutable, so keep the usual ones in constants.
 *
 * <p>Colours are {@code 0xAARRGGBB}: opaque red is {@code 0xFFFF0000}, and {@code 0xFF0000} is invisible. Lengths are
 * in world units.
 */
public final class Style {
    private final int fill;
    private final int stroke;
    private final double width;
    private final double dash;
    private final double glow;
    private final boolean bold;
    private final int anchor;

    private Style(int fill, int stroke, double width, double dash, double glow, boolean bold, int anchor) {
        this.fill = fill;
        this.stroke = stroke;
        this.width = width;
        this.dash = dash;
        this.glow = glow;
        this.bold = bold;
        this.anchor = anchor;
    }

    /** Fills shapes and text with a colour. */
    public static Style fill(int color) {
        return new Style(color, 0, 0, 0, 0, false, 0);
    }

    /** Draws lines and outlines, with round ends and joins. A line is never thinner than one pixel. */
    public static Style stroke(int color, double width) {
        return new Style(0, color, width, 0, 0, false, 0);
    }

    /** Adds an outline. On text it lies behind the letters, which keeps them legible on any ground. */
    public Style outlined(int color, double width) {
        return new Style(fill, color, width, dash, glow, bold, anchor);
    }

    /** Breaks lines into dashes and gaps of this length. */
    public Style dashed(double length) {
        return new Style(fill, stroke, width, length, glow, bold, anchor);
    }

    /** Adds a halo in the shape's own colour. Halos are slow: use a few a frame, or cache them. */
    public Style glowing(double radius) {
        return new Style(fill, stroke, width, dash, radius, bold, anchor);
    }

    /** Multiplies the opacity of both colours by a factor from 0 to 1. */
    public Style faded(double opacity) {
        return new Style(fade(fill, opacity), fade(stroke, opacity), width, dash, glow, bold, anchor);
    }

    /** Sets text in bold. */
    public Style bold() {
        return new Style(fill, stroke, width, dash, glow, true, anchor);
    }

    /** Starts text at its point, which is otherwise its centre. */
    public Style leftAligned() {
        return new Style(fill, stroke, width, dash, glow, bold, -1);
    }

    /** Ends text at its point. */
    public Style rightAligned() {
        return new Style(fill, stroke, width, dash, glow, bold, 1);
    }

    private static int fade(int color, double opacity) {
        int alpha = (int) Math.round((color >>> 24) * Math.max(0, Math.min(1, opacity)));
        return alpha << 24 | (color & 0xFFFFFF);
    }

    boolean looksLike(Style other) {
        return fill == other.fill
                && stroke == other.stroke
                && width == other.width
                && dash == other.dash
                && glow == other.glow
                && bold == other.bold
                && anchor == other.anchor;
    }

    void write(JsonWriter json) {
        json.value(fill).value(stroke).value(width).value(dash).value(glow);
        json.value(bold ? 1 : 0).value(anchor);
    }
}
