package dev.wits.formats.brain.document;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.File;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.Type.ByName;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A brain file with everything that it includes, whatever format it came from. Brains are built from this alone, and
 * it is what {@code convert} writes, so a converted file cannot behave differently from its source.
 */
public final class Document {
    /** Names a node whose fault is already noted. It takes any children, and no file can spell it. */
    public static final String BROKEN = "\0\uFFFFbroken";

    /** The top-level mappings that included files add to. */
    public enum Section {
        TRAITS(File.TRAITS),
        MEMORY(File.MEMORY),
        EVENTS(File.EVENTS),
        NEEDS(File.NEEDS),
        ALIASES(File.ALIASES),
        PARTS(File.PARTS);

        @SuppressWarnings("ImmutableEnumChecker") // Nothing in the table can be changed.
        private final Setting<? extends ByName<?>> setting;

        Section(Setting<? extends ByName<?>> setting) {
            this.setting = setting;
        }

        /** Returns the section's setting in the table. */
        public Setting<? extends ByName<?>> setting() {
            return setting;
        }
    }

    private final Place place;
    private final Map<Section, Map<String, Field>> sections = new EnumMap<>(Section.class);
    private final IdentityHashMap<Object, String> comments = new IdentityHashMap<>();
    private String name;
    private String heading = "";
    private @Nullable Value brain;
    private @Nullable Scalar missingMain;

    /** Starts an empty document, named after its file. */
    public Document(String file) {
        place = Place.startOf(file);
        String base = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
        String stem = base.indexOf('.') > 0 ? base.substring(0, base.indexOf('.')) : base;
        name = isBlank(stem) ? "brain" : stem;
    }

    /** Returns the start of the main file. */
    public Place place() {
        return place;
    }

    /** Returns the brain's name. */
    public String name() {
        return name;
    }

    /** Names the brain. */
    public void name(String name) {
        this.name = name;
    }

    /** Returns the root node, or null when the file has only parts. */
    public @Nullable Value brain() {
        return brain;
    }

    /** Sets the root node. */
    public void brain(Value brain) {
        this.brain = brain;
    }

    /** Returns the main tree that the file names and does not have, or null. It matters unless another is chosen. */
    public @Nullable Scalar missingMain() {
        return missingMain;
    }

    /** Records the name of a main tree that is not there. */
    public void missingMain(Scalar name) {
        missingMain = name;
    }

    /** Returns a section's entries by name, for reading and adding. */
    public Map<String, Field> section(Section section) {
        return sections.computeIfAbsent(section, unused -> new LinkedHashMap<>());
    }

    /** Keeps a comment from the source, to write above a value or a field. */
    public void comment(Object valueOrField, String comment) {
        if (!isBlank(comment)) {
            comments.put(valueOrField, comment);
        }
    }

    /** Keeps the comment at the top of the source. */
    public void heading(String comment) {
        heading = comment;
    }

    /** Writes the document as one YAML file that includes no other. */
    public String toYaml() {
        List<Field> top = new ArrayList<>();
        Field version = Field.of(
                File.WITS.key(),
                new Scalar(place, Integer.toString(File.WITS.type().number())));
        comment(version, heading);
        top.add(version);
        top.add(Field.of(File.NAME.key(), new Scalar(place, name)));
        for (Section section : Section.values()) {
            if (section == Section.PARTS && brain != null) {
                top.add(Field.of(File.BRAIN.key(), brain));
            }
            if (!section(section).isEmpty()) {
                top.add(Field.of(
                        section.setting().key(),
                        new Fields(place, List.copyOf(section(section).values()))));
            }
        }
        return new YamlWriter(comments::get).write(top);
    }
}
