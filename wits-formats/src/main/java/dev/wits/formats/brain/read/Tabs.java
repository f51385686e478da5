package dev.wits.formats.brain.read;

import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.BitSet;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.scanner.Scanner;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.tokens.ScalarToken;
import org.snakeyaml.engine.v2.tokens.Token;

/**
 * YAML allows a tab wherever it allows a space between tokens, but SnakeYAML refuses some of those. Text pasted from a
 * web page has no-break spaces in the same places. Both become spaces there, and stay as they are inside a value.
 */
final class Tabs {
    private static final char NO_BREAK_SPACE = 0xA0;

    /** More than a file within the limit on values can have. */
    private static final int MOST_TOKENS = 4 * Limits.VALUES;

    private final String text;
    private final String spaced;
    private final BitSet inValue = new BitSet();
    private final BitSet inQuotes = new BitSet();
    private int points;
    private int offset;

    private Tabs(String text) {
        this.text = text;
        spaced = allSpaced(text);
    }

    /** Returns a text of the same length. Tabs that indent a line with content stay, for the parser to judge. */
    static String soften(String text, LoadSettings settings) {
        if (text.indexOf('\t') < 0 && text.indexOf(NO_BREAK_SPACE) < 0) {
            return text;
        }
        Tabs tabs = new Tabs(text);
        tabs.findValues(settings);
        return tabs.restored();
    }

    /** A tab before a comment becomes part of it, since in a block of text a space would count as indentation. */
    private static String allSpaced(String text) {
        char[] soft = Scalar.spaced(text).toCharArray();
        for (int start = 0; start < soft.length; start = endOfLine(text, start, soft.length) + 1) {
            int content = start;
            while (content < soft.length && (text.charAt(content) == ' ' || text.charAt(content) == '\t')) {
                content++;
            }
            boolean blank = content == soft.length || soft[content] == '\n';
            for (int i = start; !blank && i < content; i++) {
                soft[i] = text.charAt(i) != '\t' ? ' ' : soft[content] == '#' ? '#' : '\t';
            }
        }
        return new String(soft);
    }

    private void findValues(LoadSettings settings) {
        Scanner scanner = new ScannerImpl(settings, new StreamReader(settings, spaced));
        try {
            int brackets = 0;
            for (int tokens = 0;
                    tokens < MOST_TOKENS && brackets <= 2 * YamlParser.DEEPEST && scanner.hasNext();
                    tokens++) {
                Token token = scanner.next();
                brackets += switch (token.getTokenId()) {
                    case FlowSequenceStart, FlowMappingStart -> 1;
                    case FlowSequenceEnd, FlowMappingEnd -> -1;
                    default -> 0;
                };
                if (token instanceof ScalarToken value) {
                    mark(advanceTo(value.getStartMark()), advanceTo(value.getEndMark()), value.getStyle());
                }
            }
        } catch (YamlEngineException | IllegalArgumentException broken) {
            // The parser meets the same fault, and words it.
        }
    }

    /** SnakeYAML counts code points. Values come in order, so the count goes on from the last one. */
    private int advanceTo(Optional<Mark> mark) {
        int index = mark.get().getIndex();
        offset = text.offsetByCodePoints(offset, index - points);
        points = index;
        return offset;
    }

    private void mark(int start, int end, ScalarStyle style) {
        boolean block = style == ScalarStyle.LITERAL || style == ScalarStyle.FOLDED;
        int first = block ? endOfLine(text, start, end) + 1 : start;
        int indent = block ? leastIndent(first, end) : Integer.MAX_VALUE;
        for (int line = first; line < end; line = endOfLine(text, line, end) + 1) {
            int last = endOfLine(text, line, end);
            int from = line + Math.min(indent, indentOf(line, last));
            if (from < last) {
                inValue.set(from, last);
                inQuotes.set(from, last, !block && style != ScalarStyle.PLAIN);
            }
        }
    }

    private int leastIndent(int from, int end) {
        int least = Integer.MAX_VALUE;
        for (int line = from; line < end; line = endOfLine(text, line, end) + 1) {
            int last = endOfLine(text, line, end);
            int indent = indentOf(line, last);
            least = line + indent < last ? Math.min(least, indent) : least;
        }
        return least;
    }

    private int indentOf(int line, int last) {
        int at = line;
        while (at < last && spaced.charAt(at) == ' ') {
            at++;
        }
        return at - line;
    }

    /** Where no-break spaces stand for spaces between values, they do so in values too, unless those are quoted. */
    private String restored() {
        boolean pasted = isPasted();
        char[] soft = spaced.toCharArray();
        for (int at = 0; at < soft.length; at++) {
            char written = text.charAt(at);
            if (inValue.get(at) && (written != NO_BREAK_SPACE || !pasted || inQuotes.get(at))) {
                soft[at] = written;
            } else if (written == '\t' && soft[at] == '#') {
                soft[at] = ' ';
            }
        }
        return new String(soft);
    }

    private boolean isPasted() {
        for (int at = inValue.nextClearBit(0); at < text.length(); at = inValue.nextClearBit(at + 1)) {
            if (text.charAt(at) == NO_BREAK_SPACE) {
                return true;
            }
            at = text.charAt(at) == '#' ? endOfLine(text, at, text.length()) : at;
        }
        return false;
    }

    private static int endOfLine(String text, int from, int end) {
        int at = from;
        while (at < end && text.charAt(at) != '\n') {
            at++;
        }
        return at;
    }
}
