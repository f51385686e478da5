package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.strip;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Deals with what stands round a typed maze. Left alone, it would become open cells and shift the real ones. */
final class Margins {
    private static final Pattern FENCE = Pattern.compile("\\s*+```\\w*+");
    private static final Pattern BRACKETS = Pattern.compile("[\\s\\[\\]{}();,]*+");
    private static final Pattern QUOTED =
            Pattern.compile("[\\s\\[{(]*+(\"[^\"]*+\"|'[^']*+'|[“”„][^“”]*+[“”]|[‘’][^‘’]*+[‘’])[\\s\\]});,+]*+");
    private static final Pattern WORD = Pattern.compile("\\p{L}\\p{Ll}{2,}+");
    private static final Pattern WORD_IN_ANY_CASE = Pattern.compile("\\p{L}{3,}+");
    private static final String CURE =
            "remove the line, or if it is a row, name the walls with --walls or give its letters a --cost";

    private Margins() {}

    /** Tells whether a line opens or closes a Markdown code block. */
    static boolean isFence(Line line) {
        return is(FENCE, line);
    }

    /** Tells whether the lines are a list of strings, as in source code. */
    static boolean areQuoted(Lines lines) {
        Lines strings = lines.filter(line -> !is(BRACKETS, line));
        return strings.first().number() > 0 && strings.all(line -> is(QUOTED, line));
    }

    /** Gives what stands between the quotes of each line. */
    static Lines unquote(Lines lines) {
        return test -> lines.all(line -> {
            Matcher quoted = QUOTED.matcher(line.text());
            return !quoted.matches()
                    || test.test(
                            new Line(line.number(), line.text().substring(quoted.start(1) + 1, quoted.end(1) - 1)));
        });
    }

    /** Refuses a title or a closing comment. A line as long as a row, with a letter that has a cost, is terrain. */
    static void refuseWords(Source source, Line line, Line row, Set<Character> costed) {
        boolean terrain = line.text().length() == row.text().length()
                && costed.stream().anyMatch(symbol -> Character.isLetter(symbol) && line.has(symbol));
        if (!terrain) {
            refuseWords(source, line, WORD, costed);
        }
    }

    /** Refuses words in a line with neither wall nor floor, and numbers above or below the outer wall. */
    static void refuseNotes(Source source, List<Line> lines, char wall, Set<Character> costed) {
        List<Line> walled = lines.stream().filter(line -> line.has(wall)).collect(toList());
        Line top = walled.get(0);
        Line bottom = walled.get(walled.size() - 1);
        for (Line line : lines) {
            if (line.has(wall) || line.has('.')) {
                continue;
            }
            Line edge = line.number() < top.number() ? top : bottom;
            boolean outside = (line.number() < top.number() || line.number() > bottom.number())
                    && 2 * edge.count(wall) > strip(edge.text()).length();
            if (line.text().length() != edge.text().length() || line.has(' ')) {
                refuseWords(source, line, WORD_IN_ANY_CASE, costed);
            }
            if (outside
                    && line.text().length() != edge.text().length()
                    && line.text().chars().anyMatch(Character::isDigit)) {
                throw source.problem(line.number(), 0, Wording.quote(line.text()) + " stands outside the maze", CURE);
            }
        }
    }

    /** Warns of the first word that stands to the right of the top row, as a comment or a legend does. */
    static void warnOfSideNotes(List<Line> lines, Set<Character> costed, Warnings warnings) {
        int width = lines.get(0).text().length();
        for (Line line : lines) {
            Optional<MatchResult> word =
                    firstWord(line.text().substring(Math.min(width, line.text().length())), WORD, costed);
            if (word.isPresent()) {
                warnings.add(
                        line.number(),
                        Wording.quote(word.get().group()) + " beside the maze is read as cells",
                        "remove it if it is a note");
                return;
            }
        }
    }

    private static void refuseWords(Source source, Line line, Pattern pattern, Set<Character> costed) {
        Optional<MatchResult> word = firstWord(line.text(), pattern, costed);
        if (word.isPresent()) {
            throw source.problem(
                    line.number(),
                    word.get().start() + 1,
                    Wording.quote(line.text()) + " looks like words, such as a title or a header, not a row of a maze",
                    CURE);
        }
    }

    /** Letters that all have costs are no word. */
    private static Optional<MatchResult> firstWord(String text, Pattern pattern, Set<Character> costed) {
        for (Matcher word = pattern.matcher(text); word.find(); ) {
            if (word.group().chars().distinct().count() >= 3
                    && !word.group().chars().allMatch(c -> costed.contains((char) c))) {
                return Optional.of(word.toMatchResult());
            }
        }
        return Optional.empty();
    }

    private static boolean is(Pattern pattern, Line line) {
        return pattern.matcher(line.text()).matches();
    }
}
