package dev.wits.arcade.pathlab;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** The states that undo and redo go to. */
final class Edits {
    static final int MOST_STEPS = 200;

    private final Deque<byte[]> past = new ArrayDeque<>();
    private final Deque<byte[]> future = new ArrayDeque<>();

    /** Notes an edit, unless it has changed nothing. */
    void add(byte[] before, byte[] after) {
        if (!Arrays.equals(before, after)) {
            past.push(before);
            future.clear();
            if (past.size() > MOST_STEPS) {
                past.removeLast();
            }
        }
    }

    /** Returns the state before the present one, or the present one if there is none. */
    byte[] undo(byte[] present) {
        return move(present, past, future);
    }

    byte[] redo(byte[] present) {
        return move(present, future, past);
    }

    private static byte[] move(byte[] present, Deque<byte[]> from, Deque<byte[]> to) {
        if (from.isEmpty()) {
            return present;
        }
        to.push(present);
        return from.pop();
    }
}
