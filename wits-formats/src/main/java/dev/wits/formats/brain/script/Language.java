package dev.wits.formats.brain.script;

/** The two languages share their operators and differ in names, words and strictness. */
public enum Language {
    /** Names may hold spaces; there are functions, and {@code and}, {@code or} and {@code not}. */
    WITS,
    /** The script language of BehaviorTree.CPP 4: {@code @key}, {@code :=}, and equality within a float's precision. */
    BTCPP
}
