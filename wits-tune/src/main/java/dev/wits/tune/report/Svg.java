package dev.wits.tune.report;

import dev.wits.core.portable.Numbers;
import java.util.List;
import java.util.Locale;

/** Collects the shapes of one plot. A style is a list of classes from the report's style sheet. */
final class Svg {
    /** Series differ in shape as well as colour. */
    private static final List<String> MARKERS = List.of(
            "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
            "M-3.6-3.6h7.2v7.2h-7.2z",
            "M0-5l4.8 8.4h-9.6z",
            "M0-5.2l5.2 5.2-5.2 5.2-5.2-5.2z",
            "M0 5l4.8-8.4h-9.6z",
            "M-1.7-5h3.4v3.3h3.3v3.4h-3.3v3.3h-3.4v-3.3h-3.3v-3.4h3.3z",
            "M5 0l-8.4 4.8v-9.6z",
            "M-5 0l8.4 4.8v-9.6z");

    static final int SERIES = MARKERS.size();
    static final double LETTER_WIDTH = 7.4;

    private final StringBuilder markup = new StringBuilder();

    Svg(int width, int height, String description) {
        add("<svg viewBox='0 0 %d %d' role='img' aria-label='%s'>", width, height, escape(description));
    }

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    static String style(int series) {
        return "series s" + series % SERIES;
    }

    void line(double x1, double y1, double x2, double y2, String style) {
        if (Double.isFinite(x1 + y1 + x2 + y2)) {
            add("<path class='%s line' d='M%s %sL%s %s'/>", style, pixels(x1), pixels(y1), pixels(x2), pixels(y2));
        }
    }

    void marker(double x, double y, int series, String tooltip) {
        add(
                "<path class='%s marker' transform='translate(%s %s)' d='%s'><title>%s</title></path>",
                style(series), pixels(x), pixels(y), MARKERS.get(series % SERIES), escape(tooltip));
    }

    /** Joins points, given as x and y by turns. A style that fills makes a band of it. */
    void path(double[] places, String style) {
        StringBuilder steps = new StringBuilder();
        for (int i = 0; i < places.length; i += 2) {
            steps.append(i == 0 ? 'M' : 'L')
                    .append(pixels(places[i]))
                    .append(' ')
                    .append(pixels(places[i + 1]));
        }
        add("<path class='%s' d='%s'/>", style, steps);
    }

    void circle(double x, double y, double radius, String style) {
        add("<circle class='%s' cx='%s' cy='%s' r='%s'/>", style, pixels(x), pixels(y), pixels(radius));
    }

    void heading(double x, double y, String text) {
        add("<text class='heading' x='%s' y='%s'>%s</text>", pixels(x), pixels(y), escape(text));
    }

    void text(double x, double y, String anchor, String text) {
        add("<text x='%s' y='%s' text-anchor='%s'>%s</text>", pixels(x), pixels(y), anchor, escape(text));
    }

    private static String pixels(double position) {
        return Numbers.fixed(position, 1);
    }

    private void add(String format, Object... values) {
        markup.append(String.format(Locale.ROOT, format, values));
    }

    @Override
    public String toString() {
        return markup + "</svg>";
    }
}
