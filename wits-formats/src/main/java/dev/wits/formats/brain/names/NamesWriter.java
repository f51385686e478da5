package dev.wits.formats.brain.names;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.brain.build.PortSpec;
import dev.wits.formats.brain.build.ValueClass;
import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.names.Names.Entry;
import dev.wits.formats.brain.names.Names.Offered;
import dev.wits.formats.brain.names.Names.PortUse;
import dev.wits.formats.brain.schema.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a names file. What is empty, false or unbounded is left out. */
public final class NamesWriter {
    private final Map<String, String> shortNames = new HashMap<>();
    private final Map<String, ValueClass> classes = new TreeMap<>();

    private NamesWriter() {
        TypeNames.known().forEach((name, type) -> shortNames.put(type.name(), name));
    }

    /** Returns the file's text, which is the same on every machine. */
    public static String write(Names names) {
        NamesWriter writer = new NamesWriter();
        Json file = Json.of("witsNames", Names.VERSION)
                .and("words", names.words().stream().map(writer::word).collect(toList()))
                .andAny("offers", writer.offers(names.offered()));
        return file.andAny(
                        "classes",
                        writer.classes.values().stream()
                                .map(NamesWriter::describe)
                                .collect(toList()))
                .write();
    }

    private Json word(Entry word) {
        Json json = Json.of("name", word.name())
                .and("kind", word.sort().key())
                .andAny("library", word.library())
                .andAny("description", word.description())
                .andAny("ports", word.ports().stream().map(this::port).collect(toList()))
                .andAny("ownRules", word.ownRules());
        ValueClass type = word.type();
        if (type != null) {
            json.and("type", nameOf(type));
        }
        String key = numberKey(word.sort());
        if (!key.isEmpty()) {
            // JSON has no numbers but finite ones.
            json.and(key, Double.isFinite(word.number()) ? (Object) word.number() : String.valueOf(word.number()));
        }
        return json.andAny("min", word.min()).andAny("max", word.max());
    }

    /** Returns the key under which a sort of word has its number, or the empty text. */
    static String numberKey(Sort sort) {
        return switch (sort) {
            case TRAIT, NUMBER_KEY -> "default";
            case CONSTANT -> "value";
            case SEMAPHORE -> "permits";
            default -> "";
        };
    }

    private Json port(PortUse port) {
        PortSpec spec = port.spec();
        ValueClass type = spec.type();
        String otherwise = spec.otherwise();
        Json json = Json.of("name", spec.name())
                .and("direction", Names.key(spec.direction()))
                .andAny("type", type == null ? "" : nameOf(type))
                .andAny("inferred", port.inferred())
                .andAny("reads", port.reads().stream().sorted().map(Names::key).collect(toList()))
                .andAny("required", spec.required());
        return (otherwise == null ? json : json.and("default", otherwise))
                .andAny("choices", spec.allowed().choices())
                .andAny("examples", spec.allowed().examples())
                .andAny("min", spec.allowed().min())
                .andAny("max", spec.allowed().max())
                .andAny("description", spec.description());
    }

    private Json offers(Offered offered) {
        return new Json()
                .andAny("formations", offered.formations())
                .andAny("maps", offered.maps())
                .andAny("scorers", offered.scorers())
                .andAny("places", offered.places())
                .andAny("shared", offered.shared().stream().map(this::word).collect(toList()));
    }

    private String nameOf(ValueClass type) {
        String known = shortNames.get(type.name());
        if (known == null) {
            classes.put(type.name(), type);
        }
        return known != null ? known : type.name();
    }

    private static Json describe(ValueClass type) {
        List<String> constants = type.constants();
        Json json = Json.of("name", type.name());
        return (constants == null ? json : json.and("constants", constants))
                .andAny("interface", type.isInterface())
                .andAny("final", type.isFinal())
                .andAny("supertypes", type.supertypes());
    }
}
