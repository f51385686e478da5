package dev.wits.arcade.sweep;

import static java.util.Objects.requireNonNull;

import dev.wits.core.portable.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plots a sweep, one metric at a time. The trait with the most values runs along the bottom, with a curve for each
 * combination of the rest. With no trait, or too many curves to tell apart, each row gets a bar of its own.
 */
final class Plots {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 250;
    private static final int BAR_SPACING = 24;
    private static final int LEAST_BAR_ROOM = 220;
    private static final int LONGEST_LABEL = 40;
    private static final double LETTER_WIDTH = 7.4;

    private final List<Row> rows;
    private final List<String> brains;
    private final @Nullable String across;
    private final Map<String, List<Row>> curves = new LinkedHashMap<>();

    Plots(List<Row> rows) {
        this.rows = rows;
        brains = rows.stream().map(Row::brain).distinct().toList();
        String widest = rows.get(0).traits().keySet().stream()
                .filter(trait -> valueCount(trait) > 1)
                .max(Comparator.comparingLong(this::valueCount))
                .orElse(null);
        for (Row row : rows) {
            curves.computeIfAbsent(label(row, widest), unused -> new ArrayList<>())
                    .add(row);
        }
        across = curves.size() <= Svg.SERIES ? widest : null;
    }

    /** Returns the key to the curves, which is empty when rows are labelled in the plots themselves. */
    String legend() {
        StringBuilder legend = new StringBuilder();
        int series = 0;
        for (String label : across == null ? List.<String>of() : curves.keySet()) {
            Svg swatch = new Svg(28, 12, "");
            swatch.line(1, 6, 27, 6, Svg.style(series));
            swatch.marker(14, 6, series++, label);
            legend.append("<span>").append(swatch).append(Svg.escape(label)).append("</span>");
        }
        return legend.toString();
    }

    String plot(String metric) {
        Axis axis =
                Axis.covering(rows.stream().map(row -> estimate(row, metric)).toList());
        return (across == null ? bars(metric, axis) : curves(metric, axis, across)).toString();
    }

    private Svg bars(String metric, Axis axis) {
        int longest =
                rows.stream().mapToInt(row -> shortLabel(row).length()).max().orElse(0);
        double left = 14 + longest * LETTER_WIDTH;
        int width = (int) Math.max(WIDTH, left + LEAST_BAR_ROOM);
        double right = width - 20;
        int bottom = rows.size() * BAR_SPACING + 8;
        Svg svg = new Svg(width, bottom + 24, metric + " for each combination");
        for (double mark : axis.marks()) {
            double x = axis.place(mark, left, right);
            svg.line(x, 2, x, bottom, "grid");
            svg.text(x, bottom + 16, "middle", axis.label(mark));
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            Estimate estimate = estimate(row, metric);
            int series = brains.indexOf(row.brain());
            double y = 16 + i * BAR_SPACING;
            svg.text(left - 10, y + 4, "end", shortLabel(row));
            double low = axis.place(estimate.low(), left, right);
            svg.line(low, y, axis.place(estimate.high(), left, right), y, Svg.style(series) + " interval");
            svg.marker(axis.place(estimate.mean(), left, right), y, series, tooltip(row, metric));
        }
        return svg;
    }

    private Svg curves(String metric, Axis axis, String trait) {
        double left = 52;
        double right = WIDTH - 22;
        double top = 12;
        double bottom = HEIGHT - 44;
        Svg svg = new Svg(WIDTH, HEIGHT, metric + " against " + trait);
        for (double mark : axis.marks()) {
            double y = axis.place(mark, bottom, top);
            svg.line(left, y, right + 12, y, "grid");
            svg.text(left - 6, y + 4, "end", axis.label(mark));
        }
        Axis values = Axis.covering(rows.stream().mapToDouble(row -> value(row, trait)));
        for (double mark : values.marks()) {
            svg.text(values.place(mark, left + 14, right), bottom + 19, "middle", values.label(mark));
        }
        svg.text((left + 14 + right) / 2, HEIGHT - 6, "middle", trait);
        int series = 0;
        for (List<Row> curve : curves.values()) {
            // Curves are nudged apart so that their intervals do not hide one another.
            double nudge = (series - (curves.size() - 1) / 2.0) * 3.5;
            double lastX = Double.NaN;
            double lastY = Double.NaN;
            curve.sort(Comparator.comparingDouble(row -> value(row, trait)));
            for (Row row : curve) {
                Estimate estimate = estimate(row, metric);
                double x = values.place(value(row, trait), left + 14, right) + nudge;
                double y = axis.place(estimate.mean(), bottom, top);
                double low = axis.place(estimate.low(), bottom, top);
                svg.line(x, low, x, axis.place(estimate.high(), bottom, top), Svg.style(series) + " interval");
                svg.line(lastX, lastY, x, y, Svg.style(series));
                svg.marker(x, y, series, tooltip(row, metric));
                lastX = x;
                lastY = y;
            }
            series++;
        }
        return svg;
    }

    private long valueCount(String trait) {
        return rows.stream().map(row -> value(row, trait)).distinct().count();
    }

    private static double value(Row row, String trait) {
        return requireNonNull(row.traits().get(trait));
    }

    static Estimate estimate(Row row, String metric) {
        return requireNonNull(row.metrics().get(metric));
    }

    private static String tooltip(Row row, String metric) {
        return label(row, null) + ": " + estimate(row, metric).brief();
    }

    private static String shortLabel(Row row) {
        String label = label(row, null);
        return label.length() > LONGEST_LABEL ? "\u2026" + label.substring(label.length() - LONGEST_LABEL + 1) : label;
    }

    private static String label(Row row, @Nullable String omittedTrait) {
        StringBuilder label = new StringBuilder(row.brain());
        row.traits().forEach((trait, value) -> {
            if (!trait.equals(omittedTrait)) {
                label.append(", ").append(trait).append(' ').append(Numbers.plain(value));
            }
        });
        return label.toString();
    }
}
