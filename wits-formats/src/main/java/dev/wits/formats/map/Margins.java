package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.Wording;
import dev.wits.formats.map.TextMaze.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Deals with what stands round a typed maze. Left alone, it would become open cells and shift the real ones. */
final class Margins {
    private static final Pattern FENCE = Pattern.compile("\\s*+```\\w*+");
    private static final Pattern BRACKETS = Pattern.compile("[\\s\\[\\]{}();,]++");
    private static final Pattern QUOTED = Pattern.compile("[\\s\\[{(]*+([\"'])([^\"']*+)\\1[\\s\\]});,+]*+");
    private static final Pattern WORD = Pattern.compile("\\p{L}\\p{Ll}{2,}+");
    private static final Pattern WORD_IN_ANY_CASE = Pattern.compile("\\p{L}{3,}+");
    private static final String CURE = "remove the line, or if it is a row, name the walls with --walls";

    private Margins() {}

    /** Takes a maze out of a Markdown code block, and out of a list of strings as in source code. */
    static List<Line> unwrap(List<Line> lines) {
        List<Line> inner = new ArrayList<>(lines);
        if (inner.size() > 2 && is(FENCE, inner.get(0)) && is(FENCE, inner.get(inner.size() - 1))) {
            inner.remove(inner.size() - 1);
            inner.remove(0);
        }
        List<Line> unquoted = new ArrayList<>();
        for (Line line : inner) {
            Matcher quoted = QUOTED.matcher(line.text());
            if (quoted.matches()) {
                unquoted.add(new Line(line.number(), quoted.group(2), 0));
            } else if (!is(BRACKETS, line)) {
                return inner;
            }
        }
        return unquoted.isEmpty() ? inner : unquoted;
    }

    /** Refuses a title or a closing comment. */
    static void refuseWords(Source source, List<Line> lines) {
        refuseWords(source, lines.get(0), WORD);
        refuseWords(source, lines.get(lines.size() - 1), WORD);
    }

    /** Refuses words in a line with neither wall nor floor, and numbers above or below the outer wall. */
    static void refuseNotes(Source source, List<Line> lines, char wall) {
        List<Line> walled = lines.stream().filter(line -> count(line, wall) > 0).toList();
        Line top = walled.get(0);
        Line bottom = walled.get(walled.size() - 1);
        for (Line line : lines) {
            if (count(line, wall) > 0 || count(line, '.') > 0) {
                continue;
            }
            Line edge = line.number() < top.number() ? top : bottom;
            boolean outside = (line.number() < top.number() || line.number() > bottom.number())
                    && 2 * count(edge, wall) > edge.text().strip().length();
            if (line.text().length() != edge.text().length() || count(line, ' ') > 0) {
                refuseWords(source, line, WORD_IN_ANY_CASE);
            }
            if (outside
                    && line.text().length() != edge.text().length()
                    && line.text().chars().anyMatch(Character::isDigit)) {
                throw source.problem(line.number(), 0, Wording.quote(line.text()) + " stands outside the maze", CURE);
            }
        }
    }

    private static void refuseWords(Source source, Line line, Pattern pattern) {
        Matcher word = pattern.matcher(line.text());
        while (word.find()) {
            if (word.group().chars().distinct().count() >= 3) {
                throw source.problem(
                        line.number(),
                        word.start() + 1,
                        Wording.quote(line.text()) + " looks like words, not a row of a maze",
                        CURE);
            }
        }
    }

    private static long count(Line line, char symbol) {
        return line.text().chars().filter(c -> c == symbol).count();
    }

    private static boolean is(Pattern pattern, Line line) {
        return pattern.matcher(line.text()).matches();
    }
}
