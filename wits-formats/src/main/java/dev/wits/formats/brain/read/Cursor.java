package dev.wits.formats.brain.read;

import dev.wits.formats.brain.document.Place;
import java.util.function.IntPredicate;

/** A position in a text that knows its line and column. */
final class Cursor {
    private final String file;
    private final String text;
    private int index;
    private int line;
    private int lineStart;

    /** Starts at a piece of a file, which begins on a line. */
    Cursor(String file, String text, int firstLine) {
        this.file = file;
        this.text = text;
        line = firstLine;
    }

    Place place() {
        return new Place(file, line, index - lineStart + 1);
    }

    boolean atEnd() {
        return index >= text.length();
    }

    /** Returns the next character, or 0 at the end. */
    char peek() {
        return atEnd() ? 0 : text.charAt(index);
    }

    char next() {
        char c = peek();
        if (!atEnd()) {
            index++;
        }
        if (c == '\n') {
            line++;
            lineStart = index;
        } else if (Character.isLowSurrogate(c)) {
            // The two halves of an emoji make one column.
            lineStart++;
        }
        return c;
    }

    boolean sees(String token) {
        return text.startsWith(token, index);
    }

    /** Steps over a token without line breaks if it comes next. */
    boolean takes(String token) {
        boolean found = sees(token);
        index += found ? token.length() : 0;
        return found;
    }

    String takeWhile(IntPredicate wanted) {
        int start = index;
        while (!atEnd() && wanted.test(peek())) {
            next();
        }
        return text.substring(start, index);
    }

    /** Returns the text before a token, or the rest if there is none, and stops in front of the token. */
    String takeUntil(String token) {
        int found = text.indexOf(token, index);
        int end = found < 0 ? text.length() : found;
        return takeWhile(unused -> index < end);
    }

    /** Steps over white space, counting the no-break spaces that text pasted from a web page brings. */
    String skipSpace() {
        return takeWhile(c -> Character.isWhitespace(c) || Character.isSpaceChar(c));
    }
}
