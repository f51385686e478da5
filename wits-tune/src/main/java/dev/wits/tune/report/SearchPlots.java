package dev.wits.tune.report;

import static java.util.Objects.requireNonNull;

import dev.wits.core.portable.Numbers;
import dev.wits.tune.Estimate;
import dev.wits.tune.Metric;
import dev.wits.tune.Range;
import dev.wits.tune.Row;
import dev.wits.tune.TuningResult;
import dev.wits.tune.search.Observation;
import dev.wits.tune.search.Surrogate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Plots a search that has finished at least one round. */
final class SearchPlots {
    private static final int CURVE_POINTS = 41;
    private static final int MOST_MODELLED = 300;
    private static final double DOT = 2;
    private static final double DEVIATIONS_IN_95_PERCENT = 1.96;

    private final TuningResult result;
    private final TuningPage.Course course;
    private final List<Row> tried;
    private final double[] roundEnds;

    SearchPlots(TuningResult result, TuningPage.Course course) {
        this.result = result;
        this.course = course;
        tried = course.rounds().stream().flatMap(List::stream).toList();
        roundEnds = new double[course.leaders().size()];
        Arrays.setAll(
                roundEnds,
                round -> (round == 0 ? 0 : roundEnds[round - 1])
                        + course.rounds().get(round).size());
    }

    String legend(String curve) {
        return Page.key("a candidate", swatch -> swatch.circle(14, 8, DOT + 1, "dot"))
                + Page.key(curve + ", with its 95% band", swatch -> {
                    swatch.path(new double[] {1, 2, 27, 2, 27, 14, 1, 14}, "s0 band");
                    swatch.line(1, 8, 27, 8, "s0");
                })
                + Page.key("the result on fresh seeds", swatch -> swatch.marker(14, 8, 1, ""))
                + (result.objectives().get(0).isTarget()
                        ? Page.key("the target", swatch -> swatch.line(1, 8, 27, 8, "s2 dashed"))
                        : "");
    }

    /** Returns a figure for each goal and each trait, against the candidates in the order that they were tried. */
    String progress() {
        List<Double> marks = Axis.marksWithin(0, tried.size());
        StringBuilder figures = new StringBuilder();
        for (int goal = 0; goal < result.objectives().size(); goal++) {
            int index = goal;
            List<Surrogate.Belief> beliefs = course.history().beliefs().stream()
                    .map(round -> round.get(index))
                    .toList();
            Metric metric = metric(goal);
            Chart chart = chart(goal, beliefs, roundEnds, "candidates tried", marks, i -> i + 1);
            confirmation(chart, metric, tried.size());
            figures.append(
                    Page.figure(metric.name(), result.objectives().get(goal).toString(), metric.meaning(), chart.svg));
        }
        for (Range range : result.ranges()) {
            Axis axis = Axis.covering(DoubleStream.of(range.min(), range.max()));
            Chart chart = new Chart(range.trait() + " during the search", axis, "candidates tried", marks);
            for (int i = 0; i < tried.size(); i++) {
                chart.svg.circle(chart.x(i + 1), chart.y(value(tried.get(i).traits(), range)), DOT, "dot");
            }
            chart.curve(
                    roundEnds,
                    course.leaders().stream()
                            .mapToDouble(each -> value(each, range))
                            .toArray(),
                    "s0 line");
            figures.append(Page.figure(
                    range.trait(), "", "Tuned to " + Numbers.plain(value(result.best(), range)), chart.svg));
        }
        return figures.toString();
    }

    /** Returns a figure for each goal against each trait. */
    String effects() {
        List<Observation> all = course.history().observations();
        int count = Math.min(MOST_MODELLED, all.size());
        List<Observation> sample = IntStream.range(0, count)
                .mapToObj(i -> all.get(i * all.size() / count))
                .toList();
        StringBuilder figures = new StringBuilder();
        for (int goal = 0; goal < result.objectives().size(); goal++) {
            Surrogate model = Surrogate.fit(sample, goal, null);
            for (int axis = 0; axis < result.ranges().size(); axis++) {
                figures.append(effect(goal, model, axis));
            }
        }
        return figures.toString();
    }

