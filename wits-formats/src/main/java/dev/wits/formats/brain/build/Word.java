package dev.wits.formats.brain.build;

import dev.wits.core.Declaration;
import org.jspecify.annotations.Nullable;

/**
 * One name that was added to a vocabulary.
 *
 * @param library whether it is one of Wits' own words for motion and tactics
 * @param declaration the trait, key or event, or null for any other sort
 */
public record Word(
        String name,
        Sort sort,
        String description,
        boolean library,
        @Nullable Declaration declaration) {
    /** What a name was added as. */
    public enum Sort {
        LEAF("leaf"),
        CONDITION("condition"),
        EFFECT("effect"),
        DECORATOR("decorator"),
        CONTROL("control"),
        NUMBER("number"),
        CONSTANT("constant"),
        VALUE("value"),
        TRAIT("trait"),
        NUMBER_KEY("numberKey"),
        KEY("key"),
        EVENT("event"),
        ACTUATOR("actuator"),
        SEMAPHORE("semaphore");

        private final String key;

        Sort(String key) {
            this.key = key;
        }

        /** Returns its name in a names file. */
        public String key() {
            return key;
        }

        /** Tells whether such a name may stand as a node. */
        public boolean isNode() {
            return this == LEAF || this == CONDITION || this == EFFECT || this == DECORATOR || this == CONTROL;
        }

        /** Returns what a node of this sort is used as. */
        public Role role() {
            return switch (this) {
                case CONDITION -> Role.CONDITION;
                case DECORATOR -> Role.DECORATOR;
                case CONTROL -> Role.CONTROL;
                default -> Role.LEAF;
            };
        }

        /** Tells whether expressions may read such a name. */
        public boolean isReadable() {
            return this == CONDITION || !(isNode() || this == ACTUATOR || this == SEMAPHORE);
        }
    }

    Word described(String text, boolean asLibrary) {
        return new Word(name, sort, text, library || asLibrary, declaration);
    }
}
