package dev.wits.arcade.art;

import dev.wits.core.Mind;
import dev.wits.core.NodeInfo;
import dev.wits.core.Readings;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A strip chart of a subsumption network: the recent messages of each layer, and under them what got through. */
public final class Tape {
    /** The height of one row, in world units. */
    public static final double ROW = 1.1;

    private static final int TICKS_PER_COLUMN = 6;
    private static final double LABEL_WIDTH = 4.2;
    private static final Style BLANK = Style.fill(0xFF39425F);
    private static final Style INK = Style.fill(0xFF0B0E17).bold();
    private static final Style PLAIN = Style.fill(0xFFE6EAF5);

    private static final class Row {
        final String name;
        final Style color;

        /** Oldest first, and null where there was none. */
        final @Nullable String[] messages;

        Row(String name, Style color, int columns) {
            this.name = name;
            this.color = color;
            this.messages = new String[columns];
        }
    }

    private final Mind<?> mind;
    private final int columns;
    private final UnaryOperator<String> glyphs;
    private final List<Row> layers = new ArrayList<>();
    private final Row output;
    private int ticks;

    /**
     * Makes an empty tape.
     *
     * @param glyphs turns a message's name into one character
     */
    public Tape(Mind<?> mind, String actuator, int columns, UnaryOperator<String> glyphs) {
        this.mind = mind;
        this.columns = columns;
        this.glyphs = glyphs;
        this.output = new Row(actuator, PLAIN, columns);
    }

    /** Adds a row for a layer that suppresses those added before it. */
    public Tape layer(String name, int color) {
        layers.add(new Row(name, Style.fill(color), columns));
        return this;
    }

    /** Call it after each tick of the mind. */
    public void record() {
        if (ticks++ % TICKS_PER_COLUMN == 0) {
            layers.forEach(this::record);
            record(output);
        }
    }

    private void record(Row row) {
        System.arraycopy(row.messages, 1, row.messages, 0, columns - 1);
        row.messages[columns - 1] = null;
        for (NodeInfo node : mind.brain().nodes()) {
            if (node.name().equals(row.name)) {
                mind.view().readings(node, new Readings() {
                    @Override
                    public void number(String name, double value) {}

                    @Override
                    public void text(String name, String value) {
                        if (name.equals("message")) {
                            row.messages[columns - 1] = glyphs.apply(value);
                        }
                    }
                });
            }
        }
    }

    /** Draws the tape from its top left corner, newest on the right. A message that was lost is drawn faintly. */
    public void draw(Canvas canvas, double x, double y, double width) {
        double step = (width - LABEL_WIDTH) / columns;
        for (int index = 0; index <= layers.size(); index++) {
            Row row = index < layers.size() ? layers.get(index) : output;
            double middle = y + (index + 0.5) * ROW;
            canvas.text(
                    row.name,
                    x + LABEL_WIDTH - 0.4,
                    middle,
                    0.75,
                    row.color.bold().rightAligned());
            for (int column = 0; column < columns; column++) {
                drawCell(canvas, index, column, x + LABEL_WIDTH + (column + 0.5) * step, middle, 0.88 * step);
            }
        }
    }

    private void drawCell(Canvas canvas, int index, int column, double x, double y, double width) {
        boolean isOutput = index == layers.size();
        String glyph = (isOutput ? output : layers.get(index)).messages[column];
        int winner = winner(column);
        if (glyph == null) {
            canvas.circle(x, y, 0.07, BLANK);
        } else if (isOutput) {
            canvas.roundedRect(
                    x - width / 2, y - 0.45, width, 0.9, 0.18, winner < 0 ? PLAIN : layers.get(winner).color);
            canvas.text(glyph, x, y, 0.68, INK);
        } else {
            canvas.text(glyph, x, y, 0.68, layers.get(index).color.bold().faded(index == winner ? 1 : 0.3));
        }
    }

    private int winner(int column) {
        int index = output.messages[column] == null ? -1 : layers.size() - 1;
        while (index >= 0 && layers.get(index).messages[column] == null) {
            index--;
        }
        return index;
    }
}
