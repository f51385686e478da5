package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.core.Brain;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.MappingReader;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.TraitEntry;
import dev.wits.formats.brain.kinds.Type.Range;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Reads a file's traits, memory and events into the scope. */
final class Declarations {

    private final BuildContext build;

    /** The file's defaults for traits that the game declares. */
    private final Map<Trait, Double> defaults = new LinkedHashMap<>();

    Declarations(BuildContext build) {
        this.build = build;
        each(Section.TRAITS, this::trait);
        each(Section.MEMORY, this::memory);
        each(
                Section.EVENTS,
                field -> build.scope.events.putIfAbsent(field.name(), Event.of(field.name(), Object.class)));
    }

    <A> Brain<A> withDefaults(Brain<A> brain) {
        Brain<A> changed = brain;
        for (Map.Entry<Trait, Double> entry : defaults.entrySet()) {
            changed = changed.with(entry.getKey(), entry.getValue());
        }
        return changed;
    }

    private void each(Section section, Consumer<Field> reader) {
        Collection<Field> fields = build.document.section(section).values();
        int most = section.setting().type().most();
        int count = 0;
        for (Field field : fields) {
            if (++count > most) {
                throw field.place()
                        .fault(Wording.quote(section.setting().key()) + " has over " + most + " names", "use fewer");
            }
            if (isBlank(field.name())) {
                build.problems.error(field.place(), "this name is blank", "write one");
            } else if (section != Section.EVENTS && build.registry.values.containsKey(field.name())) {
                build.problems
                        .about(Basis.NAME)
                        .error(
                                field.place(),
                                "the game works out " + Wording.quote(field.name()) + " itself",
                                "choose another name");
            } else {
                reader.accept(field);
            }
        }
    }

    /** Such a trait would be a new one, and leave the one that was meant at its default. */
    private void warnOfLookAlike(Field field) {
        build.scope.variables.forEach((name, known) -> {
            boolean otherCase = name.equalsIgnoreCase(field.name());
            boolean slip = build.registry.variables.containsKey(name) && LookAlikes.isSlip(field.name(), name);
            if (known.storage() instanceof Trait && (otherCase || slip)) {
                build.problems.warn(
                        field.place(),
                        Wording.quote(field.name()) + " is a new trait, beside " + Wording.quote(name),
                        "to set that one, "
                                + (otherCase ? "write its name in the same letter case" : "spell it alike"));
            }
        });
    }

    private void trait(Field field) {
        MappingReader entry = new MappingReader(
                field.value(), TraitEntry.MAPPING, "the trait " + Wording.quote(field.name()), build.problems);
        Variable known = build.scope.variables.get(field.name());
        Trait games = known != null && known.storage() instanceof Trait trait ? trait : null;
        Range any = TraitEntry.MIN.type();
        double min = entry.number(TraitEntry.MIN, games != null ? games.min() : any.least(), any);
        double max = entry.number(
                TraitEntry.MAX,
                games != null ? games.max() : any.most(),
                new Range(min, any.most(), false),
                "a number that is not below 'min'");
        double initial = entry.number(
                TraitEntry.DEFAULT,
                Math.max(min, Math.min(max, 0)),
                new Range(min, max, false),
                "a number" + Literals.range(min, max));
        entry.finish();
        if (known != null && games == null) {
            taken(field);
        } else if (games == null) {
            warnOfLookAlike(field);
            build.scope.variables.put(
                    field.name(), new Variable(Trait.of(field.name(), initial).between(min, max), null, true));
        } else if (min != games.min() || max != games.max()) {
            build.problems
                    .about(Basis.NAME)
                    .error(
                            field.place(),
                            "the game gives " + Wording.quote(field.name()) + " the range " + Literals.text(games.min())
                                    + " to " + Literals.text(games.max()),
                            "leave out 'min' and 'max'");
        } else {
            defaults.put(games, initial);
        }
    }

    private void memory(Field field) {
        if (!(field.value() instanceof Scalar start)) {
            build.problems.error(
                    field.value().place(),
                    "memory starts as a number, true, false, text or nothing",
                    "write one value");
            build.scope.entry(field.name());
            return;
        }
        Object initial = start.isBlank()
                ? null
                : !start.quoted() && Literals.isYesOrNo(start.text())
                        ? (Object) start.text().equalsIgnoreCase("yes")
                        : Literals.of(start);
        build.scope.switches.given(field.name(), start);
        if (initial instanceof Boolean) {
            build.scope.plain.flags.add(field.name());
        }
        Variable known = build.scope.variables.get(field.name());
        if (known == null) {
            build.scope.variables.put(
                    field.name(),
                    initial instanceof Double number
                            ? new Variable(NumberKey.of(field.name(), number), null, true)
                            : new Variable(Key.of(field.name(), Object.class), initial, true));
        } else if (known.storage() instanceof Trait) {
            taken(field);
        } else if (initial != null) {
            build.problems
                    .about(Basis.NAME)
                    .error(
                            start.place(),
                            "the game declares " + Wording.quote(field.name()) + ", and with it how it starts",
                            "leave the value out");
        }
    }

    private void taken(Field field) {
        build.problems
                .about(Basis.NAME)
                .error(field.place(), Wording.quote(field.name()) + " is both a trait and in memory", "rename one");
    }
}
