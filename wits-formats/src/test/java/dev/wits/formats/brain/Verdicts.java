package dev.wits.formats.brain;

import static dev.wits.formats.brain.PlainYaml.asMap;

import com.networknt.schema.OutputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.brain.build.BrainBuilder;
import dev.wits.formats.brain.build.GameRegistry;
import dev.wits.formats.brain.build.StandIns;
import dev.wits.formats.brain.build.WitsNodes;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Kind;
import dev.wits.formats.brain.names.Library;
import dev.wits.formats.brain.read.Loader;
import dev.wits.formats.brain.read.YamlParser;
import dev.wits.formats.brain.schema.BrainSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.common.FlowStyle;
import tools.jackson.databind.json.JsonMapper;

/** What a check and the schema each say of one file, and whether they differ for a reason that is allowed. */
final class Verdicts {
    /** The validator has draft 7 in its jar, and the schema refers only to itself, so nothing is fetched. */
    static final SchemaRegistry VALIDATOR = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

    private static final Schema SCHEMA = VALIDATOR.getSchema(BrainSchema.text());
    private static final JsonMapper JSON = new JsonMapper();
    private static final String FILE = "main.yaml";

    enum Outcome {
        BOTH_ACCEPT,
        BOTH_REFUSE,
        /** The reader alone refuses, and no fault of its own is one of shape. */
        BEYOND_A_SCHEMA,
        /** The schema alone refuses, for what stands in a part that the brain never uses. */
        UNUSED_PART,
        /** The file has a part with parameters that hides a kind, and a schema cannot look names up. */
        HIDDEN_KIND,
        SCHEMA_TOO_STRICT,
        SCHEMA_TOO_LOOSE
    }

    private static final StandIns NO_GAME = new StandIns() {
        @Override
        public Behavior<Object> leaf(String name) {
            return Behaviors.named(name, Behaviors.succeed());
        }

        @Override
        public Behavior<Object> node(String name, List<Behavior<Object>> children) {
            return Behaviors.named(name, Behaviors.sequence(WitsNodes.array(children)));
        }

        @Override
        public void perform(String name, Context context) {}

        @Override
        public boolean ask(String name, Context context) {
            return true;
        }

        @Override
        public Object value(String name) {
            return null;
        }
    };

    final Outcome outcome;
    private final String text;
    private final Object tree;
    private final Map<String, String> neighbours;
    private final Problems problems = new Problems();
    private final List<Problem> faults;

    Verdicts(String text, Map<String, String> neighbours) {
        this.text = text;
        this.neighbours = neighbours;
        tree = PlainYaml.parse(text);
        faults = faults(text, problems, builder -> builder.survey(null));
        if (isValid(tree) == faults.isEmpty()) {
            outcome = faults.isEmpty() ? Outcome.BOTH_ACCEPT : Outcome.BOTH_REFUSE;
        } else if (templates().stream().anyMatch(Kind.keys()::contains)) {
            outcome = Outcome.HIDDEN_KIND;
        } else if (faults.isEmpty()) {
            outcome = isValid(withoutUnusedParts()) ? Outcome.UNUSED_PART : Outcome.SCHEMA_TOO_STRICT;
        } else {
            Value root = YamlParser.parse(FILE, text, new Problems());
            boolean ofShape = faults.stream()
                    .anyMatch(fault -> problems.basisOf(fault) == Basis.SHAPE
                            && fault.file().equals(FILE)
                            && !restsOnAName(fault, root, false));
            outcome = ofShape ? Outcome.SCHEMA_TOO_LOOSE : Outcome.BEYOND_A_SCHEMA;
        }
    }

    boolean disagree() {
        return outcome == Outcome.SCHEMA_TOO_STRICT || outcome == Outcome.SCHEMA_TOO_LOOSE;
    }

    static boolean isValid(Object tree) {
        return SCHEMA.validate(JSON.valueToTree(tree), OutputFormat.BOOLEAN);
    }

    private List<Problem> faults(String yaml, Problems noted, Function<BrainBuilder, Object> job) {
        Map<String, String> files = new HashMap<>(neighbours);
        files.put(FILE, yaml);
        Source source = Samples.inMemory(FILE, files);
        try {
            noted.settle(() -> job.apply(new BrainBuilder(
                    new Loader(source, null, List::of, noted).load(),
                    new GameRegistry(Library::plain),
                    NO_GAME,
                    noted)));
            return List.of();
        } catch (FormatException refused) {
            return refused.problems();
        }
    }

    private Set<String> templates() {
        return asMap(asMap(tree).get("parts")).entrySet().stream()
                .filter(part -> asMap(part.getValue()).containsKey("parameters"))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /** A part is unused if the brain can be built with a fault in its place. */
    private Object withoutUnusedParts() {
        Object pruned = PlainYaml.copy(tree);
        asMap(asMap(tree).get("parts")).forEach((name, part) -> {
            Object spoilt = PlainYaml.copy(tree);
            Object parameters = asMap(part).get("parameters");
            asMap(asMap(spoilt).get("parts")).put(name, PlainYaml.map("parameters", parameters, "do", List.of()));
            String yaml = PlainYaml.write(spoilt, FlowStyle.FLOW);
            if (faults(yaml, new Problems(), builder -> builder.build(null, Object.class))
                            .isEmpty()
                    || faults(yaml, new Problems(), builder -> builder.survey(null))
                            .isEmpty()) {
                asMap(asMap(pruned).get("parts")).remove(name);
            }
        });
        return pruned;
    }

    /**
     * Tells whether a fault of shape is there only because of what a name stands for: it is at a parameter, in an
     * argument or a default, or in the list under a head that the reader does not know.
     */
    private boolean restsOnAName(Problem fault, Value value, boolean named) {
        if (value instanceof Scalar) {
            return isAt(fault, value) && (named || isParameter(value));
        }
        if (value instanceof Items list) {
            return (named && isAt(fault, value))
                    || list.items().stream().anyMatch(item -> restsOnAName(fault, item, named));
        }
        List<Field> fields = ((Fields) value).fields();
        boolean open = named || fields.stream().anyMatch(field -> isParameter(field.key()));
        // The shape of an imported node depends on what stands after its name.
        boolean openShape =
                open || (fields.size() <= 2 && fields.stream().anyMatch(field -> isParameter(field.value())));
        return (openShape && isAt(fault, value))
                || fields.stream()
                        .anyMatch(field -> restsOnAName(fault, field.key(), open)
                                || restsOnAName(fault, field.value(), open || holdsArguments(field)));
    }

    private boolean holdsArguments(Field field) {
        boolean unknown = field.value() instanceof Items
                && faults.stream().anyMatch(fault -> isAt(fault, field.key()) && problems.basisOf(fault) == Basis.NAME);
        return unknown
                || field.name().equals("parameters")
                || (templates().contains(field.name()) && !isDefinition(field.value()));
    }

    private static boolean isAt(Problem fault, Value value) {
        return value.place().line() == fault.line() && value.place().column() == fault.column();
    }

    private static boolean isDefinition(Value value) {
        return value instanceof Fields fields && fields.get("parameters") != null;
    }

    private static boolean isParameter(Value value) {
        return value instanceof Scalar scalar && scalar.text().contains("$");
    }

    @Override
    public String toString() {
        List<String> errors = SCHEMA.validate(JSON.valueToTree(tree)).stream()
                .limit(8)
                .map(Object::toString)
                .toList();
        return outcome + "\n" + text + "reader: " + faults + "\nschema: " + errors + "\n";
    }
}
