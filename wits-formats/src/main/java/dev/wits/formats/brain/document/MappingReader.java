package dev.wits.formats.brain.document;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Mapping;
import dev.wits.formats.brain.kinds.Setting;
import dev.wits.formats.brain.kinds.Type;
import dev.wits.formats.brain.kinds.Type.ByName;
import dev.wits.formats.brain.kinds.Type.ListOf;
import dev.wits.formats.brain.kinds.Type.Name;
import dev.wits.formats.brain.kinds.Type.Range;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a mapping as the table of kinds describes it. The table says which keys are valid and which are required, and
 * each method takes settings of one type. A wrong value is noted and a harmless one returned. Asking for a setting
 * that the mapping does not have is an {@code IllegalStateException}.
 */
public class MappingReader {
    private final boolean isVariant;
    private final Mapping chosen;
    private final Form form;
    private final Problems problems;

    /**
     * Opens a value, in its long or its short form.
     *
     * @param subject what messages call it, such as "a transition"
     */
    public MappingReader(Value value, Mapping mapping, String subject, Problems problems) {
        this(new Form(longForm(value, mapping), subject, problems), mapping, problems);
    }

    /** Goes on with a form, which may have been asked for a key of its own. */
    protected MappingReader(Form form, Mapping mapping, Problems problems) {
        this.form = form;

        this.problems = problems;
        Mapping variant = mapping.variant();
        isVariant = variant != null && selects(variant.head(), form);
        chosen = variant != null && isVariant ? variant : mapping;
        for (Setting<?> setting : chosen.settings()) {
            if (!form.has(setting.key()) || !setting.countsWhenBlank()) {
                form.ask(setting.key(), setting.required());
            }
        }
    }

    private static boolean selects(Setting<?> head, Form form) {
        return head.required() ? form.has(head.key()) : form.optional(head.key()) != null;
    }

    private static Value longForm(Value value, Mapping mapping) {
        Setting<?> setting = mapping.shortForm();
        return setting == null || value instanceof Fields || value.isBlank()
                ? value
                : new Fields(value.place(), List.of(Field.of(setting.key(), value)));
    }

    /** Tells where the mapping starts. */
    public final Place place() {
        return form.place();
    }

    /** Tells where a setting's value stands, or the mapping if it is absent. */
    public final Place place(Setting<?> setting) {
        return form.place(setting.key());
    }

    /** Tells whether something other than a mapping was written, which has been noted. */
    public final boolean isMisshapen() {
        return form.isMisshapen();
    }

    /** Tells whether the mapping has the settings of its variant. */
    public final boolean isVariant() {
        return isVariant;
    }

    /** Returns the setting that says what kind of node this is. */
    @SuppressWarnings("unchecked") // The type is checked first.
    public final <T extends Type> Setting<T> head(Class<T> type) {
        if (!type.isInstance(chosen.head().type())) {
            throw new IllegalStateException("'" + chosen.head().key() + "' is not of the type " + type.getSimpleName());
        }
        return (Setting<T>) chosen.head();
    }

    /** Tells whether the file gives a setting. */
    public final boolean has(Setting<?> setting) {
        return written(setting) != null;
    }

    /** Counts the groups of a rule from which a setting is given. */
    public final long groupsGiven(Mapping.OneOf rule) {
        return rule.groups().stream()
                .filter(group -> group.stream().anyMatch(this::has))
                .count();
    }

    /** Requires a setting that the table leaves optional. */
    public final void require(Setting<?> setting) {
        form.ask(setting.key(), !has(setting));
    }

    /** Notes that a required setting is missing, in better words than {@link #finish} would find. */
    public final void reportMissing(Setting<?> setting, String cause, String cure) {
        form.forgive(setting.key());
        problems.error(place(), cause, cure);
    }

    /** Returns a text, which is empty if there is none. */
    public final Scalar text(Setting<Type.Text> setting) {
        Value value = value(setting);
        return value == null ? new Scalar(place(), "") : scalar(value, "text for " + Wording.quote(setting.key()));
    }

    /** Returns a name, or null if there is none. */
    public final @Nullable Scalar name(Setting<Name> setting) {
        Value value = value(setting);
        return value == null ? null : name(value, setting.type());
    }

    /** Returns a list's names. */
    public final List<Scalar> names(Setting<ListOf<Name>> setting) {
        return items(setting).stream()
                .map(item -> name(item, setting.type().item()))
                .filter(Objects::nonNull)
                .collect(toList());
    }

