package dev.wits.cli;

import dev.wits.core.portable.Numbers;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A small table for a person to read. Columns that hold numbers are aligned to the right. */
public final class Table {
    private final List<String[]> rows = new ArrayList<>();
    private final boolean[] numeric;

    /** Starts a table with these headings. */
    public Table(String... headings) {
        rows.add(headings.clone());
        numeric = new boolean[headings.length];
    }

    /** Adds a row with one value for each heading; null shows as a dash. */
    public Table row(@Nullable Object... values) {
        if (values.length != numeric.length) {
            throw new IllegalStateException(values.length + " values for " + Arrays.toString(rows.get(0)));
        }
        String[] row = new String[values.length];
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            numeric[i] |= value instanceof Number;
            row[i] = value instanceof Double || value instanceof Float
                    ? number(((Number) value).doubleValue())
                    : value == null ? "-" : value.toString().replaceAll("\\p{Cc}", " ");
        }
        rows.add(row);
        return this;
    }

    /** Prints the headings and the rows. */
    public void print(PrintWriter out) {
        int[] widths = new int[numeric.length];
        for (String[] row : rows) {
            Arrays.setAll(widths, i -> Math.max(widths[i], row[i].length()));
        }
        for (String[] row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.length; i++) {
                String padding = " ".repeat(widths[i] - row[i].length());
                line.append(numeric[i] ? padding + row[i] : row[i] + padding).append("  ");
            }
            out.println(line.toString().stripTrailing());
        }
    }

    /** Spells a number with two decimals at most, or three significant digits below 1, in any locale. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return "-";
        }
        return Math.abs(value) < 1 ? Numbers.significant(value, 3) : Numbers.rounded(value, 2);
    }
}
