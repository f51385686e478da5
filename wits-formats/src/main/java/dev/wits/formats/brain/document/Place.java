package dev.wits.formats.brain.document;

import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import java.util.List;

/**
 * Where something stands in a file. Lines and columns count from 1, and are what a message points at. An alias has the
 * place of its anchor's value, and a value that the reader adds has the place of what it stands for.
 */
public record Place(String file, int line, int column) {
    /** Returns the start of a file. */
    public static Place startOf(String file) {
        return new Place(file, 1, 1);
    }

    /** Returns the place of one character in a text that starts here. */
    public Place within(String text, int offset) {
        String before = text.substring(0, Math.min(offset, text.length()));
        int lastBreak = before.lastIndexOf('\n');
        int breaks = (int) before.chars().filter(c -> c == '\n').count();
        return new Place(
                file,
                line + breaks,
                (lastBreak < 0 ? column : 1) + before.codePointCount(lastBreak + 1, before.length()));
    }

    /** Describes a fault here. */
    public Problem problem(String cause, String cure) {
        return new Problem(file, line, column, cause, cure);
    }

    /** Describes a fault here, for the caller to throw. */
    public FormatException fault(String cause, String cure) {
        return new FormatException(List.of(problem(cause, cure)));
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
