package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.lines;
import static dev.wits.formats.internal.Backports.stripLeading;

import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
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
    private Place last;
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
            value = scalar(scalar, place);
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
        return Scalar.quoted(block ? place : new Place(file, place.line(), place.column() + 1), content);
    }

    private Items list(Place place, int depth) {
        List<Value> items = new ArrayList<>();
        while (!events.checkEvent(Event.ID.SequenceEnd)) {
            items.add(value(depth + 1));
        }
        events.next();
        return new Items(place, items);
    }

    private Fields mapping(Place place, int depth) {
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
        events.next();
        for (Value source : merged) {
            if (source instanceof Fields other) {
                other.fields().forEach(field -> fields.putIfAbsent(field.name(), field));
            } else {
                problems.error(source.place(), "only a mapping can be merged with '<<'", "name a mapping's anchor");
            }
        }
        return new Fields(place, List.copyOf(fields.values()));
    }

    private Place place(Optional<Mark> mark) {
        return mark.map(at -> new Place(file, at.getLine() + 1, at.getColumn() + 1))
                .orElse(last);
    }

    /** SnakeYAML counts code points. */
    private int offset(Mark mark) {
        return text.offsetByCodePoints(0, Math.min(mark.getIndex(), text.codePointCount(0, text.length())));
    }

    private RuntimeException explain(MarkedYamlEngineException broken) {
        Place place = place(broken.getProblemMark());
        String line = lines(text).skip(place.line() - 1L).findFirst().orElse("");
        if (line.substring(0, line.length() - stripLeading(line).length()).contains("\t")) {
            return new Place(file, place.line(), line.indexOf('\t') + 1)
                    .fault("YAML does not allow tabs for indenting", "indent with spaces");
        }
        Place start = place(broken.getContextMark());
        int at = broken.getProblemMark().map(this::offset).orElse(0);
        boolean scanning = broken instanceof ScannerException;
        if (at >= text.length()
                && (!scanning
                        || broken.getContextMark().filter(this::isOpenQuote).isPresent())) {
            return start.fault("the quote or bracket here is never closed", "close it");
        }
        String cure = scanning && !broken.getContextMark().isPresent() && text.startsWith(":", at)
                ? "check the indentation, and put text that has ': ' in quotes"
                : "check the indentation, quotes and brackets from line " + Math.min(start.line(), place.line());
        return place.fault(
                "this is not valid YAML: " + String.valueOf(broken.getProblem()).replaceAll("\\p{Cc}", " "), cure);
    }

    private boolean isOpenQuote(Mark start) {
        return OPEN_QUOTE.matcher(text).region(offset(start), text.length()).matches();
    }
}
