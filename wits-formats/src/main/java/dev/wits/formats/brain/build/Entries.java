package dev.wits.formats.brain.build;

import dev.wits.formats.Wording;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads the named things inside an architecture: states, tasks, layers, options and steps. */
final class Entries {
    private Entries() {}

    /** Returns the name after the architecture's key, or else the key. */
    static String title(Field head, Form form) {
        String title = form.text(head.name(), "");
        return title.isBlank() ? head.name() : title;
    }

    /** Returns a required mapping's entries, each counted as a node. */
    static List<Field> of(BuildContext build, Form form, String key) {
        Value value = form.required(key);
        List<Field> fields = form.entries(key);
        if (value instanceof Fields && fields.isEmpty()) {
            build.problems.error(value.place(), Wording.quote(key) + " is empty", "add at least one");
        }
        for (Field field : fields) {
            build.count(field.place());
            build.places.putIfAbsent(field.name(), field.place());
            if (field.name().isBlank()) {
                build.problems.error(field.place(), "this name is blank", "write one");
            }
        }
        return fields.stream().filter(field -> !field.name().isBlank()).toList();
    }

    /** Opens an entry. A name or a list on its own is what the entry does. */
    static Form form(BuildContext build, Field field, String sort) {
        Value value = field.value();
        Value mapping = value instanceof Fields || value.isBlank()
                ? value
                : new Fields(value.place(), List.of(Field.of("do", value)));
        build.charge(
                field.place(),
                mapping instanceof Fields fields ? fields.fields().size() : 0);
        return new Form(mapping, "the " + sort + " " + Wording.quote(field.name()), build.problems);
    }

    static Set<String> names(List<Field> fields) {
        Set<String> names = new LinkedHashSet<>();
        fields.forEach(field -> names.add(field.name()));
        return names;
    }

    /** Returns a name, having noted it if it is not one of those given. */
    static String among(BuildContext build, Scalar name, String sort, Set<String> names) {
        build.charge(name.place(), 1);
        if (!names.contains(name.text()) && !names.isEmpty()) {
            build.problems.error(
                    name.place(),
                    "there is no " + sort + " called " + Wording.quote(name.text()),
                    Wording.choose(name.text(), names));
        }
        return name.text();
    }
}
