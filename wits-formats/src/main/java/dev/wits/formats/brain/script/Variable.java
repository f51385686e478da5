package dev.wits.formats.brain.script;

import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.Key;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import dev.wits.formats.Wording;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Expression.Numeric;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.motion.Point;
import org.jspecify.annotations.Nullable;

/** A trait, memory key or blackboard entry, as expressions and ports see it. Its flags are settled before any tick. */
public final class Variable {
    /** Stands in memory for an entry that was removed, so that its starting value does not come back. */
    private static final String REMOVED = "(removed)";

    private final Declaration storage;
    private final @Nullable Object initial;
    private @Nullable NumberKey writes;
    private final boolean declared;
    private boolean inPort;

    /** Wraps a trait or key. An initial value shows until a key is first set. */
    public Variable(Declaration storage, @Nullable Object initial, boolean declared) {
        this.storage = storage;
        this.initial = initial;
        this.declared = declared;
    }

    /** Returns the trait or key. */
    public Declaration storage() {
        return storage;
    }

    /** Makes the entry exist from the start, as naming it in a port does in BehaviorTree.CPP. */
    public void nameInPort() {
        inPort = true;
    }

    /** Tells whether the game or the file declares the variable. */
    public boolean isDeclared() {
        return declared;
    }

    /** Tells whether a plain {@code =} may assign to the entry. */
    public boolean exists(Context context) {
        return declared || inPort || get(context) != null;
    }

    /** Starts counting assignments, for the nodes that ask whether an entry was written. */
    public NumberKey countWrites() {
        if (writes == null) {
            writes = NumberKey.of(storage.name() + " (writes)", 0);
        }
        return writes;
    }

    /** Returns an expression that reads the variable. */
    public Expression reader(Place place) {
        if (storage instanceof Trait trait) {
            return (Numeric) (agent, context) -> context.get(trait);
        }
        if (storage instanceof NumberKey key) {
            return (Numeric) (agent, context) -> context.get(key);
        }
        return new Dynamic(place, storage.name(), ValueType.ANY, (agent, context) -> get(context));
    }

    /** Returns the value, or null. */
    public @Nullable Object get(Context context) {
        if (storage instanceof Key<?> key) {
            Object value = context.get(key);
            return value == null ? initial : initial != null && REMOVED.equals(value) ? null : value;
        }
        return storage instanceof Trait trait ? context.get(trait) : context.get((NumberKey) storage);
    }

    /** Tells whether the variable only ever holds a number. */
    public boolean isNumeric() {
        return !(storage instanceof Key<?>);
    }

    /** Stores a number. A trait is kept within its range. */
    public void setNumber(Context context, double number, Place place) {
        if (storage instanceof Key<?>) {
            set(context, number, place);
            return;
        }
        if (Double.isNaN(number) || (Double.isInfinite(number) && storage instanceof Trait)) {
            throw place.fault(Wording.quote(storage.name()) + " cannot be " + number, "check for a division by zero");
        }
        if (storage instanceof Trait trait) {
            context.set(trait, Math.max(trait.min(), Math.min(trait.max(), number)));
        } else {
            context.set((NumberKey) storage, number);
        }
        count(context);
    }

    /** Stores a value, converted to the key's type. Null removes it. */
    public void set(Context context, @Nullable Object value, Place place) {
        if (storage instanceof Key<?> key) {
            store(
                    context,
                    key,
                    value == null && initial != null && key.type() == Object.class ? REMOVED : value,
                    place);
            count(context);
        } else if (value != null) {
            setNumber(context, Conversion.to(Double.class, value, storage.name(), place), place);
        }
    }

    /** Stores a value as a script does: an entry that holds a number goes on holding one, if the text spells one. */
    public void assign(Context context, @Nullable Object value, Place place) {
        Double number = value instanceof String && get(context) instanceof Number ? Dynamic.toNumber(value) : null;
        set(context, number != null ? number : value, place);
    }

    private <T> void store(Context context, Key<T> key, @Nullable Object value, Place place) {
        Object kept = value instanceof Point point && key.type() == Object.class ? PointTexts.write(point) : value;
        context.set(key, kept == null ? null : Conversion.to(key.type(), kept, key.name(), place));
    }

    private void count(Context context) {
        if (writes != null) {
            context.set(writes, context.get(writes) + 1);
        }
    }
}