    /** Returns the word that was chosen, or the empty text. */
    public final String choice(Setting<Type.Choice> setting) {
        String otherwise = Objects.requireNonNullElse(setting.otherwise(), "");
        String[] words = setting.type().words().toArray(new String[0]);
        return has(setting) ? form.choice(setting.key(), otherwise, words) : otherwise;
    }

    /** Returns a truth value. */
    public final boolean flag(Setting<Type.Flag> setting) {
        boolean otherwise = Boolean.parseBoolean(setting.otherwise());
        return has(setting) ? form.flag(setting.key(), otherwise) : otherwise;
    }

    /** Returns a number. With none given and no default, that is the least of its range. */
    public final double number(Setting<Range> setting) {
        return number(setting, setting.type().least(), setting.type());
    }

    /** Returns a number that other values confine to a part of its range. */
    public final double number(Setting<Range> setting, double otherwise, Range within) {
        return number(setting, otherwise, within, within.phrase());
    }

    /** Does the same, with the valid numbers in the caller's words. */
    public final double number(Setting<Range> setting, double otherwise, Range within, String expected) {
        Value value = value(setting);
        if (value == null || value.isBlank()) {
            return otherwise;
        }
        // An infinity stands for no bound, and so only where leaving the setting out means the same.
        if (value instanceof Scalar bound
                && Objects.equals(Literals.numberOrInfinity(bound.text()), otherwise)
                && Double.isInfinite(otherwise)) {
            return otherwise;
        }
        Double number = value instanceof Scalar scalar ? Literals.number(scalar.text()) : null;
        boolean inRange = number != null && setting.type().holds(number);
        if (number != null && inRange && within.holds(number)) {
            return number;
        }
        Basis basis = inRange ? Basis.CONTEXT : number == null ? Basis.SHAPE : Basis.ofNumber(value);
        Form.reject(problems.about(basis), setting.key(), value, "write " + expected);
        return otherwise;
    }

    /** Returns a node as it is written, or null. */
    public final @Nullable Value source(Setting<Type.Node> setting) {
        return value(setting);
    }

    /** Returns the format's version as it is written, or null. */
    public final @Nullable Value version(Setting<Type.Version> setting) {
        return value(setting);
    }

    /** Returns the names under a setting, each with its value as it is written. */
    public final List<Field> fields(Setting<? extends ByName<?>> setting) {
        Value value = value(setting);
        if (value instanceof Items list && setting.type().names() == Type.Names.LISTED) {
            return list.items().stream()
                    .map(name -> new Field(scalar(name, "a name"), new Scalar(name.place(), "")))
                    .collect(toList());
        }
        if (value != null && !value.isBlank() && !(value instanceof Fields)) {
            problems.error(
                    value.place(),
                    Wording.quote(setting.key()) + " must be a mapping",
                    "write 'name: ...' lines, without '- '");
        }
        return value instanceof Fields entries ? entries.fields() : List.of();
    }

    /** Notes the keys that the table does not have, and the required ones that are missing. */
    public final void finish() {
        for (Mapping.Rule rule : chosen.rules()) {
            if (rule instanceof Mapping.Needs needs && has(needs.setting()) && !has(needs.other())) {
                problems.error(
                        place(needs.setting()),
                        Wording.quote(needs.setting().key()) + " needs "
                                + Wording.quote(needs.other().key()) + " beside it",
                        "add that, or remove this");
            }
        }
        form.finish();
    }

    /** Returns what is written for a setting, or else its default, or else null. */
    protected final @Nullable Value value(Setting<?> setting) {
        Value value = written(setting);
        String otherwise = setting.otherwise();
        return value != null || otherwise == null ? value : new Scalar(place(), otherwise);
    }

    /** Returns a list's items as they are written. */
    protected final List<Value> items(Setting<? extends ListOf<?>> setting) {
        Value value = value(setting);
        return value == null ? List.of() : Form.items(value);
    }

    /** Returns a value that must be a single text. */
    protected final Scalar scalar(Value value, String expected) {
        return form.scalar(value, expected);
    }

    /** Returns a value as a name, or null after noting that it is a list or mapping. */
    protected final @Nullable Scalar name(Value value, Name sort) {
        Scalar name = scalar(value, sort.phrase());
        return value instanceof Scalar ? name : null;
    }

    private @Nullable Value written(Setting<?> setting) {
        if (!chosen.settings().contains(setting)) {
            throw new IllegalStateException("the table gives a " + chosen.noun() + " no such '" + setting.key() + "'");
        }
        return setting.countsWhenBlank() ? form.written(setting.key()) : form.optional(setting.key());
    }
}
