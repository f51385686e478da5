package dev.wits.arcade.armies;

import static dev.wits.inspector.Style.fill;
import static dev.wits.inspector.Style.stroke;

import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;

/** Draws troops and gates from above. A troop is drawn facing along x. */
final class Sprites {
    private static final int INK = 0xFF10141F;
    private static final int STEEL = 0xFFE4E9F2;
    private static final int TIMBER = 0xFFB98449;
    private static final int DARK_TIMBER = 0xFF5C3D22;
    private static final int BARRED = 0xFFFF4D4D;

    private Sprites() {}

    static int color(Side side) {
        return side == Side.BLUE ? 0xFF58B4FF : 0xFFFF6F61;
    }

    static void troop(Canvas canvas, Troop troop) {
        Style coat = fill(color(troop.side)).outlined(INK, 0.06);
        canvas.at(troop.body.x(), troop.body.y(), troop.facing, c -> {
            switch (troop.kind) {
                case PIKES -> pikeman(c, coat);
                case ARCHERS -> archer(c, coat);
                case HORSE -> rider(c, coat);
                case RAMS -> ram(c, coat);
            }
        });
    }

    private static void pikeman(Canvas canvas, Style coat) {
        canvas.circle(0, 0, 0.4, coat);
        canvas.line(-0.15, 0.36, 0.68, 0.08, stroke(STEEL, 0.07));
        canvas.circle(0.03, 0, 0.19, fill(STEEL));
    }

    private static void archer(Canvas canvas, Style coat) {
        canvas.circle(0, 0, 0.33, coat);
        canvas.circle(0, 0, 0.12, fill(0x9010141F));
        canvas.arc(0, 0, 0.43, -0.9, 0.9, stroke(0xFFF2D398, 0.07));
    }

    private static void rider(Canvas canvas, Style coat) {
        canvas.ellipse(0.45, 0, 0.3, 0.16, fill(0xFFEADBC0).outlined(INK, 0.05));
        canvas.ellipse(-0.1, 0, 0.55, 0.38, coat);
        canvas.ellipse(-0.08, 0, 0.16, 0.26, fill(STEEL).outlined(INK, 0.04));
    }

    private static void ram(Canvas canvas, Style coat) {
        canvas.rect(-0.55, -0.72, 0.36, 1.44, fill(INK));
        canvas.rect(0.17, -0.72, 0.36, 1.44, fill(INK));
        canvas.roundedRect(-0.72, -0.55, 1.4, 1.1, 0.15, coat);
        canvas.line(-0.75, 0, 0.75, 0, stroke(DARK_TIMBER, 0.3));
        canvas.circle(0.78, 0, 0.2, fill(STEEL));
    }

    static void pennant(Canvas canvas, Troop captain) {
        double x = captain.body.x();
        double y = captain.body.y();
        canvas.line(x, y, x, y - 1.3, stroke(STEEL, 0.07));
        canvas.polygon(
                new double[] {x, y - 1.35, x + 0.85, y - 1.08, x, y - 0.8},
                fill(0xFFF5C451).outlined(INK, 0.04));
    }

    /** Two leaves, which slide into the wall and shake as they are forced. */
    static void gate(Canvas canvas, Gate gate) {
        double x = gate.door.x() + (gate.strain > 0 ? 0.06 * Math.sin(60 * gate.strain) : 0);
        double y = gate.door.y();
        double half = gate.span / 2.0;
        double leaf = half - (half - 0.25) * gate.swing;
        Style timber = fill(gate.isBarred ? BARRED : TIMBER).outlined(DARK_TIMBER, 0.1);
        canvas.rect(x - 0.45, y - half, 0.9, leaf, timber);
        canvas.rect(x - 0.45, y + half - leaf, 0.9, leaf, timber);
        if (gate.isBarred && !gate.isOpen()) {
            canvas.line(x, y - half + 0.4, x, y + half - 0.4, stroke(INK, 0.28));
        }
        if (gate.strain > 0 && !gate.isOpen()) {
            canvas.line(x, y - half * gate.strain, x, y + half * gate.strain, stroke(0xFFFFF3B0, 0.25));
        }
    }
}
