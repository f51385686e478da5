package dev.wits.formats.map;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.internal.BoundedInput;
import dev.wits.formats.internal.Content;
import dev.wits.formats.internal.Text;
import dev.wits.formats.wording.Wording;
import dev.wits.nav.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One query of a Moving AI {@code .scen} file.
 *
 * @param line where it stands in the file, from 1
 * @param fromX the start's column
 * @param fromY the start's row
 * @param toX the goal's column
 * @param toY the goal's row
 * @param length the published length of the shortest route, with 8-way moves that cut no corner; 0 between
 *     two different cells says that there is no route
 */
public record Scenario(int line, int fromX, int fromY, int toX, int toY, double length) {
    /** Width, height, start, goal and length. They are counted from the end, as a map's name may hold spaces. */
    private static final int NUMBERS = 7;

    /**
     * Reads a scenario file. A start or goal may be a blocked cell, as some published ones are.
     *
     * @param grid the map that the file is for
     * @return the scenarios in file order
     * @throws FormatException if the file is damaged or too large, or is for a map of another size
     */
    public static List<Scenario> readAll(Source source, Grid grid) {
        return BoundedInput.withinHeap(source, () -> read(source, grid));
    }

    private static List<Scenario> read(Source source, Grid grid) {
        List<Scenario> scenarios = new ArrayList<>();
        try (LineReader lines = new LineReader(Text.of(Content.of(source, Limits.FILE_BYTES)))) {
            for (String line = lines.nextFilled(); !line.isEmpty(); line = lines.nextFilled()) {
                if (!line.toLowerCase(Locale.ROOT).startsWith("version")) {
                    scenarios.add(parse(source, lines.number(), line, grid));
                }
            }
        }
        if (scenarios.isEmpty()) {
            throw source.problem(0, 0, "the file holds no scenarios", "check that it is not cut short");
        }
        return List.copyOf(scenarios);
    }

    private static Scenario parse(Source source, int number, String line, Grid grid) {
        String[] fields = line.split("\\s+", -1);
        String cure = "a scenario is: bucket, map, width, height, start x, start y, goal x, goal y, length";
        if (fields.length < NUMBERS + 2) {
            throw source.problem(number, 0, "this line has " + fields.length + " of the 9 fields", cure);
        }
        int[] whole = new int[NUMBERS - 1];
        String field = "";
        double length;
        try {
            for (int i = 0; i < whole.length; i++) {
                field = fields[fields.length - NUMBERS + i];
                whole[i] = Math.toIntExact(Limits.parseWhole(field));
            }
            field = fields[fields.length - 1];
            // A spreadsheet may have written a decimal comma. Lengths never have thousands separators.
            length = Double.parseDouble(field.replace(',', '.'));
        } catch (NumberFormatException | ArithmeticException notNumber) {
            throw source.problem(number, 0, Wording.quote(field) + " is not the number that belongs here", cure);
        }
        if (!Double.isFinite(length) || length < 0) {
            throw source.problem(number, 0, Wording.quote(field) + " cannot be a length", cure);
        }
        String size = grid.width() + " by " + grid.height();
        if (whole[0] != grid.width() || whole[1] != grid.height()) {
            throw source.problem(
                    number,
                    0,
                    "this scenario is for a map of " + whole[0] + " by " + whole[1] + " cells, not " + size,
                    "name the right map with --map");
        }
        for (int i = 2; i < whole.length; i += 2) {
            if (!grid.contains(whole[i], whole[i + 1])) {
                throw source.problem(number, 0, whole[i] + "," + whole[i + 1] + " is off the " + size + " map", cure);
            }
        }
        return new Scenario(number, whole[2], whole[3], whole[4], whole[5], length);
    }
}
