package dev.wits.tune.report;

import dev.wits.core.portable.Numbers;
import dev.wits.tune.Estimate;
import dev.wits.tune.Metric;
import dev.wits.tune.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Rows as RFC 4180 text: the brain, the varied traits, the games, then three columns for each metric. */
public final class Csv {
    private Csv() {}

    /** Spells rows under a line of headings. The cells of a metric that a row lacks are empty. */
    public static String of(List<Row> rows, List<Metric> metrics) {
        List<String> headings = new ArrayList<>(List.of("brain"));
        rows.stream().limit(1).forEach(row -> headings.addAll(row.traits().keySet()));
        headings.add("games");
        for (Metric metric : metrics) {
            headings.addAll(List.of(metric.name() + "_mean", metric.name() + "_low", metric.name() + "_high"));
        }
        StringBuilder csv =
                new StringBuilder(headings.stream().map(Csv::text).collect(Collectors.joining(",", "", "\r\n")));
        for (Row row : rows) {
            List<String> cells = new ArrayList<>(List.of(text(row.brain())));
            row.traits().values().forEach(value -> cells.add(number(value)));
            cells.add(Integer.toString(row.games()));
            for (Metric metric : metrics) {
                Estimate estimate = row.metrics().get(metric.name());
                cells.addAll(
                        estimate == null
                                ? List.of("", "", "")
                                : List.of(number(estimate.mean()), number(estimate.low()), number(estimate.high())));
            }
            csv.append(String.join(",", cells)).append("\r\n");
        }
        return csv.toString();
    }

    private static String number(double value) {
        return Double.isFinite(value) ? Numbers.plain(value) : "";
    }

    /** A spreadsheet would run a name that starts like a formula. Some also split cells at semicolons and tabs. */
    private static String text(String text) {
        String inert = text.matches("(?s)(\\s*[=+\\-@]|[\\t\\r]).*") ? "'" + text : text;
        return inert.matches("(?s).*[\",;\\t\\r\\n].*") ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
