package dev.wits.formats.brain.names;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.Source;
import dev.wits.formats.brain.build.PortSpec;
import dev.wits.formats.brain.build.PortSpec.Allowed;
import dev.wits.formats.brain.build.PortSpec.Direction;
import dev.wits.formats.brain.build.ValueClass;
import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.names.Names.Entry;
import dev.wits.formats.brain.names.Names.Offered;
import dev.wits.formats.brain.names.Names.PortUse;
import dev.wits.formats.brain.names.Names.Read;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a names file. */
public final class NamesReader {
    private static final String REWRITE = "have the game write it again, with GameNames.of(vocabulary).toJson()";
    private static final double ENDLESS = Double.POSITIVE_INFINITY;
    private static final Set<String> NOT_FINITE = Set.of("Infinity", "-Infinity", "NaN");

    private final Problems problems = new Problems();
    private final Map<String, ValueClass> types = TypeNames.known();

    private NamesReader() {}

    /** Reads a file, or throws every fault in it. */
    public static Names read(Source source) {
        NamesReader reader = new NamesReader();
        return reader.problems.settle(
                () -> reader.file(JsonValues.parse(source.name(), source.text(Limits.FILE_BYTES), REWRITE)));
    }

    private Names file(Value root) {
        if (!(root instanceof Fields fields && fields.get("witsNames") instanceof Scalar version)) {
            boolean isSchema = root instanceof Fields keys && keys.get("$schema") != null;
            throw root.place()
                    .fault(
                            isSchema ? "this is a JSON Schema, not a names file" : "this is not a names file",
                            "give the one that the game writes with GameNames.of(vocabulary).toJson()");
        }
        if (!Objects.equals(Literals.number(version.text()), (double) Names.VERSION)) {
            throw version.place()
                    .fault(
                            "this Wits reads version " + Names.VERSION + " of names files, not "
                                    + Wording.quote(version.text()),
                            "use the Wits that the game uses");
        }
        Form file = new Form(root, "a names file", problems);
        file.has("witsNames");
        each(file.optional("classes"), "a class", this::valueClass)
                .forEach(type -> types.putIfAbsent(type.name(), type));
        List<Entry> words = words(file.required("words"));
        Value offers = file.optional("offers");
        Offered offered = offers == null ? Offered.NOTHING : offered(new Form(offers, "'offers'", problems));
        file.finish();
        return new Names(words, offered);
    }

    /** Text stands in for the values of a class that is only described. */
    private ValueClass valueClass(Form form) {
        return new ValueClass(
                name(form),
                String.class,
                texts(form, "supertypes"),
                form.flag("interface", false),
                form.flag("final", false),
                form.has("constants") ? texts(form, "constants") : null);
    }

    private List<Entry> words(@Nullable Value list) {
        Set<String> taken = new HashSet<>();
        return each(list, "a word", form -> {
            Entry word = word(form);
            Sort sort = word.sort();
            boolean isValue = sort.isReadable() && sort != Sort.EVENT;
            if ((sort.isNode() && !taken.add("node " + word.name()))
                    || (isValue && !taken.add("value " + word.name()))
                    || !taken.add(sort + " " + word.name())) {
                problems.error(form.place("name"), Wording.quote(word.name()) + " is listed twice", REWRITE);
            }
            return word;
        });
    }

    private Entry word(Form form) {
        String name = name(form);
        Sort sort = oneOf(form.required("kind"), "kind", Sort.values(), Sort::key);
        boolean hasPorts = sort == Sort.LEAF || sort == Sort.DECORATOR || sort == Sort.CONTROL;
        boolean hasType = sort == Sort.KEY || sort == Sort.EVENT || sort == Sort.ACTUATOR;
        String key = NamesWriter.numberKey(sort);
        double number = key.isEmpty() ? 0 : number(form.required(key), key, 0);
        double min = sort == Sort.TRAIT ? number(form.optional("min"), "min", -ENDLESS) : -ENDLESS;
        double max = sort == Sort.TRAIT ? number(form.optional("max"), "max", ENDLESS) : ENDLESS;
        if (sort == Sort.TRAIT && !(Double.isFinite(number) && min <= number && number <= max)) {
            problems.error(form.place(key), "the default of " + Wording.quote(name) + " is outside its range", REWRITE);
        } else if (sort == Sort.SEMAPHORE && (number < 0 || number != (int) number)) {
            problems.error(form.place(key), "'permits' is not a whole number from 0 up", REWRITE);
        }
        return new Entry(
                name,
                sort,
                form.text("description", ""),
                form.flag("library", false),
                hasPorts ? each(form.optional("ports"), "a port", this::port) : List.of(),
                hasPorts && form.flag("ownRules", false),
                hasType ? type(form.required("type")) : null,
                number,
                min,
                max);
    }

