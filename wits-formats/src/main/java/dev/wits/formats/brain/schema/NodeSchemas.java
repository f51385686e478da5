package dev.wits.formats.brain.schema;

import static dev.wits.formats.brain.schema.Json.anyOf;
import static dev.wits.formats.brain.schema.Json.choose;
import static dev.wits.formats.brain.schema.Json.not;
import static dev.wits.formats.brain.schema.Json.type;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Kind;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The schema of a node, which tells its kind as the reader does. No child is described on two paths that both apply,
 * since a validator would then take twice as long for each level of nesting.
 */
final class NodeSchemas {
    private static final String DO = AnyNode.DO.key();

    private final Definitions definitions;
    private final TypeSchemas types;

    NodeSchemas(Definitions definitions) {
        this.definitions = definitions;
        types = new TypeSchemas(definitions, true);
    }

    Json node() {
        return definitions.refer(
                "node",
                () -> Json.of("properties", Json.of(AnyNode.WEIGHT.key(), type("null")))
                        .and(weighted()));
    }

    Json children(boolean weighted) {
        return weighted ? choose(type("array"), Json.of("minItems", 1).and("items", weighted()), weighted()) : node();
    }

    private Json weighted() {
        return definitions.refer(
                "node-with-any-weight",
                () -> Json.of(
                                "description",
                                "The name of a leaf, condition or part; a list, which is a sequence; or a mapping.")
                        .and(type("string", "number", "boolean", "array", "object"))
                        .and(TypeSchemas.notBlank())
                        .and(definitions.game.alsoOffering(Set.of(Sort.LEAF, Sort.CONDITION, Sort.EFFECT)::contains))
                        .and("minItems", 1)
                        .and("items", node())
                        .and("properties", headsAndCommonKeys())
                        .and("if", anyOf(not(type("object")), types.parameter()))
                        .and("else", mapping()));
    }

    /** An editor offers these only if they stand outside every condition. */
    private Json headsAndCommonKeys() {
        Json properties = new Json();
        for (Kind kind : Kind.values()) {
            properties.and(kind.key(), types.property(kind.own().head()));
        }
        AnyNode.USE.settings().forEach(setting -> properties.and(setting.key(), types.property(setting)));
        definitions.game.addHeads(properties);
        return properties;
    }

    private Json mapping() {
        Json kinds = new Json();
        for (Kind kind : Kind.values()) {
            if (!kind.stacks()) {
                kinds.and(kind.key(), settingsOf(kind));
            }
        }
        Json onlyStacked = Json.of("propertyNames", anyOf(Json.of("const", DO), sharedKey()));
        Json games = Json.of("propertyNames", not(Json.of("enum", keys(true))).and(TypeSchemas.notBlank()))
                .and(oneOtherKey(0, 0));
        Json noOtherKind = Json.of("propertyNames", not(Json.of("enum", keys(false))));
        return Json.of("dependencies", kinds)
                .and(choose(
                        onlyStacked,
                        TypeSchemas.given(AnyNode.DO),
                        Json.of("if", noOtherKind).and("then", games)));
    }

    private Json settingsOf(Kind kind) {
        List<Setting<?>> settings = kind.own().settings();
        Json own = Json.of("enum", settings.stream().map(Setting::key).collect(toList()));
        Json schema = Json.of("propertyNames", anyOf(own, sharedKey()));
        if (settings.size() == 1) {
            return schema;
        }
        Json properties = new Json();
        for (Setting<?> setting : settings.subList(1, settings.size())) {
            properties.and(setting.key(), setting.equals(AnyNode.DO) ? not(type("null")) : types.property(setting));
        }
        return schema.and("properties", properties).and(TypeSchemas.demands(kind.own()));
    }

    /** A key that may stand beside any head. */
    private Json sharedKey() {
        return definitions.refer("shared-key", () -> {
            List<String> keys = new ArrayList<>(keys(true));
            AnyNode.COMMON.forEach(setting -> keys.add(setting.key()));
            return Json.of("enum", keys);
        });
    }

    private static List<String> keys(boolean stacking) {
        return Arrays.stream(Kind.values())
                .filter(kind -> kind.stacks() == stacking)
                .map(Kind::key)
                .collect(toList());
    }

    /** A schema can only count all of a mapping's keys, so this goes through the known ones and counts those found. */
    private Json oneOtherKey(int next, int found) {
        List<Setting<?>> known = AnyNode.USE.settings();
        return next == known.size()
                ? Json.of("maxProperties", found + 1)
                : definitions.refer(
                        "one-head-" + next + "-" + found,
                        () -> choose(
                                Json.of("required", List.of(known.get(next).key())),
                                oneOtherKey(next + 1, found + 1),
                                oneOtherKey(next + 1, found)));
    }

    Json imported(Type.Imported library) {
        return library == Type.Imported.GDX ? guardedTask() : btcppNode();
    }

    private Json btcppNode() {
        Json ports = type("object").and("additionalProperties", anyOf(TypeSchemas.text(), type("null")));
        return definitions.refer("btcpp-node", () -> importedShapes(this::btcppNode, ports));
    }

    private Json guardedTask() {
        return definitions.refer("gdx-guarded-task", () -> {
            Json task = definitions.refer("gdx-task", () -> importedShapes(this::guardedTask, type("object")));
            Json guarded = type("object").and("required", List.of("if", DO)).and("maxProperties", 2);
            return choose(
                    guarded,
                    Json.of("properties", Json.of("if", anyNumberOf(task)).and(DO, task)),
                    task);
        });
    }

    /** {@code Name}, {@code Name: [children]}, or {@code Name: {ports}} with the children under "do". */
    private Json importedShapes(Supplier<Json> child, Json ports) {
        Json settings = anyOf(ports, type("null"), types.parameter());
        Json alone = Json.of("minProperties", 1)
                .and("additionalProperties", anyOf(settings, type("array").and("items", child.get())));
        Json withChildren = Json.of("maxProperties", 2)
                .and("required", List.of(DO))
                .and("properties", Json.of(DO, anyNumberOf(child.get())))
                .and("additionalProperties", settings);
        Json mapping = Json.of("propertyNames", TypeSchemas.notBlank())
                .and(choose(Json.of("maxProperties", 1), alone, withChildren));
        return choose(type("object"), Json.of("if", types.parameter()).and("else", mapping), types.name());
    }

    private static Json anyNumberOf(Json item) {
        return anyOf(item, type("array").and("items", item), type("null"));
    }
}
