package dev.wits.arcade.aiman;

import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import dev.wits.nav.Direction;
import java.util.List;

/** Draws the characters about the origin. AI-Man is a small robot with a hinged jaw, and the ghosts are wisps of flame. */
final class Sprites {
    static final int PLAYER_COLOR = 0xFF5CF2D6;

    private static final List<Integer> GHOST_COLORS = List.of(0xFFFF5F6D, 0xFFFFB83D, 0xFFC78BFF, 0xFF58B7FF);
    private static final int FRIGHTENED = 0xFF46558F;
    private static final int WHITE = 0xFFF6F8FF;
    private static final int INK = 0xFF0B1024;
    private static final int OUTLINE_POINTS = 20;

    private Sprites() {}

    static int color(Ghost ghost) {
        return GHOST_COLORS.get(ghost.kind());
    }

    /**
     * Draws AI-Man.
     *
     * @param bite how far his jaw is open, from 0 to 1
     */
    static void player(Canvas canvas, Direction heading, double bite, boolean powered) {
        int color = powered ? 0xFFB8FF6A : PLAYER_COLOR;
        double gap = 0.03 + 0.11 * bite;
        double lookX = heading.dx() * 0.1;
        double lookY = heading.dy() * 0.04 - 0.15 - gap;
        canvas.line(0, -0.4 - gap, -lookX * 1.4, -0.62 - gap, Style.stroke(color, 0.06));
        canvas.circle(-lookX * 1.4, -0.66 - gap, 0.09, Style.fill(WHITE));
        canvas.roundedRect(-0.36, -0.1, 0.72, 0.46, 0.1, Style.fill(0xFF0E3B3A));
        canvas.roundedRect(-0.5, -0.44 - gap, 1, 0.62, 0.24, Style.fill(color).glowing(0.45));
        canvas.roundedRect(-0.44, 0.18 + gap, 0.88, 0.24, 0.11, Style.fill(color));
        canvas.roundedRect(-0.36 + lookX / 2, -0.3 - gap, 0.72, 0.32, 0.16, Style.fill(INK));
        for (int side = -1; side <= 1; side += 2) {
            canvas.ellipse(side * 0.15 + lookX, lookY + 0.01, 0.065, 0.095, Style.fill(WHITE));
        }
    }

    /** Draws AI-Man flying apart, from 0 to 1. */
    static void burst(Canvas canvas, double progress) {
        Style spark = Style.fill(PLAYER_COLOR).faded(1 - progress);
        double reach = 1.8 * Math.sqrt(progress);
        canvas.circle(0, 0, reach * 0.7, Style.stroke(WHITE, 0.06).faded(1 - progress));
        for (int i = 0; i < 10; i++) {
            double far = reach * (i % 2 == 0 ? 1 : 0.6);
            canvas.at(
                    0, 0, i * Math.PI / 5 + progress, piece -> piece.roundedRect(far, -0.12, 0.24, 0.24, 0.06, spark));
        }
    }

    static void ghost(Canvas canvas, Ghost ghost, int clock) {
        Direction heading = ghost.body.heading();
        double[] flame = flame(heading, clock + 17 * ghost.number);
        int color = color(ghost);
        if (ghost.isEaten()) {
            canvas.polygon(flame, Style.stroke(color, 0.05).dashed(0.12).faded(0.8));
        } else if (ghost.isEdible()) {
            boolean flash = ghost.board.pillSeconds() <= 1 && ghost.board.pillTicks / 10 % 2 == 1;
            canvas.polygon(flame, Style.fill(flash ? WHITE : FRIGHTENED).outlined(color, 0.06));
            frightenedFace(canvas, flash ? INK : WHITE);
            return;
        } else {
            canvas.polygon(flame, Style.fill(color).glowing(0.4).faded(ghost.isAtHome() ? 0.6 : 1));
        }
        face(canvas, ghost.kind(), heading);
    }

    /** Returns a teardrop whose tip flickers and trails behind. */
    private static double[] flame(Direction heading, int clock) {
        double[] points = new double[2 * OUTLINE_POINTS];
        double lean = -0.24 * heading.dx() + 0.1 * Math.sin(clock / 5.0);
        for (int i = 0; i < OUTLINE_POINTS; i++) {
            double angle = 2 * Math.PI * i / OUTLINE_POINTS;
            double tip = Math.pow(1 - Math.sin(angle / 2), 2.5);
            points[2 * i] = 0.5 * Math.sin(angle) * (1 - tip) + lean * tip;
            points[2 * i + 1] = 0.04 - 0.47 * Math.cos(angle) - 0.38 * tip;
        }
        return points;
    }

    /** Each character has its own eyes, so that colour is not the only way to tell them apart. */
    private static void face(Canvas canvas, int kind, Direction heading) {
        double x = heading.dx() * 0.07;
        double y = heading.dy() * 0.07 + 0.06;
        if (kind == 1) {
            eye(canvas, x, y, 0.24, heading);
            return;
        }
        if (kind == 2) {
            canvas.roundedRect(-0.47, y - 0.17, 0.94, 0.34, 0.16, Style.fill(0xFF2B1B52));
        }
        for (int side = -1; side <= 1; side += 2) {
            double radius = kind == 3 ? 0.15 + 0.04 * side : kind == 2 ? 0.12 : 0.15;
            eye(canvas, x + side * 0.18, y, radius, heading);
            if (kind == 0) {
                canvas.line(x + side * 0.05, y - 0.1, x + side * 0.32, y - 0.21, Style.stroke(INK, 0.08));
            }
        }
    }

    private static void eye(Canvas canvas, double x, double y, double radius, Direction heading) {
        canvas.circle(x, y, radius, Style.fill(WHITE));
        canvas.circle(x + heading.dx() * radius * 0.4, y + heading.dy() * radius * 0.4, radius * 0.52, Style.fill(INK));
    }

    private static void frightenedFace(Canvas canvas, int color) {
        Style line = Style.stroke(color, 0.06);
        for (int side = -1; side <= 1; side += 2) {
            canvas.polyline(new double[] {side * 0.28, -0.1, side * 0.11, 0, side * 0.28, 0.1}, line);
        }
        canvas.ellipse(0, 0.27, 0.08, 0.1, Style.fill(color));
    }
}
