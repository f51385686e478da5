package dev.wits.formats.brain.script;

import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One word, number, text or operator of an expression. */
record Token(Kind kind, String text, int offset) {
    enum Kind {
        NUMBER,
        TEXT,
        NAME,
        OPERATOR,
        END
    }

    private static final Pattern NUMBER =
            Pattern.compile("0[xX]\\p{XDigit}++|0o[0-7]++|(?:\\d++(?:\\.(?!\\.)\\d*+)?|\\.\\d++)(?:[eE][-+]?\\d++)?");
    private static final Pattern INFINITY = Pattern.compile("\\.(?:inf|Inf|INF)\\b");
    private static final Pattern OPERATOR = Pattern.compile("[-+*/:=!<>]=|&&|\\|\\||\\.\\.|[-+*/=<>!~&|^?:;,()]");
    private static final Pattern KEY = Pattern.compile("@?[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+");
    private static final Pattern WORD =
            Pattern.compile("[\\p{L}\\p{So}_][\\p{L}\\p{M}\\p{N}\\p{So}\\p{Cf}_\\x{1F3FB}-\\x{1F3FF}]*+\\??");
    private static final Set<String> LOGIC = Set.of("and", "or", "not", "AND", "OR", "NOT");
    private static final int MOST_HYPHENS = 8;

    boolean is(String operator) {
        return kind == Kind.OPERATOR && text.equals(operator);
    }

    String describe() {
        return kind == Kind.END ? "the end" : Wording.quote(text);
    }

    static List<Token> split(String source, Place start, Language language, Names names) {
        List<Token> tokens = new ArrayList<>();
        Matcher number = NUMBER.matcher(source);
        Matcher infinity = INFINITY.matcher(source);
        Matcher operator = OPERATOR.matcher(source);
        Matcher name = (language == Language.WITS ? WORD : KEY).matcher(source);
        int at = 0;
        while (at < source.length()) {
            char c = source.charAt(at);
            if (Character.isWhitespace(c) || Character.isSpaceChar(c) || source.startsWith("\\\n", at)) {
                at++;
            } else if (c == '\'' || c == '"' || (c == '`' && language == Language.WITS)) {
                int end = source.indexOf(c, at + 1);
                if (end < 0) {
                    throw start.within(source, at).fault("this quote is never closed", "end the text with " + c);
                }
                tokens.add(new Token(c == '`' ? Kind.NAME : Kind.TEXT, source.substring(at + 1, end), at));
                at = end + 1;
            } else if (language == Language.WITS
                    && infinity.region(at, source.length()).lookingAt()) {
                tokens.add(new Token(Kind.NUMBER, infinity.group(), at));
                at = infinity.end();
            } else if (number.region(at, source.length()).lookingAt()) {
                if (Literals.number(number.group()) == null) {
                    throw start.within(source, at).fault("this number is too large", "write a smaller one");
                }
                add(tokens, new Token(Kind.NUMBER, number.group(), at), language);
                at = number.end();
            } else if (name.region(at, source.length()).lookingAt()) {
                String word = source.substring(at, endOfName(source, name, names));
                boolean logic = language == Language.WITS && LOGIC.contains(word);
                add(
                        tokens,
                        logic
                                ? new Token(Kind.OPERATOR, word.toLowerCase(Locale.ROOT), at)
                                : new Token(Kind.NAME, word, at),
                        language);
                at += word.length();
            } else if (operator.region(at, source.length()).lookingAt()) {
                tokens.add(new Token(Kind.OPERATOR, operator.group(), at));
                at = operator.end();
            } else {
                throw start.within(source, at)
                        .fault(
                                Wording.quote(Character.toString(source.codePointAt(at)))
                                        + " means nothing in an expression",
                                c == '{' ? "name an entry without braces" : "remove it, or put text in quotes");
            }
        }
        tokens.add(new Token(Kind.END, "", source.length()));
        return tokens;
    }

    /** A hyphen is a minus, unless the words that it joins make a known name, such as {@code sight-range}. */
    private static int endOfName(String source, Matcher word, Names names) {
        int start = word.start();
        int end = word.end();
        for (int hyphens = 0;
                hyphens < MOST_HYPHENS
                        && source.startsWith("-", word.end())
                        && word.region(word.end() + 1, source.length()).lookingAt();
                hyphens++) {
            end = names.isKnown(source.substring(start, word.end())) ? word.end() : end;
        }
        return end;
    }

    /** In Wits' language, words in a row are one name, such as {@code enemy near}. */
    private static void add(List<Token> tokens, Token token, Language language) {
        Token last = tokens.isEmpty() ? token : tokens.get(tokens.size() - 1);
        if (language == Language.WITS && !tokens.isEmpty() && last.kind == Kind.NAME && token.kind == Kind.NAME) {
            tokens.set(tokens.size() - 1, new Token(Kind.NAME, last.text + " " + token.text, last.offset));
        } else {
            tokens.add(token);
        }
    }
}
