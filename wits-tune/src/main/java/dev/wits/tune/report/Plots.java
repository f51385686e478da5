package dev.wits.tune.report;

import static java.util.Objects.requireNonNull;

import dev.wits.core.portable.Numbers;
import dev.wits.tune.Metric;
import dev.wits.tune.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plots a sweep, one metric at a time. The trait with the most values runs along the bottom, with a curve for each
 * combination of the rest. With no trait, or too many curves to tell apart, each row gets a bar of its own.
 */
final class Plots {
    private static final int WIDTH = 400;
    private static final int BAR_SPACING = 22;
    private static final int LEAST_BAR_ROOM = 220;
    private static final int LONGEST_NAME = 44;
    private static final int LONGEST_NAME_BESIDE = 16;
    private static final double RING = 8.5;

    private final List<Row> rows;
    private final List<String> brains;
    private final @Nullable String across;
    private final Map<String, List<Row>> curves = new LinkedHashMap<>();

    Plots(List<Row> rows) {
        this.rows = rows;
        brains = rows.stream().map(Row::brain).distinct().toList();
        String widest = rows.get(0).traits().keySet().stream()
                .filter(trait -> valuesOf(trait).size() > 1)
                .max(Comparator.comparingInt(trait -> valuesOf(trait).size()))
                .orElse(null);
        for (Row row : rows) {
            curves.computeIfAbsent(label(row, widest), unused -> new ArrayList<>())
                    .add(row);
        }
        across = curves.size() <= Svg.SERIES ? widest : null;
    }

    String legend() {
        StringBuilder legend = new StringBuilder();
        List<String> labels = across == null ? brains : List.copyOf(curves.keySet());
        for (String label : labels) {
            int series = labels.indexOf(label);
            legend.append(Page.key(label, swatch -> {
                swatch.line(1, 8, 27, 8, Svg.style(series));
                swatch.marker(14, 8, series, label);
            }));
        }
        return legend
                + Page.key("95% interval", swatch -> swatch.line(2, 8, 26, 8, "interval"))
                + Page.key("the best row", swatch -> swatch.circle(14, 8, 7, "ring"));
    }

    Svg plot(Metric metric, Set<Row> best) {
        Bounds bounds = Bounds.of(rows, metric);
        Axis axis = Axis.covering(having(rows, metric).flatMapToDouble(row -> bounds.span(row.metric(metric.name()))));
        Marks marks = new Marks(metric, bounds, best);
        return across == null ? bars(marks, axis) : curves(marks, axis, across);
    }

    private record Marks(Metric metric, Bounds bounds, Set<Row> best) {
        double[] span(Row row) {
            return bounds.span(row.metric(metric.name())).toArray();
        }

        void draw(Svg svg, Row row, double x, double y, int series) {
            if (best.contains(row)) {
                svg.circle(x, y, RING, "ring");
            }
            svg.marker(x, y, series, label(row, null) + ": " + Page.brief(row, metric));
        }
    }

    /** Names stand beside their bars if they are short and alone. Otherwise each brain heads its own bars. */
    private Svg bars(Marks marks, Axis axis) {
        Set<String> traits = rows.get(0).traits().keySet();
        boolean headed = !traits.isEmpty() || brains.stream().anyMatch(brain -> brain.length() > LONGEST_NAME_BESIDE);
        Function<Row, String> beside = row -> headed
                ? row.traits().values().stream().map(Numbers::plain).collect(Collectors.joining(", "))
                : row.brain();
        double left = 24 + rows.stream().map(beside).mapToInt(String::length).max().orElse(0) * Svg.LETTER_WIDTH;
        int width = (int) Math.max(WIDTH, left + LEAST_BAR_ROOM);
        double right = width - 24;
        int top = traits.isEmpty() ? 0 : BAR_SPACING;
        int bottom = top + (rows.size() + (headed ? brains.size() : 0)) * BAR_SPACING + 8;
        Svg svg = new Svg(width, bottom + 24, marks.metric.name() + " for each combination");
        svg.text(0, 14, "start", String.join(", ", traits));
        for (double mark : axis.marks()) {
            double x = axis.place(mark, left, right);
            svg.line(x, top + 2, x, bottom, "grid");
            svg.text(x, bottom + 16, "middle", axis.label(mark));
        }
        double y = top - 8;
        for (int series = 0; series < brains.size(); series++) {
            String brain = brains.get(series);
            if (headed) {
                y += BAR_SPACING;
                svg.heading(0, y + 4, shortened(brain));
            }
            for (Row row : having(rows, marks.metric).filter(each -> each.brain().equals(brain)).toList()) {
                y += BAR_SPACING;
                double[] xs = Arrays.stream(marks.span(row)).map(value -> axis.place(value, left, right)).toArray();
                svg.text(left - 14, y + 4, "end", beside.apply(row));
                svg.line(xs[0], y, xs[2], y, Svg.style(series) + " interval");
                marks.draw(svg, row, xs[1], y, series);
            }
        }
        return svg;
    }

    private Svg curves(Marks marks, Axis axis, String trait) {
        Chart chart = new Chart(marks.metric.name() + " against " + trait, axis, trait, valuesOf(trait));
        int series = 0;
        for (List<Row> curve : curves.values()) {
            // Curves are nudged apart so that their intervals do not hide one another.
            double nudge = (series - (curves.size() - 1) / 2.0) * 3.5;
            double lastX = Double.NaN;
            double lastY = Double.NaN;
            for (Row row : having(curve, marks.metric).sorted(Comparator.comparingDouble(each -> value(each, trait))).toList()) {
                double x = chart.x(value(row, trait)) + nudge;
                double[] ys = Arrays.stream(marks.span(row)).map(chart::y).toArray();
                chart.svg.line(x, ys[0], x, ys[2], Svg.style(series) + " interval");
                chart.svg.line(lastX, lastY, x, ys[1], Svg.style(series));
                marks.draw(chart.svg, row, x, ys[1], series);
                lastX = x;
                lastY = ys[1];
            }
            series++;
        }
        return chart.svg;
    }

    private static Stream<Row> having(List<Row> rows, Metric metric) {
        return rows.stream().filter(row -> row.metrics().containsKey(metric.name()));
    }

    private List<Double> valuesOf(String trait) {
        return rows.stream().map(row -> value(row, trait)).distinct().toList();
    }

    private static double value(Row row, String trait) {
        return requireNonNull(row.traits().get(trait));
    }

    /** It is the end of a path that names the brain. */
    private static String shortened(String brain) {
        return brain.length() > LONGEST_NAME ? "\u2026" + brain.substring(brain.length() - LONGEST_NAME + 1) : brain;
    }

    private static String label(Row row, @Nullable String omittedTrait) {
        Map<String, Double> traits = new LinkedHashMap<>(row.traits());
        traits.remove(omittedTrait);
        return traits.isEmpty() ? row.brain() : row.brain() + ", " + Page.values(traits);
    }
}
