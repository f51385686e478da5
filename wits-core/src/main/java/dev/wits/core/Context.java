package dev.wits.core;

import dev.wits.core.Directory.Entry;
import dev.wits.core.Directory.Sort;
import dev.wits.core.internal.Clock;
import dev.wits.core.internal.Words;
import dev.wits.core.portable.SplitMix;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Mind} as its callbacks see it: time, chance, traits, memory and events, but no way to tick or save. Take
 * time and chance from here alone, and a run is the same on every JVM and thread count. Do not keep a context beyond
 * the callback, and use it on the mind's own thread only.
 */
public abstract class Context {
    /** User code is running. */
    static final int BUSY = 1;

    /** The inbox is not empty, or has something to tidy at the end of this tick. */
    static final int MAIL = 1 << 1;

    static final int WATCHED = 1 << 2;

    /** The shortcut to the running leaf must not be taken. */
    static final int COLD = 1 << 3;

    /** A machine has taken a transition and is updating the new state. */
    static final int MOVED = 1 << 4;

    /** A view is asking a node about itself between ticks. */
    static final int VIEWED = 1 << 5;

    /** The part whose callback is running is no longer entered, but its frame still holds. */
    static final int EXITING = 1 << 6;

    /** The brain is compiled, so {@link #cursor} and not the hot part says where to resume. */
    static final int COMPILED = 1 << 7;

    /** The flags from this bit up count the runs that loops have started again in this tick. */
    private static final int ONE_RERUN = 1 << 8;

    /** For all of a mind's loops together, so that nesting cannot multiply it. The rest goes on in the next tick. */
    private static final int MOST_RERUNS_IN_A_TICK = 10_000;

    /** The flags that outlive a tick. */
    static final int STANDING = MAIL | WATCHED | COLD | COMPILED;

    int[] slots;
    long clock;
    long step;
    long randomState;
    int flags = COLD;

    /** The id of the part whose callback is running. */
    int at;

    /** After a part returns RUNNING, the id to resume at; after it finishes, the id of the last leaf that ran. */
    int cursor = -1;

    /** See {@link Memory}. */
    Directory directory;

    long[] numbers = Memory.NO_NUMBERS;

    @Nullable
    Extras extras;

    Context(Program program, long seed) {
        slots = new int[program.slotCount];
        directory = program.directory;
        randomState = SplitMix.mix(seed);
    }

    abstract Brain<?> brain();

    /** Returns the mind's game time in seconds: the sum of all its time steps, this tick's included. */
    public final double now() {
        return Clock.seconds(clock);
    }

    /** Returns the length of this tick in seconds. */
    public final double delta() {
        return Clock.seconds(step);
    }

    /**
     * Returns the seconds since the calling node was entered, pauses left out. It is 0 in the tick of entry. In a
     * transition's condition it is the time in the state.
     */
    public final double elapsed() {
        return Clock.seconds(caller().elapsed(this));
    }

    /** Returns whether {@link #elapsed()} has reached the seconds, exactly as a wait of that length would judge it. */
    public final boolean hasElapsed(double seconds) {
        return caller().elapsed(this) >= Clock.deadline(seconds);
    }

    /** Returns the degree, from 0 to 1, of the enclosing fuzzy state. Nested degrees multiply. It is 1 elsewhere. */
    public final double degree() {
        DegreePart state = caller().fuzzyState;
        return state == null ? 1 : state.nestedDegree(this);
    }

    /** Returns a number drawn evenly from 0 up to, but not including, 1. The generator is SplitMix64. */
    public final double random() {
        return SplitMix.fraction(nextRandom());
    }

