package dev.wits.formats.brain.read;

/**
 * YAML allows a tab wherever it allows a space between tokens, but SnakeYAML refuses some of those. Text pasted from a
 * web page has no-break spaces in the same places.
 */
final class Tabs {
    private static final char NO_BREAK_SPACE = 0xA0;

    private Tabs() {}

    /** Turns both into spaces, except in quotes, and except for the tabs that indent a line with content. */
    static String soften(String text) {
        if (text.indexOf('\t') < 0 && text.indexOf(NO_BREAK_SPACE) < 0) {
            return text;
        }
        StringBuilder soft = new StringBuilder(text.length());
        for (String line : text.split("\n", -1)) {
            String content = line.stripLeading();
            int indent = content.isEmpty() || content.startsWith("#") ? 0 : line.length() - content.length();
            soft.append(line, 0, indent);
            char quote = 0;
            char previous = ' ';
            for (int i = indent; i < line.length(); i++) {
                char c = line.charAt(i);
                if (quote == 0 && (c == '"' || c == '\'') && !Character.isLetterOrDigit(previous)) {
                    quote = c;
                } else if (c == quote && previous != '\\') {
                    quote = 0;
                }
                soft.append((c == '\t' || c == NO_BREAK_SPACE) && quote == 0 ? ' ' : c);
                previous = c;
            }
            soft.append('\n');
        }
        return soft.substring(0, text.length());
    }
}
