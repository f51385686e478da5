package dev.wits.formats.brain.read;

import dev.wits.formats.Source;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds the sections of Wits' own files to the document. */
final class YamlImporter {
    private final Loader loader;
    private final Set<Source> included = new HashSet<>();

    YamlImporter(Loader loader) {
        this.loader = loader;
    }

    void read(Source source, String text, boolean main) {
        Value root = YamlParser.parse(source.name(), text, loader.problems);
        if (!(root instanceof Fields)) {
            throw root.place().fault("this is not a Wits brain file", "start it with 'wits: 1', then 'brain:'");
        }
        Form form = new Form(root, "a brain file", loader.problems);
        checkVersion(form.optional("wits"), root);
        form.optional("$schema");
        for (Value item : form.list("include")) {
            Scalar path = form.scalar(item, "a file's path");
            Source other = source.sibling(path.text());
            if (!path.text().isEmpty()) {
                loader.include(other, path, inner -> included.add(other) && loader.read(other, inner, path.text()));
            }
        }
        for (Section section : Section.values()) {
            Value value = form.optional(section.key());
            if (section == Section.EVENTS && value instanceof Items names) {
                for (Value name : names.items()) {
                    define(section, new Field(form.scalar(name, "an event's name"), new Scalar(name.place(), "")));
                }
            } else {
                form.entries(section.key()).forEach(field -> define(section, field));
            }
        }
        String name = form.text("name", "");
        Value brain = form.optional("brain");
        if (main && !name.isBlank()) {
            loader.document.name(name);
        }
        if (main && brain != null) {
            loader.document.brain(brain);
        }
        form.finish();
    }

    /** A file's own definition replaces an included one, so a variant can include its base and change a part. */
    private void define(Section section, Field field) {
        loader.document.section(section).put(field.name(), field);
    }

    private void checkVersion(@Nullable Value version, Value root) {
        if (version == null) {
            loader.problems.error(root.place(), "the format's version is missing", "start the file with 'wits: 1'");
        } else if (!(version instanceof Scalar scalar
                && List.of(Document.VERSION, Document.VERSION + ".0").contains(scalar.text()))) {
            String given = version instanceof Scalar other ? Wording.quote(other.text()) : "a list or mapping";
            throw version.place()
                    .fault(
                            "this Wits reads version 1 of the format, not " + given,
                            "write 'wits: 1', or use a newer Wits");
        }
    }
}
