package dev.wits.formats.brain.read;

/** YAML allows a tab wherever it allows a space between tokens, but SnakeYAML refuses some of those. */
final class Tabs {
    private Tabs() {}

    /** Turns tabs into spaces, except in quotes and in the indentation of a line that has content. */
    static String soften(String text) {
        if (text.indexOf('\t') < 0) {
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
                soft.append(c == '\t' && quote == 0 ? ' ' : c);
                previous = c;
            }
            soft.append('\n');
        }
        return soft.substring(0, text.length());
    }
}
