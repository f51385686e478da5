package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.internal.Backports;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts the lines of a table into cells. */
final class Cells {
    private static final Pattern BRACKETS = Pattern.compile("[\\[\\]{}]++[,;]?\\s*+$|[\\[\\]{}]");
    private static final Pattern SPACES = Pattern.compile("\\s++");

    /** Spreadsheets and number libraries write 1 as 1.0, as 1,0 or as 1.000e+00. But 1,000 may be a thousand. */
    private static final Pattern DIGIT = Pattern.compile("(\\d|-0(?=\\.))(\\.0++|,00?)?([eE][-+]?0++)?");

    /** Each ASCII character as a cell, so that a large table makes no string for each. */
    private static final List<String> ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).collect(toList());

    /** Goes before a cell of unquoted spaces, to tell it from a quoted one. */
    private static final String UNQUOTED = "\n";

    private Cells() {}

    /**
     * Returns a line's cells, without their quotes; or none if the line holds only brackets.
     *
     * @param certain whether the file is known to be a table, so that {@code 1.} is a number and not two cells
     */
    static List<String> of(Line line, char separator, boolean certain) {
        String text = line.text() + line.tail();
        if (separator == ' ') {
            text = SPACES.matcher(strip(text)).replaceAll(" ");
        } else if (separator == ',' && "[]{}".chars().anyMatch(bracket -> line.has((char) bracket))) {
            text = BRACKETS.matcher(text).replaceAll("");
            text = Backports.isBlank(text) ? "" : text;
        }
        List<String> cells = new ArrayList<>();
        for (int start = 0; !text.isEmpty() && start <= text.length(); ) {
            int end = text.indexOf(separator, start);
            end = end < 0 ? text.length() : end;
            char first = end > start ? text.charAt(start) : ' ';
            cells.add(
                    end == start + 1 && first > ' ' && first < ASCII.size()
                            ? ASCII.get(first)
                            : plain(text.substring(start, end), certain || separator != ' '));
            start = end + 1;
        }
        return cells;
    }

    private static String plain(String written, boolean pointEndsNumber) {
        String cell = strip(written);
        if (cell.isEmpty()) {
            return written.isEmpty() ? "" : UNQUOTED + written;
        }
        if (cell.length() >= 2 && (isBetween(cell, "\"") || isBetween(cell, "'"))) {
            cell = cell.substring(1, cell.length() - 1);
        }
        if (cell.length() > 1
                && DIGIT.matcher(pointEndsNumber && cell.endsWith(".") ? cell + "0" : cell)
                        .matches()) {
            return cell.startsWith("-") ? "0" : cell.substring(0, 1);
        }
        return cell;
    }

    private static boolean isBetween(String cell, String quote) {
        return cell.startsWith(quote) && cell.endsWith(quote);
    }

    static boolean isBlank(String cell) {
        return cell.isEmpty() || cell.startsWith(UNQUOTED);
    }

    static boolean isNumber(String cell) {
        if (cell.isEmpty() || !Character.isDigit(cell.charAt(cell.length() - 1))) {
            return false;
        }
        return cell.length() == 1 || Limits.isDecimal(cell) || cell.matches("[-.,\\d]+");
    }

    /** Returns the number of cells up to the last that is not blank. */
    static int filled(List<String> cells) {
        int count = cells.size();
        while (count > 0 && isBlank(cells.get(count - 1))) {
            count--;
        }
        return count;
    }
}
