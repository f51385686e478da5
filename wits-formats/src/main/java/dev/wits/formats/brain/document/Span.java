package dev.wits.formats.brain.document;

/**
 * The characters that a value was read from, with any quotes, brackets and anchor. The offsets count UTF-16 units in
 * the text as {@code Source.text} gives it, and the end is excluded.
 */
public record Span(int start, int end) {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    /** Returns the same characters' span in the text as it was saved, with its byte order mark and its line endings. */
    public Span inSaved(String saved) {
        int first = 0;
        while (first < saved.length() && saved.charAt(first) == BYTE_ORDER_MARK) {
            first++;
        }
        int from = advance(saved, first, start);
        return new Span(from, advance(saved, from, end - start));
    }

    private static int advance(String saved, int from, int characters) {
        int at = from;
        for (int i = 0; i < characters; i++) {
            at += saved.startsWith("\r\r\n", at) ? 3 : saved.startsWith("\r\n", at) ? 2 : 1;
        }
        return at;
    }
}
