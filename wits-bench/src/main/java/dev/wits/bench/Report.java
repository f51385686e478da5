package dev.wits.bench;

import dev.wits.cli.Json;
import dev.wits.core.portable.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows as a table for a person or as JSON for a script. */
final class Report {
    private static final List<String> HEADINGS =
            List.of("name", "unit", "Wits", "peer", "theirs", "ratio", "target", "");
    private static final List<String> RIGHT_ALIGNED = List.of("Wits", "theirs", "ratio", "target");

    private Report() {}

    static void write(Json json, List<Row> rows) {
        json.writeStringProperty("machine", machine());
        json.writeObjectsProperty("results", rows, Report::writeRow);
    }

    private static void writeRow(Json json, Row row) {
        json.writeStringProperty("name", row.name());
        json.writeStringProperty("peer", row.peer());
        json.writeStringProperty("unit", row.unit());
        json.writeNumberProperty("ours", row.ours());
        writeFigure(json, "theirs", row.theirs());
        writeFigure(json, "ratio", row.ratio());
        writeFigure(json, "target", row.target());
        Boolean met = row.met();
        if (met == null) {
            json.writeNullProperty("met");
        } else {
            json.writeBooleanProperty("met", met);
        }
    }

    private static void writeFigure(Json json, String name, @Nullable Double figure) {
        if (figure == null) {
            json.writeNullProperty(name);
        } else {
            json.writeNumberProperty(name, figure);
        }
    }

    static String table(List<Row> rows) {
        List<List<String>> lines = new ArrayList<>(List.of(HEADINGS));
        rows.forEach(row -> lines.add(cells(row)));
        int[] widths = new int[HEADINGS.size()];
        for (List<String> line : lines) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], line.get(column).length());
            }
        }
        StringBuilder table = new StringBuilder();
        for (List<String> line : lines) {
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = line.get(column);
                String gap = " ".repeat(widths[column] - cell.length());
                text.append(RIGHT_ALIGNED.contains(HEADINGS.get(column)) ? gap + cell : cell + gap)
                        .append("  ");
            }
            table.append(text.toString().stripTrailing()).append('\n');
        }
        return table + "\nA ratio above 1 means that Wits is better. " + machine() + ".";
    }

    private static List<String> cells(Row row) {
        String peer = row.peer();
        Boolean met = row.met();
        return List.of(
                row.name(),
                row.unit(),
                figure("", row.ours(), ""),
                peer == null ? "" : peer,
                figure("", row.theirs(), ""),
                figure("", row.ratio(), "x"),
                peer == null ? figure("<= ", row.target(), "") : figure("", row.target(), "x"),
                met == null ? "" : met ? "met" : "MISSED");
    }

    /** Three significant digits: timings on a real machine support no more. */
    private static String figure(String before, @Nullable Double value, String after) {
        if (value == null) {
            return "";
        }
        if (!Double.isFinite(value)) {
            return value.toString();
        }
        return before + Numbers.significant(value, 3) + after;
    }

    private static String machine() {
        return "Java " + Runtime.version() + ", " + System.getProperty("os.name") + " " + System.getProperty("os.arch")
                + ", " + Runtime.getRuntime().availableProcessors() + " processors";
    }
}
