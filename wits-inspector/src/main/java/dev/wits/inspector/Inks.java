package dev.wits.inspector;

/** The colours of the library's own painters, which show on a light or a dark ground. */
final class Inks {
    static final int BLUE = 0xFF3B82F6;
    static final int GREEN = 0xFF22A565;
    static final int AMBER = 0xFFE8A013;
    static final int RED = 0xFFE5484D;
    static final int VIOLET = 0xFF9D6BE8;
    static final int GREY = 0xFF8A93A6;

    /** Behind white text. */
    static final int PLATE = 0xE61B2130;

    private Inks() {}
}
