package dev.wits.formats.mesh;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.internal.Content;
import dev.wits.formats.internal.Text;
import dev.wits.formats.internal.TextReader;
import dev.wits.formats.wording.Wording;

/**
 * Reads a text a word at a time, and knows where each stands. A word that starts with {@code #} begins a comment, and a
 * backslash at the end of a line joins the next to it.
 */
final class Words implements AutoCloseable {
    static final int FILE_BYTES = 1 << 30;

    private static final int LONGEST_WORD = 4096;
    static final double LARGEST_NUMBER = 1e12;

    private final Source source;
    private final TextReader reader;
    private final StringBuilder word = new StringBuilder();
    private int ahead;
    private int aheadLine = 1;
    private int aheadColumn = 1;
    private int line;
    private int column;

    Words(Content content) {
        source = content.source();
        reader = Text.of(content).open();
        ahead = reader.read();
    }

    /** Returns the next word on any line, or an empty one at the end of the file. */
    String next() {
        String next = nextOnLine();
        while (next.isEmpty() && ahead >= 0) {
            advance();
            next = nextOnLine();
        }
        return next;
    }

    /** Returns the next word, or an empty one at the end of the line. */
    String nextOnLine() {
        while (true) {
            skipBlanks();
            if (ahead == '#') {
                while (!endsLine()) {
                    advance();
                }
            }
            if (endsLine()) {
                return "";
            }
            line = aheadLine;
            column = aheadColumn;
            word.setLength(0);
            for (; !endsLine() && !isBlank(); advance()) {
                if (word.append((char) ahead).length() > LONGEST_WORD) {
                    throw problem(
                            "this word is over the limit of " + LONGEST_WORD + " characters",
                            "check that it is the right file");
                }
            }
            skipBlanks();
            if (ahead == '\n' && word.charAt(word.length() - 1) == '\\') {
                word.setLength(word.length() - 1);
                advance();
            }
            if (word.length() > 0) {
                return word.toString();
            }
        }
    }

    /** Returns the line of the word that was read last, from 1. */
    int line() {
        return line;
    }

    /** Describes a fault at the word that was read last. */
    FormatException problem(String cause, String cure) {
        return source.problem(line, column, cause, cure);
    }

    /** Parses the word that was read last, or a part of it. {@code what} names it, as in "a vertex's x". */
    double number(String text, String what) {
        double number = parse(text);
        if (!(Math.abs(number) <= LARGEST_NUMBER)) {
            throw problem(
                    Wording.quote(text) + " cannot be " + what,
                    text.contains(",") || text.contains(";")
                            ? "write fractions with a point, and put only spaces between numbers"
                            : "write a number from -1e12 to 1e12");
        }
        return number;
    }

    /** Does the same for a whole number in a range. */
    int whole(String text, String what, int least, int most) {
        double number = parse(text);
        if (!(number >= least && number <= most) || number != Math.rint(number)) {
            throw problem(
                    Wording.quote(text) + " cannot be " + what, "write a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    /** Gives NaN for anything but a decimal number, even if Java could parse it, as it can 1f or 0x1p2. */
    static double parse(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("0123456789.-+eE".indexOf(text.charAt(i)) < 0) {
                return Double.NaN;
            }
        }
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException notNumber) {
            return Double.NaN;
        }
    }

    private void skipBlanks() {
        while (isBlank()) {
            advance();
        }
    }

    private boolean isBlank() {
        return ahead == '\t' || ahead == '\f' || Character.isSpaceChar(ahead);
    }

    private boolean endsLine() {
        return ahead < 0 || ahead == '\n';
    }

    private void advance() {
        aheadLine += ahead == '\n' ? 1 : 0;
        aheadColumn = ahead == '\n' ? 1 : aheadColumn + 1;
        ahead = reader.read();
    }

    @Override
    public void close() {
        reader.close();
    }
}