    /** Returns a whole number drawn evenly from 0 up to, but not including, the positive bound. */
    public final int random(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("Cannot draw a number below " + bound + ". The bound must be positive.");
        }
        return (int) ((nextRandom() >>> 1) % bound);
    }

    /** Returns a number drawn evenly from {@code low} up to {@code high}. */
    public final double random(double low, double high) {
        return low + (high - low) * random();
    }

    /** Returns true with the probability, from 0 to 1. */
    public final boolean chance(double probability) {
        return random() < probability;
    }

    /** Returns the trait's value for this mind. */
    public final double get(Trait trait) {
        double value = Double.longBitsToDouble(Memory.number(this, Sort.TRAIT, trait));
        return trait.allows(value) && !isWatched() ? value : settle(trait, value);
    }

    /** The value of a trait that is stored as the number, which is NaN if the mind has not set it. */
    private double settle(Trait trait, double stored) {
        double value = Double.isNaN(stored) ? brain().defaultOf(trait) : trait.clamp(stored);
        if (isWatched()) {
            extras().meet(trait);
            tell(trait.name, value);
        }
        return value;
    }

    /**
     * Returns the value, having shown it to any listener, so that the inspector can say why a condition does not hold:
     * {@code mind.note("distance", guard.distance()) < 5}. It stores nothing, and does nothing in a mind that no one
     * watches.
     */
    public final double note(String name, double value) {
        if (isWatched()) {
            tell(name, value);
        }
        return value;
    }

    /** Does as {@link #note(String, double)} for a truth. */
    public final boolean note(String name, boolean value) {
        if (isWatched()) {
            tell(name, value);
        }
        return value;
    }

    /** Does as {@link #note(String, double)} for any other value. Tools show it by its {@code toString}. */
    public final <T extends @Nullable Object> T note(String name, T value) {
        if (isWatched()) {
            tell(name, value);
        }
        return value;
    }

    private void tell(String name, @Nullable Object value) {
        for (MindListener listener : listeners()) {
            listener.noted((Mind<?>) this, caller().info, name, value);
        }
    }

    /** Returns the remembered value, or null if there is none. */
    @SuppressWarnings("unchecked") // The type that stored the value vouches for it.
    public final <T> @Nullable T get(Key<T> key) {
        int index = Memory.indexOfValue(this, key);
        if (index < 0) {
            return null;
        }
        @Nullable Object[] values = Objects.requireNonNull(extras).values;
        return key.type.covers(values[index + 1])
                ? (T) values[index]
                : open(key, Objects.requireNonNull(values[index]));
    }

    /** A value that came from a save, or from a key of the same name and another type. */
    private <T> T open(Key<T> key, Object stored) {
        T value = key.type.open(stored);
        if (stored instanceof ValueType.Encoded) {
            set(key, value);
        }
        return value;
    }

    /** Returns the remembered number, or the key's initial one. */
    public final double get(NumberKey key) {
        long bits = Memory.number(this, Sort.NUMBER, key);
        return bits == Memory.UNSET ? key.initial : Double.longBitsToDouble(bits);
    }

    /**
     * Overrides the trait for this mind, from now on.
     *
     * @throws IllegalArgumentException if the value is outside the trait's range
     */
    public final void set(Trait trait, double value) {
        trait.check(value);
        Entry entry = Memory.putNumber(this, Sort.TRAIT, trait.name, trait.hash, Double.doubleToLongBits(value));
        if (entry.trait == null) {
            entry.trait = trait;
        }
        if (isWatched()) {
            extras().meet(trait);
        }
    }

    /** Remembers a value, or forgets it if it is null. */
    public final <T> void set(Key<T> key, @Nullable T value) {
        Memory.putValue(this, key.name, key.hash, value, key.type);
    }

    /** Remembers a number. */
    public final void set(NumberKey key, double value) {
        Memory.putNumber(this, Sort.NUMBER, key.name, key.hash, Double.doubleToLongBits(value));
    }

    /** Adds to a remembered number, as when counting. The change may be negative. */
    public final void add(NumberKey key, double change) {
        set(key, get(key) + change);
    }

    /** Returns whether a value is remembered under the key. */
    public final boolean has(Key<?> key) {
        return Memory.indexOfValue(this, key) >= 0;
    }

    /** Drops this mind's override, so that the brain's default applies again. */
    public final void clear(Trait trait) {
        if (Memory.number(this, Sort.TRAIT, trait) != Memory.UNSET) {
            Memory.putNumber(this, Sort.TRAIT, trait.name, trait.hash, Memory.UNSET);
            if (isWatched()) {
                extras().meet(trait);
            }
        }
    }

    /** Queues an event for this mind, with null as its payload. Up to 65,536 may wait. */
    public final void send(Event<?> event) {
        post(event, null);
    }

    /** Queues an event with its payload for this mind. Up to 65,536 may wait. */
    public final <T> void send(Event<T> event, T payload) {
        post(event, payload);
    }

    /** Returns whether the event has been delivered since the previous update. Use it in guards and conditions. */
    public final boolean received(Event<?> event) {
        return (flags & MAIL) != 0
                && (extras().inbox.latest(event) != null || extras().inbox.handledBy(this, event) != null);
    }

    /**
     * Returns the payload of the latest {@linkplain #received received} event of this kind, or null. What follows a leaf
     * that has just waited for the event gets the payload which that leaf took.
     */
    public final <T> @Nullable T payload(Event<T> event) {
        if ((flags & MAIL) == 0) {
            return null;
        }
        Mailbox handled = extras().inbox.handledBy(this, event);
        Inbox.Letter letter = handled != null ? null : extras().inbox.latest(event);
        return event.open(handled != null ? handled.inHand : letter != null ? letter.payload : null);
    }

    /**
     * Names the next state of the enclosing machine, or of one directly nested in or around it. When the current update
     * returns, the machine moves and updates the new state. If it has {@linkplain #justMoved() moved in this tick}
     * already, or the state's dwell time is not over, it moves as soon as it may. Naming an entered state cancels the
     * request, and so does a transition that comes first.
     *
     * <p>Between ticks, this applies to a machine at the root. That move comes first in the next tick, ahead of events
     * and regardless of dwell times, and does not count as the tick's transition.
     *
     * @param state an enum constant or string that names a state
     */
    public final void goTo(Object state) {
        MachinePart machine = caller().machine;
        if (machine == null) {
            throw new IllegalStateException("goTo(" + Words.nameOf(state)
                    + ") was called outside any machine. Call it from a state, or send an event.");
        }
        machine.request(this, state);
    }

    /** Returns whether an enclosing machine has taken a transition in this tick, and so will take no other. */
    public final boolean justMoved() {
        return (flags & MOVED) != 0;
    }

    /** Puts a message on the wire of the enclosing subsumption layer, for this tick. A later one replaces it. */
    public final void emit(Object message) {
        LayerPart layer = caller().layer;
        if (layer == null) {
            throw new IllegalStateException(
                    "emit() was called outside any subsumption layer. Put this behaviour in a layer.");
        }
        layer.emit(this, message);
    }

    final void post(Event<?> event, @Nullable Object payload) {
        extras().inbox.add(Objects.requireNonNull(event, "The event is null."), payload);
        flags |= MAIL;
    }

    /** Counts one more run of a loop's child in this tick, unless the loop has to yield. */
    final boolean countRerun() {
        if (flags >= MOST_RERUNS_IN_A_TICK * ONE_RERUN) {
            return false;
        }
        flags += ONE_RERUN;
        return true;
    }

    /** The part whose callback is running; between ticks, the root. */
    final Part caller() {
        return brain().program.parts[(flags & (BUSY | VIEWED)) != 0 ? at : 0];
    }

    /** Each subsumption layer has a stream of its own. */
    final long nextRandom() {
        LayerPart layer = caller().layer;
        if (layer == null) {
            randomState += SplitMix.GAMMA;
            return SplitMix.mix(randomState);
        }
        long state = getLong(layer.streamSlot()) + SplitMix.GAMMA;
        setLong(layer.streamSlot(), state);
        return SplitMix.mix(state);
    }

    final boolean isWatched() {
        return (flags & WATCHED) != 0;
    }

    final MindListener[] listeners() {
        return extras == null ? Extras.NO_LISTENERS : extras.listeners;
    }

    final Extras extras() {
        Extras held = extras;
        if (held == null) {
            held = new Extras();
            held.resetObjects(brain().program);
            extras = held;
        }
        return held;
    }

    final @Nullable Object[] objects() {
        return extras().objects;
    }

    final long getLong(int slot) {
        return (slots[slot] & 0xFFFFFFFFL) | ((long) slots[slot + 1] << 32);
    }

    final void setLong(int slot, long value) {
        slots[slot] = (int) value;
        slots[slot + 1] = (int) (value >>> 32);
    }

    /** The lowest id of an entered part from {@code from} up to {@code to}, or -1. */
    final int firstEntered(int from, int to) {
        for (int id = from; id < to; id = (id | 31) + 1) {
            int bits = slots[id >>> 5] >>> id;
            if (bits != 0) {
                int found = id + Integer.numberOfTrailingZeros(bits);
                return found < to ? found : -1;
            }
        }
        return -1;
    }

    /** The highest id of an entered part from {@code from} up to {@code to}, or -1. */
    final int lastEntered(int from, int to) {
        for (int id = to - 1; id >= from; id = (id & ~31) - 1) {
            int bits = slots[id >>> 5] << ~id;
            if (bits != 0) {
                int found = id - Integer.numberOfLeadingZeros(bits);
                return found >= from ? found : -1;
            }
        }
        return -1;
    }
}
