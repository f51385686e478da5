package dev.wits.formats.brain.schema;

import static dev.wits.formats.brain.schema.Json.anyOf;
import static dev.wits.formats.brain.schema.Json.choose;
import static dev.wits.formats.brain.schema.Json.not;
import static dev.wits.formats.brain.schema.Json.type;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.kinds.Grammar.File;
import dev.wits.formats.brain.kinds.Grammar.Hook;
import dev.wits.formats.brain.kinds.Grammar.Network;
import dev.wits.formats.brain.kinds.Grammar.Template;
import dev.wits.formats.brain.kinds.Mapping;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The schema of each type of setting. The reader sees only text, so YAML's numbers and truth values are texts too. */
final class TypeSchemas {
    private static final String NEGATIVE = "^\\s*-[0.]*[1-9][\\d.]* ?(m?s)?\\s*$";
    private static final String FRACTION = "\\.\\d*[1-9]\\d*\\s*$";

    private final Definitions definitions;
    private final boolean inNode;

    /** Inside a node, a part's parameter may stand for any value, or for a piece of any text or key. */
    TypeSchemas(Definitions definitions, boolean inNode) {
        this.definitions = definitions;
        this.inNode = inNode;
    }

    static Json text() {
        return type("string", "number", "boolean");
    }

    static Json notBlank() {
        return Json.of("pattern", "[^ \\t\\r\\n]");
    }

    /** Holds for a mapping in which a setting is given. */
    static Json given(Setting<?> setting) {
        Json present = Json.of("required", List.of(setting.key()));
        return setting.countsWhenBlank()
                ? present
                : present.and("properties", Json.of(setting.key(), not(type("null"))));
    }

    /** Holds for a text, or a mapping with a key, that only an argument can complete. */
    Json parameter() {
        return definitions.refer("parameter", () -> {
            Json dollar = Json.of("pattern", "\\$");
            return anyOf(type("string").and(dollar), type("object").and(not(Json.of("propertyNames", not(dollar)))));
        });
    }

    Json name() {
        return definitions.refer("name", () -> text().and(notBlank()));
    }

    Json property(Setting<?> setting) {
        Json property = Json.of("description", setting.description());
        if (setting.otherwise() != null) {
            property.and("default", jsonOf(Literals.of(setting.otherwise())));
        }
        Json value = of(setting.type());
        if (setting.required() && setting.type() instanceof Type.ByName) {
            property.and("minProperties", 1);
        } else if (setting.required() && setting.type() instanceof Type.ListOf) {
            property.and(not(type("null")));
        }
        return property.and(setting.required() || value.equals(new Json()) ? value : anyOf(value, type("null")));
    }

    private Json of(Type type) {
        if (type == Type.Name.EVENT) {
            return definitions.game.offering(name(), "event", Sort.EVENT::equals);
        } else if (type instanceof Type.Name name) {
            return name.mayBeEmpty() ? of(new Type.Text()) : name();
        } else if (type instanceof Type.Quantity || type == Type.Formula.COST) {
            return definitions.refer(
                    "amount", () -> text().and("minimum", 0).and(notBlank()).and(textUnlike(NEGATIVE)));
        } else if (type instanceof Type.Condition || type instanceof Type.Formula) {
            Json expression = definitions.refer("expression", () -> text().and(notBlank()));
            return definitions.game.offering(expression, "expression", Sort::isReadable);
        } else if (type instanceof Type.Text) {
            return definitions.refer("text", TypeSchemas::text);
        } else if (type instanceof Type.Assignments) {
            return type("string").and("pattern", "[^=!<>]=[^=]|\\$");
        } else if (type instanceof Type.Choice choice) {
            return orParameter(words(choice.words()));
        } else if (type instanceof Type.Flag) {
            return definitions.refer("flag", () -> orParameter(anyOf(type("boolean"), words(Type.Flag.WORDS))));
        } else if (type instanceof Type.Range range) {
            return orParameter(number(range));
        } else if (type instanceof Type.Version version) {
            return Json.of("enum", List.of(version.number(), version.number() + "", version.number() + ".0"));
        } else if (type instanceof Type.Argument) {
            return anyOf(of(new Type.Text()), inBraces());
        } else if (type instanceof Type.Destination) {
            return anyOf(name(), inBraces());
        } else if (type instanceof Type.Anything) {
            return new Json();
        }
        return ofStructure(type);
    }

