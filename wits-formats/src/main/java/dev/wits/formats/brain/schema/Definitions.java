package dev.wits.formats.brain.schema;

import dev.wits.formats.brain.names.Names;
import java.util.function.Supplier;

/** A schema's named definitions. Each is made when it is first referred to, and may refer to itself. */
final class Definitions {
    final Json all = new Json();

    /** The words of the game whose schema this is. The schema for all games has none. */
    final GameWords game;

    Definitions(Names names) {
        game = new GameWords(this, names);
    }

    Json refer(String name, Supplier<Json> definition) {
        if (!all.has(name)) {
            all.and(name, true);
            all.and(name, definition.get());
        }
        return Json.of("$ref", "#/definitions/" + name);
    }
}
