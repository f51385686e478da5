package dev.wits.editor;

import dev.wits.formats.brain.kinds.Grammar;
import dev.wits.formats.brain.kinds.Kind;
import dev.wits.formats.brain.kinds.Mapping;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The table of kinds as the page takes it, for its palette, its forms and its reading of a file. */
final class GrammarJson {
    private GrammarJson() {}

    static Json whole() {
        return new Json()
                .with("file", mapping(Grammar.File.MAPPING))
                .with("part", mapping(Grammar.Template.MAPPING))
                .with(
                        "use",
                        new Json().with("noun", "node").with("settings", settings(List.of(Grammar.AnyNode.CHILDREN))))
                .with("common", settings(Grammar.AnyNode.COMMON))
                .with("bare", Kind.BARE)
                .with(
                        "kinds",
                        Arrays.stream(Kind.values()).map(GrammarJson::kind).toList());
    }

    private static Json kind(Kind kind) {
        return new Json()
                .with("key", kind.key())
                .with("family", lower(kind.family()))
                .with("stacks", kind.stacks())
                .with("mapping", mapping(kind.own()));
    }

    private static Json mapping(Mapping mapping) {
        Setting<?> shortForm = mapping.shortForm();
        Mapping variant = mapping.variant();
        Json json = new Json()
                .with("noun", mapping.noun())
                .with("settings", settings(mapping.settings()))
                .with("short", shortForm == null ? null : shortForm.key())
                .with("variant", variant == null ? null : mapping(variant));
        for (Mapping.Rule rule : mapping.rules()) {
            if (rule instanceof Mapping.OneOf oneOf) {
                json.with(
                        "oneOf",
                        oneOf.groups().stream()
                                .map(group -> group.stream().map(Setting::key).toList())
                                .toList());
            }
        }
        return json;
    }

    private static List<Json> settings(List<Setting<?>> settings) {
        return settings.stream()
                .map(setting -> new Json()
                        .with("key", setting.key())
                        .with("type", type(setting.type()))
                        .with("required", setting.required())
                        .with("otherwise", setting.otherwise())
                        .with("description", setting.description()))
                .toList();
    }

    private static Json type(Type type) {
        if (type instanceof Type.OrNothing<?> optional) {
            return type(optional.value());
        }
        String name = (type instanceof Enum<?> one ? one.getDeclaringClass() : type.getClass()).getSimpleName();
        Json json = new Json().with("is", Character.toLowerCase(name.charAt(0)) + name.substring(1));
        if (type instanceof Enum<?> constant) {
            json.with("of", lower(constant));
        } else if (type instanceof Type.Choice choice) {
            json.with("words", choice.words());
        } else if (type instanceof Type.Range range) {
            json.with("least", Double.isFinite(range.least()) ? range.least() : null)
                    .with("most", Double.isFinite(range.most()) ? range.most() : null)
                    .with("whole", range.whole());
        } else if (type instanceof Type.ListOf<?> list) {
            json.with("item", type(list.item()));
        } else if (type instanceof Type.ByName<?> byName) {
            json.with("item", type(byName.value())).with("listed", byName.names() == Type.Names.LISTED);
        } else if (type instanceof Type.Named named) {
            json.with("mapping", mapping(named.settings()));
        } else if (type instanceof Mapping mapping) {
            json.with("mapping", mapping(mapping));
        }
        return json;
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