    private Json ofStructure(Type type) {
        if (type instanceof Type.Node) {
            return new NodeSchemas(definitions).node();
        } else if (type instanceof Type.Children children) {
            return new NodeSchemas(definitions).children(children.weighted());
        } else if (type instanceof Type.Imported library) {
            return new NodeSchemas(definitions).imported(library);
        } else if (type instanceof Type.Effect) {
            return definitions.refer(
                    "hook",
                    () -> choose(type("object"), of(Hook.MAPPING), name())
                            .and(definitions.game.alsoOffering(Sort.EFFECT::equals)));
        } else if (type instanceof Type.Part) {
            return choose(type("object").and(given(Template.PARAMETERS)), keys(Template.MAPPING), of(new Type.Node()));
        } else if (type instanceof Type.OrNothing<?> optional) {
            return anyOf(of(optional.value()), type("null"));
        } else if (type instanceof Type.ListOf<?> list) {
            return list.item() instanceof Type.Effect ? definitions.refer("hooks", () -> list(list)) : list(list);
        } else if (type instanceof Type.ByName<?> byName) {
            return orParameter(byName(byName));
        } else if (type instanceof Type.Named named) {
            return anyOf(of(new Type.Text()), type("null"), oneKey(of(named.settings())));
        } else if (type instanceof Mapping mapping) {
            return definitions.refer(mapping.noun().replace(' ', '-'), () -> mapping(mapping));
        }
        throw new IllegalArgumentException("The type " + type + " has no schema. Give it one here.");
    }

    private Json orParameter(Json schema) {
        return inNode ? anyOf(schema, parameter()) : schema;
    }

    /** The list of words is for editors to offer, and the pattern takes them in any letter case. */
    static Json words(List<String> words) {
        String anyCase =
                words.stream().map(TypeSchemas::inAnyCase).collect(Collectors.joining("|", "^\\s*(", ")\\s*$"));
        return anyOf(Json.of("enum", words), type("string").and("pattern", anyCase));
    }

    static String inAnyCase(String word) {
        return word.chars()
                .mapToObj(Character::toString)
                .map(letter -> "[" + letter.toLowerCase(Locale.ROOT) + letter.toUpperCase(Locale.ROOT) + "]")
                .collect(Collectors.joining());
    }

    private static Json textUnlike(String pattern) {
        return not(type("string").and("pattern", pattern));
    }

    private Json number(Type.Range range) {
        Json number = type(range.whole() ? "integer" : "number");
        if (Double.isFinite(range.least())) {
            number.and("minimum", jsonOf(range.least()));
        }
        if (Double.isFinite(range.most())) {
            number.and("maximum", jsonOf(range.most()));
        }
        Json quoted = definitions.refer(
                "number-in-quotes", () -> type("string").and("pattern", "^\\s*(" + Literals.NUMBER + ")\\s*$"));
        return anyOf(
                number,
                range.least() < 0
                        ? quoted
                        : textUnlike(range.whole() ? NEGATIVE + "|" + FRACTION : NEGATIVE)
                                .and(quoted));
    }

    private static Object jsonOf(Object literal) {
        return literal instanceof Double number && number == Math.rint(number) ? (Object) number.longValue() : literal;
    }

    /** YAML reads unquoted braces as a mapping of one key with no value. */
    static Json inBraces() {
        return oneKey(type("null"));
    }

    private static Json oneKey(Json value) {
        return type("object").and("minProperties", 1).and("maxProperties", 1).and("additionalProperties", value);
    }

