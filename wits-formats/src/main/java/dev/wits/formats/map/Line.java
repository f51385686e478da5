package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.stripTrailing;

/**
 * A line of a text maze, or the row of cells that was made from it.
 *
 * @param number in the file, from 1
 * @param text without its trailing blanks, unless they were quoted
 * @param tail those blanks, which in a table may be cells
 */
record Line(int number, String text, String tail) {
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final char WIDE_SPACE = 0x3000;
    private static final int WIDE_OFFSET = 0xFEE0;

    Line(int number, String text) {
        this(number, text, "");
    }

    /** Takes a line as it looks on the screen. */
    static Line of(int number, String written) {
        String shown = shown(written);
        String text = stripTrailing(shown);
        return new Line(number, text, shown.substring(text.length()));
    }

    /** Drops what takes no room, and narrows the wide twins of ASCII that Chinese and Japanese input methods type. */
    private static String shown(String written) {
        char[] characters = written.toCharArray();
        int length = 0;
        for (char c : characters) {
            if (c == NO_BREAK_SPACE || c == WIDE_SPACE) {
                characters[length++] = ' ';
            } else if (c >= '!' + WIDE_OFFSET && c <= '~' + WIDE_OFFSET) {
                characters[length++] = (char) (c - WIDE_OFFSET);
            } else if (c < NO_BREAK_SPACE ? c != '\f' : takesRoom(c)) {
                characters[length++] = c;
            }
        }
        return new String(characters, 0, length);
    }

    private static boolean takesRoom(char c) {
        int type = Character.getType(c);
        return type != Character.FORMAT && type != Character.NON_SPACING_MARK && type != Character.ENCLOSING_MARK;
    }

    boolean isOnlyTabs() {
        return text.isEmpty() && endsInTabs();
    }

    boolean endsInTabs() {
        return tail.indexOf('\t') >= 0;
    }

    boolean has(char symbol) {
        return text.indexOf(symbol) >= 0;
    }

    long count(char symbol) {
        return text.chars().filter(c -> c == symbol).count();
    }
}
