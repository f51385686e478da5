package dev.wits.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a run's figures into the tables of a Markdown page, and leaves the rest of the page as it is. */
final class Markdown {
    private static final List<String> HEADINGS = List.of(
            "| Row | What is measured | Unit | Wits | Against | Ratio | Target |", "|---|---|---|--:|---|--:|---|");
    private static final String MACHINE = "Measured on: ";
    private static final Pattern ROW = Pattern.compile("\\| `([^`]+)` \\|.*");

    private Markdown() {}

    /**
     * Rewrites the line that names the machine, and each line that starts with a row's name in a table that has
     * {@link #HEADINGS}. Rows that the page lacks go into a new table at its end.
     *
     * @param warnings is told of the page's rows that the run lacks, which keep their old figures
     */
    static String update(String page, Run run, Consumer<String> warnings) {
        Map<String, Row> rows = new LinkedHashMap<>();
        run.rows().forEach(row -> rows.put(row.name(), row));
        Map<String, Row> unplaced = new LinkedHashMap<>(rows);
        String machine = MACHINE + text(run.machine()) + ".";
        List<String> stale = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        boolean inTable = false;
        for (String line : page.lines().toList()) {
            inTable = line.equals(HEADINGS.get(0)) || (inTable && line.startsWith("|"));
            Matcher named = ROW.matcher(line);
            String name = inTable && named.matches() ? named.group(1) : null;
            Row row = rows.get(name);
            if (name != null && row == null) {
                stale.add(name);
            }
            unplaced.remove(name);
            lines.add(row != null ? line(row) : line.startsWith(MACHINE) ? machine : line);
        }
        if (!lines.contains(machine)) {
            lines.addAll(List.of("", machine));
        }
        if (!unplaced.isEmpty()) {
            lines.add("");
            lines.addAll(HEADINGS);
            unplaced.values().forEach(row -> lines.add(line(row)));
        }
        if (!stale.isEmpty()) {
            warnings.accept("these rows are not in the run, and keep their old figures: " + String.join(", ", stale));
        }
        String end = page.contains("\r\n") ? "\r\n" : "\n";
        return String.join(end, lines) + end;
    }

    private static String line(Row row) {
        String peer = row.peer();
        String missed = Boolean.FALSE.equals(row.met()) ? ", **missed**" : "";
        return Stream.of(
                        "`" + text(row.name()) + "`",
                        text(Objects.requireNonNullElse(Definitions.of(row.name()), "")),
                        text(row.unit()).replaceFirst("^us ", "µs "),
                        Report.figure("", row.ours(), ""),
                        peer == null ? "" : text(peer) + Report.figure(": ", row.theirs(), ""),
                        Report.figure("", row.ratio(), ""),
                        Report.figure(peer == null ? "at most " : "ratio ", row.target(), missed))
                .collect(Collectors.joining(" | ", "| ", " |"));
    }

    /** A saved run may hold any text, which must not end its cell or become markup. */
    private static String text(String text) {
        return text.replaceAll("\\s+", " ").replaceAll("[\\\\|<`\\[]", "\\\\$0");
    }
}
