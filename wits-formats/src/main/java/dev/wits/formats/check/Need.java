package dev.wits.formats.check;

import dev.wits.formats.brain.Vocabulary;
import dev.wits.formats.brain.build.Role;

/** A sort of name that a file expects in its game's {@link Vocabulary}. Later releases may add sorts. */
public enum Need {
    /** A leaf, a condition or an effect. */
    LEAF,
    /** A decorator or a control. */
    CUSTOM_NODE,
    /** A number or another value that expressions read. */
    VALUE,
    /** A key that the file writes and does not declare. */
    KEY,
    /** An event that the file does not declare. */
    EVENT,
    /** An actuator of a subsumption network. */
    ACTUATOR,
    /** A semaphore of a gdx-ai tree. */
    SEMAPHORE;

    /** Without the game, roles such as leaf and condition can only be guessed apart, so they share a sort. */
    static Need of(Role role) {
        return switch (role) {
            case LEAF, CONDITION, EFFECT -> LEAF;
            case DECORATOR, CONTROL -> CUSTOM_NODE;
            case NUMBER, VALUE -> VALUE;
            case KEY -> KEY;
            case EVENT -> EVENT;
            case ACTUATOR -> ACTUATOR;
            case SEMAPHORE -> SEMAPHORE;
        };
    }
}
