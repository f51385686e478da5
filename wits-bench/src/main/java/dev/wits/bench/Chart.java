package dev.wits.bench;

import dev.wits.core.portable.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Draws the rows that have a ratio as bars in SVG. The scale is logarithmic, with a tie at the heavy line. */
final class Chart {
    private static final int WIDTH = 900;
    private static final int LEFT = 360;
    private static final int RIGHT = 830;
    private static final int TOP = 64;
    private static final int PITCH = 24;

    private final StringBuilder svg = new StringBuilder();
    private final double lowest;
    private final double highest;

    /** The scale's ends are powers of ten. */
    private Chart(List<Row> rows) {
        lowest = Math.floor(Math.log10(rows.stream().mapToDouble(Chart::ratio).reduce(1, Math::min)));
        highest = Math.ceil(Math.log10(rows.stream().mapToDouble(Chart::ratio).reduce(10, Math::max)));
    }

    static String of(List<Row> all) {
        List<Row> rows = all.stream()
                .filter(row -> row.ratio() != null && ratio(row) > 0 && Double.isFinite(ratio(row)))
                .toList();
        return new Chart(rows).draw(rows);
    }

    private static double ratio(Row row) {
        return Objects.requireNonNull(row.ratio());
    }

    private double x(double ratio) {
        return LEFT + (RIGHT - LEFT) * (Math.log10(ratio) - lowest) / (highest - lowest);
    }

    private String draw(List<Row> rows) {
        int bottom = TOP + PITCH * rows.size();
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %1$d %2$d' width='%1$d' height='%2$d'"
                        + " font-family='sans-serif' font-size='13' fill='#1c2333'>",
                WIDTH, bottom + 16);
        add("<title>How many times better Wits is than its peer, in each row of the benchmarks</title>");
        add("<rect width='100%%' height='100%%' fill='#fff'/>");
        add("<text x='16' y='26' font-size='16' font-weight='bold'>How many times better Wits is</text>");
        add(
                "<path d='M%d 14v16' stroke='#1c2333' stroke-width='2'/><text x='%d' y='26'>target</text>",
                RIGHT, RIGHT + 8);
        for (double power = lowest; power <= highest; power++) {
            double tick = Math.pow(10, power);
            add("<path d='M%.1f %dV%d' stroke='%s'/>", x(tick), TOP - 4, bottom, power == 0 ? "#5b6478" : "#dde1e8");
            add("<text x='%.1f' y='%d' text-anchor='middle' fill='#5b6478'>%s</text>", x(tick), TOP - 10, times(tick));
        }
        for (int i = 0; i < rows.size(); i++) {
            bar(rows.get(i), TOP + PITCH * i);
        }
        return svg.append("</svg>\n").toString();
    }

    private void bar(Row row, int top) {
        double end = x(ratio(row));
        double right = Math.max(end, x(1));
        add("<text x='16' y='%d'>%s</text>", top + 16, escaped(row.name()));
        add("<text x='200' y='%d' fill='#5b6478'>%s</text>", top + 16, escaped("vs " + row.peer()));
        add(
                "<rect x='%.1f' y='%d' width='%.1f' height='14' fill='%s'/>",
                Math.min(end, x(1)), top + 4, Math.abs(end - x(1)), ratio(row) < 1 ? "#e0a458" : "#5aa97a");
        Double target = row.target();
        if (target != null) {
            add("<path d='M%.1f %dv20' stroke='#1c2333' stroke-width='2'/>", x(target), top + 1);
            right = Math.max(right, x(target));
        }
        add(
                "<text x='%.1f' y='%d' font-weight='bold'>%s</text>",
                right + 7, top + 16, times(ratio(row)) + (Boolean.FALSE.equals(row.met()) ? ", missed" : ""));
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static String times(double ratio) {
        return Numbers.significant(ratio, ratio < 100 ? 2 : 3) + "×";
    }

    @SuppressWarnings("AnnotateFormatMethod") // That would take a dependency.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
