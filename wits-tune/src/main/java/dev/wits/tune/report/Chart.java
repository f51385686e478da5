package dev.wits.tune.report;

import dev.wits.core.portable.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A plot with a scale up its side and another along its bottom. Its methods take values, not pixels. */
final class Chart {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 250;
    private static final double TOP = 12;
    private static final double BOTTOM = HEIGHT - 44;
    private static final double RIGHT = WIDTH - 24;

    final Svg svg;
    private final Axis up;
    private final double first;
    private final double last;
    private final double left;

    /** Draws the scales. The bottom one runs over its marks, and names those that there is room for. */
    Chart(String description, Axis up, String across, List<Double> marks) {
        svg = new Svg(WIDTH, HEIGHT, description);
        this.up = up;
        List<Double> sorted = marks.stream().distinct().sorted().toList();
        first = sorted.get(0);
        last = sorted.get(sorted.size() - 1);
        double margin = 10
                + Svg.LETTER_WIDTH
                        * up.marks().stream()
                                .mapToInt(mark -> up.label(mark).length())
                                .max()
                                .orElseThrow();
        left = margin + 18;
        for (double mark : up.marks()) {
            svg.line(margin, y(mark), RIGHT + 16, y(mark), "grid");
            svg.text(margin - 6, y(mark) + 4, "end", up.label(mark));
        }
        double free = 0;
        for (double mark : sorted) {
            String label = Numbers.significant(mark, 8);
            double half = label.length() * Svg.LETTER_WIDTH / 2;
            svg.line(x(mark), BOTTOM, x(mark), BOTTOM + 5, "tick");
            if (x(mark) - half >= free) {
                svg.text(Math.min(x(mark), WIDTH - half), BOTTOM + 19, "middle", label);
                free = x(mark) + half + 5;
            }
        }
        svg.text((left + RIGHT) / 2, HEIGHT - 6, "middle", across);
    }

    double x(double value) {
        return left + (RIGHT - left) * (value - first) / (last - first);
    }

    double y(double value) {
        return Math.max(0, Math.min(BOTTOM, up.place(value, BOTTOM, TOP)));
    }

    void level(double value, String style) {
        svg.line(left - 18, y(value), RIGHT + 16, y(value), style);
    }

    void upright(double value, String style) {
        svg.line(x(value), TOP, x(value), BOTTOM, style);
    }

    void curve(double[] xs, double[] ys, String style) {
        svg.path(
                IntStream.range(0, xs.length)
                        .boxed()
                        .flatMapToDouble(i -> DoubleStream.of(x(xs[i]), y(ys[i])))
                        .toArray(),
                style);
    }

    void band(double[] xs, double[] lows, double[] highs, String style) {
        curve(thereAndBack(xs, xs), thereAndBack(lows, highs), style);
    }

    private static double[] thereAndBack(double[] there, double[] back) {
        return DoubleStream.concat(
                        Arrays.stream(there),
                        IntStream.range(0, back.length).mapToDouble(i -> back[back.length - 1 - i]))
                .toArray();
    }
}
