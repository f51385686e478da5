package dev.wits.core;

import dev.wits.core.internal.LongList;
import org.jspecify.annotations.Nullable;

/**
 * One object of a node's state: a value of the given type, or a {@link LongList} if there is no type. Scratch objects
 * have no cell, since they are never cleared, copied or saved.
 */
record ObjectCell(int index, boolean lasting, @Nullable ValueType<?> type) {
    void clear(@Nullable Object[] objects) {
        if (objects[index] instanceof LongList list) {
            list.size = 0;
        } else {
            objects[index] = null;
        }
    }
}
