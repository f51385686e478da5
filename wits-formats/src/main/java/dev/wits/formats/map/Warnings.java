package dev.wits.formats.map;

import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers the places where a file could mean something other than what it was read as. */
final class Warnings {
    private final Source source;
    private final Set<Problem> found = new LinkedHashSet<>();

    Warnings(Source source) {
        this.source = source;
    }

    Source source() {
        return source;
    }

    void add(int line, String cause, String cure) {
        found.add(Flags.withMethods(new Problem(source.name(), line, 0, cause, cure)));
    }

    /** Refuses the file where the reading is unlikely to be right, and else warns. */
    void addOrRefuse(boolean refuse, int line, String cause, String cure) {
        if (refuse) {
            throw refusal(line, cause, cure);
        }
        add(line, cause, cure);
    }

    FormatException refusal(int line, String cause, String cure) {
        return source.problem(line, 0, cause, cure);
    }

    void clear() {
        found.clear();
    }

    List<Problem> list() {
        return List.copyOf(found);
    }
}
