package dev.wits.formats.brain.document;

import static dev.wits.formats.internal.Backports.lines;
import static dev.wits.formats.internal.Backports.repeat;
import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lays a document out as a person would: children one to a line, short settings on their node's line, comments kept. */
final class YamlWriter {
    private static final int WIDTH = 110;
    private static final int LONGEST_SIMPLE_KEY = 500;
    private static final Pattern BARE =
            Pattern.compile("(?:[\\p{L}\\p{N}_$(./]|[-+][\\p{N}.])[\\p{L}\\p{N} _$()./<>=!&|*+?;-]*+");
    private static final Pattern NULL = Pattern.compile("null|Null|NULL");

    private final Function<Object, @Nullable String> comments;
    private final StringBuilder out = new StringBuilder();

    YamlWriter(Function<Object, @Nullable String> comments) {
        this.comments = comments;
    }

    String write(List<Field> top) {
        for (Field field : top) {
            if (!(field.value() instanceof Scalar) || field.name().equals("brain")) {
                out.append('\n');
            }
            comment(field, 0);
            field(field, 0);
        }
        return out.toString();
    }

    private void field(Field field, int indent) {
        String key = scalar(field.key(), false);
        out.append(key.length() > LONGEST_SIMPLE_KEY ? "? " + key + "\n" + repeat(" ", indent) : key)
                .append(':');
        Value value = field.value();
        String line = indent == 0 && value instanceof Fields ? null : oneLine(value);
        if (value.isBlank()) {
            out.append('\n');
        } else if (line != null
                && (value instanceof Scalar || indent + key.length() + line.length() < WIDTH || line.length() == 2)) {
            String comment = comments.apply(value);
            out.append(' ').append(line);
            out.append(comment == null ? "" : "  # " + printable(strip(comment).replaceAll("\\s+", " ")))
                    .append('\n');
        } else {
            out.append('\n');
            comment(value, indent + 2);
            block(value, indent + 2, false);
        }
    }

    private void block(Value value, int indent, boolean afterDash) {
        boolean indented = afterDash;
        if (value instanceof Fields mapping && !mapping.fields().isEmpty()) {
            for (Field field : mapping.fields()) {
                if (!indented) {
                    comment(field, indent);
                    out.append(repeat(" ", indent));
                }
                field(field, indent);
                indented = false;
            }
        } else if (value instanceof Items list && !list.items().isEmpty()) {
            for (Value item : list.items()) {
                if (!indented) {
                    comment(item, indent);
                    out.append(repeat(" ", indent));
                }
                out.append("- ");
                block(item, indent + 2, true);
                indented = false;
            }
        } else {
            out.append(oneLine(value)).append('\n');
        }
    }

    private void comment(Object subject, int indent) {
        String comment = comments.apply(subject);
        if (comment != null) {
            lines(strip(comment))
                    .forEach(line -> out.append(repeat(" ", indent))
                            .append(strip("# " + printable(strip(line))))
                            .append('\n'));
        }
    }

    private @Nullable String oneLine(Value value) {
        if (value instanceof Scalar scalar) {
            return scalar(scalar, false);
        }
        if (value instanceof Items list) {
            return list.items().isEmpty() ? "[]" : null;
        }
        StringJoiner line = new StringJoiner(", ", "{", "}");
        for (Field field : ((Fields) value).fields()) {
            if (!(field.value() instanceof Scalar scalar)
                    || comments.apply(scalar) != null
                    || comments.apply(field) != null) {
                return null;
            }
            line.add(scalar(field.key(), true) + ": " + scalar(scalar, true));
        }
        return line.toString();
    }

    private static String scalar(Scalar scalar, boolean inBraces) {
        String text = scalar.text();
        if (scalar.isBlank()) {
            return "null";
        }
        boolean bare = BARE.matcher(text).matches()
                && !text.endsWith(" ")
                && !text.startsWith("...")
                && !NULL.matcher(text).matches()
                && !(inBraces && text.contains("?"))
                && !(scalar.quoted()
                        && (Literals.isYesOrNo(text) || Literals.truth(text) != null || Literals.looksNumeric(text)));
        if (bare) {
            return text;
        }
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\') {
                quoted.append('\\').appendCodePoint(c);
            } else if (c == '\n') {
                quoted.append("\\n");
            } else if (isPrintable(c)) {
                quoted.appendCodePoint(c);
            } else {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", c));
            }
        });
        return quoted.append('"').toString();
    }

    private static String printable(String text) {
        StringBuilder clean = new StringBuilder();
        text.codePoints().forEach(c -> clean.appendCodePoint(isPrintable(c) ? c : ' '));
        return clean.toString();
    }

    private static boolean isPrintable(int c) {
        boolean special = c == 0x2028 || c == 0x2029 || c == 0xFEFF || c == 0xFFFE || c == 0xFFFF;
        return !Character.isISOControl(c) && !special && Character.getType(c) != Character.SURROGATE;
    }
}
