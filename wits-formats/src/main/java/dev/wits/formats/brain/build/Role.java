package dev.wits.formats.brain.build;

/** What a name that the game supplies is used as. */
public enum Role {
    LEAF("leaf"),
    CONDITION("condition"),
    DECORATOR("decorator"),
    CONTROL("control"),
    NUMBER("number"),
    VALUE("value"),
    EFFECT("effect"),
    ACTUATOR("actuator"),
    EVENT("event"),
    KEY("key"),
    SEMAPHORE("semaphore");

    private final String word;

    Role(String word) {
        this.word = word;
    }

    /** Returns the role's name in messages, which is also that of the vocabulary's method for most. */
    public String word() {
        return word;
    }
}
