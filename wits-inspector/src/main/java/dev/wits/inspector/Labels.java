package dev.wits.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Places the painters' own text: of a size that suits the view, inside it, and clear of other text. */
final class Labels {
    /** About the width of a letter, as a share of its height. */
    static final double LETTER = 0.5;

    /** How many lines from its mark a label may be moved. */
    private static final int MOST_LINES = 8;

    private record Label(String text, Bounds box, int color) {}

    /** The height of text. */
    final double size;

    private final Canvas canvas;
    private final List<Label> waiting = new ArrayList<>();
    private final List<Bounds> taken = new ArrayList<>();

    Labels(Canvas canvas, double scale) {
        this.canvas = canvas;
        Bounds view = canvas.shown();
        double suited = view == null ? 0.5 * scale : Math.max(view.width(), view.height()) / 50;
        size = Math.max(0.2 * scale, Math.min(0.8 * scale, suited));
    }

    /** Keeps later labels off an area. */
    void reserve(Bounds area) {
        taken.add(area);
    }

    /** Brings each choice into the view, and takes the first of those that cover least of their subject and of other labels. */
    Bounds place(Bounds subject, List<Bounds> choices) {
        Bounds view = canvas.shown();
        Bounds best = choices.stream()
                .map(choice -> view == null ? choice : choice.movedInto(view))
                .min(Comparator.comparingLong(choice -> covered(choice, subject)))
                .orElseThrow();
        reserve(best);
        return best;
    }

    /** Rounded, so that boxes which only touch cover nothing. */
    private long covered(Bounds choice, Bounds subject) {
        double area = choice.overlap(subject)
                + taken.stream().mapToDouble(choice::overlap).sum();
        return Math.round(100 * area / (size * size));
    }

    /** Places a label beside a round mark, and draws a line to the mark if it had to move away. */
    void add(String text, double x, double y, double radius, int color) {
        double line = 1.3 * size;
        double width = size * (0.6 + LETTER * text.length());
        Bounds view = canvas.shown();
        if (view != null && view.overlap(Bounds.about(x, y, width, 2 * (radius + line))) == 0) {
            return;
        }
        List<Bounds> choices = new ArrayList<>();
        for (int away = 0; away < MOST_LINES; away++) {
            choices.add(Bounds.about(x, y - radius - (away + 0.5) * line, width, line));
            choices.add(Bounds.about(x, y + radius + (away + 0.5) * line, width, line));
        }
        Bounds box = place(Bounds.about(x, y, 2 * radius, 2 * radius), choices);
        double side = Math.signum(box.middleY() - y);
        if (Math.abs(box.middleY() - y) > radius + line) {
            canvas.line(x, y + side * radius, x, box.middleY(), Style.stroke(color, size / 12));
        }
        waiting.add(new Label(text, box, color));
    }

    /** Writes those that were added, over all their lines. */
    void write() {
        for (Label label : waiting) {
            Bounds plate = label.box.grown(-0.05 * size);
            Style dark = Style.fill(Inks.PLATE).outlined(label.color, size / 12);
            canvas.roundedRect(plate.left(), plate.top(), plate.width(), plate.height(), 0.3 * size, dark);
            canvas.text(label.text, plate.middleX(), plate.middleY(), size, Style.fill(0xFFFFFFFF));
        }
        waiting.clear();
    }
}
