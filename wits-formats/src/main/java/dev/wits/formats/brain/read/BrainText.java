package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.stripLeading;

import dev.wits.formats.Source;
import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.internal.Text;
import java.util.Locale;

/** Reads a brain file's text. The imported formats allow control characters, such as a terminal's escape codes. */
public final class BrainText {
    /** Text with a slip in it has one or two sorts of control character. */
    private static final int SORTS_IN_BINARY = 3;

    private BrainText() {}

    /** Returns the text, or throws if it is unreadable, too long, or has a character that its format forbids. */
    public static String read(Source source) {
        String text = Text.decodeUnchecked(source, Limits.FILE_BYTES);
        long sorts = text.chars().filter(Text::isControl).distinct().count();
        int stray = sorts == 0 ? text.length() : firstForbidden(source.name(), text);
        if (stray == text.length()) {
            return text;
        }
        if (sorts >= SORTS_IN_BINARY) {
            throw Text.binary(source);
        }
        throw Place.startOf(source.name())
                .within(text, stray)
                .fault(
                        String.format(Locale.ROOT, "the control character U+%04X cannot stand here", (int)
                                text.charAt(stray)),
                        "delete it, or check that this is the right file");
    }

    private static int firstForbidden(String name, String text) {
        if (Loader.Format.of(name, text) == Loader.Format.GDX) {
            return GdxLine.findBare(text, 0, Text::isControl);
        }
        boolean markup = stripLeading(text).startsWith("<");
        int at = 0;
        while (at < text.length() && (markup ? text.charAt(at) != 0 : !Text.isControl(text.charAt(at)))) {
            at++;
        }
        return at;
    }
}
