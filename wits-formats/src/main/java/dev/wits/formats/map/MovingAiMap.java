package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.internal.Text;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the {@code .map} files of the Moving AI benchmarks: four lines of header, then a character for each cell. */
final class MovingAiMap {
    private static final Pattern HEADER =
            Pattern.compile("\\s*+(type[ \\t]++\\p{Alpha}|(height|width)[ \\t]++-?\\d)", Pattern.CASE_INSENSITIVE);
    private static final String OPEN = ".GS";
    private static final String BLOCKED = "@OTW";

    private final Source source;
    private final LineReader lines;
    private long width = -1;
    private long height = -1;

    private MovingAiMap(Source source, LineReader lines) {
        this.source = source;
        this.lines = lines;
    }

    static boolean hasHeader(Text text) {
        return HEADER.matcher(text.opening()).lookingAt();
    }

    static GameMap read(Text text, Choices choices) {
        try (LineReader lines = new LineReader(text)) {
            return new MovingAiMap(text.source(), lines).read(choices);
        }
    }

    private GameMap read(Choices choices) {
        header();
        String walls = choices.walls();
        StringBuilder usual = new StringBuilder();
        BLOCKED.chars().filter(c -> !choices.costs().containsKey((char) c)).forEach(usual::appendCodePoint);
        return new CharacterRows(source, rows(choices))
                .toMap(source, walls != null ? walls : usual.toString(), choices, false, new Warnings(source));
    }

    private void header() {
        String cure = "a Moving AI map starts with the lines 'type octile', 'height N', 'width N' and 'map'";
        int sizeLine = 0;
        for (String line = lines.nextFilled(); !line.equalsIgnoreCase("map"); line = lines.nextFilled()) {
            String[] words = line.toLowerCase(Locale.ROOT).split("\\s+", 2);
            String value = words.length > 1 ? words[1] : "";
            switch (words[0]) {
                case "type" -> {
                    if (!value.equals("octile")) {
                        throw source.problem(
                                lines.number(), 0, "maps of type " + Wording.quote(value) + " cannot be read", cure);
                    }
                }
                case "width" -> width = side(value);
                case "height" -> height = side(value);
                case "" -> throw source.problem(lines.number(), 0, "the file ends inside its header", cure);
                default ->
                    throw source.problem(lines.number(), 0, Wording.quote(line) + " is not part of the header", cure);
            }
            sizeLine = lines.number();
        }
        if (width < 0 || height < 0) {
            throw source.problem(lines.number(), 0, "the header gives no " + (width < 0 ? "width" : "height"), cure);
        }
        Limits.checkSize(source, sizeLine, width, height);
    }

    private long side(String value) {
        if (!value.matches("\\d{1,18}")) {
            throw source.problem(
                    lines.number(), 0, Wording.quote(value) + " is not a number of cells", "use one such as 512");
        }
        return Long.parseLong(value);
    }

    private List<String> rows(Choices choices) {
        List<String> rows = new ArrayList<>();
        for (String row = lines.nextFilled(); !row.isEmpty(); row = lines.nextFilled()) {
            if (rows.size() == height) {
                throw source.problem(
                        lines.number(),
                        0,
                        "there are more rows than the header's height of " + height,
                        "correct one or the other");
            }
            if (row.length() != width) {
                throw source.problem(
                        lines.number(),
                        0,
                        "this row has " + row.length() + " cells, but the header's width is " + width,
                        lines.next() != null ? "correct one or the other" : "check that the file is not cut short");
            }
            if (choices.walls() == null) {
                checkTerrain(row, choices);
            }
            rows.add(row);
        }
        if (rows.size() < height) {
            throw source.problem(
                    lines.number(),
                    0,
                    "the file ends after " + rows.size() + " rows, but the header's height is " + height,
                    "check that the file is not cut short");
        }
        return rows;
    }

    private void checkTerrain(String row, Choices choices) {
        for (int x = 0; x < row.length(); x++) {
            char symbol = row.charAt(x);
            if (OPEN.indexOf(symbol) < 0
                    && BLOCKED.indexOf(symbol) < 0
                    && !choices.costs().containsKey(symbol)) {
                throw source.problem(
                        lines.number(),
                        x + 1,
                        "'" + symbol + "' is not a Moving AI terrain",
                        "use one of " + OPEN + BLOCKED + ", or name all the walls with --walls");
            }
        }
    }
}
