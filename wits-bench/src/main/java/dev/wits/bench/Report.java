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

    static void write(Json json, Run run) {
        json.writeStringProperty("machine", run.machine());
        json.writeObjectsProperty("results", run.rows(), Report::writeRow);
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
        json.writeStringProperty("definition", Definitions.of(row.name()));
    }

    private static void writeFigure(Json json, String name, @Nullable Double figure) {
        if (figure == null) {
            json.writeNullProperty(name);
        } else {
            json.writeNumberProperty(name, figure);
        }
    }

    static String table(Run run) {
        List<List<String>> lines = new ArrayList<>(List.of(HEADINGS));
        run.rows().forEach(row -> lines.add(cells(row)));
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
        return definitions(run.rows(), widths[0]) + table + "\nA ratio above 1 means that Wits is better. "
                + run.machine() + ".";
    }

    /** They come before the figures, so that those are what a terminal is left showing. */
    private static String definitions(List<Row> rows, int width) {
        StringBuilder text = new StringBuilder();
        for (Row row : rows) {
            String definition = Definitions.of(row.name());
            if (definition != null) {
                text.append(row.name()).append(" ".repeat(width + 2 - row.name().length()));
                text.append(definition).append('\n');
            }
        }
        return text.isEmpty() ? "" : text + "\n";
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
    static String figure(String before, @Nullable Double value, String after) {
        if (value == null) {
            return "";
        }
        if (!Double.isFinite(value)) {
            return value.toString();
        }
        return before + Numbers.significant(value, 3) + after;
    }
}
