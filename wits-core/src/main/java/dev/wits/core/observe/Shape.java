package dev.wits.core.observe;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing in a {@link Figure}: a labelled outline, or a box around other shapes. */
final class Shape {
    /** What a shape stands for, which decides its outline and its colours. */
    enum Look {
        BOX("#f8f9fc", "#9aa5bd"),
        STATE("#e3edff", "#4c7fd6"),
        FINAL("#e3edff", "#4c7fd6"),
        START("#3b4559", "#3b4559"),
        LABEL("#ffffff", "#ffffff"),
        SOURCE("#ffffff", "#7b869e"),
        BRANCH("#ece7fb", "#7d63cf"),
        CONDITION("#fff3d1", "#c2952b"),
        ACTION("#def5e8", "#3a9c6c"),
        JUNCTION("#ffe3e5", "#cf5560");

        final String fill;
        final String stroke;

        Look(String fill, String stroke) {
            this.fill = fill;
            this.stroke = stroke;
        }
    }

    private static final int LINE_LENGTH = 30;
    private static final int MAX_LENGTH = 200;

    final String id;
    final Look look;
    final List<String> lines;
    final @Nullable Shape box;
    final List<Shape> members = new ArrayList<>(0);

    Shape(String id, Look look, @Nullable Shape box, String... texts) {
        this.id = id;
        this.look = look;
        this.box = box;
        this.lines = wrap(texts);
        if (box != null) {
            box.members.add(this);
        }
    }

    /** Whether the other shape is this one, or lies inside it at any depth. */
    boolean holds(Shape other) {
        for (Shape at = other; at != null; at = at.box) {
            if (at == this) {
                return true;
            }
        }
        return false;
    }

    /** Breaks the texts into short lines, leaving out empty ones and characters that no picture can show. */
    static List<String> wrap(String... texts) {
        List<String> lines = new ArrayList<>();
        for (String text : texts) {
            StringBuilder line = new StringBuilder();
            for (String word : printable(text).split(" ", -1)) {
                if (line.length() > 0 && line.length() + word.length() >= LINE_LENGTH) {
                    lines.add(line.toString());
                    line.setLength(0);
                }
                line.append(line.length() == 0 || word.isEmpty() ? "" : " ").append(word);
            }
            if (line.length() > 0) {
                lines.add(line.toString());
            }
        }
        return lines;
    }

    private static String printable(String text) {
        StringBuilder kept = new StringBuilder();
        text.codePoints().limit(MAX_LENGTH).forEach(point -> kept.appendCodePoint(isBlank(point) ? ' ' : point));
        return text.codePointCount(0, text.length()) > MAX_LENGTH ? kept + "..." : kept.toString();
    }

    private static boolean isBlank(int point) {
        return Character.isISOControl(point)
                || Character.isWhitespace(point)
                || Character.getType(point) == Character.SURROGATE
                || point == 0xFFFE
                || point == 0xFFFF;
    }
}
