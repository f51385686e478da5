package dev.wits.tune.report;

import dev.wits.tune.Estimate;
import dev.wits.tune.Metric;
import dev.wits.tune.Row;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The values that a metric can take, as far as its games show. Plots cut intervals off there, so no count goes below 0. */
record Bounds(double least, double most) {
    static Bounds of(List<Row> rows, Metric metric) {
        DoubleSummaryStatistics seen = rows.stream()
                .flatMap(row -> Stream.ofNullable(row.metrics().get(metric.name())))
                .flatMapToDouble(estimate -> DoubleStream.of(estimate.min(), estimate.max()))
                .summaryStatistics();
        boolean isShare = seen.getMin() == 0 && seen.getMax() == 1;
        return new Bounds(seen.getMin() >= 0 ? 0 : Double.NEGATIVE_INFINITY, isShare ? 1 : Double.POSITIVE_INFINITY);
    }

    double clamp(double value) {
        return Math.max(least, Math.min(most, value));
    }

    /** Returns the lower end, the mean and the upper end. */
    DoubleStream span(Estimate estimate) {
        return DoubleStream.of(clamp(estimate.low()), estimate.mean(), clamp(estimate.high()));
    }
}
