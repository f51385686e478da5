package dev.wits.core;

/** Receives the named values that describe a running node, such as a fuzzy degree or the message on a wire. */
public interface Readings {
    /** Takes a number. */
    void number(String name, double value);

    /** Takes a text. */
    void text(String name, String value);
}
