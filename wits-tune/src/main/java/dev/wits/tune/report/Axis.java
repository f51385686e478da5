package dev.wits.tune.report;

import dev.wits.core.portable.Numbers;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A scale that starts and ends on round numbers: multiples {@code first} to {@code last} of a step. */
record Axis(long first, long last, double step) {
    private static final int ROUGH_STEPS = 4;
    private static final double LARGEST = 1e300;
    private static final int LONGEST_LABEL = 9;

    static Axis covering(DoubleStream values) {
        DoubleSummaryStatistics range =
                values.filter(value -> Math.abs(value) < LARGEST).summaryStatistics();
        if (range.getCount() == 0) {
            return new Axis(0, 1, 1);
        }
        double span = range.getMax() - range.getMin();
        double rough = (span > 0 ? span : Math.max(1, Math.abs(range.getMax()))) / ROUGH_STEPS;
        double power = StrictMath.pow(10, Math.floor(Math.log10(rough)));
        double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
        long first = (long) Math.floor(range.getMin() / step + 1e-9);
        return new Axis(first, Math.max(first + 1, (long) Math.ceil(range.getMax() / step - 1e-9)), step);
    }

    /** Returns two ends, and the round numbers between them that do not crowd them. */
    static List<Double> marksWithin(double low, double high) {
        double room = (high - low) / 8;
        Stream<Double> inner = covering(DoubleStream.of(low, high)).marks().stream()
                .filter(mark -> mark > low + room && mark < high - room);
        return Stream.concat(Stream.of(low, high), inner).toList();
    }

    List<Double> marks() {
        return LongStream.rangeClosed(first, last).mapToObj(i -> i * step).toList();
    }

    String label(double mark) {
        String plain = Numbers.rounded(mark, Math.max(0, 1 - (int) Math.floor(StrictMath.log10(step))));
        String scientific = String.format(Locale.ROOT, "%.2e", mark);
        return plain.length() > LONGEST_LABEL && Math.abs(first) < 10 ? scientific : plain;
    }

    /** Returns where a value lies, when the axis runs between two pixel positions. */
    double place(double value, double start, double end) {
        return start + (end - start) * (value / step - (double) first) / (double) (last - first);
    }
}
