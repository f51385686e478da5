package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.gdx.Distributions;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One line of a gdx-ai tree: indentation, guards in brackets, a task or statement, and a comment. */
record GdxLine(int indent, List<Call> guards, @Nullable Call call, String comment) {
    /** A task, {@code $subtree} or statement with its attributes. */
    record Call(Scalar name, List<Field> attributes) {}

    /** Finds the first wanted character that is in no quotes and no comment, or else the text's end. */
    static int findBare(String text, int from, IntPredicate wanted) {
        boolean quoted = false;
        boolean comment = false;
        for (int at = from; at < text.length(); at++) {
            char c = text.charAt(at);
            comment = c != '\n' && (comment || (c == '#' && !quoted));
            if (quoted && c == '\\') {
                at++;
            } else if (c == '"' && !comment) {
                quoted = !quoted;
            } else if (!quoted && !comment && wanted.test(c)) {
                return at;
            }
        }
        return text.length();
    }

    /** Parses a line, or throws its first fault. */
    static GdxLine parse(Cursor cursor, Budget budget) {
        int indent = cursor.skipSpace().length();
        List<Call> guards = new ArrayList<>();
        Place start = cursor.place();
        for (Place open = start; cursor.takes("("); open = cursor.place()) {
            cursor.skipSpace();
            if (!cursor.sees(")")) {
                guards.add(call(cursor, budget));
            }
            if (!cursor.takes(")")) {
                throw open.fault("this guard is never closed", "add )");
            }
            cursor.skipSpace();
        }
        Call call = cursor.atEnd() || cursor.sees("#") ? null : call(cursor, budget);
        if (call == null && !start.equals(cursor.place())) {
            throw start.fault("this guard has no task", "write the task after it, on the same line");
        }
        if (!cursor.atEnd() && !cursor.takes("#")) {
            throw cursor.place().fault("this ) closes no guard", "remove it");
        }
        return new GdxLine(indent, guards, call, strip(cursor.takeWhile(unused -> true)));
    }

    private static Call call(Cursor cursor, Budget budget) {
        budget.take(cursor.place());
        Scalar name = name(cursor, "a task's name");
        Map<String, Field> attributes = new LinkedHashMap<>();
        for (cursor.skipSpace(); !cursor.atEnd() && !cursor.sees(")") && !cursor.sees("#"); cursor.skipSpace()) {
            budget.take(cursor.place());
            Scalar key = name(cursor, "an attribute's name");
            cursor.skipSpace();
            if (!cursor.takes(":")) {
                throw key.place()
                        .fault(
                                Wording.quote(key.text()) + " has no value",
                                "write an attribute as name:value, and each task on a line of its own");
            }
            cursor.skipSpace();
            if (attributes.put(key.text(), new Field(key, value(cursor))) != null) {
                throw key.place().fault("the attribute " + Wording.quote(key.text()) + " is given twice", "remove one");
            }
        }
        return new Call(name, List.copyOf(attributes.values()));
    }

    private static Scalar name(Cursor cursor, String expected) {
        Place place = cursor.place();
        char first = cursor.peek();
        String name = cursor.takeWhile(
                c -> Character.isLetterOrDigit(c) || "_$.?".indexOf(c) >= 0 || (c > 0xA0 && !Character.isSpaceChar(c)));
        if (name.isEmpty() || Character.isDigit(first) || first == '.' || first == '?') {
            String found = first == 0 ? "the end of the line" : Wording.quote(String.valueOf(first));
            throw place.fault(
                    "expected " + expected + ", but found " + found, "names start with a letter, and comments with #");
        }
        return new Scalar(place, name);
    }

    private static Scalar value(Cursor cursor) {
        Place place = cursor.place();
        if (cursor.takes("\"")) {
            Place first = cursor.place();
            StringBuilder text = new StringBuilder();
            while (!cursor.takes("\"")) {
                if (cursor.atEnd()) {
                    throw place.fault("this text is never closed", "end it with \"");
                }
                text.append(cursor.takes("\\") ? escaped(cursor) : cursor.next());
            }
            return Scalar.quoted(first, text.toString());
        }
        String word = cursor.takeWhile(c -> !Character.isWhitespace(c) && c != ')' && c != '#');
        if (word.equals("null")) {
            return new Scalar(place, "");
        }
        // gdx-ai takes a word for a real number only if it has a point or an exponent.
        String bare = word.chars().anyMatch(c -> ".eE".indexOf(c) >= 0) ? Distributions.plain(word) : word;
        if (Literals.of(bare) instanceof String) {
            throw place.fault(
                    word.isEmpty()
                            ? "the value is missing"
                            : Wording.quote(word) + " is not a number, true, false or null",
                    "put text in straight double quotes");
        }
        return new Scalar(place, bare);
    }

    private static char escaped(Cursor cursor) {
        Place place = cursor.place();
        char letter = cursor.next();
        int known = "\"\\/bfnrt".indexOf(letter);
        if (known >= 0) {
            return "\"\\/\b\f\n\r\t".charAt(known);
        }
        String digits = "" + cursor.next() + cursor.next() + cursor.next() + cursor.next();
        if (letter != 'u' || !digits.matches("\\p{XDigit}{4}")) {
            throw place.fault("this is not an escape that gdx-ai knows", "write \\\\ for a backslash");
        }
        return (char) Integer.parseInt(digits, 16);
    }
}
