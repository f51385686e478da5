package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.lines;
import static dev.wits.formats.internal.Backports.stripLeading;

import dev.wits.formats.Wording;
import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Span;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.ScannerException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Builds located values from SnakeYAML's events. Only YAML's own tags are honoured, so no file can name a class. */
public final class YamlParser {
    /** A node takes up to three levels of YAML: its mapping, its list, and a state's or task's own mapping. */
    static final int DEEPEST = 3 * Limits.DEPTH + 8;

    static final Set<String> NULLS = Set.of("~", "null", "Null", "NULL");

    private static final Pattern OPEN_QUOTE = Pattern.compile("(?s)\"(?:[^\"\\\\]++|\\\\.)*+|'(?:[^']++|'')*+");

    private record Anchored(Value value, long size, long characters, int height) {}

    private final String file;
    private final String text;
    private final Problems problems;
    private final Budget budget;
    private final Parser events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    /** SnakeYAML counts code points. These are the indexes of those that take two characters. */
    private final int[] pairs;

    private Place last;

    /** Where the latest value, alias or opening bracket ends. */
    private int end;

    private long size;
    private long characters;
    private int deepest;

    private YamlParser(String file, String written, Problems problems, Budget budget) {
        // With a buffer that holds the whole text, a long line costs no repeated copying.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Limits.FILE_BYTES)
                .setBufferSize(written.length() + 1)
                .build();
        this.file = file;
        text = Tabs.soften(written, settings);
        this.problems = problems;
        this.budget = budget;
        last = Place.startOf(file);
        int[] points = text.codePointCount(0, text.length()) == text.length()
                ? new int[0]
                : text.codePoints().toArray();
        pairs = IntStream.range(0, points.length)
                .filter(i -> Character.isSupplementaryCodePoint(points[i]))
                .toArray();
        events = new ParserImpl(settings, new StreamReader(settings, text));
    }

    /** Parses a file's one document. Faults of syntax are thrown; the rest are noted. */
    public static Value parse(String file, String text, Problems problems) {
        return parse(file, text, problems, new Budget());
    }

    static Value parse(String file, String text, Problems problems, Budget budget) {
        YamlParser parser = new YamlParser(file, text, problems, budget);
        try {
            return parser.document();
        } catch (MarkedYamlEngineException broken) {
            throw parser.explain(broken);
        } catch (ReaderException unprintable) {
            throw Place.startOf(file)
                    .within(text, Math.max(0, text.indexOf(unprintable.getCodePoint())))
                    .fault("YAML does not allow the control character here", "delete it");
        } catch (YamlEngineException | IllegalArgumentException broken) {
            throw parser.last.fault("the YAML after this point cannot be read", "check its quotes and escapes");
        }
    }

    private Value document() {
        events.next();
        Value root = new Scalar(last, "");
        while (events.next().getEventId() == Event.ID.DocumentStart) {
            Value next = value(0);
            if (!root.isBlank() && !next.isBlank()) {
                throw next.place().fault("a second YAML document starts here", "keep one brain to a file");
            }
            root = next.isBlank() ? root : next;
            events.next();
        }
        return root;
    }

    private Value value(int depth) {
        NodeEvent event = (NodeEvent) events.next();
        Place place = place(event.getStartMark());
        last = place;
        end = offset(event.getEndMark());
        if (event instanceof AliasEvent alias) {
            return alias(alias.getAlias().getValue(), place, depth);
        }
        long sizeBefore = size;
        long charactersBefore = characters;
        int deepestBefore = deepest;
        deepest = depth;
        grow(1, depth, place);
        budget.take(place);
        Optional<String> tag =
                event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        Value value;
        if (event instanceof ScalarEvent scalar) {
            value = scalar(scalar, place.upTo(end));
        } else {
            value = event.getEventId() == Event.ID.SequenceStart ? list(place, depth) : mapping(place, depth);
        }
        value = tag.isPresent() ? YamlTags.apply(tag.get(), value, event, problems) : value;
        Anchored anchored = new Anchored(value, size - sizeBefore, characters - charactersBefore, deepest - depth);
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
        deepest = Math.max(deepest, deepestBefore);
        return value;
    }

