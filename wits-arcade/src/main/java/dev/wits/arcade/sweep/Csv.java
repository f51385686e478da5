package dev.wits.arcade.sweep;

import dev.wits.core.portable.Numbers;
import java.util.ArrayList;
import java.util.List;

/** A sweep's rows as RFC 4180 text: the brain, the varied traits, the games, then three columns for each metric. */
public final class Csv {
    private Csv() {}

    /** Spells one or more rows under a line of headings. */
    public static String of(List<Row> rows) {
        List<String> headings = new ArrayList<>(List.of("brain"));
        rows.get(0).traits().keySet().forEach(trait -> headings.add(text(trait)));
        headings.add("games");
        for (String metric : rows.get(0).metrics().keySet()) {
            headings.addAll(List.of(metric + "_mean", metric + "_low", metric + "_high"));
        }
        StringBuilder csv = new StringBuilder(String.join(",", headings)).append("\r\n");
        for (Row row : rows) {
            List<String> cells = new ArrayList<>(List.of(text(row.brain())));
            row.traits().values().forEach(value -> cells.add(number(value)));
            cells.add(Integer.toString(row.games()));
            for (Estimate estimate : row.metrics().values()) {
                cells.addAll(List.of(number(estimate.mean()), number(estimate.low()), number(estimate.high())));
            }
            csv.append(String.join(",", cells)).append("\r\n");
        }
        return csv.toString();
    }

    private static String number(double value) {
        return Double.isFinite(value) ? Numbers.plain(value) : "";
    }

    /** A brain may be named after a file, and a spreadsheet would run a name that starts like a formula. */
    private static String text(String text) {
        String inert = text.matches("(?s)[=+\\-@\\t\\r].*") ? "'" + text : text;
        return inert.matches("(?s).*[\",\\r\\n].*") ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