    private Json list(Type.ListOf<?> list) {
        Json item = of(list.item());
        boolean blanks = list.item() instanceof Type.Name name && name.mayBeEmpty();
        Json items = type("array").and("items", blanks ? anyOf(item, type("null")) : item);
        return anyOf(item, list.most() < Integer.MAX_VALUE ? items.and("maxItems", list.most()) : items);
    }

    private Json byName(Type.ByName<?> byName) {
        Json entries = type("object").and("additionalProperties", of(byName.value()));
        if (byName.equals(File.TRAITS.type()) || byName.equals(Network.ACTUATORS.type())) {
            Sort sort = byName.equals(File.TRAITS.type()) ? Sort.TRAIT : Sort.ACTUATOR;
            entries.and(definitions.game.asKeys(sort, of(byName.value())));
        }
        if (byName.names() != Type.Names.ANY) {
            entries.and("propertyNames", notBlank());
        }
        if (byName.most() < Integer.MAX_VALUE) {
            entries.and("maxProperties", byName.most());
        }
        return byName.names() == Type.Names.LISTED
                ? anyOf(entries, type("array").and("items", name()))
                : entries;
    }

    private Json mapping(Mapping mapping) {
        List<Json> others = new ArrayList<>();
        Setting<?> shortForm = mapping.shortForm();
        if (shortForm != null && mapping.mayBeShort()) {
            others.add(of(shortForm.type()));
        }
        if (mapping.mayBeBlank()) {
            others.add(type("null"));
        }
        Json forms = others.isEmpty()
                ? type("object").and(keys(mapping))
                : choose(type("object"), keys(mapping), anyOf(others));
        return inNode ? Json.of("if", parameter()).and("else", forms) : forms;
    }

    /** Describes a mapping's long form. */
    Json keys(Mapping mapping) {
        Json properties = new Json();
        mapping.settings().forEach(setting -> properties.and(setting.key(), property(setting)));
        Json keys = Json.of("properties", properties)
                .and("additionalProperties", false)
                .and(demands(mapping));
        Mapping variant = mapping.variant();
        if (variant == null) {
            return keys;
        }
        Setting<?> head = variant.head();
        properties.and(head.key(), Json.of("description", head.description()));
        return choose(head.required() ? Json.of("required", List.of(head.key())) : given(head), keys(variant), keys);
    }

    /** Describes which of a mapping's settings must be there. */
    static Json demands(Mapping mapping) {
        List<String> required = mapping.settings().stream()
                .filter(Setting::required)
                .map(Setting::key)
                .collect(toList());
        Json demands = required.isEmpty() ? new Json() : Json.of("required", required);
        return mapping.rules().isEmpty()
                ? demands
                : demands.and(
                        "allOf", mapping.rules().stream().map(TypeSchemas::rule).collect(toList()));
    }

    private static Json rule(Mapping.Rule rule) {
        if (rule instanceof Mapping.OneOf one) {
            return Json.of(
                    "oneOf",
                    one.groups().stream()
                            .map(group ->
                                    anyOf(group.stream().map(TypeSchemas::given).collect(toList())))
                            .collect(toList()));
        }
        if (rule instanceof Mapping.SomeOf some) {
            return anyOf(some.lists().stream()
                    .map(list -> Json.of("required", List.of(list.key()))
                            .and(
                                    "properties",
                                    Json.of(list.key(), not(type("null")).and("minItems", 1))))
                    .collect(toList()));
        }
        if (rule instanceof Mapping.Needs beside) {
            return anyOf(not(given(beside.setting())), given(beside.other()));
        }
        Mapping.ItemNeeds needs = (Mapping.ItemNeeds) rule;
        Json without = not(type("object").and(given(needs.inner())));
        return anyOf(
                given(needs.outer()),
                Json.of(
                        "properties",
                        Json.of(needs.list().key(), Json.of("items", without).and(without))));
    }
}