    private Value alias(String name, Place place, int depth) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw place.fault(
                    "no finished anchor is called " + Wording.quote(name),
                    Wording.closest(name, anchors.keySet())
                            .map(near -> "did you mean " + Wording.quote(near) + "?")
                            .orElse("an alias must come after its anchor, and not inside it"));
        }
        grow(anchored.size(), depth + anchored.height(), place);
        characters += anchored.characters();
        if (characters > Limits.CHARACTERS) {
            throw Limits.tooLong(place);
        }
        return anchored.value();
    }

    private void grow(long values, int depth, Place place) {
        size += values;
        deepest = Math.max(deepest, depth);
        if (depth > DEEPEST) {
            throw Limits.tooDeep(place);
        }
        if (size > Limits.VALUES) {
            throw place.fault(
                    "the file expands to more than " + Limits.VALUES + " values", "use fewer aliases inside aliases");
        }
    }

    private Scalar scalar(ScalarEvent event, Place place) {
        String content = event.getValue();
        characters += content.length();
        if (event.isPlain()) {
            boolean wrapped = place(event.getEndMark()).line() > place.line();
            return Scalar.plain(place, NULLS.contains(content) && !wrapped ? "" : content, wrapped);
        }
        boolean block = event.getScalarStyle() == ScalarStyle.LITERAL || event.getScalarStyle() == ScalarStyle.FOLDED;
        return Scalar.quoted(block ? place : new Place(file, place.line(), place.column() + 1, place.span()), content);
    }

    private Items list(Place place, int depth) {
        boolean bracketed = opensWithBracket(place);
        List<Value> items = new ArrayList<>();
        while (!events.checkEvent(Event.ID.SequenceEnd)) {
            items.add(value(depth + 1));
        }
        return new Items(close(place, bracketed), items);
    }

    private Fields mapping(Place place, int depth) {
        boolean bracketed = opensWithBracket(place);
        Map<String, Field> fields = new LinkedHashMap<>();
        List<Value> merged = new ArrayList<>();
        while (!events.checkEvent(Event.ID.MappingEnd)) {
            Value key = value(depth + 1);
            Value value = value(depth + 1);
            if (!(key instanceof Scalar name)) {
                problems.error(key.place(), "a key must be a name", "put text that has brackets or braces in quotes");
            } else if (!name.quoted() && name.text().equals("<<")) {
                merged.addAll(value instanceof Items list ? list.items() : List.of(value));
            } else {
                Field earlier = fields.putIfAbsent(name.text(), new Field(name, value));
                if (earlier != null) {
                    problems.error(
                            name.place(),
                            Wording.quote(name.text()) + " is already given on line "
                                    + earlier.place().line(),
                            "remove one, or start each item of a list with '- '");
                }
            }
        }
        Place whole = close(place, bracketed);
        for (Value source : merged) {
            if (source instanceof Fields other) {
                other.fields().forEach(field -> fields.putIfAbsent(field.name(), field));
            } else {
                problems.error(source.place(), "only a mapping can be merged with '<<'", "name a mapping's anchor");
            }
        }
        return new Fields(whole, List.copyOf(fields.values()));
    }

    /** Tells whether the list or mapping that has just begun did so with a bracket. */
    private boolean opensWithBracket(Place start) {
        return end > start.span().start() && "[{".indexOf(text.charAt(end - 1)) >= 0;
    }

    /** Takes the end of a list or mapping. One with no brackets ends with its last value. */
    private Place close(Place start, boolean bracketed) {
        Event closing = events.next();
        end = bracketed ? offset(closing.getEndMark()) : end;
        return start.upTo(end);
    }

    private Place place(Optional<Mark> mark) {
        int offset = offset(mark);
        return mark.map(at -> new Place(file, at.getLine() + 1, at.getColumn() + 1, new Span(offset, offset)))
                .orElse(last);
    }

    private int offset(Optional<Mark> mark) {
        int index = mark.map(Mark::getIndex).orElse(0);
        int found = Arrays.binarySearch(pairs, index);
        return index + (found >= 0 ? found : -found - 1);
    }

    private RuntimeException explain(MarkedYamlEngineException broken) {
        Place place = place(broken.getProblemMark());
        String line = lines(text).skip(place.line() - 1L).findFirst().orElse("");
        if (line.substring(0, line.length() - stripLeading(line).length()).contains("\t")) {
            return new Place(file, place.line(), line.indexOf('\t') + 1, place.span())
                    .fault("YAML does not allow tabs for indenting", "indent with spaces");
        }
        Place start = place(broken.getContextMark());
        int at = place.span().start();
        boolean scanning = broken instanceof ScannerException;
        if (at >= text.length() && (!scanning || isOpenQuote(start.span().start()))) {
            return start.fault("the quote or bracket here is never closed", "close it");
        }
        String cure = scanning && !broken.getContextMark().isPresent() && text.startsWith(":", at)
                ? "check the indentation, and put text that has ': ' in quotes"
                : "check the indentation, quotes and brackets from line " + Math.min(start.line(), place.line());
        return place.fault(
                "this is not valid YAML: " + String.valueOf(broken.getProblem()).replaceAll("\\p{Cc}", " "), cure);
    }

    private boolean isOpenQuote(int offset) {
        return OPEN_QUOTE.matcher(text).region(offset, text.length()).matches();
    }
}
