package dev.wits.arcade.woodcutters;

import dev.wits.inspector.Canvas;
import dev.wits.inspector.Painter;
import dev.wits.inspector.Style;

/** Draws people and what they carry, with the feet at the origin. */
final class Figures {
    private static final int OUTLINE = 0xFF1A1712;
    private static final int SKIN = 0xFFF2C79B;
    private static final int STEEL = 0xFFDDE4EE;

    private Figures() {}

    static void drawVillager(Canvas canvas, Villager villager, int tunic, double time) {
        double side = drawBody(canvas, villager, tunic, time);
        canvas.ellipse(0, -1.13, 0.38, 0.09, Style.fill(0xFFE8C55A).outlined(OUTLINE, 0.04));
        canvas.pie(0, -1.14, 0.21, Math.PI, 2 * Math.PI, Style.fill(0xFFE8C55A));
        if (villager.hasAxe()) {
            inHand(canvas, villager, side, c -> drawAxe(c, side));
        } else if (villager.swingTicks > 0) {
            inHand(canvas, villager, side, c -> c.line(0, 0, 0, -0.7, Style.stroke(Scenery.BARK, 0.09)));
        }
        drawLoad(canvas, villager);
    }

    static void drawRaider(Canvas canvas, Raider raider, double time) {
        double side = drawBody(canvas, raider, 0xFF3A2C3E, time);
        canvas.rect(-0.26, -0.42, 0.52, 0.13, Style.fill(0xFFFF4D4D));
        canvas.pie(0, -1.03, 0.28, Math.PI, 2 * Math.PI, Style.fill(0xFFD93636).outlined(OUTLINE, 0.04));
        for (int horn = -1; horn <= 1; horn += 2) {
            canvas.polygon(
                    new double[] {0.26 * horn, -1.08, 0.46 * horn, -1.5, 0.14 * horn, -1.25}, Style.fill(0xFFFFF4DC));
        }
        inHand(canvas, raider, side, c -> {
            c.line(0, 0, 0, -0.5, Style.stroke(OUTLINE, 0.1));
            c.ellipse(0, -0.6, 0.14, 0.24, Style.fill(Scenery.BARK).outlined(OUTLINE, 0.04));
        });
        drawLoad(canvas, raider);
        for (int i = 0; i < raider.courage; i++) {
            canvas.circle(
                    0.24 * (i - (Raider.FULL_COURAGE - 1) / 2.0),
                    -1.75,
                    0.09,
                    Style.fill(0xFFFF4D4D).outlined(OUTLINE, 0.03));
        }
    }

    /** Returns -1 if the person faces left, and else 1. */
    private static double drawBody(Canvas canvas, Person person, int tunic, double time) {
        double side = person.facesLeft ? -1 : 1;
        double pace = Math.min(1, Math.hypot(person.body.velocityX(), person.body.velocityY()) / 2);
        double stride = 0.17 * pace * Math.sin(15 * time);
        canvas.ellipse(0, 0.03, 0.38, 0.14, Scenery.SHADOW);
        canvas.line(-0.1, -0.3, -0.1 + stride, 0, Style.stroke(OUTLINE, 0.13));
        canvas.line(0.1, -0.3, 0.1 - stride, 0, Style.stroke(OUTLINE, 0.13));
        boolean flashes = person.dazedTicks > 6;
        canvas.roundedRect(
                -0.27,
                -0.8,
                0.54,
                0.6,
                0.18,
                Style.fill(flashes ? 0xFFFFFFFF : tunic).outlined(OUTLINE, 0.05));
        canvas.circle(0, -0.97, 0.24, Style.fill(SKIN).outlined(OUTLINE, 0.05));
        canvas.circle(0.11 * side, -0.95, 0.04, Style.fill(OUTLINE));
        return side;
    }

    /** Raises the tool slowly and brings it down fast. */
    private static void inHand(Canvas canvas, Person person, double side, Painter tool) {
        double phase = (double) person.swingTicks / Person.TICKS_PER_SWING;
        double angle = person.swingTicks == 0 ? 0.5 : phase < 0.8 ? 1.5 - 2.6 * phase : -0.58 + 10.4 * (phase - 0.8);
        canvas.at(0.3 * side, -0.45, side * angle, tool);
    }

    static void drawAxe(Canvas canvas) {
        drawAxe(canvas, 1);
    }

    private static void drawAxe(Canvas canvas, double side) {
        canvas.line(0, 0, 0, -0.8, Style.stroke(0xFF4E311B, 0.08));
        double[] head = {0, -0.76, 0.3 * side, -0.86, 0.3 * side, -0.5, 0, -0.6};
        canvas.polygon(head, Style.fill(STEEL).outlined(OUTLINE, 0.03));
    }

    private static void drawLoad(Canvas canvas, Person person) {
        if (person.hasLog) {
            canvas.at(0, -0.55, person.facesLeft ? 0.2 : -0.2, Figures::drawLog);
        }
    }

    static void drawLog(Canvas canvas) {
        canvas.roundedRect(-0.6, -0.15, 1.2, 0.3, 0.1, Style.fill(0xFF8A5A33).outlined(OUTLINE, 0.04));
        canvas.ellipse(0.54, 0, 0.09, 0.14, Style.fill(Scenery.SAPWOOD));
    }
}
