package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.stripLeading;

import dev.wits.formats.internal.Text;
import dev.wits.formats.internal.TextReader;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds the rows of a list of lists or of strings, as JSON and source code write them. Its brackets and quotes say where
 * a row ends, whether the whole is on one line or each cell has a line to itself.
 */
final class NestedList {
    private static final Pattern OPENING = Pattern.compile("(```\\w*+\\s++)?[\\[{(]\\s*+[\\[{(\"']");
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";
    private static final String QUOTES = "\"'";

    private final Text text;
    private final TextReader reader;
    private final StringBuilder row = new StringBuilder();
    private int lineNumber = 1;

    private NestedList(Text text, TextReader reader) {
        this.text = text;
        this.reader = reader;
    }

    /** Tells whether a text is one such list and nothing else. */
    static boolean fills(Text text) {
        // A list of single characters is a flat list of cells, which its lines cut into rows.
        return OPENING.matcher(text.opening()).lookingAt()
                && rows(text).all(row -> true)
                && !rows(text)
                        .all(row -> row.text().length() <= "'#'".length()
                                && isOneOf(QUOTES, row.text().charAt(0)));
    }

    /** Gives what stands in each inner list, or each string with its quotes. A visit fails where the list is malformed. */
    static Lines rows(Text text) {
        return test -> {
            try (TextReader reader = text.open()) {
                return new NestedList(text, reader).visit(test);
            }
        };
    }

    private boolean visit(Predicate<Line> test) {
        nextMark(); // The outer bracket.
        for (int c = nextMark(); !isOneOf(CLOSERS, c); c = nextMark()) {
            int number = lineNumber;
            row.setLength(0);
            if (!(isOneOf(QUOTES, c) ? readString(c) : isOneOf(OPENERS, c) && readList())) {
                return false;
            }
            Line line = Line.of(number, stripLeading(row.toString()));
            if (line.text().isEmpty() || !test.test(line)) {
                return false;
            }
        }
        return nextMark() < 0;
    }

    private boolean readList() {
        for (int c = next(); !isOneOf(CLOSERS, c); c = next()) {
            if (c < 0 || isOneOf(OPENERS, c) || (isOneOf(QUOTES, c) && !readString(c))) {
                return false;
            }
            if (!Character.isWhitespace(c) && !isOneOf(QUOTES, c)) {
                append(c);
            } else if (Character.isWhitespace(c) && row.length() > 0 && row.charAt(row.length() - 1) != ' ') {
                append(' ');
            }
        }
        return true;
    }

    private boolean readString(int quote) {
        append(quote);
        for (int c = next(); c >= 0 && c != '\n'; c = next()) {
            append(c);
            if (c == quote) {
                return true;
            }
        }
        return false;
    }

    private void append(int c) {
        Limits.checkLine(text.source(), lineNumber, row.append((char) c).length());
    }

    /** Passes over blanks, the punctuation between rows, and the fences of a Markdown code block. */
    private int nextMark() {
        boolean fence = false;
        int c = next();
        for (; c >= 0 && (fence || c == '`' || c == ',' || c == ';' || Character.isWhitespace(c)); c = next()) {
            fence = c == '`' || (fence && c != '\n');
        }
        return c;
    }

    private int next() {
        int c = reader.read();
        lineNumber += c == '\n' ? 1 : 0;
        return c;
    }

    private static boolean isOneOf(String symbols, int c) {
        return c >= 0 && symbols.indexOf(c) >= 0;
    }
}
