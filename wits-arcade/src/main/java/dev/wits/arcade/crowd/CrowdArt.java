package dev.wits.arcade.crowd;

import dev.wits.arcade.Level;
import dev.wits.arcade.crowd.Survey.Doorway;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import dev.wits.nav.Direction;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws the crowd game. */
final class CrowdArt {
    private static final int BACKGROUND = 0xFF0B0E17;
    private static final int GROUND = 0xFF111829;
    private static final int BUILDING = 0xFF232C47;
    private static final int FACADE = 0xFF46547F;
    private static final int[] GATE_COLORS = {0xFF4CC9F0, 0xFFFFC857, 0xFFFF6B9D, 0xFF7BE495};
    private static final int DOOR_OPEN = 0x40FFFFFF;
    private static final int DOOR_CLOSING = 0xFFFF9F1C;
    private static final int DOOR_SHUT = 0xFFFF4D4D;

    private final Level level;
    private final Survey survey;
    private final List<Door> doors;
    private final List<Mind<Walker>> minds;

    /** About a pixel, in cells, when the whole map is in view. */
    private final double pixel;

    CrowdArt(Level level, Survey survey, List<Door> doors, List<Mind<Walker>> minds) {
        this.level = level;
        this.survey = survey;
        this.doors = doors;
        this.minds = minds;
        pixel = Math.max(level.width(), level.height()) / 520.0;
    }

    void draw(Canvas canvas) {
        canvas.view(0, 0, level.width(), level.height(), BACKGROUND);
        canvas.cached("streets", 0, this::drawStreets);
        doors.forEach(door -> drawDoor(canvas, door));
        canvas.agentDots(
                minds.size(),
                i -> walker(i).body.x(),
                i -> walker(i).body.y(),
                i -> walker(i).arrived ? 0 : walker(i).size.radius,
                i -> walker(i).arrived ? 0 : GATE_COLORS[walker(i).gate]);
        for (Mind<Walker> mind : minds) {
            if (!mind.agent().arrived) {
                canvas.whenSelected(mind, layer -> drawRoute(layer, mind.agent()));
            }
        }
    }

    private Walker walker(int i) {
        return minds.get(i).agent();
    }

    private void drawStreets(Canvas canvas) {
        canvas.cells(0, 0, 1, level.width(), level.height(), this::wallColor);
        for (int gate = 0; gate < survey.gates.size(); gate++) {
            int color = GATE_COLORS[gate];
            BitSet cells = new BitSet();
            for (int cell : survey.gates.get(gate)) {
                cells.set(cell);
            }
            int top = cells.nextSetBit(0) / level.width();
            int rows = (cells.length() - 1) / level.width() - top + 1;
            canvas.cells(
                    0, top, 1, level.width(), rows, (x, y) -> gateColor(cells, (top + y) * level.width() + x, color));
        }
    }

    private int wallColor(int x, int y) {
        if (!level.isBlocked(x, y)) {
            return GROUND;
        }
        boolean inside = level.isBlocked(x - 1, y)
                && level.isBlocked(x + 1, y)
                && level.isBlocked(x, y - 1)
                && level.isBlocked(x, y + 1);
        return inside ? BUILDING : FACADE;
    }

    private int gateColor(BitSet gate, int cell, int color) {
        if (!gate.get(cell)) {
            return 0;
        }
        int width = level.width();
        boolean inside = cell >= width
                && gate.get(cell - 1)
                && gate.get(cell + 1)
                && gate.get(cell - width)
                && gate.get(cell + width);
        return (color & 0xFFFFFF) | (inside ? 0x40000000 : 0xC0000000);
    }

    private void drawDoor(Canvas canvas, Door door) {
        Doorway way = door.way;
        int color = switch (door.state) {
            case OPEN -> DOOR_OPEN;
            case CLOSING -> DOOR_CLOSING;
            case SHUT -> DOOR_SHUT;
        };
        canvas.rect(way.x(), way.y(), way.width(), way.height(), Style.fill(color));
        canvas.circle(
                way.x() + way.width() / 2.0,
                way.y() + way.height() / 2.0,
                way.span() / 2.0 + 4 * pixel,
                Style.stroke(color, Math.min(1, 0.8 * pixel)));
    }

    private void drawRoute(Canvas canvas, Walker walker) {
        DoubleStream.Builder points =
                DoubleStream.builder().add(walker.body.x()).add(walker.body.y());
        int x = (int) walker.body.x();
        int y = (int) walker.body.y();
        Direction step = walker.field.direction(x, y);
        while (step != Direction.NONE) {
            x += step.dx();
            y += step.dy();
            Direction next = walker.field.direction(x, y);
            if (next != step) {
                points.add(x + 0.5).add(y + 0.5);
            }
            step = next;
        }
        canvas.polyline(points.build().toArray(), Style.stroke(0xE0FFFFFF, 1.5 * pixel));
    }
}