    private PortUse port(Form form) {
        PortSpec spec = new PortSpec(
                form.required("name") == null ? "" : form.text("name", ""),
                oneOf(form.optional("direction"), "direction", Direction.values(), Names::key),
                type(form.optional("type")),
                form.optional("default") == null ? null : form.text("default", ""),
                form.text("description", ""),
                form.flag("required", false),
                new Allowed(
                        texts(form, "choices"),
                        texts(form, "examples"),
                        number(form.optional("min"), "min", -ENDLESS),
                        number(form.optional("max"), "max", ENDLESS)));
        Set<Read> reads = items(form.optional("reads")).stream()
                .map(way -> oneOf(way, "reads", Read.values(), Names::key))
                .collect(Collectors.toSet());
        return new PortUse(spec, form.flag("inferred", false), reads);
    }

    private Offered offered(Form form) {
        Offered offered = new Offered(
                distinct(form, "formations"),
                distinct(form, "maps"),
                distinct(form, "scorers"),
                distinct(form, "places"),
                words(form.optional("shared")));
        if (offered.shared().stream().anyMatch(key -> key.sort() != Sort.KEY && key.sort() != Sort.NUMBER_KEY)) {
            problems.error(form.place("shared"), "a squad can share only keys", REWRITE);
        }
        form.finish();
        return offered;
    }

    private <T> List<T> each(@Nullable Value list, String subject, Function<Form, T> reader) {
        List<T> all = new ArrayList<>();
        for (Value item : items(list)) {
            int faults = problems.reports();
            Form form = new Form(item, subject, problems);
            all.add(reader.apply(form));
            // After a wrong kind, each of its keys would look like one more fault.
            if (problems.reports() == faults) {
                form.finish();
            }
        }
        return List.copyOf(all);
    }

    private String name(Form form) {
        String name = form.text("name", "");
        if (isBlank(name)) {
            problems.error(form.place("name"), "a name is missing here", REWRITE);
        }
        return name;
    }

    private @Nullable ValueClass type(@Nullable Value value) {
        ValueClass type = types.get(text(value));
        if (value != null && type == null) {
            Form.reject(problems, "type", value, Wording.choose(text(value), types.keySet()));
        }
        return type;
    }

    /** Gives the first constant for a value that is absent or wrong. */
    private <E extends Enum<E>> E oneOf(
            @Nullable Value value, String key, E[] constants, Function<E, String> spelling) {
        Map<String, E> known = new LinkedHashMap<>();
        for (E constant : constants) {
            known.put(spelling.apply(constant), constant);
        }
        if (value != null && !known.containsKey(text(value))) {
            Form.reject(problems, key, value, Wording.choose(text(value), known.keySet()));
        }
        return known.getOrDefault(text(value), constants[0]);
    }

    private double number(@Nullable Value value, String key, double otherwise) {
        if (NOT_FINITE.contains(text(value))) {
            return Double.parseDouble(text(value));
        }
        Double number = Literals.number(text(value));
        if (value != null && number == null) {
            Form.reject(problems, key, value, "write a number");
        }
        return number == null ? otherwise : number;
    }

    private static List<String> distinct(Form form, String key) {
        return texts(form, key).stream().distinct().collect(toList());
    }

    private static List<String> texts(Form form, String key) {
        return items(form.optional(key)).stream()
                .map(item -> form.scalar(item, "text").text())
                .collect(toList());
    }

    private static List<Value> items(@Nullable Value list) {
        return list == null ? List.of() : Form.items(list);
    }

    private static String text(@Nullable Value value) {
        return value instanceof Scalar scalar ? scalar.text() : "";
    }
}
