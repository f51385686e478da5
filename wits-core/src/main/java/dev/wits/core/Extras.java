package dev.wits.core;

import dev.wits.core.internal.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state that many minds never need, kept apart so that those stay small. */
final class Extras {
    static final MindListener[] NO_LISTENERS = {};
    private static final Object[] NO_OBJECTS = {};

    final Inbox inbox = new Inbox();

    /** See {@link Memory}. */
    @Nullable
    Object[] values = NO_OBJECTS;

    /** The nodes' value slots, list slots and scratch objects. */
    @Nullable
    Object[] objects = NO_OBJECTS;

    /** Copied on change, so that a listener may remove itself. */
    MindListener[] listeners = NO_LISTENERS;

    /** The transition whose condition has thrown, until the tick has been unwound. */
    @Nullable
    Link culprit;

    @Nullable
    KeptReasons keptReasons;

    /** Traits that were used while someone watched, so that an inspector can list undeclared ones. */
    private @Nullable List<Trait> metTraits;

    List<Trait> metTraits() {
        return metTraits == null ? List.of() : metTraits;
    }

    void meet(Trait trait) {
        if (metTraits == null) {
            metTraits = new ArrayList<>(2);
        }
        for (int i = 0; i < metTraits.size(); i++) {
            if (metTraits.get(i).name.equals(trait.name)) {
                return;
            }
        }
        metTraits.add(trait);
    }

    void resetObjects(Program program) {
        objects = program.objectCount == 0 ? NO_OBJECTS : new Object[program.objectCount];
    }

    LongList list(int index) {
        if (objects[index] instanceof LongList list) {
            return list;
        }
        LongList list = new LongList();
        objects[index] = list;
        return list;
    }

    /** Drops what a save would hold. */
    void clear(Program program) {
        Arrays.fill(values, null);
        inbox.clear();
        for (ObjectCell cell : program.objectCells) {
            cell.clear(objects);
        }
    }

    /** Copies what a save would hold. Both must be laid out for the program. */
    void copyFrom(Extras source, Program program) {
        if (values.length < source.values.length) {
            values = source.values.clone();
        }
        for (int i = 0; i < values.length; i++) {
            values[i] = i < source.values.length ? source.values[i] : null;
        }
        inbox.copyFrom(source.inbox);
        for (ObjectCell cell : program.objectCells) {
            Object object = source.objects[cell.index()];
            if (object instanceof LongList list) {
                list(cell.index()).copyFrom(list);
            } else if (object == null) {
                cell.clear(objects);
            } else {
                objects[cell.index()] = object;
            }
        }
    }
}
