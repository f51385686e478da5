package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads XML as leniently as BehaviorTree.CPP does, which a conforming parser may not: a raw {@code &} or {@code <} in an
 * attribute, and {@code --} in a comment, are accepted. A DOCTYPE is passed over, so no entity is ever loaded or expanded.
 */
final class XmlParser {
    private static final Pattern REFERENCE = Pattern.compile("&(amp|lt|gt|quot|apos|#\\d{1,7}|#x\\p{XDigit}{1,6});");
    private static final Pattern ENTITY = Pattern.compile("<!ENTITY\\s+(?:%\\s+)?([^\\s>]+)");

    private final Cursor cursor;
    private final Problems problems;
    private final Budget budget;

    private XmlParser(String file, String text, Problems problems, Budget budget) {
        cursor = new Cursor(file, text, 1);
        this.problems = problems;
        this.budget = budget;
    }

    /** Returns the root element. Faults that leave the nesting in doubt are thrown; the rest are noted. */
    static Element parse(String file, String text, Problems problems, Budget budget) {
        XmlParser parser = new XmlParser(file, text, problems, budget);
        String comment = parser.skipToTag();
        if (parser.cursor.atEnd()) {
            throw Place.startOf(file).fault("the file has no XML element", "start it with <root BTCPP_format=\"4\">");
        }
        Element root = parser.element(comment, 0);
        parser.skipToTag();
        if (!parser.cursor.atEnd()) {
            problems.warn(parser.cursor.place(), "what follows </" + root.tag() + "> is ignored", "move it inside");
        }
        return root;
    }

    /** Moves to the next start or end tag, and returns the comments on the way. */
    private String skipToTag() {
        StringBuilder comments = new StringBuilder();
        while (true) {
            cursor.takeUntil("<");
            Place place = cursor.place();
            if (cursor.takes("<!--")) {
                String comment = closedBy("-->", place, "comment");
                // Groot separates its trees with rows of slashes.
                if (comment.codePoints().anyMatch(Character::isLetterOrDigit)) {
                    comments.append(strip(comment)).append('\n');
                }
            } else if (cursor.takes("<![CDATA[")) {
                closedBy("]]>", place, "CDATA section");
            } else if (cursor.takes("<?")) {
                closedBy("?>", place, "declaration");
            } else if (cursor.takes("<!")) {
                Matcher entity = ENTITY.matcher("<!" + closedBy(">", place, "declaration"));
                if (entity.find()) {
                    problems.error(
                            place,
                            "the entity " + Wording.quote(entity.group(1))
                                    + " is declared, and entities are never loaded",
                            "write its text in place, or use <include path=\"...\"/>");
                }
            } else {
                return comments.toString();
            }
        }
    }

    private String closedBy(String end, Place start, String what) {
        String content = cursor.takeUntil(end);
        if (!cursor.takes(end)) {
            throw start.fault("this " + what + " is never closed", "end it with " + end);
        }
        return content;
    }

    private Element element(String comment, int depth) {
        Place place = cursor.place();
        if (depth > Limits.DEPTH + 1) {
            throw Limits.tooDeep(place);
        }
        cursor.next();
        cursor.skipSpace();
        String tag = name("an element's name");
        Map<String, Field> attributes = attributes(tag, place);
        List<Element> children = new ArrayList<>();
        if (!cursor.takes("/>")) {
            cursor.next();
            for (String before = skipToTag(); !cursor.sees("</"); before = skipToTag()) {
                if (cursor.atEnd()) {
                    throw place.fault("<" + tag + "> is never closed", "add </" + tag + ">, or end the tag with />");
                }
                children.add(element(before, depth + 1));
            }
            endTag(tag, place);
        }
        return new Element(place, tag, attributes.isEmpty() ? Map.of() : attributes, List.copyOf(children), comment);
    }

    private void endTag(String tag, Place opened) {
        Place place = cursor.place();
        cursor.takes("</");
        String closing = name("an element's name");
        cursor.skipSpace();
        if (!closing.equals(tag)) {
            throw place.fault(
                    "</" + closing + "> does not match <" + tag + "> on line " + opened.line(),
                    "close that first, with </" + tag + "> or />");
        }
        if (!cursor.takes(">")) {
            throw cursor.place().fault("the end tag </" + tag + " is not finished", "add >");
        }
    }

    private Map<String, Field> attributes(String tag, Place start) {
        Map<String, Field> attributes = new LinkedHashMap<>(2);
        for (cursor.skipSpace(); !cursor.sees(">") && !cursor.sees("/>"); cursor.skipSpace()) {
            if (cursor.atEnd() || cursor.sees("<")) {
                throw start.fault("the tag <" + tag + " is not finished", "end it with > or />");
            }
            Place first = cursor.place();
            String name = name("an attribute's name, > or />");
            Scalar key = new Scalar(first, name);
            cursor.skipSpace();
            boolean assigned = cursor.takes("=");
            cursor.skipSpace();
            char quote = cursor.next();
            if (!assigned || (quote != '"' && quote != '\'')) {
                throw key.place()
                        .fault(
                                "the attribute " + Wording.quote(key.text()) + " has no value in straight quotes",
                                "write name=\"value\", and check the quotes before it");
            }
            Place place = cursor.place();
            String raw = closedBy(String.valueOf(quote), place, "value");
            String text = unescape(raw);
            Scalar value = text.isEmpty() ? Scalar.quoted(place, "") : new Scalar(place, text);
            if (attributes.putIfAbsent(key.text(), new Field(key, value)) != null) {
                problems.error(
                        key.place(), "the attribute " + Wording.quote(key.text()) + " is given twice", "remove one");
            }
        }
        return attributes;
    }

    private String name(String expected) {
        budget.take(cursor.place());
        String name = cursor.takeWhile(
                c -> Character.isLetterOrDigit(c) || "_:.-".indexOf(c) >= 0 || (c > 0xA0 && !Character.isSpaceChar(c)));
        if (name.isEmpty()) {
            String found = cursor.atEnd() ? "the end of the file" : Wording.quote(String.valueOf(cursor.peek()));
            throw cursor.place().fault("expected " + expected + ", but found " + found, "check the tag and its quotes");
        }
        return name;
    }

    private static String unescape(String raw) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Matcher reference = REFERENCE.matcher(raw); reference.find(); done = reference.end()) {
            text.append(raw, done, reference.start()).append(character(reference));
        }
        return text.append(raw, done, raw.length()).toString();
    }

    private static String character(MatchResult reference) {
        String name = reference.group(1);
        int code = switch (name) {
            case "amp" -> '&';
            case "lt" -> '<';
            case "gt" -> '>';
            case "quot" -> '"';
            case "apos" -> '\'';
            default ->
                name.startsWith("#x") ? Integer.parseInt(name.substring(2), 16) : Integer.parseInt(name.substring(1));
        };
        boolean valid = code > 0 && Character.isValidCodePoint(code);
        return valid ? Character.toString(code) : reference.group();
    }
}
