package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.strip;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Conversion;
import dev.wits.formats.wording.Wording;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The class of a port, key or payload, as far as reading a file depends on it. A names file describes the game's classes
 * in these terms, so that none has to be loaded.
 *
 * @param name the class's full name
 * @param held the class itself, or else the one whose values stand in for it
 * @param supertypes the full names of all that it extends or implements, but for {@code Object}
 * @param constants an enum's, or null for any other class
 */
public record ValueClass(
        String name,
        Class<?> held,
        List<String> supertypes,
        boolean isInterface,
        boolean isFinal,
        @Nullable List<String> constants) {
    /** Stands for a class that is not known. */
    public static final ValueClass ANY = of(Object.class);

    static final ValueClass NUMBER = of(Double.class);
    static final ValueClass TEXT = of(String.class);
    static final ValueClass TRUTH = of(Boolean.class);

    /** Describes a class that is not primitive. */
    public static ValueClass of(Class<?> type) {
        Set<String> supertypes = new TreeSet<>();
        addSupertypes(type, supertypes);
        return new ValueClass(
                type.getTypeName(),
                type,
                List.copyOf(supertypes),
                type.isInterface(),
                Modifier.isFinal(type.getModifiers()),
                type.isEnum()
                        ? Arrays.stream(type.getEnumConstants())
                                .map(Literals::text)
                                .collect(toList())
                        : null);
    }

    private static void addSupertypes(Class<?> type, Collection<String> names) {
        Class<?> parent = type.getSuperclass();
        if (parent != null && parent != Object.class && names.add(parent.getTypeName())) {
            addSupertypes(parent, names);
        }
        for (Class<?> implemented : type.getInterfaces()) {
            if (names.add(implemented.getTypeName())) {
                addSupertypes(implemented, names);
            }
        }
    }

    /** Tells whether this is the given class. */
    public boolean is(Class<?> type) {
        return name.equals(type.getTypeName());
    }

    /** Returns the name without its package and outer classes. */
    public String simpleName() {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }

    boolean isEnum() {
        return constants != null;
    }

    boolean isNumber() {
        return is(Number.class) || supertypes.contains(Number.class.getTypeName());
    }

    boolean includes(ValueClass other) {
        return is(Object.class)
                || name.equals(other.name)
                || other.supertypes.contains(name)
                || (is(held) && other.is(other.held) && held.isAssignableFrom(other.held));
    }

    /** Converts a value that is fixed in a file, or throws a located fault that names its owner. */
    public Object convert(Object value, String owner, Place place) {
        if (is(held) || includes(of(value.getClass()))) {
            return Conversion.to(held, value, owner, place);
        }
        String text = Literals.text(value);
        for (String constant : constants == null ? List.<String>of() : constants) {
            if (constant.equalsIgnoreCase(strip(text))) {
                return constant;
            }
        }
        throw place.fault(
                Wording.quote(owner) + " cannot be " + Wording.quote(text),
                constants != null ? Wording.choose(text, constants) : "name a key that holds a " + simpleName());
    }
}
