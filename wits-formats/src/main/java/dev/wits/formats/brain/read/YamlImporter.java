package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.formats.Source;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.MappingReader;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.File;
import dev.wits.formats.wording.Wording;
import java.util.HashSet;
import java.util.Objects;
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
        Value root = YamlParser.parse(source.name(), text, loader.problems, loader.budget);
        if (!(root instanceof Fields)) {
            throw loader.problems.stop(
                    root.place(), "this is not a Wits brain file", "start it with 'wits: 1', then 'brain:'");
        }
        MappingReader file = new MappingReader(root, File.MAPPING, File.MAPPING.phrase(), loader.problems);
        if (!file.has(File.WITS)) {
            file.reportMissing(File.WITS, "the format's version is missing", "start the file with 'wits: 1'");
        }
        checkVersion(file.version(File.WITS));
        for (Scalar path : file.names(File.INCLUDE)) {
            Source other = source.sibling(path.text());
            if (!path.text().isEmpty()) {
                loader.include(other, path, inner -> included.add(other) && loader.read(other, inner, path.text()));
            }
        }
        for (Section section : Section.values()) {
            file.fields(section.setting()).forEach(field -> define(section, field));
        }
        String name = file.text(File.NAME).text();
        Value brain = file.source(File.BRAIN);
        if (main && !isBlank(name)) {
            loader.document.name(name);
        }
        if (main && brain != null) {
            loader.document.brain(brain);
        }
        file.finish();
    }

    /** A file's own definition replaces an included one, so a variant can include its base and change a part. */
    private void define(Section section, Field field) {
        loader.document.section(section).put(field.name(), field);
    }

    private void checkVersion(@Nullable Value version) {
        int known = File.WITS.type().number();
        String text = version instanceof Scalar scalar ? scalar.text() : null;
        if (version != null && !(known + "").equals(text) && !(known + ".0").equals(text)) {
            boolean misspelt = text != null && Objects.equals(Literals.number(text), (double) known);
            throw loader.problems
                    .about(misspelt ? Basis.TEXT : Basis.SHAPE)
                    .stop(
                            version.place(),
                            "this Wits reads version " + known + " of the format, not "
                                    + (text == null ? "a list or mapping" : Wording.quote(text)),
                            "write 'wits: " + known + "', or use a newer Wits");
        }
    }
}