    private String effect(int goal, Surrogate model, int axis) {
        Range range = result.ranges().get(axis);
        double[] point = result.ranges().stream()
                .mapToDouble(each -> (value(result.best(), each) - each.min()) / (each.max() - each.min()))
                .toArray();
        double[] xs = new double[CURVE_POINTS];
        List<Surrogate.Belief> beliefs = new ArrayList<>();
        for (int i = 0; i < xs.length; i++) {
            point[axis] = i / (xs.length - 1.0);
            xs[i] = range.min() + point[axis] * (range.max() - range.min());
            beliefs.add(model.at(point));
        }
        List<Double> marks = Axis.marksWithin(range.min(), range.max());
        Chart chart = chart(
                goal, beliefs, xs, range.trait(), marks, i -> value(tried.get(i).traits(), range));
        double best = value(result.best(), range);
        chart.upright(best, "s1 dashed");
        confirmation(chart, metric(goal), best);
        return Page.figure(
                metric(goal).name() + " against " + range.trait(), "", "Tuned to " + Numbers.plain(best), chart.svg);
    }

    /** Draws a goal's candidates, its target, and a curve with its band. */
    private Chart chart(
            int goal,
            List<Surrogate.Belief> beliefs,
            double[] xs,
            String across,
            List<Double> marks,
            IntToDoubleFunction place) {
        Metric metric = metric(goal);
        Bounds bounds = Bounds.of(tried, metric);
        DoubleFunction<double[]> curve = deviations -> beliefs.stream()
                .mapToDouble(belief -> bounds.clamp(belief.mean() + deviations * belief.deviation()))
                .toArray();
        double target = result.objectives().get(goal).target();
        DoubleStream.Builder shown = DoubleStream.builder().add(target);
        Arrays.stream(curve.apply(0)).forEach(shown);
        tried.forEach(row -> shown.add(mean(row, metric)));
        confirmed(metric).ifPresent(estimate -> bounds.span(estimate).forEach(shown));
        Chart chart = new Chart(metric.name() + " against " + across, Axis.covering(shown.build()), across, marks);
        chart.band(xs, curve.apply(-DEVIATIONS_IN_95_PERCENT), curve.apply(DEVIATIONS_IN_95_PERCENT), "s0 band");
        for (int i = 0; i < tried.size(); i++) {
            if (tried.get(i).metrics().containsKey(metric.name())) {
                chart.svg.circle(chart.x(place.applyAsDouble(i)), chart.y(mean(tried.get(i), metric)), DOT, "dot");
            }
        }
        if (Double.isFinite(target)) {
            chart.level(target, "s2 dashed");
        }
        chart.curve(xs, curve.apply(0), "s0 line");
        return chart;
    }

    private void confirmation(Chart chart, Metric metric, double at) {
        confirmed(metric).ifPresent(estimate -> {
            double[] ys = Bounds.of(tried, metric).span(estimate).map(chart::y).toArray();
            chart.svg.line(chart.x(at), ys[0], chart.x(at), ys[2], Svg.style(1) + " interval");
            chart.svg.marker(chart.x(at), ys[1], 1, estimate.brief());
        });
    }

    private Optional<Estimate> confirmed(Metric metric) {
        return result.confirmed().map(row -> row.metrics().get(metric.name()));
    }

    private Metric metric(int goal) {
        String name = result.objectives().get(goal).metric();
        return result.metrics().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static double mean(Row row, Metric metric) {
        Estimate estimate = row.metrics().get(metric.name());
        return estimate == null ? Double.NaN : estimate.mean();
    }

    private static double value(Map<String, Double> traits, Range range) {
        return requireNonNull(traits.get(range.trait()));
    }
}
