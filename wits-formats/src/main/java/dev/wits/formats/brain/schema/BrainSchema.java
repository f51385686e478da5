package dev.wits.formats.brain.schema;

import dev.wits.formats.brain.kinds.Grammar.File;
import dev.wits.formats.brain.names.Names;
import java.util.List;

/**
 * The JSON Schema of brain files. It accepts whatever the reader does, and refuses every fault that can be seen in the
 * shape of a file. It is written in draft 7, which is what editors know best.
 */
public final class BrainSchema {
    private BrainSchema() {}

    /** Returns the text of docs/brain.schema.json. */
    public static String text() {
        return text(Names.NONE, "Generated from the table in dev.wits.formats.brain.kinds. SchemaTest says how.");
    }

    /** Returns the schema of one game's files. */
    public static String text(Names names) {
        return text(names, "Written by the game, with GameNames.toSchema.");
    }

    private static String text(Names names, String comment) {
        Definitions definitions = new Definitions(names);
        return Json.of("$schema", "http://json-schema.org/draft-07/schema#")
                .and("$comment", comment)
                .and("title", "A Wits brain file, version " + File.WITS.type().number())
                .and("type", "object")
                .and(new TypeSchemas(definitions, false).keys(File.MAPPING))
                .and(
                        "allOf",
                        definitions.game.resemblesAKind()
                                ? List.of(GamePorts.inFile(definitions))
                                : List.of(new Misspellings(definitions).inFile(), GamePorts.inFile(definitions)))
                .and("definitions", definitions.all)
                .write();
    }
}
