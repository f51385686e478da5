package dev.wits.formats.brain.schema;

import static dev.wits.formats.brain.schema.Json.anyOf;
import static dev.wits.formats.brain.schema.Json.choose;
import static dev.wits.formats.brain.schema.Json.type;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Amount;
import dev.wits.formats.brain.build.PortSpec;
import dev.wits.formats.brain.build.Typos;
import dev.wits.formats.brain.build.ValueClass;
import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.kinds.Kind;
import dev.wits.formats.brain.kinds.Type;
import dev.wits.formats.brain.names.Names;
import dev.wits.formats.brain.names.Names.Entry;
import dev.wits.formats.brain.names.Names.PortUse;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * What one game's words add to the schema. Names are offered and not demanded, since a file may define parts and memory
 * of its own, and a schema cannot look those up. The ports of the game's nodes are demanded.
 */
record GameWords(Definitions definitions, Names names) {
    /** Adds the game's words of some sorts to what an editor offers for a text. */
    Json offering(Json text, String name, Predicate<Sort> sorts) {
        List<Entry> words = names.words(sorts);
        return words.isEmpty() ? text : definitions.refer("game-" + name, () -> anyOf(text, offers(words)));
    }

    /** Offers words and allows anything, to stand beside a schema in whose conditions an editor would not find them. */
    Json alsoOffering(Predicate<Sort> sorts) {
        List<Entry> words = names.words(sorts);
        return words.isEmpty() ? new Json() : anyOf(new Json(), offers(words));
    }

    private static Json offers(List<Entry> words) {
        return Json.of(
                "anyOf",
                words.stream()
                        .map(word -> Json.of("const", word.name()).andAny("description", word.description()))
                        .collect(toList()));
    }

    /** Describes the game's words of a sort as the keys of a mapping, whose values are described elsewhere. */
    Json asKeys(Sort sort, Json value) {
        Json keys = new Json();
        for (Entry word : names.words(sort::equals)) {
            Json key = new Json().andAny("description", word.description());
            keys.and(
                    word.name(),
                    (sort == Sort.TRAIT ? range(key, word.min(), word.max()).and("default", word.number()) : key)
                            .and(value));
        }
        return new Json().andAny("properties", keys);
    }

    /** Adds each node that takes ports or children as a key. One that shares a built-in key keeps that key's rules. */
    void addHeads(Json properties) {
        for (Entry node : names.words(Sort::isNode)) {
            boolean isHead = !node.ports().isEmpty() || node.sort() == Sort.DECORATOR || node.sort() == Sort.CONTROL;
            if (isHead && !isBuiltInKey(node.name())) {
                properties.and(
                        node.name(),
                        new Json().andAny("description", node.description()).and(ports(node.ports())));
            }
        }
    }

    private static boolean isBuiltInKey(String name) {
        return Arrays.stream(Kind.values())
                .flatMap(kind -> kind.mapping().settings().stream())
                .anyMatch(setting -> setting.key().equals(name));
    }

    /** Tells whether the rule against misspelt kinds would refuse one of the game's nodes. */
    boolean resemblesAKind() {
        return names.words(Sort::isNode).stream()
                .anyMatch(node -> Typos.of(node.name(), Kind.keys()).isPresent()
                        || Typos.of(node.name(), Kind.HOOKS).isPresent()
                        || Kind.SYNONYMS.containsKey(node.name()));
    }

    /** One value on its own, which may be in braces, is for the first port. */
    private Json ports(List<PortUse> ports) {
        Json properties = new Json();
        ports.forEach(port -> properties.and(port.spec().name(), port(port.spec())));
        List<String> keys = ports.stream().map(port -> port.spec().name()).collect(toList());
        Json known = keys.isEmpty() ? Json.of("maxProperties", 0) : Json.of("propertyNames", Json.of("enum", keys));
        Json exempt = anyOf(TypeSchemas.inBraces(), new TypeSchemas(definitions, true).parameter());
        Json alone = ports.isEmpty() ? new Json() : port(ports.get(0).spec());
        return Json.of("properties", properties)
                .and(choose(type("object"), Json.of("if", exempt).and("else", known), alone));
    }

    private Json port(PortSpec port) {
        Json schema = new Json().andAny("description", port.description());
        String otherwise = port.otherwise();
        if (otherwise != null) {
            schema.and("default", Literals.of(otherwise));
        }
        ValueClass type = port.type();
        List<String> constants = type == null ? null : type.constants();
        List<String> choices = port.allowed().choices();
        schema.andAny("examples", port.allowed().examples());
        range(schema, port.allowed().min(), port.allowed().max());
        Json fixed;
        if (port.direction() != PortSpec.Direction.INPUT) {
            return schema;
        } else if (!choices.isEmpty()) {
            fixed = anyOf(Json.of("enum", choices), type("number", "boolean"));
        } else if (constants != null && !constants.isEmpty()) {
            fixed = TypeSchemas.words(constants);
        } else if (type != null && type.is(Boolean.class)) {
            fixed = anyOf(type("boolean", "number"), TypeSchemas.words(Type.Flag.WORDS), withDigit());
        } else if (type != null && (type.is(Amount.class) || Number.class.isAssignableFrom(type.held()))) {
            fixed = anyOf(type("number"), withDigit());
        } else {
            return schema;
        }
        Json computed = definitions.refer(
                "computed-port",
                () -> anyOf(type("object", "null"), type("string").and("pattern", "^$|[{$]")));
        return schema.and(anyOf(fixed, computed));
    }

    /** A number may also be quoted, have a unit, or be a distribution. */
    private static Json withDigit() {
        return type("string").and("pattern", "\\d|[iI]nf|INF");
    }

    private static Json range(Json schema, double min, double max) {
        return schema.andAny("minimum", min).andAny("maximum", max);
    }
}
