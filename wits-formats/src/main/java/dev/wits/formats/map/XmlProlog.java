package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.internal.TextReader;

/**
 * Looks for the declaration of an entity in what comes before an XML file's root. Android's parser would expand one
 * without telling its handler.
 */
final class XmlProlog {
    private final TextReader text;
    private int line = 1;
    private int next;

    private XmlProlog(TextReader text) {
        this.text = text;
        next = text.read();
    }

    /** Throws if the file declares an entity. Other faults are left to the parser, which stops at the first. */
    static void refuseEntities(Source source, TextReader text) {
        XmlProlog prolog = new XmlProlog(text);
        while (prolog.skipPast("<")) {
            if (prolog.takes("?")) {
                prolog.skipPast("?>");
            } else if (!prolog.takes("!")) {
                return;
            } else if (prolog.takes("--")) {
                prolog.skipPast("-->");
            } else if (prolog.takes("ENTITY")) {
                throw source.problem(
                        prolog.line,
                        0,
                        "the file declares an XML entity, which Tiled never does",
                        "remove the DOCTYPE");
            } else {
                prolog.skipDeclaration();
            }
        }
    }

    /** Moves to the end of a declaration, or to the start of those inside it. */
    private void skipDeclaration() {
        for (int c = take(); c >= 0 && c != '>' && c != '['; c = take()) {
            if (c == '"' || c == '\'') {
                skipPast(String.valueOf((char) c));
            }
        }
    }

    private boolean skipPast(String end) {
        StringBuilder last = new StringBuilder();
        while (next >= 0) {
            last.append((char) take()).delete(0, Math.max(0, last.length() - end.length()));
            if (end.contentEquals(last)) {
                return true;
            }
        }
        return false;
    }

    /** Takes as much of a word as comes next, and tells whether that was all of it. */
    private boolean takes(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (next != word.charAt(i)) {
                return false;
            }
            take();
        }
        return true;
    }

    private int take() {
        int taken = next;
        line += taken == '\n' ? 1 : 0;
        next = text.read();
        return taken;
    }
}
