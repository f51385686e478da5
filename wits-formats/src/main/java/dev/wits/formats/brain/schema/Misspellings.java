package dev.wits.formats.brain.schema;

import static dev.wits.formats.brain.schema.Json.type;

import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Grammar.File;
import dev.wits.formats.brain.kinds.Kind;
import dev.wits.formats.brain.kinds.Mapping;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.Type;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Refuses a head that is surely a kind's key misspelt. To a schema any other unknown head is one of the game's nodes.
 * A check refuses more, such as "face" for "race", but the game that has such a node reads the file.
 */
final class Misspellings {
    /** A shorter key is one letter away from everyday words, so only swapped letters count for it. */
    private static final int SHORTEST_SURE_KEY = 8;

    private final Definitions definitions;

    Misspellings(Definitions definitions) {
        this.definitions = definitions;
    }

    /** Applies unless the file may define such a name: as a part, under "needs", or in a file that it includes. */
    Json inFile() {
        Json definesNone = Json.of(File.NEEDS.key(), type("null"))
                .and(File.INCLUDE.key(), type("null"))
                .and(File.PARTS.key(), noSlips());
        Json nodes = Json.of(File.BRAIN.key(), node()).and(File.PARTS.key(), Json.of("additionalProperties", node()));
        return Json.of("if", Json.of("properties", definesNone)).and("then", Json.of("properties", nodes));
    }

    private Json node() {
        return definitions.refer("well-spelt-node", () -> {
            Json inside = new Json();
            for (Kind kind : Kind.values()) {
                for (Setting<?> setting : kind.own().settings()) {
                    if (setting.type() instanceof Type.Node || setting.type() instanceof Type.Children) {
                        inside.and(setting.key(), node());
                    } else if (setting.type() instanceof Type.ByName<?> byName
                            && byName.value() instanceof Mapping entry
                            && entry.shortForm() != null) {
                        Json body = Json.of("items", node()).and("properties", Json.of(AnyNode.DO.key(), node()));
                        inside.and(setting.key(), Json.of("additionalProperties", body));
                    }
                }
            }
            return Json.of("items", node()).and("properties", inside).and(noSlips());
        });
    }

    private Json noSlips() {
        return definitions.refer("no-misspelt-kind", () -> {
            Json patterns = new Json();
            for (Kind kind : Kind.values()) {
                if (kind.family() != Kind.Family.IMPORT) {
                    // Some editors know "errorMessage", but strict validators refuse a schema that has it.
                    Json meant = Json.of("description", "Did you mean '" + kind.key() + "'?");
                    patterns.and(
                            "^(?!" + kind.key() + "$)(" + String.join("|", slips(kind)) + ")$",
                            meant.and(type("null")));
                }
            }
            return Json.of("patternProperties", patterns);
        });
    }

    private static Set<String> slips(Kind kind) {
        String key = kind.key();
        Set<String> slips = new TreeSet<>();
        for (int i = 0; i < key.length(); i++) {
            if (i > 0) {
                slips.add(key.substring(0, i - 1) + key.charAt(i) + key.charAt(i - 1) + key.substring(i + 1));
            }
            if (key.length() >= SHORTEST_SURE_KEY) {
                // One letter dropped, changed or added.
                slips.add(key.substring(0, i) + "[a-z]?" + key.charAt(i) + "?" + key.substring(i + 1));
                slips.add(key + "[a-z]");
            }
        }
        Kind.SYNONYMS.forEach((word, meant) -> slips.addAll(meant == kind ? List.of(word) : List.of()));
        return slips;
    }
}
