package dev.wits.formats.brain.script;

import dev.wits.core.Context;
import dev.wits.core.Declaration;
import dev.wits.core.Key;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.script.Expression.ValueType;
import dev.wits.formats.wording.Wording;
import org.jspecify.annotations.Nullable;

/** A trait, memory key or blackboard entry, as expressions and ports see it. Its flags are settled before any tick. */
public final class Variable {
    /** Stands in memory for an entry that was removed, so that its starting value does not come back. */
    private static final String REMOVED = "(removed)";

    private final Declaration storage;
    private final NumberType numberType;
    private @Nullable Object initial;
    private @Nullable Variable beneath;
    private @Nullable NumberKey writes;
    private final boolean declared;
    private boolean inPort;
    private @Nullable Class<?> portType;

    /** Wraps a trait or key. An initial value shows until a key is first set. */
    public Variable(Declaration storage, @Nullable Object initial, boolean declared) {
        this.storage = storage;
        this.initial = initial;
        this.declared = declared;
        numberType = new NumberType(this);
    }

    /** Returns the trait or key. */
    public Declaration storage() {
        return storage;
    }

    /** Makes the entry exist from the start, as naming it in a port does in BehaviorTree.CPP. */
    public void nameInPort() {
        inPort = true;
    }

    /** Says that a port reads the entry as a type. The first one gives the entry its type in BehaviorTree.CPP. */
    public void readAs(Class<?> type) {
        portType = portType == null ? type : portType;
    }

    /** Tells whether a port has made text the entry's type, so that a text that it is given stays one. */
    boolean isForText() {
        return portType == String.class;
    }

    /** Returns what shows until the entry is first set, or null. */
    public @Nullable Object initial() {
        return initial;
    }

    /** Replaces what shows until the entry is first set. */
    public void startWith(Object value) {
        initial = value;
    }

    /** Names the entry that takes this one's place once it has been removed. */
    public void cover(Variable other) {
        beneath = other;
    }

    /** Returns what BehaviorTree.CPP would know of the entry's numbers. */
    public NumberType numberType() {
        return numberType;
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
            return new Terms.TraitValue(trait);
        }
        if (storage instanceof NumberKey key) {
            return new Terms.MemoryNumber(key);
        }
        Key<?> key = (Key<?>) storage;
        return new Dynamic(place, storage.name(), ValueType.ANY, (agent, context) -> get(key, context));
    }

    /** Returns the value, or null. */
    public @Nullable Object get(Context context) {
        if (storage instanceof Key<?> key) {
            return get(key, context);
        }
        return storage instanceof Trait trait ? context.get(trait) : context.get((NumberKey) storage);
    }

    private @Nullable Object get(Key<?> key, Context context) {
        Object value = context.get(key);
        if (initial != null && REMOVED.equals(value)) {
            return beneath == null ? null : beneath.get(context);
        }
        return value == null ? initial : value;
    }

    /** Returns the value as a BehaviorTree.CPP script sees it, which a port's type may have made a number. */
    public @Nullable Object typed(Context context) {
        Object value = get(context);
        boolean forWholes = portType == Integer.class || portType == Long.class;
        Long whole = forWholes && value instanceof String text ? CppNumbers.leadingWhole(text) : null;
        return whole != null ? (Object) whole.doubleValue() : value;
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
        if (beneath != null && storage instanceof Key<?> key && REMOVED.equals(context.get(key))) {
            if (value != null) {
                beneath.set(context, value, place);
                count(context);
            }
        } else if (storage instanceof Key<?> key) {
            store(
                    context,
                    key,
                    value == null && initial != null && key.type() == Object.class ? REMOVED : value,
                    place);
            count(context);
        } else if (value != null) {
            setNumber(context, converted(Double.class, value, place), place);
        }
    }

    /** Stores a value as a script does: an entry that holds a number goes on holding one, if the text spells one. */
    public void assign(Context context, @Nullable Object value, Place place) {
        Double number = value instanceof String && get(context) instanceof Number ? Dynamic.toNumber(value) : null;
        set(context, number != null ? number : value, place);
    }

    private <T> void store(Context context, Key<T> key, @Nullable Object value, Place place) {
        Object kept = key.type() == Object.class ? PointTexts.saveable(value) : value;
        context.set(key, kept == null ? null : converted(key.type(), kept, place));
    }

    /** Scripts count true as 1, whether it is spelt as text or not. */
    private <T> T converted(Class<T> type, Object value, Place place) {
        boolean numeric = Number.class.isAssignableFrom(type);
        Boolean truth = (numeric && value instanceof String text) ? Literals.truth(text) : null;
        return Conversion.to(type, truth != null ? truth : value, storage.name(), place);
    }

    private void count(Context context) {
        if (writes != null) {
            context.set(writes, context.get(writes) + 1);
        }
    }
}
